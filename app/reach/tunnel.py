"""The link from the internet: opening it, keeping it open, and saying how it stands."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from app.reach import cloudflared
from app.reach.process import Process, read

POLL_SECONDS = 1.0
OPENING_SECONDS = 45.0
SETTLE_SECONDS = 20.0  # a name looked up too soon is remembered as missing for half an hour
FIRST_TRIES = 5
TRY_SECONDS = 60.0
DROPPED_SECONDS = 300.0  # a new run means a new link, so the old one gets time to come back
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 2.0, 120.0


@dataclass(frozen=True, slots=True)
class Status:
    stage: Literal["off", "asking", "fetching", "opening", "open", "dropped", "failed"] = "off"
    origin: str | None = None
    since: datetime | None = None
    worked: datetime | None = None  # when the latest try from outside got through, if it did
    renamed: bool = False  # the players hold a link that is dead
    problem: str = ""
    installer: str | None = None  # where to get cloudflared by hand


class Ended(Exception):
    """A run of cloudflared is over. The message is a sentence."""


class Tunnel:
    """Only the tunnel uses `port`, which is on loopback. Whoever comes by it is an outsider."""

    def __init__(self, data: Path, port: int | None, changed: Callable[[], None]) -> None:
        self.port, self._data, self._changed = port, data, changed
        self.status = Status()
        self._seen = self.status
        self._task: asyncio.Task[None] | None = None
        self._last_origin: str | None = None

    @property
    def on(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def unseen(self) -> bool:
        """Whether it has dropped, or has a new name, since the host last looked."""
        now, seen = self.status, self._seen
        if now.stage == "dropped":
            return seen.stage != "dropped"
        return now.renamed and now.origin != seen.origin

    def mark_seen(self) -> None:
        self._seen = self.status
        self._changed()

    def open(self, may_fetch: bool = False) -> None:
        if self.on:
            return None
        program = cloudflared.find(self._data)
        if program is None and not may_fetch:
            return self._report(Status("asking"))
        self._last_origin = None
        self._report(Status("opening" if program else "fetching"))
        self._task = asyncio.create_task(self._keep_open(program))
        return None

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._report(Status())

    def _report(self, status: Status) -> None:
        before, self.status = self.status, status
        if status.stage != before.stage:
            if status.stage == "open":  # so that the next drop is news again
                self._seen = replace(self._seen, stage="open")
            self._changed()

    async def _keep_open(self, program: Path | None) -> None:
        """A link that never opened is given up. One that players were using is tried for ever."""
        try:
            program = program or await asyncio.to_thread(cloudflared.fetch, self._data)
        except cloudflared.CannotFetch as error:
            failure = Status("failed", problem=str(error), installer=cloudflared.INSTALLER)
            return self._report(failure)
        self._report(Status("opening"))
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                await self._run(program)
            except Ended as error:
                if self._last_origin is None:
                    return self._report(Status("failed", problem=str(error)))
                pause = FIRST_PAUSE_SECONDS if self.status.origin else pause * 2
                pause = min(pause, LONGEST_PAUSE_SECONDS)
                self._report(Status("dropped", problem=str(error)))
            await asyncio.sleep(pause)

    async def _run(self, program: Path) -> None:
        assert self.port
        try:
            process = Process(program, self.port)
        except OSError as error:
            raise Ended(f"cloudflared could not be started: {error.strerror}.") from error
        try:
            opened = await self._opening(process)
            self._last_origin = opened.origin
            await self._watch(process, opened)
        finally:
            process.stop()

    async def _opening(self, process: Process) -> Status:
        deadline = time.monotonic() + OPENING_SECONDS
        while not (await process.ready() and (origin := await process.origin())):
            if time.monotonic() > deadline:
                raise Ended("Cloudflare did not answer. This network may block it: try a hotspot.")
            await _wait(process, POLL_SECONDS)
        await _wait(process, SETTLE_SECONDS)
        # If every try fails the link is shown all the same: only this network may be blind to it.
        for _ in range(FIRST_TRIES):
            if worked := await _try_from_outside(origin):
                break
            await _wait(process, 3 * POLL_SECONDS)
        renamed = self._last_origin not in (None, origin)
        return Status("open", origin, datetime.now(), worked, renamed)

    async def _watch(self, process: Process, opened: Status) -> None:
        origin = opened.origin
        assert origin
        self._report(opened)
        last_ready = last_tried = time.monotonic()
        while True:
            await _wait(process, 2 * POLL_SECONDS)
            if await process.ready():
                last_ready = time.monotonic()
                if last_ready - last_tried > TRY_SECONDS:
                    last_tried = last_ready
                    opened = replace(opened, worked=await _try_from_outside(origin))
                self._report(opened)
                continue
            problem = "The connection to Cloudflare was lost. Is this computer online?"
            self._report(replace(opened, stage="dropped", problem=problem))
            if time.monotonic() - last_ready > DROPPED_SECONDS:
                raise Ended(problem)


async def _wait(process: Process, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while process.running:
        if time.monotonic() >= deadline:
            return
        await asyncio.sleep(min(seconds, POLL_SECONDS))
    raise Ended(process.why_it_ended())


async def _try_from_outside(origin: str) -> datetime | None:
    return datetime.now() if await read(f"{origin}/healthz") else None
