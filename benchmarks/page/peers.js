// Tight loops round the peers. Each gives the first player's share and the deals it counted.
// With `shortcut` they stop dealing once that player is beaten, so they learn no one else's share.
// A card is rank * 4 + suit, and with phe the lower value wins.
import { equityOmaha } from "./apprentice.js";
import { rank5, rank7 } from "./phe.js";

let state = 2463534242;

function below(count) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return ((state >>> 8) * count) >>> 24;
}

const stubWithout = (cards) =>
  Int32Array.from({ length: 52 }, (_, card) => card).filter((card) => !cards.includes(card));

function shuffleFront(stub, from, to) {
  for (let at = from; at < to; at++) {
    const other = at + below(stub.length - at);
    const card = stub[other];
    stub[other] = stub[at];
    stub[at] = card;
  }
}

const shareOf = (ours, theirs) => (ours < theirs ? 1 : ours === theirs ? 0.5 : 0);

export function everyBoard({ known: [[a, b], [c, d]] }) {
  const s = stubWithout([a, b, c, d]);
  let [won, deals] = [0, 0];
  for (let i = 0; i < 48; i++)
    for (let j = i + 1; j < 48; j++)
      for (let k = j + 1; k < 48; k++)
        for (let l = k + 1; l < 48; l++)
          for (let m = l + 1; m < 48; m++) {
            const ours = rank7(a, b, s[i], s[j], s[k], s[l], s[m]);
            won += shareOf(ours, rank7(c, d, s[i], s[j], s[k], s[l], s[m]));
            deals++;
          }
  return [won / deals, deals];
}

export function randomHoldem({ known, trials, shortcut }) {
  const [a, b] = known[0];
  const s = stubWithout([a, b]);
  const end = 3 + 2 * known.length;
  let won = 0;
  for (let deal = 0; deal < trials; deal++) {
    shuffleFront(s, 0, 5);
    const ours = rank7(a, b, s[0], s[1], s[2], s[3], s[4]);
    let sharers = 1;
    let lost = false;
    for (let at = 5; at < end && !(lost && shortcut); at += 2) {
      shuffleFront(s, at, at + 2);
      const theirs = rank7(s[at], s[at + 1], s[0], s[1], s[2], s[3], s[4]);
      if (theirs < ours) lost = true;
      else if (theirs === ours) sharers++;
    }
    if (!lost) won += 1 / sharers;
  }
  return [won / trials, trials];
}

export function randomFives({ known, trials, shortcut }) {
  const s = stubWithout(known[0]);
  const end = 5 * (known.length - 1);
  const ours = rank5(...known[0]);
  let won = 0;
  for (let deal = 0; deal < trials; deal++) {
    let sharers = 1;
    let lost = false;
    for (let at = 0; at < end && !(lost && shortcut); at += 5) {
      shuffleFront(s, at, at + 5);
      const theirs = rank5(s[at], s[at + 1], s[at + 2], s[at + 3], s[at + 4]);
      if (theirs < ours) lost = true;
      else if (theirs === ours) sharers++;
    }
    if (!lost) won += 1 / sharers;
  }
  return [won / trials, trials];
}

export function sampledRanges({ ranges, trials }) {
  const [first, second] = ranges.map((combos) => Int32Array.from(combos.flat()));
  const usedIn = new Int32Array(52).fill(-1);
  const board = new Int32Array(5);
  let won = 0;
  for (let deal = 0; deal < trials; ) {
    const i = 2 * below(first.length >> 1);
    const j = 2 * below(second.length >> 1);
    const a = first[i];
    const b = first[i + 1];
    const c = second[j];
    const d = second[j + 1];
    if (a === c || a === d || b === c || b === d) continue;
    usedIn[a] = usedIn[b] = usedIn[c] = usedIn[d] = deal;
    for (let dealt = 0; dealt < 5; ) {
      const card = below(52);
      if (usedIn[card] !== deal) board[dealt++] = card;
      usedIn[card] = deal;
    }
    const ours = rank7(a, b, board[0], board[1], board[2], board[3], board[4]);
    won += shareOf(ours, rank7(c, d, board[0], board[1], board[2], board[3], board[4]));
    deal++;
  }
  return [won / trials, trials];
}

/** A try is given up at its first clash. */
export function manyRanges({ ranges, trials }) {
  const lists = ranges.map((combos) => Int32Array.from(combos.flat()));
  const usedIn = new Int32Array(52).fill(-1);
  const cards = new Int32Array(5 + 2 * lists.length);
  const rank = (at) =>
    rank7(cards[at], cards[at + 1], cards[0], cards[1], cards[2], cards[3], cards[4]);
  let won = 0;
  for (let deal = 0, attempt = 0; deal < trials; attempt++) {
    let seated = 0;
    for (; seated < lists.length; seated++) {
      const list = lists[seated];
      const at = 2 * below(list.length >> 1);
      if (usedIn[list[at]] === attempt || usedIn[list[at + 1]] === attempt) break;
      usedIn[list[at]] = usedIn[list[at + 1]] = attempt;
      cards[5 + 2 * seated] = list[at];
      cards[6 + 2 * seated] = list[at + 1];
    }
    if (seated < lists.length) continue;
    for (let dealt = 0; dealt < 5; ) {
      const card = below(52);
      if (usedIn[card] !== attempt) cards[dealt++] = card;
      usedIn[card] = attempt;
    }
    const values = lists.map((_, player) => rank(5 + 2 * player));
    const best = Math.min(...values);
    if (values[0] === best) won += 1 / values.filter((value) => value === best).length;
    deal++;
  }
  return [won / trials, trials];
}

/** Each combination is ranked once on each runout, and the pairs are then only compared. */
export function everyRunout({ ranges: [first, second], board: [x, y, z] }) {
  const s = stubWithout([x, y, z]);
  const rivals = first.map((own) =>
    Int32Array.from(second.keys()).filter((at) => !second[at].some((card) => own.includes(card))),
  );
  const values = new Int32Array(second.length);
  let [won, deals] = [0, 0];
  for (let i = 0; i < s.length; i++)
    for (let j = i + 1; j < s.length; j++) {
      const turn = s[i];
      const river = s[j];
      const value = (hand) =>
        hand[0] === turn || hand[1] === turn || hand[0] === river || hand[1] === river
          ? 0
          : rank7(hand[0], hand[1], x, y, z, turn, river);
      for (let at = 0; at < second.length; at++) values[at] = value(second[at]);
      for (let at = 0; at < first.length; at++) {
        const ours = value(first[at]);
        if (!ours) continue;
        for (const rival of rivals[at]) {
          if (!values[rival]) continue;
          won += shareOf(ours, values[rival]);
          deals++;
        }
      }
    }
  return [won / deals, deals];
}

export function omaha({ codes }) {
  const [{ equity, total }] = equityOmaha(codes, []);
  return [equity, total];
}

const pairsOf = (cards) => cards.flatMap((a, at) => cards.slice(at + 1).map((b) => [a, b]));
const NO_LOW = 256;

/** A bit for each rank that a low may use, from the ace up. The smaller set is the better low. */
const lowBit = (card) => (card >= 48 ? 1 : card < 28 ? 2 << (card >> 2) : 0);

/** A hand's best low, for each set of low ranks that the board can have. */
function lowsByBoard(hand) {
  const own = pairsOf(hand.map(lowBit)).map(([a, b]) => a | b);
  const size = (set) => set.toString(2).replaceAll("0", "").length;
  const triples = [...Array(NO_LOW).keys()].filter((set) => size(set) === 3);
  return Int32Array.from({ length: NO_LOW }, (_, board) => {
    const shared = triples.filter((set) => (set & board) === set);
    const lows = own.flatMap((two) => shared.map((three) => two | three));
    return Math.min(NO_LOW, ...lows.filter((set) => size(set) === 5));
  });
}

/** A hand's best high with each three cards of the stub, at x * 4096 + y * 64 + z. */
function highsByTriple(hand, s) {
  const highs = new Int16Array(1 << 18).fill(9999);
  for (const [a, b] of pairsOf(hand))
    for (let x = 0; x < s.length; x++)
      for (let y = x + 1; y < s.length; y++)
        for (let z = y + 1; z < s.length; z++) {
          const at = x * 4096 + y * 64 + z;
          highs[at] = Math.min(highs[at], rank5(a, b, s[x], s[y], s[z]));
        }
  return highs;
}

/** No peer plays hi-lo. This ranks each three cards once with phe, and then only looks them up. */
export function omahaHiLo({ known }) {
  const s = stubWithout(known.flat());
  const [ourHighs, theirHighs] = known.map((hand) => highsByTriple(hand, s));
  const [ourLows, theirLows] = known.map(lowsByBoard);
  const board = new Int32Array(5);
  const high = (highs) => {
    let best = 9999;
    for (let x = 0; x < 3; x++)
      for (let y = x + 1; y < 4; y++)
        for (let z = y + 1; z < 5; z++)
          best = Math.min(best, highs[board[x] * 4096 + board[y] * 64 + board[z]]);
    return best;
  };
  let [won, deals] = [0, 0];
  const deal = (place, from, lows) => {
    if (place === 5) {
      const share = shareOf(high(ourHighs), high(theirHighs));
      const split = ourLows[lows] < NO_LOW || theirLows[lows] < NO_LOW;
      won += split ? (share + shareOf(ourLows[lows], theirLows[lows])) / 2 : share;
      deals++;
      return;
    }
    for (let at = from; at < s.length; at++) {
      board[place] = at;
      deal(place + 1, at + 1, lows | lowBit(s[at]));
    }
  };
  deal(0, 0, 0);
  return [won / deals, deals];
}
