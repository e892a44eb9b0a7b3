// A classic script, because modules don't load from file://, nor when one of them is missing.
try {
  // A newer version that takes over now would mix its files with these. offline.js replaces this.
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.oncontrollerchange = () => location.reload();
} catch {
  // Firefox throws where site data is blocked.
}

// Python takes longest, so the page's other modules wait until its worker is under way.
import("./engine.js")
  .then(({ engine }) => engine.underWay)
  .then(() => import("./main.js"))
  .catch(() => {
    document.getElementById("loading").hidden = true;
    document.getElementById("alert").textContent =
      location.protocol === "file:"
        ? "This page can't run from a file. In its folder, run “python3 -m poker serve”, " +
          "or put it on a web server."
        : "Part of the page didn't load. Check your connection, then reload.";
  });
