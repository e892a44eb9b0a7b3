// Keys that each put some words in a text box, or take them out again.
const form = document.getElementById("form");
const wordsIn = (text) => text.split(/\s+/).filter(Boolean);
const boxOf = (key) => form.elements[key.closest("[data-words-for]").dataset.wordsFor];
const isOn = (key) => wordsIn(key.value).every((word) => wordsIn(boxOf(key).value).includes(word));

export function showWordKeys() {
  for (const key of form.querySelectorAll("[data-words-for] button")) key.ariaPressed = isOn(key);
}

/** Gives whether the target was such a key. */
export function pressWordKey(key) {
  if (!key.matches("[data-words-for] button")) return false;
  const others = wordsIn(boxOf(key).value).filter((word) => !wordsIn(key.value).includes(word));
  boxOf(key).value = (isOn(key) ? others : [...others, key.value]).join(" ");
  return true;
}
