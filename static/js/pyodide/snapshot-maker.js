// A short-lived worker that starts a Python of its own, readies it, and keeps its memory.
import { loadPyodide } from "../../vendor/pyodide/pyodide.mjs";
import { ARCHIVE, bytesOf, keepSnapshot } from "./snapshot.js";
import { tuning } from "./tuning.js";

async function make(cacheName) {
  const archive = await bytesOf(await caches.match(ARCHIVE, { cacheName }));
  const python = await loadPyodide({ _makeSnapshot: true, fsInit: tuning() });
  python.FS.writeFile("poker.zip", archive);
  // Not through `pyimport`: a snapshot can't hold objects that JavaScript refers to.
  python.runPython(`
    import sys
    sys.path.insert(0, "poker.zip")
    from poker.web.runtime.warm_up import warm_up
    warm_up()
  `);
  const memory = python.makeMemorySnapshot();
  // A newer version may have taken this one's place meanwhile.
  if (await caches.has(cacheName))
    await keepSnapshot(await caches.open(cacheName), memory, archive);
}

addEventListener("message", ({ data }) => make(data).catch(console.warn).finally(close));
