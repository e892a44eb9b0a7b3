// Pyodide as it comes, in a bare worker.
import { loadPyodide } from "./stock/static/vendor/pyodide/pyodide.mjs";

postMessage((await loadPyodide()).runPython("1 + 1"));
