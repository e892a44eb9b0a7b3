// The range dialog: strokes on the grid go to Python, which sends back the text and the grid.
import { openChannel } from "../channel.js";
import { mirror, onAction } from "../page/actions.js";
import { moveWithArrows } from "../page/grid-keys.js";
import { dismiss, isOfferingUndo } from "../page/notice.js";
import { isSideways } from "../page/swipes.js";
import { holdOff } from "../page/tap-guard.js";

const dialog = document.getElementById("range-editor");
const [text, grid, topHands, weight, undoKey] = [
  "range-text",
  "range_grid",
  "range-top",
  "range-weight",
  "range-undo",
].map((id) => document.getElementById(id));
const cellAt = (element) => element?.closest("[data-hand]");

export function editRange(state, field, place) {
  Object.assign(state.rangeEditor, { field, player: String(place), undoable: [] });
  document.getElementById("range-title").textContent = `Range: ${field.caption.textContent}`;
  text.value = field.input.value;
  state.regions.empty("range_grid", "range_alert", "range_count", "range_notes");
  // An earlier Undo may be for another player's range.
  dismiss();
  undoKey.disabled = true;
  dialog.showModal();
  for (const part of dialog.children) holdOff(part);
  dialog.scrollTop = 0;
  send(state);
}

/** In turn, because each edit builds on the text that the last one gave. */
function send({ rangeEditor: editor, channels }, action = () => ({}), { form, files } = {}) {
  editor.queue = editor.queue.then(() => {
    const query = { action: action(), form: { ...form, text: text.value, player: editor.player } };
    // Doing a thing twice would put a notice of no change in the place of its Undo.
    const again = query.action.do && JSON.stringify(query) === JSON.stringify(editor.asked);
    if (again && isOfferingUndo()) return;
    editor.asked = query;
    return channels.range.ask({ ...query, files: files ?? [] });
  });
}

/** A run of typing, or of the slider, is one step. */
function keepForUndo({ undoable }, kind, before = text.value) {
  const continuing = ["typing", "top"].includes(kind) && undoable.at(-1)?.kind === kind;
  if (!continuing) undoable.push({ kind, before });
  undoKey.disabled = false;
}

function undoEdit({ undoable }) {
  const before = undoable.pop()?.before ?? text.value;
  undoKey.disabled = !undoable.length;
  return { do: "write", text: before, undoing: "yes" };
}

function copyToField({ field }) {
  field.input.value = text.value.replaceAll("\n", " ");
  field.input.dispatchEvent(new Event("input", { bubbles: true }));
}

function fill(editor, { input, text: value }) {
  if (input === "text") {
    if (!editor.asked.action.undoing) keepForUndo(editor, editor.asked.action.do);
    text.value = value;
    copyToField(editor);
  } else if (document.activeElement !== topHands && !editor.waitingForSlider) {
    // A finger moves the slider without focusing it, and may have moved it since this was asked.
    topHands.value = value;
    mirror(topHands);
  }
}

function keepOneTabStop() {
  if (!grid.contains(document.activeElement)) return;
  for (const cell of grid.querySelectorAll("button")) {
    cell.tabIndex = cell === document.activeElement ? 0 : -1;
  }
}

/** A stroke that starts on a hand of the brush's weight rubs out. */
function newStroke(cell) {
  const brush = cell.dataset.weight === weight.value ? "0" : weight.value;
  return { weight: brush, first: cell, hands: new Set() };
}

function paint(stroke, cell) {
  stroke.hands.add(cell.dataset.hand);
  cell.dataset.weight = stroke.weight;
  cell.style.setProperty("--weight", `${stroke.weight}%`);
}

function drag(stroke, event) {
  if (!stroke || !(stroke.hands.size || isSideways(stroke.at, event))) return;
  paint(stroke, stroke.first);
  // A quick drag reports few points, so the cells between them are filled in.
  const { clientX, clientY } = event;
  const [x, y] = stroke.at;
  const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 12);
  for (let step = 1; step <= steps; step++) {
    const along = step / steps;
    const under = document.elementFromPoint(x + (clientX - x) * along, y + (clientY - y) * along);
    if (cellAt(under)) paint(stroke, cellAt(under));
  }
  stroke.at = [clientX, clientY];
}

function endStroke(state) {
  const { stroke } = state.rangeEditor;
  if (!stroke) return;
  paint(stroke, stroke.first);
  const action = { do: "paint", weight: stroke.weight, hands: [...stroke.hands].join(" ") };
  state.rangeEditor.stroke = null;
  send(state, () => action);
}

function listenToGrid(state) {
  const editor = state.rangeEditor;
  grid.addEventListener("pointerdown", (event) => {
    if (!event.button && cellAt(event.target)) editor.stroke = newStroke(cellAt(event.target));
    if (!editor.stroke) return;
    editor.stroke.at = [event.clientX, event.clientY];
    if (event.pointerType === "mouse") paint(editor.stroke, editor.stroke.first);
  });
  grid.addEventListener("pointermove", (event) => drag(editor.stroke, event));
  addEventListener("pointerup", () => endStroke(state));
  // The browser has taken the touch for a scroll or a zoom.
  addEventListener("pointercancel", () => {
    if (editor.stroke?.hands.size) send(state);
    editor.stroke = null;
  });
  grid.addEventListener("click", (event) => {
    // Clicks from a pointer have been painted already.
    if (event.detail || !cellAt(event.target)) return;
    editor.stroke = newStroke(cellAt(event.target));
    endStroke(state);
  });
  moveWithArrows(grid, () => Math.sqrt(grid.querySelectorAll("button").length));
}

export function setUpRangeEditor(state) {
  const editor = state.rangeEditor;
  openChannel(state, "range", {
    Fill: (message) => fill(editor, message),
    Show: keepOneTabStop,
    // Undo may come after the dialog has shut and the row has been edited, so it opens again.
    undo(action) {
      if (!dialog.open && editor.field.isConnected) editRange(state, editor.field, editor.player);
      send(state, () => action);
    },
  });
  listenToGrid(state);
  text.addEventListener("input", () => {
    keepForUndo(editor, "typing", editor.field.input.value);
    copyToField(editor);
    send(state);
  });
  topHands.addEventListener("input", () => {
    if (editor.waitingForSlider) return;
    editor.waitingForSlider = true;
    send(state, () => {
      editor.waitingForSlider = false;
      return { do: "top", percent: topHands.value };
    });
  });
  onAction(dialog, ({ action, ...inputs }) => send(state, () => action, inputs));
  undoKey.addEventListener("click", () => send(state, () => undoEdit(editor)));
  document.getElementById("range-done").addEventListener("click", () => {
    dialog.close();
    for (const behind of document.querySelectorAll("header, main")) holdOff(behind);
  });
  addEventListener("hashchange", () => dialog.close());
}
