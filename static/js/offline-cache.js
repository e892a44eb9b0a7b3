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
  // A fresh response, as one that was redirected can't answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return [name, new Response(await response.blob(), { headers })];
}

async function install() {
  const files = await Promise.all(Object.entries(SITE.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(name, request) {
  const kept = (url) => caches.match(url, { cacheName: CACHE });
  const compiled = name.endsWith(".zip") && (await kept(`${name}?compiled`));
  return compiled || (await kept(name)) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== scope.origin || !pathname.startsWith(scope.pathname)) return;
  const name = pathname.slice(scope.pathname.length) || "index.html";
  if (Object.hasOwn(SITE.files, name)) event.respondWith(respond(name, event.request));
});
