"""Notes in Markdown. Anyone may edit a shared one; a private one is its author's alone."""

from typing import Literal

from app.rules.core.command import Command, Id, Name, Sender, Seq, Text
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.pieces import NotePage

MOST_NOTES = 200  # for each seat


def _readable(play: Play, note_id: str) -> NotePage:
    note = play.get(NotePage, note_id)
    if note is None or not (note.shared or note.author == play.seat.id):
        raise Missing("There is no such note.")
    return note


def _require_keeper(play: Play, note: NotePage, deed: str) -> None:
    if note.author != play.seat.id and not play.seat.judge:
        raise Forbidden(f"Only its author or the judge can {deed}.")


def _report(play: Play, note: NotePage, verb: str) -> None:
    """The log leaves out a private note's title, since judges can read every entry."""
    what = f"the note {note.title}" if note.shared else "a private note"
    play.begin(f"{play.seat.name} {verb} {what}", secret=not note.shared)
    play.private, play.subject = True, note.id


class WriteNote(Command):
    """Write a new note, or change `note`. If `version` is out of date, it is refused."""

    type: Literal["write_note"] = "write_note"
    note: Id | None = None
    title: Name
    text: Text = ""
    shared: bool | None = None  # left out: as it was, and private if new
    version: Seq | None = None
    sender = Sender.ANYONE
    undoable = False  # the judge's undo is for the game, and must not lose somebody's writing

    def resolve(self, play: Play) -> None:
        if self.note is None:
            if len(play.all(NotePage, lambda note: note.author == play.seat.id)) >= MOST_NOTES:
                raise Refusal(f"You have {MOST_NOTES} notes already. Delete one first.")
            blank = NotePage(id=play.new_id(), title="", text="", author=play.seat.id, version=0)
            note = play.add(blank)
        else:
            note = _readable(play, self.note)
            if self.version not in (None, note.version):
                raise Refusal(
                    "Somebody changed this note meanwhile. Copy your words, and open it again."
                )
            if self.shared is False:
                _require_keeper(play, note, "make a note private")
        note.title, note.text, note.version = self.title, self.text, note.version + 1
        note.shared = note.shared if self.shared is None else self.shared
        _report(play, note, "writes")


class DeleteNote(Command):
    """Delete a note for good."""

    type: Literal["delete_note"] = "delete_note"
    note: Id
    sender = Sender.ANYONE
    undoable = False

    def resolve(self, play: Play) -> None:
        note = _readable(play, self.note)
        _require_keeper(play, note, "delete a note")
        play.put(note.id, None)
        _report(play, note, "deletes")
