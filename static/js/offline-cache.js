// The service worker. The build puts SITE, its version and each file's hash, in front of this.
const scope = new URL(registration.scope);
const PREFIX = `poker-companion ${scope.pathname} `;
const CACHE = PREFIX + SITE.version;

/** A file from another version fails its hash, so versions never mix. */
async function download([name, hash]) {
  const integrity = `sha512-${hash}`;
  const response = await fetch(name, { integrity }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  // The browser keeps compiled code only beside a response as it came.
  if (!response.redirected) return [name, response];
  // One that was redirected can't answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return [name, new Response(await response.blob(), { headers })];
}

/** Fetch whatever the cache lacks: at first everything, and later what the browser has evicted. */
async function complete() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const urls = new Set(kept.map((request) => request.url));
  const missing = Object.entries(SITE.files).filter(
    ([name]) => !urls.has(new URL(name, scope).href),
  );
  const files = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(complete().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "take over") return skipWaiting();
  // A page asks whether the site is whole, and is told the name of its cache or null.
  const outcome = complete().then(
    () => CACHE,
    () => null,
  );
  event.waitUntil(outcome.then((name) => event.ports[0]?.postMessage(name)));
});
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== scope.origin || !pathname.startsWith(scope.pathname)) return;
  const name = pathname.slice(scope.pathname.length) || "index.html";
  if (Object.hasOwn(SITE.files, name)) event.respondWith(respond(name, event.request));
});
