"""The data folder: its lock, its host key, and a database that is ready to use."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from app.store import backups
from app.store.database import DATABASE, HOST_KEY, StoreError, create, explained, revision_of
from app.store.upgrading import upgrade

LOCK, SCRATCH = "trailhand.lock", "trailhand.tmp"


class InUse(StoreError):
    """Another Trailhand has the folder."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One server to a folder: each keeps its campaigns in memory, and two would disagree."""
    lock = FileLock(folder / LOCK, blocking=False)
    with explained():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise InUse(f"Trailhand is already running on {folder}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def prepare(folder: Path) -> None:
    """Create or upgrade the database. The caller holds the lock."""
    with explained():
        # SQLite would open a read-only file without a word, and then refuse every command.
        (folder / DATABASE).open("ab").close()
        backups.sweep(folder)
        shutil.rmtree(folder / SCRATCH, ignore_errors=True)
        revision = revision_of(folder / DATABASE)
        if revision is None:
            create(folder / DATABASE)
        else:
            upgrade(folder, revision)


def scratch_in(folder: Path) -> TemporaryDirectory[str]:
    """A folder for work in progress. If the process is killed, the next start removes it."""
    (folder / SCRATCH).mkdir(exist_ok=True)
    return TemporaryDirectory(dir=folder / SCRATCH)


def host_key(folder: Path) -> str:
    path = folder / HOST_KEY
    try:
        with explained():
            key = path.read_text(encoding="utf-8-sig").strip() if path.exists() else ""
    except UnicodeError:
        raise StoreError(f"Save {path} as UTF-8 text, or delete it to get a new key.") from None
    if not key:  # a blank key would let anybody in
        key = secrets.token_urlsafe(24)
        with backups.whole_or_not_at_all(path) as partial:
            partial.write_text(f"{key}\n", encoding="utf-8")
    return key
