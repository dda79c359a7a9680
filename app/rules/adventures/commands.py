"""Prep's commands, which every game has. They leave nothing in the game's log."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import Field

from app.rules.adventures import keeping, uses
from app.rules.adventures.kinds import as_written
from app.rules.adventures.pieces import OWN, Adventure, Prepared
from app.rules.adventures.renaming import rename_chips
from app.rules.adventures.shelf import key_for, shelf_of
from app.rules.core.command import Command, Id, Key, Name
from app.rules.core.content import Frozen
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import counted, some_of

MOST_AT_ONCE = 600


class Outdated(Refusal):
    """A save began from a revision that another window has since replaced."""


class PrepCommand(Command):
    """The table keeps these in a history of their own. `play.subject` is what one made."""

    undoable = False  # by the game's own undo
    moves_on = False

    def resolve(self, play: Play) -> None:
        play.begin("Prep", secret=True)
        play.deed = self.prepare(play)
        play.results[0].title = f"Saved: {play.deed}"

    def prepare(self, play: Play) -> str:
        """Do it, and say what was done, as it would follow the word Undo."""
        raise NotImplementedError


class UndoPrep(PrepCommand):
    """Take back the latest change made in Prep. If somebody has the thing, it takes `anyway`."""

    type: Literal["undo_prep"] = "undo_prep"
    anyway: bool = False


class RedoPrep(PrepCommand):
    """Put back what Prep's latest undo took. If somebody has the thing, it takes `anyway`."""

    type: Literal["redo_prep"] = "redo_prep"
    anyway: bool = False


class AddAdventure(PrepCommand):
    """Start an empty adventure."""

    type: Literal["add_adventure"] = "add_adventure"
    name: Name

    def prepare(self, play: Play) -> str:
        play.subject = keeping.add_adventure(play, self.name).id
        return "adding an adventure"


class RenameAdventure(PrepCommand):
    """Give an adventure another name."""

    type: Literal["rename_adventure"] = "rename_adventure"
    adventure: Id
    name: Name

    def prepare(self, play: Play) -> str:
        play.find(Adventure, self.adventure).name = self.name
        return "renaming an adventure"


class RemoveAdventure(PrepCommand):
    """Remove an adventure and its things. If any is in use, it takes `anyway`."""

    type: Literal["remove_adventure"] = "remove_adventure"
    adventure: Id
    anyway: bool = False

    def prepare(self, play: Play) -> str:
        remove_adventure(play, play.find(Adventure, self.adventure), self.anyway)
        return "removing an adventure"


class AddThing(PrepCommand):
    """Add a scene, creature or other thing. `value` has its other fields."""

    type: Literal["add_thing"] = "add_thing"
    kind: Key
    name: Name
    value: dict[str, Any] = Field(default={})
    adventure: Id = OWN
    before: Id | None = None  # another of its kind

    def prepare(self, play: Play) -> str:
        kind = keeping.catalogue_of(play).kind(self.kind)
        thing = keeping.add(play, kind, self.value | {"name": self.name}, self.adventure)
        play.subject = thing.id
        if self.before:
            _put_before(play, thing, self.before)
        return f"adding “{self.name}”"


class NewThing(Frozen):
    kind: Key
    value: dict[str, Any]
    key: Key | None = None  # for others in the same command to name it by


class AddThings(PrepCommand):
    """Add many things at once, to an `adventure` or to a new one with this `name`."""

    type: Literal["add_things"] = "add_things"
    things: Annotated[tuple[NewThing, ...], Field(max_length=MOST_AT_ONCE)]
    adventure: Id = OWN
    name: Name | None = None

    def prepare(self, play: Play) -> str:
        play.subject = keeping.add_adventure(play, self.name).id if self.name else self.adventure
        add_things(play, play.subject, self.things)
        return (
            f"adding “{self.name}”" if self.name else f"adding {counted(len(self.things), 'thing')}"
        )


def add_things(play: Play, adventure: str, things: Sequence[NewThing]) -> list[Prepared]:
    known, read = shelf_of(play), []
    taken = {(new.kind, new.key) for new in things}
    for new in things:
        kind, name = known.catalogue.kind(new.kind), str(new.value.get("name", ""))
        keys = (key for key in keeping.numbered_keys(key_for(name)) if key not in known.all(kind))
        key = new.key or next(key for key in keys if (kind.id, key) not in taken)
        taken.add((kind.id, key))
        try:
            read.append((kind, key, kind.read(key, kind.blank | new.value)))
        except Refusal as refusal:
            raise Refusal(f"The {kind.noun} “{name[:60]}”: {refusal}") from None
    return keeping.add_all(play, adventure, read)


class SaveThing(PrepCommand):
    """Set the fields in `value`, or with `whole` replace them all. It needs the `revision`."""

    type: Literal["save_thing"] = "save_thing"
    thing: Id
    revision: int
    value: dict[str, Any]
    whole: bool = False

    def prepare(self, play: Play) -> str:
        thing = play.find(Prepared, self.thing)
        play.subject, before, called = thing.id, thing.revision, thing.name
        cleared = dict.fromkeys(as_written(thing.value)) if self.whole else {}
        keeping.change_fields(play, thing, cleared | self.value)
        if self.revision != before != thing.revision:
            raise Outdated(
                f"That {thing.NOUN} was changed in another window, so this is not saved."
            )
        if thing.name != called:
            rename_chips(play, thing, called)
        return f"the change to “{thing.name}”"


def _put_before(play: Play, thing: Prepared, before: str | None) -> None:
    others = shelf_of(play).prepared(thing.SECTION, thing.adventure)
    ids = [it.id for it in others if it.id != thing.id]
    if before and before not in ids:
        raise Missing(f"There is no such {thing.NOUN} to put it before.")
    ids.insert(ids.index(before) if before else len(ids), thing.id)
    for place, piece_id in zip([it.place for it in others], ids, strict=True):
        play.find(Prepared, piece_id).place = place


class MoveThing(PrepCommand):
    """Put a thing `before` another of its kind or else last, in any `chapter` or `adventure`."""

    type: Literal["move_thing"] = "move_thing"
    thing: Id
    before: Id | None = None
    chapter: Annotated[str, Field(max_length=60)] | None = None
    adventure: Id | None = None

    def prepare(self, play: Play) -> str:
        thing = play.find(Prepared, self.thing)
        thing.adventure = keeping.adventure_in(play, self.adventure or thing.adventure).id
        _put_before(play, thing, self.before)
        if self.chapter is not None:
            keeping.change_fields(play, thing, {"chapter": self.chapter or None})
        return f"moving “{thing.name}”"


class CopyThing(PrepCommand):
    """Copy a thing of the book's or of any adventure, to change it."""

    type: Literal["copy_thing"] = "copy_thing"
    kind: Key
    key: Key
    adventure: Id = OWN
    name: Name | None = None

    def prepare(self, play: Play) -> str:
        known = shelf_of(play)
        kind = known.catalogue.kind(self.kind)
        if (original := known.all(kind).get(self.key)) is None:
            raise Missing(f"There is no {kind.noun} “{self.key}” in this campaign.")
        name = self.name or f"{original.name[:53]} (copy)"
        written = kind.to_copy(original) | {"name": name}
        copy = keeping.add(play, kind, written, self.adventure)
        play.subject, row = copy.id, known.prepared(kind.id, self.adventure)
        if following := [then for it, then in pairwise(row) if it.key == self.key]:
            _put_before(play, copy, following[0].id)
        return f"copying “{original.name}”"


class RemoveThing(PrepCommand):
    """Remove a thing. If it is in use, it takes `anyway`. Characters keep what they have."""

    type: Literal["remove_thing"] = "remove_thing"
    thing: Id
    anyway: bool = False

    def prepare(self, play: Play) -> str:
        thing = play.find(Prepared, self.thing)
        remove(play, thing.name, [thing], self.anyway)
        return f"removing “{thing.name}”"


def remove(play: Play, name: str, things: Sequence[Prepared], anyway: bool) -> None:
    known = shelf_of(play)
    if needing := uses.needed_by(known, things):
        raise Refusal(f"{name} is needed by {some_of(needing)}. Take it out there first.")
    if not anyway and (using := uses.users(known, play.outcome(), things)):
        raise Refusal(f"{name} is used by {some_of(using)}. Send “anyway” to remove it even so.")
    for thing in things:
        play.put(thing.id, None)


def remove_adventure(play: Play, adventure: Adventure, anyway: bool) -> None:
    things = [it for it in shelf_of(play).things if it.adventure == adventure.id]
    remove(play, adventure.name, things, anyway)
    play.put(adventure.id, None)


COMMANDS: tuple[type[Command], ...] = (
    AddAdventure, RenameAdventure, RemoveAdventure,
    AddThing, AddThings, SaveThing, MoveThing, CopyThing, RemoveThing, UndoPrep, RedoPrep,
)  # fmt: skip
