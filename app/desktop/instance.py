"""The running Trailhand, as its host's computer sees it: it can be opened again, or told to quit.

While it runs, a file in the data folder holds a link that signs in as the host. Whoever can read
that can read the host key beside it. Each link works once, and the next one then takes its place.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app.auth.tokens import Unknown, new_token, same_secret
from app.store.backups import whole_or_not_at_all
from app.store.database import StoreError

LINK_FILE = "running.txt"


class Instance:
    def __init__(self, data: Path, origin: str) -> None:
        self._file, self._origin, self._token = data / LINK_FILE, origin, new_token()
        self.quit: Callable[[], None] = lambda: None

    @contextmanager
    def running(self, stop: Callable[[], None]) -> Iterator[None]:
        self.quit = stop
        self._leave_link()
        try:
            yield
        finally:
            forget_link(self._file.parent)

    def use_link(self, token: str) -> None:
        if not same_secret(token, self._token):
            raise Unknown("That link has been used. Double-click Trailhand again.")
        self._leave_link()

    def _leave_link(self) -> None:
        self._token = new_token()
        # A full disk must not stop a server from which campaigns can still be exported.
        with suppress(StoreError), whole_or_not_at_all(self._file) as partial:
            partial.write_text(f"{self._origin}/open/{self._token}", encoding="utf-8")


def link_in(data: Path) -> str | None:
    """Nothing while a server is still starting, or while a restore has the folder."""
    with suppress(OSError):
        return (data / LINK_FILE).read_text(encoding="utf-8")
    return None


def forget_link(data: Path) -> None:
    with suppress(OSError):
        (data / LINK_FILE).unlink()
