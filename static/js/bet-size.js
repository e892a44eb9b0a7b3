// The amount box, its slider and its shortcuts, kept in step. Python lists the slider's stops.
import { mirror } from "./actions.js";
import { hooks } from "./question.js";

// Amount boxes that have been set, and so take no suggestion.
const settled = new WeakSet();

function setAmount(sizes, text) {
  const [slider, box] = sizes.querySelectorAll("input");
  settled.add(box);
  if (box.value !== text) box.value = text;
  const stops = slider.dataset.stops.split(" ").map(Number);
  const reached = stops.findLastIndex((stop) => stop <= Number(text));
  slider.value = Math.max(reached, 0);
  slider.setAttribute("aria-valuetext", text);
  mirror(box);
}

document.addEventListener("input", ({ target }) => {
  const sizes = target.closest(".sizes");
  if (sizes) setAmount(sizes, target.dataset.stops?.split(" ")[target.value] ?? target.value);
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.amount) setAmount(target.closest(".sizes"), target.dataset.amount);
});

hooks.play = {
  updated({ regions }) {
    const suggested = regions?.coach_line && document.querySelector("#coach_line [data-suggests]");
    const box = document.querySelector(".sizes [name=amount]");
    if (suggested && box && !settled.has(box)) {
      setAmount(box.parentElement, suggested.dataset.suggests);
    }
  },
};
