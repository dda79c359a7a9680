"""Declining the offers of players who are cut off, so that the table does not wait for ever."""

from app.rules.common.seats import Decline
from app.rules.core.play import Play
from app.rules.core.state import JUDGE, Seat
from app.table.table import Table

PATIENCE_SECONDS = 60


class DeclineForAbsent(Decline):
    player: str

    def resolve(self, play: Play) -> None:
        play.actors += self.subjects
        play.begin(f"{self.player} has been away for a minute, so the roll stands")


class Absences:
    """The minute runs while an offer is open and its player has no socket.

    So the judge has time to decide for somebody who left long ago, or after undoing a turn.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._since: dict[tuple[int, str], float] = {}  # by entry and character

    def _absent_player(self, subject: str) -> Seat | None:
        state = self._table.state
        seat = state[state[subject].owner]
        absent = not self._table.sockets[seat.id]
        # A player with no phone is in the room, and tells the judge what they choose.
        own_phone = isinstance(seat, Seat) and not seat.judge and not seat.phoneless
        return seat if isinstance(seat, Seat) and own_phone and absent else None

    async def decline_overdue(self, now: float) -> None:
        """Call it every second or so, with the monotonic time."""
        waiting = {
            (seq, subject): seat
            for seq, offer in self._table.offers.open.items()
            for subject in sorted(offer.subjects)
            if (seat := self._absent_player(subject))
        }
        self._since = {offer: self._since.get(offer, now) for offer in waiting}
        overdue = [offer for offer in waiting if now - self._since[offer] >= PATIENCE_SECONDS]
        if overdue:  # one player at a time, since the table may change during the write
            seat = waiting[overdue[0]]
            subjects = tuple(offer[1] for offer in overdue if waiting[offer] is seat)
            await self._table.perform(JUDGE, DeclineForAbsent(subjects=subjects, player=seat.name))
