"""The latest roll of each seat, for its phone, and of the whole table, for the TV."""

from app.rules.core.entry import Entry, Result
from app.rules.core.state import State
from app.table import deaths
from app.table.history import History, Record

REPLAYED = 60  # how many entries are read on opening a table
ENDS_A_NIGHT = ("end_night", "call_experience")
GOES_ON = ("new_night", "play_scene", "start_fight")


def rollers(result: Result) -> list[str]:
    """Those whose attack or check is in this result."""
    own = [result.subject] if result.subject and (result.outcome or result.card) else []
    return own + [roll.subject for roll in result.rolls if roll.subject and roll.purpose == "check"]


class LatestRolls:
    def __init__(self, history: History, state: State) -> None:
        self.by_seat: dict[str, Entry] = {}
        self.public: Entry | None = None  # the latest that is not wholly secret
        self.deaths: tuple[deaths.Death, ...] = ()
        self.night_ended: int | None = None  # by this entry, if play has not gone on since
        for record in history.since(history.head - REPLAYED):
            self.add(record, state)

    def add(self, record: Record, state: State) -> None:
        entry = record.entry
        self.deaths = deaths.after(self.deaths, entry, state)
        if entry.type in ENDS_A_NIGHT:
            self.night_ended = entry.seq
        elif entry.type in GOES_ON or entry.undoes == self.night_ended:
            self.night_ended = None
        if any(result.rolls or result.card for result in entry.results if not result.secret):
            self.public = entry
        elif self.public and self.public.seq in (entry.undoes, entry.amends):
            self.public = None
        struck = (entry.undoes, entry.amends)
        changed = {seat for seat, shown in self.by_seat.items() if shown.seq in struck}
        for change in record.changes:  # a result is put away when its character changes hands
            if change.before and change.after and change.before.owner != change.after.owner:
                changed |= {change.before.owner, change.after.owner}
        for seat in changed:
            self.by_seat.pop(seat, None)
        rolled = [who for result in entry.results if not result.secret for who in rollers(result)]
        seats = {state[who].owner for who in rolled if who in state}
        for seat in {entry.seat} if entry.type == "roll" else seats:
            self.by_seat[seat] = entry
