// Draws a form from its description. It knows shapes, such as a list or a menu, and nothing of any game.
// A control names its field by its place: the keys and positions that lead to it in the draft.
"use strict";

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value != null && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child != null && child !== false));
  return made;
}

/** `get` and `set` reach the draft, and `redraw` draws again the field that a place is in. */
function controls(form, { get, set, redraw, unfolded }) {
  const { ANYTHING, isRecord, isSeveral, narrowed, nameIn, namesIn, read, readSteps, reading, typed, typedSteps } = sentences;
  const idOf = (place, part = "") => `field-${place.join(".")}${part}`;
  const at = (place, part) => ({ id: idOf(place, part), "data-place": part ? null : JSON.stringify(place) });

  /** The fields that lead to a place, outermost first. */
  function fieldsTo(place) {
    let shape = { type: "record", records: { "": form.root } };
    return place.flatMap((step, depth) => {
      const holder = depth ? get(place.slice(0, depth)) : {};
      const field = isRecord(shape) && form.records[shape.records[sentences.tagOf(form, shape, holder)]].fields[step];
      shape = field ? field.shape : shape.parts.at(-1);
      return field || [];
    });
  }

  const readingAt = (place, shape) => reading(form, shape, get(place), Object.assign({}, ...fieldsTo(place).map((field) => field.befalls)));

  /** For a change to what is drawn. The focus then goes to the first control in `focus`. */
  function rebuild(place, value, focus) {
    set(place, value);
    redraw(place, focus);
  }

  /** Such as a load, once a weapon does firearms damage. */
  function bring(key) {
    for (const [name, value] of Object.entries(form.records[form.root].brings[key] ?? {})) if (!get([name])) rebuild([name], value);
  }

  const button = (id, label, text, click, more = {}) =>
    element("button", { id, type: "button", class: "btn bare", "aria-label": label === text ? null : label, click, ...more }, text);
  const remover = (place, label, remove) => button(idOf(place, "-remove"), `Remove ${label}`, "✕", remove, { class: "btn bare tool" });

  function blank(shape, tag = Object.keys(shape.records)[0]) {
    if (!isRecord(shape)) return structuredClone(shape.blank);
    const record = form.records[shape.records[tag]];
    return structuredClone(record.ways[0]?.blank ?? record.blank);
  }

  /** What a menu offers, each with the heading of its section if it has those. */
  function offered(shape, sections = shape.sections) {
    if (!Object.keys(sections).length) return shape.options;
    return Object.entries(sections).flatMap(([heading, values]) => values.map((value) => [value, typed(shape, value), heading]));
  }

  /** The facts of each roll that has all of these. */
  function rollsWith(facts) {
    const spelt = (choices) => choices.reduce((rolls, choice) => rolls.flatMap((roll) => choice.map((more) => [...roll, ...more])), [[]]);
    form.everyRoll ??= form.rolls.flatMap(spelt);
    return form.everyRoll.filter((roll) => facts.every((fact) => roll.includes(fact)));
  }

  /** Those of the options that some of these rolls have, and others lack. */
  function telling(options, rolls) {
    const counts = {};
    for (const roll of rolls) for (const fact of new Set(roll)) counts[fact] = (counts[fact] ?? 0) + 1;
    return options.filter(([fact]) => counts[fact] < rolls.length);
  }

  function select(attributes, options, chosen, choose, called = String(chosen)) {
    const all = chosen === undefined || options.some(([value]) => value === chosen) ? options : [...options, [chosen, called]];
    const input = ({ target }) => choose(all[target.selectedIndex][0]);
    const menu = element("select", { ...attributes, input });
    for (const [, words, heading] of all) {
      if (heading && menu.lastChild?.label !== heading) menu.append(element("optgroup", { label: heading }));
      (heading ? menu.lastChild : menu).append(new Option(words));
    }
    menu.selectedIndex = Math.max(0, all.findIndex(([value]) => value === chosen));
    return menu;
  }

  function menu(place, { shape, label, required, hint, default: usual }) {
    // A power's own tables are offered along with those that all share.
    const own = Object.entries((shape.menu && get([shape.menu])) || {}).map(([key, one]) => [key, one.name ?? key]);
    const none = !required && !usual && !shape.options.some(([value]) => value === usual) ? [[usual, hint || "—"]] : [];
    const [options, chosen] = [[...none, ...own, ...offered(shape)], get(place) ?? usual];
    return select({ ...at(place), "aria-label": label }, options, chosen, (value) => set(place, value), typed(shape, chosen));
  }

  function box(place, { shape, label, required, hint, default: usual }) {
    const [holder, stepped] = [place.slice(0, -1), shape.format === "stepped"];
    const text = stepped ? typedSteps(shape, get(holder)) : typed(shape, get(place));
    const long = shape.format === "long" || text.includes("\n");
    const words = shape.options.length ? element("datalist", { id: idOf(place, "-words") }, shape.options.map(([, one]) => new Option(one))) : null;
    const input = ({ target }) => {
      if (stepped) for (const [name, value] of Object.entries(readSteps(shape, target.value))) set([...holder, name], value);
      else set(place, target.value || required ? read(shape, target.value) : undefined);
    };
    const attributes = { "aria-label": label, placeholder: hint || typed(shape, usual), autocomplete: "off", list: words?.id, input };
    const field = element(long ? "textarea" : "input", { ...at(place), ...attributes, rows: long && 1, class: `is-${sortOf(shape)}` });
    field.value = text;
    return [field, words];
  }

  function tick(place, { label }) {
    const input = element("input", { ...at(place), type: "checkbox", input: ({ target }) => set(place, target.checked) });
    input.checked = Boolean(get(place));
    return element("label", { class: "tick" }, input, label);
  }

  /** A button for each that is `shown`, which takes it out of the set, and a menu that adds one. */
  function members(place, shape, { chosen, shown = chosen, options, prompt, label }) {
    const joint = { all: "and", narrowed: "and", none: "or" }[shape.format];
    const chip = (value, number) => {
      const without = () => rebuild(place, chosen.filter((one) => one !== value), idOf(place, "-add"));
      const drawn = button(idOf(place, `-${value}`), `Remove ${typed(shape, value)}`, `${typed(shape, value)} ✕`, without, { class: "btn" });
      return [number > 0 && joint, drawn];
    };
    const left = options.filter(([value]) => !chosen.includes(value));
    const add = (value) => value != null && rebuild(place, [...chosen, value], idOf(place, "-add"));
    const about = { ...at(place, "-add"), "aria-label": label, class: "adds" };
    return [...shown.flatMap(chip), left.length > 0 && select(about, [[null, prompt], ...left], null, add)];
  }

  function chips(place, { shape, label, default: usual }) {
    const chosen = get(place) ?? usual ?? [];
    if (shape.format === "narrowed") return narrowedChips(place, shape, label, chosen);
    const among = { all: chosen, none: get([...place.slice(0, -1), "when"]) }[shape.format];
    const options = among ? telling(offered(shape), rollsWith(among)) : offered(shape);
    return element("span", { ...at(place), class: "chosen" }, members(place, shape, { chosen, options, prompt: "Add…", label: `${label}: add` }));
  }

  /** One thing that is rolled, then only what such a roll can be. A second thing gets a sentence of its own. */
  function narrowedChips(place, shape, label, chosen) {
    const { lead = null, rest } = narrowed(shape, chosen);
    const led = (to) => (rollsWith([to, ...rest]).length ? [...new Set([to, ...rest])] : [to]);
    const change = (to) => to !== lead && rebuild(place, led(to), idOf(place, "-lead"));
    const [list, [number, name]] = [place.slice(0, -2), place.slice(-2)];
    const also = (to) => {
      if (to == null) return;
      const items = [...get(list)];
      items.splice(number + 1, 0, { ...structuredClone(items[number]), [name]: led(to) });
      rebuild(list, items, idOf([...list, number + 1, name], "-lead"));
    };
    const options = telling(offered(shape, shape.narrowing), rollsWith(chosen));
    const others = [[null, "Also to…"], ...offered(shape).filter(([value]) => value !== lead)];
    return element("span", { ...at(place), class: "chosen" },
      select({ ...at(place, "-lead"), "aria-label": label }, offered(shape), lead, change, ANYTHING),
      rest.length > 0 && "only if",
      members(place, shape, { chosen, shown: rest, options, prompt: rest.length ? "And if…" : "Only if…", label: "Only if" }),
      select({ ...at(place, "-also"), "aria-label": "Also to", class: "adds" }, others, null, also));
  }

  /** A new row follows on from the last, and a new name differs from the rest. */
  function following(shape, siblings, item = blank(shape)) {
    if (!isRecord(shape)) return item;
    const { record } = reading(form, shape, item);
    const last = siblings.at(-1);
    if (record.fields.roll?.shape.format === "roll" && last) {
      const roll = String(last.roll ?? siblings.length);
      item.roll = `${Number(roll.match(/(?<!\d)-?\d+/g)?.at(-1) ?? 0) + 1}${roll.endsWith("+") ? "+" : ""}`;
      last.roll = roll.replace(/\+$/, "");
    }
    const first = item.name;
    for (let number = 2; first && siblings.some((one) => one.name === item.name); number++) item.name = `${first} ${number}`;
    return item;
  }

  function adder(place, { shape, label }) {
    const item = shape.parts.at(-1) ?? shape;
    const record = form.records[Object.values(item.records)[0]];
    const noun = record?.noun ?? "one";
    const add = () => {
      const now = get(place) ?? structuredClone(shape.blank);
      if (isRecord(shape)) return rebuild(place, blank(shape), idOf(place));
      if (record?.unfolds) unfolded.add(idOf([...place, now.length]));
      const begins = item.type === "choice" && fieldsTo(place).at(-2)?.begins;
      const usual = begins && !get(place.slice(0, -1))[begins.unless] ? structuredClone(begins.effect) : blank(item);
      if (shape.type === "list") return rebuild(place, [...now, following(item, now, usual)], idOf([...place, now.length], item.type === "choice" ? "-kind" : ""));
      const keys = shape.parts[0].options.map(([key]) => key);
      const numbered = Array.from({ length: Object.keys(now).length + 1 }, (_, count) => `new-${count + 1}`);
      const key = (keys.length ? keys : numbered).find((one) => !(one in now));
      if (key) rebuild(place, { ...now, [key]: blank(item) }, idOf([...place, key], "-entry"));
      bring(key);
    };
    return button(idOf(place, "-add"), `Add ${noun}: ${label}`, `+ Add ${noun}`, add);
  }

  function list(place, field, adds) {
    const [shape] = field.shape.parts;
    const items = get(place) ?? [];
    const item = (_, number) => {
      const remove = () => rebuild(place, get(place).filter((_, other) => other !== number), idOf(place, "-add"));
      return entry([...place, number], { ...field, shape, required: true, default: null }, remove);
    };
    return element("div", { ...at(place), class: "entries" }, items.map(item), adds && adder(place, field));
  }

  function map(place, field, adds) {
    const { parts: [keys, shape], format } = field.shape;
    const inner = (label) => ({ label, shape, required: format !== "fixed", default: null, hint: "" });
    if (format === "fixed") {
      return element("div", { ...at(place), class: "fields" }, keys.options.map(([key, label]) => labelled([...place, key], inner(label))));
    }
    const row = (key) => {
      const others = () => Object.entries(get(place)).filter(([one]) => one !== key);
      const rename = (to) => {
        const free = to && !(to in get(place));
        const renamed = Object.entries(get(place)).map(([one, value]) => [one === key && free ? to : one, value]);
        rebuild(place, Object.fromEntries(renamed), idOf([...place, free ? to : key], keys.options.length ? "-key" : ""));
        bring(to);
      };
      const about = { id: idOf([...place, key], "-key"), "aria-label": `${field.label}: which` };
      const free = keys.options.filter(([one]) => one === key || !(one in get(place)));
      const named = keys.options.length
        ? select(about, free, key, (to) => to !== key && rename(to))
        : element("input", { ...about, value: key, class: "is-text", change: ({ target }) => setTimeout(rename, 0, target.value.trim()) });
      const remove = () => rebuild(place, Object.fromEntries(others()), idOf(place, "-add"));
      const drawn = entry([...place, key], inner(field.label), remove, format !== "unkeyed" && named);
      return element("div", { id: idOf([...place, key], "-entry") }, drawn);
    };
    return element("div", { ...at(place), class: "entries" }, Object.keys(get(place) ?? {}).map(row), adds && adder(place, field));
  }

  function control(place, field, adds = true) {
    const { shape } = field;
    if (isSeveral(shape)) return box(place, field);
    if (shape.type === "tuple") return shape.parts.flatMap((part, number) => control([...place, number], { ...field, shape: part }));
    if (!isRecord(shape)) return ({ menu, tick, set: chips, list, map }[shape.type] ?? box)(place, field, adds);
    if (!get(place)) return adder(place, field);
    return entry(place, field, field.default ? null : () => rebuild(place, undefined, idOf(place, "-add")));
  }

  function sortOf(shape) {
    if (isSeveral(shape)) return shape.type === "tuple" ? "text" : "figure";
    if (["number", "dice"].includes(shape.type) || ["roll", "short"].includes(shape.format)) return "figure";
    return shape.format === "long" ? "long" : ["text", "menu", "tick"].includes(shape.type) ? shape.type : "block";
  }

  function labelled(place, field) {
    const sort = sortOf(field.shape);
    const label = sort !== "tick" && element(sort === "block" ? "span" : "label", { class: "label", for: sort !== "block" && idOf(place) }, field.label);
    return element("div", { class: `labelled is-${sort}` }, label, control(place, field));
  }

  const fields = (place, record, names) => element("div", { class: "fields" }, names.map((name) => labelled([...place, name], record.fields[name])));

  /** The menu that heads a sentence, and decides the rest of it. */
  function firstMenu(place, shape, { tag, record, way }) {
    const options = way
      ? record.ways.map((one) => [one, one.called])
      : Object.entries(shape.records)
          .filter(([one, name]) => one === tag || form.records[name].offered)
          .map(([one, name]) => [one, form.records[name].called]);
    if (options.length < 2) return null;
    const choose = (chosen) => {
      if (chosen === (way ?? tag)) return;
      const siblings = get(place.slice(0, -1)).filter((_, number) => number !== place.at(-1));
      const made = way ? following(shape, siblings, structuredClone(chosen.blank)) : blank(shape, chosen);
      const wraps = !way && form.records[shape.records[chosen]].wraps;
      rebuild(place, wraps ? { ...made, [wraps]: [get(place)] } : made, idOf(place, "-kind"));
    };
    return select({ ...at(place, "-kind"), "aria-label": way ? "What it is" : "What happens" }, options, way ?? tag, choose);
  }

  /** Such as rounds or days: the value moves to whichever is chosen. */
  function unitMenu(place, token) {
    const now = nameIn(token, get(place));
    const move = (name) => {
      const { [now]: amount, ...rest } = get(place);
      if (name !== now) rebuild(place, { ...rest, [name]: amount ?? "1" }, idOf(place, "-unit"));
    };
    return select({ ...at(place, "-unit"), "aria-label": "Unit" }, namesIn(token).map((name) => [name, name]), now, move);
  }

  /** A sentence runs on into its one effect, unless it is unfolded. Otherwise its effects go `under` it. */
  function sentence(place, shape, under, runsOn) {
    const said = readingAt(place, shape);
    const part = (token) => {
      if (token[0] !== "{") return "[]".includes(token) ? null : element("span", {}, token === "," ? "" : token);
      const name = nameIn(token, get(place));
      const [inner, field] = [[...place, name], said.record.fields[name]];
      const [item] = field.shape.parts;
      if (field.shape.type !== "list" || !isRecord(item)) return [control(inner, field), token.includes("|") && unitMenu(place, token)].flat();
      const only = get(inner)?.length === 1 && readingAt([...inner, 0], item);
      if (runsOn && only && !only.extras.length) return sentence([...inner, 0], item, under, runsOn);
      under.push(list(inner, field, true));
      return null;
    };
    const whom = said.aim ? [element("span", {}, "to"), menu([...place, said.aim], said.record.fields[said.aim])] : [];
    return [...whom, firstMenu(place, shape, said), ...said.tokens.flatMap(part)];
  }

  /** One item of a list, with the fields that are seldom used folded away. */
  function entry(place, field, remove, named = null) {
    const end = remove && remover(place, field.label.toLowerCase(), remove);
    if (!isRecord(field.shape)) return element("div", { class: "one" }, element("div", { class: "said" }, named, control(place, field)), end);
    const { record, tokens, shown, rest, extras } = readingAt(place, field.shape);
    const open = unfolded.has(idOf(place));
    const fold = () => {
      unfolded[open ? "delete" : "add"](idOf(place));
      redraw(place, idOf(place, "-more"));
    };
    const more = button(idOf(place, "-more"), "More", "⋯", fold, { class: "btn bare tool", "aria-expanded": String(open) });
    const under = [];
    const line = tokens.length ? element("div", { class: "said" }, sentence(place, field.shape, under, !open)) : fields(place, record, shown);
    if (named) line.prepend(named);
    if ((open ? rest : extras).length) under.push(fields(place, record, open ? rest : extras));
    const below = under.length > 0 && element("div", { class: "under" }, under);
    return element("div", { ...at(place), class: `one ${tokens.length ? "is-sentence" : "is-row"}` }, line, rest.length > 0 && more, end, below);
  }

  return { adder, control, labelled, sortOf };
}
