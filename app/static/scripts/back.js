// The browser's Back, and a reload, stay within the game: each tab, drawer, sub-screen and handout is an entry in its history.
"use strict";

(() => {
  const PLACE = ["page", "log", "tab", "sheet", "more", "roll", "drawer", "board", "shelf", "note", "writing", "dialog", "desk", "list", "pane"];
  const OF_A_DRAWER = ["of", "entry", "scene", "chart"];
  const DETAIL = ["pick", "map", "test", "tool", "adventure", "thing"]; // restored by Back, but changing one adds no history entry
  const DEEPEST = 30; // browsers keep about 50 entries
  if (document.body.matches(".judge")) OF_A_DRAWER.push("who"); // on a phone, changing character is not a new screen
  const dialogs = [...document.querySelectorAll("dialog")];
  let returning = false;

  function here() {
    const look = { tab: "act", ...live.look(), dialog: dialogs.flatMap(({ id, open }) => (open ? [id] : [])).join() };
    return Object.fromEntries([...PLACE, ...OF_A_DRAWER, ...DETAIL].map((name) => [name, look[name] ?? ""]));
  }

  /** Each history entry lists the screens that led to it. Returning to one of them goes back, and adds no entry. */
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

  /** A dialog is no part of the look, and is never opened again from here. */
  function goTo({ dialog: wasOpen, ...look }) {
    for (const dialog of dialogs) if (!wasOpen.split(",").includes(dialog.id)) dialog.close();
    live.change(look);
  }

  addEventListener("popstate", ({ state }) => {
    if (returning) {
      returning = false;
      return record();
    }
    goTo(state.trail.at(-1));
  });

  if (history.state?.trail) goTo(history.state.trail.at(-1));
  else history.replaceState({ trail: [here()] }, "");
  live.afterChange(record);
  for (const dialog of dialogs) new MutationObserver(record).observe(dialog, { attributeFilter: ["open"] });
})();
