"""The views that every game has, and the list of all the views that a template may call."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from app.live import tombstones
from app.live.audience import TV, Audience
from app.live.journal import VIEWS as JOURNAL
from app.live.prep_views import VIEWS as PREP
from app.rules.core.entry import Entry, Outcome
from app.rules.core.lens import Look
from app.rules.core.state import Piece, Seat
from app.rules.games import GAMES
from app.rules.people.views import VIEWS as PEOPLE
from app.rules.phone.attempts import attempts
from app.rules.posse.views import VIEWS as POSSE
from app.rules.scenery.handout_views import qr_on
from app.rules.scenery.views import VIEWS as SCENERY
from app.rules.scenes.views import VIEWS as SCENES
from app.rules.scenes.views import chip_reader
from app.table.latest_rolls import rollers
from app.table.offers import OpenOffer
from app.table.table import Table


@dataclass(slots=True)
class Shown:
    """A roll on its owner's screen, with those of their characters whose offers are open."""

    entry: Entry
    own: list[str]
    deciding: list[str]
    standing: bool = True


class Undecided(NamedTuple):
    """An entry with an open offer, as the judge's pin has it."""

    seq: int
    text: str
    outcome: Outcome | None
    subjects: tuple[str, ...]


@dataclass(slots=True)
class CampaignSettings:
    id: str
    name: str
    invite: str | None
    open: bool
    archived: bool


# Queries, for `see.query`. They hold secrets, which the views must leave out.


def _settings(table: Table) -> CampaignSettings:
    row = table.campaign
    return CampaignSettings(row.id, row.name, table.invite, row.door_open, row.archived)


def _online(table: Table) -> frozenset[str]:
    return frozenset(+table.sockets)


def _undoable(table: Table) -> Entry | None:
    return table.undoable


def _open_offers(table: Table) -> tuple[OpenOffer, ...]:
    return tuple(table.offers.open.values())


def _public_roll(table: Table) -> Entry | None:
    return table.latest_rolls.public


def _night_ended(table: Table) -> bool:
    return table.latest_rolls.night_ended is not None


def _latest_roll(table: Table, seat_id: str) -> Entry | None:
    return table.latest_rolls.by_seat.get(seat_id)


def _logged(table: Table, seq: int) -> tuple[Entry | None, bool]:
    """An entry, and whether it still stands."""
    record = table.history.at(seq)
    return (record.entry, not record.struck_by) if record else (None, False)


# Views


def campaign_settings(see: Audience) -> CampaignSettings:
    settings = see.query(_settings)
    return settings if see.judge else replace(settings, invite=None)


def invite_on_tv(see: Audience) -> str | None:
    settings = see.query(_settings)
    return settings.invite if see(qr_on) and settings.open else None


def last_roll(see: Audience) -> Entry | None:
    """The latest roll that the whole table saw."""
    entry = see.query(_public_roll)
    return entry.seen_by(TV) if entry else None


def night_over(see: Audience) -> bool:
    return see.query(_night_ended)


def connected(see: Audience) -> frozenset[str]:
    return see.query(_online) if see.judge else frozenset()


def undo(see: Audience) -> tuple[int, str] | None:
    entry = see.query(_undoable) if see.judge else None
    return (entry.seq, entry.deed) if entry else None


def offers(see: Audience) -> list[Undecided]:
    """Every entry that somebody is still deciding about."""
    found = []
    for offer in see.query(_open_offers) if see.judge else ():
        entry, subjects = offer.entry, tuple(sorted(offer.subjects))
        if see(_owner, subjects[0]):  # or they have been taken away since
            found.append(Undecided(entry.seq, entry.text, entry.outcome, subjects))
    return found


def _owner(see: Audience, piece_id: str) -> str | None:
    found = see.get(Piece, piece_id)
    return found.owner if found else None


def _offers_by_seat(see: Audience) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for offer in see.query(_open_offers):
        for owner in filter(None, {see(_owner, who) for who in offer.subjects}):
            found.setdefault(owner, []).append(offer.entry)
    return found


def _offered_to(see: Audience, seat_id: str) -> list[Entry]:
    """A view of its own, so that one seat's offer redraws nothing at the others."""
    return see(_offers_by_seat).get(seat_id, [])


def is_deciding(see: Audience, seat_id: str) -> bool:
    return bool(see(_offered_to, seat_id))


def deciders(see: Audience) -> list[str]:
    """The names of the seats that have an open offer."""
    # Sorted, since the cache takes two mappings in different orders to be the same.
    found = (see.get(Seat, owner) for owner in sorted(see(_offers_by_seat)))
    return [seat.name for seat in found if seat]


def _deciding(see: Audience, seq: int) -> frozenset[str]:
    still_open = see.query(_open_offers)
    return next((offer.subjects for offer in still_open if offer.entry.seq == seq), frozenset())


def _shown(see: Audience, entry: Entry | None, seat_id: str, standing: bool = True) -> Shown | None:
    viewer = see.get(Seat, seat_id)
    seen = entry.seen_by(viewer) if entry and viewer else None
    if seen is None:
        return None
    deciding = see(_deciding, seen.seq)
    rolled = [who for result in seen.results for who in rollers(result)]
    rolled = list(dict.fromkeys([*rolled, *sorted(deciding)]))
    own = [who for who in rolled if (owner := see(_owner, who)) and (see.judge or owner == seat_id)]
    return Shown(seen, own, [who for who in own if who in deciding], standing)


def own_offers(see: Audience, seat_id: str) -> list[Shown]:
    """The entries on which this seat has an open offer, oldest first."""
    found = (_shown(see, offered, seat_id) for offered in see(_offered_to, seat_id))
    return [shown for shown in found if shown]


def on_phone(see: Audience, seat_id: str, look: Look) -> Shown | None:
    """What covers a phone: an entry from the log, else a new result, else on Act an open offer."""
    if opened := look.get("entry"):
        return see(entry, seat_id, opened)
    latest = see(result, seat_id)
    if latest and look.get("seen") != str(latest.entry.seq):
        return latest
    return next(iter(see(own_offers, seat_id)), None) if look.get("tab", "act") == "act" else None


def result(see: Audience, seat_id: str) -> Shown | None:
    """A seat's latest roll."""
    return _shown(see, see.query(_latest_roll, seat_id), seat_id)


def entry(see: Audience, seat_id: str, seq: str) -> Shown | None:
    """An entry opened from the log."""
    found, standing = see.query(_logged, int(seq) if seq.isdecimal() and len(seq) < 16 else 0)
    return _shown(see, found, seat_id, standing)


def seats(see: Audience) -> list[Seat]:
    return [seat for seat in see.all(Seat) if not seat.gone]


def former_seats(see: Audience) -> list[Seat]:
    return [seat for seat in see.all(Seat) if seat.gone]


def seat(see: Audience, seat_id: str) -> Seat | None:
    return see.get(Seat, seat_id)


TABLE_VIEWS = (
    *(campaign_settings, invite_on_tv, connected, seats, former_seats, seat),
    *(last_roll, undo, offers, own_offers, is_deciding, deciders, on_phone, result, entry),
    *(attempts, night_over, *tombstones.VIEWS),
)


def _by_name(*views: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    return {view.__name__: view for view in views}


GAME_VIEWS = {
    game.id: _by_name(*TABLE_VIEWS, chip_reader(game.read_line)) | game.views_by_name
    for game in GAMES.values()
}
SCENERY_VIEWS = _by_name(*SCENERY)
PREP_VIEWS = _by_name(*PREP)
SCENE_VIEWS = _by_name(*SCENES)
PEOPLE_VIEWS = _by_name(*PEOPLE)
POSSE_VIEWS = _by_name(*POSSE)
JOURNAL_VIEWS = _by_name(*JOURNAL)


class Views:
    """The `see` that a template is given: `see.seat(id)` is `audience(seat, id)`."""

    def __init__(
        self, audience: Audience, views: dict[str, Callable[..., Any]], **more: object
    ) -> None:
        self._audience, self._views = audience, views
        vars(self).update(more)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in self._views:
            raise AttributeError(name)
        view = vars(self)[name] = self._audience.bound(self._views[name])
        return view


def views_for(table: Table, audience: Audience, part: Callable[..., str]) -> Views:
    """`part(macro, *args)` is how a template puts one part inside another."""
    return Views(
        audience,
        GAME_VIEWS[table.game.id],
        part=part,
        judge=audience.judge,
        campaign=table.campaign.id,
        templates=table.game.templates,
        wagon=table.game.hooks.wagon,
        scenery=Views(audience, SCENERY_VIEWS),
        prep=Views(audience, PREP_VIEWS),
        scenes=Views(audience, SCENE_VIEWS),
        people=Views(audience, PEOPLE_VIEWS),
        company=Views(audience, POSSE_VIEWS),
        journal=Views(audience, JOURNAL_VIEWS),
        **table.game.helpers,
    )
