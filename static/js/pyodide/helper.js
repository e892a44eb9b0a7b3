// A worker of the pool. It answers when it has started, and once for each task that it is sent.
// Sending null drops the task in hand.
import { loadPyodide } from "../../vendor/pyodide/pyodide.mjs";
import { ARCHIVE, bytesOf, keptSnapshot, startingFrom } from "./snapshot.js";

const failed = () => postMessage({ failed: true });
const { port1, port2 } = new MessageChannel();
let dropped = false;

/** Lets waiting messages in. A timer would take 4 ms. */
const breathe = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

async function work(helper, task) {
  dropped = false;
  helper.begin(task);
  let result = helper.advance();
  while (!result) {
    await breathe();
    if (dropped) break;
    result = helper.advance();
  }
  postMessage({ result });
}

async function start() {
  const kept = await keptSnapshot();
  if (!kept) return failed();
  const python = await loadPyodide(startingFrom(kept));
  python.FS.writeFile("poker.zip", await bytesOf(await fetch(ARCHIVE)));
  const helper = python.pyimport("poker.web.runtime.helper").Helper();
  addEventListener("message", ({ data }) => {
    if (data) work(helper, data).catch(failed);
    else dropped = true;
  });
  postMessage({});
}

start().catch(failed);
