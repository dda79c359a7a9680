"""Keeping the computer from sleeping while people are seated. A shut lid still puts it to sleep."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOOK_SECONDS = 2
# A phone in a pocket closes its socket, though its player is still at the table.
LINGER_SECONDS = 30 * 60


@contextmanager
def while_seated(players: Callable[[], int]) -> Iterator[None]:
    """In a thread of its own, since asking the system can block."""
    ended = threading.Event()
    watcher = threading.Thread(target=watch, args=(players, ended.wait), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join(LOOK_SECONDS)


def watch(
    players: Callable[[], int],
    ended_within: Callable[[float], bool],
    now: Callable[[], float] = time.monotonic,
) -> None:
    while not ended_within(LOOK_SECONDS):
        if not players():
            continue
        from wakepy import keep  # only here, to keep start-up quick

        with keep.running(on_fail="pass"):  # a server with no desktop has nobody to ask
            seen = now()
            while now() - seen < LINGER_SECONDS:
                if ended_within(LOOK_SECONDS):
                    return
                seen = now() if players() else seen
