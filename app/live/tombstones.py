"""Views of the deaths that are to be shown: on their owners' phones, and on the TV."""

from app.live.audience import TV, Audience
from app.rules.common.pieces import BaseCharacter
from app.rules.core.entry import Result
from app.table.deaths import Death
from app.table.offers import OpenOffer
from app.table.table import Table


def _could_undo(offer: OpenOffer, who: str) -> bool:
    return who in offer.subjects or any(
        who in result.slain and any(roll.subject in offer.subjects for roll in result.rolls)
        for result in offer.entry.results
    )


def _settled(table: Table) -> tuple[Death, ...]:
    """A query for the deaths that no open offer could undo."""
    offers = table.offers.open.values()
    return tuple(
        death
        for death in table.latest_rolls.deaths
        if not any(_could_undo(offer, death.who) for offer in offers)
    )


def _mourner(see: Audience, who: str) -> str | None:
    found = see.get(BaseCharacter, who)
    return found.seat if found and not found.hireling else None


def deaths_of(see: Audience, seat: str, mourned: str) -> list[tuple[str, int]]:
    """A seat's dead, each with its entry's number, since the number `mourned`."""
    since = int(mourned) if mourned.isdecimal() else 0
    fresh = (death for death in see.query(_settled) if death.seq > since)
    return [(death.who, death.seq) for death in fresh if see(_mourner, death.who) == seat]


def deaths_on_tv(see: Audience) -> list[str]:
    return [one.who for one in see.query(_settled) if one.on_tv and see(_mourner, one.who)]


def killing_blow(see: Audience, who: str) -> Result | None:
    """The roll that killed them, if there was one and the whole table saw it."""
    entry = next((one.entry.seen_by(TV) for one in see.query(_settled) if one.who == who), None)
    results = entry.results if entry else []
    return next((result for result in results if who in result.slain and result.rolls), None)


VIEWS = (deaths_of, deaths_on_tv, killing_blow)
