// The address is the question. Edits change the address, and each change asks Python again.
//
// A screen may add to this, in `state.screens`. Each function takes the state first:
//   setUp()        once, as the page starts
//   opened()       once its form is filled
//   query()        gives more parts for Python
//   pairs(pairs)   gives those that go in the address
//   shown(regions) after each drawing
//   unshareable()  gives a reason why no link can be copied
// With `inPlace`, an edit leaves the old answer up until the new one is drawn over it.
import { format, parse } from "./address.js";
import { carryTo, hasCardsFor, remember } from "./carry.js";
import { openChannel } from "./channel.js";
import {
  buildForm,
  fillForm,
  fitToGame,
  form,
  readForm,
  refreshForm,
  showCards,
} from "./form/form.js";
import { pinGame } from "./form/game-choice.js";
import { pressWordKey } from "./form/word-keys.js";
import { onAction } from "./page/actions.js";
import { holdHeight, releaseHeight } from "./page/answer-box.js";
import { applyLook } from "./page/look.js";
import { markPlace } from "./page/tabs.js";
import { holdOff } from "./page/tap-guard.js";

const TYPING_MS = 200;

export const currentScreen = ({ screens, screen }) =>
  Object.hasOwn(screens, screen) ? screens[screen] : {};

function query(state, parts) {
  const added = currentScreen(state).query?.(state);
  return { address: state.address, ...parts, ...added, form: { ...parts?.form, ...added?.form } };
}

export function ask(state, parts) {
  state.channels.screen.ask(query(state, parts));
}

function dropQuestion(state) {
  clearTimeout(state.typing.timer);
  state.channels.screen.cancel();
}

function dropAnswer(state, inPlace = false) {
  holdHeight();
  if (!inPlace) state.regions.empty("status", "controls", "detail", "price");
  if (!state.engine.failed) state.regions.empty("alert");
}

function showForm(state, source) {
  const { screen, params } = parse(location.hash);
  state.address = location.hash;
  state.typing.box = null;
  const staying = screen === state.screen;
  if (!staying) {
    if (state.screen) holdOff(form);
    state.screen = document.body.dataset.screen = screen;
    state.undoable = [];
    buildForm(screen);
    state.regions.empty("table");
    scrollTo(0, 0);
  } else if (source === "link") scrollTo(0, 0);
  fillForm(state, params);
  currentScreen(state).opened?.(state);
  markPlace(screen, params);
  dropQuestion(state);
  dropAnswer(state, staying && source === "tap" && currentScreen(state).inPlace);
}

/** Missing cards are a mistake in a link from elsewhere, but not while moving about the page. */
export function open(state, source, afresh = source === "link") {
  showForm(state, source);
  remember(state, afresh);
  ask(state, { source });
}

/** A run of typing in one box is one step for Back and Undo. */
export function edited(state, source, box = null, { inPlace } = currentScreen(state)) {
  refreshForm(state);
  const before = state.address;
  const pairs = currentScreen(state).pairs?.(state, readForm()) ?? readForm();
  state.address = format(state.screen, pairs);
  const continuing = box && box === state.typing.box;
  state.typing.box = box;
  dropQuestion(state);
  // First, so that Python works while the page does the rest.
  if (!box) ask(state, { source });
  if (!continuing && state.address !== before) {
    state.undoable.push(before);
    history.pushState(null, "", state.address);
  }
  remember(state, false);
  dropAnswer(state, inPlace);
  const place = location.hash;
  const settle = () => {
    // A link has been followed, and its event is still to come.
    if (location.hash !== place) return;
    if (continuing) history.replaceState(null, "", state.address);
    ask(state, { source });
  };
  if (box) state.typing.timer = setTimeout(settle, TYPING_MS);
}

function goTo(state, fragment, afresh = false) {
  if (fragment !== state.address) history.pushState(null, "", fragment);
  open(state, "tap", afresh);
}

/** The tab opens as it was left, and then takes up the cards. Undo puts back what it had. */
function goToTab(state, fragment) {
  if (!hasCardsFor(state, fragment)) return goTo(state, fragment);
  history.pushState(null, "", fragment);
  showForm(state, "tap");
  carryTo(state, fragment, (carried) => {
    if (state.address !== fragment) return;
    if (carried !== fragment) state.undoable.push(fragment);
    history.replaceState(null, "", carried);
    open(state, "tap");
  });
}

/** Within a screen that has no form: what is shown stays until the next answer takes its place. */
export function moveTo(state, fragment, { replacing = false } = {}) {
  if (replacing) history.replaceState(null, "", fragment);
  else if (fragment !== state.address) history.pushState(null, "", fragment);
  state.address = fragment;
  state.screen = document.body.dataset.screen = parse(fragment).screen;
  ask(state, { source: "tap" });
}

/** The answer stands, but a reload or a link will find this address. */
export function amendAddress(state, fragment) {
  history.replaceState(null, "", fragment);
  state.address = fragment;
  remember(state, false);
}

export function startOver(state, fragment) {
  if (fragment !== state.address) state.undoable.push(state.address);
  goTo(state, fragment, true);
}

export function undo(state) {
  if (state.undoable.length) goTo(state, state.undoable.pop());
}

export function setUpQuestion(state) {
  openChannel(state, "download");
  openChannel(state, "screen", {
    Show({ regions, busy, top }) {
      if ("status" in regions) document.getElementById("status").ariaBusy = busy;
      if (regions.status || regions.alert) releaseHeight();
      if (top) scrollTo(0, 0);
      currentScreen(state).shown?.(state, regions);
    },
    ShowCards: (message) => showCards(state, message),
    Navigate: ({ address, ask }) =>
      ask ? moveTo(state, address, { replacing: true }) : amendAddress(state, address),
    Edit({ address, replacing }) {
      if (replacing) history.replaceState(null, "", address);
      else if (address !== state.address) {
        state.undoable.push(state.address);
        history.pushState(null, "", address);
      }
      open(state, "tap");
    },
    Commit: () => applyLook(state),
    undo: (action) => ask(state, { action }),
  });
  state.store.onChangeElsewhere(() => {
    applyLook(state);
    if (state.channels.screen.usesStore) ask(state, { following: true });
  });
  listenToForm(state);
  listenToButtons(state);
  addEventListener("hashchange", () => open(state, "link"));
}

function listenToForm(state) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("pick", () => {
    pinGame(state);
    edited(state, "tap");
  });
  form.addEventListener("click", ({ target }) => pressWordKey(target) && edited(state, "tap"));
  form.addEventListener("input", ({ target }) => {
    if (!target.name && target.id !== "stakes") return;
    if (target.name === "game") fitToGame(state);
    const tapped = target.matches("select, [type=checkbox], [type=radio], [type=hidden]");
    if (tapped) edited(state, "tap");
    else edited(state, "typing", target);
  });
}

function listenToButtons(state) {
  document.addEventListener("click", ({ target }) => {
    const { download, switchOn } = target.dataset;
    if (target.id === "stop") state.channels.screen.stop();
    if (download) state.channels.download.ask(query(state, { action: JSON.parse(download) }));
    if (switchOn) {
      form.elements[switchOn].closest("details").open = true;
      form.elements[switchOn].click();
    }
  });
  for (const id of ["controls", "form", "table", "detail"]) {
    onAction(document.getElementById(id), (parts) => ask(state, parts));
  }
  document.getElementById("screens").addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goToTab(state, link.hash);
  });
}
