// Around an outage: says when the judge has quit or a proxy is the cause, and fetches again the pictures that it broke.
"use strict";

(() => {
  const MOST_FAILURES = 3; // fewer can be chance, as when the server is just starting
  const SERVER_STOPPING = 1012;
  const NO_SOCKETS =
    "The table answers, but its live connection is blocked, so this page cannot follow the game. " +
    "A proxy or tunnel on the way is dropping WebSockets. Have it pass them on, or try another network.";
  const holder = document.getElementById("socket");
  const banner = document.getElementById("cut-off");
  const line = banner.querySelector("span");
  const usual = line.textContent;

  // ---------- Why the socket is down ----------

  let open = false;
  let stopped = false;
  let failures = 0; // sockets in a row that never opened, though the server could be reached

  function explain(cause) {
    banner.classList.toggle("explained", Boolean(cause));
    if (line.textContent !== (cause || usual)) line.textContent = cause || usual; // or a screen reader would repeat it
  }

  /** A browser does not say why a socket failed. A plain request meets the same checks, and does. */
  async function diagnose() {
    const answer = await fetch("/healthz", { method: "POST" }).catch(() => null);
    const refusal = answer?.status === 403 && (await answer.json().catch(() => null))?.detail;
    if (open) return;
    failures = answer?.ok ? failures + 1 : 0;
    explain(refusal || (failures >= MOST_FAILURES && NO_SOCKETS) || (stopped && banner.dataset.stopped));
  }

  holder.addEventListener("htmx:ws:after:connection", () => {
    open = true;
    failures = 0;
    stopped = false;
    explain(null);
  });
  holder.addEventListener("htmx:ws:close", ({ detail }) => {
    stopped ||= detail.code === SERVER_STOPPING;
    if (!open) diagnose();
    else if (stopped) explain(banner.dataset.stopped);
    open = false;
  });

  // ---------- Pictures that failed ----------

  // Those that came with the page may have failed before this script ran.
  const failed = new Set(document.querySelectorAll("img, image"));
  document.addEventListener("error", ({ target }) => target.matches("img, image") && failed.add(target), true);

  // Any word from the server, a heartbeat too, shows that the link is back.
  holder.addEventListener("htmx:ws:after:message:incoming", () => {
    for (const picture of failed) {
      const address = picture.matches("img") ? "src" : "href";
      if (picture.isConnected) picture.setAttribute(address, picture.getAttribute(address));
    }
    failed.clear();
  });
})();
