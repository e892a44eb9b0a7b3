// A range's rows on Odds: a tap lights a row's hands on the grid, and a tick goes into the address.
import { edited } from "./question.js";
import { rows } from "./rows.js";

const detail = document.getElementById("detail");

detail.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-lit]");
  if (!row) return;
  const breakdown = row.closest(".breakdown");
  const lighting = row.getAttribute("aria-pressed") === "false";
  const lit = lighting ? row.dataset.lit.split(" ") : [];
  for (const each of breakdown.querySelectorAll("[data-lit]")) {
    each.setAttribute("aria-pressed", lighting && each === row);
  }
  for (const cell of breakdown.querySelectorAll("[data-cell]")) {
    cell.classList.toggle("lit", lit.includes(cell.dataset.cell));
  }
});

detail.addEventListener("change", ({ target }) => {
  const breakdown = target.closest(".breakdown");
  if (!breakdown) return;
  const input = rows()[breakdown.dataset.player].querySelector("[name=keep]");
  const others = input.value.split(",").filter((name) => name && name !== target.value);
  input.value = (target.checked ? [...others, target.value] : others).join(",");
  edited("tap", null, { inPlace: true });
});
