// What the page shows while Python starts, or fails to.
import { notify } from "./notice.js";

const loading = document.getElementById("loading");

export function setUpLoading({ engine, regions }) {
  engine.on("progress", (share) => {
    if (engine.failed) regions.empty("alert", "notice");
    loading.hidden = false;
    loading.querySelector("progress").value = share;
  });
  engine.on("failure", (reason) => {
    loading.hidden = true;
    document.getElementById("alert").textContent =
      `Python couldn't start: ${reason}. ` +
      "Check your connection, and that this site may store data, then reload.";
    notify("The page can't answer until it is reloaded.", { reload: true });
  });
  engine.on("ready", () => {
    if (engine.failed) regions.empty("alert", "notice");
    loading.hidden = true;
  });
}

export const isLoading = ({ engine }) => engine.failed || !loading.hidden;
