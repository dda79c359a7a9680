// Scrolls to whatever has data-reveal when it first shows, or when that value changes: a call for help, a new step, a new scene.
"use strict";

(() => {
  let seen = new Set();

  function reveal() {
    const before = seen;
    seen = new Set();
    for (const element of document.querySelectorAll("[data-reveal]")) {
      const key = `${element.id} ${element.dataset.reveal}`;
      if (!before.has(key)) {
        if (element.closest("main:has(~ .cover)") || !element.offsetHeight) continue; // it waits until it can be seen
        bringIntoSight(element);
      }
      seen.add(key);
    }
  }

  /** It starts from its top. Only its own pane moves, and only if that top is out of sight. */
  function bringIntoSight(element) {
    element.scrollTop = 0;
    let pane = element.parentElement;
    while (pane && getComputedStyle(pane).overflowY !== "auto") pane = pane.parentElement;
    const above = pane ? pane.getBoundingClientRect().top - element.getBoundingClientRect().top : 0;
    if (above > 0) pane.scrollTop -= above + 16;
  }

  // A fold that begins with something to write opens ready for it. A phone raises its keyboard only during the tap.
  document.addEventListener("click", (event) => {
    const fold = event.target.closest("details:not([open]) > summary")?.parentElement;
    const first = fold?.querySelector("input, select, textarea, button");
    if (!first?.matches(":required:is(textarea, [type=text], input:not([type]))")) return;
    event.preventDefault();
    fold.open = true;
    first.focus();
  });

  live.afterPush(reveal);
})();
