"""One open socket, as the stage knows it."""

from typing import Protocol

from app.live.parts import Part
from app.rules.core.game import Look
from app.rules.core.state import JUDGE, Seat

# Close codes. A page reloads on the first, and reconnects on the others.
UNSEATED, TOO_SLOW, FAULT = 4001, 1013, 1011


class Line(Protocol):
    """Neither waits, so a slow phone holds nobody up."""

    def push(self, frame: str) -> bool:
        """False if too much is still unsent."""

    def hang_up(self, code: int) -> None: ...


class Connection:
    """With no `look` it is the API's, and gets entries as JSON."""

    def __init__(self, line: Line, seat: Seat, look: Look | None = None, origin: str = "") -> None:
        self.seat, self.look, self.origin = seat, look, origin
        self.page: Part | None = None  # as its browser has it
        self.admitted_by = JUDGE  # who made a TV's link; it goes dark when they stop judging
        self.dismissed = False
        self.line = line

    def send(self, frame: str) -> None:
        if frame and not self.dismissed and not self.line.push(frame):
            self.dismiss(TOO_SLOW)

    def dismiss(self, code: int) -> None:
        if not self.dismissed:
            self.dismissed = True
            self.line.hang_up(code)
