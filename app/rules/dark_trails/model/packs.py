"""A pack: classes, weapons, powers, charts, foes, scenes and journeys in one YAML or JSON file."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, Field, ValidationError
from pydantic_core import ErrorDetails

from app.rules.core.command import Key, Name
from app.rules.core.content import Frozen
from app.rules.core.mistakes import explain
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.book import CONDITIONS, Weapon
from app.rules.dark_trails.model.careers import CAREERS, Career
from app.rules.dark_trails.model.creatures import Creature, FoeAttack
from app.rules.dark_trails.model.effects import Bring, FreeAttack, Gain
from app.rules.dark_trails.model.encounters import (
    Beat,
    Encounter,
    Entrance,
    Journey,
    Loot,
    PlannedCall,
    Week,
)
from app.rules.dark_trails.model.powers import Power, Table
from app.upgrades.packs import as_yaml
from app.upgrades.steps import FIRST_VERSION, PACK_VERSION, current_version, upgraded_pack

LARGEST_PACK = 200_000  # bytes
DEEPEST = 40
MOST_MISTAKES = 20
Place = tuple[str | int, ...]


def over_the_book(key: str, given: Any) -> Any:
    """Fill in a pack's class from the book's class with that key, merging levels and feats."""
    if key not in CAREERS or not isinstance(given, dict):
        return given
    book = dict(CAREERS[key])
    added = (part for part in ("levels", "feats") if isinstance(given.get(part), dict))
    return book | given | {part: book[part] | given[part] for part in added}


def _over_the_books(classes: object) -> object:
    if not isinstance(classes, dict):
        return classes
    return {key: over_the_book(key, given) for key, given in classes.items()}


def _keyed(things: object) -> object:
    """A chart's or a power's id is its key."""
    if not isinstance(things, dict):
        return things
    return {key: it | {"id": key} if isinstance(it, dict) else it for key, it in things.items()}


class Pack(Frozen):
    name: Name
    data_version: int = FIRST_VERSION  # which the pack was written for
    classes: Annotated[dict[Key, Career], BeforeValidator(_over_the_books)] = Field(default={})
    weapons: dict[Key, Weapon] = Field(default={})
    powers: Annotated[dict[Key, Power], BeforeValidator(_keyed)] = Field(default={})
    charts: Annotated[dict[Key, Table], BeforeValidator(_keyed)] = Field(default={})
    foes: dict[Key, Creature] = Field(default={})
    scenes: dict[Key, Encounter] = Field(default={})
    journeys: dict[Key, Journey] = Field(default={})

    @property
    def contents(self) -> dict[str, list[str]]:
        """The names in each section that has any."""
        return {
            section: [thing.name for thing in things.values()]
            for section in SECTIONS
            if (things := getattr(self, section))
        }


SECTIONS = ("classes", "weapons", "powers", "charts", "foes", "scenes", "journeys")


def schema() -> dict[str, Any]:
    """For editors. It allows for the short cuts that reading fills in."""
    found = Pack.model_json_schema()
    shapes = found["$defs"]
    for name, filled_in in (("Power", "id"), ("Table", "id"), ("Table", "name"), ("Band", "roll")):
        shapes[name]["required"].remove(filled_in)
    del shapes["Career"]["required"]
    shapes["Creature"]["properties"]["hp"]["type"] = ["integer", "array"]
    shapes["Span"] = {"type": ["integer", "string"]}
    shapes["Band"] = {"anyOf": [shapes["Band"], {"type": "string"}]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_loosened(found)}


def _loosened(shape: Any) -> Any:
    """Wherever dice may stand, so may a bare number."""
    if isinstance(shape, list):
        return [_loosened(part) for part in shape]
    if not isinstance(shape, dict):
        return shape
    plain = shape.get("type") == "string" and not {"enum", "const", "maxLength"} & shape.keys()
    loose = {"anyOf" if key == "oneOf" else key: _loosened(part) for key, part in shape.items()}
    return loose | {"type": ["string", "integer"]} if plain else loose


@dataclass(frozen=True)
class Mistake:
    row: int
    place: str
    cause: str

    def told(self, file: str) -> str:
        return f"{file}, row {self.row}{f' ({self.place})' if self.place else ''}: {self.cause}."


class BadPack(Refusal):
    def __init__(self, mistakes: list[Mistake], file: str = "The pack") -> None:
        self.mistakes = sorted(set(mistakes), key=lambda m: (m.row, m.place, m.cause))
        super().__init__("\n".join(m.told(file) for m in self.mistakes[:MOST_MISTAKES]))


@lru_cache(maxsize=128)
def read_pack(text: str) -> Pack:
    if len(text.encode(errors="replace")) > LARGEST_PACK:
        raise Refusal(f"A pack can be {LARGEST_PACK // 1000} kB at most. Split it in two.")
    written = up_to_date(text)
    try:
        pack = Pack.model_validate(written)
    except ValidationError as error:
        found = [(e["loc"], _cause(e)) for e in error.errors()[: 5 * MOST_MISTAKES]]
        raise BadPack(located(text, found)) from None
    if unsound := faults(pack):
        raise BadPack(located(text, unsound))
    return pack


def up_to_date(text: str) -> dict[str, Any]:
    """What a pack says, after the steps from the version that it was written for."""
    written = as_written(text)
    if not isinstance(written, dict):
        raise BadPack([Mistake(1, "", "a pack starts with a line such as “name: My pack”")])
    version = written.get(PACK_VERSION, FIRST_VERSION)
    if type(version) is not int or version < FIRST_VERSION:
        cause = f"this must be a whole number from {FIRST_VERSION} to {current_version()}"
    elif version > current_version():
        cause = "this pack is for a newer Trailhand, so upgrade to use it"
    else:
        return upgraded_pack("dark-trails", version, written)
    raise BadPack(located(text, [((PACK_VERSION,), cause)]))


def as_written(text: str) -> Any:
    text = as_yaml(text)
    try:
        _scan(text)
        return yaml.load(text, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = f"this is not YAML or JSON: {error.problem or error.context}"
        raise BadPack([Mistake(mark.line + 1 if mark else 1, "", cause)]) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        cause = f"this is not YAML or JSON: {str(error).partition(chr(10))[0][:100]}"
        raise BadPack([Mistake(1, "", cause)]) from None


def _scan(text: str) -> None:
    """Refuse what YAML allows and a pack must not have, before anything is built from it."""
    nests: list[tuple[set[str] | None, list[int]]] = []  # a mapping's keys, and its items so far
    for event in yaml.parse(text, yaml.CSafeLoader):
        cause = ""
        if isinstance(event, yaml.AliasEvent):
            cause = "a pack cannot use * to repeat a part, so write it out"
        elif isinstance(event, yaml.NodeEvent) and nests:
            keys, items = nests[-1]
            if keys is not None and items[0] % 2 == 0 and isinstance(event, yaml.ScalarEvent):
                cause = f"“{event.value[:40]}” is given twice" if event.value in keys else ""
                keys.add(event.value)
            items[0] += 1
        if isinstance(event, yaml.CollectionStartEvent):
            nests.append((set() if isinstance(event, yaml.MappingStartEvent) else None, [0]))
            cause = f"this is nested more than {DEEPEST} deep" if len(nests) > DEEPEST else cause
        elif isinstance(event, yaml.CollectionEndEvent):
            nests.pop()
        if cause:
            raise BadPack(
                [Mistake(event.start_mark.line + 1 if event.start_mark else 1, "", cause)]
            )


def _cause(mistake: ErrorDetails) -> str:
    """Whoever writes a pack knows a field by the name that they typed."""
    if mistake["type"].startswith("union_tag"):
        return "an effect needs its kind, such as damage, gain or save"
    name = str(mistake["loc"][-1]) if mistake["type"] == "missing" else ""
    sentence = explain(mistake, name)
    return sentence[0].lower() + sentence[1:-1]


def located(text: str, found: list[tuple[Place, str]]) -> list[Mistake]:
    """Each cause, with the row of the file that its place is on."""
    root = yaml.compose(as_yaml(text), yaml.CSafeLoader)
    mistakes = []
    for place, cause in found[: 5 * MOST_MISTAKES]:
        node, row, steps = root, 1, list[str]()
        for step in place:  # pydantic adds steps of its own, which match nothing
            if isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
                node = node.value[step]
                row, steps = node.start_mark.line + 1, [*steps, f"#{int(step) + 1}"]
            elif isinstance(node, yaml.MappingNode):
                named = [pair for pair in node.value if pair[0].value == str(step)]
                # An effect's kind is a step too, and is named like its first field.
                tag = bool(steps) and steps[-1][0] == "#" and step != place[-1]
                if named and not (tag and isinstance(named[0][1], yaml.ScalarNode)):
                    key, node = named[0]
                    row, steps = key.start_mark.line + 1, [*steps, str(step)[:40]]
        mistakes.append(Mistake(row, " > ".join(steps), cause))
    return mistakes


def parts(thing: object, place: Place = ()) -> Iterator[tuple[Place, BaseModel]]:
    """Every model inside this one, with its place."""
    if isinstance(thing, BaseModel):
        yield place, thing
        thing = vars(thing)
    if isinstance(thing, dict | tuple):
        for step, inner in thing.items() if isinstance(thing, dict) else enumerate(thing):
            if isinstance(inner, BaseModel | dict | tuple):
                yield from parts(inner, (*place, step))


def faults(thing: BaseModel) -> list[tuple[Place, str]]:
    return [(place, why) for place, part in parts(thing) if (why := _fault(part))]


def _fault(part: BaseModel) -> str | None:
    """A mistake that the part's field types do not catch."""
    match part:
        case FreeAttack() if part.up_to > 10:
            return "an effect can give 10 attacks at most"
        case Weapon() if not part.damage:
            return "a weapon needs damage, such as {blunt: d6}"
        case Weapon() if part.gun and not 0 < part.load < 1000:
            return "a gun needs a load from 1 to 999"
        case Weapon() if part.sold and (part.cents or 0) <= 0:
            return "a weapon that is sold needs a price"
        case PlannedCall() if part.test == "grit" and part.dc is None and part.hit_dice is None:
            return "a Grit check needs a dc or hit_dice"
        case Beat() if part.opens and part.needs_ticks:
            return "a beat that needs somebody ticked cannot open its scene"
        case Career() if unpriced := [n for n, row in part.levels.items() if n > 2 and not row.xp]:
            return f"level {unpriced[0]} needs the xp that it takes"
    return None


def references(part: BaseModel) -> list[tuple[str, str | None]]:
    """The section and id of everything that this part names."""
    match part:
        case FoeAttack():
            return [("weapons", part.weapon)]
        case Entrance():
            return [("foes", part.foe)]
        case Bring():
            return [("foes", part.bring)]
        case Gain() if part.gain not in CONDITIONS:
            return [("conditions", part.gain or "unnamed")]
        case Loot():
            return [("weapons", weapon) for weapon in part.weapons]
        case PlannedCall():
            return [("charts", part.tells)]
        case Beat():
            return [("charts", part.chart)]
        case Week():
            return [("scenes", scene) for scene in part.scenes]
        case Journey():
            drawn = [("scenes", scene) for listed in part.draws.values() for scene in listed]
            return [*drawn, *(("charts", chart) for chart in part.charts)]
    return []


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
