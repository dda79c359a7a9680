// Gestures on the map: pan, pinch, dragging tokens, and the tools. The server draws whatever is stored.
"use strict";

(() => {
  const TAP_PX = 6; // a press that strays less is a tap
  const FINGER_PX = 22; // how near a token a finger must land
  const LEAST_SQUARE_PX = 30; // a phone starts close enough to tell tokens apart
  const SAME_PLACE = 0.05; // in the map's pixels
  const HOLD_MS = 600;
  const MOST_POINTS = 500;
  const SVG = "http://www.w3.org/2000/svg";
  const byId = (id) => document.getElementById(id);
  const frames = new Map(); // each map's viewBox, once the viewer has chosen one
  const pointers = new Map();
  let map = null;
  let ground;
  let gesture = null;

  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const onScreen = (event) => ({ x: event.clientX, y: event.clientY });
  const onMap = ({ x, y }) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());
  const pixel = () => 1 / map.getScreenCTM().a; // one screen pixel, in the map's pixels
  const within = (value, most) => Math.round(Math.max(0, Math.min(most, value)) * 100) / 100;
  const inside = ({ x, y }) => ({ x: within(x, ground.width), y: within(y, ground.height) });
  const length = (a, b) => (apart(a, b) / ground.square) * ground.scale;
  const inWords = (far) => `${ground.unit === "m" ? +far.toFixed(1) : Math.round(far)} ${ground.unit}`;
  const send = async (command) => commands.say(await commands.post({ ...command, map: ground.id }));

  function snapped(at) {
    const middle = (value, start) => start + (Math.floor((value - start) / ground.square) + 0.5) * ground.square;
    return inside(ground.grid ? { x: middle(at.x, ground.left), y: middle(at.y, ground.top) } : at);
  }

  // ---------- The view ----------

  function setFrame(x, y, width, height) {
    // Some of the map always stays in the middle.
    const centre = inside({ x: x + width / 2, y: y + height / 2 });
    frames.set(ground.id, [centre.x - width / 2, centre.y - height / 2, width, height].join(" "));
    map.setAttribute("viewBox", frames.get(ground.id));
  }

  /** Zoom by a factor, and bring the map's point `held` under the screen's point `to`. */
  function moveView(held, to, factor = 1) {
    const { x, y, width, height } = map.viewBox.baseVal;
    const longest = Math.max(width, height);
    factor = Math.max(Math.min(1, (3 * ground.square) / longest), Math.min(factor, (2 * Math.max(ground.width, ground.height)) / longest));
    const now = onMap(to);
    setFrame(held.x - (now.x - x) * factor, held.y - (now.y - y) * factor, width * factor, height * factor);
  }

  function middleOfScreen() {
    const { x, y, width, height } = map.parentNode.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  function fit() {
    frames.delete(ground.id);
    map.setAttribute("viewBox", map.dataset.frame);
  }

  // A phone that is turned keeps its place, and about its scale.
  matchMedia("(orientation: landscape)").addEventListener("change", () => {
    if (!map || !frames.has(ground.id)) return;
    const { x, y, width, height } = map.viewBox.baseVal;
    setFrame(x + (width - height) / 2, y + (height - width) / 2, height, width);
  });

  const spotOf = (token) => token.parentNode.parentNode;
  const placeOf = (token) => ({ x: spotOf(token).x.baseVal.value, y: spotOf(token).y.baseVal.value });
  const isOwn = (token) => document.body.matches(".judge") || token.dataset.seat === byId("scenery").dataset.seat;
  const tokens = () => [...map.querySelectorAll(".token")];

  function put(token, { x, y }) {
    if (!token.isConnected) return; // a push can take it off the map in the middle of a drag
    spotOf(token).setAttribute("x", x);
    spotOf(token).setAttribute("y", y);
  }

  /** Where the server last said it is, which may have changed since it was picked up. */
  function putBack(token) {
    const [x, y] = token.closest("[data-at]")?.dataset.at.split(" ") ?? [];
    put(token, { x, y });
  }

  function adopt() {
    const found = document.querySelector(".map[data-ground]");
    const fresh = found !== map;
    map = found;
    if (!map) return;
    ground = JSON.parse(map.dataset.ground);
    if (!fresh) return;
    gesture = null;
    pointers.clear();
    use(document.body.dataset.tool); // the toolbar has been redrawn too
    if (frames.has(ground.id)) return map.setAttribute("viewBox", frames.get(ground.id));
    if (document.body.matches(".phone") && ground.square / pixel() < LEAST_SQUARE_PX) closeIn();
  }

  /** Zoom in on one's own token and the nearest foe. */
  function closeIn() {
    const [own] = tokens().filter(isOwn).map(placeOf);
    if (!own) return;
    const foes = [...map.querySelectorAll(".enemy:not(.dead)")].map(placeOf);
    const [foe = own] = foes.sort((a, b) => apart(a, own) - apart(b, own));
    const { clientWidth: width, clientHeight: height } = map.parentNode;
    const span = (axis) => Math.abs(own[axis] - foe[axis]) + 3 * ground.square;
    const wanted = Math.max(ground.square / LEAST_SQUARE_PX, span("x") / width, span("y") / height);
    if (wanted < pixel()) setFrame((own.x + foe.x - width * wanted) / 2, (own.y + foe.y - height * wanted) / 2, width * wanted, height * wanted);
  }

  // ---------- Sketches, which only this screen sees ----------

  function shape(name, attributes, text = "") {
    const element = document.createElementNS(SVG, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.textContent = text;
    return element;
  }

  const sketch = (...shapes) => byId("sketch")?.replaceChildren(...shapes);
  // The label goes well above the point, or the finger would hide it.
  const caption = ({ x, y }, text) => shape("text", { x, y: y - 40 * pixel(), "font-size": 20 * pixel(), "stroke-width": 5 * pixel() }, text);
  const rule = (from, to) => [shape("path", { class: "rule", d: `M${from.x} ${from.y} ${to.x} ${to.y}` }), caption(to, inWords(length(from, to)))];

  // ---------- Gestures: each may have a `move`, and a `tap` or a `drop` to end it ----------

  function tokenNear(at) {
    const reach = Math.max(ground.square / 2, FINGER_PX * pixel());
    const near = tokens().filter((token) => apart(placeOf(token), at) <= reach);
    // Of several on one square, the living before the dead, and one's own first.
    const rank = (token) => apart(placeOf(token), at) + token.matches(".dead") - isOwn(token) / 2;
    return near.sort((a, b) => rank(a) - rank(b))[0];
  }

  async function moveToken(token, from, to) {
    put(token, to);
    if (apart(from, to) < SAME_PLACE) return putBack(token);
    const problem = await commands.post({ type: "move_token", subject: token.dataset.subject, map: ground.id, ...to });
    if (problem) putBack(token);
    // If only the answer was lost, the socket has brought the move and there is nothing to report.
    commands.say(token.isConnected && apart(placeOf(token), to) < SAME_PLACE ? "" : problem);
  }

  function choose(token, at) {
    const place = byId("in-hand")?.dataset.place;
    const onToken = token && (!place || apart(placeOf(token), at) <= ground.square / 2);
    if (place && !onToken) send({ ...JSON.parse(place), ...inside(at) });
    live.change({ token: onToken ? token.dataset.subject : "" });
  }

  async function ping(at) {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ map: ground.id, ...inside(at) });
    const answer = await fetch(`${byId("scenery").dataset.url}/pings`, { method: "POST", headers, body }).catch(() => null);
    if (!answer?.ok) commands.say("The ping did not reach the table.");
  }

  const pan = (start) => ({ move: (_, screen) => moveView(start, screen) });

  function stroke(start, attributes, command) {
    const points = [inside(start)];
    const path = shape("path", attributes);
    const redraw = () => path.setAttribute("d", `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}h0`);
    async function drop() {
      const every = Math.ceil(points.length / (MOST_POINTS - 1));
      const kept = points.filter((_, index) => index % every === 0 || index === points.length - 1);
      await send({ ...command, points: kept.map(({ x, y }) => [x, y]) });
      path.remove();
    }
    redraw();
    sketch(path);
    return { move: (at) => apart(at, points.at(-1)) > 4 * pixel() && (points.push(inside(at)), redraw()), tap: drop, drop };
  }

  function brush(start, cover) {
    const radius = Number(byId("brush").value);
    return stroke(start, { class: cover ? "laying" : "lifting", "stroke-width": 2 * radius * ground.square }, { type: "brush_fog", radius, cover });
  }

  const TOOLS = {
    move(start) {
      const token = tokenNear(start);
      const common = { tap: () => choose(token, start), hold: () => ping(start) };
      if (!token || !isOwn(token)) return { ...common, ...pan(start) };
      const from = placeOf(token);
      return {
        ...common,
        move: (at) => (put(token, inside(at)), sketch(...rule(from, snapped(inside(at))))),
        drop: (at) => (sketch(), moveToken(token, from, snapped(inside(at)))),
        cancel: () => putBack(token),
      };
    },
    ruler(start) {
      const end = (at) => (tokenNear(at) ? placeOf(tokenNear(at)) : snapped(inside(at)));
      return { move: (at) => sketch(...rule(end(start), end(at))) };
    },
    ping: (start) => ({ ...pan(start), tap: () => ping(start) }),
    draw(start) {
      const colour = document.querySelector("[name=pen]:checked").value;
      return stroke(start, { class: `line-${colour}`, "stroke-width": ground.square / 9 }, { type: "draw_line", colour });
    },
    blast(start) {
      const step = ground.scale / 2;
      const radius = (at) => Math.max(step, Math.round(length(start, at) / step) * step);
      const circle = (far) => shape("circle", { class: "blast", cx: start.x, cy: start.y, r: (far / ground.scale) * ground.square });
      const mark = (far) => (sketch(), use("move"), send({ type: "mark_blast", ...inside(start), radius: far }));
      return {
        move: (at) => sketch(circle(radius(at)), caption(at, `${radius(at)} ${ground.unit}`)),
        tap: () => mark(Number(byId("blast-radius").value)),
        drop: (at) => mark(radius(at)),
      };
    },
    lift: (start) => brush(start, false),
    cover: (start) => brush(start, true),
  };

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
        moveView(held, middle, before / span);
      },
    };
  }

  function use(tool) {
    document.body.dataset.tool = tool;
    for (const button of document.querySelectorAll("[data-use]")) button.ariaCurrent = String(button.dataset.use === tool);
    sketch();
  }

  function abandon() {
    gesture?.cancel?.();
    gesture = null;
    sketch();
  }

  document.addEventListener("pointerdown", (event) => {
    if (!map?.contains(event.target)) return;
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, onScreen(event));
    abandon();
    if (pointers.size > 1) return (gesture = pinch());
    const begin = event.button ? pan : TOOLS[document.body.dataset.tool];
    const begun = (gesture = { ...begin(onMap(onScreen(event))), pressed: onScreen(event) });
    if (begun.hold) setTimeout(() => gesture === begun && !begun.moved && (abandon(), begun.hold()), HOLD_MS);
  });

  document.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, onScreen(event));
    if (gesture && (gesture.moved ||= apart(gesture.pressed, onScreen(event)) > TAP_PX)) {
      gesture.move(onMap(onScreen(event)), onScreen(event));
    }
  });

  document.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || !gesture) return;
    const ended = gesture;
    gesture = null;
    (ended.moved ? ended.drop : ended.tap)?.(onMap(onScreen(event)));
  });
  document.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && abandon());
  document.addEventListener("contextmenu", (event) => map?.contains(event.target) && event.preventDefault());

  document.addEventListener(
    "wheel",
    (event) => {
      if (!map?.contains(event.target)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1); // Ctrl is a touchpad's pinch
      moveView(onMap(onScreen(event)), onScreen(event), Math.exp(pixels / 600));
    },
    { passive: false },
  );

  document.addEventListener("click", ({ target }) => {
    const { use: tool, zoom } = target.closest("button")?.dataset ?? {};
    if (tool) use(tool);
    if (zoom === "fit") fit();
    else if (zoom) moveView(onMap(middleOfScreen()), middleOfScreen(), Number(zoom));
  });

  // A token that has the focus takes Enter and the arrow keys.
  document.addEventListener("keydown", (event) => {
    const token = event.target.closest(".token");
    if (!token) return;
    if (event.key === "Enter") return live.change({ token: token.dataset.subject });
    const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (across === undefined || !isOwn(token) || event.repeat) return;
    event.preventDefault();
    const from = placeOf(token);
    moveToken(token, from, snapped(inside({ x: from.x + across * ground.square, y: from.y + down * ground.square })));
  });

  // A push must not throw away where the viewer has gone, nor which tool is in hand.
  htmx.registerExtension("keep-view", {
    htmx_before_morph_attr: (element, { attrName }) =>
      !(attrName === "viewBox" && element === map && frames.has(ground.id)) && !(attrName === "aria-current" && element.dataset.use),
  });

  // All the players are sent the same tokens, so each page tints and underlines its own.
  const sheet = document.querySelector("link[href*='scenery.css']").sheet;
  const own = `.phone .token[data-seat="${CSS.escape(byId("scenery").dataset.seat)}"]`;
  for (const rule of [".up .disc { fill: var(--own) }", " text:not(.mark) { text-decoration: underline }"]) {
    sheet.insertRule(own + rule, sheet.cssRules.length);
  }

  live.afterPush(adopt);
  use("move");
  adopt();
})();
