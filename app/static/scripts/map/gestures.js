// Turns fingers and the mouse into gestures for the tool in hand, which the body's data-tool names.
// A tool is given where the press began. It returns any of `move`, `tap`, `drop`, `hold` and `cancel`.
"use strict";

const gestures = (() => {
  const TAP_PX = 6; // a press that strays less is a tap
  const HOLD_MS = 600;
  const MOST_POINTS = 500;
  const { apart } = geometry;
  const { onMap, sketch } = mapView;
  const tools = {};
  const pointers = new Map();
  let gesture = null;

  const onScreen = (event) => ({ x: event.clientX, y: event.clientY });
  const overMap = (event) => mapView.map()?.contains(event.target);
  const inHand = () => tools[document.body.dataset.tool];
  const chosen = (name) => document.querySelector(`#board [name=${name}]:checked`).value;

  const pan = (start) => ({ move: (_, screen) => mapView.move(start, screen) });

  /** A freehand line, which is sent as the `points` of a command. */
  function stroke(start, attributes, command) {
    const points = [mapView.inside(start)];
    const path = mapView.shape("path", { ...attributes, d: geometry.path(points) });
    function move(at) {
      if (apart(at, points.at(-1)) > 4 * mapView.pixel()) points.push(mapView.inside(at));
      path.setAttribute("d", geometry.path(points));
    }
    async function drop() {
      const every = Math.ceil(points.length / (MOST_POINTS - 1));
      const kept = points.filter((_, index) => index % every === 0 || index === points.length - 1);
      await mapView.send({ ...command, points: geometry.pairs(kept) });
      path.remove();
    }
    sketch(path);
    return { move, tap: drop, drop };
  }

  function pinch() {
    const measure = () => {
      const [a, b] = pointers.values();
      return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.max(1, apart(a, b))];
    };
    let [middle, span] = measure();
    const held = onMap(middle);
    return {
      moved: true,
      move() {
        const before = span;
        [middle, span] = measure();
        mapView.move(held, middle, before / span);
      },
    };
  }

  function use(tool) {
    inHand()?.putDown?.();
    document.body.dataset.tool = tool;
    for (const button of document.querySelectorAll("[data-use]")) button.ariaCurrent = String(button.dataset.use === tool);
    sketch();
    inHand()?.pickUp?.();
  }

  function abandon() {
    gesture?.cancel?.();
    gesture = null;
    sketch();
  }

  document.addEventListener("pointerdown", (event) => {
    if (!overMap(event)) return;
    mapView.map().setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, onScreen(event));
    abandon();
    if (pointers.size > 1) return (gesture = pinch());
    const begin = (!event.button && inHand()) || pan;
    const begun = (gesture = { ...begin(onMap(onScreen(event)), event), pressed: onScreen(event) });
    if (begun.hold) setTimeout(() => gesture === begun && !begun.moved && (abandon(), begun.hold()), HOLD_MS);
  });

  document.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return overMap(event) && inHand()?.hover?.(onMap(onScreen(event)), event);
    pointers.set(event.pointerId, onScreen(event));
    if (gesture && (gesture.moved ||= apart(gesture.pressed, onScreen(event)) > TAP_PX)) {
      gesture.move?.(onMap(onScreen(event)), onScreen(event));
    }
  });

  document.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || !gesture) return;
    const ended = gesture;
    gesture = null;
    (ended.moved ? ended.drop : ended.tap)?.(onMap(onScreen(event)));
  });
  document.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && abandon());
  document.addEventListener("contextmenu", (event) => overMap(event) && event.preventDefault());

  // A tap can put a button under the finger, which the click that follows a touch would then press.
  document.addEventListener("touchend", (event) => overMap(event) && event.cancelable && event.preventDefault(), { passive: false });

  document.addEventListener(
    "wheel",
    (event) => {
      if (!overMap(event)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1); // Ctrl is a touchpad's pinch
      mapView.move(onMap(onScreen(event)), onScreen(event), Math.exp(pixels / 600));
    },
    { passive: false },
  );

  document.addEventListener("click", ({ target }) => {
    const tool = target.closest("button")?.dataset.use;
    if (tool) use(tool);
  });

  // A push must not unmark the tool in hand.
  htmx.registerExtension("keep-tool", {
    htmx_before_morph_attr: (element, { attrName }) => !(attrName === "aria-current" && element.dataset.use),
  });

  // A judge who comes back to the map, perhaps in a fight, must not find a wall or a brush in hand.
  live.afterPush(() => {
    const left = document.body.matches(".judge") && !document.getElementById("map-pane");
    if (left && inHand() && inHand() !== tools.move) use("move");
  });

  mapView.eachMap(() => {
    gesture = null;
    pointers.clear();
    if (inHand()) use(document.body.dataset.tool); // the toolbar has been redrawn too
  });

  return { tools, inHand, use, chosen, pan, stroke };
})();
