// The map on this screen: where it is panned and zoomed to, and the sketches that nobody else sees.
"use strict";

const mapView = (() => {
  const SVG = "http://www.w3.org/2000/svg";
  const LABEL_SQUARE_PX = 44; // labels are drawn for a square this wide
  const frames = new Map(); // each map's viewBox, once the viewer has chosen one
  const fitted = new Set(); // the maps that the viewer has asked to see whole
  const adopters = [];
  const watchers = [];
  const sideways = matchMedia("(orientation: landscape)");
  let drawn; // how the screen was held, and the scale, when the map last changed
  let map = null;
  let ground;

  const onMap = ({ x, y }) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());
  const onScreen = ({ x, y }) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
  const pixel = () => 1 / map.getScreenCTM().a; // one screen pixel, in the map's pixels
  const within = (value, most) => Math.round(Math.max(0, Math.min(most, value)) * 100) / 100;
  const inside = ({ x, y }) => ({ x: within(x, ground.width), y: within(y, ground.height) });
  const snapped = (at, size) => inside(geometry.snapped(ground, inside(at), size));
  const rounded = (far) => (ground.unit === "m" ? +far.toFixed(1) : Math.round(far));

  async function send(command) {
    const problem = await commands.post({ ...command, map: ground.id });
    commands.say(problem);
    return problem;
  }

  // ---------- The frame ----------

  function changed() {
    if (!map?.clientWidth) return;
    drawn = { sideways: sideways.matches, pixel: pixel() };
    // Set on the body, where no push takes it off. Labels stay readable at any zoom.
    const square = ground.square / pixel();
    document.body.style.setProperty("--label", LABEL_SQUARE_PX / square);
    document.body.classList.toggle("map-far", square < 24);
    for (const watch of watchers) watch();
  }

  function setFrame(x, y, width, height) {
    // Some of the map always stays in the middle.
    const centre = inside({ x: x + width / 2, y: y + height / 2 });
    frames.set(ground.id, [centre.x - width / 2, centre.y - height / 2, width, height].join(" "));
    map.setAttribute("viewBox", frames.get(ground.id));
    changed();
  }

  /** Zoom by a factor, and bring the map's point `held` under the screen's point `to`. */
  function move(held, to, factor = 1) {
    const { x, y, width, height } = map.viewBox.baseVal;
    const longest = Math.max(width, height);
    const [least, most] = [(3 * ground.square) / longest, (2 * Math.max(ground.width, ground.height)) / longest];
    factor = Math.max(Math.min(1, least), Math.min(factor, most));
    const now = onMap(to);
    setFrame(held.x - (now.x - x) * factor, held.y - (now.y - y) * factor, width * factor, height * factor);
  }

  function middle() {
    const { x, y, width, height } = map.parentNode.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  const zoom = (factor) => move(onMap(middle()), middle(), factor);

  function fit() {
    frames.delete(ground.id);
    fitted.add(ground.id);
    map.setAttribute("viewBox", map.dataset.frame);
    changed();
  }

  /** Pan to a place, if it is at the edge of the screen or beyond. */
  const reveal = (place) => inView(place) || move(place, middle());

  /** Bring these places into a box on the screen, zooming out only as far as that takes. */
  function bringInto(box, places) {
    const [[left, right], [top, bottom]] = ["x", "y"].map((axis) => [Math.min, Math.max].map((end) => end(...places.map((at) => at[axis]))));
    const room = 2 * ground.square;
    const factor = Math.max(1, (right - left + room) / pixel() / box.width, (bottom - top + room) / pixel() / box.height);
    move({ x: (left + right) / 2, y: (top + bottom) / 2 }, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, factor);
  }

  function inView(place) {
    const [{ x, y }, box] = [onScreen(place), map.parentNode.getBoundingClientRect()];
    return Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y) >= 12;
  }

  /** A phone that is turned keeps its place and its scale. */
  function resized() {
    if (!map?.clientWidth) return;
    if (!drawn || drawn.sideways === sideways.matches || !frames.has(ground.id)) return changed();
    const { x, y, width, height } = map.viewBox.baseVal;
    const [across, down] = [map.clientWidth * drawn.pixel, map.clientHeight * drawn.pixel];
    setFrame(x + (width - across) / 2, y + (height - down) / 2, across, down);
  }

  document.addEventListener("click", ({ target }) => {
    const factor = target.closest("button")?.dataset.zoom;
    if (factor === "fit") fit();
    else if (factor) zoom(Number(factor));
  });

  // ---------- Sketches ----------

  function shape(name, attributes, text = "") {
    const element = document.createElementNS(SVG, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.textContent = text;
    return element;
  }

  const sketch = (...shapes) => document.getElementById("sketch")?.replaceChildren(...shapes);

  /** It goes well above the point, or the finger would hide it, and in from the screen's edges. */
  function caption(at, text, kind = "") {
    const [{ left, right, top }, wanted, half] = [map.parentNode.getBoundingClientRect(), onScreen(at), 6 * text.length];
    const { x, y } = onMap({ x: Math.max(left + half, Math.min(right - half, wanted.x)), y: Math.max(top + 64, wanted.y) });
    return shape("text", { class: kind, x, y: y - 40 * pixel(), "font-size": 20 * pixel(), "stroke-width": 5 * pixel() }, text);
  }

  // ---------- Following the server ----------

  const sizes = new ResizeObserver(resized);

  function adopt() {
    const found = document.querySelector(".map[data-ground]");
    const fresh = found !== map;
    map = found;
    if (!map) return;
    ground = JSON.parse(map.dataset.ground);
    if (!fresh) return resized();
    if (frames.has(ground.id)) map.setAttribute("viewBox", frames.get(ground.id));
    sizes.disconnect();
    sizes.observe(map.parentNode);
    for (const adopter of adopters) adopter();
  }

  // A push must not throw away where the viewer has gone.
  htmx.registerExtension("keep-view", {
    htmx_before_morph_attr: (element, { attrName }) => !(attrName === "viewBox" && element === map && frames.has(ground.id)),
  });
  live.afterPush(adopt);
  adopt();

  return {
    map: () => map,
    ground: () => ground,
    framed: () => frames.has(ground.id) || fitted.has(ground.id),
    /** Call this for the map that is up, and for each that takes its place. */
    eachMap: (adopter) => (adopters.push(adopter), map && adopter()),
    /** Call this after each push, pan and zoom. */
    watch: (watcher) => (watchers.push(watcher), map && watcher()),
    onMap, onScreen, pixel, inside, snapped, rounded, send,
    setFrame, move, middle, zoom, fit, reveal, bringInto, inView,
    shape, sketch, caption,
  };
})();
