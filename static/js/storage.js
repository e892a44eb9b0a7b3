// Named texts in localStorage. If that is full or blocked, they live in memory for this visit.
import { notify } from "./notice.js";

const PREFIX = "poker-companion:";
const unsaved = new Map();

export function read(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function names() {
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Blocked storage holds nothing.
  }
  const all = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((name) => read(name) !== null);
}

function put(name, text) {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}

/** All or nothing, together with whatever couldn't be saved before. Null removes. */
export function write(entries) {
  const warned = unsaved.size > 0;
  for (const [name, text] of Object.entries(entries)) unsaved.set(name, text);
  const undo = [];
  try {
    for (const [name, text] of unsaved) {
      const before = localStorage.getItem(PREFIX + name);
      put(name, text);
      undo.unshift([name, before]);
    }
    unsaved.clear();
  } catch {
    for (const [name, before] of undo) put(name, before);
    if (warned) return;
    notify(
      "This browser's storage is full or blocked, so nothing new is being saved. " +
        "You can carry on, and make a backup from Play, under History.",
    );
  }
}

export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener();
  });
}
