// A short-lived worker that adds byte code to the kept archives, so return visits start sooner.
const root = new URL("../../", import.meta.url);
const archives = ["poker.zip", "static/vendor/pyodide/python_stdlib.zip"].map(
  (name) => new URL(name, root).href,
);

async function precompile(cache) {
  const sources = await Promise.all(archives.map((url) => cache.match(url)));
  if (sources.includes(undefined) || (await cache.match(`${archives.at(-1)}?compiled`))) return;
  const { loadPyodide } = await import("../vendor/pyodide/pyodide.mjs");
  const python = await loadPyodide();
  const paths = sources.map((_, at) => `/tmp/${at}.zip`);
  for (const [at, source] of sources.entries()) {
    python.FS.writeFile(paths[at], new Uint8Array(await source.arrayBuffer()));
  }
  python.pyimport("sys").path.insert(0, paths[0]);
  python.pyimport("poker.web.runtime.precompile").precompile(...paths);
  for (const [at, url] of archives.entries()) {
    await cache.put(`${url}?compiled`, new Response(python.FS.readFile(paths[at])));
  }
}

try {
  for (const name of await caches.keys()) {
    if (name.startsWith(`poker-companion ${root.pathname} `))
      await precompile(await caches.open(name));
  }
} finally {
  close();
}
