// The judge's fog brush.
"use strict";

gestures.tools.fog = (start) => {
  const radius = Number(document.getElementById("brush").value);
  const way = gestures.chosen("fog");
  const look = { class: way === "cover" ? "laying" : "lifting", "stroke-width": 2 * radius * mapView.ground().square };
  return gestures.stroke(start, look, { type: "brush_fog", radius, cover: way === "cover", by_sight: way === "sight" });
};
