// Review's input: files, folders, drops and pastes, and the links that are followed in place.
import { openChannel } from "../channel.js";
import { copy } from "../page/clipboard.js";
import { notify } from "../page/notice.js";
import { ask, moveTo } from "../question.js";

async function take(state, files, action = {}) {
  if (state.importing) {
    return notify("Some files are still being read. Add these when they are done.");
  }
  if (!files.length) return;
  state.importing = true;
  // The coach would only slow the reading down.
  state.channels.screen.cancel();
  state.regions.empty("importing");
  scrollTo(0, 0);
  await state.channels.import.ask({ action, files });
  state.importing = false;
  if (state.screen === "review") ask(state, {});
}

const takeText = (state, text) => text.trim() && take(state, [new File([text], "a paste")]);

async function takeExample(state) {
  const zip = await (await fetch("static/example-hands.zip")).blob();
  take(state, [new File([zip], "example-hands.zip")], { do: "example" });
}

function chooseFolder(state) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.webkitdirectory = true;
  input.onchange = () => take(state, [...input.files]);
  input.click();
}

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesIn))));
  }
}

const BUTTONS = {
  "hand-example": takeExample,
  "hand-folder": chooseFolder,
  "hand-paste": (state) => takeText(state, document.getElementById("hand-text").value),
  "stop-import": ({ channels }) => channels.import.stop(),
  "shut-import": ({ regions }) => regions.empty("importing"),
};

function setUp(state) {
  openChannel(state, "import");
  openChannel(state, "note");

  document.addEventListener("input", ({ target }) => {
    const key = target.dataset.note;
    if (key) state.channels.note.ask({ action: { key, text: target.value } });
  });

  document.addEventListener("click", (event) => {
    const { target } = event;
    const link = target.closest("a.goes");
    const cell = target.closest("#starting-hands [data-hand]");
    if (Object.hasOwn(BUTTONS, target.id)) BUTTONS[target.id](state);
    else if (target.dataset.step) moveTo(state, target.dataset.step, { replacing: true });
    else if (target.dataset.copy) copy(target, target.dataset.copy);
    else if (target.dataset.copyLink) copy(target, new URL(target.dataset.copyLink, location).href);
    else if (cell) ask(state, { action: { do: "cards", hand: cell.dataset.hand } });
    else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      moveTo(state, link.hash);
    }
  });

  document.addEventListener("change", ({ target }) => {
    if (target.matches("select.goes")) moveTo(state, target.value);
    if (target.id !== "hand-files") return;
    take(state, [...target.files]);
    target.value = "";
  });

  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (state.screen !== "review" || target.matches?.("input, textarea")) return;
    if (clipboardData.files.length) take(state, [...clipboardData.files]);
    else takeText(state, clipboardData.getData("text"));
  });

  const isDrop = (event) => state.screen === "review" && event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => isDrop(event) && event.preventDefault());
  document.addEventListener("drop", async (event) => {
    if (!isDrop(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesIn(entry) : item.getAsFile();
    });
    take(state, (await Promise.all(found)).flat());
  });
}

export const review = { setUp };
