// The buttons that change a form as a whole: Undo, Clear, Example, and adding or removing players.
import { format } from "./address.js";
import { addPlayer, form, readForm } from "./form.js";
import { notify } from "./notice.js";
import { address, edited, hooks, screen, startOver, undo } from "./question.js";
import { editRange } from "./range-editor.js";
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

const tools = {
  undo,
  clear() {
    const game = readForm().filter(([name]) => name === "game");
    startOver(format(screen, game));
  },
  example: () => startOver(document.getElementById(`form-${screen}`).dataset.example),
  copy: copyLink,
  add() {
    addPlayer();
    edited("tap");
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
    editRange(row.querySelector("card-field"), [...form.querySelectorAll(".player")].indexOf(row));
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tool]");
  tools[button?.dataset.tool]?.(button);
});
