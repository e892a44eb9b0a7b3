// Copying a text, and saying so on the button that asked.
import { notify } from "./notice.js";

export async function copy(button, text) {
  button.dataset.label ??= button.textContent;
  const { label } = button.dataset;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren(label), 1500);
  } catch {
    notify(`This browser won't copy it for you. Here it is: ${text}`, { stay: true });
  }
}
