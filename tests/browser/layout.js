// What is wrong with the layout of the screen that is up: words off its side, cut short, broken, or over each other.
(within) => {
  const root = document.querySelector(within);
  const SIDEWAYS = "#order ol, .switcher, .strip, #map-tools, .class-table, .one-line, .off-turn .targets, #board .survivors, body:has(#board) #foes";
  const SLACK = 2; // pixels
  const faults = new Map();
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const named = (element) => `${element.parentElement.closest("[id]")?.id} ${element.localName}.${element.className}`;
  const note = (fault, element, words) => faults.set(`${fault}: ${named(element)}`, words.trim().slice(0, 30));
  const shown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest("svg");
  const offTheSide = ({ left, right, width }) => width > 1 && (left < -SLACK || right > innerWidth + SLACK);
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);

  function linesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  function* around(element) {
    for (; element !== document.documentElement; element = element.parentElement) yield element;
  }

  const floats = (element) => ["fixed", "sticky"].includes(style(element).position) || style(element).zIndex !== "auto";
  const scrolls = (element) => style(element).overflow.includes("auto");
  const shortens = (element) => style(element).textOverflow === "ellipsis" || style(element).webkitLineClamp !== "none";
  const unseen = (element) => style(element).clipPath === "inset(50%)" || style(element).fontSize === "0px";

  for (const control of [...root.querySelectorAll("button, a, input, select, textarea, summary")].filter(shown)) {
    if (offTheSide(control.getBoundingClientRect()) && !control.closest(SIDEWAYS)) note("off the side", control, control.textContent);
  }

  const layers = new Map(); // only words in one layer must keep clear of each other
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement;
    if (!text.data.trim() || !shown(holder)) continue;
    const chain = [...around(holder)].filter((one) => style(one).display !== "contents");
    if (chain.some(unseen)) continue;
    const layer = chain.find((one) => floats(one) || scrolls(one)) ?? document.body;
    const boxes = chain.slice(0, chain.indexOf(layer));
    if (boxes.some(shortens) || holder.closest("#tv-scene")) continue;
    const frame = boxes.find((one) => one.matches("button, .paper") || style(one).overflowX !== "visible")?.getBoundingClientRect();

    const lines = linesOf(text);
    for (const { left, right, top, bottom, height } of lines) {
      const ink = { left, right, top: top + height / 3, bottom: bottom - height / 3, holder, text };
      if (offTheSide({ left, right, width: right - left }) && !holder.closest(SIDEWAYS)) note("off the side", holder, text.data);
      const spill = frame && Math.max(frame.left - left, right - frame.right, frame.top - ink.top, ink.bottom - frame.bottom);
      if (spill > SLACK) note("out of its box", holder, text.data);
      const others = layers.get(layer) ?? layers.set(layer, []).get(layer);
      const under = others.find((other) => shared(ink, other, "left", "right") > SLACK && shared(ink, other, "top", "bottom") > 0);
      if (under) note(`over “${under.text.data.trim().slice(0, 12)}”`, holder, text.data);
      others.push(ink);
    }
    for (const { 0: word, index } of lines[1] ? text.data.matchAll(/(?<!\p{L})\p{L}{2,9}(?!\p{L})/gu) : []) {
      if (linesOf(text, index, index + word.length)[1]) note("broken in two", holder, word);
    }
  }

  for (const pane of [...document.querySelectorAll("main, #columns, .drawer, .desk, .tree, .field-of-view, .more")].filter(shown)) {
    if (pane.clientHeight < 110 && (pane.scrollHeight > 110 || pane.matches(".field-of-view"))) note("squeezed", pane, `${pane.clientHeight} px`);
  }
  return [...faults].map(([fault, words]) => `${fault} “${words}”`);
};
