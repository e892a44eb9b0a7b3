// Restoring a backup, in a dialog that Python draws, and deleting what was set aside.
import { openChannel } from "../channel.js";
import { confirmed } from "../page/confirm.js";

const dialog = Object.assign(document.createElement("dialog"), { id: "data_dialog" });
dialog.setAttribute("aria-labelledby", "data-title");
document.body.append(dialog);

async function ask({ channels, backup }, action) {
  await channels.data.ask({ action, files: backup.file ? [backup.file] : [] });
  // The file has gone, or Python has. A notice says so.
  if (dialog.querySelector("progress")) dialog.close();
}

function setUp(state) {
  const { backup } = state;
  openChannel(state, "data", {
    Show({ regions }) {
      if (!regions.data_dialog) {
        dialog.close();
        return state.store.changedBehindTheScreen();
      }
      if (!dialog.open) dialog.showModal();
      if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
    },
  });

  document.addEventListener("change", ({ target }) => {
    if (target.id !== "backup-file" || !target.files.length) return;
    [backup.file] = target.files;
    target.value = "";
    ask(state, { do: "inspect" });
  });

  document.addEventListener("click", async ({ target }) => {
    const { quarantined: id, confirm } = target.dataset;
    if (id && (await confirmed(confirm, target.textContent))) ask(state, { do: "delete", id });
  });

  dialog.addEventListener("click", async ({ target }) => {
    if (backup.restoring) return;
    if ("close" in target.dataset) {
      // Not on the close event, which can come after the next file has been chosen.
      state.channels.data.cancel();
      dialog.close();
    }
    if (!target.dataset.do) return;
    backup.restoring = true;
    await ask(state, JSON.parse(target.dataset.do));
    backup.restoring = false;
  });

  dialog.addEventListener("cancel", (event) => {
    // Once the user has said yes, the change goes through and its outcome must be seen.
    if (backup.restoring) event.preventDefault();
    else state.channels.data.cancel();
  });
}

export const data = { setUp };
