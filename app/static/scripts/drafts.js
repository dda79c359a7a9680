// What is typed into a form and not yet accepted. It outlives pushes, tabs and reloads.
"use strict";

const drafts = (() => {
  const STORE = `drafts ${location.pathname}`;
  const FIELDS = "form:is([data-do], [hx-post]) :is(input, textarea, select)[name]";
  const saved = JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
  const begunFrom = JSON.parse(sessionStorage.getItem(`${STORE} from`) ?? "{}"); // key -> the server's text then
  const showing = new WeakMap(); // field -> the key of the draft in it

  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  const isChoice = (field) => isTick(field) || field.tagName === "SELECT";
  const property = (field) => (isTick(field) ? "checked" : "value");
  const fieldsOf = (within) => [...within.querySelectorAll(FIELDS)];
  const isShared = (field) => "shared" in field.form.dataset;

  function store() {
    const sources = Object.entries(begunFrom).filter(([key]) => key in saved);
    sessionStorage.setItem(STORE, JSON.stringify(saved));
    if (sources.length) sessionStorage.setItem(`${STORE} from`, JSON.stringify(Object.fromEntries(sources)));
    else sessionStorage.removeItem(`${STORE} from`);
  }

  /** A field's value as the server sent it. */
  function original(field) {
    if (isTick(field)) return field.defaultChecked;
    if (field.tagName !== "SELECT") return field.defaultValue;
    return (field.querySelector("[selected]") ?? field.options[0])?.value ?? "";
  }

  /** Names a field by its form's command, so that one sheet's draft never shows in another's. */
  function keyOf(field) {
    const { form, name, type } = field;
    // Table dice and ticks are not kept: restored ones could be sent again without being noticed.
    if (name.startsWith("table.") || (isChoice(field) && !("keep" in form.dataset))) return null;
    if (type === "file" || type === "search") return null;
    const { test, target, ...command } = JSON.parse(form.dataset.do ?? "{}"); // these may change while typing
    if (!isChoice(field)) delete command[form.dataset.typedForAny]; // and so may one that the form names
    const which = isTick(field) ? field.value : fieldsOf(form).filter((one) => one.name === name).indexOf(field);
    return JSON.stringify([form.getAttribute("id") ?? form.getAttribute("hx-post"), command, name, which]);
  }

  /** Note which draft a field holds, if any. A field that saves at once is marked as unsaved while it has one. */
  function hold(field, key) {
    showing.set(field, key);
    if ("atOnce" in field.form.dataset) field.toggleAttribute("data-unsaved", Boolean(key));
  }

  function remember(field, edited = field[property(field)] !== original(field)) {
    const key = keyOf(field);
    if (!key) return;
    if (isShared(field) && !(key in saved)) begunFrom[key] = original(field);
    if (edited) saved[key] = field[property(field)];
    else delete saved[key];
    hold(field, edited && key);
  }

  function put(field, value) {
    if (field[property(field)] === value) return false;
    if (field.tagName === "SELECT" && ![...field.options].some((option) => option.value === value)) return false;
    field[property(field)] = value;
    return true;
  }

  /** Put each draft in its field. A field that saves at once shows the server's value unless it has one. */
  function show() {
    const any = Object.keys(saved).length;
    const restored = [];
    for (const field of fieldsOf(document)) {
      const key = any ? keyOf(field) : null;
      if (key in saved) {
        if (put(field, saved[key])) restored.push(field);
      } else if (showing.get(field) || isShared(field) || "atOnce" in field.form.dataset) put(field, original(field));
      hold(field, key in saved && key);
    }
    for (const field of restored) field.dispatchEvent(new Event("input", { bubbles: true })); // for previews and sums
  }

  /** The drafts within an element, by key. */
  function within(element, wanted = () => true) {
    const keys = fieldsOf(element).filter(wanted).map(keyOf);
    return Object.fromEntries(keys.filter((key) => key in saved).map((key) => [key, saved[key]]));
  }

  /** Drop these drafts, except any that has been changed since. Their fields stay as they are. */
  function forget(some) {
    for (const [key, value] of Object.entries(some)) if (saved[key] === value) delete saved[key];
    for (const field of fieldsOf(document)) {
      const key = showing.get(field);
      if (key in some && !(key in saved)) hold(field, false);
    }
    store();
  }

  /** Drop these drafts, and take them out of their fields. */
  function clear(some) {
    for (const key of Object.keys(some)) delete saved[key];
    store();
    show();
  }

  /** Reset the fields that hold no draft. */
  function tidy(form, wanted) {
    for (const field of fieldsOf(form).filter(wanted)) {
      if (field.type !== "file" && !(keyOf(field) in saved)) put(field, original(field));
    }
  }

  /** The drafts of a form's text fields, without its ticks and lists. */
  const typed = (form) => within(form, (field) => !isChoice(field));

  /** Restore a refused command's text, but only once the form is empty, so as not to disturb what is being typed. */
  async function giveBack(form, some) {
    while (form.isConnected && Object.keys(typed(form)).length) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    Object.assign(saved, some);
    store();
    show();
  }

  /** One save of a data-shared form, whose text somebody else can edit too. */
  function rewrite(form) {
    const sent = fieldsOf(form).filter(isShared).map((field) => {
      const key = keyOf(field);
      return { field, key, name: field.name, text: field.value, edited: key in saved };
    });
    const stillShown = () => sent.filter(({ field, key, edited }) => edited && field.isConnected && keyOf(field) === key);
    return {
      /** The text that each field was begun from. Ask only once any earlier save has been answered. */
      was: () => sent.map(({ key, name, text, edited }) => ({ name: `was.${name}`, value: edited ? (begunFrom[key] ?? text) : text })),

      /** Typing may go on before the push that draws the saved text. */
      accepted() {
        for (const { field, key, text } of stillShown()) if (original(field) === begunFrom[key]) field.defaultValue = text;
        for (const { key, text } of sent) begunFrom[key] = text;
        store();
      },

      /** Put the other person's words in sight, so that the next save can stand. Gives what to say of it. */
      refused() {
        const advice = stillShown().map(({ field, key }) => {
          const theirs = original(field);
          if (!(key in saved) || [begunFrom[key], saved[key]].includes(theirs)) return "";
          begunFrom[key] = theirs;
          if (field.tagName !== "TEXTAREA") return ` It reads “${theirs}”. Save again to replace that.`;
          saved[key] = `${theirs}\n\n${saved[key]}`.trimStart();
          return " The box has their words, then yours. Tidy it, and save again.";
        });
        store();
        show();
        return advice.join("");
      },
    };
  }

  document.addEventListener("input", ({ target: field }) => {
    if (!field.matches(FIELDS)) return;
    const fields = fieldsOf(field.form);
    for (const one of field.type === "radio" ? fields.filter(({ name }) => name === field.name) : [field]) remember(one);
    // A hidden field says what the draft was begun from, such as a note's version.
    const begun = fields.some((one) => one.type !== "hidden" && showing.get(one));
    for (const one of fields) if (one.type === "hidden") remember(one, begun);
    store();
  });
  document.addEventListener("reset", ({ target }) => forget(within(target)));
  live.afterPush(show);
  addEventListener("DOMContentLoaded", show);

  return { within, typed, forget, clear, tidy, giveBack, rewrite };
})();
