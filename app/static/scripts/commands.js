// Taps and forms. data-do sends a command, data-look changes the look, data-then does so afterwards.
"use strict";

const commands = (() => {
  const GIVE_UP_MS = 6000;
  const TRY_MS = 2500;
  const url = document.getElementById("socket").dataset.commands;
  const notice = document.getElementById("notice");
  let noticeTimer;
  const sending = new WeakMap(); // button or form -> its newest command that is still on its way

  function say(text, ms = 8000, kind = "") {
    notice.textContent = text;
    notice.className = kind;
    clearTimeout(noticeTimer);
    if (ms < Infinity) noticeTimer = setTimeout(() => (notice.textContent = ""), ms);
  }

  /** Whether the answer is yes. Only what is risky is asked about, so Enter, Escape and Back all say no. */
  function ask(question) {
    const dialog = document.getElementById("question");
    dialog.querySelector("p").textContent = question;
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
  }

  /** The table moves on while a question is open, and may give the control another command. */
  async function afterAsking(question, source, action) {
    const asked = source.dataset.do;
    if (question && !(await ask(question))) return;
    if (source.dataset.do === asked) action();
    else say("The screen changed before that could be sent. Check it, and try again.");
  }

  // crypto.randomUUID is missing on plain http.
  const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

  /** Retries carry the same id, so the command fires once at most, and only for a few seconds. */
  async function post(command, deadline = Date.now() + GIVE_UP_MS) {
    const body = JSON.stringify({ ...command, id: newId() });
    const headers = { "Content-Type": "application/json", "Trailhand-Expires": live.serverTime(deadline) };
    while (Date.now() < deadline) {
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(), TRY_MS);
      try {
        const response = await fetch(url, { method: "POST", body, headers, signal: stop.signal });
        if (response.ok) return "";
        if (response.status === 500) return "The server failed at that. Nothing was changed.";
        return (await response.json()).detail; // a proxy's error page is no JSON, and is retried
      } catch {
        await new Promise((resolve) => setTimeout(resolve, 300));
      } finally {
        clearTimeout(timer);
      }
    }
    return "The table did not answer, so that was given up. Check the log before trying again.";
  }

  // Left blank, it is still sent, to be refused by name. A placeholder shows that blank has a meaning.
  const needsNumber = (field) => field.type === "number" && !field.placeholder && "atOnce" in (field.form?.dataset ?? {});

  /** The names and values that a form holds at this moment. A field named "remove" would hide the form's method, so it is "remove_". */
  function fieldsOf(form, submitter) {
    const elsewhere = form.dataset.with ? document.querySelectorAll(form.dataset.with) : [];
    return [...form.elements, ...elsewhere]
      .filter((field) => field.name && (field.tagName !== "BUTTON" || field === submitter))
      .filter((field) => field.checked || !["checkbox", "radio"].includes(field.type))
      .filter((field) => field.value !== "" || field.tagName === "TEXTAREA" || needsNumber(field))
      .map(({ name, value, type }) => ({ name: name.replace(/_$/, ""), value, type }));
  }

  /** Named fields join the command: "values.hp" nests, a repeated name makes a list. */
  function joined(command, fields) {
    for (const field of fields) {
      const [outer, inner] = field.name.split(".");
      const [into, name] = inner ? [(command[outer] ??= {}), inner] : [command, outer];
      into[name] = name in into && field.type !== "submit" ? [into[name], field.value].flat() : field.value;
    }
    return command;
  }

  const withFields = (command, form) => joined(command, fieldsOf(form));

  /** Send a button's or a form's command, after any earlier one of its own. Gives the problem, if any. */
  async function send(source, fields) {
    const earlier = source.tagName === "FORM" && sending.get(source);
    const rewrite = "shared" in source.dataset ? drafts.rewrite(source) : null;
    const deadline = Date.now() + GIVE_UP_MS;
    const late = new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS));
    const drawn = await Promise.race([choices.follow(source), late]);
    if (drawn === undefined) return "The table did not answer, so that was given up. Nothing was sent.";
    if (drawn === null) return "The screen changed before that could be sent. Check it, and try again.";
    const command = joined(JSON.parse(drawn.dataset.do), fields);
    const then = drawn.closest("[data-then]")?.dataset.then;
    drawn.ariaBusy = "true";
    if (earlier) await earlier.answer;
    const problem = await post(joined(command, rewrite?.was() ?? []), earlier ? undefined : deadline);
    if (drawn !== source) drawn.ariaBusy = null;
    if (then && !problem) live.change(JSON.parse(then));
    if (!problem) rewrite?.accepted();
    return problem && problem + (rewrite?.refused() ?? "");
  }

  async function run(source, fields = []) {
    source.ariaBusy = "true";
    const mine = { fields: JSON.stringify(fields), answer: send(source, fields) };
    sending.set(source, mine);
    const problem = await mine.answer;
    if (sending.get(source) === mine) {
      sending.delete(source);
      source.ariaBusy = null;
    }
    say(problem);
    return problem;
  }

  /** A form that stays on the screen may be sent again at once. data-keep spares its fields, or the one it names. */
  async function submit(form, submitter) {
    const { keep, atOnce, shared } = form.dataset;
    const stays = !form.closest("[data-then]");
    const fields = fieldsOf(form, submitter);
    const whole = drafts.within(form);
    // Text such as a chat line is cleared as it is sent, so that the next can be typed without waiting.
    const line = stays && keep !== "" && Object.keys(drafts.typed(form)).length > 0;
    const repeated = !line && sending.get(form)?.fields === JSON.stringify(fields);
    if (stays ? repeated : form.ariaBusy === "true") return;
    // Accepting an import's preview also uses up the text in the paste box beside it.
    const used = line ? drafts.typed(form) : drafts.within((!stays && form.closest("[data-reader]")) || form);
    if (line) drafts.clear(used);
    const problem = await run(form, fields);
    if (!problem) {
      if (!line) drafts.forget(used);
      if (keep !== "") drafts.tidy(form, (field) => field.name !== keep);
    } else if (line) {
      await drafts.giveBack(form, whole);
      say(problem);
    } else if (atOnce !== undefined && shared === undefined) {
      drafts.clear(drafts.within(form)); // show the saved value again
    }
  }

  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("button");
      if (!button) return;
      const { look, confirm: question, do: command } = button.dataset;
      if (look) choices.choose(button);
      else if (command && button.ariaBusy !== "true") afterAsking(question, button, () => run(button));
    },
    true,
  );

  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.do) return;
    event.preventDefault();
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    const { target: form, submitter } = event;
    afterAsking(question, form, () => submit(form, submitter));
  });

  document.addEventListener("change", ({ target }) => {
    if (target.form && "atOnce" in target.form.dataset) target.form.requestSubmit();
  });
  // A key would pick from a closed menu, so one that acts on each pick is opened instead.
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!target.matches?.("select.adds, [data-at-once] select") || !target.showPicker || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!/^(Arrow.+|Page.+|Home|End|\S)$/.test(key) || (CSS.supports("selector(:open)") && target.matches(":open"))) return;
    event.preventDefault();
    target.showPicker();
  });
  // A restored draft fires no change event, so it is saved when its field loses the focus.
  document.addEventListener("focusout", ({ target }) => {
    if (target.matches("[data-unsaved]") && target.validity.valid) target.form.requestSubmit();
  });
  document.addEventListener("input", ({ target }) => {
    if ("watch" in target.dataset) live.change({ [target.name]: target.value });
  });

  // An <output data-budget> shows what is left of it after its form's numbers.
  document.addEventListener("input", ({ target }) => {
    const left = target.form?.querySelector("output[data-budget]");
    if (!left) return;
    const spent = [...target.form.querySelectorAll("[type=number]")].reduce((sum, field) => sum + Number(field.value), 0);
    left.value = left.dataset.budget - spent;
    left.classList.toggle("harm", spent > left.dataset.budget);
  });

  // The few buttons that htmx sends itself get their refusals shown the same way.
  document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
    ctx.swap = "none";
    say(ctx.text.startsWith("{") ? JSON.parse(ctx.text).detail : "The server failed at that.");
  });
  document.addEventListener("htmx:confirm", async (event) => {
    const { ctx, issueRequest, dropRequest } = event.detail;
    event.preventDefault();
    if (await ask(ctx.confirm)) issueRequest();
    else dropRequest();
  });
  document.addEventListener("htmx:error", ({ detail }) => detail.ctx && say("The table did not answer."));
  notice.addEventListener("click", () => say(""));

  return { ask, post, say, withFields };
})();
