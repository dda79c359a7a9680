// The tools that measure and mark the ground: the ruler, the pen, and blasts, cones and lines.
"use strict";

(() => {
  const { ground, inside, shape, sketch, caption } = mapView;
  const { tools, chosen } = gestures;

  const length = (from, to) => geometry.length(ground(), from, to);
  const tokenOr = (at, place) => (mapTokens.near(at) ? mapTokens.placeOf(mapTokens.near(at)) : place);

  function measure(from, to) {
    const [a, b] = [from, to].map((at) => tokenOr(at, mapView.snapped(at)));
    sketch(shape("path", { class: "rule", d: geometry.path([a, b]) }), caption(b, `${mapView.rounded(length(a, b))} ${ground().unit}`));
  }

  // A drag measures, and so do two taps.
  let anchor = null;
  tools.ruler = (start) => ({
    move: (at) => ((anchor = null), measure(start, at)),
    tap: () => (measure(anchor ?? start, start), (anchor = anchor ? null : start)),
  });
  tools.ruler.hover = (at) => anchor && measure(anchor, at);
  tools.ruler.putDown = () => (anchor = null);

  tools.draw = (start) => {
    const colour = chosen("pen");
    return gestures.stroke(start, { class: `line-${colour}`, "stroke-width": ground().square / 9 }, { type: "draw_line", colour });
  };

  /** Each shape, pointing east from the origin. The server's own outline also stops at walls. */
  const OUTLINES = {
    circle: (far) => `M${-far} 0a${far} ${far} 0 1 0 0-.01z`,
    cone: (far) => `M0 0 ${far} ${-far / 2}v${far}z`,
    line: (far) => `M0 ${-ground().square / 2}h${far}v${ground().square}H0z`,
  };

  tools.blast = (start) => {
    const kind = chosen("shape");
    const origin = inside(kind === "circle" ? start : tokenOr(start, start));
    const heading = (from, to) => (Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) + 360) % 360;
    const step = ground().scale / 2;
    const reach = (at) => Math.max(1, Math.round((geometry.apart(origin, at) / ground().square) * 2)) * step;

    function mark(from, to, radius) {
      gestures.use("move");
      mapView.send({ type: "mark_blast", ...inside(from), radius, shape: kind, heading: heading(from, to) });
    }

    return {
      move(at) {
        const d = OUTLINES[kind]((reach(at) / ground().scale) * ground().square);
        const transform = `translate(${origin.x} ${origin.y}) rotate(${heading(origin, at)})`;
        sketch(shape("path", { class: "blast", d, transform }), caption(at, `${reach(at)} ${ground().unit}`));
      },
      drop: (at) => mark(origin, at, reach(at)),
      tap() {
        const radius = Number(document.getElementById("blast-radius").value);
        if (kind === "circle") mark(start, start, radius);
        else if (picking.picked()) mark(mapTokens.placeOf(picking.picked()), start, radius);
        else commands.say(`Drag from where the ${kind} starts, or pick a token first and tap where it points.`);
      },
    };
  };
})();
