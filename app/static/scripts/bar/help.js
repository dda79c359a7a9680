// The help that ? opens. Its keys are read from the page, so they are those of this game and this screen.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-help]")) return;
  const NAMES = { p: "Somebody new", "/": "The command bar", t: "The clock", z: "Undo", Escape: "Close a drawer" };
  const keys = new Map();
  for (const control of document.querySelectorAll("[data-key]")) {
    const words = control.cloneNode(true);
    for (const aside of words.querySelectorAll("kbd, small, svg, [aria-hidden]")) aside.remove();
    keys.set(control.dataset.key, control.ariaLabel ?? (words.querySelector("b") ?? words).textContent.trim());
  }
  for (const [key, name] of Object.entries(NAMES)) keys.set(key, name);
  const made = (tag, ...inside) => {
    const element = document.createElement(tag);
    element.append(...inside);
    return element;
  };
  const listed = [...keys].sort(([a], [b]) => a.length - b.length || a.localeCompare(b));
  const cap = (key) => made("kbd", key === "Escape" ? "Esc" : key.toUpperCase());
  document.getElementById("help-keys").replaceChildren(...listed.flatMap(([key, name]) => [made("dt", cap(key)), made("dd", name)]));
  document.getElementById("help-sheet").showModal();
});
