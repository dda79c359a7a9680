// Keeps the card of a lined-up shot beside the shooter, and clear of the line and of other tokens.
"use strict";

mapView.watch(() => {
  const card = document.querySelector("#shot:not([hidden])");
  const line = document.querySelector("#line-of-fire .shaft");
  if (!card || !line) return;
  const field = mapView.map().parentNode.getBoundingClientRect();
  const [from, to] = geometry.segmentsOf(line.getAttribute("d"))[0].map(mapView.onScreen);
  const [width, height] = [card.offsetWidth, card.offsetHeight];
  const room = 1.3 * (mapView.ground().square / mapView.pixel()) + 36; // for the pins
  const clamp = (value, least, most) => Math.max(least + 8, Math.min(most - 8, value));

  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const corners = [
    [from.x + room, from.y - height / 2],
    [from.x - room - width, from.y - height / 2],
    [from.x - width / 2, bottom + room],
    [from.x - width / 2, top - room - height],
    ...[field.left, field.right].flatMap((x) => [[x, field.top], [x, field.bottom]]),
  ].map(([x, y]) => ({ x: clamp(x, field.left, field.right - width), y: clamp(y, field.top, field.bottom - height) }));

  // How much each place would hide: points along the line, and then other tokens.
  const points = [0, 0.25, 0.5, 0.75, 1].map((share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  const under = (corner, { x, y }) => Math.abs(x - corner.x - width / 2) < width / 2 + 24 && Math.abs(y - corner.y - height / 2) < height / 2 + 24;
  const tokens = mapTokens.all().map(mapTokens.placeOf).map(mapView.onScreen);
  const count = (corner, places) => places.filter((place) => under(corner, place)).length;
  const hidden = (corner) => 100 * count(corner, points) + count(corner, tokens);
  const [best] = corners.sort((a, b) => hidden(a) - hidden(b));
  document.body.style.setProperty("--shot", `${Math.round(best.x - field.left)}px ${Math.round(best.y - field.top)}px`);
});
