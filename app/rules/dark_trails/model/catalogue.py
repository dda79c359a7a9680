"""What a judge can prepare for Dark Trails."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

from app.rules.adventures import charts
from app.rules.adventures.kinds import PEOPLE, Catalogue, Json, Kind
from app.rules.core.content import load
from app.rules.dark_trails.model import magic_tables as magic
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.book import CONDITIONS as BOOK_CONDITIONS
from app.rules.dark_trails.model.book import CONTENT, ConditionKind, Trinket, Weapon
from app.rules.dark_trails.model.book import WEAPONS as BOOK_WEAPONS
from app.rules.dark_trails.model.careers import CAREERS, Career
from app.rules.dark_trails.model.creatures import Creature
from app.rules.dark_trails.model.encounters import Encounter, Journey
from app.rules.dark_trails.model.in_play import holders
from app.rules.dark_trails.model.packs import Pack
from app.rules.dark_trails.model.powers import Power, Table
from app.upgrades.packs import ADDS_TO_THE_BOOK


@cache
def built_in() -> list[Pack]:
    return [load(path, Pack) for path in sorted(CONTENT.glob("packs/*.yaml"))]


def _book(section: str, rest: Callable[[], dict[str, Any]] = dict) -> Callable[[], dict[str, Any]]:
    def read() -> dict[str, Any]:
        found = (getattr(pack, section) for pack in built_in())
        return rest() | {key: it for things in found for key, it in things.items()}

    return cache(read)


def _whole_class(key: str, written: Json) -> Json:
    given = {name: value for name, value in written.items() if name != ADDS_TO_THE_BOOK}
    return packs.over_the_book(key, given) if ADDS_TO_THE_BOOK in written else written


_LEVEL = {"title": "Greenhorn", "crit_die": 6, "fumble_die": 12, "ref": 0, "fort": 0, "will": 0}
_RESULTS = [
    {"roll": "11 or less", "text": "Failure.", "fails": "plain"},
    {"roll": "12+", "text": "It works."},
]

SCENES = Kind("scenes", "scene", Encounter, _book("scenes"))
CREATURES = Kind("creatures", "creature", Creature, _book("foes"))
ITEMS = Kind("items", "item", Trinket)
WEAPONS = Kind(
    "weapons", "weapon", Weapon, _book("weapons", lambda: BOOK_WEAPONS),
    blank={"damage": {"blunt": "d6"}}, open=True,
)  # fmt: skip
CHARTS = Kind(
    "charts", "chart", Table, _book("charts", magic.charts),
    blank=charts.BLANK, fill_in=charts.with_id,
)  # fmt: skip
CONDITIONS = Kind(
    "conditions", "condition", ConditionKind, lambda: BOOK_CONDITIONS,
    blank={"text": ""}, open=True,
)  # fmt: skip
POWERS = Kind(
    "powers", "power", Power, magic.powers,
    blank={"kind": "spell", "rows": _RESULTS}, open=True, fill_in=charts.with_id,
)  # fmt: skip
CLASSES = Kind(
    "classes", "class", Career, lambda: CAREERS,
    blank={"hit_die": 8, "money": "d20", "levels": {1: _LEVEL}}, open=True,
    fill_in=_whole_class,
)  # fmt: skip
JOURNEYS = Kind(
    "journeys", "journey", Journey, _book("journeys"), blank={"weeks": [{"name": "Week 1"}]}
)

# By the section of a pack.
KIND_OF: dict[str, Kind[Any]] = {
    "classes": CLASSES, "weapons": WEAPONS, "powers": POWERS, "charts": CHARTS, "foes": CREATURES,
    "scenes": SCENES, "journeys": JOURNEYS,
}  # fmt: skip


def _references(value: BaseModel) -> Iterator[tuple[str, str]]:
    for _, part in packs.parts(value):
        for section, key in packs.references(part):
            if key:
                yield KIND_OF.get(section, CONDITIONS).id, key


CATALOGUE = Catalogue(
    kinds=(
        SCENES,
        PEOPLE,
        CREATURES,
        ITEMS,
        WEAPONS,
        CHARTS,
        CONDITIONS,
        POWERS,
        CLASSES,
        JOURNEYS,
    ),
    references=_references,
    faults=lambda value: (why for _, why in packs.faults(value)),
    holders=holders.holders,
    saved=holders.saved,
    key_fields=(
        "foe", "bring", "weapon", "weapons", "tells", "chart", "charts", "scenes", "draws",
        "gain", "end", "condition",
    ),
    name_fields={
        "items": ("items",), "creatures": ("creature", "shielded_by", "needs", "when_falls"),
    },
    checks=(
        "Grit 12", "Reflex 12", "Fortitude 12", "Will 12", "Strength 10", "Agility 10",
        "Stamina 10", "Personality 10", "Intelligence 10", "Luck",
    ),
    folder=CONTENT / "adventures",
)  # fmt: skip
