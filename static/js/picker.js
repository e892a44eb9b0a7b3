// The keys that fill card fields: one tap a card on a wide screen, a rank then a suit on a phone.
import { cardKey, key, RANKS, rankFace, SUITS } from "./faces.js";
import { moveWithArrows } from "./grid-keys.js";

const picker = document.getElementById("picker");
const form = document.getElementById("form");
const fields = () => [...form.querySelectorAll("card-field")];
const group = (className, keys) => {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...keys);
  return element;
};

const deckKeys = [...SUITS].flatMap(([suit, suitName]) =>
  [...RANKS].map(([rank, rankName]) => cardKey(rank + suit, `${rankName} of ${suitName}`)),
);
const rankKeys = [...RANKS].map(([rank, name]) =>
  Object.assign(key("rank", rankFace(rank), name), { value: rank }),
);
const suitKeys = [...SUITS].map(([suit, name]) =>
  Object.assign(key(`suit ${name.toLowerCase()}`, "", name), { value: suit }),
);
const hint = Object.assign(document.createElement("p"), { className: "note" });
const deck = group("deck", deckKeys);
picker.append(hint, deck, group("ranks", rankKeys), group("suits", suitKeys));
moveWithArrows(deck, () => RANKS.size);

// Once the form has scrolled under the answer, a docked picker would only be in the way.
new IntersectionObserver(
  (entries) => picker.classList.toggle("away", !entries.at(-1).isIntersecting),
  { rootMargin: "-200px 0px 0px" },
).observe(form);

let active = null;
let chosen = { rank: "", suit: "" };
let offered = "";

/** The next refresh starts again from the first open slot. */
export function resetPicker() {
  active = null;
  chosen = { rank: "", suit: "" };
}

/** `ranks` are the ones on offer; left out, they stay as they were. */
export function refreshPicker(ranks = offered) {
  offered = ranks;
  const all = fields();
  picker.hidden = !all.length;
  if (!all.includes(active) || !active.hasRoom || active.hidden) active = nextOpen(all, 0);
  for (const field of all) field.classList.toggle("active", field === active);

  const used = new Set(form.elements.decks?.checked ? sharedWith(active) : codesOf(all));
  const free = (rank, suit) =>
    Boolean(active) && !used.has(rank + suit) && (!offered || offered.includes(rank));
  for (const each of deckKeys) each.disabled = !free(...each.dataset.code);
  const [anyRank, anySuit] = [chosen.rank || [...RANKS.keys()], chosen.suit || [...SUITS.keys()]];
  for (const each of rankKeys)
    offer(
      each,
      "rank",
      [...anySuit].some((s) => free(each.value, s)),
    );
  for (const each of suitKeys)
    offer(
      each,
      "suit",
      [...anyRank].some((r) => free(r, each.value)),
    );
  keepOneTabStop();
  picker.classList.toggle("idle", !active);
  hint.textContent = active
    ? `Picking for: ${active.caption.textContent}`
    : "All filled. Tap a card to take it back.";
}

const codesOf = (some) => some.flatMap((field) => field.codes);
const isBoard = (field) => field?.getAttribute("holds") === "board";
const sharedWith = (field) =>
  codesOf(fields().filter((other) => other === field || isBoard(other) || isBoard(field)));

function offer(button, part, available) {
  button.disabled = !available;
  button.setAttribute("aria-pressed", chosen[part] === button.value);
}

/** A field that holds typed text, such as a range, is filled only when it is chosen. */
function nextOpen(all, from) {
  const open = (field) =>
    !field.hidden && !field.filled && (field.codes.length || !field.input.value);
  return [...all.slice(from), ...all.slice(0, from)].find(open) ?? null;
}

function keepOneTabStop() {
  const focused = deckKeys.indexOf(document.activeElement);
  const stop =
    deckKeys.find((each, at) => at >= focused && !each.disabled) ??
    deckKeys.find((each) => !each.disabled);
  for (const each of deckKeys) each.tabIndex = each === stop ? 0 : -1;
  if (focused >= 0) stop?.focus({ preventScroll: true });
}

function place(code) {
  const field = active;
  chosen = { rank: "", suit: "" };
  field.add(code);
  const all = fields();
  if (field.filled && field.getAttribute("holds") !== "any") {
    active = nextOpen(all, all.indexOf(field));
  }
  refreshPicker();
  active?.scrollIntoView({ block: "nearest" });
}

picker.addEventListener("click", ({ target }) => {
  if (target.dataset.code) return place(target.dataset.code);
  const part = ["rank", "suit"].find((name) => target.classList.contains(name));
  if (!part) return;
  chosen[part] = chosen[part] === target.value ? "" : target.value;
  if (chosen.rank && chosen.suit) place(chosen.rank + chosen.suit);
  else refreshPicker();
});

form.addEventListener("click", (event) => {
  // The path, because a card that was taken back has already left the page.
  const field = event.composedPath().find((element) => element.localName === "card-field");
  if (!field) return;
  active = field;
  refreshPicker();
});
