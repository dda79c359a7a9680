"""A real server on loopback, its CPU clock, and the lines of the report."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import psutil
from aiohttp import ClientSession, ClientTimeout, DummyCookieJar, TCPConnector

from benchmarks.floor import HOST, cpu_seconds, wait_for_port

HOST_KEY = "a-host-key-for-benchmarks"
TRAILHAND = (sys.executable, "-c", "from app.cli import cli; cli()")
SEEDED = "import random, app.serving as s; s.serve(s.Settings(), random.Random({}))"
Json = dict[str, Any]
Floor = dict[str, float]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def children_ms(process: psutil.Process) -> float:
    """The CPU of its children that have ended."""
    times = process.cpu_times()
    return (times.children_user + times.children_system) * 1000


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Server:
    http: ClientSession
    process: psutil.Process
    port: int
    data: Path
    startup: float

    async def ask(self, path: str, token: str, body: Json | bytes | None = None) -> bytes | None:
        """A GET, or with a body a POST. None is a refusal."""
        # Sent in one piece, a large body would stall the clients that are being timed.
        data = BytesIO(body) if isinstance(body, bytes) and len(body) > 2**20 else body
        sent: Json = {"json" if isinstance(body, dict) else "data": data}
        method = "GET" if body is None else "POST"
        async with self.http.request(method, path, headers=bearer(token), **sent) as answer:
            if answer.status >= 500:
                raise RuntimeError(f"{path} answered {answer.status} to {body!r:.300}")
            return await answer.read() if answer.ok else None

    async def need(self, path: str, token: str, body: Json | bytes | None = None) -> bytes:
        answer = await self.ask(path, token, body)
        if answer is None:
            raise RuntimeError(f"{path} refused {body!r:.300}")
        return answer

    def cpu_ms(self) -> float:
        """Only Linux counts finely enough for one action."""
        if sys.platform == "linux":
            clock = ~self.process.pid << 3 | 2  # as clock_getcpuclockid makes it
            return time.clock_gettime(clock) * 1000
        return cpu_seconds(self.process) * 1000

    async def idle(self) -> float:
        """The CPU clock, once the last pushes have gone out."""
        before, now = 0.0, self.cpu_ms()
        while now - before > 0.05:
            await asyncio.sleep(0.003)
            before, now = now, self.cpu_ms()
        return now

    async def cpu_ms_each(self, work: Iterable[Awaitable[int]]) -> float:
        """The server's CPU for each action, where each piece of work says how many it made."""
        before = await self.idle()
        count = sum(await asyncio.gather(*work))
        return (await self.idle() - before) / count


@contextmanager
def with_bytecode(parent: Path | None) -> Iterator[None]:
    """As an installed Trailhand has. Without it, most of a start is compiling."""
    with (
        # A killed server's child process may still be writing its bytecode.
        TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as cache,
        patch.dict(os.environ, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=cache),
    ):
        subprocess.run([sys.executable, "-c", "import app.cli, app.serving"], check=True)
        yield


@asynccontextmanager
async def running(parent: Path | None, seed: int | None = None) -> AsyncIterator[Server]:
    """With no seed it is `trailhand serve` itself, with the system's dice."""
    port = free_port()
    command = (*TRAILHAND, "serve") if seed is None else (sys.executable, "-c", SEEDED.format(seed))
    with TemporaryDirectory(prefix="trailhand-", dir=parent) as data:
        settings = {"HOST": HOST, "PORT": port, "DATA": data, "HOST_KEY": HOST_KEY}
        settings |= {"NO_BROWSER": 1, "COMMANDS_PER_SECOND": 100_000}
        env = os.environ | {f"TRAILHAND_{name}": str(value) for name, value in settings.items()}
        began = time.perf_counter()
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as child:
            try:
                await wait_for_port(port, child)
                async with ClientSession(
                    f"http://{HOST}:{port}",
                    connector=TCPConnector(limit=0),
                    cookie_jar=DummyCookieJar(),
                    timeout=ClientTimeout(),
                ) as http:
                    (await http.get("/healthz")).raise_for_status()
                    took = time.perf_counter() - began
                    yield Server(http, psutil.Process(child.pid), port, Path(data), took)
            finally:
                child.kill()


def report(what: str, figure: float, unit: str, most: float = 0, than: float = 0) -> None:
    """A figure, perhaps as a multiple of another, and whether it is within the goal."""
    judged = figure / than if than else figure
    line = f"{what:<58}{figure:9.2f} {unit:<4}{f'{judged:6.1f} x' if than else '':8}"
    if most:
        line += (
            f"  goal {most:g} {'x' if than else unit}: {'holds' if judged <= most else 'MISSED'}"
        )
    print(line.rstrip(), flush=True)
