"""`see.prep` in templates: the rules' views of Prep, and those that need the whole table."""

from app.live.audience import Audience
from app.rules.adventures import uses, views
from app.rules.adventures.forms.wording import Forms
from app.rules.adventures.shelf import shelf_in
from app.table.table import Table


def _latest_step(table: Table) -> tuple[str, list[str]]:
    history = table.prep_history
    return history.deed, history.reaches(table.state, table.game.catalogue)


def _uses(table: Table, piece_id: str) -> tuple[dict[str, str], list[str]]:
    known = shelf_in(table.state, table.game.catalogue)
    going = [it for it in known.things if piece_id in (it.id, it.adventure)]
    return {it.id: it.name for it in uses.needing(known, going)}, uses.users(
        known, table.state, going
    )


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


def undo(see: Audience) -> tuple[str, list[str]]:
    """What it would take back, and whom that would change."""
    return see.query(_latest_step) if see.judge else ("", [])


def used_by(see: Audience, piece_id: str) -> tuple[dict[str, str], list[str]]:
    """For a thing or an adventure: what cannot do without it, by id, and what else uses it."""
    return see.query(_uses, piece_id) if see.judge else ({}, [])


def forecasts(see: Audience) -> bool:
    return see.query(_about_the_game)[0]


def takes_packs(see: Audience) -> bool:
    return see.query(_about_the_game)[1]


def examples(see: Audience) -> list[str]:
    return see.query(_about_the_game)[2]


VIEWS = (*views.VIEWS, undo, used_by, to_accept, forecasts, takes_packs, examples)
