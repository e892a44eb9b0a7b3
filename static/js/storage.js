// Named texts on the device. What can't be saved there lives in memory for this visit.
import * as database from "./database.js";
import { notify } from "./notice.js";

function otherTabs() {
  try {
    return new BroadcastChannel("poker-companion");
  } catch {
    return new EventTarget(); // Firefox refuses where site data is blocked.
  }
}

const tabs = otherTabs();
const unsaved = new Map();
const held = new Set();
let warned = false;
let askedToPersist = false;
let queue = Promise.resolve();

/** A read must see every write before it, and a write may yet end up in memory. */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

const whyClosed = () =>
  database.connect().then(
    () => null,
    (error) => error,
  );

export const readMany = (names) =>
  inTurn(async () => {
    const saved = (await whyClosed()) ? [] : await database.get(names);
    return names.map((name, at) => (unsaved.has(name) ? unsaved.get(name) : (saved[at] ?? null)));
  });

export const read = async (name) => (await readMany([name]))[0];

/** Up to `most` pairs of a name and its text, in order, from those under the prefix. */
export const scan = ({ prefix, after, most }) =>
  inTurn(async () => {
    const mine = [...unsaved].filter(([name]) => name.startsWith(prefix) && name > after);
    const saved = (await whyClosed()) ? [] : await database.scan(prefix, after, most + mine.length);
    return [...new Map([...saved, ...mine])]
      .filter(([, text]) => text !== null)
      .sort(([first], [second]) => (first < second ? -1 : 1))
      .slice(0, most);
  });

/** Leave a saved text as it is, whatever is written under its name during this visit. */
export function hold(name) {
  held.add(name);
  unsaved.set(name, null);
}

/**
 * One transaction, which also tries again whatever couldn't be saved before. Null removes a name,
 * and `clear` everything under some prefixes. The outcome is one of:
 * - "saved";
 * - "unsaved": it is in memory only;
 * - "full": nothing changed, because `orNothing` was set and there is no room;
 * - "stale": nothing changed, because a text is no longer the `expected` one.
 */
export const write = (texts, { clear = [], expected = [], orNothing, quiet } = {}) =>
  inTurn(async () => {
    const cleared = (name) => clear.some((prefix) => name.startsWith(prefix));
    // What didn't fit before mustn't stop a deletion that would make room.
    const earlier = orNothing ? [] : [...unsaved].filter(([name]) => !cleared(name));
    const entries = [...earlier, ...Object.entries(texts)];
    const closed = await whyClosed();
    let saved = null;
    if (!closed) {
      const saving = entries.filter(([name]) => !held.has(name));
      const checks = expected.filter(([name]) => !unsaved.has(name));
      saved = await database.commit(saving, clear, checks).catch(() => null);
      if (saved === false) return "stale";
      if (!saved && orNothing) return "full";
    }
    for (const name of unsaved.keys()) if (cleared(name)) unsaved.delete(name);
    for (const [name, text] of entries) {
      if (saved && !held.has(name)) unsaved.delete(name);
      else unsaved.set(name, text);
    }
    if (saved) afterSaving(quiet);
    else warnOnce(closed);
    return saved ? "saved" : "unsaved";
  });

function afterSaving(quiet) {
  warned &&= unsaved.size > held.size;
  if (!quiet) tabs.postMessage?.("changed");
  // Firefox asks the user, so this waits until they have done something worth keeping.
  if (!askedToPersist && (navigator.userActivation?.hasBeenActive ?? true)) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

function warnOnce(closed) {
  if (warned) return;
  warned = true;
  if (closed?.name === "VersionError") {
    notify("A newer version of this page has your data, so this tab saves nothing.", {
      reload: true,
    });
  } else {
    notify(
      "This browser's storage is full or blocked, so nothing new is being saved. " +
        "You can carry on, and make a backup under Your data.",
    );
  }
}

/** How safe the data is: "persistent", "evictable" or "unsaved". */
export async function safety() {
  if (warned || (await whyClosed())) return "unsaved";
  return (await navigator.storage?.persisted?.().catch(() => false)) ? "persistent" : "evictable";
}

/** For a change that the screen on show didn't make: in another tab, or by a restore. */
export function onChangeElsewhere(listener) {
  tabs.addEventListener("message", () => listener());
}

export function changedBehindTheScreen() {
  tabs.dispatchEvent(new Event("message"));
}
