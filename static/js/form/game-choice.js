// The form's game: the button that shows it, and the sheet that lists the others.
import { GAMES } from "../../choices.js";
import { holdOff } from "../page/tap-guard.js";

const form = document.getElementById("form");
const sheet = document.getElementById("games");
const [usual] = GAMES;
const named = (name) => GAMES.find((game) => game.name === name?.trim().toLowerCase());
const make = (tag, className, textContent) =>
  Object.assign(document.createElement(tag), { className, textContent });

export const currentGame = ({ inferredGame }) =>
  named(form.elements.game?.value || inferredGame) ?? usual;

/** Taking a card back must not turn one game into another. */
export function pinGame(state) {
  const input = form.elements.game;
  if (input && !input.value && currentGame(state) !== usual) input.value = state.inferredGame;
}

export const isOffered = (part, offers) =>
  part.dataset.needs.split(" ").some((need) => offers.includes(need));

export function showGame(state) {
  const game = currentGame(state);
  form.querySelector(".game b").textContent = game.label;
  form.querySelector("#game-summary").textContent = game.summary;
  for (const only of form.querySelectorAll("[data-needs]")) {
    const inUse = [...only.querySelectorAll("[name]:not([type=radio])")].some((input) =>
      input.type === "checkbox" ? input.checked : input.value,
    );
    only.hidden = !inUse && !isOffered(only, game.offers);
    // Safari shows a hidden option.
    if (only.matches("option")) only.disabled = only.hidden;
  }
}

export function openGames(state) {
  for (const each of choices)
    each.ariaCurrent = each.value === currentGame(state).name ? "true" : null;
  sheet.showModal();
  sheet.querySelector("[aria-current]").focus();
  holdOff(sheet.querySelector(".games"));
}

const choices = GAMES.map(({ name, label, summary }) => {
  const button = Object.assign(make("button", "", ""), { type: "button", value: name });
  button.append(make("b", "", label), " ", make("span", "note", summary));
  return button;
});
sheet.querySelector(".games").append(...choices);

sheet.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  sheet.close();
  holdOff(document.getElementById("main"));
  if (!button.value) return;
  form.elements.game.value = button.value;
  form.elements.game.dispatchEvent(new Event("input", { bubbles: true }));
});
addEventListener("hashchange", () => sheet.close());
