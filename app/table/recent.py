"""What the latest entries leave on the screens: results and open offers."""

from dataclasses import dataclass

from app.rules.core.entry import Entry, Result
from app.rules.core.state import Change, State
from app.store.store import UNDO_REACH
from app.table.codec import Codec
from app.table.history import History, Record

REPLAYED = 60  # entries, for their results, on opening a table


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
        if roll.offer and roll.subject and roll.subject in state
        if roll.target is None or in_play(roll.target)
    )


def _before(record: Record, state: State) -> State:
    earlier = dict(state)
    for change in record.changes:
        if piece := change.restored(earlier.pop(change.id, None)):
            earlier[change.id] = piece
    return earlier


class Recent:
    def __init__(self, codec: Codec, history: History, state: State) -> None:
        self._kinds, self._history = codec.kinds, history
        self.results: dict[str, Entry] = {}  # each seat's latest roll
        self.offers: dict[int, Open] = {}
        self.last_roll: Entry | None = None  # that everybody saw some of
        for record in history.since(history.head - REPLAYED):
            self._update_results(record, state)
        self._replay_offers(state)

    def add(self, record: Record, state: State) -> set[str]:
        """Take in the next entry, and name the seats whose result it changed."""
        if record.entry.undoes:
            self._replay_offers(state)
        else:
            self._update_offers(record, state)
        return self._update_results(record, state)

    def _update_results(self, record: Record, state: State) -> set[str]:
        entry = record.entry
        if any(result.rolls or result.card for result in entry.results if not result.secret):
            self.last_roll = entry
        elif self.last_roll and self.last_roll.seq in (entry.undoes, entry.amends):
            self.last_roll = None
        struck = (entry.undoes, entry.amends)
        changed = {seat for seat, shown in self.results.items() if shown.seq in struck}
        for change in record.changes:  # a result is put away when its character changes hands
            if change.before and change.after and change.before.owner != change.after.owner:
                changed |= {change.before.owner, change.after.owner}
        for seat in changed:
            self.results.pop(seat, None)
        rolled = [who for result in entry.results if not result.secret for who in rollers(result)]
        seats = {state[who].owner for who in rolled if who in state}
        for seat in {entry.seat} if entry.type == "roll" else seats:
            self.results[seat] = entry
            changed.add(seat)
        return changed

    def _settles(self, entry: Entry) -> bool:
        kind = self._kinds.get(entry.type)
        return kind is not None and kind.settles

    def _replay_offers(self, state: State) -> None:
        """The offers that would be open if the undone entries had never been made."""
        steps = []  # each entry with the state that it left, or a foe back in play would reopen it
        for record in self._history.back_to_first_offer(self._history.head - UNDO_REACH):
            steps.append((record, state))
            if self._settles(record.entry):
                break
            state = _before(record, state)
        self.offers = {}
        for record, then in reversed(steps):
            self._update_offers(record, then)

    def _update_offers(self, record: Record, state: State) -> None:
        entry, settles = record.entry, self._settles(record.entry)
        amended = self.offers.get(entry.amends or 0)
        touched = {*entry.actors, *(change.id for change in record.changes)}
        for seq, offer in list(self.offers.items()):
            if settles or seq == entry.amends or seq <= entry.seq - UNDO_REACH:
                del self.offers[seq]
            elif not touched.isdisjoint(offer.hangs_on):
                self._reconsider(offer, record, state)
        offered = _offered(entry, state)
        if entry.amends:  # an amendment does not reopen what others have let stand
            payer = record.replay.tweaks[-1].payer if record.replay else None
            offered &= (amended.subjects if amended else frozenset()) | {payer}
        if offered and record.command:
            named = [change.id for change in record.changes]
            named += [roll.target for roll in entry.rolls if roll.target]
            self.offers[entry.seq] = Open(entry, record.changes, offered, (*offered, *named))

    def _reconsider(self, offer: Open, later: Record, state: State) -> None:
        entry, changes = offer.entry, offer.changes
        subjects = offer.subjects.difference(later.entry.actors) & _offered(entry, state)
        if not subjects or any(old.overlaps(new) for old in changes for new in later.changes):
            del self.offers[entry.seq]
        elif subjects != offer.subjects:
            self.offers[entry.seq] = Open(entry, changes, subjects, offer.hangs_on)
