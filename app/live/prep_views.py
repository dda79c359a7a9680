"""`see.prep` in templates: the rules' views of Prep, and those that need the whole table."""

from app.live.audience import Audience
from app.rules.adventures import uses, views
from app.rules.adventures.forms.wording import Forms
from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import shelf_in
from app.table.table import Table


def _latest_step(table: Table, verb: str) -> tuple[str, list[str], int]:
    steps = table.prep_history.undo if verb == "undo" else table.prep_history.redo
    return steps.deed, steps.reaches(table.state, table.game.catalogue), steps.removes


def _uses(table: Table, piece_id: str) -> tuple[dict[str, str], list[str]]:
    known = shelf_in(table.state, table.game.catalogue)
    going = [it for it in known.things if piece_id in (it.id, it.adventure)]
    return {it.id: it.name for it in uses.needing(known, going)}, uses.users(
        known, table.state, going
    )


def _holders(table: Table, thing_id: str) -> list[str]:
    thing = table.state.get(thing_id)
    if not isinstance(thing, Prepared):
        return []
    return list(table.game.catalogue.holders(table.state, thing.SECTION, thing.key))


def _about_the_game(table: Table) -> tuple[bool, bool, list[str]]:
    game = table.game
    return bool(game.forecaster), "packs" in game.readers, list(game.catalogue.examples)


def _forms(table: Table) -> Forms:
    return table.game.forms


def _waiting(see: Audience, creature_id: str) -> int:
    creature = see(views.thing, creature_id)
    return see.query(_forms).waiting(creature.value) if creature else 0


def to_accept(see: Audience, adventure: str | None) -> dict[str, int]:
    """By creature, how many suggested abilities wait for the judge."""
    return {it.id: see(_waiting, it.id) for it in see(views.rows, adventure, "creatures", "")}


def step(see: Audience, verb: str) -> tuple[str, list[str], int]:
    """For "undo" or "redo": of what, whom that would change, and how many things would go."""
    return see.query(_latest_step, verb) if see.judge else ("", [], 0)


def used_by(see: Audience, piece_id: str) -> tuple[dict[str, str], list[str]]:
    """For a thing or an adventure: what cannot do without it, by id, and what else uses it."""
    return see.query(_uses, piece_id) if see.judge else ({}, [])


def holders(see: Audience, thing_id: str) -> list[str]:
    """Whoever has it at the table."""
    return see.query(_holders, thing_id) if see.judge else []


def forecasts(see: Audience) -> bool:
    return see.query(_about_the_game)[0]


def takes_packs(see: Audience) -> bool:
    return see.query(_about_the_game)[1]


def examples(see: Audience) -> list[str]:
    return see.query(_about_the_game)[2]


VIEWS = (*views.VIEWS, step, used_by, holders, to_accept, forecasts, takes_packs, examples)
