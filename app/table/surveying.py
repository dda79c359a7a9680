"""Bringing the posse's sight up to date with an entry, without holding up other tables."""

import asyncio

from app.rules.core.state import Change, Seat, State
from app.rules.scenery.sight.survey import Survey, alters_sight
from app.table.allowance import Allowances
from app.table.history import Record


class Surveyor:
    def __init__(self, state: State, allowances: Allowances) -> None:
        self._state, self._allowances, self._survey = state, allowances, Survey()

    async def changes(self, record: Record, undone: Record | None, sender: Seat) -> list[Change]:
        """What the entry does to sight. An undo also hides the ground that `undone` explored."""
        if not any(map(alters_sight, record.changes)):
            return []
        work = self._survey.changes(self._state, record.changes, undone.explored if undone else {})
        while True:
            with self._allowances.working(sender):
                try:
                    next(work)
                except StopIteration as done:
                    return list(done.value)
            await asyncio.sleep(0)
