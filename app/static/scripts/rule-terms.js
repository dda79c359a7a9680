// A tap on anything with data-rule opens that rule card. The card's own script comes with the first tap.
"use strict";

document.addEventListener("click", async ({ target }) => {
  const term = target.closest("[data-rule]");
  if (!term) return;
  await live.load(document.getElementById("rule-card").dataset.script);
  ruleCards.open(term.dataset.rule, term.closest("[data-of]")?.dataset.of ?? live.look().who ?? "");
});
