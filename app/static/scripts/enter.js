// Stops Enter from pressing a form's first button if it has a name: it is then one of several, such as whom to hurt.
"use strict";

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !field.matches("input, select")) return;
  const first = [...(field.form?.elements ?? [])].find((one) => one.type === "submit");
  if (!first?.name) return;
  event.preventDefault();
  commands.say("Now press the button for the one you mean.", 4000);
});
