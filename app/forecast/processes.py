"""Forecasts run in processes of their own, at low priority, so that no table waits for one."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from dataclasses import dataclass, replace

from app.forecast.worker import JOB, REPORT, Job
from app.rules.common.forecast import Forecaster, Report, Wanted
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece, every
from app.table.table import Table

MOST_AT_ONCE = 4
SPARE_SECONDS = 600


@dataclass(slots=True)
class Running:
    wanted: Wanted
    report: Report
    process: Process
    reading: "asyncio.Task[None] | None" = None

    @property
    def busy(self) -> bool:
        return self.reading is not None and not self.reading.done()


def forecaster_of(table: Table) -> Forecaster:
    if table.game.forecaster is None:
        raise Refusal(f"Fights cannot be forecast in {table.game.name}.")
    return table.game.forecaster


class Forecasts:
    def __init__(self) -> None:
        self.latest: dict[str, Running] = {}  # by campaign
        self._spare: Process | None = None
        self._lock = asyncio.Lock()

    async def warm_up(self) -> None:
        """Have a process load the rules while the judge is still choosing."""
        async with self._lock:
            if self._spare is None or self._spare.returncode is not None:
                spare = self._spare = await _spawn()
                asyncio.get_running_loop().call_later(SPARE_SECONDS, self._retire, spare)

    def _retire(self, spare: Process) -> None:
        if spare is self._spare:
            self._spare = None
            _end(spare)

    async def start(self, table: Table, wanted: Wanted) -> Running:
        forecaster_of(table)
        async with self._lock:
            self.cancel(table.campaign.id)
            if sum(running.busy for running in self.latest.values()) >= MOST_AT_ONCE:
                raise Refusal(f"{MOST_AT_ONCE} forecasts are running already. Try again shortly.")
            spare, self._spare = self._spare, None
            process = spare if spare and spare.returncode is None else await _spawn()
            pieces = [(p.KIND, table.codec.dump(p) or "") for p in every(table.state, Piece)]
            running = Running(wanted, Report(of=wanted.fights), process)
            job = JOB.dump_json(Job(table.game.id, pieces, wanted))
            running.reading = asyncio.create_task(self._follow(running, job))
            self.latest[table.campaign.id] = running
            return running

    async def _follow(self, running: Running, job: bytes) -> None:
        process = running.process
        assert process.stdin and process.stdout
        process.stdin.write(job + b"\n")
        async for line in process.stdout:
            running.report = REPORT.validate_json(line)
        if await process.wait():
            running.report = replace(running.report, problem="The forecast stopped unexpectedly.")
        process.stdin.close()
        await self.warm_up()  # the judge often tries again with other numbers

    def cancel(self, campaign: str) -> None:
        """The figures so far stay on show."""
        if (running := self.latest.get(campaign)) and running.reading:
            running.reading.cancel()
            running.reading = None
            _end(running.process)


async def _spawn() -> Process:
    command = (sys.executable, "-P", "-m", "app.forecast.worker")
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**22)


def _end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
