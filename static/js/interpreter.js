// Pyodide as PyScript loads it in the worker, but telling the page how the download goes.
// Left alone, a download that fails makes the start hang in silence.
import { loadPyodide as load } from "../vendor/pyodide/pyodide.mjs";

export { version } from "../vendor/pyodide/pyodide.mjs";

const EXPECTED_BYTES = 12_500_000;
const plainFetch = fetch;
let received = 0;

const fail = (reason) => postMessage({ failed: reason });

async function count(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    postMessage({ loaded: Math.min(received / EXPECTED_BYTES, 1) });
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

export function loadPyodide(options) {
  globalThis.fetch = watchedFetch;
  const indexURL = new URL("../vendor/pyodide/", import.meta.url).href;
  const tuning = fetch(new URL("../../poker/web/runtime/sitecustomize.py", import.meta.url));
  async function fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, await (await tuning).text());
  }
  return load({ ...options, indexURL, fsInit }).catch((error) => {
    fail(error.message);
    throw error;
  });
}
