"""What the latest entries leave on the screens: results, open offers, and the undo button."""

from dataclasses import dataclass

from app.rules.core.entry import Entry, Result
from app.rules.core.state import JUDGE, Change, State
from app.table.codec import Codec
from app.table.history import Record


@dataclass(frozen=True, slots=True)
class Open:
    """An entry on which these characters have yet to take or leave an offer."""

    entry: Entry
    changes: list[Change]
    subjects: frozenset[str]
    hangs_on: tuple[str, ...]  # the pieces whose change could close it


def rollers(result: Result) -> list[str]:
    """Those whose attack or check is in this result."""
    own = [result.subject] if result.subject and (result.outcome or result.card) else []
    return own + [roll.subject for roll in result.rolls if roll.subject and roll.purpose == "check"]


def _offered(entry: Entry, state: State) -> frozenset[str]:
    """Who has an offer here that is worth taking: nobody pays to hit what has since fallen."""

    def in_play(piece_id: str) -> bool:
        return piece_id in state and state[piece_id].alive and not state[piece_id].secret

    return frozenset(
        roll.subject
        for result in entry.results
        if not result.secret
        for roll in result.rolls
        if roll.offer and roll.subject and (roll.target is None or in_play(roll.target))
    )


class Recent:
    def __init__(self, codec: Codec) -> None:
        self._kinds = codec.kinds
        self.results: dict[str, Entry] = {}  # each seat's latest roll
        self.offers: dict[int, Open] = {}
        self.last_roll: Entry | None = None  # that everybody saw some of

    def add(self, record: Record, state: State) -> set[str]:
        """Take in the next entry, and name the seats whose result or offers it changed."""
        entry, before = record.entry, dict(self.offers)
        self._update_offers(record, state)
        if any(result.rolls or result.card for result in entry.results if not result.secret):
            self.last_roll = entry
        elif self.last_roll and self.last_roll.seq in (entry.undoes, entry.amends):
            self.last_roll = None
        changed = {
            state[subject].owner if subject in state else JUDGE
            for seq in before.keys() | self.offers.keys()
            if before.get(seq) is not self.offers.get(seq)
            for found in (before.get(seq), self.offers.get(seq))
            for subject in (found.subjects if found else ())
        }
        for seat, shown in list(self.results.items()):
            if shown.seq in (entry.undoes, entry.amends):
                changed.add(seat)
                del self.results[seat]
        rolled = [who for result in entry.results if not result.secret for who in rollers(result)]
        seats = {state[who].owner for who in rolled if who in state}
        for seat in {entry.seat} if entry.type == "roll" else seats:
            self.results[seat] = entry
            changed.add(seat)
        return changed

    def _update_offers(self, record: Record, state: State) -> None:
        entry, kind = record.entry, self._kinds.get(record.entry.type)
        amended = self.offers.get(entry.amends or 0)
        touched = {*entry.actors, *(change.id for change in record.changes)}
        for seq, offer in list(self.offers.items()):
            if (kind and kind.settles) or seq in (entry.undoes, entry.amends):
                del self.offers[seq]
            elif not touched.isdisjoint(offer.hangs_on):
                self._reconsider(offer, entry.actors, state)
        offered = _offered(entry, state)
        if entry.amends:  # an amendment does not reopen what others have let stand
            payer = record.replay.tweaks[-1].payer if record.replay else None
            offered &= (amended.subjects if amended else frozenset()) | {payer}
        if offered and record.command:
            named = [change.id for change in record.changes]
            named += [roll.target for roll in entry.rolls if roll.target]
            self.offers[entry.seq] = Open(entry, record.changes, offered, (*offered, *named))

    def _reconsider(self, offer: Open, actors: list[str], state: State) -> None:
        entry, changes = offer.entry, offer.changes
        subjects = offer.subjects.difference(actors) & _offered(entry, state)
        if not subjects or not all(change.holds(state.get(change.id)) for change in changes):
            del self.offers[entry.seq]
        elif subjects != offer.subjects:
            self.offers[entry.seq] = Open(entry, changes, subjects, offer.hangs_on)
