// The range dialog: strokes on the grid go to Python, which sends back the text and the grid.
import { mirror, onAction } from "./actions.js";
import { Channel } from "./channel.js";
import { moveWithArrows } from "./grid-keys.js";
import { dismiss, offerUndo } from "./notice.js";
import { empty } from "./regions.js";

const dialog = document.getElementById("range-editor");
const [text, grid, topHands, weight] = [
  "range-text",
  "range_grid",
  "range-top",
  "range-weight",
].map((id) => document.getElementById(id));
const cellAt = (element) => element?.closest("[data-hand]");

let field;
let player;
let stroke = null;
let queue = Promise.resolve();
let waitingForSlider = false;

const channel = new Channel("range", (update) => {
  offerUndo(update, takeBack);
  if ("range" in update) {
    text.value = update.range;
    copyToField();
  }
  if ("range_percent" in update && document.activeElement !== topHands) {
    topHands.value = update.range_percent;
    mirror(topHands);
  }
  if (update.regions?.range_grid && grid.contains(document.activeElement)) {
    for (const cell of grid.querySelectorAll("button")) {
      cell.tabIndex = cell === document.activeElement ? 0 : -1;
    }
  }
});

/** Undo may come after the dialog has shut and the row has been edited, so it opens again. */
function takeBack(action) {
  if (!dialog.open && field.isConnected) editRange(field, player);
  send(() => action);
}

function copyToField() {
  field.input.value = text.value.replaceAll("\n", " ");
  field.input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** In turn, because each edit builds on the text that the last one gave. */
function send(action = () => ({}), values = {}) {
  queue = queue.then(() =>
    channel.ask({ action: action(), form: { ...values, text: text.value, player } }),
  );
}

export function editRange(cardField, place) {
  [field, player] = [cardField, String(place)];
  document.getElementById("range-title").textContent = `Range: ${field.caption.textContent}`;
  text.value = field.input.value;
  empty("range_grid", "range_alert", "range_count", "range_notes");
  // An earlier Undo may be for another player's range.
  dismiss();
  dialog.showModal();
  dialog.scrollTop = 0;
  send();
}

/** A stroke that starts on a hand of the brush's weight rubs out. */
function startStroke(cell) {
  stroke = { weight: cell.dataset.weight === weight.value ? "0" : weight.value, hands: new Set() };
  paint(cell);
}

function paint(cell) {
  stroke.hands.add(cell.dataset.hand);
  cell.dataset.weight = stroke.weight;
  cell.style.setProperty("--weight", `${stroke.weight}%`);
}

function endStroke() {
  if (!stroke) return;
  const action = { do: "paint", weight: stroke.weight, hands: [...stroke.hands].join(" ") };
  stroke = null;
  send(() => action);
}

grid.addEventListener("pointerdown", (event) => {
  if (!event.button && cellAt(event.target)) startStroke(cellAt(event.target));
  if (stroke) stroke.at = [event.clientX, event.clientY];
});
grid.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!stroke) return;
  // A quick drag reports few points, so the cells between them are filled in.
  const [x, y] = stroke.at;
  const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 12);
  for (let step = 1; step <= steps; step++) {
    const along = step / steps;
    const under = document.elementFromPoint(x + (clientX - x) * along, y + (clientY - y) * along);
    if (cellAt(under)) paint(cellAt(under));
  }
  stroke.at = [clientX, clientY];
});
addEventListener("pointerup", endStroke);
addEventListener("pointercancel", endStroke);
grid.addEventListener("click", (event) => {
  // Clicks from a pointer have been painted already.
  if (event.detail || !cellAt(event.target)) return;
  startStroke(cellAt(event.target));
  endStroke();
});
moveWithArrows(grid, () => Math.sqrt(grid.querySelectorAll("button").length));

text.addEventListener("input", () => {
  copyToField();
  send();
});
topHands.addEventListener("input", () => {
  if (waitingForSlider) return;
  waitingForSlider = true;
  send(() => {
    waitingForSlider = false;
    return { do: "top", percent: topHands.value };
  });
});
onAction(dialog, (action, values) => send(() => action, values));
document.getElementById("range-done").addEventListener("click", () => dialog.close());
addEventListener("hashchange", () => dialog.close());
