"""Where campaigns are kept when nobody says. It is never in a download, so a newer one finds them.

The Microsoft Store's Python redirects what it writes under AppData into a folder of its own,
which Windows deletes along with that Python. So on Windows, new data goes in the home folder.
"""

import shutil
import sys
from pathlib import Path

from platformdirs import user_data_path

from app.store import backups, folder
from app.store.database import DATABASE, explained

AT_HOME = "Trailhand data"
STORE_FOLDERS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/trailhand"


def usual() -> Path:
    standard = user_data_path("trailhand", appauthor=False)
    return on_windows(standard) if sys.platform == "win32" else standard


def on_windows(standard: Path) -> Path:
    at_home = Path.home() / AT_HOME
    if (at_home / DATABASE).exists():
        return at_home
    # The Store's come first to win a tie, since its Python sees the same files at `standard`.
    older = [*standard.parent.glob(STORE_FOLDERS), standard]
    used = [place for place in older if (place / DATABASE).exists()]
    return max(used, key=_last_written, default=at_home)


def _last_written(data: Path) -> float:
    return max(path.stat().st_mtime for path in data.glob(f"{DATABASE}*"))


def out_of_the_store(data: Path) -> Path:
    """The folder to use: a copy in the home folder, if Windows might delete this one."""
    at_home = Path.home() / AT_HOME
    if not data.match(STORE_FOLDERS):
        return data
    with folder.locked(data), explained():
        # The database goes last, and whole, since it is what marks the folder as the one to use.
        later = shutil.ignore_patterns(f"{DATABASE}*", folder.LOCK, folder.SCRATCH)
        shutil.copytree(data, at_home, ignore=later, dirs_exist_ok=True)
        backups.back_up(data, "moved", at_home / DATABASE)
    return at_home
