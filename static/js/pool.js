// Helper workers for long work: started when it proves long, and let go when idle.
// A query offers tasks, which it and the helpers take from one queue:
// see `Delegate` in poker/web/runtime/messages.py.
const WORTH_IT_MS = 400;
const IDLE_MS = 20_000;
const RETRY_MS = 5000;
const MOST_HELPERS = 3;
// Gigabytes on the device for each worker. Only Chromium says how many it has.
const [GB_EACH, USUAL_GB] = [1, 3];

const workers = Math.min(
  navigator.hardwareConcurrency ?? 1,
  Math.floor((navigator.deviceMemory ?? USUAL_GB) / GB_EACH),
);

export class Pool {
  #size = Math.min(workers - 1, MOST_HELPERS);
  #helpers = new Set();
  #queue = []; // of { owner, number, text }
  #results = new Map(); // by owner, until they are collected
  #timer = 0;
  #starting = false;

  /** Gives the results that have come in, and the number of a task for the owner to do itself. */
  share(owner, { tasks, claiming }) {
    const offered = Object.entries(tasks).map(([number, text]) => ({ owner, number, text }));
    this.#queue.push(...offered);
    const place = this.#queue.findIndex((task) => task.owner === owner);
    const claimed = claiming && place >= 0 ? this.#queue.splice(place, 1)[0].number : null;
    const results = this.#results.get(owner) ?? {};
    this.#results.set(owner, {});
    this.#handOut();
    return { claimed, results };
  }

  /** Its work stops at once. */
  drop(owner) {
    if (!this.#results.delete(owner)) return;
    this.#queue = this.#queue.filter((task) => task.owner !== owner);
    for (const helper of this.#helpers) {
      if (helper.task?.owner === owner) helper.worker.postMessage(null);
    }
    this.#handOut();
  }

  /** For good, as new helpers would run a newer version's code. */
  close() {
    this.#size = 0;
    this.#release();
  }

  #handOut() {
    for (const helper of this.#helpers) {
      if (!helper.ready || helper.task || !this.#queue.length) continue;
      helper.task = this.#queue.shift();
      helper.worker.postMessage(helper.task.text);
    }
    if (!this.#results.size) this.#after(IDLE_MS, () => this.#release());
    else if (!this.#starting) this.#startAfter(WORTH_IT_MS);
  }

  #after(ms, act) {
    clearTimeout(this.#timer);
    [this.#timer, this.#starting] = [setTimeout(act, ms), false];
  }

  #startAfter(ms) {
    this.#after(ms, () => {
      while (this.#queue.length && this.#helpers.size < this.#size) this.#start();
      this.#startAfter(RETRY_MS);
    });
    this.#starting = true;
  }

  /** One that fails, as before there is a snapshot, loses nothing: the owner does its task. */
  #start() {
    const worker = new Worker("static/js/pyodide/helper.js", { type: "module", name: "helper" });
    const helper = { worker, ready: false, task: null };
    this.#helpers.add(helper);
    worker.onerror = () => this.#release([helper]);
    worker.onmessage = ({ data: { failed, result } }) => {
      if (failed) return this.#release([helper]);
      const results = this.#results.get(helper.task?.owner);
      if (results && result) results[helper.task.number] = result;
      Object.assign(helper, { ready: true, task: null });
      this.#handOut();
    };
  }

  #release(helpers = this.#helpers) {
    for (const helper of helpers) {
      helper.worker.terminate();
      this.#helpers.delete(helper);
    }
  }
}
