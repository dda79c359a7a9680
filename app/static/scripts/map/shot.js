// Keeps the pins and the card of a lined-up shot near its line, and clear of the tokens and of each other.
"use strict";

(() => {
  const DRAWN_SQUARE = 44; // pins are drawn for a square this wide
  const STEP_PX = 20; // between the places that are tried for the card
  const WAYS = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];
  const sheet = new CSSStyleSheet(); // a push would take a style off the pins themselves
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  let settled = {}; // where the card was before its choices opened
  let cleared; // the line that the map was last moved for

  // Everything here is a box on the screen, given by its middle and its size.
  const overlap = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  const covered = (box, others) => others.filter((other) => overlap(box, other)).length;
  const cheapest = (boxes, cost) => boxes.map((box) => [cost(box), box]).sort(([a], [b]) => a - b)[0][1];
  const squareAt = ({ x, y }, side) => ({ x, y, width: side, height: side });

  function boxOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, width, height };
  }

  function within(field, box) {
    const clamp = (value, least, most, size) => Math.max(least + 8 + size / 2, Math.min(most - 8 - size / 2, value));
    return { ...box, x: clamp(box.x, field.left, field.right, box.width), y: clamp(box.y, field.top, field.bottom, box.height) };
  }

  /** Gives the boxes that they end up in. The length goes on the line if there is room, and the cover beside what gives it. */
  function placePins(field, square, tokens, names) {
    const [boxes, rules] = [[], []];
    for (const pin of document.querySelectorAll("#line-of-fire [id^=pin-]")) {
      const { e: x, f: y } = pin.getScreenCTM();
      const { width, height } = pin.querySelector("rect").getBoundingClientRect();
      const off = (gap) => WAYS.map(([east, south]) => ({ x: x + east * (width / 2 + gap), y: y + south * (height / 2 + gap) }));
      const places = [...(pin.id === "pin-length" ? [{ x, y }] : []), ...[0.3, 0.8, 1.5, 2.5].flatMap((gap) => off(gap * square))];
      const box = cheapest(places.map((place) => within(field, { ...place, width, height })), (one) => 3 * covered(one, [...tokens, ...boxes]) + covered(one, names));
      const [across, down] = [box.x - x, box.y - y].map((length) => (length / square) * DRAWN_SQUARE);
      boxes.push(box);
      rules.push(`#${pin.id} .pin { translate: ${across}px ${down}px }
        #${pin.id} .leader { rotate: ${Math.atan2(down, across)}rad; scale: ${Math.hypot(across, down)} 1 }`);
    }
    sheet.replaceSync(rules.join(""));
    return boxes;
  }

  function placeCard(card, field, [from, to], square, tokens, names, pins) {
    const [width, height] = [card.offsetWidth, card.offsetHeight];
    const steps = Array.from({ length: 41 }, (_, n) => (n - 20) * STEP_PX);
    const places = steps.flatMap((across) => steps.map((down) => within(field, { x: from.x + across, y: from.y + down, width, height })));
    // The nearest to the shooter wins, and of those the most squarely beside them.
    const gap = (box) => Math.hypot(Math.max(0, Math.abs(box.x - from.x) - width / 2), Math.max(0, Math.abs(box.y - from.y) - height / 2));
    const far = (box) => (gap(box) + geometry.apart(box, from) / 10) / square;
    const named = [...tokens, ...names].map((box) => ({ ...box, width: box.width + 12, height: box.height + 12 }));
    const along = (share) => squareAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, 48);
    const line = [0, 0.25, 0.5, 0.75, 1].map(along);
    // As its choices open it grows upwards, so that its buttons stay under the pointer.
    const shot = [from.x, from.y, to.x, to.y].join();
    if (settled.shot !== shot || !card.querySelector(".ways")) {
      settled = { shot, ...cheapest(places, (box) => 1000 * covered(box, line) + 100 * covered(box, pins) + 6 * covered(box, named) + far(box)) };
    }
    const { x, y } = within(field, { x: settled.x, y: settled.y + (settled.height - height) / 2, width, height });
    document.body.style.setProperty("--shot", `${Math.round(x - width / 2 - field.left)}px ${Math.round(y - height / 2 - field.top)}px`);
    // Its tail is where its edge comes nearest to the shooter.
    const at = geometry.nearest(tokens, from);
    const toward = (middle, size, aim) => middle + Math.max(-size / 2, Math.min(size / 2, aim - middle));
    const beside = Math.abs(at.x - x) - width / 2 > Math.abs(at.y - y) - height / 2;
    const tail = beside
      ? { x: x + (Math.sign(at.x - x) * width) / 2, y: toward(y, height - 40, at.y), turn: at.x < x ? 45 : 225 }
      : { x: toward(x, width - 40, at.x), y: y + (Math.sign(at.y - y) * height) / 2, turn: at.y < y ? 135 : 315 };
    document.body.style.setProperty("--tail", `translate(${Math.round(tail.x - field.left)}px, ${Math.round(tail.y - field.top)}px) rotate(${tail.turn}deg)`);
  }

  /** A phone's card spans the map, across or down. If it fits on no side of the two tokens, they are moved out of its way. */
  function makeRoom(card, field, ends, square) {
    const { width, height } = card.getBoundingClientRect();
    const fits = (axis, start, end, size) => [(at) => at - field[start], (at) => field[end] - at].some((room) => ends.every((one) => room(one[axis]) > size + square + 8));
    if (fits("x", "left", "right", width) || fits("y", "top", "bottom", height)) return false;
    const rest = width > field.width / 2 ? [field.width, field.height - height - 8] : [field.width - width - 8, field.height];
    if (Math.min(...rest) < 60 || (width < field.width / 2 && height < 0.7 * field.height)) return false;
    mapView.bringInto(new DOMRect(field.x, field.y, ...rest), ends.map(mapView.onMap));
    return true;
  }

  mapView.watch(() => {
    const [card, line] = [document.querySelector("#shot:not([hidden])"), document.querySelector("#line-of-fire .shaft")];
    if (!card || !line) return (cleared = null);
    const field = mapView.map().parentNode.getBoundingClientRect();
    const square = mapView.ground().square / mapView.pixel();
    const tokens = mapTokens.all().map((token) => squareAt(mapView.onScreen(mapTokens.placeOf(token)), square * mapTokens.sizeOf(token)));
    const ends = geometry.segmentsOf(line.getAttribute("d"))[0].map(mapView.onScreen);
    if (cleared !== line.getAttribute("d")) {
      cleared = line.getAttribute("d");
      if (makeRoom(card, field, ends, square)) return;
    }
    const names = [...document.querySelectorAll(".map .name rect")].filter((plate) => getComputedStyle(plate).visibility === "visible").map(boxOf);
    placeCard(card, field, ends, square, tokens, names, placePins(field, square, tokens, names));
  });

  // After a click on a choice, Enter must attack, and not press that choice again.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail && target.closest("#shot [data-look]")) mapView.map().focus({ preventScroll: true });
  });
})();
