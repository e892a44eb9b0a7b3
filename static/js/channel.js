// One query at a time: pull its messages from Python and carry them out, until it is replaced.
// poker/web/runtime/messages.py defines the messages.
import { pause } from "./engine.js";
import { notify } from "./page/notice.js";
import { migrated } from "./store/migration.js";
import { Session } from "./store/session.js";
import { Unavailable } from "./store/store.js";

class Unreadable extends Error {}

/** The one way that a user's file is read. Python gets base64, and does the decoding. */
function readPart(file, start, end) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Unreadable("The browser couldn't read it."));
    reader.readAsDataURL(file.slice(start, end));
  });
}

function save(parts, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

class Channel {
  #state;
  #name;
  #handlers;
  #current = null;

  constructor(state, name, handlers) {
    [this.#state, this.#name, this.#handlers] = [state, name, handlers];
  }

  /**
   * A query that is `following` another tab doesn't tell that tab what it stores, so two tabs can
   * never keep each other busy.
   */
  async ask({ address = location.hash, source = "link", action = {}, form = {}, ...more }) {
    const run = { files: [], ...more, stopped: false };
    const files = run.files.map(({ name, size }) => [name, size]);
    const query = { channel: this.#name, address, source, action, form, files };
    this.cancel();
    this.#current = run;
    for (let crashes = 0; this.#current === run; ) {
      try {
        if (!this.#state.engine.running) await this.#state.engine.whenReady();
        if (this.#current !== run || (await this.#pull(run, query))) return;
      } catch (error) {
        console.error(error);
        crashes += 1;
        if (crashes === 2 && this.#current === run) {
          notify("Something went wrong, and that couldn't be answered.", { reload: true });
          return;
        }
      } finally {
        this.#state.pool.drop(run);
      }
    }
  }

  /** Whether the last query has, so far. */
  get usesStore() {
    return Boolean(this.#current?.usesStore);
  }

  stop() {
    if (this.#current) this.#current.stopped = true;
  }

  cancel() {
    this.#state.pool.drop(this.#current);
    this.#current = null;
  }

  /** False if it must start again, because another tab changed something that it had read. */
  async #pull(run, query) {
    const { engine, store } = this.#state;
    Object.assign(run, { session: new Session(store, run.following), download: [] });
    let messages = await engine.call("ask", query);
    while (messages.length && this.#current === run) {
      const message = messages.shift();
      const { reply, failure } = await this.#tryToCarryOut(message, run);
      if (message.type === "Commit") {
        if (reply === "stale" && !message.expect) return false;
        // A button's work has been saved, so starting again mustn't repeat it.
        if (reply && reply !== "stale" && this.#name === "screen") query.action = {};
      }
      if (this.#current !== run) break;
      if (!failure) this.#handlers[message.type]?.(message);
      if (this.#current !== run || messages.length) continue;
      const { stopped } = run;
      messages = await engine.call("more", { channel: this.#name, reply, failure, stopped });
    }
    return true;
  }

  async #tryToCarryOut(message, run) {
    try {
      return { reply: await this.#carryOut(message, run) };
    } catch (error) {
      if (error instanceof Unavailable || error instanceof Unreadable) {
        return { failure: error.message };
      }
      throw error;
    }
  }

  async #carryOut(message, run) {
    if (Session.handles(message)) {
      run.usesStore = true;
      if (this.#name !== "migration") await migrated(this.#state);
      return this.#current === run ? run.session.carryOut(message) : null;
    }
    switch (message.type) {
      case "Show":
        return this.#state.regions.draw(message.regions);
      case "Notify": {
        const undo = () => this.#handlers.undo(JSON.parse(message.undo));
        return notify(message.text, { undo: message.undo && undo });
      }
      case "Download":
        run.download.push(new Blob([message.text]));
        return message.name && save(run.download, message.name);
      case "Delegate":
        return this.#state.pool.share(run, message);
      case "Wait":
        return message.milliseconds && pause(message.milliseconds);
      case "ReadFile":
        return readPart(run.files[message.index], message.start, message.end);
    }
  }
}

/**
 * `handlers` has a function for each type of message that means something more on this channel, and
 * `undo`, which takes the action of a notice's Undo button.
 */
export function openChannel(state, name, handlers = {}) {
  state.channels[name] = new Channel(state, name, handlers);
}

/** Screens that use no stored data don't wait for it. One that does reports any failure. */
export function startMigration(state) {
  openChannel(state, "migration");
  migrated(state).catch(() => {});
}
