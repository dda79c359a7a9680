// Prep's outline: moving scenes by drag or by key, keeping the open one in sight, and opening an adventure's file.
"use strict";

(() => {
  const EDGE = 40; // pixels from the top or the bottom, within which a drag scrolls
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const scenes = () => all("#tree [data-scene]");
  const chapterOf = (element) => element.closest("[data-chapter]").dataset.chapter;
  let refocus = null; // a row that has moved is a new element
  let shown = "";
  let drag = null;

  // ---------- Moving ----------

  async function move(row, before, chapter) {
    await saving.flush();
    commands.say(await commands.post({ type: "move_thing", thing: row.dataset.scene, before: before?.dataset.scene, chapter }));
  }

  /** One place up or down. At the end of a chapter, that is into the next one. */
  function shift(row, step) {
    const rows = scenes();
    const at = rows.indexOf(row);
    const other = rows[at + step];
    if (!other || byId("tree").matches(".searching")) return;
    const crossing = chapterOf(other) !== chapterOf(row);
    move(row, crossing ? rows[at + 1] : rows[step < 0 ? at - 1 : at + 2], chapterOf(other));
  }

  document.addEventListener("keydown", async (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const row = event.target.closest?.("#tree :is(.row, summary)");
    if (!step || !row) return;
    event.preventDefault();
    if (!event.altKey) {
      const rows = all("#tree :is(.row, summary)").filter((one) => one.matches("summary") || !one.closest("details:not([open])"));
      rows[rows.indexOf(row) + step]?.focus();
    } else if (row.dataset.scene) {
      refocus = () => byId(row.id);
      shift(row, step);
    } else if (row.matches(".chapter > summary")) {
      const [chapter, { adventure }] = [chapterOf(row), byId("prep").dataset];
      refocus = () => all("#tree .chapter > summary").find((one) => chapterOf(one) === chapter);
      commands.say(await commands.post({ type: "change_chapter", adventure, chapter, move: step < 0 ? "earlier" : "later" }));
    }
  });

  /** The row or the chapter's heading under the pointer, and whether the drop is after it. */
  function dropAt({ clientX, clientY }) {
    const over = document.elementFromPoint(clientX, clientY)?.closest("#tree [data-scene], #tree .chapter > summary");
    const box = over?.getBoundingClientRect();
    return over && { over, after: over.matches("summary") || clientY > box.top + box.height / 2 };
  }

  function markDrop(drop) {
    for (const marked of all("#tree [data-drop]")) delete marked.dataset.drop;
    if (drop) drop.over.dataset.drop = drop.after ? "after" : "before";
  }

  // Nothing is moved on the page until the server says so, so a push during a drag does no harm.
  document.addEventListener("pointerdown", (event) => {
    refocus = null;
    const grip = event.target.closest("#tree .grip");
    if (grip && event.button === 0) drag = grip.closest("[data-scene]").id;
  });
  document.addEventListener("pointermove", (event) => {
    if (!drag || !byId(drag)) return;
    byId(drag).classList.add("dragged");
    markDrop(dropAt(event));
    const { top, bottom } = byId("tree").getBoundingClientRect();
    byId("tree").scrollBy(0, event.clientY < top + EDGE ? -12 : event.clientY > bottom - EDGE ? 12 : 0);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    document.addEventListener(ending, (event) => {
      const row = drag && byId(drag);
      drag = null;
      if (!row) return;
      row.classList.remove("dragged");
      markDrop(null);
      const drop = ending === "pointerup" && dropAt(event);
      if (!drop || drop.over === row) return;
      const others = scenes().filter((one) => one !== row);
      const following = (one) => drop.over.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING;
      move(row, drop.after ? others.find(following) : drop.over, chapterOf(drop.over));
    });
  }

  // ---------- After each push ----------

  function reveal(element) {
    const folder = element?.closest("details");
    if (folder && !element.matches("summary")) folder.open = true;
    element?.scrollIntoView({ block: "nearest" });
  }

  let focused = "";
  let around = []; // what holds the form that was last sent, innermost first

  // Escape leaves a field for the open thing's row, where the arrows work.
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || !target.closest?.("#prep .desk") || document.activeElement !== document.body) return;
    const current = document.querySelector("#tree [aria-current]");
    reveal(current);
    current?.focus();
  });
  document.addEventListener("submit", (event) => (around = event.target.closest("#prep .open-thing") ? event.composedPath() : []), true);

  function follow() {
    const page = byId("prep");
    if (!page) return (shown = ""); // it comes back folded
    // Name what is open, so that nothing that is added elsewhere takes its place.
    const { adventure, thing, desk } = page.dataset;
    const look = live.look();
    const vague = (look.adventure ?? "") !== adventure || (look.thing ?? "") !== thing;
    if (vague && live.isDrawn()) live.change({ adventure, thing });

    for (const folder of all("#tree.searching details")) folder.open = true;
    const current = document.querySelector("#tree [aria-current]");
    const where = `${current?.id} ${current?.parentElement.id}`;
    if (where !== shown) reveal(current);
    shown = where;
    if (refocus && document.activeElement === document.body) {
      reveal(refocus());
      refocus()?.focus();
    }

    if (around.length && !around[0].isConnected) {
      const near = around.map((one) => one.isConnected && all("button[data-look]", one).at(-1)).find(Boolean);
      if (document.activeElement === document.body) near?.focus();
      around = [];
    }

    const form = page.querySelector("[data-focus]");
    const wanting = form ? `${desk} ${form.dataset.focus}` : "";
    if (wanting !== focused) {
      // A form that is not drawn yet holds the focus for its first field.
      const next = !form && focused.startsWith("new") && page.querySelector("#source, .desk [data-form], #desk-list select");
      (form?.querySelector("input, button:not(.urgent)") ?? next)?.focus?.();
    }
    focused = wanting;
  }

  // The answer to a look comes after its push, so this follows every message.
  document.addEventListener("htmx:ws:after:message:incoming", () => setTimeout(follow));
  follow();

  // ---------- Files ----------

  async function open(body, query) {
    commands.say("Opening the adventure…", Infinity);
    const response = await fetch(`${saving.url}/adventures?${new URLSearchParams(query)}`, { method: "POST", body }).catch(() => null);
    const { id, detail = "The table did not answer." } = (await response?.json().catch(() => null)) ?? {};
    const asks = response?.status === 409;
    commands.say(id || asks ? "" : detail, 20_000);
    if (id) live.change({ adventure: id, thing: "", desk: "", list: "" });
    else if (asks && (await commands.ask(`${detail} Open it anyway?`))) open(body, { ...query, anyway: true });
  }

  document.addEventListener("change", ({ target }) => {
    if (!("adventureFile" in target.dataset)) return;
    const [file] = target.files;
    target.value = "";
    if (/\.(pdf|md)$/i.test(file?.name)) document.dispatchEvent(new CustomEvent("prep:read", { detail: file }));
    else if (file) open(file, { name: file.name.slice(-200) });
  });

  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("#prep button");
    for (const menu of all("#prep .thing-menu[open]")) if (!menu.contains(target) || button?.matches("[data-look], [data-then]")) menu.open = false;
    if (button?.dataset.shift) shift(byId(`row-${byId("prep").dataset.thing}`), Number(button.dataset.shift));
    if (button?.dataset.example && !button.disabled) {
      button.disabled = true;
      await open(null, { example: button.dataset.example });
      button.disabled = false;
    }
  });
})();
