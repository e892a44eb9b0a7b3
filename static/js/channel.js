// One question at a time: pull its updates from Python and carry them out, until it is replaced.
import { call, pause, whenReady } from "./engine.js";
import { notify } from "./notice.js";
import { draw } from "./regions.js";
import * as storage from "./storage.js";

function save(parts, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class Channel {
  #name;
  #onUpdate;
  #current = null;

  constructor(name, onUpdate = () => {}) {
    this.#name = name;
    this.#onUpdate = onUpdate;
  }

  /** `list` is a Blob that Python may read in pieces. */
  async ask({ address = location.hash, source = "link", action = {}, form = {}, list }) {
    const question = { address, source, action, form };
    const run = { stopping: false };
    this.#current = run;
    for (let crashes = 0; this.#current === run; ) {
      try {
        await whenReady();
        if (this.#current !== run || (await this.#pull(run, question, list))) return;
      } catch (error) {
        console.error(error);
        crashes += 1;
        if (crashes === 2 && this.#current === run) {
          notify("Something went wrong, and that couldn't be answered.", { reload: true });
          return;
        }
      }
    }
  }

  stop() {
    if (this.#current) this.#current.stopping = true;
  }

  cancel() {
    this.#current = null;
  }

  /** False if it must start again, because another tab changed something that it had read. */
  async #pull(run, question, list) {
    const channel = this.#name;
    const seen = new Map();
    const parts = [];
    let pieces;
    let update = await call("ask", { channel, ...question });
    while (update && this.#current === run) {
      if (update.store) {
        if ([...seen].some(([name, text]) => storage.read(name) !== text)) return false;
        storage.write(update.store);
        for (const [name, text] of Object.entries(update.store)) seen.set(name, text);
      }
      if (update.regions) draw(update.regions);
      if (update.notice) notify(update.notice);
      if (update.download) parts.push(update.download.text);
      if (update.download?.name) save(parts, update.download.name);
      this.#onUpdate(update);
      if (update.wait) await pause(update.wait);

      let reply = run.stopping ? "stop" : null;
      if (update.read) {
        reply = storage.read(update.read);
        if (!seen.has(update.read)) seen.set(update.read, reply);
      } else if (update.list_stored) {
        reply = storage.names().join("\n");
      } else if (update.read_list) {
        pieces ??= list.stream().pipeThrough(new TextDecoderStream()).getReader();
        reply = (await pieces.read()).value ?? null;
      }
      if (this.#current === run) update = await call("more", { channel, reply });
    }
    return true;
  }
}
