// Saves the open thing half a second after typing stops, and never over what another window has saved.
// A field with data-field is filled and saved by itself. Anything else calls saving.edit.
"use strict";

document.body.classList.add("prep-ready");

const saving = (() => {
  const PAUSE_MS = 500;
  const NAME_PAUSE_MS = 2000; // chips follow a name, and should not follow half of one
  const RETRY_MS = 3000;
  const CHIP = /(\[\[[^[\]\n]{1,200}\]\])/;
  const STORE = `prep ${location.pathname}`;
  const url = document.getElementById("prep")?.dataset.url ?? location.pathname;
  // By thing: the revision and value that it was begun from, and the fields that are changed and not yet saved.
  const drafts = JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
  const timers = {};
  const underWay = {}; // by thing, the save that has yet to be answered
  const problems = {};
  const remarks = {}; // by thing, from its form: whether a change is `waiting` to be checked, and how many fields are `wrong`
  const followers = [];
  const settlers = [];
  let open = null;

  const byId = (id) => document.getElementById(id);
  const same = (one, other) => JSON.stringify(one ?? "") === JSON.stringify(other ?? "") || String(one ?? "") === other;
  const unsaved = (draft) => Object.keys(draft.changed).length > 0;

  function store() {
    sessionStorage.setItem(STORE, JSON.stringify(Object.fromEntries(Object.entries(drafts).filter(([, draft]) => unsaved(draft)))));
  }

  /** Gives the answer, with its status, which is 0 if there was none. */
  async function send(command) {
    try {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, signal: AbortSignal.timeout(8000) };
      const response = await fetch(`${url}/prep`, { ...options, body: JSON.stringify(command) });
      return { status: response.status, ...(await response.json()) };
    } catch {
      return { status: 0, detail: "The table did not answer. Your words are kept here, and will be saved when it does." };
    }
  }

  function later(id, ms) {
    clearTimeout(timers[id]);
    timers[id] = setTimeout(() => save(id), ms);
  }

  /** Saving a scene's text also clears the fields that were folded into it. */
  function valueOf(draft, fields) {
    const folded = "text" in fields ? draft.folded.map((name) => [name, null]) : [];
    return { ...Object.fromEntries(folded), ...fields };
  }

  async function save(id) {
    await underWay[id];
    const draft = drafts[id];
    if (!draft?.revision || underWay[id] || !unsaved(draft) || draft.conflict || draft.gone) return;
    // A name that is being retyped must not hold up the rest.
    const fields = Object.fromEntries(Object.entries(draft.changed).filter(([name, value]) => name !== "name" || value.trim()));
    if (!Object.keys(fields).length) return;
    draft.sent = fields;
    underWay[id] = send({ type: "save_thing", thing: id, revision: draft.revision, value: valueOf(draft, fields) }).then((answer) => {
      delete underWay[id];
      problems[id] = answer.status === 409 ? "" : answer.detail;
      draft.gone = answer.status === 404; // its words are kept, in case an undo brings it back
      if (answer.status === 200) {
        Object.assign(draft, { revision: answer.revision, base: { ...draft.base, ...fields }, sent: {}, saved: true });
        for (const name in fields) if (draft.changed[name] === fields[name]) delete draft.changed[name];
      } else if (id !== open && answer.status) {
        commands.say(`Your change to “${draft.base.name}” is not saved. ${answer.detail}`);
      }
      if ([0, 429, 507].includes(answer.status)) later(id, RETRY_MS);
      store();
      follow();
    });
    await underWay[id];
  }

  /** Change some fields of the open thing. A null puts one back to its default. */
  function edit(fields, ms = PAUSE_MS, id = open) {
    Object.assign(drafts[id].changed, fields);
    store();
    later(id, ms);
    if (open) report();
  }

  function remark(id, state) {
    remarks[id] = state;
    if (id === open) report();
  }

  /** A rename elsewhere changes only the text's chips, so the same is done to what is being typed. */
  function followChips(draft, theirs) {
    const [was, now] = [draft.base.text, theirs.value.text].map((text) => (text ?? "").split(CHIP));
    if (!draft.changed.text || was.length !== now.length || was.some((part, at) => at % 2 === 0 && part !== now[at])) return;
    const renamed = new Map(was.map((part, at) => [part, now[at]]));
    if (was.some((part, at) => renamed.get(part) !== now[at]) || same(draft.sent.text, theirs.value.text)) return;
    const follows = (text) => text.split(CHIP).map((part) => renamed.get(part) ?? part).join("");
    const source = byId("source");
    const ends = source && [source.selectionStart, source.selectionEnd].map((end) => follows(source.value.slice(0, end)).length);
    draft.changed.text = follows(draft.changed.text);
    draft.base = { ...draft.base, text: theirs.value.text };
    if (!source || source.value === draft.changed.text) return;
    source.value = draft.changed.text;
    if (source === document.activeElement) source.setSelectionRange(...ends);
  }

  /** Take in a newer revision, unless it changed a field that is changed here too. */
  function catchUp(draft, theirs) {
    followChips(draft, theirs);
    const untouched = (name) => [draft.base, draft.changed, draft.sent].some((ours) => name in ours && same(theirs.value[name], ours[name]));
    draft.conflict = !Object.keys(draft.changed).every(untouched);
    if (draft.conflict) return;
    Object.assign(draft, { revision: theirs.revision, base: theirs.value, folded: theirs.folded });
    if (unsaved(draft)) later(theirs.id, 0);
  }

  function fill(field, value) {
    if (field.value === String(value ?? "")) return;
    const { selectionStart, selectionEnd } = field;
    field.value = value ?? "";
    if (field === document.activeElement) field.setSelectionRange?.(selectionStart, selectionEnd);
  }

  const onServer = () => JSON.parse(byId("thing-state")?.dataset.state ?? "null");
  const value = (id = open) => ({ ...drafts[id]?.base, ...drafts[id]?.changed });

  function follow() {
    const theirs = onServer();
    const switched = open !== theirs?.id;
    if (open && switched) later(open, 0);
    open = theirs?.id ?? null;
    if (!theirs) return;
    const draft = (drafts[open] ??= { revision: 0, base: {}, changed: {}, sent: {} });
    // The game's own undo can take a revision back.
    if (switched || theirs.revision < draft.drawn) Object.assign(draft, { revision: 0, gone: false });
    draft.drawn = theirs.revision;
    if (theirs.revision > draft.revision && !underWay[open]) catchUp(draft, theirs);
    for (const field of document.querySelectorAll("#prep [data-field]")) fill(field, value()[field.dataset.field]);
    report();
    for (const follower of followers) follower();
  }

  function report() {
    const draft = drafts[open];
    const problem = unsaved(draft) && (problems[open] || (draft.changed.name?.trim() === "" && "It needs a name."));
    const { waiting, wrong } = remarks[open] ?? {};
    const done = wrong ? `Saved, all but ${wrong > 1 ? `${wrong} fields` : "one field"}` : draft.saved ? "Saved just now" : "Saved";
    const words = draft.conflict || problem ? "Not saved" : unsaved(draft) || waiting ? "Saving…" : done;
    const status = byId(`saved-${open}`);
    if (status.lastElementChild.textContent !== words) status.lastElementChild.textContent = words;
    status.classList.toggle("waiting", unsaved(draft) || Boolean(wrong));
    byId(`conflict-${open}`).hidden = !draft.conflict;
    Object.assign(byId(`unsaved-${open}`), { hidden: !problem, textContent: problem || "" });
  }

  /** After a clash with another window, ours becomes a copy beside theirs, or is dropped. */
  async function settle(keepBoth) {
    const { id, kind, adventure, next } = onServer();
    if (keepBoth) {
      const mine = { ...drafts[id].base, ...valueOf(drafts[id], drafts[id].changed) };
      const given = Object.fromEntries(Object.entries(mine).filter(([, part]) => part !== null));
      const answer = await send({ type: "add_thing", kind, adventure, before: next || null, name: `${mine.name.slice(0, 53)} (mine)`, value: given });
      if (answer.status !== 200) return commands.say(answer.detail);
      live.change({ thing: answer.id });
    }
    delete drafts[id];
    store();
    follow();
  }

  async function flush() {
    await Promise.all(settlers.map((settler) => settler()));
    await Promise.all(Object.keys(drafts).map(save));
  }

  document.addEventListener("input", ({ target }) => {
    if (!open || !target.matches("#prep [data-field]")) return;
    const menu = target.tagName === "SELECT";
    const pause = target.dataset.field === "name" ? NAME_PAUSE_MS : PAUSE_MS;
    edit({ [target.dataset.field]: menu ? target.value || null : target.value }, menu ? 0 : pause);
  });
  document.addEventListener("focusout", ({ target }) => target.matches("#prep [data-field]") && flush());
  document.addEventListener("visibilitychange", flush);
  document.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-settle]")?.dataset.settle;
    if (choice) settle(choice === "both");
  });
  addEventListener("beforeunload", (event) => Object.values(drafts).some((draft) => unsaved(draft) && !draft.gone) && event.preventDefault());
  live.afterPush(follow);
  follow();
  flush();

  const afterFill = (follower) => followers.push(follower);
  const beforeFlush = (settler) => settlers.push(settler);
  return { CHIP, afterFill, beforeFlush, edit, flush, remark, send, url, value };
})();
