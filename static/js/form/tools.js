// The buttons that change a form as a whole: Undo, Clear, Example, and adding or removing players.
import { format, parse } from "../address.js";
import { copy } from "../page/clipboard.js";
import { notify } from "../page/notice.js";
import { holdOff } from "../page/tap-guard.js";
import { currentScreen, edited, startOver, undo } from "../question.js";
import { editRange } from "../screens/range-editor.js";
import { form, readForm } from "./form.js";
import { currentGame, openGames, pinGame } from "./game-choice.js";
import { pickForRow } from "./picker.js";
import { addRow, rows } from "./rows.js";

async function copyLink(state, button) {
  const link = new URL(state.address, location.href).href;
  const reason = currentScreen(state).unshareable?.(state);
  if (reason) return notify(reason);
  await copy(button, link);
}

/** The inputs that say what is being played stay as they are. */
function restart(state, keys) {
  pinGame(state);
  const kept = readForm().filter(([name]) => form.querySelector(`[name="${name}"][data-kept]`));
  startOver(state, format(state.screen, [...parse(`?${keys}`).params, ...kept]));
}

const TOOLS = {
  undo,
  clear: (state) => restart(state, ""),
  example(state) {
    const { example } = document.getElementById(`form-${state.screen}`).dataset;
    if (example) startOver(state, example);
    else restart(state, currentGame(state).examples[state.screen]);
  },
  game: openGames,
  copy: copyLink,
  add(state) {
    const row = addRow();
    edited(state, "tap");
    pickForRow(state, row);
    holdOff(form);
  },
  remove(state, button) {
    button.closest(".player").remove();
    edited(state, "tap");
    holdOff(form);
    form.querySelector("[data-tool=add]").focus();
  },
  range(state, button) {
    const row = button.closest(".player");
    editRange(state, row.querySelector("card-field"), rows().indexOf(row));
  },
};

export function setUpTools(state) {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-tool]");
    TOOLS[button?.dataset.tool]?.(state, button);
  });
}
