// Paste a whole adventure: shows what was found, which can be split, joined and renamed before it is kept.
"use strict";

(() => {
  const PAUSE_MS = 400;
  const LONGEST_SCENE = 30_000;
  const STORE = `paste ${location.pathname}`;
  const CONTINUED = ", continued";
  const CHIP = /\[\[([^[\]\n]+)\]\]/g;
  const byId = (id) => document.getElementById(id);
  const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const paragraphsOf = (scene) => scene.text.split("\n\n");
  const isSpoken = (paragraph) => paragraph.startsWith(">");
  let draft = JSON.parse(sessionStorage.getItem(STORE) ?? "null") ?? { text: "", found: null, edited: false };
  let timer;
  let latest = 0;
  let handed = null; // a file that was chosen under Open a file, until this desk is drawn

  function store() {
    try {
      sessionStorage.setItem(STORE, JSON.stringify(draft));
    } catch {
      sessionStorage.removeItem(STORE); // too long for the browser to keep over a reload
    }
  }

  function say(words, problem = false) {
    if (!byId("paste")) return;
    byId("paste-status").textContent = words;
    byId("paste-status").classList.toggle("problem", problem);
  }

  // ---------- Drawing ----------

  const element = (tag, fields) => Object.assign(document.createElement(tag), fields);

  function drawParagraph(paragraph, at, all) {
    const row = copyOf("paste-paragraph");
    const parts = paragraph.replace(/^(>|#+) ?|\*+/gm, "").split(CHIP);
    row.firstElementChild.append(...parts.map((words, n) => (n % 2 ? element("mark", { textContent: words }) : words)));
    row.dataset.at = at;
    const underAreaAlone = at === 1 && /^\*[^*]+\*$/.test(all[0]);
    if (underAreaAlone) row.querySelector("[data-paste=split]").style.visibility = "hidden";
    row.classList.toggle("spoken", isSpoken(paragraph));
    row.querySelector("[data-paste=aloud]").ariaPressed = isSpoken(paragraph);
    return row;
  }

  function drawScene(scene, at, scenes) {
    const row = copyOf("paste-scene");
    const paragraphs = paragraphsOf(scene);
    const chips = [...new Set([...scene.text.matchAll(CHIP)].map((chip) => chip[1]))];
    const spoken = paragraphs.filter(isSpoken).length;
    const facts = [counted(scene.text.split(/\s+/).length, "word"), spoken && `${counted(spoken, "passage")} to read aloud`];
    row.dataset.scene = at;
    for (const field of row.querySelectorAll("[data-names]")) field.value = scene[field.dataset.names];
    row.querySelector(".chapter").hidden = scene.chapter === scenes[at - 1]?.chapter;
    row.querySelector("summary").textContent = [...facts, ...chips.slice(0, 6), chips[6] && "…"].filter(Boolean).join(" · ");
    const details = row.querySelector("details");
    const fill = () => details.lastElementChild.replaceChildren(...paragraphs.map(drawParagraph));
    details.addEventListener("toggle", () => details.lastElementChild.children.length || fill());
    return Object.assign(row, { unfold: () => (fill(), (details.open = true)) });
  }

  /** `open` is the place of a scene to unfold. */
  function draw(open) {
    store();
    if (!byId("paste")) return;
    const { found } = draft;
    byId("paste-found").hidden = !found;
    if (!found) return;
    const names = (things) => things.map((one) => one.name).join(", ");
    const thumbnail = ({ id, name }) => element("img", { src: `${saving.url}/images/${id}?small=true`, alt: name });
    const facts = [
      ["Scenes", String(found.scenes.length)],
      ["Creatures", names(found.creatures) || "None"],
      ["People", names(found.people) || "None"],
      ["Charts", names(found.charts) || "None"],
      ["Pictures", ...found.pictures.map(thumbnail)],
      ["Left out", found.left_out[0] && `Page numbers and running heads: ${found.left_out.slice(0, 12).join(" · ")}`],
      ["Take note", found.warnings.join(" ")],
    ];
    byId("paste-things").replaceChildren();
    for (const [label, ...parts] of facts.filter(([, first]) => first)) {
      byId("paste-things").append(element("dt", { textContent: label }), element("dd"));
      byId("paste-things").lastElementChild.append(...parts);
    }
    byId("paste-name").value = found.name;
    byId("paste-scenes").replaceChildren(...found.scenes.map(drawScene));
    byId("paste-scenes").children[open]?.unfold();
  }

  // ---------- Reading ----------

  async function read(body) {
    if (draft.edited && !(await commands.ask("Read it again? Your splits, joins and names will be lost."))) return;
    const mine = ++latest;
    say("Reading…");
    const response = await fetch(`${saving.url}/previews/adventures`, { method: "POST", body }).catch(() => null);
    const { items, detail = "The table did not answer." } = (await response?.json().catch(() => null)) ?? {};
    if (mine !== latest) return;
    say(items ? "" : detail, !items);
    dropPictures(items?.[0]);
    draft = { ...draft, found: items?.[0] ?? null, edited: false };
    draw();
  }

  /** A PDF's pictures are uploaded as it is read. The server spares those that an adventure has. */
  function dropPictures(next) {
    const pictures = (draft.found?.pictures ?? []).map(({ id }) => id).filter((id) => !next?.pictures.some((one) => one.id === id));
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ pictures }) };
    if (pictures.length) fetch(`${saving.url}/previews/adventures/discard`, sent).catch(() => null);
  }

  function forget() {
    latest += 1;
    dropPictures();
    draft = { text: "", found: null, edited: false };
    if (byId("paste")) byId("paste-text").value = "";
    say("");
    draw();
  }

  // ---------- Changing and keeping ----------

  const ACTIONS = {
    join(scenes, at) {
      const heading = scenes[at].name.endsWith(CONTINUED) ? "" : `## ${scenes[at].name}`;
      const text = [scenes[at - 1].text, heading, scenes[at].text].filter(Boolean).join("\n\n");
      if (text.length > LONGEST_SCENE) return commands.say("Those two would be too long for one scene.");
      scenes.splice(at - 1, 2, { ...scenes[at - 1], text });
      draw();
      byId("paste-scenes").children[at - 1].querySelector("summary").focus();
    },
    split(scenes, at, paragraph) {
      const above = paragraphsOf(scenes[at]);
      const below = above.splice(paragraph);
      const heading = below[0].match(/^#+ (.{1,60})$/);
      const name = heading?.[1] ?? scenes[at].name.slice(0, 48) + CONTINUED;
      const second = { name, chapter: scenes[at].chapter, text: below.slice(heading ? 1 : 0).join("\n\n") };
      scenes.splice(at, 1, { ...scenes[at], text: above.join("\n\n") }, second);
      draw(at + 1);
      byId("paste-scenes").children[at + 1].querySelector("[data-names=name]").select();
    },
    aloud(scenes, at, paragraph) {
      const all = paragraphsOf(scenes[at]);
      all[paragraph] = isSpoken(all[paragraph]) ? all[paragraph].replace(/^> ?/gm, "") : all[paragraph].replace(/^/gm, "> ");
      scenes[at].text = all.join("\n\n");
      draw(at);
      byId("paste-scenes").children[at].querySelector(`[data-at="${paragraph}"] button`)?.focus();
    },
  };

  async function keep(button) {
    const unnamed = [...byId("paste-found").querySelectorAll("input:not(.chapter)")].find((field) => !field.value.trim());
    if (unnamed) return unnamed.focus(), commands.say("Give that a name first.");
    button.disabled = true;
    const problem = await commands.post({ type: "add_adventures", items: [draft.found] }, Date.now() + 60_000);
    button.disabled = false;
    commands.say(problem);
    if (problem) return;
    draft.found = null;
    forget();
    live.change({ adventure: "newest", thing: "", desk: "", list: "" });
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-paste]");
    const action = button?.dataset.paste;
    if (action === "keep") keep(button);
    else if (action === "discard") forget();
    else if (action) {
      draft.edited = true;
      ACTIONS[action](draft.found.scenes, Number(button.closest("li").dataset.scene), Number(button.parentElement.dataset.at));
    }
  });

  function rename(field) {
    const { scenes } = draft.found;
    const at = Number(field.closest("li")?.dataset.scene);
    if (field.id === "paste-name") draft.found.name = field.value;
    else if (field.dataset.names === "name") scenes[at].name = field.value;
    else {
      const rows = [...byId("paste-scenes").children];
      const end = rows.findIndex((row, n) => n > at && !row.querySelector(".chapter").hidden);
      for (const scene of scenes.slice(at, end < 0 ? undefined : end)) scene.chapter = field.value;
    }
    draft.edited = true;
  }

  document.addEventListener("input", ({ target }) => {
    if (target.id === "paste-text") {
      draft.text = target.value;
      clearTimeout(timer);
      timer = setTimeout(() => (draft.text.trim() ? read(draft.text) : forget()), PAUSE_MS);
    } else if (target.closest("#paste-found")) rename(target);
    else return;
    store();
  });

  document.addEventListener("change", ({ target }) => {
    if (target.id !== "paste-file") return;
    const [file] = target.files;
    target.value = "";
    if (file) read(file);
  });

  /** The server draws this desk empty, so a draft is put back whenever it is opened. */
  function follow() {
    const desk = byId("paste");
    if (!desk || desk.dataset.drawn) return;
    desk.dataset.drawn = "true";
    const field = byId("paste-text");
    if (field.value) field.dispatchEvent(new Event("input", { bubbles: true })); // pasted before this script came
    else field.value = draft.text;
    draw();
    if (!draft.found) field.focus();
    if (handed) read(handed);
    handed = null;
  }

  document.addEventListener("prep:read", ({ detail }) => {
    handed = detail;
    commands.say("");
    live.change({ desk: "paste", list: "" });
  });

  live.afterPush(follow);
  follow();
})();
