// A screen's form, filled from the address and read back into one.
import "./card-field.js";
import { RULES } from "../../choices.js";
import { JOKER, plainCodes } from "./faces.js";
import { currentGame, isOffered, showGame } from "./game-choice.js";
import { refreshPicker, resetPicker } from "./picker.js";
import { fillRows, labelRows, rowPairs } from "./rows.js";
import { followCards } from "./tied-inputs.js";
import { showWordKeys } from "./word-keys.js";

export const form = document.getElementById("form");
const all = (selector) => [...form.querySelectorAll(selector)];
const singles = () =>
  all(":is(input, select, textarea)[name]").filter((input) => !input.closest(".player"));
const copyOf = (id) => document.getElementById(id)?.content.cloneNode(true);
const isTicked = (input) => ["checkbox", "radio"].includes(input.type);
const isShown = (input) => !input.closest(".stake") || form.querySelector("#stakes").checked;

export function buildForm(screen) {
  form.replaceChildren(copyOf(`form-${screen}`) ?? "");
  for (const slot of all("[data-part]")) slot.replaceWith(copyOf(`part-${slot.dataset.part}`));
  for (const select of all("select[data-all-rules]")) {
    const others = RULES.filter(({ label }) => label !== select.options[0].text);
    select.append(...others.map(({ name, label }) => new Option(label, name)));
  }
}

export function fillForm(state, params) {
  state.inferredGame = "";
  resetPicker(state);
  // What the inputs will now hold is for the cards that will be there.
  state.ties = new WeakMap();
  fillRows(params);
  const inputs = singles();
  for (const input of inputs) {
    const namesakes = inputs.filter(({ name }) => name === input.name);
    const place = input.type === "radio" ? 0 : namesakes.indexOf(input);
    setValue(input, params.getAll(input.name)[place] ?? "");
    const given = input.value && (input.checked || !isTicked(input));
    if (given && input.closest("details")) input.closest("details").open = true;
  }
  const stakes = all(".stake [name]").flatMap((input) => [input.name, input.dataset.joined]);
  if (stakes.some((name) => params.has(name))) form.querySelector("#stakes").checked = true;
  for (const field of all("card-field")) field.show(field.input.value);
  refreshForm(state);
}

function setValue(input, value) {
  if (isTicked(input)) {
    input.checked = input.type === "radio" ? input.value === value : Boolean(value);
    return;
  }
  input.querySelector("[data-unknown]")?.remove();
  input.value = value;
  if (!input.options || input.value === value) return;
  // An unknown choice from a link is kept, so that the message about it makes sense.
  const listed = [...input.options].find((option) => option.text.toLowerCase() === value);
  if (listed) listed.selected = true;
  else {
    input.add(new Option(value.slice(0, 40), value, true, true));
    input.lastElementChild.toggleAttribute("data-unknown");
  }
}

export function readForm() {
  const given = singles().filter(
    (input) => input.value && (input.checked || !isTicked(input)) && isShown(input),
  );
  // The game's input stands first in the form, but reads better after the cards.
  given.sort((a, b) => (a.name === "game") - (b.name === "game"));
  return [...rowPairs(isShown), ...given.map(({ name, value }) => [name, value])];
}

/** Draw the cards that Python found in each field's text, or its picture of what else is there. */
export function showCards(state, { cards, game, pictures }) {
  state.inferredGame = game;
  for (const [name, texts] of Object.entries(cards)) {
    for (const [at, field] of all(`card-field[name="${name}"]`).entries()) {
      const plain = plainCodes(field.input.value).length;
      if (!plain) field.show(texts[at] ?? "", pictures[name]?.[at]);
    }
  }
  refreshForm(state);
}

/** Where a form has just two rows of slots and their sizes change, the cards flow between them. */
function reflowCards() {
  const [first, second, ...more] = all("card-field:not([on-request])");
  if (more.length || [first, second].some((field) => field.input.value && !field.codes.length))
    return;
  if (second.codes.length && second.capacity) return;
  const codes = [...first.codes, ...second.codes];
  const kept = second.capacity ? first.capacity : codes.length;
  first.hold(codes.slice(0, kept));
  second.hold(codes.slice(kept));
}

/** After a change of game, whatever can't belong to the new one is dropped. Undo brings it back. */
export function fitToGame(state) {
  const { offers, ranks } = currentGame(state);
  for (const part of all("[data-needs]:not([data-needs=''])").filter(
    (it) => !isOffered(it, offers),
  )) {
    if (part.selected) part.parentElement.value = "";
    for (const input of part.querySelectorAll("input, select")) input.value = "";
    for (const field of part.querySelectorAll("card-field")) field.hold([]);
  }
  for (const field of all("card-field")) delete field.dataset.due;
  refreshForm(state);
  reflowCards();
  const belongs = (code) => (code === JOKER ? offers.includes("wild") : ranks.includes(code[0]));
  for (const field of all("card-field")) {
    const codes = field.codes.filter(belongs).slice(0, field.capacity);
    const unfit = field.holdsRange ? !offers.includes("ranges") : !field.capacity;
    if (unfit || codes.length < field.codes.length) field.hold(codes);
  }
}

export function refreshForm(state) {
  followCards(state);
  labelRows(isShown);
  if (form.elements.game) showGame(state);
  for (const field of all("card-field")) {
    const [size, spare] = currentGame(state).slots[field.getAttribute("holds") ?? "hand"];
    const due = Math.min(field.dataset.due ?? size, size);
    field.resize(due, size + spare - due);
    const unasked = field.matches("[on-request]:not([requested])");
    field.hidden = (unasked || !field.hasRoom) && !field.input.value;
  }
  showWordKeys();
  refreshPicker(state);
}
