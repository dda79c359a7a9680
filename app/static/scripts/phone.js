// A player's tabs, a hold on a roll, the last roll or wound while waiting, and the timer that closes a result with nothing to decide.
"use strict";

(() => {
  const dismiss = () => document.querySelector("#result .dismiss")?.click();

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-open-tab]");
    const tab = button?.dataset.openTab;
    if (!tab) return;
    const seq = document.getElementById("result").dataset.seq;
    const mourned = !seq && document.getElementById("death").dataset.seq;
    const cleared = { entry: "", drawer: "", roll: "", ...(seq && { seen: seq }), ...(mourned && { mourned }) };
    live.change({ tab, ...cleared }, copies.show(button, { tab }));
  });

  // A hold, or a right click, opens the other ways to make a roll. The click that ends a hold must not roll it.
  const HOLD_MS = 450;
  let holding, held;
  function hold(button) {
    held = true;
    live.change({ roll: button.dataset.hold });
  }
  addEventListener("pointerdown", ({ target }) => {
    const button = target.closest("[data-hold]");
    held = false;
    if (button) holding = setTimeout(hold, HOLD_MS, button);
  });
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => clearTimeout(holding));
  addEventListener("contextmenu", (event) => {
    const button = event.target.closest("[data-hold]");
    if (button) hold(button);
    if (held) event.preventDefault();
  });
  addEventListener("click", (event) => {
    if (!held || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  live.afterPush(() => {
    const place = document.getElementById("just-now");
    const entry = place && document.querySelector("#log > .entry:is(.roll, [data-opens-fight], :has([data-toll])):not(.struck)");
    if (!place || place.dataset.of === entry?.id) return;
    place.dataset.of = entry?.id;
    place.replaceChildren(...(entry ? [entry.cloneNode(true)] : []));
    place.firstChild?.removeAttribute("id");
    place.firstChild?.classList.remove("entry");
    place.firstChild?.classList.add("roll", "paper");
  });

  const owing = () => Number(document.getElementById("summons")?.dataset.owed ?? 0);
  let owed = owing();
  live.afterPush(() => {
    const more = owing() > owed;
    owed = owing();
    if (more && (live.look().tab ?? "act") !== "act") document.querySelector(".tabs [data-open-tab=act]").click();
  });

  live.afterChange(() => {
    const { tab = "act" } = live.look();
    if (tab === document.body.dataset.tab) return;
    document.body.dataset.tab = tab;
    document.querySelector("#screen > main").scrollTop = 0; // all tabs scroll in this one element
  });

  // The CSS animation on the button is the timer. A touch anywhere on the result stops it.
  document.addEventListener("animationend", ({ animationName }) => animationName === "drain" && dismiss());
  document.addEventListener("pointerdown", ({ target }) => {
    const result = target.closest("#result");
    if (result) for (const timer of result.querySelector(".timed")?.getAnimations({ subtree: true }) ?? []) timer.cancel();
  });
})();
