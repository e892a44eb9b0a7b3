// The Python worker: waiting for it, calling it, and replacing it if it dies.
import { dropSnapshot } from "./snapshot.js";

const STALL_MS = 20_000;
const SILENCE_MS = 10_000;
const HEAD_START_MS = 250;

const listeners = {};
let latest = [];

function tell(type, detail) {
  latest = [type, detail];
  listeners[type]?.(detail);
}

/** For "progress", with the share loaded, "failure", with the reason, and "ready". */
export function onEngine(type, listener) {
  listeners[type] = listener;
  if (latest[0] === type) listener(latest[1]);
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether the running Python came from a snapshot, and so no new one is needed. */
export let fromSnapshot = false;
let script = document.querySelector('script[type="py"]');
let started = start();
export const underWay = Promise.race([spawned(), pause(HEAD_START_MS)]);

async function spawned() {
  while (!script.xworker) await pause(5);
}

async function start() {
  let watchdog;
  let trouble;
  const givenUp = new Promise((resolve) => {
    // A snapshot that fails is dropped, and Python starts again without it.
    trouble = (reason) => (fromSnapshot ? resolve() : tell("failure", reason));
  });
  const keepWaiting = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => trouble("the download or the start has stalled"), STALL_MS);
  };
  keepWaiting();
  await spawned();
  const worker = script.xworker;
  worker.addEventListener("message", ({ data }) => {
    fromSnapshot = data?.fromSnapshot ?? fromSnapshot;
    if (data?.failed) {
      clearTimeout(watchdog);
      trouble(data.failed);
    } else if (data?.loaded) {
      keepWaiting();
      tell("progress", data.loaded);
    }
  });
  // The first call shows whether our own Python code got there.
  const answering = worker.ready.then(() => worker.sync.ping());
  answering.catch((error) => trouble(error.message));
  const ready = await Promise.any([answering.then(() => true), givenUp]);
  clearTimeout(watchdog);
  if (!ready) {
    await dropSnapshot();
    replaceWorker();
    return start();
  }
  tell("ready");
  return worker;
}

function replaceWorker() {
  fromSnapshot = false;
  script.xworker.terminate();
  const fresh = document.createElement("script");
  for (const name of ["type", "worker", "src", "config"]) {
    fresh.setAttribute(name, script.getAttribute(name));
  }
  script.replaceWith(fresh);
  script = fresh;
  tell("progress", 0);
}

export const whenReady = () => started;

/** Throws if the worker crashes or falls silent; by then a new one is starting. */
export async function call(name, message) {
  const used = started;
  const worker = await used;
  let timer;
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("Python stopped answering.")), SILENCE_MS);
  });
  try {
    return JSON.parse(await Promise.race([worker.sync[name](JSON.stringify(message)), silence]));
  } catch (error) {
    if (started === used) {
      replaceWorker();
      started = start();
    }
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
