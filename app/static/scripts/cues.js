// The cue on one's turn, skipping a roll, and the switch for sounds, whose script is fetched once it is on.
"use strict";

const cues = (() => {
  const button = document.getElementById("sound");
  const title = document.title;
  const isOn = () => button.ariaPressed === "true";
  const play = (name) => isOn() && document.dispatchEvent(new CustomEvent("sound", { detail: name }));

  function setSound(on) {
    button.ariaPressed = String(on);
    localStorage.setItem("sound", on ? "on" : "");
    return on && live.load(button.dataset.script);
  }
  button.addEventListener("click", async () => (await setSound(!isOn())) && play("turn"));
  if (localStorage.getItem("sound")) setSound(true);

  // A click or a key cuts short the roll on the TV.
  const skip = () => document.querySelector(".rolled")?.getAnimations({ subtree: true }).forEach((one) => one.finish());
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, skip);

  const newest = () => document.querySelector("#log > .entry") ?? document.querySelector(".rolled");
  let heard = newest()?.id;
  let turn = "";
  live.afterPush(() => {
    const now = document.getElementById("cue")?.dataset.turn ?? "";
    if (now !== turn) {
      turn = now;
      document.title = now ? `▶ Your turn · ${title}` : title;
      if (now && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
      if (now) play("turn");
    }
    const entry = newest();
    if (!entry || entry.id === heard) return;
    heard = entry.id;
    if (entry.querySelector(".card, .flipped")) play("shot");
    else if (entry.querySelector(".die, .inline")) play("dice");
    else if (entry.matches(".chat")) play("talk");
  });

  return { play };
})();
