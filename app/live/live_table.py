"""A table whose entries are pushed to its screens."""

from collections.abc import Collection, Sequence
from functools import cached_property

from app.live.absence import Absences
from app.live.broadcaster import Broadcaster
from app.rules.core.state import Change
from app.table.history import Record
from app.table.table import Table


class LiveTable(Table):
    @cached_property
    def broadcaster(self) -> Broadcaster:
        return Broadcaster(self)

    @cached_property
    def absences(self) -> Absences:
        return Absences(self)

    def announce(self, record: Record, strikes: Collection[int]) -> None:
        self.broadcaster.show(record, strikes)

    def announce_prep(self, changes: Sequence[Change]) -> None:
        self.broadcaster.refresh(changes)
