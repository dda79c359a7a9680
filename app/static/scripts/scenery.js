// The board, handouts, uploads and the older log. The map's scripts are fetched when a map is shown.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const url = () => byId("scenery").dataset.url;

  // ---------- The board ----------

  const wide = matchMedia("(min-width: 1200px)");
  function tellWidth() {
    live.change({ wide: wide.matches ? 1 : "" });
    // On a wide screen the board is always there, and has no tab.
    if (wide.matches && document.body.dataset.tab === "map") document.querySelector("[data-open-tab]").click();
  }
  if (document.body.matches(".phone")) {
    wide.addEventListener("change", tellWidth);
    if (wide.matches) tellWidth();
  }

  live.afterPush(async () => {
    // Many styles depend on this. Asked with :has(), it would have every push restyle the whole page.
    const id = document.getElementById("board") ? "on-map" : "";
    if (document.body.id !== id) document.body.id = id;
    for (const link of document.querySelectorAll("#map-pane > link[as=script]")) await live.load(link.href);
  });

  /** Tick those caught in a blast, in whichever form is asking for people. */
  async function pick(ids) {
    await live.drawing;
    const boxes = [...document.querySelectorAll("#screen [type=checkbox]:is([name=subjects], [name=targets])")];
    for (const box of boxes) {
      box.checked = ids.includes(box.value);
      if (box.checked) box.closest("details")?.setAttribute("open", "");
    }
    const count = new Set(boxes.filter((box) => box.checked).map((box) => box.value)).size;
    if (count) commands.say(`${count} picked.`, 4000, "news");
    else commands.say("Nothing is asking for any of them. Start the roll or the power first.");
  }

  // ---------- Handouts ----------

  const TAKEN_BACK = "The judge has taken that picture back.";
  const viewer = byId("viewer");
  let showing; // the id of the judge's latest showing
  let viewing; // the picture in the viewer

  // The browser would show a withdrawn picture from its cache, so check the server's list first.
  const takenBack = (picture) => byId("fetchable")?.dataset.pictures.includes(picture) === false;

  function view({ picture, title = "" }) {
    if (takenBack(picture)) return commands.say(TAKEN_BACK);
    const image = Object.assign(new Image(), { src: `${url()}/images/${picture}`, alt: title });
    const waiting = Object.assign(document.createElement("p"), { className: "empty", role: "status" });
    image.onerror = () => (waiting.textContent = "The picture has not come through. Trying again…");
    image.onload = () => waiting.remove();
    viewing = picture;
    viewer.querySelector("h2").textContent = title;
    viewer.querySelector("div").replaceChildren(image, waiting);
    viewer.classList.remove("close-up");
    if (!viewer.open) viewer.showModal();
  }
  viewer.querySelector("div").addEventListener("click", () => viewer.classList.toggle("close-up"));
  viewer.addEventListener("close", () => {
    if (viewer.open) return; // it has been reopened for another handout
    viewer.querySelector("div").replaceChildren();
    if (showing) localStorage.setItem(url(), showing);
  });

  live.afterPush(() => {
    if (viewer.open && takenBack(viewing)) {
      viewer.close();
      commands.say(TAKEN_BACK);
    }
    const held = byId("held-up")?.dataset ?? {};
    if (held.showing === showing) return;
    showing = held.showing;
    if (!showing) return viewer.close();
    if (localStorage.getItem(url()) === showing) return; // this handout was closed before the page was reloaded
    view(held);
    cues.play("paper");
  });

  document.addEventListener("click", ({ target, detail }) => {
    const { picture, pick: caught } = target.closest("button")?.dataset ?? {};
    if (picture) view(target.closest("button").dataset);
    if (caught) pick(caught.split(" "));
    if (target.closest("#open-map[aria-current]") && !detail) live.change({ board: "" }); // the key also leaves the Map
  });

  // With nobody ticked, the handout would go to everyone.
  document.addEventListener(
    "submit",
    (event) => {
      if (!event.target.dataset.needsTick || event.target.querySelector(":checked")) return;
      event.preventDefault();
      event.stopPropagation();
      commands.say(event.target.dataset.needsTick);
    },
    true,
  );

  // ---------- Uploads ----------

  /** By XMLHttpRequest, since fetch does not tell its progress. */
  function upload(file, path) {
    return new Promise((resolve) => {
      const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
      request.open("POST", `${url()}/${path}?${new URLSearchParams({ name: file.name.replace(/\.\w+$/, "") })}`);
      request.upload.onprogress = ({ loaded, total }) => commands.say(`Sending ${file.name}: ${Math.round((100 * loaded) / total)}%`, Infinity);
      request.upload.onload = () => commands.say(`Fitting ${file.name} for phones…`, Infinity);
      request.onloadend = () => resolve(request.response ?? { detail: "The table did not answer." });
      request.send(file);
    });
  }

  document.addEventListener("change", async ({ target }) => {
    if (!("upload" in target.dataset)) return;
    const { files, form, dataset } = target;
    const chosen = [...files];
    const command = form && commands.withFields(JSON.parse(form.dataset.do), form);
    const problems = [];
    target.value = "";
    for (const file of chosen) {
      const tooLarge = file.size > dataset.limit && { detail: `The limit is ${dataset.limit / 2 ** 20} MB. Export it smaller.` };
      const { id, detail } = tooLarge || (await upload(file, dataset.upload || "images"));
      const problem = detail ?? (command && (await commands.post({ ...command, image: id })));
      if (problem) problems.push(`${file.name}: ${problem}`);
    }
    commands.say(problems.join(" "));
    if (form && !problems.length) live.change(JSON.parse(form.dataset.then));
  });

  // Choosing the same file again fires no change event, even if the file has been edited.
  // So a file that has been sent is replaced by a copy, which the browser takes for a different file.
  document.addEventListener("htmx:before:request", ({ target }) => {
    for (const field of target.querySelectorAll("[type=file]")) {
      const copies = new DataTransfer();
      for (const file of field.files) copies.items.add(new File([file], file.name));
      field.files = copies.files;
    }
  });

  // ---------- The older log ----------

  const [search, archive] = [byId("search"), byId("archive")];
  const [found, status, further] = archive.children;
  const seqOf = (entry) => Number(entry?.id.replace("entry-", "") ?? 0);
  let asked = null;
  let newestThen = Infinity; // the log's newest entry when the reader turned back

  /** While older entries are being read, new ones stay in sight above them. */
  function markNew() {
    for (const entry of byId("log").children) entry.classList.toggle("new", seqOf(entry) > newestThen);
  }
  live.afterPush(() => archive.hidden || markNew());

  async function lookBack(query, afresh) {
    asked = query;
    further.hidden = true;
    if (afresh) newestThen = seqOf(byId("log").firstElementChild);
    const answer = await fetch(`${search.dataset.url}?${new URLSearchParams(query)}`).then((response) => response.json()).catch(() => ({}));
    if (asked !== query) return;
    if (answer.html === undefined) {
      further.hidden = afresh;
      return commands.say(answer.detail ?? "The table did not answer.");
    }
    if (afresh) found.replaceChildren();
    found.insertAdjacentHTML("beforeend", answer.html);
    for (const entry of found.querySelectorAll("[id]")) entry.removeAttribute("id"); // the live log has it too
    asked = { ...query, before: answer.before };
    further.hidden = !answer.before;
    status.textContent = answer.before ? "" : found.children.length || !query.q ? "That is the start of the log." : "Nothing in the log says that.";
    archive.hidden = false;
    markNew();
    if (afresh) archive.scrollTop = 0;
  }

  function toNewest() {
    asked = null;
    newestThen = Infinity;
    markNew();
    archive.hidden = true;
    found.replaceChildren();
    search.reset();
  }

  search.addEventListener("submit", (event) => {
    event.preventDefault();
    if (search.q.value.trim()) lookBack({ q: search.q.value }, true);
    else toNewest();
  });
  search.q.addEventListener("input", () => search.q.value || toNewest());
  byId("page-back").addEventListener("click", () => {
    search.reset();
    lookBack({ before: seqOf(byId("log").lastElementChild) || 1 }, true);
  });
  further.addEventListener("click", () => lookBack(asked, false));
  byId("to-newest").addEventListener("click", toNewest);
  byId("chat").addEventListener("submit", toNewest);
})();
