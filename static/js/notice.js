// A message that stays across questions until it is dismissed.
const notice = document.getElementById("notice");

function button(label, onclick) {
  return Object.assign(document.createElement("button"), {
    type: "button",
    textContent: label,
    onclick,
  });
}

export function notify(text, { reload = false } = {}) {
  const message = Object.assign(document.createElement("p"), { textContent: text });
  const inDialog = document.querySelector("dialog[open] [role=alert]");
  if (inDialog && !reload) inDialog.replaceChildren(message.cloneNode(true));
  notice.replaceChildren(
    message,
    reload ? button("Reload", () => location.reload()) : "",
    button("Dismiss", () => notice.replaceChildren()),
  );
}
