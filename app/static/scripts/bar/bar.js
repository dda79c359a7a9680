// The command bar's preview and choices. Enter sends the line as typed unless one has been chosen, so it never waits for a preview.
"use strict";

(() => {
  const box = document.getElementById("suggest");
  const ghost = document.getElementById("rest-of-word");
  const field = () => document.getElementById("line");
  const rows = () => [...box.querySelectorAll("li")];
  const outcome = () => box.querySelectorAll("output")[chosen + 1];
  let answered = null; // the text that the box is about
  let chosen = -1;
  let asking = null;
  let waiting = false;
  let early = []; // keys pressed while waiting

  const isOpen = () => answered !== null && document.activeElement === field() && field().value.trim() !== "";
  const isFresh = () => isOpen() && answered === field().value;
  /** What Tab takes: the choice, or else the first completion. */
  const next = () => rows()[chosen] ?? box.querySelector("li[data-rest]");

  async function ask() {
    asking?.abort();
    waiting = false;
    const line = field()?.value ?? "";
    if (!line.trim()) answered = null;
    draw();
    if (!line.trim() || document.activeElement !== field()) return;
    const { signal } = (asking = new AbortController());
    waiting = true;
    try {
      const response = await fetch(`${box.dataset.url}?${new URLSearchParams({ line })}`, { signal });
      const html = await response.text();
      if (signal.aborted) return;
      const kept = rows()[chosen]?.dataset.line;
      answered = response.ok ? line : null;
      box.innerHTML = response.ok ? html : "";
      chosen = rows().findIndex((row) => row.dataset.line === kept);
    } catch {
      if (signal.aborted) return;
      answered = null;
    }
    waiting = false;
    draw();
    for (const key of early.splice(0)) if (isFresh()) press(key);
  }

  function draw() {
    const [input, open] = [field(), isOpen()];
    box.hidden = !open;
    box.ariaBusy = open && !isFresh() ? "true" : null;
    rows().forEach((row, at) => {
      row.ariaSelected = String(at === chosen);
      row.classList.toggle("next", row === next());
    });
    for (const output of box.querySelectorAll("output")) output.hidden = output !== outcome();
    const affected = open ? (outcome()?.dataset.affects?.split(" ") ?? []) : [];
    for (const card of document.querySelectorAll("[data-lit]")) delete card.dataset.lit;
    for (const id of affected.filter(Boolean).map(CSS.escape)) {
      for (const card of document.querySelectorAll(`[data-who="${id}"], #pc-${id}, #foe-${id}`)) card.dataset.lit = "";
    }
    const rest = isFresh() && input.scrollWidth <= input.clientWidth && next()?.dataset.rest;
    ghost.hidden = !rest;
    if (!input) return;
    input.ariaExpanded = String(open && rows().length > 0);
    if (open && chosen >= 0) input.setAttribute("aria-activedescendant", rows()[chosen].id);
    else input.removeAttribute("aria-activedescendant");
    if (open) place(input, rest);
  }

  function place(input, rest) {
    const [bar, text, look] = [input.form.getBoundingClientRect(), input.getBoundingClientRect(), getComputedStyle(input)];
    const width = Math.min(Math.max(bar.width, 688), innerWidth - 2 * bar.left);
    const bottom = document.documentElement.clientHeight - bar.top + 10;
    Object.assign(box.style, { left: `${bar.left}px`, bottom: `${bottom}px`, width: `${width}px`, maxHeight: `${bar.top - 16}px` });
    if (!rest) return;
    Object.assign(ghost.style, { left: `${text.left}px`, top: `${text.top}px`, width: `${text.width}px`, height: `${text.height}px` });
    Object.assign(ghost.style, { font: look.font, paddingLeft: look.paddingLeft });
    ghost.firstChild.textContent = input.value;
    ghost.lastChild.textContent = rest;
  }

  function type(line) {
    field().focus();
    field().value = line;
    field().dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Do the choice if it is a whole line, and otherwise only put it in the bar. */
  function take() {
    const sure = outcome().matches(".sure");
    if (chosen >= 0) type(rows()[chosen].dataset.line + (sure ? "" : " "));
    if (sure) field().form.requestSubmit();
  }

  document.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    [chosen, early] = [-1, []];
    ask();
  });
  document.addEventListener("focusin", ({ target }) => target === field() && ask());
  document.addEventListener("focusout", () => setTimeout(draw));
  document.addEventListener("submit", ({ target }) => {
    if (target !== field()?.form) return;
    asking?.abort();
    [answered, chosen, waiting] = [null, -1, false];
    draw();
  });
  addEventListener("resize", draw);
  // What a line would do changes with the table.
  live.afterPush(() => answered !== null && ask());

  /** False if the key has nothing to do here. */
  function press(key) {
    const count = rows().length;
    if (count && key.startsWith("Arrow")) {
      chosen = ((chosen + 1 + (key === "ArrowDown" ? 1 : count)) % (count + 1)) - 1;
      draw();
      rows()[chosen]?.scrollIntoView({ block: "nearest" });
    } else if (key === "Tab" && next()) type(`${next().dataset.line} `);
    else if (key === "Enter" && chosen >= 0) take();
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target !== field() || event.isComposing || event.shiftKey) return;
    if (!["ArrowDown", "ArrowUp", "Tab", "Enter"].includes(key)) return;
    if (isFresh() || !waiting) return isFresh() && press(key) && event.preventDefault();
    // A choice made ahead of the list waits for it, and Enter never takes one that has not been seen.
    if (key !== "Enter") early.push(key);
    if (early.length) event.preventDefault();
  });

  box.addEventListener("mousedown", (event) => event.preventDefault()); // the bar keeps the focus
  box.addEventListener("click", ({ target }) => {
    const row = target.closest("li");
    if (!isFresh()) return;
    if (row && "rest" in row.dataset) return type(`${row.dataset.line} `);
    if (row) chosen = rows().indexOf(row);
    take();
  });

  // A chip that does not say enough, such as "$5", starts the line for the judge to finish.
  document.addEventListener("click", ({ target }) => {
    const chip = target.closest("[data-bar]");
    if (chip && field()) type(chip.dataset.bar);
  });
})();
