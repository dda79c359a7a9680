// The host's start page: opening a file, and copying the link.
"use strict";

(() => {
  const SAID_MS = 4000;
  const said = document.getElementById("said");
  let clearing;

  function say(words) {
    said.textContent = words;
    clearTimeout(clearing);
    clearing = setTimeout(() => (said.textContent = ""), SAID_MS);
  }

  document.addEventListener("change", ({ target }) => target.type === "file" && target.form.requestSubmit());

  // navigator.clipboard is missing on plain http.
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-copy]")?.previousElementSibling;
    if (!link) return;
    link.select();
    say(document.execCommand("copy") ? "Copied. Paste it to your players." : "The link is selected: copy it from there.");
  });

  document.getElementById("new-campaign").addEventListener("toggle", ({ target }) => {
    if (target.open) target.querySelector("input").focus();
  });

  document.addEventListener("htmx:response:error", ({ detail }) => say(JSON.parse(detail.ctx.text).detail));

  // A morph would snap shut whatever the reader has opened.
  htmx.registerExtension("keep-open", {
    htmx_before_morph_attr: (element, { attrName }) => !(attrName === "open" && element.matches("details")),
  });
})();
