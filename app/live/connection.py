"""One open socket: whose it is, what its page shows, and the frames waiting to be sent."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.live.parts import Part
from app.rules.core.lens import Look
from app.rules.core.state import JUDGE, Seat

# Close codes. A page reloads on the first, and reconnects on the others.
# 1012 is left to uvicorn, which sends it as it stops, so that a page can say so.
UNSEATED, TOO_SLOW, FAULT, MOVED = 4001, 1013, 1011, 1001
MOST_UNSENT = 4 * 2**20  # characters
SEND_SECONDS = 10


class Outbox:
    """A bounded queue of frames. Adding one never waits, so a slow phone holds nobody up."""

    def __init__(self) -> None:
        self._waiting: list[str | int] = []  # frames, then a close code
        self._filled = asyncio.Event()
        self._unsent = 0

    def push(self, frame: str) -> bool:
        """False if too much is still unsent."""
        if self._unsent >= MOST_UNSENT:
            return False
        self._unsent += len(frame)
        self._waiting.append(frame)
        self._filled.set()
        return True

    def close(self, code: int) -> None:
        self._waiting.append(code)
        self._filled.set()

    async def deliver(self, socket: WebSocket) -> None:
        """Send until the outbox is closed, or the client leaves or stops reading.

        It needs a task of its own, which is cancelled if one frame takes too long.
        """
        task = asyncio.current_task()
        assert task
        # RuntimeError is for a socket that the server has closed, as for a frame too large.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if not self._waiting:
                    self._filled.clear()
                    await self._filled.wait()
                giving_up = task.get_loop().call_later(SEND_SECONDS, task.cancel)
                if isinstance(frame := self._waiting.pop(0), int):
                    return await socket.close(frame)
                await socket.send_text(frame)
                giving_up.cancel()
                self._unsent -= len(frame)
                del frame  # or every socket would hold on to its last one


class Connection:
    """With no `look` it is the API's, and gets entries as JSON."""

    def __init__(self, outbox: Outbox, seat: Seat, look: Look | None, origin: str) -> None:
        self.outbox, self.seat, self.look, self.origin = outbox, seat, look, origin
        self.page: Part | None = None  # as its browser has it
        self.admitted_by = JUDGE  # who made a TV's link; it goes dark when they stop judging
        self.host = self.outsider = False  # the host’s browser, or one that came by the tunnel
        self.dismissed = False

    def send(self, frame: str) -> None:
        if frame and not self.dismissed and not self.outbox.push(frame):
            self.dismiss(TOO_SLOW)

    def dismiss(self, code: int) -> None:
        if not self.dismissed:
            self.dismissed = True
            self.outbox.close(code)
