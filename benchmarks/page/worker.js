// Times one piece of work at a time, ours or a peer's.
import { loadPyodide } from "../static/vendor/pyodide/pyodide.mjs";

const peers = import("./peers.js");

async function start() {
  const python = await loadPyodide();
  for (const url of ["../poker.zip", "workloads.py"]) {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    python.FS.writeFile(url.replace("../", ""), bytes);
  }
  python.pyimport("sys").path.append("poker.zip");
  return [python, python.pyimport("workloads")];
}

const started = start();

addEventListener("message", async ({ data: [name, argument] }) => {
  try {
    const [python, workloads] = await started;
    const work =
      (await peers)[name] ?? ((given) => JSON.parse(workloads[name](JSON.stringify(given))));
    const before = performance.now();
    const result = work(argument);
    postMessage({ result, ms: performance.now() - before, heap: python._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
