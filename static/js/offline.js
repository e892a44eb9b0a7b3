// Keeping the site on the device, and moving to a newer one when it arrives.
import { notify } from "./notice.js";

const label = document.getElementById("offline");
const workers = navigator.serviceWorker;

function announce() {
  label.textContent = "Ready for offline use";
  new Worker("static/js/precompile.js", { type: "module" });
}

/** `inUse` says whether a reload would interrupt someone. */
export function watchForUpdates(inUse) {
  let controlled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (!controlled) controlled = true;
    else if (inUse()) notify("A newer version is ready.", { reload: true });
    else location.reload();
  });
  // A kept site that fails to start must still be able to update.
  if (controlled) workers.ready.then((registration) => registration.update()).catch(() => {});
}

export async function keepOffline() {
  const unavailable = () => {
    label.textContent = "Not saved for offline use";
  };
  try {
    const { active, installing } = await workers.register("service-worker.js");
    if (!active) {
      label.textContent = "Saving for offline use…";
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !workers.controller) unavailable();
      });
    }
    await workers.ready;
    announce();
  } catch {
    unavailable();
  }
}
