// Finding tokens, and moving one or several of them.
"use strict";

const mapTokens = (() => {
  const FINGER_PX = 22; // how near a token a finger must land
  const LEAST_SQUARE_PX = 30; // a phone starts close enough to tell tokens apart
  const FULL_SQUARE_PX = 44; // the size that tokens are drawn for
  const TINY_SQUARE_PX = 24; // any smaller, and names are not shown
  const SAME_PLACE = 0.05; // in the map's pixels
  const { apart } = geometry;
  const { ground, pixel, inside, shape, sketch } = mapView;
  const seat = document.getElementById("scenery").dataset.seat;
  const judging = document.body.matches(".judge");

  const all = () => [...mapView.map().querySelectorAll(".token")];
  const of = (subject) => all().find((token) => token.dataset.subject === subject);
  const spotOf = (token) => token.closest("[id^=token-]");
  const placeOf = (token) => ({ x: spotOf(token).x.baseVal.value, y: spotOf(token).y.baseVal.value });
  const sizeOf = (token) => Number(token.dataset.size);
  const isOwn = (token) => judging || token.dataset.seat === seat;
  const covers = (token, at) => apart(placeOf(token), at) <= (sizeOf(token) * ground().square) / 2;

  function near(at) {
    const found = all().filter((token) => covers(token, at) || apart(placeOf(token), at) <= FINGER_PX * pixel());
    // Of several on one square, the living before the dead, and one's own first.
    const rank = (token) => apart(placeOf(token), at) + token.matches(".dead") - isOwn(token) / 2;
    return found.sort((a, b) => rank(a) - rank(b))[0];
  }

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

  /** Follows a drag, and bends it round the walls that the finger went round. */
  function trail(from) {
    const barriers = [...mapView.map().querySelectorAll(".barrier")].flatMap((one) => geometry.segmentsOf(one.getAttribute("d")));
    const clear = (a, b) => !barriers.some((wall) => geometry.crosses([a, b], wall));
    const bends = [from];
    let last = from; // the latest place that could be walked to
    return (to) => {
      while (bends.length > 1 && clear(bends.at(-2), to)) bends.pop();
      if (!clear(bends.at(-1), to) && clear(last, to)) bends.push(last);
      const open = clear(bends.at(-1), to);
      if (open) last = to;
      return { points: [...bends, to], open };
    };
  }

  /** The way so far, with its length and what has gone before it this round, against the mover's speed. */
  function showWay(token, { points, open }) {
    const far = geometry.segments(points).reduce((sum, [a, b]) => sum + geometry.length(ground(), a, b), 0);
    const total = mapView.rounded(far + Number(spotOf(token).dataset.moved ?? 0));
    const speed = token.dataset.speed && mapView.rounded(token.dataset.speed / ground().feet);
    const kind = !open || (speed !== undefined && total > speed) ? "too-far" : "";
    const words = `${total}${speed === undefined ? "" : ` of ${speed}`} ${ground().unit}${open ? "" : ", through a wall"}`;
    sketch(shape("path", { class: `rule ${kind}`, d: geometry.path(points) }), mapView.caption(points.at(-1), words, kind));
  }

  /** A drag of the `leader`, which the `others` follow at the same distance. */
  function carry(leader, others = []) {
    const [band, from] = [[leader, ...others], placeOf(leader)];
    const starts = band.map(placeOf);
    const follow = trail(from);
    const place = (at) => band.forEach((token, n) => put(token, inside({ x: starts[n].x + at.x - from.x, y: starts[n].y + at.y - from.y })));
    const cancel = () => band.forEach(putBack);

    function move(at) {
      place(inside(at));
      showWay(leader, follow(mapView.snapped(at, sizeOf(leader))));
    }

    async function drop(at) {
      const to = mapView.snapped(at, sizeOf(leader));
      sketch();
      if (apart(from, to) < SAME_PLACE) return cancel();
      place(to);
      const via = geometry.pairs(follow(to).points.slice(1, -1));
      const who = others.length ? { type: "move_tokens", subjects: band.map((token) => token.dataset.subject) } : { type: "move_token", subject: leader.dataset.subject };
      const problem = await commands.post({ ...who, map: ground().id, ...to, via });
      (problem ? band : others).forEach(putBack); // the others' places were only a guess
      // If only the answer was lost, the socket has brought the move and there is nothing to report.
      commands.say(leader.isConnected && apart(placeOf(leader), to) < SAME_PLACE ? "" : problem);
    }

    return { move, drop, cancel };
  }

  /** Zoom in until a square is this wide, or as far as keeps all these places in sight. */
  function closeOn(places, squarePx) {
    const { clientWidth: width, clientHeight: height } = mapView.map().parentNode;
    const [[left, right], [top, bottom]] = ["x", "y"].map((axis) => [Math.min, Math.max].map((end) => end(...places.map((at) => at[axis]))));
    const room = 3 * ground().square;
    const wanted = Math.max(ground().square / squarePx, (right - left + room) / width, (bottom - top + room) / height);
    const [across, down] = [width * wanted, height * wanted];
    // It shows as little as it can of what is off the map.
    const start = (middle, seen, whole) => (seen > whole ? (whole - seen) / 2 : Math.max(0, Math.min(whole - seen, middle - seen / 2)));
    const [x, y] = [start((left + right) / 2, across, ground().width), start((top + bottom) / 2, down, ground().height)];
    if (wanted < pixel()) mapView.setFrame(x, y, across, down);
  }

  const foes = () => all().filter((token) => token.matches(".enemy:not(.dead)")).map(placeOf);

  /** Zoom in on one's own tokens and the nearest foe, as far as all can be made out. */
  function closeIn() {
    const [own, ...others] = all().filter(isOwn).map(placeOf);
    if (!own) return;
    const { clientWidth: width, clientHeight: height } = mapView.map().parentNode;
    const squares = (length) => Math.abs(length) / ground().square + 3;
    const shown = [own];
    const fits = (at) => shown.every(({ x, y }) => squares(x - at.x) * TINY_SQUARE_PX < width && squares(y - at.y) * TINY_SQUARE_PX < height);
    const fitting = foes().filter(fits);
    if (fitting.length) shown.push(geometry.nearest(fitting, own));
    for (const other of others) if (fits(other)) shown.push(other);
    closeOn(shown, LEAST_SQUARE_PX);
    // Whoever the screen's edge would cut in two is taken in as well.
    const box = mapView.map().parentNode.getBoundingClientRect();
    const isCut = (token) => {
      const { x, y } = mapView.onScreen(placeOf(token));
      return Math.abs(Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y)) < (0.6 * sizeOf(token) * ground().square) / pixel();
    };
    for (const _ of mapView.framed() ? all() : []) {
      const cut = all().filter(isCut).map(placeOf).find(fits);
      if (!cut) break;
      shown.push(cut);
      mapView.bringInto(box, shown);
    }
  }

  let met = null; // the foes that this map had when it was last looked at
  let pressed = false; // the map must not shift under a finger
  for (const kind of ["pointerdown", "pointerup", "pointercancel"]) addEventListener(kind, () => (pressed = kind === "pointerdown"), true);

  /** Foes that come into sight beyond the screen's edge are brought into view, with one's own nearest token. */
  function showNewFoes() {
    if (judging || pressed) return;
    const [before, living] = [met, all().filter((token) => token.matches(".enemy:not(.dead)"))];
    met = new Set(living.map((token) => token.dataset.subject));
    const come = living.filter((token) => before && !before.has(token.dataset.subject)).map(placeOf);
    const own = all().filter(isOwn).map(placeOf);
    if (!own.length || !come.length || come.some(mapView.inView)) return;
    const watcher = geometry.nearest(own, come[0]);
    mapView.bringInto(mapView.map().parentNode.getBoundingClientRect(), [watcher, geometry.nearest(come, watcher)]);
  }

  /** The judge opens on all who fight if both sides are set down, and otherwise on the whole map. */
  function closeOnTheFight() {
    const fighters = all().filter((token) => token.matches(".fighter"));
    if (foes().length && fighters.some((token) => !token.matches(".enemy"))) closeOn(fighters.map(placeOf), FULL_SQUARE_PX);
  }

  mapView.eachMap(() => (met = null));
  mapView.watch(showNewFoes);
  mapView.eachMap(() => mapView.framed() || (judging ? closeOnTheFight() : closeIn()));
  // One's own may be set down later, or the ground in sight may grow.
  mapView.watch(() => judging || mapView.framed() || ground().square / pixel() >= TINY_SQUARE_PX || closeIn());

  return { judging, seat, all, of, near, covers, placeOf, sizeOf, isOwn, carry };
})();
