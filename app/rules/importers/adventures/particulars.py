"""What the reader of adventures needs to know of a game."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class NamedCheck(NamedTuple):
    """Words in the prose that call for a roll."""

    start: int
    end: int
    line: str  # the same roll, as the command bar takes it


@dataclass(frozen=True)
class Particulars:
    vital: re.Pattern[str]  # the labels that a stat block has once each, and prose seldom has
    field: re.Pattern[str]  # those, and all its other labels
    stat_blocks: Callable[[str], Sequence[Any]]  # each has a `creature()`
    checks: Callable[[str], Iterable[NamedCheck]]
