// What the first release left in localStorage. It is only read, so its tabs go on working.
import * as storage from "./storage.js";

const PREFIX = "poker-companion:";

/** Its length and FNV-1a hash. `crypto.subtle` is missing over plain HTTP. */
function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return `${text.length}/${hash >>> 0}`;
}

function leftBehind() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]);
  } catch {
    return []; // Blocked storage holds nothing.
  }
}

/** The question that has Python take in what it hasn't yet, or null. */
export async function migration() {
  const texts = leftBehind();
  if (!texts.length) return null;
  const prints = texts.map(([name, text]) => [name, fingerprint(text)]);
  const taken = await storage.readMany(texts.map(([name]) => `migrated:${name}`));
  if (prints.every(([, print], at) => print === taken[at])) return null;
  return { address: "", action: Object.fromEntries(prints), form: Object.fromEntries(texts) };
}
