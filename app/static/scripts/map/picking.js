// The Move and Select tools: what a tap picks, aims at or opens, and which tokens move together.
"use strict";

const picking = (() => {
  const DOOR_PX = 12;
  const { ground, inside, send } = mapView;
  const { judging, isOwn, placeOf } = mapTokens;
  const { tools } = gestures;
  const NO_AIM = { mark: "", arm: "", band: "", shelter: "", ways: "" };
  const selected = new Set(); // the subjects that move together

  // Marks that only this screen has are style rules, since a push would take a class off again.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  function restyle() {
    const each = (subjects, start) => subjects.map((subject) => start + CSS.escape(subject)).join() || ":not(*)";
    const picked = [live.look().token].filter(Boolean);
    const turned = live.look().mark ? picked : []; // its card's attacks are at its quarry, and not at the mark
    sheet.replaceSync(`
      body:has(#shot-form) :is(${each(turned, "#foe-")}) [data-do*='"attack"'] { display: none }
      ${each([...picked, ...selected], "#face-")} { --halo: visible }
      body#on-map :is(${each(picked, "#foe-")}) { box-shadow: 0 0 0 2px var(--lamp) }
      .phone .token[data-seat="${CSS.escape(mapTokens.seat)}"] + g { --plate: var(--seat, var(--paper)); --lettering: var(--ink) }`);
  }

  function select(tokens, on = true) {
    for (const { dataset } of tokens.filter(isOwn)) selected[on ? "add" : "delete"](dataset.subject);
    restyle();
  }

  function letGo() {
    selected.clear();
    live.change({ token: "", mover: "", ...NO_AIM });
  }

  const picked = () => [mapTokens.of(live.look().token)].find((token) => token && isOwn(token));

  /** A tap on the other side aims at it, and a second tap picks it. A player need not pick their own first. */
  function choose(token) {
    const { subject } = token.dataset;
    const opposed = picked() ? picked().matches(".enemy") !== token.matches(".enemy") : !judging && token.matches(".enemy");
    const fights = (one) => one.matches(".fighter:not(.dead)");
    if (opposed && fights(token) && fights(picked() ?? token) && live.look().mark !== subject) {
      return live.change({ token: picked()?.dataset.subject ?? "", mark: subject, band: "", shelter: "" });
    }
    live.change({ token: subject, ...NO_AIM });
    document.getElementById(`foe-${subject}`)?.scrollIntoView({ block: "nearest" });
  }

  /** Its doorway, and its leaf if that has swung out. */
  function linesOf(door) {
    const way = geometry.segmentsOf(door.firstElementChild.getAttribute("d"));
    const [hinge, end] = [way[0][0], way.at(-1)[1]];
    return door.matches(".open") ? [...way, [hinge, { x: hinge.x + end.y - hinge.y, y: hinge.y - end.x + hinge.x }]] : way;
  }

  const doorSweeping = ({ x, y }) => [...mapView.map().querySelectorAll(".door .swing")].find((arc) => arc.isPointInFill(new DOMPoint(x, y)))?.parentNode;

  function doorNear(at) {
    const reach = Math.max(ground().square / 5, DOOR_PX * mapView.pixel());
    const isNear = (door) => linesOf(door).some((part) => geometry.toSegment(at, part) <= reach);
    return [...mapView.map().querySelectorAll(".door")].find(isNear);
  }

  const swing = (door) => send({ type: "open_door", wall: door.dataset.wall, open: !door.matches(".open") });

  async function tap(at) {
    const [token, door] = [mapTokens.near(at), doorNear(at)];
    const onDisc = token && geometry.apart(placeOf(token), at) <= (mapTokens.sizeOf(token) * ground().square) / 2.6;
    if (door && !onDisc) return swing(door);
    if (token && mapTokens.covers(token, at)) return choose(token);
    await live.drawing;
    // While a shot is lined up, a tap beside it only lets go.
    const aiming = document.querySelector("#shot:not([hidden])");
    const place = !aiming && document.getElementById("in-hand")?.dataset.place;
    if (token && !place) return choose(token);
    if (!place && !aiming && doorSweeping(at)) return swing(doorSweeping(at));
    if (place) send({ ...JSON.parse(place), ...inside(at) });
    letGo();
  }

  /** A drag of this token, with all that are selected if it is one of them. */
  function carry(token) {
    const others = selected.has(token.dataset.subject) ? [...selected].map(mapTokens.of) : [];
    const drag = mapTokens.carry(token, others.filter((other) => other && other !== token));
    function drop(at) {
      // A player aims with the one they have just moved. Picking it would let the next tap on the ground move it again.
      if (!judging && token !== picked()) live.change({ token: "", mover: token.dataset.subject, arm: "" });
      return drag.drop(at);
    }
    return { ...drag, drop };
  }

  async function ping(at) {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ map: ground().id, ...inside(at) });
    const url = `${document.getElementById("scenery").dataset.url}/pings`;
    const answer = await fetch(url, { method: "POST", headers, body }).catch(() => null);
    if (!answer?.ok) commands.say("The ping did not reach the table.");
  }

  tools.move = (start, event) => {
    if (event?.shiftKey) return tools.select(start);
    const token = mapTokens.near(start);
    return { tap: () => tap(start), hold: () => ping(start), ...(token && isOwn(token) ? carry(token) : gestures.pan(start)) };
  };

  tools.select = (start) => {
    const token = mapTokens.near(start);
    const toggle = () => (token ? select([token], !selected.has(token.dataset.subject)) : letGo());
    if (selected.has(token?.dataset.subject)) return { tap: toggle, ...carry(token) };
    const box = (at) => `M${start.x} ${start.y}H${at.x}V${at.y}H${start.x}z`;
    const between = (place, at) => ["x", "y"].every((axis) => (place[axis] - start[axis]) * (place[axis] - at[axis]) <= 0);
    return {
      tap: toggle,
      move: (at) => mapView.sketch(mapView.shape("path", { class: "rule", d: box(at) })),
      drop(at) {
        mapView.sketch();
        select(mapTokens.all().filter((one) => !one.matches(".dead") && between(placeOf(one), at)));
      },
    };
  };

  tools.ping = (start) => ({ ...gestures.pan(start), tap: () => ping(start) });

  document.addEventListener("click", ({ target }) => {
    target.closest(".strip .popover :is(button, input)")?.closest("details").removeAttribute("open");
    const { selectBand: band } = target.closest("button")?.dataset ?? {};
    if (!band) return;
    letGo();
    select(mapTokens.all().filter((token) => token.dataset.band === band && !token.matches(".dead")));
    commands.say(`${selected.size} selected. Drag one, and they all move.`, 4000, "news");
  });

  live.afterChange(restyle);
  mapView.eachMap(() => (selected.clear(), restyle()));

  return { picked, choose, carry, swing, doorNear, letGo };
})();
