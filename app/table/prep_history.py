"""The latest changes made in Prep, which are undone apart from the game's."""

import time
from collections import deque
from copy import copy
from dataclasses import dataclass
from typing import Any

from app.rules.adventures import keeping
from app.rules.adventures.commands import PrepCommand, RedoPrep, UndoPrep
from app.rules.adventures.kinds import Catalogue
from app.rules.adventures.pieces import Adventure, Prepared
from app.rules.core.entry import Entry
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Change, Piece, State
from app.rules.core.words import some_of
from app.rules.scenery.pieces import Map, Picture

REACH = 300  # steps
STRETCH = 4  # seconds. Saves of one field within this time of the first are one step


class Dropped(Refusal):
    """A step can no longer be taken back, and has left the history."""


@dataclass(slots=True)
class Step:
    entry: Entry
    changes: list[Change]


class Steps:
    """What one of the two buttons would take back, latest last. A redo takes back an undo."""

    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.kept: deque[Step] = deque(maxlen=REACH)

    @property
    def deed(self) -> str:
        return self.kept[-1].entry.deed if self.kept else ""

    def _things(self) -> list[tuple[Piece | None, Prepared]]:
        changes = self.kept[-1].changes if self.kept else []
        return [(it.before, it.after) for it in changes if isinstance(it.after, Prepared)]

    @property
    def removes(self) -> int:
        """How many things it would take away."""
        return sum(before is None for before, _ in self._things())

    def reaches(self, state: State, catalogue: Catalogue) -> list[str]:
        """Whoever has a thing that it would change or take away."""
        things = (it for old, it in self._things() if it.value != getattr(old, "value", None))
        held = (who for it in things for who in catalogue.holders(state, it.SECTION, it.key))
        return list(dict.fromkeys(held))

    def take_back(self, play: Play, state: State, anyway: bool) -> None:
        if not anyway and (reached := self.reaches(state, keeping.catalogue_of(play))):
            raise Refusal(f"That would change {some_of(reached)}. Send “anyway” to {self.verb} it.")
        play.rewind(self._restored(state))
        play.begin(f"The judge {self.verb}es {self.deed}", secret=True)

    def _restored(self, state: State) -> dict[str, Piece | None]:
        """The pieces as they were before the latest step. One that play has built on is dropped."""
        if not self.kept:
            raise Refusal(f"There is nothing to {self.verb} in Prep.")
        # Pictures stay, since their bytes are stored apart.
        pieces, changes = {}, [it for it in self.kept[-1].changes if it.kind != Picture.KIND]
        for made in changes:
            now = state.get(made.id)
            change = Change(made.id, _as_of(made.before, now), _as_of(made.after, now))
            if not change.holds(now) or _built_on(change, changes, state):
                deed = self.kept.pop().entry.deed
                why = f"Too much has happened at the table since to {self.verb} {deed}."
                then = f" Pressing it again would {self.verb} {self.deed}." if self.deed else ""
                raise Dropped(why + then)
            pieces[made.id] = piece = copy(change.restored(now))
            if isinstance(piece, Prepared) and isinstance(now, Prepared):
                piece.revision += piece.value != now.value
        return pieces


class PrepHistory:
    """It is kept for as long as its campaign is open."""

    def __init__(self) -> None:
        self.undo, self.redo = Steps("undo"), Steps("redo")
        self._growing: Step | None = None  # the latest step, unless there has been an undo since
        # By seat and command id: the digest and the entry, for a command that is sent again.
        self.receipts: dict[tuple[str, str], tuple[str, Entry]] = {}

    def resolve(self, command: PrepCommand, play: Play, state: State) -> Entry:
        if isinstance(command, UndoPrep | RedoPrep):
            steps = self.undo if isinstance(command, UndoPrep) else self.redo
            steps.take_back(play, state, command.anyway)
        else:
            command.resolve(play)
        entry = play.entry(0, command.type)
        entry.at = round(time.time(), 3)
        return entry

    def add(self, entry: Entry, changes: list[Change], receipt: dict[str, Any]) -> None:
        """Call it once the changes are stored."""
        if receipt["command_id"]:
            self.receipts[entry.seat, receipt["command_id"]] = receipt["digest"], entry
        if len(self.receipts) > REACH:
            del self.receipts[next(iter(self.receipts))]
        if entry.type == "undo_prep":
            self._move(self.undo, self.redo, changes)
        elif entry.type == "redo_prep":
            self._move(self.redo, self.undo, changes)
        elif changes:
            self._add_step(entry, changes)

    def _move(self, source: Steps, to: Steps, changes: list[Change]) -> None:
        to.kept.append(Step(source.kept.pop().entry, changes))
        self._growing = None

    def _add_step(self, entry: Entry, changes: list[Change]) -> None:
        self.redo.kept.clear()
        last = self.undo.kept[-1] if self.undo.kept else None
        if last and last is self._growing and _carries_on(last, entry, changes):
            last.changes = [Change(changes[0].id, last.changes[0].before, changes[0].after)]
        else:
            self._growing = Step(entry, changes)
            self.undo.kept.append(self._growing)


def _built_on(change: Change, step: list[Change], state: State) -> bool:
    """Whether it made an adventure or a map that something else has since been put in or on."""
    if change.before or not isinstance(change.after, Adventure | Map):
        return False
    own = {it.id for it in step}
    return any(
        change.id
        in (vars(piece).get("adventure"), vars(piece).get("map"), piece.id.partition("-")[0])
        for piece in state.values()
        if piece.id not in own
    )


def _as_of(piece: Piece | None, now: Piece | None) -> Piece | None:
    """Revisions only rise, even in an undo, so that no window takes an old one for its own."""
    if isinstance(piece, Prepared) and isinstance(now, Prepared):
        piece = copy(piece)
        piece.revision = now.revision
    return piece


def _carries_on(last: Step, entry: Entry, changes: list[Change]) -> bool:
    return (
        last.entry.type == entry.type == "save_thing"
        and last.entry.seat == entry.seat
        and entry.at - last.entry.at < STRETCH
        and [it.id for it in last.changes] == [it.id for it in changes] == [entry.subject]
        and _fields(last.changes[0]) == _fields(changes[0])
    )


def _fields(change: Change) -> set[str]:
    """Those of a thing that a save changed."""
    assert isinstance(change.before, Prepared) and isinstance(change.after, Prepared)
    old, new = vars(change.before.value), vars(change.after.value)
    return {name for name in new if old.get(name) != new[name]}
