// The Lists screen's text: typed, pasted or in a file.
const LONGEST_IN_ADDRESS = 4000;
// Much more than this makes a text box itself freeze the page.
const LONGEST_IN_BOX = 100_000;

const form = document.getElementById("form");
// What is too long for the address, by field: text, or a file that stands in for the list.
let held = {};

const changed = () => form.dispatchEvent(new Event("pick"));

export const isTooLongToShare = () => Object.keys(held).length > 0;

export function forgetLongText() {
  held = {};
}

/** The pairs that fit in the address. The rest is kept here. */
export function shortPairs(pairs) {
  const { file, pastedAnswers } = held;
  const long = pairs.filter(([, text]) => text.length > LONGEST_IN_ADDRESS);
  held = {
    ...Object.fromEntries(long),
    ...(file && { file }),
    ...(pastedAnswers && { pastedAnswers }),
  };
  return pairs.filter((pair) => !long.includes(pair));
}

export function restoreLongText() {
  if (form.elements.list.value) delete held.file;
  for (const name of ["list", "answers"]) form.elements[name].value ||= held[name] ?? "";
}

export function listQuestion() {
  const list = held.file ?? new Blob([form.elements.list.value]);
  const using = [held.file?.name, held.pastedAnswers && "a long paste of answers"].filter(Boolean);
  form.querySelector("#list-name").textContent = using.length ? `Using ${using.join(" and ")}` : "";
  const answers = held.pastedAnswers ?? form.elements.answers.value;
  return { list, form: { size: String(list.size), answers } };
}

function useFile(file) {
  held.file = file;
  form.elements.list.value = "";
  changed();
}

form.addEventListener("change", ({ target }) => {
  if (target.id !== "list-file" || !target.files.length) return;
  useFile(target.files[0]);
  target.value = "";
});

form.addEventListener("input", ({ target }) => {
  if (target.name === "list") delete held.file;
  if (target.name === "answers") delete held.pastedAnswers;
});

form.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (event.target.localName !== "textarea" || text.length <= LONGEST_IN_BOX) return;
  event.preventDefault();
  if (event.target.name === "list") return useFile(new File([text], "a long paste of hands"));
  held.pastedAnswers = text;
  event.target.value = "";
  changed();
});
