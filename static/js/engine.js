// The Python worker: waiting for it, calling it, and replacing it if it dies.
const STALL_MS = 20_000;
const SILENCE_MS = 10_000;

/** Fires "progress", "failure" and "ready", with the share loaded or the reason as detail. */
export const engine = new EventTarget();
const tell = (type, detail) => engine.dispatchEvent(new CustomEvent(type, { detail }));
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let script = document.querySelector('script[type="py"]');
let started = start();

async function start() {
  let watchdog;
  const keepWaiting = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => tell("failure", "the download or the start has stalled"), STALL_MS);
  };
  keepWaiting();
  while (!script.xworker) await pause(5);
  const worker = script.xworker;
  worker.addEventListener("message", ({ data }) => {
    if (data?.failed) {
      clearTimeout(watchdog);
      tell("failure", data.failed);
    } else if (data?.loaded) {
      keepWaiting();
      tell("progress", data.loaded);
    }
  });
  await worker.ready;
  // The first call shows whether our own Python code got there.
  await worker.sync.ping();
  clearTimeout(watchdog);
  tell("ready");
  return worker;
}

function restart() {
  script.xworker.terminate();
  const fresh = document.createElement("script");
  for (const name of ["type", "worker", "src", "config"]) {
    fresh.setAttribute(name, script.getAttribute(name));
  }
  script.replaceWith(fresh);
  script = fresh;
  tell("progress", 0);
  started = start();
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
    if (started === used) restart();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
