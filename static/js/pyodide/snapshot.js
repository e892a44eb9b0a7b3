// The memory of a Python that is ready to answer, kept beside the site in Cache storage.
const root = new URL("../../../", import.meta.url);
export const ARCHIVE = new URL("poker.zip", root).href;
const SNAPSHOT = new URL("snapshot", root).href;
const PAGE = 1 << 16;

/** FNV-1a by words, with a rotation so that high bits count. SHA-256 would slow the start. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let hash = bytes.length;
  for (let at = 0; at < words.length; at += 1) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ words[at], 0x01000193);
  }
  return String(hash);
}

/**
 * What a snapshot is good for: this Python code, in this browser, since what WebAssembly can do
 * leaves marks in memory. Pyodide checks for its own version.
 */
const purpose = (archive) => `${checksum(archive)} ${encodeURIComponent(navigator.userAgent)}`;

const seal = (body, used) => `${checksum(body)} ${checksum(new TextEncoder().encode(used))}`;

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

// Pyodide's snapshot is a header, whose second word is its length, and then the memory.
const headerOf = (bytes) => bytes.subarray(0, new Uint32Array(bytes.buffer, 0, 2)[1]);

/** Pages of zeros, which are nearly half of it, are left out. */
export async function keepSnapshot(cache, snapshot, archive) {
  const parts = [headerOf(snapshot)];
  let used = "";
  for (let at = parts[0].length; at < snapshot.length; at += PAGE) {
    const page = snapshot.subarray(at, at + PAGE);
    used += Number(page.some(Boolean));
    if (used.endsWith("1")) parts.push(page);
  }
  const body = await bytesOf(new Blob(parts));
  const headers = {
    "Made-For": purpose(archive),
    "Header-Bytes": parts[0].length,
    Pages: used,
    Checksum: seal(body, used),
  };
  await cache.put(SNAPSHOT, new Response(body, { headers }));
}

/** Its response, or null if it is missing or stale, or if site data is blocked. */
export async function keptSnapshot() {
  try {
    const kept = await caches.match(SNAPSHOT);
    const madeFor = kept?.headers.get("Made-For");
    return madeFor && madeFor === purpose(await bytesOf(await fetch(ARCHIVE))) ? kept : null;
  } catch {
    return null;
  }
}

/**
 * Options for `loadPyodide`, which then rejects if the snapshot is damaged. Pyodide is given only
 * the header: it would copy the zeros too, and it makes no room for a memory that had grown.
 */
export function startingFrom(kept) {
  const used = kept.headers.get("Pages");
  const checked = bytesOf(kept).then((body) => {
    if (seal(body, used) === kept.headers.get("Checksum")) return body;
    throw new Error("the snapshot is damaged");
  });
  const runtime = import("../../vendor/pyodide/pyodide.asm.mjs");
  // Pyodide would wait for it before compiling, though it reads it only afterwards.
  const header = new Uint8Array(Number(kept.headers.get("Header-Bytes")));
  async function createPyodideModule(settings) {
    const [module, body] = await Promise.all([(await runtime).default(settings), checked]);
    module.growMemory(used.length * PAGE);
    header.set(headerOf(body));
    let from = header.length;
    for (let at = used.indexOf("1"); at >= 0; at = used.indexOf("1", at + 1), from += PAGE) {
      module.HEAPU8.set(body.subarray(from, from + PAGE), at * PAGE);
    }
    return module;
  }
  return { createPyodideModule, _loadSnapshot: header };
}

export async function dropSnapshot() {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(SNAPSHOT);
}
