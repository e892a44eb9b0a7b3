// The Python worker: waiting for it, calling it, and replacing it if it dies.
import { dropSnapshot } from "./pyodide/snapshot.js";

const STALL_MS = 20_000;
// A start from a snapshot gives no signs on the way, and to give it up costs far more.
const SNAPSHOT_STALL_MS = 60_000;
const SILENCE_MS = 10_000;
const NOTICEABLE_MS = 1000;
const HEAD_START_MS = 250;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

class Engine {
  /** Whether the running Python came from a snapshot, and so no new one is needed. */
  fromSnapshot = false;
  /** From a failure to start until Python moves on after all. */
  failed = false;
  /** The worker, while it is ready. */
  running = null;
  #listeners = {};
  #latest = [];
  #lastSign = 0;
  #silenceMs = SILENCE_MS;
  #script = document.querySelector('script[type="py"]');
  #started = this.#start();
  underWay = Promise.race([this.#spawned(), pause(HEAD_START_MS)]);

  /** For "progress", with the share loaded, "failure", with the reason, and "ready". */
  on(type, listener) {
    this.#listeners[type] = listener;
    if (this.#latest[0] === type) listener(this.#latest[1]);
  }

  whenReady() {
    return this.#started;
  }

  /** Throws if the worker crashes or falls silent; by then a new one is starting. */
  async call(name, message) {
    const used = this.#started;
    // Without a pause, so that Python works while the page redraws after a tap.
    const worker = this.running ?? (await used);
    const [asked, done] = [performance.now(), new AbortController()];
    // On a first visit, a screen's modules are compiled when it is first opened.
    const show = ({ data }) => {
      const slow = performance.now() - asked > NOTICEABLE_MS;
      if (data?.loaded && slow) this.#tell("progress", data.loaded);
    };
    worker.addEventListener("message", show, { signal: done.signal });
    const silence = new Promise((_, reject) => {
      const giveUp = () => reject(new Error("Python stopped answering."));
      this.#afterSilence(() => this.#silenceMs, giveUp, done.signal);
    });
    try {
      const answer = await Promise.race([worker.sync[name](JSON.stringify(message)), silence]);
      if (this.#latest[0] === "progress") this.#tell("ready");
      return JSON.parse(answer);
    } catch (error) {
      if (this.#started === used) {
        this.#replaceWorker();
        this.#started = this.#start();
      }
      throw error;
    } finally {
      done.abort();
    }
  }

  /** Until the signal, acts whenever the worker has given no sign for `limit()` milliseconds. */
  #afterSilence(limit, act, signal) {
    const since = performance.now();
    const timer = setInterval(() => {
      if (performance.now() - Math.max(since, this.#lastSign) > limit()) act();
    }, NOTICEABLE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  #tell(type, detail) {
    if (type === "failure" && this.failed) return;
    this.#latest = [type, detail];
    this.#listeners[type]?.(detail);
    this.failed = type === "failure";
  }

  async #spawned() {
    while (!this.#script.xworker) await pause(5);
  }

  async #start() {
    const [began, done] = [performance.now(), new AbortController()];
    let broken = false;
    let trouble;
    const givenUp = new Promise((resolve) => {
      // A snapshot that fails is dropped, and Python starts again without it.
      trouble = (reason) => (this.fromSnapshot ? resolve() : this.#tell("failure", reason));
    });
    const fail = (reason) => {
      broken = true;
      trouble(reason);
    };
    this.#afterSilence(
      () => (this.fromSnapshot ? SNAPSHOT_STALL_MS : STALL_MS),
      () => trouble("the download or the start has stalled"),
      done.signal,
    );
    await this.#spawned();
    const worker = this.#script.xworker;
    worker.addEventListener("message", ({ data }) => {
      this.#lastSign = performance.now();
      this.fromSnapshot = data?.fromSnapshot ?? this.fromSnapshot;
      if (data?.failed) fail(data.failed);
      else if (data?.loaded && !broken && !done.signal.aborted) this.#tell("progress", data.loaded);
    });
    // The first call shows whether our own Python code got there.
    const answering = worker.ready.then(() => worker.sync.ping());
    answering.catch((error) => fail(error.message));
    const ready = await Promise.any([answering.then(() => true), givenUp]);
    done.abort();
    if (!ready) {
      await dropSnapshot();
      this.#replaceWorker();
      return this.#start();
    }
    // A device that is slow to start will be slow to answer.
    this.#silenceMs = Math.max(SILENCE_MS, 3 * (performance.now() - began));
    this.running = worker;
    this.#tell("ready");
    return worker;
  }

  #replaceWorker() {
    this.fromSnapshot = false;
    this.running = null;
    this.#script.xworker.terminate();
    const fresh = document.createElement("script");
    for (const name of ["type", "worker", "src", "config"]) {
      fresh.setAttribute(name, this.#script.getAttribute(name));
    }
    this.#script.replaceWith(fresh);
    this.#script = fresh;
    this.#tell("progress", 0);
  }
}

// It must listen from the worker's first message, so it is made before the rest of the state.
export const engine = new Engine();
