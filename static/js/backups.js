// Restoring a backup, in a dialog that Python draws, and deleting what was set aside.
import { Channel } from "./channel.js";
import { confirmed } from "./confirm.js";
import { notify } from "./notice.js";
import { changedBehindTheScreen } from "./storage.js";

const dialog = Object.assign(document.createElement("dialog"), { id: "data_dialog" });
dialog.setAttribute("aria-labelledby", "data-title");
document.body.append(dialog);

let file;
let changing = false;

const channel = new Channel("data", (update) => {
  if (update.regions) {
    if (!dialog.open) dialog.showModal();
    if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  }
  if ("outcome" in update) {
    dialog.close();
    changedBehindTheScreen();
    notify(update.outcome);
  }
});

async function ask(action) {
  await channel.ask({ action, form: { size: String(file?.size ?? 0) }, list: file });
  // The file has gone, or Python has. A notice says so.
  if (dialog.querySelector("progress")) dialog.close();
}

document.addEventListener("change", ({ target }) => {
  if (target.id !== "backup-file" || !target.files.length) return;
  [file] = target.files;
  target.value = "";
  ask({ do: "inspect" });
});

document.addEventListener("click", async ({ target }) => {
  const { aside, confirm } = target.dataset;
  if (aside && (await confirmed(confirm, target.textContent))) ask({ do: "delete", id: aside });
});

dialog.addEventListener("click", async ({ target }) => {
  if (changing) return;
  if ("close" in target.dataset) dialog.close();
  if (!target.dataset.do) return;
  changing = true;
  await ask(JSON.parse(target.dataset.do));
  changing = false;
});

// Once the user has said yes, the change goes through and its outcome must be seen.
dialog.addEventListener("cancel", (event) => changing && event.preventDefault());
dialog.addEventListener("close", () => changing || channel.cancel());
