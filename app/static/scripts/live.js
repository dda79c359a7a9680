// The socket: keeps it alive, says when it is cut off, and tells the server what we look at.
"use strict";

// htmx moves elements with moveBefore, which crashes Chrome 156 if they go into a CSS container.
// So it is kept only for what it is needed for: not taking the focus from a control.
if (Element.prototype.moveBefore) {
  const { moveBefore, insertBefore } = Element.prototype;
  Element.prototype.moveBefore = function (node, before) {
    const focused = document.activeElement?.closest("a, button, input, select, summary, textarea");
    (node.contains(focused ?? null) ? moveBefore : insertBefore).call(this, node, before);
  };
}

const live = (() => {
  const BEAT_MS = 3000;
  const MOST_UNANSWERED = 2;
  const MOST_ENTRIES = 100;
  const UNSEATED = 4001;
  const LASTING = ["seen", "mourned", "page", "log", "wide", "board", "map", "walls", "peek", "note", "writing", "adventure", "thing"];
  const holder = document.getElementById("socket");

  let look = JSON.parse(holder.dataset.opening);
  let asLoaded = holder.dataset.loaded ?? ""; // fingerprints of the screen and the log, until a push changes them
  let connection = null;
  let unanswered = 0; // heartbeats since the server was last heard
  let skew = holder.dataset.now * 1000 - Date.now(); // the server's clock, less ours
  let sent = 0;
  let waiting = []; // [number, resolve] for each look that is not yet drawn
  const followers = [];
  const watchers = [];
  const loaded = new Map();

  const setLink = (state) => (document.body.dataset.link = state);
  const redrawn = () => followers.forEach((follow) => follow());

  function send(message) {
    sent += 1;
    if (connection?.socket?.readyState === WebSocket.OPEN) connection.socket.send(JSON.stringify({ n: sent, ...message }));
  }

  /** Resolve the looks up to this number: true for the last, which was drawn, and false for any that it overtook. */
  function settle(upTo) {
    const [drawn] = waiting.findLast(([n]) => n <= upTo) ?? [];
    for (const [n, resolve] of waiting) if (n <= upTo) resolve(n === drawn);
    waiting = waiting.filter(([n]) => n > upTo);
  }

  function reconnect() {
    unanswered = 0;
    setLink("down");
    htmx.process(holder, true);
  }

  /** Change some choices. `reset` first drops all that are not in LASTING. `copied` is from copies.show. */
  function change({ reset, ...choices }, copied) {
    if (reset) look = Object.fromEntries(Object.entries(look).filter(([name]) => LASTING.includes(name)));
    for (const [name, value] of Object.entries(choices)) {
      if (value === "") delete look[name];
      else look[name] = String(value).slice(0, 64);
    }
    send({ look, copied });
    live.drawing = new Promise((resolve) => waiting.push([sent, resolve]));
    for (const watch of watchers) watch();
  }

  // htmx may start while later scripts are still on their way, so it is given the address only now.
  addEventListener("DOMContentLoaded", () => {
    holder.setAttribute("hx-ws:connect", holder.dataset.live);
    reconnect();
  });

  // The extension reconnects by itself to this URL, so the URL always carries the present look.
  holder.addEventListener("htmx:ws:before:connection", (event) => {
    connection = event.detail.connection;
    const base = connection.url.split("?")[0];
    const query = () => new URLSearchParams({ build: holder.dataset.build, loaded: asLoaded, opening: JSON.stringify({ look }) });
    Object.defineProperty(connection, "url", { configurable: true, get: () => `${base}?${query()}` });
  });
  holder.addEventListener("htmx:ws:after:connection", () => send({ look }));

  holder.addEventListener("htmx:ws:before:message:incoming", () => (asLoaded = ""));
  holder.addEventListener("htmx:ws:after:message:incoming", (event) => {
    unanswered = 0;
    setLink("up");
    const { data } = event.detail.message;
    if (data.startsWith("{")) {
      const { n, now } = JSON.parse(data);
      skew = now * 1000 - Date.now();
      return settle(n);
    }
    const entries = document.getElementById("log")?.children ?? [];
    while (entries.length > MOST_ENTRIES) entries[MOST_ENTRIES].remove();
    redrawn();
  });

  holder.addEventListener("htmx:ws:close", (event) => {
    if (event.detail.code === UNSEATED) return location.reload();
    setLink("down");
  });

  // A dead link fires no event, so silence is the only sign of one. It is counted in heartbeats,
  // since a hidden tab's timers may run only once a minute.
  setInterval(() => {
    if (unanswered++ >= MOST_UNANSWERED) reconnect();
    else send({});
  }, BEAT_MS);
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  addEventListener("online", reconnect);
  addEventListener("pageshow", (event) => event.persisted && reconnect());

  // A morph would snap shut whatever the reader has opened.
  htmx.registerExtension("keep-open", {
    htmx_before_morph_attr: (element, { attrName }) => !(attrName === "open" && element.matches("details")),
  });

  // When a new element contains ids that are already on the page (another map does), htmx morphs from an empty
  // placeholder, which it creates as HTML. That would break an <svg>, so insert the server's element instead.
  htmx.registerExtension("keep-svg", {
    htmx_before_morph_node(standIn, { newNode }) {
      if (standIn.namespaceURI === newNode.namespaceURI) return true;
      standIn.before(newNode);
      queueMicrotask(() => standIn.remove()); // not yet: htmx still needs it to find the next sibling
      return false;
    },
  });

  const serverTime = (ours) => String((ours + skew) / 1000);

  /** Fetch a script that not everybody needs. If that fails, the next call tries again. */
  function load(src) {
    if (!loaded.has(src)) {
      const script = Object.assign(document.createElement("script"), { src, onerror: () => loaded.delete(src) });
      loaded.set(src, new Promise((resolve) => (script.onload = resolve)));
      document.head.append(script);
    }
    return loaded.get(src);
  }

  return {
    change,
    serverTime,
    load,
    redrawn,
    look: () => look,
    isDrawn: () => !waiting.length,
    drawing: Promise.resolve(true),
    afterPush: (follow) => followers.push(follow),
    afterChange: (watch) => watchers.push(watch),
  };
})();
