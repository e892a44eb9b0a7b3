// Slots for cards, beside a text box that holds the same cards. Fires "pick" when a tap changes it.

import { holdOff } from "../page/tap-guard.js";
import { cardKey, cardName, key, plainCodes } from "./faces.js";

class CardField extends HTMLElement {
  codes = [];
  #size = 0;
  #spare = 0;
  #picture = "";
  #drawn = "";

  connectedCallback() {
    if (this.input) return;
    this.caption = Object.assign(document.createElement("span"), { className: "caption" });
    this.slots = Object.assign(document.createElement("span"), { className: "cards" });
    this.input = Object.assign(document.createElement("input"), {
      name: this.getAttribute("name"),
      placeholder: this.getAttribute("placeholder") ?? "or type",
      spellcheck: false,
      autocapitalize: "off",
    });
    const plate = Object.assign(document.createElement("span"), { className: "plate" });
    plate.append(this.caption, this.input);
    this.append(this.slots, plate);
    this.label = this.getAttribute("label") ?? "";
    this.input.addEventListener("input", () => this.show(this.input.value));
    this.slots.addEventListener("click", ({ target }) => {
      const { code } = target.dataset;
      if (!code) return;
      this.#pick(this.codes.toSpliced(this.codes.indexOf(code), 1));
      holdOff(this.slots);
      this.slots.lastElementChild?.focus({ preventScroll: true });
    });
  }

  set label(text) {
    this.caption.textContent = text;
    this.input.setAttribute("aria-label", text);
    this.#draw();
  }

  /** Whether taps should move on to the next field. A spare slot is filled only by choice. */
  get filled() {
    return this.codes.length >= this.#size;
  }

  get holdsRange() {
    return Boolean(this.#picture);
  }

  get capacity() {
    return this.#size + this.#spare;
  }

  get hasRoom() {
    return this.codes.length < this.capacity;
  }

  resize(size, spare) {
    [this.#size, this.#spare] = [size, spare];
    this.#draw();
  }

  /** `picture` is HTML from Python, to stand in place of the slots. */
  show(text, picture = "") {
    this.codes = plainCodes(text);
    this.#picture = picture;
    this.#draw();
  }

  add(code) {
    this.#pick([...this.codes, code]);
  }

  hold(codes) {
    this.input.value = codes.join("");
    this.show(this.input.value);
  }

  #pick(codes) {
    this.hold(codes);
    this.dispatchEvent(new Event("pick", { bubbles: true }));
  }

  #draw() {
    const label = this.input.getAttribute("aria-label");
    const gaps = Math.max(this.#size - this.codes.length, this.hasRoom ? 1 : 0);
    const state = `${label} ${this.codes} ${gaps} ${this.#picture}`;
    if (state === this.#drawn) return;
    this.#drawn = state;
    const cards = this.codes.map((code) => cardKey(code, `Take back ${cardName(code)}`));
    if (this.#picture) {
      const picture = key("picture", "", `Change the grid for ${label}`);
      picture.dataset.tool = "range";
      picture.innerHTML = this.#picture;
      cards.push(picture);
    } else if (gaps) {
      const empty = key("gaps", "", `Pick for ${label}`);
      empty.innerHTML = '<span class="card gap"></span>'.repeat(gaps);
      cards.push(empty);
    }
    this.slots.replaceChildren(...cards);
  }
}

customElements.define("card-field", CardField);
