// Keeping the site on the device, and moving to a newer one when it arrives.
import { notify } from "./page/notice.js";

const label = document.getElementById("offline");
export const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Firefox throws where site data is blocked.
  }
})();

function unavailable() {
  label.textContent = "Not saved for offline use";
}

/** The service worker checks every file, and fetches again any that are gone. */
async function announce(engine, registration) {
  const { port1, port2 } = new MessageChannel();
  (await workers.ready).active.postMessage("whole?", [port2]);
  const { data: cacheName } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  // Chromium leaves a newer version waiting if this one was called on just as it stopped.
  registration.waiting?.postMessage("take over");
  if (!cacheName) return unavailable();
  label.textContent = "Ready for offline use";
  if (!engine.fromSnapshot && !registration.waiting) {
    new Worker("static/js/pyodide/snapshot-maker.js", { type: "module" }).postMessage(cacheName);
  }
}

/** `inUse` says whether a reload would interrupt someone. */
export function watchForUpdates(pool, inUse) {
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    if (!controlled) controlled = true;
    else if (inUse()) {
      pool.close();
      notify("A newer version is ready.", { reload: true });
    } else location.reload();
  };
  // A kept site that fails to start must still be able to update.
  if (controlled) workers.ready.then((registration) => registration.update()).catch(() => {});
}

export async function keepOffline(engine) {
  try {
    const registration = await workers.register("service-worker.js");
    const { active, installing } = registration;
    if (!active) {
      label.textContent = "Saving for offline use…";
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !workers.controller) unavailable();
      });
    }
    await announce(engine, registration);
  } catch {
    unavailable();
  }
}
