// Shows a scene's text in the preview as it is typed, ahead of its saving.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  let last = null; // the latest answer: its thing, text and HTML
  let asking = false;

  const show = () => htmx.swap({ sourceElement: document.body, target: byId("scene-preview"), swap: "outerMorph", text: last.html });

  /** One request at a time, so that a slow link has room for the save. */
  async function update() {
    const [page, text] = [byId("scene-preview"), byId("source")?.value];
    if (!page || text === undefined) return;
    const { id, value } = JSON.parse(byId("thing-state").dataset.state);
    const typed = "typed" in page.dataset;
    if (text === (typed ? last.text : (value.text ?? ""))) return;
    if (!typed && last?.id === id && last.text === text) return show(); // a push has drawn older words
    if (asking) return;
    asking = true;
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ text }) };
    const html = await fetch(`${saving.url}/prep/scenes/${id}`, { ...sent, signal: AbortSignal.timeout(8000) })
      .then((answer) => answer.ok && answer.text())
      .catch(() => null);
    if (html && byId("scene-preview") && byId("prep").dataset.thing === id) {
      last = { id, text, html };
      await show();
    }
    asking = false;
    if (html) update();
  }

  document.addEventListener("input", ({ target }) => target.id === "source" && update());
  saving.afterFill(update);
})();
