// Sets each token's name beside it, clear of the other tokens and names. The TV has this script and no other of the map's.
"use strict";

(() => {
  const SQUARE = 44; // tokens are drawn for a square this wide, and all here is measured so
  const HEIGHT = 16;
  const sheet = new CSSStyleSheet(); // a push would take a style off the labels themselves
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  let placedFor;

  // A box is given by its middle and its size.
  const overlap = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

  /** Attributes only, so that no layout is forced. */
  function read(token, scale) {
    const [spot, name] = [token.closest("[data-at]"), token.nextElementSibling];
    const [x, y] = spot.dataset.at.split(" ").map((length) => length / scale);
    const side = token.dataset.size * SQUARE - 4;
    const [foe, acting] = ["enemy", "acting"].map((kind) => token.classList.contains(kind));
    const wide = Number(name?.querySelector("rect").getAttribute("width"));
    const letters = token.querySelector(".initials")?.textContent;
    return { id: CSS.escape(token.dataset.subject), x, y, width: side, height: side, foe, acting, wide, words: name?.textContent, letters };
  }

  /** Below, above, right and left. The pointer is above whoever is acting. */
  function placesFor({ x, y, width, wide, acting }) {
    const [across, down] = [(width + wide) / 2 + 4, (width + HEIGHT) / 2 + 3];
    const steps = [[0, down], ...(acting ? [] : [[0, -down]]), [across, 0], [-across, 0]];
    return steps.map(([east, south]) => ({ x: x + east, y: y + south, width: wide, height: HEIGHT }));
  }

  function rulesFor(tokens, ground) {
    const [taken, named] = [[...tokens], []];
    const free = (box) => !taken.some((other) => overlap(box, other));
    const onGround = ({ x, y, width }) => x > width / 2 && x < ground.width - width / 2 && y > 0 && y < ground.height;
    // One name does for a gang that stands together, unless another gang has its letter.
    // Its lowest goes first, since a name reads best from below.
    const twinned = (one) => one.letters && tokens.some(({ letters, words }) => letters === one.letters && words !== one.words);
    const told = (one) => one.foe && !twinned(one) && named.some(({ x, y, words }) => words === one.words && Math.hypot(x - one.x, y - one.y) < 3 * SQUARE);
    const names = tokens.filter((one) => one.words).sort((a, b) => a.foe - b.foe || b.y - a.y).map((one) => {
      const place = !told(one) && placesFor(one).find((box) => onGround(box) && free(box));
      if (!place) return `#face-${one.id} { --named: hidden }`; // until it is pointed at
      taken.push(place);
      named.push(one);
      return `#face-${one.id} { --name-at: ${place.x - one.x}px ${place.y - one.y}px }`;
    });
    const roomAbove = tokens.filter(({ x, y, height }) => free({ x, y: y - height / 2 - 10, width: 30, height: HEIGHT }));
    return [...names, ...roomAbove.map(({ id }) => `#odds-${id} .chance-pin { translate: 0 -16px }`)].join("");
  }

  function place() {
    const found = [...document.querySelectorAll(".map .token")];
    if (!found.length) return;
    const scale = found[0].parentNode.transform.baseVal.getItem(0).matrix.a;
    const [width, height] = ["width", "height"].map((size) => document.querySelector(".map .earth").getAttribute(size) / scale);
    const tokens = found.map((token) => read(token, scale));
    const standing = JSON.stringify([tokens, width, height]);
    if (standing !== placedFor) sheet.replaceSync(rulesFor(tokens, { width, height }));
    placedFor = standing;
  }

  live.afterPush(place);
  place();
})();
