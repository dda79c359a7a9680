// A thing pressed twice in haste happens once.
"use strict";

(() => {
  const DOUBLE_TAP_MS = 350;
  const NEXT_PAGE_MS = 10_000;
  let lastTap = { at: -Infinity, x: 0, y: 0 };
  const posted = new Map(); // form -> when

  const acts = (button) =>
    button.matches("[data-do], [hx-post], #question button") || Boolean(!button.dataset.look && button.form?.dataset.do);

  // The second half of a double tap would land on whatever the first has put under the finger.
  function isSecondTap(event) {
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 24;
    return event.detail > 0 && near && event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  }

  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // On the window and capturing, so that they come before every other listener.
  addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if (isSecondTap(event)) ignore(event);
    else if (acts(button)) lastTap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  }, true);

  // On a slow link a posted form stays on the screen until the next page comes.
  addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("[method=post]")) return;
    if (event.timeStamp - (posted.get(form) ?? -Infinity) < NEXT_PAGE_MS) ignore(event);
    else posted.set(form, event.timeStamp);
  }, true);
  addEventListener("pageshow", () => posted.clear());
})();
