"""What a caster knows and carries."""

from dataclasses import dataclass
from typing import Any

from app.rules.core.lens import Lens
from app.rules.dark_trails.calc import casting_plans
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.commands.magic import brewing, learning
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model import library, magic_tables
from app.rules.dark_trails.model.magic import Caster, Elixir, Gadget, Upkeep
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import Batch, Compound, Kind, Power, Quirk
from app.rules.dark_trails.views.casting import holdings, power_choice, state_of
from app.rules.dark_trails.views.field import setting
from app.rules.dark_trails.views.fighters import clock, steady_sheet


def powers_on_offer(see: Lens) -> dict[str, Power]:
    return magic_tables.powers() | see(library.shelved).powers


def powers_to_read(see: Lens) -> dict[str, Power]:
    """Players can read a prepared power only once a character has it."""
    if see.judge:
        return see(powers_on_offer)
    had = {known.id: known.custom for one in see.all(Caster) for known in one.known if known.custom}
    return magic_tables.powers() | had


@dataclass(slots=True)
class KnownView:
    power: Power
    state: str
    ready: bool
    quirks: list[Quirk]
    looks: list[str]


@dataclass(slots=True)
class Grimoire:
    """All of one character's magic: a grimoire, a journal, a workbench or a prayer book."""

    kind: Kind | None
    known: list[KnownView]
    compounds: list[Compound]
    gadgets: tuple[Gadget, ...]
    burned: dict[str, int]
    fall_range: int
    atoning: bool
    allowance: int
    owed: int  # powers that their level allows, and that they have yet to take
    mundane_owed: int
    may_pray: bool
    choices: list[Power]  # what they could take, or pray for


def grimoire(see: Lens, character_id: str) -> Grimoire | None:
    who, held = see(steady_sheet, character_id), see(holdings, character_id)
    kind = casters.kind_of(who) if who else None
    if who is None or not (kind or held.known or held.compounds or held.gadgets):
        return None
    now, allowance = see(clock), learning.allowance(who)
    choices = learning.unlearned(who, held, see(powers_on_offer))
    owed = min(len(choices), max(0, allowance - held.learned))
    if kind is Kind.MIRACLE:
        choices = [known.power for known in held.known if known.power.kind is kind] + choices
    ready = sum(known.power.kind is kind and known.upkeep is Upkeep.READY for known in held.known)
    mundane = {Kind.RECIPE: len(held.compounds), Kind.CONTRAPTION: len(held.gadgets)}
    return Grimoire(
        kind=kind,
        known=[
            KnownView(
                known.power,
                state_of(known, now),
                known.upkeep is Upkeep.READY and known.lost_until <= now,
                casting_plans.quirks_of(known),
                [_look(known.power, key, total) for key, total in known.looks],
            )
            for known in held.known
        ],
        compounds=[magic_tables.compounds()[name] for name in held.compounds],
        gadgets=held.gadgets,
        burned={ability.capitalize(): points for ability, points in held.burned.items()},
        fall_range=held.fall_range,
        atoning=who.bears("atoning"),
        allowance=allowance,
        owed=owed,
        mundane_owed=max(0, learning.mundane_allowance(who) - mundane[kind])
        if kind in mundane
        else 0,
        may_pray=kind is Kind.MIRACLE and held.prayed != now // DAY and ready < len(choices),
        choices=choices,
    )


def _look(power: Power, key: str, total: int) -> str:
    table = power.tables[key]
    return table.row(total).text if table.rows[1:] else f"{table.name}: {total}."


def mundane_recipes(see: Lens) -> list[Compound]:
    return list(magic_tables.compounds().values())


@dataclass(slots=True)
class Bottle:
    id: str
    recipe: str
    name: str
    result: int | str  # the check's total, or the card
    text: str
    verb: str
    doses: int
    keeps: str
    spoilt: bool
    thrown: bool
    cures: bool
    made: bool


def bottle(see: Lens, elixir_id: str) -> Bottle | None:
    elixir = see.get(Elixir, elixir_id)
    if elixir is None:
        return None
    recipe = brewing.recipe_of(elixir)
    row, keeps, spoilt = recipe.row(elixir.result), "", False
    if elixir.spoils is not None:
        now = see(clock)
        spoilt, keeps = elixir.spoilt(now), f"Keeps {time_words(elixir.spoils - now)}"
    wait = elixir.ready - see(clock) if elixir.mundane and see(setting)[0] else 0
    if wait > 0:
        keeps = f"Ready in {time_words(wait)}"
    compound = recipe if isinstance(recipe, Compound) else None
    return Bottle(
        id=elixir.id,
        recipe=elixir.recipe,
        name=recipe.name,
        result=row.name if compound else elixir.result,
        text=row.text,
        verb=compound.verb if compound else "Take",
        doses=elixir.doses,
        keeps="Spoiled" if spoilt else keeps,
        spoilt=spoilt,
        thrown=bool(compound and compound.prompt),
        cures=isinstance(row, Batch) and row.cures,
        made=wait <= 0,
    )


def _elixirs(see: Lens) -> list[Elixir]:
    return see.all(Elixir)


def satchel(see: Lens, character_id: str) -> list[str]:
    return [elixir.id for elixir in see(_elixirs) if elixir.holder == character_id]


def goes_flat(see: Lens, character_id: str) -> str | None:
    """The elixir that would go flat if this brewer charged another."""
    charged = [e for e in see(_elixirs) if e.brewer == character_id and not e.mundane]
    return brewing.recipe_of(charged[0]).name if len(charged) >= brewing.MOST_CHARGED else None


def api_choice(see: Lens, question_id: str) -> dict[str, Any]:
    """What the JSON view adds to a question that a power asks."""
    if (asked := see(power_choice, question_id)) is None:
        return {}
    return {
        "seat": asked.seat,
        "options": asked.options,
        "most": asked.most,
        "likely": asked.likely,
    }


def api_magic(see: Lens, character_id: str) -> dict[str, Any]:
    """A character's part of the JSON view."""
    book = see(grimoire, character_id)
    bottles = (see(bottle, key) for key in see(satchel, character_id))
    shown: dict[str, Any] = {
        "powers": [
            {"id": known.power.id, "name": known.power.name, "kind": known.power.kind}
            | {"ready": known.ready, "state": known.state}
            | {"mercurial": [quirk.roll.low for quirk in known.quirks]}
            for known in (book.known if book else ())
        ],
        "elixirs": [
            {name: getattr(one, name) for name in ("id", "recipe", "result", "doses", "spoilt")}
            for one in bottles
            if one
        ],
    }
    if book:
        shown |= {
            "spellburn": {name.lower(): points for name, points in book.burned.items()},
            "fall_range": book.fall_range if book.kind is Kind.MIRACLE else None,
            "mundane_recipes": [compound.id for compound in book.compounds],
            "mundane_contraptions": [{"name": g.name, "text": g.text} for g in book.gadgets],
        }
    return shown
