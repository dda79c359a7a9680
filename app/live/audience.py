"""The allow-list: all that one audience can see of a table, and all that templates are given."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from app.live.memo import Memo
from app.rules.core.entry import Entry
from app.rules.core.game import Look, Seen
from app.rules.core.state import Kind, Piece, Seat, every
from app.rules.games import GAMES
from app.rules.scenery.handout_views import qr_on
from app.rules.scenery.views import VIEWS as SCENERY
from app.table.recent import Open, rollers

if TYPE_CHECKING:
    from app.table.table import Table

TV = Seat(id="TV", name="The TV")  # it sees what all players do, and is in no campaign's state


@dataclass(slots=True)
class Shown:
    """A roll on its owner's screen, with those of their characters whose offers are open."""

    entry: Entry
    own: list[str]
    deciding: list[str]
    standing: bool = True


@dataclass(slots=True)
class Door:
    id: str
    name: str
    invite: str | None
    open: bool
    archived: bool


class Views:
    """Views by name, as templates call them. `_named` makes the kind that has a game's."""

    def __init__(self, audience: "Audience", **more: object) -> None:
        self._audience, self._read = audience, audience._memo.read
        vars(self).update(more)


def _named(views: Mapping[str, Callable[..., Any]], **helpers: Callable[..., Any]) -> type[Views]:
    def method(view: Callable[..., Any]) -> Callable[..., Any]:
        return lambda see, *args: see._read(view, see._audience, *args)

    methods = {name: method(view) for name, view in views.items()}
    return type("Views", (Views,), methods | {n: staticmethod(it) for n, it in helpers.items()})


class Audience:
    """The judges have one of these, and the players share another."""

    def __init__(self, table: "Table", memo: Memo, judge: bool) -> None:
        self.judge = judge
        self._table, self._memo = table, memo
        self.views: Any = GAME_VIEWS[table.game.id](
            self,
            judge=judge,
            campaign=table.campaign.id,
            templates=table.game.templates,
            scenery=SCENERY_VIEWS(self),
        )

    # The lens that a game's views look through

    def __call__(self, view: Callable[..., Seen], *args: Hashable) -> Seen:
        seen: Seen = self._memo.read(view, self, *args)
        return seen

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        found = self._memo.read(piece, self._table, piece_id)
        return found if isinstance(found, kind) and (self.judge or not found.secret) else None

    def steady(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        self._memo.read(bearing, self._table, piece_id)
        found = self._table.state.get(piece_id or "")
        return found if isinstance(found, kind) and (self.judge or not found.secret) else None

    def one(self, kind: type[Kind]) -> Kind:
        found = self.get(kind, kind.id)  # type: ignore[misc]
        assert found
        return found

    def ids(self, kind: type[Piece]) -> tuple[str, ...]:
        ids: tuple[str, ...] = self._memo.read(_ids, self, kind)
        return ids


# What is read from the table itself. `Stage` touches these when they may have changed.


def piece(table: "Table", piece_id: str) -> Piece | None:
    return table.state.get(piece_id)


def bearing(table: "Table", piece_id: str) -> object:
    """It stands for all of a piece but its busy fields, and is new whenever it is touched."""
    return object()


def roster(table: "Table") -> list[tuple[str, type[Piece], bool]]:
    return [(found.id, type(found), found.secret) for found in every(table.state, Piece)]


def open_offers(table: "Table") -> tuple[Open, ...]:
    return tuple(table.recent.offers.values())


def _ids(see: Audience, kind: type[Piece]) -> tuple[str, ...]:
    listing = see._memo.read(roster, see._table)
    return tuple(
        i for i, of, secret in listing if issubclass(of, kind) and (see.judge or not secret)
    )


def door(see: Audience) -> Door:
    row = see._table.campaign
    invite = see._table.invite if see.judge else None
    return Door(row.id, row.name, invite, row.door_open, row.archived)


def invite_on_tv(see: Audience) -> str | None:
    table = see._table
    return table.invite if see(qr_on) and table.campaign.door_open else None


def last_roll(see: Audience) -> Entry | None:
    """The latest roll that the whole table saw."""
    entry = see._table.recent.last_roll
    return entry.seen_by(TV) if entry else None


def connected(see: Audience) -> frozenset[str]:
    return frozenset(
        connection.seat.id for connection in see._table.broadcaster.connections if see.judge
    )


def undo(see: Audience) -> tuple[int, str] | None:
    entry = see._table.undoable
    return (entry.seq, entry.deed) if entry and see.judge else None


def offers(see: Audience) -> list[Shown]:
    """Every entry that somebody is still deciding about."""
    still_open = see._memo.read(open_offers, see._table) if see.judge else ()
    return [Shown(o.entry, sorted(o.subjects), sorted(o.subjects)) for o in still_open]


def _owner(see: Audience, piece_id: str) -> str | None:
    found = see.steady(Piece, piece_id)
    return found.owner if found else None


def deciders(see: Audience) -> dict[str, str]:
    """The seats that have an open offer, with their names."""
    still_open = see._memo.read(open_offers, see._table)
    owners = (see(_owner, who) for offer in still_open for who in sorted(offer.subjects))
    return {found.id: found.name for owner in owners if (found := see.get(Seat, owner))}


def _deciding(see: Audience, seq: int) -> frozenset[str]:
    still_open: tuple[Open, ...] = see._memo.read(open_offers, see._table)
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


def _own_offer(see: Audience, seat_id: str) -> Shown | None:
    """The oldest entry on which this seat has an open offer."""
    for offer in see._memo.read(open_offers, see._table):
        if any(see(_owner, who) == seat_id for who in offer.subjects):
            return _shown(see, offer.entry, seat_id)
    return None


def on_phone(see: Audience, seat_id: str, look: Look) -> Shown | None:
    """What covers a phone: an entry from the log, else a new result, else on Act an open offer."""
    if opened := look.get("entry"):
        return see(entry, seat_id, opened)
    latest = see(result, seat_id)
    if latest and look.get("seen") != str(latest.entry.seq):
        return latest
    return see(_own_offer, seat_id) if look.get("tab", "act") == "act" else None


def result(see: Audience, seat_id: str) -> Shown | None:
    """A seat's latest roll."""
    return _shown(see, see._table.recent.results.get(seat_id), seat_id)


def lately(table: "Table") -> object:
    """Never equal to its last value: read it to be worked out again whenever it is touched."""
    return object()


def entry(see: Audience, seat_id: str, seq: str) -> Shown | None:
    """An entry opened from the log."""
    see._memo.read(lately, see._table)
    record = see._table.history.at(int(seq)) if seq.isdecimal() and len(seq) < 16 else None
    return _shown(see, record.entry, seat_id, not record.struck_by) if record else None


def seats(see: Audience) -> list[Seat]:
    found = (see.get(Seat, seat_id) for seat_id in see.ids(Seat))
    return [seat for seat in found if seat and not seat.gone]


def former_seats(see: Audience) -> list[Seat]:
    found = (see.get(Seat, seat_id) for seat_id in see.ids(Seat))
    return [seat for seat in found if seat and seat.gone]


def seat(see: Audience, seat_id: str) -> Seat | None:
    return see.get(Seat, seat_id)


TABLE_VIEWS: dict[str, Callable[..., Any]] = {
    view.__name__: view
    for view in (
        door,
        invite_on_tv,
        last_roll,
        connected,
        undo,
        offers,
        deciders,
        on_phone,
        result,
        entry,
        seats,
        former_seats,
        seat,
    )
}


def _by_name(views: Iterable[Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    return {view.__name__: view for view in views}


GAME_VIEWS = {
    game.id: _named({**TABLE_VIEWS, **_by_name(game.views)}, **game.helpers)
    for game in GAMES.values()
}
SCENERY_VIEWS = _named(_by_name(SCENERY))
