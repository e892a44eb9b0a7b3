// A screen's form, filled from the address and read back into one.
import "./card-field.js";
import { plainCodes } from "./faces.js";
import { refreshPicker, resetPicker } from "./picker.js";

const MOST_ROWS = 10;
const PER_PLAYER = ["p", "name", "bet", "folded", "button"];

export const form = document.getElementById("form");
const all = (selector) => [...form.querySelectorAll(selector)];
const named = (name) => all(`:is(input, select, textarea)[name="${name}"]`);
const singles = () =>
  all(":is(input, select, textarea)[name]").filter((input) => !input.closest(".player"));
const copyOf = (id) => document.getElementById(id)?.content.cloneNode(true);

const withStakes = () => form.querySelector("#stakes")?.checked;

let inferredGame = "";

export function buildForm(screen) {
  form.replaceChildren(copyOf(`form-${screen}`) ?? "");
  for (const slot of all("[data-part]")) slot.replaceWith(copyOf(`part-${slot.dataset.part}`));
}

export function fillForm(params) {
  inferredGame = "";
  resetPicker();
  if (form.querySelector(".players")) fillPlayers(params);
  for (const input of singles()) {
    const value = params.get(input.name) ?? "";
    setValue(input, value);
    const usual = input.name === "rules" && value === "standard";
    if (value && !usual && input.closest("details")) input.closest("details").open = true;
  }
  for (const field of all("card-field")) field.show(field.input.value);
  refreshForm();
}

function setValue(input, value) {
  if (input.type === "checkbox") {
    input.checked = Boolean(value);
    return;
  }
  input.value = value;
  if (!input.options || input.value === value) return;
  // An unknown choice from a link is kept, so that the message about it makes sense.
  const listed = [...input.options].find((option) => option.text === value);
  if (listed) listed.selected = true;
  else input.add(new Option(value.slice(0, 40), value, true, true));
}

function fillPlayers(params) {
  const count = Math.min(Math.max(params.getAll("p").length, 2), 2 * MOST_ROWS);
  for (const row of all(".player").slice(count)) row.remove();
  while (all(".player").length < count) addPlayer();
  const listed = (name) => params.get(name)?.split(",") ?? [];
  const texts = {
    p: params.getAll("p"),
    name: params.getAll("name"),
    bet: params.has("bet") ? params.getAll("bet") : listed("bets"),
  };
  for (const [name, values] of Object.entries(texts)) {
    for (const [at, input] of named(name).entries()) input.value = values[at] ?? "";
  }
  for (const [at, box] of named("folded").entries()) {
    box.checked = listed("folded")
      .map(Number)
      .includes(at + 1);
  }
  for (const [at, radio] of named("button").entries()) {
    radio.checked = Number(params.get("button") ?? count) === at + 1;
  }
  const stakes = form.querySelector("#stakes");
  const keys = [...PER_PLAYER.slice(1), "bets", "deadmoney"];
  if (stakes && keys.some((name) => params.has(name))) stakes.checked = true;
}

export function addPlayer() {
  const players = form.querySelector(".players");
  // The button stays with the last player, unless it has been placed.
  const unplaced = named("button").at(-1)?.checked;
  players.append(players.querySelector("template").content.cloneNode(true));
  if (unplaced) named("button").at(-1).checked = true;
}

export function readForm() {
  const pairs = playerPairs();
  for (const input of singles()) {
    const given = input.type === "checkbox" ? input.checked : input.value;
    if (given && (withStakes() || !input.closest(".stake"))) pairs.push([input.name, input.value]);
  }
  return pairs;
}

function playerPairs() {
  if (!form.querySelector(".players")) return [];
  const [hands, names, bets] = ["p", "name", "bet"].map((key) => named(key).map((i) => i.value));
  const ticked = (name) => named(name).flatMap((box, at) => (box.checked ? [at + 1] : []));
  const pairs = hands.map((text) => ["p", text]);
  if (!withStakes()) return pairs;
  if (names.some(Boolean)) pairs.push(...names.map((text) => ["name", text]));
  // A comma inside an amount can't go into a list that commas separate.
  if (bets.some((text) => text.includes(","))) pairs.push(...bets.map((text) => ["bet", text]));
  else if (bets.some(Boolean)) pairs.push(["bets", bets.join(",")]);
  if (ticked("folded").length) pairs.push(["folded", ticked("folded").join(",")]);
  const [button = hands.length] = ticked("button");
  if (button !== hands.length) pairs.push(["button", String(button)]);
  return pairs;
}

/** Draw the cards that Python found in each field's text. */
export function showReading({ cards, game }) {
  inferredGame = game ?? "";
  for (const [name, texts] of Object.entries(cards)) {
    for (const [at, field] of all(`card-field[name="${name}"]`).entries()) {
      if (!plainCodes(field.input.value).length) field.show(texts[at] ?? "");
    }
  }
  refreshForm();
}

/** For one player's cards: on a change of game, fill the hand first and the board after it. */
export function reflowCards() {
  const [hand, board] = ["cards", "board"].map((name) =>
    form.querySelector(`card-field[name=${name}]`),
  );
  refreshForm();
  if (!hand || [hand, board].some((field) => field.input.value && !field.codes.length)) return;
  if (board.codes.length && board.capacity) return;
  const codes = [...hand.codes, ...board.codes];
  const own = board.capacity ? hand.capacity : codes.length;
  hand.hold(codes.slice(0, own));
  board.hold(codes.slice(own));
}

/** Taking a card back must not turn one game into another. */
export function pinGame() {
  const select = form.elements.game;
  const usual = select.options[0].dataset.sameAs;
  if (!select.value && inferredGame && inferredGame !== usual) select.value = inferredGame;
}

export function refreshForm() {
  const rows = all(".player");
  for (const [at, row] of rows.entries()) {
    const name = `Player ${at + 1}`;
    row.querySelector("card-field").label = name;
    for (const control of row.querySelectorAll("[data-label]")) {
      control.setAttribute("aria-label", control.dataset.label.replace("#", name));
    }
    row.querySelector(".remove").hidden = rows.length <= 2;
  }
  for (const button of all("[data-tool=add]")) button.disabled = rows.length >= MOST_ROWS;
  refreshPicker(form.elements.game ? fitToGame(form.elements.game) : "");
}

/** Gives the ranks that the game is played with. */
function fitToGame(select) {
  const options = [...select.options];
  const find = (name) => options.find((option) => option.value === name && option.dataset.hand);
  const usual = find(options[0].dataset.sameAs);
  const game = find(select.value || inferredGame) ?? usual;
  options[0].text = (find(inferredGame) ?? usual).text;
  const { hand, board, spare = 0, ranks = "" } = game.dataset;
  for (const field of all("card-field")) {
    const sizes = { board: [board, 0], any: [0, Infinity] }[field.getAttribute("holds")];
    field.resize(...(sizes ?? [hand, spare]).map(Number));
    field.hidden = !field.hasRoom && !field.input.value;
  }
  for (const only of all("[data-game]")) only.hidden = only.dataset.game !== game.value;
  for (const button of all("[data-tool=range]")) button.hidden = !("ranges" in game.dataset);
  return ranks;
}
