// The map by keyboard. On a token the arrows move it. On the ground they move a cursor, and Enter taps there.
"use strict";

(() => {
  const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };
  const ZOOMS = { "+": 0.7, "=": 0.7, "-": 1.43 };
  const { ground, inside } = mapView;
  let cursor = null;
  let stretch = null; // the drag that Shift and the arrows are making

  function showCursor(at) {
    cursor = at;
    const ring = at && mapView.shape("circle", { cx: at.x, cy: at.y, r: ground().square / 4 });
    document.getElementById("cursor")?.replaceChildren(...(ring ? [ring] : []));
  }

  function moveCursor(arrow, dragging) {
    const from = cursor ?? mapView.snapped(mapView.onMap(mapView.middle()));
    // Half a square at a time, so that it can reach the lines where walls and doors are.
    const half = ground().square / 2;
    const to = inside({ x: from.x + arrow.x * half, y: from.y + arrow.y * half });
    if (dragging) stretch ??= gestures.inHand()(from);
    showCursor(to);
    if (stretch) stretch.move?.(to, mapView.onScreen(to));
    else gestures.inHand().hover?.(to);
    mapView.reveal(to);
  }

  function step(token, arrow) {
    const to = geometry.stepped(ground(), mapTokens.placeOf(token), arrow);
    picking.carry(token).drop(to);
    mapView.reveal(to);
  }

  /** Enter attacks once a shot is lined up, unless it is pressed on some other token. */
  async function enter(token) {
    if (!token && cursor) return gestures.inHand()(cursor).tap?.(cursor);
    await live.drawing;
    const shot = document.querySelector("#shot:not([hidden]) form");
    const { subject, target } = shot?.dataset ?? {};
    if (shot && (!token || [subject, target].includes(token.dataset.subject))) shot.querySelector("#shoot").click();
    else if (token) picking.choose(token);
  }

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const map = mapView.map();
    if (!map || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], #drawer:not([hidden])")) return;
    if (key === "Escape" && target.closest("#board")) target.closest("details")?.removeAttribute("open");
    else if (target !== document.body && !map.contains(target)) return;
    const [token, door, arrow] = [target.closest(".token"), target.closest(".door"), ARROWS[key]];
    if (event.repeat && (token || !arrow)) return event.key === "Tab" || event.preventDefault();

    if (key === "Escape") {
      stretch?.cancel?.();
      stretch = null;
      showCursor(null);
      picking.letGo();
      gestures.use("move");
    } else if (ZOOMS[key]) mapView.zoom(ZOOMS[key]);
    else if (key === "0") mapView.fit();
    else if (arrow && token) mapTokens.isOwn(token) && step(token, arrow);
    else if (arrow) moveCursor(arrow, event.shiftKey);
    else if (door && (key === "Enter" || key === " ")) picking.swing(door);
    else if (key === " " && token) picking.choose(token);
    else if (key === "Enter") enter(token);
    else return;
    event.preventDefault();
  });

  document.addEventListener("keyup", ({ key }) => {
    if (key !== "Shift" || !stretch) return;
    stretch.drop?.(cursor);
    stretch = null;
  });

  // A tool that is taken up by key is about to be used, so the focus goes to the map.
  document.addEventListener("click", ({ target, detail }) => {
    if (!detail && target.closest("[data-use], .tray button")) mapView.map().focus();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".token:focus-visible")) mapView.reveal(mapTokens.placeOf(target));
  });
  document.addEventListener("pointerdown", () => showCursor(null));
  mapView.eachMap(() => showCursor(null));
})();
