// The address is the question. Edits change the address, and each change asks Python again.
import { onAction } from "./actions.js";
import { format, parse } from "./address.js";
import { carryFrom } from "./carry.js";
import { Channel } from "./channel.js";
import { whenReady } from "./engine.js";
import {
  addPlayer,
  buildForm,
  fillForm,
  form,
  pinGame,
  readForm,
  reflowCards,
  refreshForm,
  showReading,
} from "./form.js";
import * as lists from "./list-input.js";
import { hasFailed, isLoading } from "./loading.js";
import { applyLook } from "./look.js";
import { notify } from "./notice.js";
import { keepOffline, watchForUpdates } from "./offline.js";
import { editRange } from "./range-editor.js";
import { empty } from "./regions.js";
import { onChangeElsewhere } from "./storage.js";

const TYPING_MS = 200;
const status = document.getElementById("status");
const playScreens = document.getElementById("play-screens");

let screen;
let address;
let typingIn = null;
let typingTimer;
let undoable = [];

const downloads = new Channel("download");
const answers = new Channel("screen", (update) => {
  if (update.regions && "status" in update.regions) status.ariaBusy = Boolean(update.busy);
  if (update.store) applyLook();
  if (update.cards) {
    showReading(update);
    carryFrom(screen, form);
  }
});

function question(parts) {
  return { address, ...parts, ...(screen === "lists" && lists.listQuestion()) };
}

function dropAnswer() {
  clearTimeout(typingTimer);
  answers.cancel();
  empty("status", "controls", "detail", "price");
  if (!hasFailed()) empty("alert");
}

/** Missing cards are a mistake in a link from elsewhere, but not while moving about the page. */
function open(source) {
  const parsed = parse(location.hash);
  address = location.hash;
  typingIn = null;
  if (parsed.screen !== screen) {
    screen = document.body.dataset.screen = parsed.screen;
    undoable = [];
    buildForm(screen);
    scrollTo(0, 0);
  }
  fillForm(parsed.params);
  if (screen === "lists") lists.restoreLongText();
  carryFrom(screen, form);
  markPlace(parsed.params);
  dropAnswer();
  answers.ask(question({ source }));
}

function markPlace(params) {
  const tab = screen === "play" ? `#play?game=${params.get("game") ?? "holdem"}` : `#${screen}`;
  const links = [...playScreens.children];
  for (const link of links) link.ariaCurrent = link.hash === tab ? "page" : null;
  const current = document.querySelector("#screens [aria-current]");
  playScreens.hidden = !current?.dataset.screens.includes("play");
  document.title = current ? `${current.textContent} · Poker Companion` : "Poker Companion";
}

/** A run of typing in one box is one step for Back and Undo. */
function edited(source, box = null) {
  refreshForm();
  const before = address;
  address = format(screen, screen === "lists" ? lists.shortPairs(readForm()) : readForm());
  const continuing = box && box === typingIn;
  typingIn = box;
  if (!continuing && address !== before) {
    undoable.push(before);
    history.pushState(null, "", address);
  }
  dropAnswer();
  const settle = () => {
    if (continuing) history.replaceState(null, "", address);
    carryFrom(screen, form);
    answers.ask(question({ source }));
  };
  if (box) typingTimer = setTimeout(settle, TYPING_MS);
  else settle();
}

function goTo(fragment) {
  if (fragment !== address) history.pushState(null, "", fragment);
  open("tap");
}

function startOver(fragment) {
  undoable.push(address);
  lists.forgetLongText();
  goTo(fragment);
}

async function copyLink(button) {
  const link = new URL(address, location.href).href;
  if (screen === "lists" && lists.isTooLongToShare()) {
    return notify("This list is too long for a link. Share the file instead.");
  }
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren("Copy link"), 1500);
  } catch {
    notify(`This browser won't copy it for you. The link is ${link}`);
  }
}

const tools = {
  undo: () => undoable.length && goTo(undoable.pop()),
  clear: () =>
    startOver(
      format(
        screen,
        readForm().filter(([name]) => name === "game"),
      ),
    ),
  example: () => startOver(document.getElementById(`form-${screen}`).dataset.example),
  copy: copyLink,
  add() {
    addPlayer();
    edited("tap");
  },
  remove(button) {
    button.closest(".player").remove();
    edited("tap");
    form.querySelector("[data-tool=add]").focus();
  },
  range(button) {
    const row = button.closest(".player");
    editRange(row.querySelector("card-field"), [...form.querySelectorAll(".player")].indexOf(row));
  },
};

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("click", ({ target }) => tools[target.dataset.tool]?.(target));
form.addEventListener("pick", () => {
  if (form.elements.game) pinGame();
  edited("tap");
});
form.addEventListener("input", ({ target }) => {
  if (!target.name && target.id !== "stakes") return;
  if (target.name === "game") reflowCards();
  if (target.matches("select, [type=checkbox], [type=radio]")) edited("tap");
  else edited("typing", target);
});

document.addEventListener("click", ({ target }) => {
  const { download, switchOn } = target.dataset;
  if (target.id === "stop") answers.stop();
  if (download) downloads.ask(question({ action: JSON.parse(download) }));
  if (switchOn) {
    form.elements[switchOn].closest("details").open = true;
    form.elements[switchOn].click();
  }
});
onAction(document.getElementById("detail"), (action, values) => {
  if (action.do === "new") scrollTo(0, 0);
  answers.ask(question({ action, form: values }));
});
onChangeElsewhere(() => {
  applyLook();
  if (!playScreens.hidden) answers.ask(question());
});
addEventListener("hashchange", () => open("link"));
document.getElementById("screens").addEventListener("click", (event) => {
  if (!event.target.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(event.target.hash);
});

applyLook();
open("link");
watchForUpdates(() => !isLoading() && (navigator.userActivation?.hasBeenActive ?? true));
whenReady().then(keepOffline);
