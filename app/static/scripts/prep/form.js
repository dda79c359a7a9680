// The open thing's form. What is typed is a draft: the server says what is wrong in it, and the rest is saved.
"use strict";

(() => {
  const PAUSE_MS = 300;
  const RETRY_MS = 3000;
  const { isRecord, isSet, labelled, plain, words } = sentences;
  const byId = (id) => document.getElementById(id);
  let current = null;

  /** Gives the answer, or null if there was none. */
  async function ask(path, body) {
    const sent = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
    try {
      const response = await fetch(`${saving.url}/prep/${path}`, { ...sent, signal: AbortSignal.timeout(15000) });
      return { status: response.status, ...(await response.json()) };
    } catch {
      return null;
    }
  }

  /** The outline says which things have a draft with mistakes in it. */
  function badge() {
    for (const small of document.querySelectorAll("[data-to-fix]")) {
      const { wrong } = JSON.parse(sessionStorage.getItem(`prep form ${small.dataset.toFix}`) ?? "{}");
      small.textContent = wrong ? `${wrong} to fix` : "";
    }
  }

  function editor(holder, id, form) {
    const root = form.records[form.root];
    const names = Object.keys(root.fields).filter((name) => name !== "name");
    const store = `prep form ${id}`;
    const kept = JSON.parse(sessionStorage.getItem(store) ?? "null");
    const draft = {};
    const known = {}; // each field as it was last saved, by which another window's change is told
    const slots = {};
    const typing = new Set(); // the places that have been typed in since they last had no mistake and were left
    let [checked, edits, timer, underWay, waiting] = [{ mistakes: [], cautions: [], pasted: [] }, 0, null, null, false];

    const get = (place) => place.reduce((value, step) => value?.[step], draft);
    const draw = controls(form, { get, set, redraw, unfolded: new Set() });

    function set(place, value) {
      const holds = (get(place.slice(0, -1)) ?? (draft[place[0]] = {}));
      if (value === undefined) delete holds[place.at(-1)];
      else holds[place.at(-1)] = value;
      if (!document.activeElement.hasAttribute("aria-invalid")) typing.add(document.activeElement);
      edits++;
      waiting = true;
      keep();
      later(PAUSE_MS);
    }

    /** A draft that is not all saved outlasts a visit to another page. */
    function keep() {
      if (waiting || checked.mistakes.length) sessionStorage.setItem(store, JSON.stringify({ draft, known, wrong: checked.mistakes.length }));
      else sessionStorage.removeItem(store);
      saving.remark(id, { waiting, wrong: checked.mistakes.length });
      badge();
    }

    function later(ms) {
      clearTimeout(timer);
      timer = setTimeout(check, ms);
    }

    async function check() {
      clearTimeout(timer);
      while (underWay) await underWay;
      const [began, saves] = [edits, waiting];
      const others = Object.entries(saving.value(id)).filter(([name]) => !names.includes(name));
      const written = { ...Object.fromEntries(others), ...draft, name: saving.value(id).name.trim() || "Unnamed" };
      underWay = ask(`forms/${id}`, written);
      const answer = await underWay;
      underWay = null;
      if (answer?.status !== 200) return (!answer || answer.status === 429) && later(RETRY_MS);
      if (began !== edits) return;
      const changed = names.filter((name) => saves && JSON.stringify(answer.value[name]) !== JSON.stringify(saving.value(id)[name]));
      for (const name of changed) known[name] = plain(answer.value[name]);
      if (changed.length) saving.edit(Object.fromEntries(changed.map((name) => [name, answer.value[name]])), 0, id);
      [checked, waiting] = [answer, false];
      keep();
      if (holder.isConnected) show();
    }

    function redraw([name], focus = document.activeElement.id) {
      const slot = slots[name];
      const { selectionStart, selectionEnd } = document.activeElement;
      const moves = focus !== document.activeElement.id;
      const had = moves || slot.contains(document.activeElement);
      slot.replaceChildren(...[slot.draws()].flat().filter(Boolean));
      const target = had && byId(focus);
      const control = target && (target.matches("input, select, textarea, button") ? target : target.querySelector("input, select, textarea"));
      if (moves) return enter(control);
      control?.focus?.();
      if (control && control === target && selectionStart != null) control.setSelectionRange?.(selectionStart, selectionEnd);
    }

    /** As Tab would: what is typed next replaces what is there. */
    function enter(control) {
      control?.focus?.();
      control?.select?.();
    }

    function slot(name, draws) {
      slots[name] = Object.assign(element("div", { class: "slot" }), { draws });
      return slots[name];
    }

    const inRow = (list) => element("div", { class: "fields" }, list.map((name) => slot(name, () => draw.labelled([name], root.fields[name]))));

    /** A group of one field needs no label, and has its Add button in its heading. */
    function group({ heading, hint, fields }) {
      const [name] = fields;
      const field = root.fields[name];
      const alone = fields.length === 1 && ["block", "long"].includes(draw.sortOf(field.shape));
      const adds = alone && ["list", "map"].includes(field.shape.type) && field.shape.format !== "fixed";
      const head = element("div", { class: "heading" }, element("h2", {}, heading), hint && element("small", {}, hint), adds && draw.adder([name], field));
      const body = alone ? slot(name, () => draw.control([name], field, false)) : inRow(fields);
      return element("section", { "aria-label": heading }, head, body, name === "specials" && element("div", { id: "suggestions" }));
    }

    function layOut() {
      const groups = root.groups.length ? root.groups : [{ heading: "What it is", hint: "", fields: root.usual.filter((name) => name !== "name") }];
      const rest = names.filter((name) => !groups.some(({ fields }) => fields.includes(name)));
      const fold = rest.length > 0 && element("details", { class: "seldom" }, element("summary", {}, "More"), inRow(rest));
      holder.replaceChildren(element("div", { class: "faults" }), ...groups.filter(({ fields }) => fields.length).map(group), fold || "");
      const busy = rest.some((name) => draw.sortOf(root.fields[name].shape) === "block" && isSet(root.fields[name], draft[name]));
      if (busy) fold.open = true;
      for (const name of names) redraw([name]);
    }

    /** A mistake waits until its field is left. One in a folded field is shown on whatever holds that. */
    function showMistakes() {
      for (const old of holder.querySelectorAll(".fault")) old.remove();
      for (const old of holder.querySelectorAll("[aria-invalid]")) for (const name of ["aria-invalid", "aria-describedby"]) old.removeAttribute(name);
      const places = new Map([...holder.querySelectorAll("[data-place]")].map((one) => [one.dataset.place, one]));
      const fieldAt = (place) => place.map((_, cut) => places.get(JSON.stringify(place.slice(0, place.length - cut)))).find(Boolean);
      const drawn = [...places.values()];
      const found = [...checked.mistakes, ...checked.cautions].map(({ place, words: cause }) => ({ field: fieldAt(place), cause }));
      const sort = checked.mistakes.length ? "fault" : "fault is-caution"; // there are never both
      found.sort((one, other) => drawn.indexOf(one.field) - drawn.indexOf(other.field));
      for (const [number, { field, cause }] of found.entries()) {
        if (field === document.activeElement && typing.has(field)) continue;
        const fault = element("p", { id: `fault-${number}`, class: sort, role: "alert" }, cause);
        if (field?.matches("input, select, textarea")) {
          field.setAttribute("aria-invalid", "true");
          field.setAttribute("aria-describedby", fault.id);
          if (field.ariaLabel) fault.prepend(`${field.ariaLabel}: `); // a row has several fields, and one place for their mistakes
        }
        const line = field?.closest(".one, .fields, .slot") ?? holder.firstElementChild;
        const beside = line.matches(".slot") ? line.closest(".fields") : line.matches(".fields") && line.parentElement.matches(".one") && line.parentElement;
        (beside || line).append(fault);
        field?.closest(".seldom")?.setAttribute("open", "");
      }
    }

    function showCard() {
      const card = byId(`card-${id}`);
      if (!card || !checked.value) return;
      const line = (name, text) => element("li", { "data-of": name }, text.replace(/\[\[(.+?)\]\]/g, "$1"));
      const lines = (name) => {
        const [field, value] = [root.fields[name], checked.value[name]];
        const [item] = field.shape.parts;
        if (!isSet(field, value) || !words(form, field.shape, value)) return [];
        if (field.shape.format === "long") return line(name, value);
        if (field.shape.format === "unkeyed") return Object.values(value).map((one) => line(name, words(form, field.shape.parts[1], one)));
        if (field.shape.type !== "list" || !isRecord(item)) return line(name, labelled(form, field, value));
        const led = (text) => (item.type === "choice" ? `${field.label}${text.startsWith("to ") ? "," : ":"} ${text}` : text);
        return value.map((one) => line(name, led(words(form, item, one, field.befalls))));
      };
      const inOrder = new Set([...root.groups.flatMap(({ fields }) => fields), ...names]);
      card.replaceChildren(...(card.dataset.only?.split(" ") ?? [...inOrder]).flatMap(lines));
    }

    function take(place, value, replaces) {
      set(place, replaces ? value : [...(get(place) ?? []), value]);
      redraw(place, `field-${(replaces ? place : [...place, get(place).length - 1]).join(".")}`);
      byId("suggestions").replaceChildren();
      byId("suggestions").shows = null;
      check();
    }

    function dismiss(text) {
      saving.edit({ dismissed: [...saving.value(id).dismissed, text] }, 0, id);
      check();
    }

    function suggestion({ suggestion: { place, value, shown, note, replaces } }) {
      const sentence = (replaces ? `${shown.name}. ` : "") + words(form, root.fields.specials.shape.parts[0], shown);
      const about = [element("span", { class: "label" }, "Suggested from what you pasted"), element("p", {}, sentence), element("small", {}, `From “${note.text}”`)];
      return element("div", { class: "suggested", role: "group", "aria-label": sentence }, element("div", {}, about),
        element("button", { class: "btn bare", click: () => dismiss(note.text) }, "Dismiss"),
        element("button", { class: "btn bare", click: () => take(["specials"], note) }, "Keep as a note"),
        element("button", { class: "btn lamp", click: () => take(place, value, replaces) }, "Accept"));
    }

    function showPasted() {
      const passage = ({ text, state }) => (state === "plain" ? text : element(state === "read" ? "u" : "mark", {}, text));
      byId(`pasted-${id}`)?.replaceChildren(...checked.pasted.map(passage));
      const [box, offered] = [byId("suggestions"), checked.pasted.filter((one) => one.suggestion)];
      if (!box || box.shows === JSON.stringify(offered)) return;
      box.shows = JSON.stringify(offered);
      box.replaceChildren(...offered.map(suggestion));
    }

    function show() {
      showMistakes();
      showCard();
      showPasted();
    }

    /** Take in each field that was changed elsewhere: in another window, or by an undo. */
    function follow(first = false) {
      const saved = saving.value(id);
      const changed = names.filter((name) => plain(saved[name]) !== known[name]);
      for (const name of changed) {
        known[name] = plain(saved[name]);
        const mine = first && kept?.known[name] === known[name];
        const value = mine ? kept.draft[name] : structuredClone(saved[name]);
        if (value == null) delete draft[name];
        else draft[name] = value;
        if (!first) redraw([name]);
      }
      if (!changed.length) return;
      edits++;
      check();
    }

    // Showing a mistake moves what is under it, so it waits for the end of any click that left its field.
    holder.addEventListener("focusout", ({ target }) => {
      if (typing.delete(target)) (pressed ?? Promise.resolve()).then(() => setTimeout(() => (waiting ? check() : showMistakes())));
    });
    waiting = Boolean(kept);
    follow(true);
    layOut();
    if (document.activeElement === holder) enter(holder.querySelector("input, select, textarea, button"));
    return { follow, settle: () => waiting && check() };
  }

  let pressed = null;
  document.addEventListener("pointerdown", () => {
    pressed = new Promise((done) => ["pointerup", "pointercancel"].map((name) => addEventListener(name, done, { once: true })));
  });

  async function open() {
    const holder = document.querySelector(":not(details:not([open])) > [data-form]");
    if (current?.holder.isConnected) return current.editor?.follow();
    const opening = (current = holder && { holder });
    if (!holder) return;
    const form = await ask(`forms/${holder.dataset.form}`);
    if (opening !== current) return;
    if (form?.status === 200) opening.editor = editor(holder, holder.dataset.form, form);
    else setTimeout(() => opening === current && ((current = null), open()), RETRY_MS);
  }

  // These buttons send a command that must find the thing as it has just been typed.
  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-once-saved]");
    if (!button) return;
    await saving.flush();
    const answer = await saving.send(JSON.parse(button.dataset.onceSaved));
    if (answer.status === 200) live.change({ reset: 1, page: "" });
    else commands.say(answer.detail);
  });

  document.addEventListener("submit", async (event) => {
    if (event.target.id !== "paste-creature") return;
    event.preventDefault();
    const { adventure } = event.target.dataset;
    const { things, detail } = (await ask("stat-blocks", { text: event.target.querySelector("textarea").value, adventure })) ?? {};
    const answer = things && (await saving.send({ type: "add_things", adventure, things }));
    if (answer?.status === 200) live.change({ thing: `newest-${things.length}`, desk: "", kind: "", new: "" });
    else Object.assign(byId("paste-fault"), { hidden: false, textContent: answer?.detail ?? detail ?? "The table did not answer." });
  });

  document.addEventListener("toggle", open, true); // a scene's beats are drawn when they are unfolded
  live.afterPush(badge);
  badge();
  saving.afterFill(open);
  saving.beforeFlush(() => current?.editor?.settle());
  open();
})();
