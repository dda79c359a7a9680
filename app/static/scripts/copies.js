// Shows a sheet or a drawer the moment that it is tapped, from a copy fetched while idle. The server's answer is morphed over it.
// A copy is named by a part's id and the look that draws it: "drawer?drawer=sheet&who=ID".
"use strict";

const copies = (() => {
  const PAUSE_MS = 300;
  const AT_A_TIME = 4;
  const MOST_WANTED = 100;
  const HOMES = { more: "#act", "tab-folk": "#screen > main" }; // of parts that are on the page only while open
  const url = document.getElementById("socket").dataset.copies;
  const kept = new Map(); // name -> element, or null if that look draws none
  const outdated = new Set();
  let timer = null;

  const named = (id, look) => `${id}?${new URLSearchParams(look.filter(([, value]) => value))}`;
  const idOf = (name) => name.split("?")[0];

  /** What a button opens. Its data-opens names the copy, where a choice left blank is the look's own. A judge's drawer needs none. */
  function nameOf(button) {
    const [id, look] = button.dataset.opens?.split("?") ?? [];
    if (id) return named(id, [...new URLSearchParams(look)].map(([choice, value]) => [choice, value || live.look()[choice]]));
    const { reset, drawer, who, test, ...more } = JSON.parse(button.dataset.look ?? "{}");
    // Those with more choices, such as a log entry's, would be a new copy after every action.
    return reset && drawer && !Object.keys(more).length ? named("drawer", Object.entries({ drawer, who, test })) : null;
  }

  const namesIn = (element) => [...element.querySelectorAll("[data-opens], [data-look*=drawer]")].map(nameOf).filter(Boolean);

  /** Those that the page's buttons open, and then those that take the place of one of them, as a sheet does its list's. */
  function wanted() {
    const names = new Set(namesIn(document.getElementById("screen")));
    for (const name of names) {
      for (const next of kept.get(name) ? namesIn(kept.get(name)) : []) if (idOf(next) === idOf(name)) names.add(next);
    }
    return [...names].slice(0, MOST_WANTED);
  }

  async function fetchSome() {
    if (!live.isDrawn()) return (timer = setTimeout(fetchSome, PAUSE_MS));
    const names = wanted().filter((name) => !kept.has(name) || outdated.has(name)).slice(0, AT_A_TIME);
    const query = new URLSearchParams(names.map((name) => ["name", name]));
    const drawn = names.length && (await fetch(`${url}?${query}`).then((answer) => answer.ok && answer.json()).catch(() => null));
    timer = null;
    if (!drawn) return; // the next push tries again
    for (const [at, name] of names.entries()) {
      const holder = Object.assign(document.createElement("template"), { innerHTML: drawn[at] });
      outdated.delete(name);
      kept.delete(name);
      kept.set(name, holder.content.firstElementChild);
    }
    for (const oldest of [...kept.keys()].slice(0, -2 * MOST_WANTED)) kept.delete(oldest);
    later();
  }

  const later = () => (timer ??= setTimeout(fetchSome, PAUSE_MS));

  /** Call it just before making the button's choices. Gives the id of what it has shown, which the server must then send whole. */
  function show(button, { reset, ...chosen }) {
    const [name, now] = [nameOf(button), live.look()];
    if (!name || Object.entries(chosen).every(([choice, value]) => (now[choice] ?? "") === String(value))) return;
    outdated.add(name);
    const who = chosen.who ?? (reset ? null : now.who);
    const about = new URLSearchParams(name.split("?")[1]).get("who");
    // The button may still be the last character's. And a command that waits must find its own button, not a copy's.
    if (!kept.get(name) || (who && about && who !== about) || choices.isFollowing()) return;
    const copy = document.importNode(kept.get(name), true);
    copy.toggleAttribute("data-copy");
    if (!live.isDrawn()) {
      copy.toggleAttribute("hx-morph-skip"); // the answers to earlier taps come first
      live.drawing.then(() => copy.removeAttribute("hx-morph-skip"));
    }
    const old = document.getElementById(copy.id);
    if (old) old.replaceWith(copy);
    else document.querySelector(HOMES[copy.id]).append(copy);
    queueMicrotask(live.redrawn);
    return copy.id;
  }

  // A new socket's first push answers every tap so far.
  document.addEventListener("htmx:ws:after:connection", () => {
    for (const copy of document.querySelectorAll("[data-copy]")) copy.removeAttribute("hx-morph-skip");
  });
  live.afterPush(later);

  return { show, isIdle: () => timer === null };
})();
