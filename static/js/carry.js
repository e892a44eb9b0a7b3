// The links between screens, which take the cards along.
import { format } from "./address.js";

const CARD_SCREENS = ["hand", "showdown", "odds"];
const visited = new Map();
let carried = { players: [], board: "", game: "" };

function pairsFor(screen, { players, board, game }) {
  const hands = screen === "hand" ? players.slice(0, 1) : players.slice();
  while (hands.at(-1) === "") hands.pop();
  while (screen !== "hand" && hands.length === 1) hands.push("");
  const rest = Object.entries({ board, game }).filter(([, value]) => value);
  return [...hands.map((text) => [screen === "hand" ? "cards" : "p", text]), ...rest];
}

const linkFor = (screen, cards) => format(screen, pairsFor(screen, cards));

/** A screen whose cards haven't changed since it was left opens just as it was. */
export function carryFrom(screen, form) {
  if (CARD_SCREENS.includes(screen)) {
    const texts = (selector) => [...form.querySelectorAll(selector)].map((f) => f.codes.join(""));
    const shown = {
      players: texts("card-field:not([holds])"),
      board: texts("card-field[holds=board]")[0],
      game: form.elements.game.value,
    };
    if (linkFor(screen, shown) !== linkFor(screen, carried)) carried = shown;
  }
  const links = [...document.querySelectorAll("#screens a")];
  const screensOf = (link) => link.dataset.screens.split(" ");
  const here = links.find((link) => screensOf(link).includes(screen));
  for (const link of links) {
    const [target] = screensOf(link);
    const fresh = CARD_SCREENS.includes(target) ? linkFor(target, carried) : `#${target}`;
    if (link === here) visited.set(target, { fresh, address: location.hash || fresh });
    const last = visited.get(target);
    link.href = last?.fresh === fresh ? last.address : fresh;
    link.ariaCurrent = link === here ? "page" : null;
  }
}
