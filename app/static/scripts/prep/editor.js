// The scene's editor: coloured marks in a mirror under a transparent textarea, the toolbar, [[ completion, and the forecast.
"use strict";

(() => {
  const MOST_OFFERED = 8;
  const POLL_MS = 400;
  const { CHIP } = saving;
  const OPEN_CHIP = /\[\[([^[\]\n]{0,60})$/;
  const COUNT = /^\d*d?\d+ +/i;
  const byId = (id) => document.getElementById(id);
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  let painted = [];
  let offers = [];
  let chosen = 0;
  let only = ""; // the sort that a button of the toolbar asked for

  // ---------- Marks ----------

  function paintLine(line, sorts) {
    const [, mark = "", rest] = line.match(/^( {0,3}(?:>|#{1,6}(?= )))?(.*)$/s);
    const parts = rest.split(CHIP).map((part, at) => {
      return at % 2 ? make("mark", { className: `is-${sorts[part.slice(2, -2).trim()] ?? "new"}` }, part) : part;
    });
    return make("span", { className: mark.endsWith(">") ? "is-aloud" : "" }, make("em", {}, mark), ...parts, "\n");
  }

  function paint() {
    const [source, mirror] = [byId("source"), byId("mirror")];
    const now = [mirror, source?.value, byId("chip-sorts")?.dataset.sorts];
    if (!source || now.every((part, at) => part === painted[at])) return;
    painted = now;
    const sorts = JSON.parse(now[2]);
    mirror.replaceChildren(...source.value.split("\n").map((line) => paintLine(line, sorts)));
  }

  /** Where a character of the text is on the screen. */
  function placeOf(offset) {
    const walker = document.createTreeWalker(byId("mirror"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
    const range = new Range();
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    return range.getBoundingClientRect();
  }

  /** By execCommand where that can be, since nothing else keeps the browser's own undo. */
  function put(text, from, to) {
    const source = byId("source");
    source.focus({ preventScroll: true });
    source.setSelectionRange(from, to);
    if (document.activeElement === source && document.execCommand(text ? "insertText" : "delete", false, text)) return;
    source.setRangeText(text, from, to, "end");
    source.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // ---------- Completion ----------

  /** Without case, accents or apostrophes, as `folded` in core/words.py has it. */
  const RESPELT = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", ð: "d", đ: "d", þ: "th", ħ: "h", ı: "i", ŋ: "ng", ŧ: "t", ə: "e" };
  const folded = (text) => text.toLowerCase().normalize("NFKD").replace(/['’\p{M}]/gu, "").replace(/./g, (it) => RESPELT[it] ?? it);

  /** The chip that the caret is in: where its words begin, any count before them, and the name so far. */
  function typing() {
    const { value, selectionStart } = byId("source");
    const words = value.slice(0, selectionStart).match(OPEN_CHIP)?.[1];
    if (words === undefined) return null;
    const count = words.match(COUNT)?.[0] ?? "";
    return { from: selectionStart - words.length, count, name: folded(words.slice(count.length).trimStart()) };
  }

  function offer() {
    const chip = typing();
    if (!chip) only = "";
    const wanted = chip?.count ? "foes" : only;
    const names = chip ? JSON.parse(byId("chip-names").dataset.names).filter(([, sort]) => !wanted || sort === wanted) : [];
    const fits = names.filter(([name]) => ` ${folded(name)}`.includes(` ${chip.name}`));
    offers = fits.slice(0, only ? 40 : MOST_OFFERED);
    chosen = 0;
    list(chip);
  }

  function list(chip = typing()) {
    const [source, box] = [byId("source"), byId("completions")];
    box.hidden = !offers.length;
    if (box.hidden) return source.removeAttribute("aria-activedescendant");
    const option = ([name, sort], at) => {
      return make("li", { id: `completion-${at}`, role: "option", ariaSelected: String(at === chosen) }, name, make("small", {}, ` ${sort}`));
    };
    box.replaceChildren(...offers.map(option));
    source.setAttribute("aria-activedescendant", `completion-${chosen}`);
    const [place, sheet] = [placeOf(chip.from - 2), byId("mirror").getBoundingClientRect()];
    box.style.top = `${place.bottom - sheet.top + 4}px`;
    box.style.left = `${Math.max(0, Math.min(place.left - sheet.left, sheet.width - box.offsetWidth - 8))}px`;
    box.children[chosen].scrollIntoView({ block: "nearest" });
  }

  function close() {
    [offers, only] = [[], ""];
    if (byId("source")) list();
  }

  function complete([name, sort, many]) {
    const source = byId("source");
    const { from, count } = typing();
    const rest = source.value.slice(source.selectionStart).match(/^[^[\]\n]*\]\]/)?.[0] ?? "";
    const words = sort === "foes" && !count ? `1 ${name}` : count + (count && count.trim() !== "1" ? many : name);
    put(`${words}]]`, from, source.selectionStart + rest.length);
    // A check's number is the likeliest thing to change next.
    const number = sort === "check" && words.match(/\d+$/)?.[0];
    if (number) source.setSelectionRange(from + words.length - number.length, from + words.length);
    close();
  }

  document.addEventListener(
    "keydown",
    (event) => {
      if (event.target.id !== "source" || !offers.length || event.isComposing) return;
      if (!typing()) return close(); // the caret has left the chip
      const step = { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
      if (step) {
        chosen = (chosen + step) % offers.length;
        list();
      } else if (event.key === "Enter" || event.key === "Tab") complete(offers[chosen]);
      else if (event.key === "Escape") close();
      else return ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && close();
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  document.addEventListener("input", ({ target }) => {
    if (target.id !== "source") return;
    paint();
    offer();
  });
  document.addEventListener("focusout", ({ target }) => target.id === "source" && close());
  // The caret stays in the text while these are pressed.
  document.addEventListener("mousedown", (event) => event.target.closest("#completions, #prep .insert") && event.preventDefault());

  // ---------- The toolbar and the forecast's stepper ----------

  /** Put a mark before each chosen line, or take it away if they all have it. */
  function markLines(mark) {
    const { value, selectionStart, selectionEnd } = byId("source");
    const from = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
    const to = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
    const lines = value.slice(from, to).split("\n");
    const marked = lines.every((line) => line.startsWith(mark));
    put(lines.map((line) => (marked ? "" : mark) + line.replace(/^(>|#{1,6}) ?/, "")).join("\n"), from, to);
  }

  /** Make the chosen words a chip, or begin one and offer what is of this sort. */
  function beginChip(sort) {
    const source = byId("source");
    const { value, selectionStart: from, selectionEnd: to } = source;
    const words = value.slice(from, to);
    if (words.trim()) return put(words.replace(words.trim(), (trimmed) => `[[${trimmed}]]`), from, to);
    if (!typing()) {
      put("[[]]", from, to);
      source.setSelectionRange(from + 2, from + 2);
    }
    only = sort;
    offer();
  }

  function recount({ one, many, count: was, spelt }, step, button) {
    const names = [many, one].map((name) => name.replace(/[^\p{L}\d]+/gu, "[^\\p{L}\\d\\]]+")).join("|");
    const found = byId("source").value.match(new RegExp(`\\[\\[ *((?:\\d+|${spelt}) +)?(${names})(?![\\p{L}\\d])`, "iu"));
    if (!found) return;
    const count = Math.max(1, (Number(found[1] ?? 1) || Number(was)) + step);
    const name = count > 1 ? many : one;
    const { value } = byId("source");
    // It keeps the first letter as the judge wrote it.
    byId("source").value = `${value.slice(0, found.index)}[[${count} ${found[2][0]}${name.slice(1)}${value.slice(found.index + found[0].length)}`;
    saving.edit({ text: byId("source").value });
    paint();
    button.parentElement.querySelector("b").textContent = `${count} ${name}`;
  }

  document.addEventListener("click", ({ target }) => {
    const option = target.closest("#completions li");
    const button = target.closest("#prep button");
    if (option) complete(offers[[...option.parentElement.children].indexOf(option)]);
    else if (target.id === "source") close();
    else if (button?.dataset.line) markLines(button.dataset.line);
    else if (button?.matches(".insert [data-chip]")) beginChip(button.dataset.chip);
    else if (button?.matches(".stepper [data-step]")) recount(button.parentElement.dataset, Number(button.dataset.step), button);
  });

  // ---------- The forecast ----------

  let forecast = null;

  /** Play the fight of the open scene, and show the figures as they come. */
  async function watchForecast() {
    const box = document.querySelector("[data-forecast]");
    if (!box || box === forecast) return;
    forecast = box;
    const address = `${saving.url}/forecast/scene?${new URLSearchParams({ scene: box.dataset.forecast })}`;
    for (let method = "POST"; ; method = "GET") {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!box.isConnected) return;
      const response = await fetch(address, { method }).catch(() => null);
      if (!response?.ok) {
        forecast = null; // the next push tries again
        return;
      }
      box.innerHTML = await response.text();
      if (!box.querySelector("[data-busy]")) return;
    }
  }

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-forecast-again]")) return;
    forecast = null;
    watchForecast();
  });

  for (const follow of [paint, watchForecast]) {
    saving.afterFill(follow);
    follow();
  }
})();
