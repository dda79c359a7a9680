// The judge's keyboard: a control's data-key presses it, and a drawer takes and returns the focus.
"use strict";

(() => {
  /** The letter typed, on a Latin keyboard. On any other, the letter that QWERTY has at that position. */
  function keyOf({ key = "", code }) {
    if (key.length !== 1) return key;
    if (code === "Slash" && key === ".") return "/"; // Russian and Hebrew have a full stop there
    const latin = /[\p{ASCII}\p{Script=Latin}]/u.test(key);
    return (latin ? key : (code.match(/^Key(.)$/)?.[1] ?? key)).toLowerCase();
  }

  document.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    const key = command && event.shiftKey && keyOf(event) === "z" ? "y" : keyOf(event);
    // A field in a drawer that has just shut keeps the focus until the next frame.
    const typing = event.target.matches(":is(input:not([type=checkbox], [type=radio]), textarea, select):not([hidden] *)");
    const undoes = command && (key === "z" || (key === "y" && document.getElementById("redo-button")));
    const modified = (command || event.altKey) && !undoes;
    if (document.querySelector("dialog[open]")) return;
    if (event.repeat || modified || (typing && key !== "Escape")) return;
    const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!control) return typing && event.target.blur();
    event.preventDefault();
    if (control.tagName === "INPUT") control.focus();
    else control.click();
  });

  // A page's own script is fetched when it is first opened.
  live.afterPush(() => {
    const src = document.querySelector("[data-page-script]")?.dataset.pageScript;
    if (src) live.load(src);
  });

  let shown = "";
  let opener = null;
  function moveFocus() {
    const drawer = document.getElementById("drawer");
    const now = drawer.hidden ? "" : drawer.getAttribute("aria-label");
    if (now === shown) return;
    if (!shown) opener = document.activeElement;
    shown = now;
    if (!now) return document.activeElement.matches("body, #drawer *") && opener?.focus();
    const first = drawer.matches(".sheet-drawer, .seats-drawer, .options-drawer, .entry-drawer, :has(#night-form)")
      ? null
      : drawer.querySelector("input:not([type=checkbox], [type=radio], [type=file]), textarea");
    (first ?? drawer.querySelector("h2")).focus();
    first?.select();
  }
  document.addEventListener("htmx:ws:after:message:incoming", moveFocus);
  live.afterChange(() => queueMicrotask(moveFocus)); // a tap opens or closes a drawer ahead of the push
})();
