"""Stopping in good order when the terminal is closed, as on Ctrl+C, so that a backup is made."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CTRL_CLOSE_EVENT = 2  # logging off and shutting down have higher numbers

if sys.platform == "win32":

    @contextmanager
    def when_terminal_closes(stop: Callable[[], None]) -> Iterator[None]:
        """Windows ends the process when the handler returns, or five seconds have passed."""
        stopped = threading.Event()

        def handle(event: int) -> bool:
            if event < CTRL_CLOSE_EVENT:
                return False
            stop()
            return stopped.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        _handlers.append(handler)
        try:
            yield
        finally:
            stopped.set()

    _handlers: list[object] = []  # Windows may call one for as long as the process lives

else:

    @contextmanager
    def when_terminal_closes(stop: Callable[[], None]) -> Iterator[None]:
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under `nohup`
            signal.signal(signal.SIGHUP, lambda number, frame: stop())
        yield
