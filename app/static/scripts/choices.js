// Marks a tapped choice (data-look) at once, before the server has redrawn the screen for it.
// A command tapped meanwhile waits for that redraw, so that it acts on the new choice.
"use strict";

const choices = (() => {
  const CHOSEN = ":is(.switcher, #targets, #arms) > [id][aria-pressed=true]";
  const PATIENCE_MS = 6000;
  let tapped = []; // the data-look of each tap that the server has yet to draw
  let undo = [];
  let following = 0; // commands that wait for a redraw

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const namesIn = (button) => Object.keys(JSON.parse(button.dataset.look)).join();

  function set(element, property, value) {
    const was = element[property];
    undo.unshift(() => (element[property] = was));
    element[property] = value;
  }

  function press(button, on) {
    set(button, "ariaPressed", String(on));
    if (button.matches(".target")) set(button, "className", on ? "target paper" : "target");
  }

  function mark(look) {
    for (const button of all("[data-look]").filter((one) => one.dataset.look === look)) {
      if (button.dataset.name) rename(button);
      if (button.ariaPressed !== "false") {
        set(button, "className", `${button.className} tapped`);
        continue;
      }
      const pressed = all("[data-look][aria-pressed=true]", button.parentElement.closest("[id]"));
      for (const rival of pressed) if (namesIn(rival) === namesIn(button)) press(rival, false);
      press(button, true);
    }
  }

  /** Show the name of the chosen character or weapon. Its numbers come with the next push. */
  function rename(button) {
    const head = document.querySelector(button.closest(".switcher") ? ".who:not([data-copy] *)" : "#kit-weapon");
    if (!head) return;
    set(head.querySelector("h2, :scope > b").firstChild, "data", button.dataset.name);
    set(head, "className", `${head.className} awaited`);
  }

  /** Each of these is open while the look has a choice of its name. */
  function closePanels() {
    for (const panel of all("#drawer, #more")) if (!live.look()[panel.id]) set(panel, "hidden", true);
    if (!live.look().more) for (const covered of all("#act > [inert]")) set(covered, "inert", false);
  }

  /** Undo our marks before a push, which holds only differences from the page that the server last sent. */
  function unmark() {
    for (const step of undo.splice(0)) step();
  }

  function redraw() {
    unmark();
    tapped.forEach(mark);
    if (tapped.length) closePanels();
    document.body.classList.toggle("choosing", tapped.length > 0);
  }

  async function choose(button) {
    const { look } = button.dataset;
    const chosen = JSON.parse(look);
    live.change(chosen, copies.show(button, chosen));
    tapped.push(look);
    redraw();
    await live.drawing;
    tapped.shift();
    redraw();
  }

  /** Whether two commands differ only in what the look has chosen: a subject, a target. */
  function alike(was, now) {
    const chosen = Object.values(live.look());
    const same = (name) => JSON.stringify(was[name]) === JSON.stringify(now[name]);
    return Object.keys({ ...was, ...now }).every((name) => same(name) || chosen.includes(now[name]));
  }

  /** The same button or form once every choice so far is drawn, or null if it would do something else. */
  async function follow(source) {
    if (live.isDrawn() || !source.closest("#screen, #scenery")) return source;
    const text = source.dataset.do;
    const was = JSON.parse(text);
    const home = source.closest("[id]").id;
    const named = source.matches("form[id]") && !source.closest("[data-copy]"); // a copy may be out of date
    const pressed = all(CHOSEN, source.closest(".tab, #drawer") ?? source).map(({ id }) => id);
    following += 1;
    const drawn = await live.drawing;
    following -= 1;
    if (!drawn) return null;
    if (pressed.some((id) => document.getElementById(id)?.ariaPressed !== "true")) return null;
    const found = all(`#${CSS.escape(home)}[data-do], #${CSS.escape(home)} [data-do]`).filter((one) => {
      const now = JSON.parse(one.dataset.do);
      return now.type === was.type && (named ? one.id === home : alike(was, now));
    });
    return found.find((one) => one.dataset.do === text) ?? (found.length === 1 ? found[0] : null);
  }

  // A button with data-follows is about whatever is open, so it is pressed once the last choice is drawn.
  addEventListener("click", async (event) => {
    const button = event.target.closest("[data-follows]");
    if (!button || live.isDrawn()) return;
    event.stopPropagation();
    while (!live.isDrawn()) await live.drawing;
    if (performance.now() - event.timeStamp < PATIENCE_MS) document.getElementById(button.id)?.click();
    else commands.say("The table was slow to answer, so nothing was sent. Try again.");
  }, true);
  document.addEventListener("htmx:ws:before:message:incoming", unmark);
  document.addEventListener("htmx:ws:after:message:incoming", redraw);

  return { choose, follow, isFollowing: () => following > 0 };
})();
