// Reads a value by the description of its form (rules/adventures/forms/shapes.py), and puts it in words.
"use strict";

const sentences = (() => {
  const isWords = (list) => Array.isArray(list) && list.every((one) => typeof one === "string");
  /** The same for two values that differ only in the order of a set. */
  const plain = (value) => JSON.stringify(value ?? null, (_, part) => (isWords(part) ? [...part].sort() : part));
  const isSet = (field, value) => value != null && plain(value) !== plain(field.default);
  const isRecord = (shape) => shape.type === "record" || shape.type === "choice";
  const isFigure = (shape) => shape.type === "number" || shape.type === "dice";
  /** A list of numbers or dice is typed in one field, with commas. */
  const isSeveral = (shape) => ["list", "tuple"].includes(shape.type) && shape.parts.every(isFigure);

  /** One kind's name can be another's field, so an effect is of the kind that leaves the fewest keys over. */
  function tagOf(form, shape, value) {
    if (shape.type === "record") return "";
    const spare = (tag) => Object.keys(value).filter((name) => !form.records[shape.records[tag]].names.includes(name)).length;
    return Object.keys(value).filter((name) => name in shape.records).sort((one, other) => spare(one) - spare(other))[0];
  }

  /** A menu with other words for some of its values. Those whose words are null are left out. */
  function reworded(field, words = {}) {
    const options = field.shape.options.filter(([key]) => words[key] !== null).map(([key, usual, ...more]) => [key, words[key] || usual, ...more]);
    return { ...field, shape: { ...field.shape, options } };
  }

  /** What a record says first, its sentence, the fields in view, and those that are set but not among them.
      `aims` has what the fields that hold it call those whom it can befall. */
  function reading(form, shape, value, aims = {}) {
    const tag = tagOf(form, shape, value);
    let record = form.records[shape.records[tag]];
    const fits = ({ has, holds }) =>
      has.every((name) => isSet(record.fields[name], value[name])) && Object.keys(holds).every((name) => value[name] === holds[name]);
    const way = record.ways.find(fits);
    const { says, called } = way ?? record;
    const own = Object.entries({ ...way?.words, ...(record.aim && { [record.aim]: aims }) });
    record = { ...record, fields: { ...record.fields, ...Object.fromEntries(own.map(([name, to]) => [name, reworded(record.fields[name], to)])) } };
    const aim = record.aim && aims[value[record.aim] ?? record.fields[record.aim].default] !== "" ? record.aim : null;
    const tokens = tokensOf(says);
    const said = tokens.filter((token) => token[0] === "{").map((token) => nameIn(token, value));
    const shown = says ? said : record.usual;
    const rest = Object.keys(record.fields).filter((name) => !shown.includes(name) && name !== aim);
    const isExtra = (name) => {
      const field = record.fields[name];
      return !field.required && field.shape.format !== "long" && !way?.has.includes(name) && isSet(field, value[name]);
    };
    return { tag, record, way, aim, called, tokens, shown, rest, extras: rest.filter(isExtra) };
  }

  const tokensOf = (sentence) => sentence.split(/(\{.*?\}|\[|\])/).map((token) => token.trim()).filter(Boolean);
  const namesIn = (token) => token.slice(1, -1).split("|");
  const nameIn = (token, value) => namesIn(token).find((name) => value[name] != null) ?? namesIn(token)[0];

  /** A number, dice or text as it stands in its field. */
  function typed(shape, value) {
    if (value == null) return "";
    const alike = shape.parts[0]?.format === "die" && value.length > 1 && value.length < 10 && new Set(value).size === 1;
    if (alike && Array.isArray(value)) return value.length + typed(shape.parts[0], value[0]);
    if (Array.isArray(value)) return value.map((one) => typed(shape.parts[0], one)).join(", ");
    const option = shape.options.find(([one]) => one === value);
    if (option || typeof value !== "number") return option?.[1] ?? String(value);
    if (["signed", "stepped"].includes(shape.format)) return value < 0 ? `−${-value}` : `+${value}`;
    if (shape.format === "percent") return `${value}%`;
    return shape.format === "die" ? `d${value}` : shape.format === "cents" ? `$${(value / 100).toFixed(2)}` : String(value);
  }

  /** The reverse. What cannot be read is passed on as it is, for the server to explain. */
  function read(shape, text) {
    if (shape.type === "text") return text;
    const bare = text.trim().replace(/[−–]/g, "-");
    if (!bare) return undefined;
    if (isSeveral(shape)) {
      const [part] = shape.parts;
      const spelt = part.format === "die" ? bare.replace(/\b(\d)(d\d+)/gi, (_, count, die) => `${die} `.repeat(count)) : bare;
      return spelt.split(part.type === "dice" ? /[,/]/ : /[,/\s]/).filter((one) => one.trim()).map((one) => read(part, one));
    }
    const option = shape.options.find(([, words]) => words.toLowerCase() === bare.toLowerCase());
    if (option || shape.type === "dice") return option?.[0] ?? bare;
    const figure = bare.replace({ die: /^1?d/i, cents: /^\$/, percent: /%$/ }[shape.format] ?? "", "");
    if (!/^[+-]?\d*\.?\d+$/.test(figure)) return bare;
    return shape.format === "cents" ? Math.round(figure * 100) : Number(figure);
  }

  /** A bonus and steps on the dice chain share a field: "+2", "−1d" or "+2 −1d". */
  const typedSteps = (shape, { bonus, steps }) => [(bonus || !steps) && typed(shape, bonus), steps && `${typed(shape, steps)}d`].filter(Boolean).join(" ");

  function readSteps(shape, text) {
    const [found = "", steps = ""] = text.match(/((?:^\s*|[+−–-]\s*)\d+)\s*d(?=\s*(?:$|[,+−–-]))/i) ?? [];
    return { bonus: read(shape, text.replace(found, "").replace(/[\s,]/g, "")), steps: read(shape, steps.replace(/\s/g, "")) };
  }

  const ANYTHING = "Anything";

  /** The facts that a roll must all have, as what is rolled and what narrows that. */
  function narrowed(shape, facts) {
    const lead = Object.values(shape.sections).flat().find((one) => facts.includes(one));
    return { lead, rest: facts.filter((one) => one !== lead) };
  }

  function words(form, shape, value, aims) {
    if (value == null) return "";
    if (isRecord(shape)) return recordWords(form, shape, value, aims);
    if (shape.format === "narrowed") {
      const { lead, rest } = narrowed(shape, value);
      return (typed(shape, lead) || ANYTHING) + (rest.length ? `, only if: ${words(form, { ...shape, format: "all" }, rest)}` : "");
    }
    if (shape.type === "set") return value.map((one) => typed(shape, one)).join({ all: " and ", none: " or " }[shape.format] ?? ", ");
    if (shape.type === "map") {
      const [key, item] = shape.parts;
      const pair = ([name, one]) => `${shape.format === "unkeyed" ? "" : typed(key, name)} ${words(form, item, one, aims)}`.trim();
      return Object.entries(value).map(pair).join(", ");
    }
    if (isSeveral(shape) || !Array.isArray(value)) return typed(shape, value);
    return value.map((one, at) => words(form, shape.parts[at] ?? shape.parts[0], one, aims)).join(shape.type === "list" ? "; " : " ");
  }

  const labelled = (form, field, value, aims) =>
    (field.shape.type === "tick" ? field.label : `${field.label}: ${words(form, field.shape, value, { ...aims, ...field.befalls })}`);

  function recordWords(form, shape, value, aims) {
    const { record, aim, called, tokens, shown, extras } = reading(form, shape, value, aims);
    const of = (name) => {
      const field = record.fields[name];
      if (field.shape.format === "stepped") return typedSteps(field.shape, { bonus: 0, ...value });
      if (field.shape.type === "tick") return value[name] ? (record.reads ? field.label.toLowerCase() : field.label) : "";
      return words(form, field.shape, value[name] ?? field.default, { ...aims, ...field.befalls });
    };
    let said = record.reads ? [] : [called];
    let before = null; // what was said up to the [ of a part that may be left out
    let empty = false;
    for (const token of record.reads ? tokensOf(record.reads) : tokens) {
      if (token === "[") [before, empty] = [[...said], false];
      else if (token === "]") said = empty ? before : said;
      else if (token[0] !== "{") said.push(token);
      else {
        const name = nameIn(token, value);
        empty ||= !of(name);
        said.push(of(name), token.includes("|") ? name.replace(/s$/, of(name) === "1" ? "" : "s") : "");
      }
    }
    const main = tokens.length ? said.filter(Boolean).join(" ").replace(/ ([,:])/g, "$1") : shown.map(of).filter(Boolean).join(" · ");
    // A row's own words stand for its other fields, but not for its effects.
    const described = !tokens.length && shown.some((name) => record.fields[name].shape.format === "long" && value[name]);
    const isTold = (name) => !record.reads.includes(`{${name}}`) && (!described || record.fields[name].shape.parts[0]?.type === "choice");
    const more = extras.filter(isTold).map((name) => labelled(form, record.fields[name], value[name], aims)).join("; ");
    return (aim ? `to ${of(aim)}: ` : "") + (more ? `${main} (${more})` : main).replace(/: (?=to [^:]+:)/g, ", ");
  }

  return { ANYTHING, narrowed, isRecord, isSet, isSeveral, labelled, nameIn, namesIn, plain, read, readSteps, reading, tagOf, typed, typedSteps, words };
})();
