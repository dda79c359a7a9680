// Points, lines and the grid, in the map's pixels. The snapping and lengths match rules/scenery/grid.py.
"use strict";

const geometry = (() => {
  const ROW = Math.sqrt(3) / 2; // between rows of hexes, in squares

  const hexed = (ground) => ground.grid && ground.cells !== "squares";
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const nearest = (points, to) => points.reduce((best, one) => (apart(one, to) < apart(best, to) ? one : best));

  /** A place in squares from the grid's corner, turned so that any hexes lie in rows. */
  function onGrid(ground, { x, y }) {
    const [across, down] = [(x - ground.left) / ground.square, (y - ground.top) / ground.square];
    return ground.cells === "hex-columns" ? { x: down, y: across } : { x: across, y: down };
  }

  function offGrid(ground, { x, y }) {
    const [across, down] = ground.cells === "hex-columns" ? [y, x] : [x, y];
    return { x: ground.left + across * ground.square, y: ground.top + down * ground.square };
  }

  function hexAt(at) {
    const above = Math.floor((at.y - 0.5) / ROW);
    const inRow = (row) => ({ x: Math.floor(at.x - row / 2) + 0.5 + row / 2, y: 0.5 + row * ROW });
    return nearest([inRow(above), inRow(above + 1)], at);
  }

  /** The middle of a square or hex. A token an even number of squares wide stands on a corner. */
  function snapped(ground, place, size = 1) {
    if (!ground.grid) return place;
    const at = onGrid(ground, place);
    const middle = (value) => (size % 2 ? Math.floor(value) + 0.5 : Math.floor(value + 0.5));
    return offGrid(ground, hexed(ground) ? hexAt(at) : { x: middle(at.x), y: middle(at.y) });
  }

  /** The next square or hex that way. Across rows of hexes the steps zigzag, so that they keep straight on. */
  function stepped(ground, from, { x, y }) {
    const at = onGrid(ground, from);
    const [along, across] = ground.cells === "hex-columns" ? [y, x] : [x, y];
    if (!hexed(ground)) return offGrid(ground, { x: at.x + along, y: at.y + across });
    const aside = across && (Math.round((at.y - 0.5) / ROW) % 2 ? -0.5 : 0.5);
    return offGrid(ground, { x: at.x + along + aside, y: at.y + across * ROW });
  }

  /** In the map's unit: a straight line, or the count of hexes. */
  function length(ground, from, to) {
    const [a, b] = [from, to].map((place) => onGrid(ground, place));
    if (!hexed(ground)) return apart(a, b) * ground.scale;
    const rows = Math.abs(a.y - b.y) / ROW;
    return Math.max(rows, Math.abs(a.x - b.x) + rows / 2) * ground.scale;
  }

  function toSegment(at, [a, b]) {
    const share = ((at.x - a.x) * (b.x - a.x) + (at.y - a.y) * (b.y - a.y)) / (apart(a, b) ** 2 || 1);
    const along = Math.max(0, Math.min(1, share));
    return apart(at, { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y) });
  }

  function crosses([a, b], [c, d]) {
    const side = (from, to, at) => Math.sign((to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x));
    return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
  }

  const segments = (points) => points.slice(1).map((point, index) => [points[index], point]);
  const path = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}h0`;
  const pairs = (points) => points.map(({ x, y }) => [x, y]);

  /** The segments of an SVG path that is written as runs of points. */
  function segmentsOf(d) {
    const points = (run) => [...run.matchAll(/(-?[\d.]+)[ ,](-?[\d.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
    return d.split("M").flatMap((run) => segments(points(run)));
  }

  return { apart, nearest, snapped, stepped, length, toSegment, crosses, segments, segmentsOf, path, pairs };
})();
