"""Taking entries back: undo, and the restore-and-replay of second thoughts."""

import re
from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import Any

from sqlalchemy import Row

from app.rules.common.pieces import Actor
from app.rules.core.entry import Entry, quoted
from app.rules.core.play import Replay, Tweak
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import JUDGE, Change, Owned, Piece, Seat, State
from app.rules.core.words import listed
from app.store.store import UNDO_REACH, Store
from app.table.codec import ENTRY, SNAPSHOT, Codec

RANDOM_ID = re.compile(r"[0-9a-f]{12,}")
TOO_MUCH = "Too much has happened since to take that back."
MOST_NAMED = 5  # of the entries in the way
Stored = tuple[str, str, str | None, str | None]  # a change: id, kind, JSON before and after


@dataclass(slots=True)
class Record:
    """An entry, with what it changed and how to replay it, for as long as that is kept."""

    entry: Entry
    changes: list[Change]
    seat: str = ""  # who sent the command
    command: str | None = None
    replay: Replay | None = None
    struck_by: int | None = None
    explored: dict[str, str] = field(default_factory=dict)


class History:
    def __init__(self, store: Store, codec: Codec, campaign: str) -> None:
        self._store, self._codec, self._campaign = store, codec, campaign
        self.head = store.head(campaign)

    def _record(self, row: Row[Any]) -> Record:
        record = Record(ENTRY.validate_json(row.body), [], struck_by=row.struck_by)
        if row.snapshot and row.seq > self.head - UNDO_REACH:
            kept = SNAPSHOT.validate_json(row.snapshot)
            record.seat, record.command, record.replay = kept.seat, kept.command, kept.replay
            record.changes = [self._change(stored) for stored in kept.changes]
            record.explored = kept.explored
        return record

    def _change(self, stored: Stored) -> Change:
        piece_id, kind, *both = stored
        return Change(piece_id, *(self._codec.piece(kind, body) if body else None for body in both))

    def since(self, seq: int) -> list[Record]:
        return [
            self._record(row) for row in self._store.history(self._campaign, seq + 1, self.head)
        ]

    def back_to_first_offer(self, after: int) -> Iterator[Record]:
        """Newest first, without undos and what they took back. Each is read when asked for."""
        rows = self._store.history(self._campaign, after + 1, self.head)
        undone = set()
        for row in reversed(list(dropwhile(lambda row: '"offer":{' not in row.body, rows))):
            if row.seq not in undone:
                record = self._record(row)
                if record.entry.undoes:
                    undone.add(record.entry.undoes)
                else:
                    yield record

    def at(self, seq: int) -> Record | None:
        rows = self._store.history(self._campaign, seq, min(seq, self.head))
        return self._record(rows[0]) if rows else None

    def seen(self, seq: int, seat: Seat) -> Record:
        """A hidden entry gets the same refusal as one that does not exist."""
        record = self.at(seq)
        if record is None or record.entry.seen_by(seat) is None:
            raise Missing("There is no such entry in the log.")
        return record

    def latest_undoable(self) -> Record | None:
        row = self._store.latest_undoable(self._campaign, self.head)
        return self._record(row) if row else None

    def to_undo(self, seq: int | None, judge: Seat) -> Record:
        record = self.latest_undoable() if seq is None else self.seen(seq, judge)
        if record is None:
            raise Refusal("There is nothing to undo.")
        if record.struck_by:
            raise Refusal("That was already undone or amended.")
        if not record.changes and not record.entry.amends:
            raise Refusal(f"That changed nothing, or is more than {UNDO_REACH} entries back.")
        return record

    def to_amend(self, record: Record) -> list[Record]:
        """The entry as it now stands, then each that it amended, back to the first."""
        while record.struck_by:
            later = self.at(record.struck_by)
            if later is None or later.entry.amends is None:
                raise Refusal("That entry has been undone.")
            record = later
        chain = [record]
        while chain[-1].entry.amends and (earlier := self.at(chain[-1].entry.amends)):
            chain.append(earlier)
        if any(link.command is None for link in chain):
            raise Refusal("It is too late to change that entry.")
        return chain

    def gives_way(self, record: Record) -> bool:
        return bool(record.command and self._codec.command(record.command).gives_way)

    def giving_way_to(self, chain: list[Record]) -> list[list[Record]]:
        """The later entries that build on this one and give way, oldest first, each as a chain."""
        found: list[list[Record]] = []
        changes = [change for record in chain for change in record.changes]
        rollers = {roll.subject for roll in chain[0].entry.rolls}
        for record in self.since(chain[0].entry.seq):
            if record.entry.amends or not self.gives_way(record) or self._undone(record.struck_by):
                continue
            later = self.to_amend(record)
            made = [change for link in later for change in link.changes]
            # Somebody who has been knocked out since would not roll at all in the replay.
            felled = any(new.id in rollers and _fells(new) for new in made)
            if felled or any(old.overlaps(new) for old in changes for new in made):
                found.append(later)
                changes += made
        return found

    def acted_since(self, seq: int, piece_id: str) -> bool:
        rows = self._store.history(self._campaign, seq + 1, self.head)
        later = (
            ENTRY.validate_json(row.body)
            for row in rows
            if piece_id in row.body and not self._undone(row.struck_by)
        )
        return any(piece_id in entry.actors and entry.type != "decline" for entry in later)

    def _undone(self, struck_by: int | None) -> bool:
        """An entry that was only amended is struck too, but its action was still taken."""
        striker = self.at(struck_by) if struck_by else None
        return striker is not None and striker.entry.undoes is not None

    def restore(self, state: State, chain: list[Record], seat: Seat) -> dict[str, Piece | None]:
        """The pieces as they would be without these entries, given newest first.

        A later entry that changed the same thing is in the way, even if another changed it back.
        """
        mine: dict[str, list[tuple[int, Change]]] = {}
        for record in chain:
            for change in record.changes:
                mine.setdefault(change.id, []).append((record.entry.seq, change))

        def overlaps(seq: int, stored: Stored) -> bool:
            earlier = [change for made, change in mine.get(stored[0], ()) if made < seq]
            return bool(earlier) and any(map(self._change(stored).overlaps, earlier))

        self._require_none_later(chain, seat, mine.keys(), overlaps)
        restored: dict[str, Any] = {}
        now = ChainMap(restored, dict(state))
        for record in chain:
            for made in record.changes:
                change = Change(
                    made.id, _reseated(made.before, state), _reseated(made.after, state)
                )
                if not change.holds(now.get(change.id)):
                    raise Refusal(TOO_MUCH)
                restored[change.id] = change.restored(now.get(change.id))
        return restored

    def require_no_loose_ends(
        self, state: State, changes: list[Change], chain: list[Record], seat: Seat
    ) -> None:
        """Refuse changes that remove what a later entry refers to, or refer to what one removed."""
        removed = {change.id for change in changes if change.after is None}
        named: set[str] = set()
        for change in changes:
            named |= _newly_named(change.id, *map(self._codec.dump, (change.before, change.after)))
        absent = named - state.keys() - {change.id for change in changes}

        def depends(_: int, stored: Stored) -> bool:
            piece_id, _kind, before, after = stored
            if after is None:
                return piece_id in absent
            return not removed.isdisjoint(_newly_named(piece_id, before, after))

        self._require_none_later(chain, seat, removed | absent, depends)

    def _require_none_later(
        self,
        chain: list[Record],
        seat: Seat,
        ids: Collection[str],
        in_the_way: Callable[[int, Stored], bool],
    ) -> None:
        """Refuse if a later entry, not undone, has a change that is `in_the_way`."""
        first, own = chain[-1].entry.seq, {link.entry.seq for link in chain}
        rows = self._store.history(self._campaign, first + 1, self.head) if ids else ()
        by_seq = {row.seq: row for row in rows}
        blocked, names = False, {}
        for row in reversed(rows):
            latest = row
            while latest.struck_by:  # an amended entry stands, as its last amendment
                latest = by_seq[latest.struck_by]
            if row.seq in own or not row.snapshot or not latest.snapshot:  # an undo has none
                continue
            changes = SNAPSHOT.validate_json(row.snapshot).changes
            if any(in_the_way(row.seq, stored) for stored in changes):
                blocked = True
                if seen := ENTRY.validate_json(latest.body).seen_by(seat):
                    names[seen.seq] = quoted(seen.text)
                if len(names) == MOST_NAMED:
                    break
        if names:
            times = Counter(names[seq] for seq in sorted(names))
            later = listed(f"{name} ({n} times)" if n > 1 else name for name, n in times.items())
            raise Refusal(f"That cannot be taken back before {later}, which built on it.")
        if blocked:
            raise Refusal(TOO_MUCH)


def _newly_named(piece_id: str, before: str | None, after: str | None) -> set[str]:
    """The ids that a piece refers to and did not before. Its own id may contain others."""
    was, now = (RANDOM_ID.findall(f"{piece_id} {body}") if body else () for body in (before, after))
    return set(now).difference(was)


def _reseated(piece: Piece | None, state: State) -> Piece | None:
    """A removed seat's pieces went to the judge, and an undo must not give them back."""
    seat = state.get(piece.seat) if isinstance(piece, Owned) else None
    if isinstance(piece, Owned) and isinstance(seat, Seat) and seat.gone:
        return replace(piece, seat=JUDGE)
    return piece


def _fells(change: Change) -> bool:
    before, after = change.before, change.after
    stood = isinstance(before, Actor) and before.standing
    return stood and isinstance(after, Actor) and not after.standing


def with_tweak(record: Record, tweak: Tweak) -> Replay:
    assert record.replay
    return replace(record.replay, tweaks=[*record.replay.tweaks, tweak])
