// The rule card's dialog: fetching a card, searching, and the ways of closing it.
"use strict";

const ruleCards = (() => {
  const SWIPE_PX = 70;
  const TYPING_MS = 120;
  const dialog = document.getElementById("rule-card");
  const sheet = dialog.firstElementChild;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: dialog.dataset.style });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);

  let asked = 0;
  let typing = 0;
  let callSeen = "";
  let touchedAt = null;

  const call = () => document.querySelector("#call:not([hidden]) [id]")?.id ?? "";

  /** The server's HTML, or null if it failed or a later request has overtaken it. */
  async function fetched(path, query) {
    const mine = ++asked;
    const answer = await fetch(`${dialog.dataset.url}${path}?${new URLSearchParams(query)}`).catch(() => null);
    if (!answer?.ok) commands.say("The rule could not be fetched. Try again in a moment.");
    const html = answer?.ok ? await answer.text() : null;
    return mine === asked ? html : null;
  }

  async function open(card, of) {
    clearTimeout(typing);
    callSeen = call();
    const [html] = await Promise.all([fetched("", { ...live.look(), card, of }), styled]);
    if (html === null) return;
    sheet.innerHTML = html;
    dialog.dataset.of = of;
    if (!dialog.open) dialog.showModal();
    sheet.querySelector(card ? "h2" : "input").focus();
  }

  async function find() {
    clearTimeout(typing);
    const html = await fetched("/search", { find: sheet.querySelector("input").value });
    if (html !== null) sheet.querySelector("#rules-found").innerHTML = html.trim();
  }

  dialog.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(find, TYPING_MS);
  });
  dialog.addEventListener("submit", async (event) => {
    if (event.target.method === "dialog") return;
    event.preventDefault();
    await find();
    sheet.querySelector("#rules-found button")?.click();
  });

  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  // A search field would keep the first Escape for clearing itself.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
  });
  dialog.addEventListener("touchstart", ({ touches }) => (touchedAt = dialog.scrollTop ? null : touches[0].clientY), { passive: true });
  dialog.addEventListener("touchend", ({ changedTouches }) => {
    if (touchedAt !== null && changedTouches[0].clientY - touchedAt > SWIPE_PX) dialog.close();
  });

  // A new call from the judge outranks a card, even one that is still on its way.
  live.afterPush(() => {
    const was = callSeen;
    callSeen = call();
    if (!callSeen || callSeen === was) return;
    asked += 1;
    dialog.close();
  });

  return { open };
})();
