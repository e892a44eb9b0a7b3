// Putting Python's HTML into the page, so that focus and scroll survive.
import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";
import { guardNewButtons } from "./tap-guard.js";

const callbacks = {
  // An element with data-keep is left alone for as long as that value stays the same.
  beforeNodeMorphed: (old, fresh) => !old.dataset?.keep || old.dataset.keep !== fresh.dataset?.keep,
  beforeAttributeUpdated: (name, element) => {
    const usersChoice = name === "checked" && !element.dataset.do;
    return !(name === "open" || name === "data-fresh" || usersChoice);
  },
};

const desktop = matchMedia("(width >= 62rem)");
const drawn = ["table", "detail"].map((id) => document.getElementById(id));
const hasFocus = () => drawn.some((part) => part.contains(document.activeElement));
const first = (selector) => drawn.map((part) => part.querySelector(selector)).find(Boolean);
const foldKey = (fold) => `${document.body.dataset.screen} ${fold.dataset.fold}`;

/** As `body:has(.replay)` in the styles, this would restyle the whole page at every update. */
function markReplay() {
  document.body.toggleAttribute("data-replay", Boolean(document.querySelector(".replay")));
}

export class Regions {
  #wantsFocus = false;
  // An answer is cleared at each edit, but what the user has unfolded stays unfolded.
  #unfolded = new Map();

  constructor() {
    document.addEventListener("click", ({ target }) => {
      const fold = target.closest("[data-fold] > summary")?.parentElement;
      if (fold) this.#unfolded.set(foldKey(fold), !fold.open);
    });
  }

  draw(regions) {
    this.#wantsFocus ||= hasFocus();
    for (const [id, html] of Object.entries(regions)) {
      const region = document.getElementById(id);
      if (!region) continue;
      Idiomorph.morph(region, html, { morphStyle: "innerHTML", callbacks });
      guardNewButtons(region);
      for (const fold of region.querySelectorAll("[data-fold]")) {
        const hasRoom = "roomy" in fold.dataset && desktop.matches;
        fold.open = this.#unfolded.get(foldKey(fold)) ?? (fold.open || hasRoom);
      }
    }
    markReplay();
    if (this.#wantsFocus && document.activeElement === document.body) {
      const next = first("[data-focus]") ?? first(".moves button, #detail :is(button, input, a)");
      next?.focus({ preventScroll: true });
    }
    this.#wantsFocus &&= document.activeElement === document.body;
  }

  empty(...ids) {
    this.#wantsFocus ||= hasFocus();
    for (const id of ids) document.getElementById(id)?.replaceChildren();
    markReplay();
  }
}
