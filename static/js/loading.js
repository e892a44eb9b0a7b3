// What the page shows while Python starts, or fails to.
import { engine } from "./engine.js";
import { notify } from "./notice.js";
import { empty } from "./regions.js";

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");
let failed = false;

engine.addEventListener("progress", ({ detail }) => {
  loading.hidden = failed;
  // The last part of the wait is Python starting, not downloading.
  bar.value = 0.85 * detail;
});

engine.addEventListener("failure", ({ detail }) => {
  if (failed) return;
  failed = true;
  loading.hidden = true;
  const message =
    `Python couldn't start: ${detail}. ` +
    "Check your connection, and that this site may store data, then reload.";
  document.getElementById("alert").textContent = message;
  notify("The page can't answer until it is reloaded.", { reload: true });
});

engine.addEventListener("ready", () => {
  if (failed) empty("alert", "notice");
  failed = false;
  loading.hidden = true;
});

export const hasFailed = () => failed;
export const isLoading = () => failed || !loading.hidden;
