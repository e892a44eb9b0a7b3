// The push-or-fold chart: it is redrawn in place, and a tap on a grid asks about that hand.
import { parse } from "../address.js";
import { form } from "../form/form.js";
import { moveWithArrows } from "../page/grid-keys.js";
import { edited } from "../question.js";

export const pushFold = {
  inPlace: true,

  setUp(state) {
    const detail = document.getElementById("detail");
    const withArrows = new WeakSet();
    detail.addEventListener("click", ({ target }) => {
      const cell = state.screen === "push-fold" && target.closest("[data-hand]");
      if (!cell) return;
      form.elements.hand.value = cell.dataset.hand;
      edited(state, "tap");
    });
    detail.addEventListener("focusin", ({ target }) => {
      const grid = target.closest("[data-hand]")?.parentElement;
      if (!grid || withArrows.has(grid)) return;
      withArrows.add(grid);
      moveWithArrows(grid, () => Math.sqrt(grid.children.length));
    });
  },

  /** A whole table has a stack for each seat, in place of the slider's. */
  pairs: (_, pairs) => pairs.filter(([key]) => key !== "stack" || !form.elements.stacks.value),

  opened({ address }) {
    const { stack } = form.elements;
    if (!parse(address).params.get("stack")) stack.value = stack.defaultValue;
  },
};
