// The buttons that change a form as a whole: Undo, Clear, Example, and adding or removing players.
import { format, parse } from "./address.js";
import { form, readForm } from "./form.js";
import { currentGame, openGames, pinGame } from "./game-choice.js";
import { notify } from "./notice.js";
import { pickForRow } from "./picker.js";
import { address, edited, hooks, screen, startOver, undo } from "./question.js";
import { editRange } from "./range-editor.js";
import { addRow, rows } from "./rows.js";
import { holdOff } from "./tap-guard.js";

async function copyLink(button) {
  const link = new URL(address, location.href).href;
  const reason = hooks[screen]?.unshareable?.();
  if (reason) return notify(reason);
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren("Copy link"), 1500);
  } catch {
    notify(`This browser won't copy it for you. The link is ${link}`, { stay: true });
  }
}

/** The inputs that say what is being played stay as they are. */
function restart(keys) {
  pinGame();
  const kept = readForm().filter(([name]) => form.querySelector(`[name="${name}"][data-kept]`));
  startOver(format(screen, [...parse(`?${keys}`).params, ...kept]));
}

const tools = {
  undo,
  clear: () => restart(""),
  example() {
    const { example } = document.getElementById(`form-${screen}`).dataset;
    if (example) startOver(example);
    else restart(currentGame().examples[screen]);
  },
  game: openGames,
  copy: copyLink,
  add() {
    const row = addRow();
    edited("tap");
    pickForRow(row);
    holdOff(form);
  },
  remove(button) {
    button.closest(".player").remove();
    edited("tap");
    holdOff(form);
    form.querySelector("[data-tool=add]").focus();
  },
  range(button) {
    const row = button.closest(".player");
    editRange(row.querySelector("card-field"), rows().indexOf(row));
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tool]");
  tools[button?.dataset.tool]?.(button);
});
