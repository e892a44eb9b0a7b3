// What the page shows while Python starts, or fails to.
import { onEngine } from "./engine.js";
import { notify } from "./notice.js";
import { empty } from "./regions.js";

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");
let failed = false;

onEngine("progress", (share) => {
  loading.hidden = failed;
  // The last part of the wait is Python starting, not downloading.
  bar.value = 0.85 * share;
});

onEngine("failure", (reason) => {
  if (failed) return;
  failed = true;
  loading.hidden = true;
  const message =
    `Python couldn't start: ${reason}. ` +
    "Check your connection, and that this site may store data, then reload.";
  document.getElementById("alert").textContent = message;
  notify("The page can't answer until it is reloaded.", { reload: true });
});

onEngine("ready", () => {
  if (failed) empty("alert", "notice");
  failed = false;
  loading.hidden = true;
});

export const hasFailed = () => failed;
export const isLoading = () => failed || !loading.hidden;
