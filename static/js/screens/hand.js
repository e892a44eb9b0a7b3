// A whole hand's input: which cards the picker asks for, the number pad, and the range editor.
import { form, refreshForm } from "../form/form.js";
import { mirror } from "../page/actions.js";
import { holdOff } from "../page/tap-guard.js";
import { edited } from "../question.js";
import { editRange } from "./range-editor.js";

const table = document.getElementById("table");
const byId = (id) => document.getElementById(id);

/** Python's table says how much of the board is due, and whose cards may be shown. */
function askForCards(state) {
  const board = form.querySelector("card-field[holds=board]");
  const due = table.querySelector("[data-board]")?.dataset.board;
  if (due) board.dataset.due = due;
  else delete board.dataset.due;
  for (const field of form.querySelectorAll("card-field[on-request]")) {
    const asking = table.querySelector(`[data-picks="${field.input.name}"]`);
    field.label = asking?.textContent ?? "Shown cards";
    if (!asking) field.removeAttribute("requested");
  }
  const { picker } = state;
  if (picker.field === board && due && board.codes.length >= due) picker.field = null;
  refreshForm(state);
}

/** The page moves only when the next thing to tap is somewhere else. */
function followTheHand(state) {
  const next = state.picker.field ?? table.querySelector(".ending .buttons, .moves");
  if (next !== state.nextToTap && table.hasChildNodes()) next?.scrollIntoView({ block: "nearest" });
  state.nextToTap = table.hasChildNodes() ? next : null;
  dispatchEvent(new Event("scroll"));
}

function setAmount(text) {
  const box = byId("raise-to");
  box.value = text;
  const amount = /^\d*[.,]?\d{0,2}$/.test(text) && Number(text.replace(",", "."));
  const legal = amount >= Number(box.dataset.least) && amount <= Number(box.dataset.most);
  box.setCustomValidity(legal ? "" : "Out of range");
  mirror(box);
}

function usePad({ dataset }) {
  const { value } = byId("raise-to") ?? {};
  if ("opens" in dataset) {
    setAmount("");
    byId("pad").showModal();
    holdOff(byId("pad").querySelector(".keypad"));
  } else if ("types" in dataset)
    setAmount(dataset.types ? value + dataset.types : value.slice(0, -1));
  else if (byId("pad")?.open) {
    byId("pad").close();
    holdOff(table);
  }
}

function pickShown(state, name) {
  const field = form.querySelector(`card-field[name="${name}"]`);
  field.toggleAttribute("requested", true);
  refreshForm(state);
  field.scrollIntoView({ block: "nearest" });
  const gaps = field.querySelector(".gaps");
  gaps?.focus({ preventScroll: true });
  gaps?.click();
  state.nextToTap = field;
}

function setRange(state, text) {
  form.elements.range.value = text;
  edited(state, "tap");
}

function editTheirRange(state, { range, prefix }) {
  const input = Object.assign(document.createElement("input"), { value: range });
  input.addEventListener("input", () => setRange(state, input.value && prefix + input.value));
  editRange(state, { input, caption: { textContent: "your opponent" }, isConnected: true }, -1);
}

export const hand = {
  setUp(state) {
    table.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button?.dataset.picks) pickShown(state, button.dataset.picks);
      else if (button) usePad(button);
    });
    table.addEventListener("input", ({ target }) => {
      if (target.id === "raise-to") setAmount(target.value);
    });
    table.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target.id !== "raise-to") return;
      event.preventDefault();
      byId("pad-done").click();
    });
    byId("detail").addEventListener("click", ({ target: { dataset } }) => {
      if ("range" in dataset) editTheirRange(state, dataset);
      if (dataset.unsets) setRange(state, "");
    });
  },

  opened: () => dispatchEvent(new Event("scroll")),

  shown(state, regions) {
    if (!("table" in regions) || (!regions.table && !state.nextToTap)) return;
    askForCards(state);
    followTheHand(state);
  },
};
