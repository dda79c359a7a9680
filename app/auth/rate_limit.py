"""Limits on how often something may be done."""

import time
from collections import Counter

from app.rules.core.refusal import Refusal


class TooMany(Refusal):
    """A limit on how often has been passed."""


class Limit:
    """At most so many of something, for each key, in each window of so many seconds."""

    def __init__(self, most: int, seconds: float, message: str) -> None:
        self._most, self._seconds, self._message = most, seconds, message
        self._ends = 0.0
        self._counts: Counter[object] = Counter()

    def check(self, key: object) -> None:
        if (now := time.monotonic()) >= self._ends:
            self._ends, self._counts = now + self._seconds, Counter()
        if self._counts[key] >= self._most:
            raise TooMany(self._message)

    def count(self, key: object) -> None:
        self.check(key)
        self._counts[key] += 1
