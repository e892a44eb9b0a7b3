// The push-or-fold chart: it is redrawn in place, and a tap on a grid asks about that hand.
import { parse } from "./address.js";
import { form } from "./form.js";
import { moveWithArrows } from "./grid-keys.js";
import { address, edited, hooks, screen } from "./question.js";

const detail = document.getElementById("detail");
const moving = new WeakSet();

hooks["push-fold"] = {
  inPlace: true,
  opened() {
    const { stack } = form.elements;
    if (!parse(address).params.get("stack")) stack.value = stack.defaultValue;
  },
};

detail.addEventListener("click", ({ target }) => {
  const cell = screen === "push-fold" && target.closest("[data-hand]");
  if (!cell) return;
  form.elements.hand.value = cell.dataset.hand;
  edited("tap");
});

detail.addEventListener("focusin", ({ target }) => {
  const grid = target.closest("[data-hand]")?.parentElement;
  if (!grid || moving.has(grid)) return;
  moving.add(grid);
  moveWithArrows(grid, () => Math.sqrt(grid.children.length));
});
