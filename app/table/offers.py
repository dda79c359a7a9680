"""The rolls that a player may still change, as by burning Luck. The turn waits for these."""

import json
from dataclasses import dataclass

from app.rules.common.pieces import BaseCharacter
from app.rules.core.entry import Entry, Note
from app.rules.core.state import Change, State
from app.store.store import UNDO_REACH
from app.table.codec import Codec
from app.table.history import History, Record


@dataclass(frozen=True, slots=True)
class OpenOffer:
    """An entry on which these characters have yet to take or leave an offer."""

    entry: Entry
    changes: list[Change]
    subjects: frozenset[str]
    depends_on: tuple[str, ...]  # the pieces whose change could close it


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


def declined_entry(record: Record) -> int | None:
    """The one entry that this record lets stand, if it names one."""
    sent = json.loads(record.command) if record.entry.type == "decline" and record.command else {}
    return sent.get("entry")


def _before(record: Record, state: State) -> State:
    earlier = dict(state)
    for change in record.changes:
        if piece := change.restored(earlier.pop(change.id, None)):
            earlier[change.id] = piece
    return earlier


class Offers:
    def __init__(self, codec: Codec, history: History, state: State) -> None:
        self._kinds, self._history = codec.kinds, history
        self.open: dict[int, OpenOffer] = {}  # by entry
        self._replay(state)

    def add(self, record: Record, state: State) -> None:
        if record.entry.undoes:
            self._replay(state)
        else:
            self._update(record, state)

    def warn_of_those_lost(self, record: Record, state: State) -> None:
        """Note whose offers a new entry closes, or their buttons would vanish with no word why."""
        entry = record.entry
        if entry.amends or entry.undoes or self._settles(entry):
            return
        lost = (offer for offer in self.open.values() if self._in_the_way(record, offer))
        folk = map(state.get, {who for offer in lost for who in offer.subjects} - {*entry.actors})
        for name in sorted(who.called for who in folk if isinstance(who, BaseCharacter)):
            note = Note(f"It is now too late to change {name}’s roll.", warning=True)
            entry.results[-1].notes.append(note)

    def _in_the_way(self, later: Record, offer: OpenOffer) -> bool:
        built_on = any(old.overlaps(new) for old in offer.changes for new in later.changes)
        return built_on and not self._history.gives_way(later)

    def _settles(self, entry: Entry) -> bool:
        kind = self._kinds.get(entry.type)
        return kind is not None and kind.settles

    def _replay(self, state: State) -> None:
        """The offers that would be open if the undone entries had never been made."""
        steps = []  # each with the state of its time, or a foe since revived would reopen an offer
        for record in self._history.back_to_first_offer(self._history.head - UNDO_REACH):
            steps.append((record, state))
            if self._settles(record.entry):
                break
            state = _before(record, state)
        self.open = {}
        for record, then in reversed(steps):
            self._update(record, then)

    def _update(self, record: Record, state: State) -> None:
        entry, settles = record.entry, self._settles(record.entry)
        amended = self.open.get(entry.amends or 0)
        touched = {*entry.actors, *(change.id for change in record.changes)}
        only = declined_entry(record)
        for seq, offer in list(self.open.items()):
            if settles or seq == entry.amends or seq <= entry.seq - UNDO_REACH:
                del self.open[seq]
            elif only in (None, seq) and not touched.isdisjoint(offer.depends_on):
                self._reconsider(offer, record, state)
        offered = _offered(entry, state)
        if entry.amends:  # an amendment does not reopen an offer that somebody else declined
            payer = record.replay.tweaks[-1].payer if record.replay else None
            offered &= (amended.subjects if amended else frozenset()) | {payer}
        if offered and record.command:
            named = [change.id for change in record.changes]
            named += [roll.target for roll in entry.rolls if roll.target]
            self.open[entry.seq] = OpenOffer(entry, record.changes, offered, (*offered, *named))

    def _reconsider(self, offer: OpenOffer, later: Record, state: State) -> None:
        entry, changes = offer.entry, offer.changes
        subjects = offer.subjects.difference(later.entry.actors) & _offered(entry, state)
        if not subjects or self._in_the_way(later, offer):
            del self.open[entry.seq]
        elif subjects != offer.subjects:
            self.open[entry.seq] = OpenOffer(entry, changes, subjects, offer.depends_on)
