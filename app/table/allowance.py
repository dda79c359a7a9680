"""Each seat's share of the server's time and disk, set well above what a busy player uses."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.auth.rate_limit import TooMany
from app.rules.core.state import Seat

JUDGES_SHARE = 10  # times a player's


class Allowance:
    """So much of something for each seat, which comes back at a steady rate.

    A cost is known only afterwards, so a seat can overdraw, and must then wait.
    """

    def __init__(self, most: float, each_second: float, message: str) -> None:
        self._seconds, self._each_second, self._message = most / each_second, each_second, message
        self._whole_at: dict[str, float] = {}  # when each seat will have all of it back

    def use(self, seat: Seat, amount: float) -> None:
        rate = self._each_second * (JUDGES_SHARE if seat.judge else 1)
        whole_at = max(self._whole_at.get(seat.id, 0), time.monotonic())
        self._whole_at[seat.id] = whole_at + amount / rate

    def wait(self, seat: Seat) -> float:
        """The seconds until the seat may use more."""
        return max(0, self._whole_at.get(seat.id, 0) - self._seconds - time.monotonic())

    def check(self, seat: Seat) -> None:
        if self.wait(seat):
            raise TooMany(self._message)


class Allowances:
    """Those of one table. A host who lets seats send more commands raises them by `scale`."""

    def __init__(self, scale: float = 1) -> None:
        busy = "This seat is asking too much of the server. Wait a few seconds."
        full = "This seat has stored a great deal just now. Wait a minute, and go on more slowly."
        self.work = Allowance(3 * scale, 0.1 * scale, busy)  # seconds of CPU
        self.log = Allowance(2_000_000 * scale, 1000 * scale, full)  # bytes
        # Undo keeps whole sheets, but only for its last few hundred entries.
        self.undo = Allowance(10_000_000 * scale, 10_000 * scale, full)

    @contextmanager
    def working(self, seat: Seat) -> Iterator[None]:
        """Charge the seat for this thread's work. Nothing inside may await."""
        began = time.thread_time()
        try:
            yield
        finally:
            self.work.use(seat, time.thread_time() - began)

    def check_storage(self, seat: Seat) -> None:
        self.log.check(seat)
        self.undo.check(seat)
