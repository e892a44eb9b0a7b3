// The memory of a Python that is ready to answer, kept beside the site in Cache storage.
const root = new URL("../../", import.meta.url);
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

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** Pages of zeros, which are nearly half of it, are left out. */
export async function keepSnapshot(cache, memory, archive) {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, at) =>
    memory.subarray(at * PAGE, (at + 1) * PAGE),
  );
  const used = pages.map((page) => Number(page.some(Boolean)));
  const body = await bytesOf(new Blob(pages.filter((_, at) => used[at])));
  const headers = {
    "Made-For": purpose(archive),
    Size: memory.length,
    Pages: used.join(""),
    Checksum: checksum(body),
  };
  await cache.put(SNAPSHOT, new Response(body, { headers }));
}

async function fill(memory, kept) {
  const body = await bytesOf(kept);
  if (checksum(body) !== kept.headers.get("Checksum")) return false;
  let from = 0;
  for (const [at, used] of [...kept.headers.get("Pages")].entries()) {
    if (used === "0") continue;
    memory.set(body.subarray(from, from + PAGE), at * PAGE);
    from += PAGE;
  }
  return true;
}

/**
 * Null if it is missing or stale, or if site data is blocked. `memory` is filled while Pyodide
 * loads, and must not be used until `intact` has come true.
 */
export async function keptSnapshot() {
  try {
    const kept = await caches.match(SNAPSHOT);
    const madeFor = kept?.headers.get("Made-For");
    if (!madeFor || madeFor !== purpose(await bytesOf(await fetch(ARCHIVE)))) return null;
    const memory = new Uint8Array(Number(kept.headers.get("Size")));
    return { memory, intact: fill(memory, kept).catch(() => false) };
  } catch {
    return null;
  }
}

export async function dropSnapshot() {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(SNAPSHOT);
}
