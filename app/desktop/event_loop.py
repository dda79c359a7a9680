"""An event loop for Windows that goes on listening when a phone drops its connection early.

Python's own closes the listening socket for good after one failed accept.
Its other loop has no such fault, but cannot start a process or hold more than 512 sockets.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from socket import socket
from typing import Any, TypeVar

T = TypeVar("T")
PAUSE_SECONDS = 0.01  # so that a lasting failure does not take all the CPU
OTHER_RESETS = (59, 64, 10057)  # ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, WSAENOTCONN


async def next_connection(accept: Callable[[socket], Awaitable[T]], listener: socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(PAUSE_SECONDS)


def report_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Python would print a traceback in the judge's window for each connection that is reset."""
    error = context.get("exception")
    reset = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    if not reset and getattr(error, "winerror", None) not in OTHER_RESETS:
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _KeepsAccepting(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def for_windows() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_KeepsAccepting())
        loop.set_exception_handler(report_unless_reset)
        return loop
