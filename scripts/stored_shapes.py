"""The shapes and ids that stored data may hold, as a file that the tests compare with the code.

    uv run python -m scripts.stored_shapes

writes it afresh, unless data that fitted before would not fit now and no step has been added.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from app.rules.core.entry import Entry
from app.rules.dark_trails.model.packs import Pack
from app.rules.games import GAMES
from app.table.codec import codec_for
from app.upgrades.data import COMMAND_FIELDS
from app.upgrades.steps import current_version

SNAPSHOT = Path(__file__).parent.parent / "tests" / "fixtures" / "stored-shapes.yaml"
REFRESH = "uv run python -m scripts.stored_shapes"
PACKS = {"dark-trails": Pack}
LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
HEADING = f"""\
# Written by `{REFRESH}`. Do not edit it.
# Each field lists what it may hold, and then its default after "=". Capitalised names are shapes.
# "a[]" is each item of the list a, "a[0]" its first, and "a.*" and "a.<key>" a mapping's parts.
"""

Json = dict[str, Any]
Shape = dict[str, list[str]]  # for each field, what it may hold


class Shapes:
    """Turns JSON schemas into shapes, which leave out titles, docstrings and module paths."""

    def __init__(self, definitions: Json) -> None:
        self.shapes: dict[str, Shape] = {}
        self._definitions = definitions
        self._names: dict[str, str] = {}

    def named(self, key: str, title: str, schema: Json) -> str:
        if key not in self._names:
            name = re.sub(r"\[.*", "", title)
            while name in self.shapes:
                name += "'"
            self._names[key], self.shapes[name] = name, {}
            shape = self.shapes[name]
            for field, part in schema.get("properties", {"one of": schema}).items():
                shape[field] = list(self.choices(part, field, shape))
                if "properties" in schema and field not in schema.get("required", ()):
                    shape[field].append(_default(part))
        return self._names[key]

    def choices(self, schema: Json, field: str, shape: Shape) -> Iterator[str]:
        """What one field may hold. The insides of lists and mappings are added to the shape."""
        if "$ref" in schema:
            found = self._definitions[schema["$ref"].rpartition("/")[2]]
            yield self.named(schema["$ref"], found.get("title", "Span"), found)
        elif "oneOf" in schema:
            yield self.named(str(schema["oneOf"]), "Effect", {"anyOf": schema["oneOf"]})
        elif "anyOf" in schema:
            for choice in schema["anyOf"]:
                yield from self.choices(choice, field, shape)
        elif "enum" in schema or "const" in schema:
            yield from map(json.dumps, schema.get("enum") or [schema["const"]])
        else:
            limits = (
                f"{key} {schema[key]}" for key in (*LOWER, *UPPER, "pattern") if key in schema
            )
            yield "; ".join([schema.get("type", "anything"), *limits])
            inside = {f"[{n}]": part for n, part in enumerate(schema.get("prefixItems", ()))}
            inside |= {"[]": schema.get("items"), ".<key>": schema.get("propertyNames")}
            inside[".*"] = schema.get("additionalProperties")
            for pattern, part in schema.get("patternProperties", {}).items():
                inside[".*"] = part
                inside[".<key>"] = {
                    **(inside[".<key>"] or {}),
                    "type": "string",
                    "pattern": pattern,
                }
            for suffix, part in inside.items():
                if isinstance(part, dict):
                    place = field + suffix
                    shape[place] = [*shape.get(place, ()), *self.choices(part, place, shape)]


def _default(schema: Json) -> str:
    if "default" not in schema:
        return "= empty"
    default = sorted(schema["default"]) if schema.get("uniqueItems") else schema["default"]
    return f"= {json.dumps(default, ensure_ascii=False)}"


def describe(stored: dict[str, Any]) -> Json:
    """The shapes of these classes, each under the name that it is stored by."""
    wanted = [(name, "validation", TypeAdapter(stored[name])) for name in sorted(stored)]
    schemas, shared = TypeAdapter.json_schemas(wanted)
    found = Shapes(shared["$defs"])
    roots = {name: next(found.choices(it, name, {})) for (name, _), it in schemas.items()}
    return {"stored": roots, "shapes": found.shapes}


def present() -> Json:
    games = {}
    for system, game in GAMES.items():
        codec = codec_for(system)
        stored: dict[str, Any] = {f"piece {kind}": it for kind, it in codec.piece_kinds.items()}
        stored |= {f"command {c}": codec.kinds[c] for of, _, _, c in COMMAND_FIELDS if of == system}
        stored |= {"entry": Entry} | ({"pack": PACKS[system]} if system in PACKS else {})
        ids = {**game.content_ids(), "entry types": codec.kinds}
        games[system] = describe(stored) | {"ids": {of: sorted(ids[of]) for of in ids}}
    return {"version": current_version(), "games": games}


def breaks(old: Json, new: Json) -> list[str]:
    """Why data that fitted the old snapshot might be refused, or misread, under the new one."""
    found = []
    for system, was in old["games"].items():
        now = new["games"].get(system, {"stored": {}, "shapes": {}, "ids": {}})
        comparison = Comparison(was["shapes"], now["shapes"])
        faults = []
        for name, shape in was["stored"].items():
            kept = now["stored"].get(name)
            faults += comparison.faults(shape, kept) if kept else [f"{name} is gone"]
        for of, ids in was["ids"].items():
            faults += [f"{of}: {it} is gone" for it in ids if it not in now["ids"].get(of, ())]
        found += [f"{system}: {fault}" for fault in dict.fromkeys(faults)]
    return found


class Comparison:
    """Goes by what shapes hold and not by their names, so that renaming a class breaks nothing."""

    def __init__(self, old: dict[str, Shape], new: dict[str, Shape]) -> None:
        self._old, self._new = old, new
        self._seen: dict[tuple[str, str], list[str]] = {}

    def faults(self, old: str, new: str) -> list[str]:
        if (old, new) not in self._seen:
            self._seen[old, new] = []  # a shape can hold itself
            self._seen[old, new] = list(dict.fromkeys(self._compare(old, new)))
        return self._seen[old, new]

    def _compare(self, old: str, new: str) -> Iterator[str]:
        was, now = self._old[old], self._new[new]
        for field in sorted(now.keys() - was.keys()):
            if field.isidentifier() and not now[field][-1].startswith("= "):
                yield f"{old}.{field} is new, and has no default"
        for field, choices in was.items():
            if field not in now:
                yield f"{old}.{field} is gone"
                continue
            for choice in choices:
                if choice.startswith("= "):
                    if choice not in now[field]:
                        yield f"{old}.{field} has lost its default, {choice[2:]}"
                else:
                    yield from self._kept(f"{old}.{field}", choice, now[field])

    def _kept(self, place: str, choice: str, choices: list[str]) -> list[str]:
        if choice in self._old:
            shapes = [choice] if choice in choices else [it for it in choices if it in self._new]
            if shapes:
                return min((self.faults(choice, shape) for shape in shapes), key=len)
        elif any(_allows(it, choice) for it in self._spelt_out(choices)):
            return []
        return [f"{place} cannot hold {choice}"]

    def _spelt_out(self, choices: list[str]) -> list[str]:
        return [one for it in choices for one in self._new.get(it, {}).get("one of", [it])]


def _allows(new: str, old: str) -> bool:
    """Whether it is the same type, with limits that are no tighter."""
    (new_type, *new_limits), (old_type, *old_limits) = new.split("; "), old.split("; ")
    before = dict(limit.split(" ", 1) for limit in old_limits)

    def no_tighter(name: str, value: str) -> bool:
        if name not in before or name == "pattern":
            return before.get(name) == value
        growth = float(value) - float(before[name])
        return growth <= 0 if name in LOWER else growth >= 0

    same = new_type == old_type or (old_type, new_type) == ("integer", "number")
    return same and all(no_tighter(*limit.split(" ", 1)) for limit in new_limits)


def objection(old: Json, new: Json) -> str | None:
    """Why the snapshot may not simply be written afresh."""
    if new["version"] < old["version"]:
        return "A step has been taken out of app/upgrades/steps.py. Put it back."
    if new["version"] == old["version"] and (found := breaks(old, new)):
        return "\n".join(
            [
                "Campaigns and packs that are already stored would not survive this:",
                *(f"  {fault}" for fault in found),
                f"Add a step that converts them to app/upgrades/steps.py, then run `{REFRESH}`.",
            ]
        )
    return None


def committed() -> Json:
    found: Json = yaml.load(SNAPSHOT.read_bytes(), yaml.CSafeLoader)
    return found


def as_text(snapshot: Json) -> str:
    """A line for each field and each id, so that a diff shows just what changed."""
    lines = [f"version: {snapshot['version']}", "games:"]
    for system, game in snapshot["games"].items():
        lines += [f"  {system}:", "    stored:"]
        lines += [f"      {name}: {shape}" for name, shape in game["stored"].items()]
        lines.append("    shapes:")
        for name, shape in sorted(game["shapes"].items()):
            lines.append(f"      {name}:")
            lines += [f"        {_word(field)}: {_flow(shape[field])}" for field in sorted(shape)]
        lines.append("    ids:")
        for of, ids in sorted(game["ids"].items()):
            lines += [f"      {of}:", *(f"        - {_word(it)}" for it in ids)]
    return HEADING + "\n".join(lines) + "\n"


def _flow(values: list[Any]) -> str:
    return yaml.safe_dump(values, default_flow_style=True, width=10**6, allow_unicode=True).strip()


def _word(value: str | int) -> str:
    """Quoted where YAML would misread it, as it would the field `off`."""
    return str(value) if yaml.load(str(value), yaml.CSafeLoader) == value else json.dumps(value)


def main() -> None:
    now = present()
    if refusal := objection(committed(), now):
        sys.exit(refusal)
    SNAPSHOT.write_text(as_text(now), encoding="utf-8", newline="\n")
    print(f"Wrote {SNAPSHOT.name}, at data version {now['version']}. Commit it with your change.")


if __name__ == "__main__":
    main()
