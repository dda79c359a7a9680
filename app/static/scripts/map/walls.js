// The judge's tool for walls, doors, windows, low walls and lamps: drawing them with snapping, and erasing them.
"use strict";

(() => {
  const SNAP_PX = 10;
  const { apart, segments } = geometry;
  const { ground, inside, pixel, shape, sketch, send } = mapView;
  const DOORS = { door: "shut", locked: "locked", secret: "secret" };
  const kind = () => gestures.chosen("wall");
  let corner = null; // where the last click of a run ended
  let known = { text: "", walls: [] };

  /** The server lists them only while this tool is in hand. */
  function walls() {
    const text = document.getElementById("wall-list")?.dataset.walls ?? "[]";
    const read = ([id, points]) => ({ id, points: points.map(([x, y]) => ({ x, y })) });
    if (text !== known.text) known = { text, walls: JSON.parse(text).map(read) };
    return known.walls;
  }

  /** To the end of a wall if one is near, or else to half a square. Alt draws freely. */
  function snapped(at, free) {
    if (free) return inside(at);
    const ends = walls().flatMap(({ points }) => points).filter((end) => apart(end, at) <= SNAP_PX * pixel());
    if (ends.length) return geometry.nearest(ends, at);
    const { grid, cells, square, left, top } = ground();
    const half = (value, start) => start + (Math.round(((value - start) / square) * 2) * square) / 2;
    return inside(grid && cells === "squares" ? { x: half(at.x, left), y: half(at.y, top) } : at);
  }

  const outline = (from, to) => (kind() === "room" ? [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from] : [from, to]);
  const dot = ({ x, y }) => shape("circle", { class: "corner", cx: x, cy: y, r: 5 * pixel() });

  function preview(from, to) {
    const far = `${mapView.rounded((apart(from, to) / ground().square) * ground().scale)} ${ground().unit}`;
    const label = kind() === "room" || !apart(from, to) ? [] : [mapView.caption(to, far)];
    sketch(shape("path", { class: "new-wall", d: geometry.path(outline(from, to)) }), dot(from), dot(to), ...label);
  }

  function build(from, to) {
    const sort = DOORS[kind()] ? { kind: "door", state: DOORS[kind()] } : { kind: kind() === "room" ? "wall" : kind() };
    if (apart(from, to)) send({ type: "add_wall", ...sort, points: geometry.pairs(outline(from, to)) });
    sketch();
  }

  /** A drag draws one stretch. Clicks draw a run of them, until the last corner is clicked again. */
  function draw(start, free) {
    const from = snapped(start, free);
    return {
      move: (at) => preview(from, snapped(at, free)),
      drop: (at) => ((corner = null), build(from, snapped(at, free))),
      tap() {
        const door = !corner && DOORS[kind()] && picking.doorNear(start);
        if (door) return send({ type: "change_wall", wall: door.dataset.wall, state: DOORS[kind()] });
        if (corner) build(corner, from);
        corner = !corner || (apart(corner, from) && ["wall", "low"].includes(kind())) ? from : null;
        if (corner) sketch(dot(corner));
      },
    };
  }

  function lamp(start) {
    const at = snapped(start);
    const reach = (to) => Math.max(1, Math.round(apart(at, to) / ground().square));
    const hang = (radius) => (sketch(), send({ type: "add_lamp", ...at, radius }));
    const glow = (to) => shape("circle", { class: "rule", cx: at.x, cy: at.y, r: reach(to) * ground().square });
    return {
      move: (to) => sketch(glow(to), mapView.caption(to, `${reach(to) * ground().scale} ${ground().unit}`)),
      drop: (to) => hang(reach(to) * ground().scale),
      tap: () => hang(),
    };
  }

  /** A tap erases what is under it, and a drag every wall that it crosses. */
  function erase(start) {
    const reach = SNAP_PX * pixel();
    const crossed = (to) => walls().filter(({ points }) => segments(points).some((part) => geometry.crosses(part, [start, to])));
    const remove = (found) => (sketch(), found.length && send({ type: "erase_walls", walls: found.map(({ id }) => id) }));
    const doomed = (points) => shape("path", { class: "rule too-far", d: geometry.path(points) });
    return {
      move: (to) => sketch(doomed([start, to]), ...crossed(to).map(({ points }) => doomed(points))),
      drop: (to) => remove(crossed(to)),
      tap() {
        const lamps = [...mapView.map().querySelectorAll("[data-lamp]")];
        const lit = lamps.find(({ x, y }) => apart({ x: x.baseVal.value, y: y.baseVal.value }, start) <= 1.5 * reach);
        if (lit) return send({ type: "remove_lamp", lamp: lit.dataset.lamp });
        const gaps = walls().map((wall) => [Math.min(...segments(wall.points).map((part) => geometry.toSegment(start, part))), wall]);
        remove(gaps.filter(([gap]) => gap <= reach).sort(([a], [b]) => a - b).slice(0, 1).map(([, wall]) => wall));
      },
    };
  }

  gestures.tools.walls = Object.assign((start, event) => (({ lamp, erase })[kind()] ?? draw)(start, event?.altKey), {
    hover(at, event) {
      const to = snapped(at, event?.altKey);
      if (corner) preview(corner, to);
      else if (kind() !== "erase") sketch(dot(to));
    },
    pickUp: () => live.change({ walls: 1 }),
    putDown: () => ((corner = null), live.change({ walls: "" })),
  });

  document.addEventListener("change", ({ target }) => target.name === "wall" && ((corner = null), sketch()));
})();
