"""The one list of steps. Each takes stored data from one version to the next.

Add a step at the end, and never change one that has been released. `docs/architecture.md` says how.
"""

from collections.abc import Callable, Iterable
from copy import deepcopy

from app.upgrades.data import Data, Json

FIRST_VERSION = 1
PACK_VERSION = "data_version"  # the key that says which version a pack was written for


def shut_out_first_release(data: Data) -> None:
    """Trailhand 0.1 drops fields that it does not know. It refuses this version number instead."""


STEPS: list[Callable[[Data], None]] = [
    shut_out_first_release,  # to version 2
]


def current_version() -> int:
    return FIRST_VERSION + len(STEPS)


def _upgraded(data: Data, version: int) -> Data:
    if not FIRST_VERSION <= version <= current_version():
        raise ValueError(f"There is no data version {version}.")
    for step in STEPS[version - FIRST_VERSION :]:
        step(data)
    return data


def upgraded_campaign(system: str, version: int, pieces: Iterable[tuple[str, Json]]) -> Data:
    """Pass each of its log entries through the result's `upgraded_entry`."""
    return _upgraded(Data(system, pieces), version)


def upgraded_pack(system: str, version: int, written: Json) -> Json:
    """One with mistakes that trip a step comes back as it was, for its reader to name them."""
    try:
        (pack,) = _upgraded(Data(system, pack=deepcopy(written)), version).packs
    except (AttributeError, LookupError, TypeError, ValueError):
        return written
    return pack | {PACK_VERSION: current_version()}
