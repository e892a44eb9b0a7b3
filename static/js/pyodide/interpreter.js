// Pyodide as PyScript loads it in the worker, but telling the page how the start goes.
// Left alone, a download that fails makes the start hang in silence.
import { loadPyodide as load } from "../../vendor/pyodide/pyodide.mjs";
import { keptSnapshot, startingFrom } from "./snapshot.js";
import { tuning } from "./tuning.js";

export { version } from "../../vendor/pyodide/pyodide.mjs";

const EXPECTED_BYTES = 11_000_000;
const USUAL_IMPORTS = 120;
// Redrawing the bar for every import would slow the start by a tenth.
const REPORT_MS = 250;
const plainFetch = fetch;
let [received, imports, reportDue] = [0, 0, 0];

const snapshot = keptSnapshot();

const fail = (reason) => postMessage({ failed: reason });

/** Half of the wait is the download, and half is Python compiling its modules. */
function report() {
  if (performance.now() < reportDue) return;
  reportDue = performance.now() + REPORT_MS;
  const compiled = 1 - Math.exp(-imports / USUAL_IMPORTS);
  postMessage({ loaded: (Math.min(received / EXPECTED_BYTES, 1) + compiled) / 2 });
}

/** Python can't answer while it imports, but each import opens an archive. */
function watchImports(files) {
  const { open } = files;
  files.open = (path, ...more) => {
    if (String(path).endsWith(".zip")) {
      imports += 1;
      report();
    }
    return open(path, ...more);
  };
}

async function count(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    report();
  }
}

async function watchedFetch(resource, options) {
  const name = String(resource.url ?? resource)
    .split("/")
    .pop();
  const interrupted = () => fail(`${name} couldn't be downloaded`);
  const response = await plainFetch(resource, options).catch((error) => {
    interrupted();
    throw error;
  });
  if (!response.ok) fail(`the server answered ${response.status} for ${name}`);
  else if (name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm") {
    fail(`the server must send ${name} as application/wasm`);
  } else count(response.clone()).catch(interrupted);
  return response;
}

// PyScript opens a database of installed packages, and gives up where site data is blocked. Nothing
// is ever installed, so it gets an empty one.
function answered(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const noPackages = { getAllKeys: () => answered([]) };
const database = { transaction: () => ({ objectStore: () => noPackages }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });

function fromScratch(options) {
  globalThis.fetch = watchedFetch;
  const tune = tuning();
  function fsInit(files, paths) {
    watchImports(files);
    return tune(files, paths);
  }
  return load({ ...options, fsInit });
}

/** PyScript writes its library for the DOM into every worker. This one has no use for it. */
function withoutDomLibrary(python) {
  const run = python.runPythonAsync;
  python.runPythonAsync = async (code, ...more) =>
    code.includes("import pyscript as _pyscript") ? undefined : run(code, ...more);
  return python;
}

export async function loadPyodide(given) {
  const options = { ...given, indexURL: new URL("../../vendor/pyodide/", import.meta.url).href };
  const kept = await snapshot;
  postMessage({ fromSnapshot: Boolean(kept) });
  const loading = kept ? load({ ...options, ...startingFrom(kept) }) : fromScratch(options);
  return loading.then(withoutDomLibrary, (error) => {
    fail(error.message);
    throw error;
  });
}
