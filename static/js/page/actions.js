// Buttons that Python drew: each sends its data-do back, with the inputs around it.
import { confirmed } from "./confirm.js";

function valuesIn(root) {
  const values = {};
  for (const input of root.querySelectorAll(":is(input, select, textarea)[name]")) {
    if (input.type === "checkbox" && !input.checked) continue;
    values[input.name] =
      input.name in values ? `${values[input.name]} ${input.value}` : input.value;
  }
  return values;
}

/** `listener` gets the parts of a query: `action`, `form`, and `files` if some were chosen. */
export function onAction(root, listener) {
  root.addEventListener("click", async ({ target }) => {
    const button = target.closest("button[data-do]");
    if (!button) return;
    const { do: action, confirm } = button.dataset;
    if (confirm && !(await confirmed(confirm, button.ariaLabel ?? button.textContent))) return;
    listener({ action: JSON.parse(action), form: valuesIn(root) });
  });
  root.addEventListener("change", ({ target }) => {
    if (!target.dataset.do || target.files?.length === 0) return;
    const files = [...(target.files ?? [])];
    listener({ action: JSON.parse(target.dataset.do), form: valuesIn(root), files });
    if (files.length) target.value = "";
  });
}

/** Show an input's value wherever the page asks for it. */
export function mirror(input) {
  const name = CSS.escape(input.name || input.id);
  const ticked = () => document.querySelectorAll(`[name="${name}"]:checked`).length || "none";
  for (const shown of document.querySelectorAll(`[data-shows="${name}"]`)) {
    shown.textContent = input.type === "checkbox" ? ticked() : input.value;
    shown.closest("button")?.toggleAttribute("disabled", !input.validity.valid);
  }
}

document.addEventListener("input", ({ target }) => mirror(target));

const meaning = document.getElementById("meaning");

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.dataset.meaning) {
    // A word may stand inside a fold's heading, which must not open as well.
    event.preventDefault();
    meaning.querySelector("h2").textContent = target.textContent;
    meaning.querySelector("p").textContent = target.dataset.meaning;
    meaning.showModal();
  } else if (meaning.contains(target) && event.detail < 2) meaning.close();
});
addEventListener("hashchange", () => meaning.close());

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector("dialog[open]")) return;
  const inAmount = target.name === "amount";
  const typing = target.matches("textarea, select, input:not([type=checkbox], [type=range])");
  if (typing && !(inAmount && /^([a-z]|Enter)$/.test(event.key))) return;
  const key = CSS.escape(inAmount && event.key === "Enter" ? "r" : event.key.toLowerCase());
  const control = document.querySelector(`:is(#table, #detail) [aria-keyshortcuts="${key}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
});
