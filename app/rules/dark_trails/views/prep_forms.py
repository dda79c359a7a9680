"""Prep's forms: the menus that are not simply every thing of a kind, and what would do nothing."""

from collections.abc import Iterator

from pydantic import BaseModel

from app.rules.adventures.forms.wording import Menu, Place
from app.rules.adventures.shelf import Shelf
from app.rules.core.words import label
from app.rules.dark_trails.calc.lookalikes import gun_like
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.book import CONDITIONS, WEAPONS, Calibre, Weapon
from app.rules.dark_trails.model.careers import ClassDie
from app.rules.dark_trails.model.effects import (
    BLANK,
    Bolt,
    Branch,
    Damage,
    Effect,
    Gain,
    Save,
    Who,
    nested,
)
from app.rules.dark_trails.model.encounters import ClockPlan
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.powers import SHARED, Power
from app.rules.dark_trails.model.special_abilities import Armor
from app.rules.dark_trails.views.roll_facts import CHECKS, WITH_DICE, can_apply

# The fields of a `Gain` that count only in a variant.
VARIES = (
    "remedy", "stacks", "modifiers", "boosts", "ac", "immune_to", "flags", "grants", "each_round",
    "each_day", "at_end", "on_fight", "on_grit", "on_cast", "ailment",
)  # fmt: skip
LONG_GUNS: dict[Calibre | None, str] = {
    Calibre.RIFLE: "For rifle rounds, tick “Long, as a rifle”.",
    Calibre.SHOTGUN: "For shells, fill in “A shotgun’s damage at each range”, under More.",
}


def _conditions(known: Shelf) -> Menu:
    found = known.all("conditions")
    headings = ("Your own", "The usual ones", "From the book’s charts and powers")
    section = {
        key: 0 if key not in CONDITIONS else 1 if it.common else 2 for key, it in found.items()
    }
    order = sorted(found, key=lambda key: (section[key], found[key].name))
    return {key: (found[key].name, headings[section[key]]) for key in order}


def _book_conditions(known: Shelf) -> Menu:
    return {key: name for key, name in _conditions(known).items() if key in CONDITIONS}


def _falls(known: Shelf) -> dict[str, str]:
    names = sorted(creature.name for creature in known.all("creatures").values())
    return {name: name for name in ("itself", "a character", *names)}


def _tables(known: Shelf) -> dict[str, str]:
    return {key: label(key) for key in sorted(SHARED)}


MENUS = {
    "conditions": _conditions,
    "book conditions": _book_conditions,
    "falls": _falls,
    "tables": _tables,
}


def cautions(thing: BaseModel) -> Iterator[tuple[Place, str]]:
    yield from ((place, why) for place, part in packs.parts(thing) if (why := _idle(part)))
    for number, row in enumerate(thing.rows if isinstance(thing, Power) else ()):
        # Beside anything else, it may well be the price of the power.
        if not row.fails and all(map(_hurts_the_bearer, row.effects)) and row.effects:
            why = "This hurts the caster. To aim it at a foe, change it to “The caster picks”."
            yield ("rows", number, "effects", 0), why


def _hurts_the_bearer(effect: Effect) -> bool:
    harms = any(isinstance(it, Damage | Bolt) for it in nested((effect,)))
    return harms and isinstance(effect, Damage | Bolt | Save) and effect.to is Who.BEARER


def _idle(part: BaseModel) -> str | None:
    """Why a part that is sound would never do what it says."""
    match part:
        case Modifier() if not can_apply(part):
            return "No roll is all of that, so this does nothing. For two rolls, use “Also to…”."
        case Modifier() if part.always and not can_apply(part, [CHECKS]):
            return "Only a check or a save can be settled, so this does nothing."
        case Modifier() if part.always and (part.bonus or part.steps):
            return "It settles the check, so its bonus and steps count for nothing."
        case Modifier() if part.steps and not can_apply(part, WITH_DICE):
            return "That has no die, so steps do nothing to it. Give it a bonus instead."
        case ClassDie() if not can_apply(Modifier(when=part.when | {Fact.ATTACK})):
            return "No attack is all of that, so this die is never rolled."
        case ClockPlan(ask=None) if part.then:
            return "Fill in “Ask me when it is full”, or its effects befall nobody."
        case Weapon() if part.calibre and (like := gun_like(part.name)):
            if (usual := WEAPONS[like].calibre) in LONG_GUNS and usual is not part.calibre:
                return f"It would take {part.calibre.round}s. {LONG_GUNS[usual]}"
        case Armor() if not part.against:
            return "Say what it protects from, or it does nothing."
        case Branch(when="bears" | "outlives", condition=""):
            return "Press ⋯ and choose the condition, or this never holds."
        case Gain(name="") if part.gain in CONDITIONS and part.gain not in BLANK:
            if any(getattr(part, field) for field in VARIES):
                return "Fill in “Under another name”, or what you added to it does nothing."
    return None
