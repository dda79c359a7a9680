// Saves a page of sheets as one PNG, the only kind of file that every phone takes over plain http.
// A browser cannot photograph its own page, so each box and letter is painted where the page has it.
"use strict";

(() => {
  const MOST_PIXELS = 16e6; // an iPhone's largest canvas
  const SHARPNESS = 3;
  const MARGIN = 12;

  function paintBox(pen, element) {
    const style = getComputedStyle(element);
    const { x, y, width, height } = element.getBoundingClientRect();
    pen.fillStyle = style.backgroundColor;
    pen.fillRect(x, y, width, height);
    const thick = (side) => parseFloat(style[`border${side}Width`]);
    const sides = {
      Top: [x, y, width, thick("Top")],
      Bottom: [x, y + height, width, -thick("Bottom")],
      Left: [x, y, thick("Left"), height],
      Right: [x + width, y, -thick("Right"), height],
    };
    for (const [side, edge] of Object.entries(sides)) {
      pen.fillStyle = style[`border${side}Color`];
      pen.fillRect(...edge);
    }
  }

  function paintText(pen, node) {
    const style = getComputedStyle(node.parentElement);
    pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.fillStyle = style.color;
    const ascent = pen.measureText("x").fontBoundingBoxAscent;
    const range = new Range();
    for (const { 0: letter, index } of node.data.matchAll(/\S\p{M}*/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + letter.length);
      const place = [...range.getClientRects()].at(-1);
      if (place) pen.fillText(style.textTransform === "uppercase" ? letter.toUpperCase() : letter, place.x, place.y + ascent);
    }
  }

  function paint(pen, node) {
    if (node instanceof Text) return paintText(pen, node);
    if (node instanceof Element) paintBox(pen, node);
    for (const child of node.childNodes) paint(pen, child);
  }

  function picture(leaves) {
    const first = leaves[0].getBoundingClientRect();
    const width = first.width + 2 * MARGIN;
    const height = leaves.at(-1).getBoundingClientRect().bottom - first.top + 2 * MARGIN;
    const scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / (width * height)));
    const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
    const pen = canvas.getContext("2d");
    pen.fillStyle = getComputedStyle(leaves[0]).backgroundColor;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(scale, scale);
    pen.translate(MARGIN - first.left, MARGIN - first.top);
    for (const leaf of leaves) paint(pen, leaf);
    return canvas;
  }

  const button = document.getElementById("save-picture");
  const leaves = [...document.querySelectorAll(".leaf")];
  button.hidden = !leaves.length;
  button.addEventListener("click", async () => {
    await document.fonts.ready;
    picture(leaves).toBlob((png) => {
      const name = leaves[0].querySelector("h2").textContent;
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(png), download: `${name}.png` }).click();
    });
  });
})();
