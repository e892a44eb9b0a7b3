// What is too small to read or tap, and what sticks out. Playwright calls this with a check's name.
(check) => {
  const shown = [...document.querySelectorAll("body *")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"),
  );
  const box = (each) => each.getBoundingClientRect();
  const hasText = (each) =>
    each.dataset?.face ||
    [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const fontSize = (each) =>
    Number.parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
  const scrolls = (each) => each.parentElement.closest(".scroller, .hero");
  const checks = {
    small: (each) => hasText(each) && fontSize(each) < 11.95,
    // Words in a sentence and cells of the 13 by 13 grid can't be that large.
    fiddly: (each) =>
      each.matches("button, select, summary, a.button, a.door, nav a, label.check") &&
      !each.matches(".term, .range-grid *") &&
      Math.min(box(each).width, box(each).height) < 43.5,
    spilling: (each) =>
      !scrolls(each) &&
      (box(each).right > innerWidth + 1 ||
        box(each).left < -1 ||
        (each.matches("button:not(.card), .panel, dialog") &&
          !each.matches(".range-grid *, .term") &&
          each.scrollWidth > each.clientWidth + 1)),
  };
  return shown.filter(checks[check]).map((each) => each.outerHTML.slice(0, 120));
};
