"""Likely commands of every type, from a game's schemas and what is on its table and screens.

With these the tests try a new command without being told of it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from html import unescape
from random import Random
from typing import Any

from pydantic import ValidationError

from app.rules.core.command import Command
from app.table.codec import codec_for
from benchmarks.screens import buttons

Json = dict[str, Any]
Words = defaultdict[str, list[Any]]
ID_LENGTH = 64
DICE = ("d6", "2", "0/1D6")
FIELD = re.compile(r'<(select|input|button)\b([^>]*?\bname="([\w.]+)"[^>]*)>')


def _gather(words: Words, name: str, found: Any) -> None:
    """File each word under its field's name, so that `weapons: [{id: x}]` offers x as a weapon."""
    if isinstance(found, dict):
        for key, value in found.items():
            _gather(words, name if key in ("id", "key") else key, value)
    elif isinstance(found, list):
        for value in found:
            _gather(words, name, value)
    elif isinstance(found, str) and found and found not in words[name.removesuffix("s")]:
        words[name.removesuffix("s")].append(found)


@cache
def _schema(kind: type[Command]) -> Json:
    return kind.model_json_schema()


class Guesser:
    def __init__(self, system: str, seed: int, text: str = "Dust") -> None:
        self.kinds: dict[str, type[Command]] = codec_for(system).kinds
        self._random, self._text = Random(seed), text
        self._offered: Words = defaultdict(list)
        self.buttons: Words = defaultdict(list)
        self._words: Words = defaultdict(list)
        self._pieces: dict[str, Json] = {}
        self._seq = 0

    def read_screens(self, screens: Iterable[str]) -> None:
        """The game's own lists, such as its store and its powers, are in its buttons and forms."""
        for html in screens:
            for button in buttons(html, "do"):
                if button not in (alike := self.buttons[button.get("type", "")]):
                    alike.append(button)
                _gather(self._offered, "", button)
            for field in FIELD.finditer(html):
                tag, choices, name = field.groups()
                if tag == "select":
                    choices = html[field.end() : html.index("</select>", field.end())]
                values = map(unescape, re.findall(r'value="(.*?)"', choices))
                _gather(self._offered, name.rpartition(".")[2], list(values))

    def read_table(self, view: Json, pieces: dict[str, Json]) -> None:
        self._pieces, self._seq, self._words = pieces, view["seq"], defaultdict(list)
        for piece in sorted(pieces.values(), key=lambda piece: piece["order"]):
            _gather(self._words, piece["_kind"].lower(), piece)
        folk, foes = ([who["id"] for who in view[side]] for side in ("characters", "foes"))
        self._words |= {"subject": folk * 2 + foes, "target": folk + foes * 3, "": folk + foes}

    def each(self, field: str) -> list[Json]:
        """The field with each choice that the screens offer for it, or else left out."""
        return [{field: choice} for choice in self._offered[field.removesuffix("s")]] or [{}]

    def guess(self, name: str, /, **given: Any) -> Json:
        """A command with those of the `given` fields that it has, well-formed if it can be."""
        kind, random = self.kinds[name], self._random
        schema = _schema(kind)
        fields = {k: v for k, v in schema["properties"].items() if k not in ("id", "type", "table")}
        required = schema.get("required", ())
        given = {field: value for field, value in given.items() if field in fields}
        command: Json = {}
        for attempt in range(120):
            if attempt % 30 == 0:
                offered = self.buttons[name] if random.random() < 0.4 else []
                command = dict(random.choice(offered or [{}])) | given
                wanted = [f for f in fields if f in required or random.random() * len(fields) < 1]
            for field in wanted:
                if field not in command:
                    own: Words = defaultdict(list)
                    _gather(own, "", self._pieces.get(str(command.get("subject")), {}))
                    command[field] = self._value(fields[field], field, schema, own, attempt % 30)
            if not (wrong := self.mistakes(command | {"type": name})):
                break
            command = {field: value for field, value in command.items() if field not in wrong}
        return command | {"type": name}

    def mistakes(self, command: Json) -> list[str]:
        """The fields that are ill-formed, with "" for the whole."""
        try:
            self.kinds[command["type"]].model_validate_json(json.dumps(command))
        except ValidationError as error:
            return [str(mistake["loc"][0]) if mistake["loc"] else "" for mistake in error.errors()]
        return []

    def _value(self, shape: Json, name: str, schema: Json, own: Words, misses: int) -> Any:
        pick = self._random.choice

        def part(shape: Json, name: str = name) -> Any:
            return self._value(shape, name, schema, own, misses)

        if "$ref" in shape:
            return part(schema["$defs"][shape["$ref"].rpartition("/")[2]])
        if options := shape.get("anyOf") or shape.get("oneOf"):
            return part(pick([option for option in options if option.get("type") != "null"]))
        if "const" in shape or "enum" in shape:
            return pick(shape.get("enum") or [shape["const"]])
        match shape.get("type"):
            case "boolean":
                return pick((True, False))
            case "integer" | "number" if name == "entry":
                return self._seq - pick((0, 0, 0, 1))
            case "integer" | "number":
                usual = max(pick((0, 1, 1, 2, 2, 5, 12)), shape.get("minimum", 0))
                return min(usual, int(shape.get("maximum", 99)))
            case "array":
                each = [shape.get("items", {})] * max(1, shape.get("minItems", 1))
                return [part(item) for item in shape.get("prefixItems", each)]
            case "object" if inner := shape.get("properties"):
                chosen = (*shape.get("required", ()), pick(list(inner)))
                return {field: part(inner[field], field) for field in chosen}
            case "object":
                values = shape.get("additionalProperties")
                key = shape.get("propertyNames", {"maxLength": ID_LENGTH})
                keys = [part(key) for _ in range(50 if misses % 2 else 1)]
                return {key: part(values if isinstance(values, dict) else {}) for key in keys}
        return self._word(shape, name.removesuffix("s"), own, misses)

    def _word(self, shape: Json, name: str, own: Words, misses: int) -> str:
        pick = self._random.choice
        lists = [words[name] for words in (own, own, self._words, self._offered) if words[name]]
        if shape.get("maxLength", ID_LENGTH) != ID_LENGTH and not misses:
            return str(pick([self._text] * 3 + [pick(pick(lists or [list(DICE)]))]))
        if not lists and not misses and (anything := [*filter(None, own.values())]):
            lists = [self._words[""], pick(anything)]
        if misses > 3 or (misses and not lists):
            lists += [list(DICE), pick([*filter(None, self._offered.values()), list(DICE)])]
        return str(pick(pick(lists or [self._words[""] or list(DICE)])))
