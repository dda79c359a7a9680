"""A card for each condition: what it does, where it comes from, and what ends it."""

from collections.abc import Iterator
from functools import cache

from pydantic import BaseModel

from app.rules.dark_trails.calc.rule_cards import ORIGINS, Origin
from app.rules.dark_trails.model import catalogue
from app.rules.dark_trails.model import magic_tables as magic
from app.rules.dark_trails.model.book import CHARTS, CONDITIONS, ConditionKind
from app.rules.dark_trails.model.effects import Gain, Until
from app.rules.rule_cards.cards import Card, in_brief

ENDS = {
    Until.TIME: "It lasts until its cause is gone or its time is up.",
    Until.USED: "The first roll that it changes uses it up.",
    Until.NEXT_ACTION: "It ends when they next act.",
    Until.NEXT_ATTACK: "It ends when they next attack.",
    Until.EFFORT: "An action spent on it, or a friend’s help, can end it.",
    Until.AID: "A friend’s help ends it.",
    Until.ENCOUNTER: "It lasts the encounter, unless its cause gives another time.",
    Until.DOCTOR: "It takes a doctor or magic to end it.",
    Until.MAGIC: "Only magic ends it.",
    Until.FOREVER: "It does not wear off by itself.",
}
CHART_CARDS = {"crit": "crit", "fumble": "fumble", "fear": "fear", "madness": "madness"}


def _gains(thing: object, page: int) -> Iterator[tuple[str, int]]:
    """Each condition that some effect inside it gives, with the nearest page."""
    if isinstance(thing, BaseModel):
        page = getattr(thing, "page", 0) or page
        if isinstance(thing, Gain):
            yield thing.gain, page
        thing = vars(thing)
    if isinstance(thing, dict | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from _gains(part, page)


def _spread(found: dict[str, Origin]) -> dict[str, Origin]:
    """With the conditions that those lead to."""
    for key, origin in list(found.items()):
        for later, _ in _gains(CONDITIONS[key], 0):
            found.setdefault(later, origin)
    return found


@cache
def in_the_rules() -> dict[str, Origin]:
    found = {key: origin for origin in ORIGINS for key in origin.ids}
    for chart_id, chart in CHARTS.items():
        card = CHART_CARDS[chart_id.partition("-")[0]]
        for key, page in _gains(chart, 0):
            text = f"It comes from the {card} chart{'s' * ('-' in chart_id)}."
            found.setdefault(key, Origin(page=page, text=text, see=(card,)))
    for key, page in _gains((magic.powers(), magic.charts(), magic.compounds()), 0):
        found.setdefault(key, Origin(page=page, text="", see=("casting",)))
    return _spread(found)


@cache
def in_the_adventure() -> dict[str, Origin]:
    """Those that only its foes and scenes bring, which players are not to read ahead."""
    kinds = (catalogue.CREATURES, catalogue.SCENES, catalogue.CHARTS, catalogue.WEAPONS)
    found: dict[str, Origin] = {}
    for key, page in _gains(tuple(kind.book() for kind in kinds), 0):
        found.setdefault(key, Origin(page=page, text="", see=()))
    return {key: origin for key, origin in _spread(found).items() if key not in in_the_rules()}


def wording(kind: ConditionKind, until: Until, origin: str = "") -> str:
    return in_brief(kind.text, ENDS[until], origin)


@cache
def condition_card(key: str) -> Card:
    kind, origin = CONDITIONS[key], (in_the_rules() | in_the_adventure())[key]
    return Card(
        name=kind.name, kind="A condition", text=wording(kind, kind.until, origin.text),
        page=origin.page, see=origin.see,
    )  # fmt: skip
