// The browser's Back, and a reload, stay within the game: each tab, drawer and sub-screen is an entry in its history.
"use strict";

(() => {
  const PLACE = ["tab", "sheet", "more", "drawer", "board", "note", "writing"];
  const OF_A_DRAWER = ["of", "entry", "scene", "chart"];
  const DETAIL = ["pick", "map", "test", "tool"]; // put back with a place, but no place of their own
  const DEEPEST = 30; // browsers keep about 50 entries
  if (document.body.matches(".judge")) OF_A_DRAWER.push("who"); // on a phone it is a choice
  let returning = false;

  function here() {
    const look = { tab: "act", ...live.look() };
    return Object.fromEntries([...PLACE, ...OF_A_DRAWER, ...DETAIL].map((name) => [name, look[name] ?? ""]));
  }

  /** Each entry holds the places that led to it. Coming to one of those again goes back to it. */
  function record() {
    if (returning) return;
    const [trail, place] = [history.state.trail, here()];
    const names = place.drawer ? [...PLACE, ...OF_A_DRAWER] : PLACE;
    const at = trail.findIndex((one) => names.every((name) => one[name] === place[name]));
    if (at >= 0 && at < trail.length - 1) {
      returning = true;
      history.go(at + 1 - trail.length);
    } else if (at < 0 && trail.length < DEEPEST) history.pushState({ trail: [...trail, place] }, "");
    else if (JSON.stringify(trail.at(-1)) !== JSON.stringify(place)) {
      history.replaceState({ trail: [...trail.slice(0, -1), place] }, "");
    }
  }

  addEventListener("popstate", ({ state }) => {
    if (returning) {
      returning = false;
      return record();
    }
    document.querySelector("dialog[open]")?.close();
    live.change(state.trail.at(-1));
  });

  if (history.state?.trail) live.change(history.state.trail.at(-1));
  else history.replaceState({ trail: [here()] }, "");
  live.afterChange(record);
})();
