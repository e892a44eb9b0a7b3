// The links between screens, which take the cards along.
import { format, parse } from "./address.js";

const CARD_SCREENS = ["hand", "showdown", "odds"];
const CARRIED_KEYS = ["cards", "p", "board", "game"];
const PER_PLAYER_KEYS = ["name", "bets", "bet", "folded", "button"];
// For each screen: its last address, and the link to it that the cards then gave.
const visited = new Map();
let carried = { players: [], board: "", game: "", folded: [] };

function pairsFor(screen, { players, board, game, folded }) {
  // Someone who has folded has no odds, and nobody else can be dealt their cards.
  const out = screen === "odds" && players.length - folded.length > 1 ? folded : [];
  const hands = players.filter((_, at) => !out.includes(at) && (screen !== "hand" || !at));
  while (hands.at(-1) === "") hands.pop();
  if (screen !== "hand" && hands.length === 1) hands.push("");
  const dead = out.map((at) => players[at]).join("");
  const rest = Object.entries({ board, game, dead }).filter(([, value]) => value);
  return [...hands.map((text) => [screen === "hand" ? "cards" : "p", text]), ...rest];
}

const plainLink = (screen, cards) => format(screen, pairsFor(screen, cards));

/** The new cards, with the ranges, bets and options that the screen had before. */
function mergedLink(screen, last) {
  const pairs = pairsFor(screen, carried);
  const { params } = parse(last?.address ?? "");
  const before = params.getAll("p");
  const players = pairs.filter(([key]) => key === "p");
  for (const [at, pair] of players.entries()) {
    if (!pair[1] && !last?.players[at]) pair[1] = before[at] ?? "";
  }
  const replaced = [...CARRIED_KEYS, ...pairs.map(([key]) => key)];
  if (players.length !== before.length) replaced.push(...PER_PLAYER_KEYS);
  if (last?.plain.includes("dead=")) replaced.push("dead");
  const kept = pairs.length ? [...params].filter(([key]) => !replaced.includes(key)) : [];
  return format(screen, [...pairs, ...kept]);
}

function readCards(form) {
  const all = (selector) => [...form.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((field) => field.codes.join(""));
  return {
    players: texts("card-field:not([holds])"),
    board: texts("card-field[holds=board]")[0],
    game: form.elements.game.value,
    folded: all("#stakes:checked").length
      ? all("[name=folded]").flatMap((box, at) => (box.checked ? [at] : []))
      : [],
  };
}

function takeUp(screen, shown) {
  const same = (target) => plainLink(target, shown) === plainLink(target, carried);
  const withoutDead = (cards) => String(pairsFor(screen, cards).filter(([key]) => key !== "dead"));
  if (withoutDead(shown) === withoutDead(carried) && (screen !== "showdown" || same("odds")))
    return;
  const inCommon = (text) => text && (carried.players.includes(text) || text === carried.board);
  if (![...shown.players, shown.board].some(inCommon)) {
    // It is another deal altogether.
    for (const name of CARD_SCREENS) visited.delete(name);
    carried = shown;
    return;
  }
  // Hand shows only the first player. The others stay, unless it has moved on to other cards.
  const goingOn = shown.game === carried.game && (shown.players[0] || shown.board);
  if (screen === "hand" && goingOn) {
    carried = {
      ...carried,
      board: shown.board,
      players: [shown.players[0], ...carried.players.slice(1)],
    };
  } else carried = shown;
}

/** A screen whose cards haven't changed since it was left opens just as it was. */
export function carryFrom(screen, form) {
  const shown = CARD_SCREENS.includes(screen) ? readCards(form) : null;
  if (shown) takeUp(screen, shown);
  for (const link of document.querySelectorAll("#screens a")) {
    const screens = link.dataset.screens.split(" ");
    const [target] = screens;
    const plain = CARD_SCREENS.includes(target) ? plainLink(target, carried) : `#${target}`;
    const here = screens.includes(screen);
    if (here)
      visited.set(target, { plain, address: location.hash || plain, players: shown?.players });
    const last = visited.get(target);
    if (last?.plain === plain) link.href = last.address;
    else link.href = CARD_SCREENS.includes(target) ? mergedLink(target, last) : plain;
  }
}
