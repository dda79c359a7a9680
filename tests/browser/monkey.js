// The monkey's eyes, put into every page before its own scripts.
"use strict";

window.monkey = (() => {
  const PRESSABLE = "button, summary, [type=checkbox], [type=radio], select";
  const TYPABLE = "input:is(:not([type]), [type=text], [type=number], [type=search]), textarea";
  // These leave the table, or take a seat or the TV away from it.
  const OFF_LIMITS = `a[href], [type=file], form[method=post] *, button[hx-post], [data-do*='"change_seat"']`;
  // Faces of table dice are left out: they are meant to be forgotten.
  const DRAFT = `form:is([data-do], [hx-post]) :is(${TYPABLE}):not([type=number], [type=search], [name^="table."])`;
  const NEWEST_ENTRIES = 20; // a reload starts with fewer than a page gathers
  // What a browser keeps for itself: what is unfolded, and how the map is panned.
  const LOCAL = ["open", "style", "viewBox", "data-unsaved", "data-htmx-powered"];

  // The page may change between choosing a control and pressing it.
  for (const kind of ["click", "submit"]) {
    const stop = (event) => (event.preventDefault(), event.stopImmediatePropagation());
    addEventListener(kind, (event) => event.target.closest(`${OFF_LIMITS}, form[method=post]`) && stop(event), true);
  }

  /** The middle of a control once it is scrolled to, unless something covers it. */
  function reach(control) {
    control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const top = document.elementFromPoint(x, y);
    return control.contains(top) || top?.closest("label")?.contains(control) ? { x, y } : null;
  }

  const commandOf = (control) => JSON.parse(control.closest("[data-do]")?.dataset.do ?? "{}").type;
  const kindOf = (control) => commandOf(control) ?? control.dataset.look?.replace(/[0-9a-f]{12}|\d+/g, "") ?? control.tagName;

  /** A control that a finger could reach. Each kind is as likely as any other, however many there are of it. */
  function find(selector, draws) {
    const shown = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const kinds = [...Map.groupBy(shown.filter((one) => !one.matches(`:disabled, ${OFF_LIMITS}`)), kindOf).values()];
    const pick = (list, draw) => list[Math.floor(draw * list.length)];
    for (let n = 0; n < draws.length && kinds.length; n += 2) {
      const control = pick(pick(kinds, draws[n]), draws[n + 1]);
      const place = reach(control);
      if (!place) continue;
      const words = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
      const name = `“${words.replace(/\s+/g, " ").trim().slice(0, 40)}” (${kindOf(control)})`;
      return { control, found: { ...place, name, type: control.type } };
    }
    return {};
  }

  /** Find a field, and put the caret in it with its text selected. */
  function focus(selector, draws) {
    const { control, found } = find(selector, draws);
    control?.focus();
    control?.select();
    return control === document.activeElement ? found : null;
  }

  /** An element's tag, classes and attributes. */
  function tagOf(element) {
    const classes = [...element.classList].filter((name) => name !== "new"); // since this browser last searched
    const attributes = [...element.attributes]
      .filter(({ name }) => !LOCAL.includes(name) && name !== "class")
      .map(({ name, value }) => (name === "aria-current" ? name : `${name}=${value}`)); // which map tool is in hand
    return `<${element instanceof SVGElement ? "svg:" : ""}${[element.localName, ...classes, ...attributes.sort()].join(" ")}>`;
  }

  /** A line for each element and each text. */
  function outline(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node.data.replace(/\s+/g, " ").trim()] : [];
    if (node.nodeType !== Node.ELEMENT_NODE) return [];
    const inside = node.id === "log" ? [...node.children].slice(0, NEWEST_ENTRIES) : [...node.childNodes];
    return [tagOf(node), ...inside.flatMap(outline)];
  }

  // The map's script is fetched when it is first needed.
  const fetched = new WeakSet();
  for (const kind of ["load", "error"]) document.addEventListener(kind, ({ target }) => fetched.add(target), true);

  const isQuiet = () =>
    document.body.dataset.link === "up" &&
    live.isDrawn() &&
    !document.querySelector("[aria-busy=true], .htmx-request") &&
    [...document.scripts].every((script) => !script.async || fetched.has(script));

  const lines = () => [...document.querySelectorAll("#screen, #scenery, #log, body > #tv")].flatMap(outline);

  return {
    isQuiet,
    pressable: (draws, selector) => find(selector ?? PRESSABLE, draws).found,
    focusField: (draws) => focus(TYPABLE, draws),
    focusDraft: (draws) => focus(DRAFT, draws),
    holds: (words) => [...document.querySelectorAll(TYPABLE)].some((field) => field.value === words),
    picture: () => isQuiet() && { look: { ...live.look() }, lines: lines() },
    /** Look at this and nothing else. */
    lookAt(look = live.look()) {
      live.change({ ...Object.fromEntries(Object.keys(live.look()).map((name) => [name, ""])), ...look });
    },
  };
})();
