"""Five hundred tables at once: how long the slowest actions take, and whether memory is level."""

import asyncio
import gc
import time
from pathlib import Path
from random import Random

from benchmarks.floor import percentile, rss_mib
from benchmarks.server import Server, report, running
from benchmarks.tables import PAGES, Table, gunfight

TABLES, ACTIONS_A_SECOND, SECONDS = 500, 200, 30


async def _act(table: Table, due: float) -> float:
    """A shot, timed from when it was due. A gun that cannot fire is replaced, so play goes on."""
    if await table.shoot(1):
        return (time.perf_counter() - due) * 1000
    who = table.folk[(next(table.turns) - 1) % len(table.folk)][1]
    for change in ({"weapon": "colt-navy", "remove": True}, {"add": "colt-navy"}):
        await table.send("judge", {"type": "set_weapon", "subject": who} | change)
    return 0


async def play(tables: list[Table], rate: float, seconds: float) -> list[float]:
    """Shots come at random moments, and none waits for the one before to be answered."""
    random, due, started = Random(1), time.perf_counter(), []
    for _ in range(int(rate * seconds)):
        due += random.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        started.append(asyncio.create_task(_act(random.choice(tables), due)))
    return [took for took in await asyncio.gather(*started) if took]


async def open_tables(server: Server, count: int) -> list[Table]:
    tables = await asyncio.gather(*(gunfight(server) for _ in range(count)))
    for table in tables:
        await table.watch(PAGES)
    return tables


async def crowd(parent: Path | None, minutes: int) -> None:
    async with running(parent) as server:
        tables = await open_tables(server, 1)
        await tables[0].shoot(len(tables[0].folk))
        alone = percentile(await play(tables, 20, SECONDS), 0.99)
        report("A shot's p99 at one table", alone, "ms")
        while len(tables) < TABLES:
            tables += await open_tables(server, min(50, TABLES - len(tables)))
        gc.freeze()  # or the clients' own collector would be timed too
        took = await play(tables, ACTIONS_A_SECOND, SECONDS)
        where = f"at {TABLES} tables, {ACTIONS_A_SECOND} a second"
        report(f"A shot's median {where}", percentile(took, 0.5), "ms")
        report(f"A shot's p99 {where}", percentile(took, 0.99), "ms", 7, alone)
        report(f"Memory with {7 * TABLES:,} sockets", rss_mib(server.process), "MiB", 400)
        for minute in range(1, minutes + 1):
            await play(tables, ACTIONS_A_SECOND, 60)
            report(f"Memory after minute {minute}", rss_mib(server.process), "MiB", 400)
