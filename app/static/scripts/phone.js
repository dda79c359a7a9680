// A player's tabs, and the timer that closes a result with nothing to decide.
"use strict";

(() => {
  const dismiss = () => document.querySelector("#result .dismiss")?.click();

  document.addEventListener("click", ({ target }) => {
    const tab = target.closest("[data-open-tab]")?.dataset.openTab;
    if (!tab) return;
    const seq = document.getElementById("result").dataset.seq;
    live.change({ tab, entry: "", drawer: "", ...(seq && { seen: seq }) });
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
