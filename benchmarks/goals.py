"""The goals for the server's CPU: what an action costs, and that size does not make it dearer."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import floor as relay
from benchmarks.floor import TABLES
from benchmarks.server import Floor, Server, free_port, report, running
from benchmarks.tables import API, PAGES, Table, gunfight, imported, with_long_log

ROUNDS, LONG_LOG = 5, 100_000
Act = Callable[[Table], Awaitable[int]]


async def _costs(server: Server, act: Act, *groups: list[Table]) -> list[float]:
    """With one action in flight at each table, as in the floor. The groups take turns."""
    rounds = [
        [await server.cpu_ms_each(map(act, tables)) for tables in groups] for _ in range(ROUNDS)
    ]
    return [median(costs) for costs in zip(*rounds, strict=True)]


async def _seat(tables: list[Table], way: str) -> list[Table]:
    for table in tables:
        await table.watch(way)
    return tables


async def _floor_start(parent: Path | None) -> float:
    port = free_port()
    with TemporaryDirectory(dir=parent) as folder:
        command = [sys.executable, relay.__file__, "--serve", str(port), f"{folder}/floor.sqlite"]
        began = time.perf_counter()
        with subprocess.Popen(command) as child:
            try:
                await relay.wait_for_port(port, child)
                return time.perf_counter() - began
            finally:
                child.kill()


async def start(parent: Path | None) -> None:
    """On an empty data folder, in turns with the floor."""
    ours, least = [], []
    for _ in range(ROUNDS):
        least.append(await _floor_start(parent) * 1000)
        async with running(parent) as server:
            ours.append(server.startup * 1000)
    report("The floor: start until ready", median(least), "ms")
    report("Start until ready", median(ours), "ms", 4, median(least))


async def actions(parent: Path | None, floor: Floor) -> None:
    least = floor["server_cpu_ms"]
    async with running(parent) as server:
        for way, sockets in ((PAGES, "pages"), (API, "API sockets")):
            made = await asyncio.gather(*(gunfight(server) for _ in range(TABLES)))
            tables = await _seat(made, way)
            where = f"{TABLES} tables of seven {sockets}"
            (shot,) = await _costs(server, lambda table: table.shoot(14), tables)
            report(f"A shot, {where}", shot, "ms", 10, least)
            (hurt,) = await _costs(server, lambda table: table.hurt(14), tables)
            report(f"A hit point change, {where}", hurt, "ms", 4, least)
            for table in tables:
                await table.do("add_map")
                await table.do("place_tokens", subjects=table.foes, x=500, y=300)
                await table.move(len(table.folk))
                for opened in table.sockets:  # with the map open on every page
                    await opened.send_json({"look": {"tab": "map", "board": "map"}})
            (move,) = await _costs(server, lambda table: table.move(14), tables)
            report(f"A token move, {where}", move, "ms", 4, least)
            for table in tables:
                await table.leave()
        # Six make a horde, which is one target. Fewer each have a card, and odds of their own.
        made = await asyncio.gather(*(gunfight(server, foes=4) for _ in range(TABLES)))
        (shot,) = await _costs(server, lambda table: table.shoot(14), await _seat(made, PAGES))
        report("A shot by the pages, with odds on each of four foes", shot, "ms", 10, least)


async def layers(parent: Path | None, floor: Floor) -> None:
    """Where an action's CPU goes. Each line has one more layer than the one before."""
    least = floor["server_cpu_ms"]
    acts: dict[str, Act] = {
        "A shot": lambda table: table.shoot(14),
        "A hit point change": lambda table: table.hurt(14),
    }
    async with running(parent) as server:
        for what, way in (("nobody watching", None), ("API sockets", API), ("pages", PAGES)):
            tables = await asyncio.gather(*(gunfight(server) for _ in range(TABLES)))
            if way is None:
                (request,) = await _costs(server, lambda table: table.resend(14), tables)
                report("A request alone", request, "ms", than=least)
            else:
                await _seat(tables, way)
            for name, act in acts.items():
                (cost,) = await _costs(server, act, tables)
                report(f"{name}, with {what}", cost, "ms", than=least)
            for table in tables:
                await table.leave()


async def sizes(parent: Path | None) -> None:
    async with running(parent) as server:
        few = await _seat([await gunfight(server) for _ in range(10)], PAGES)
        many = await _seat([await gunfight(server, 30, 60) for _ in range(10)], PAGES)
        usual, crowded = await _costs(server, lambda table: table.shoot(14), few, many)
        report("A shot among 24 combatants", usual, "ms")
        report("A shot among 240 combatants", crowded, "ms", 1.5, usual)

        export = await few[0].export()
        logs = [await imported(server, with_long_log(export, n)) for n in (30, LONG_LOG)]
        await _seat(logs, PAGES)
        acts: dict[str, Act] = {
            "An action": lambda table: table.hurt(100),
            "A page load": lambda table: table.load(28),
            "A reconnect": lambda table: table.reconnect(28),
        }
        for what, act in acts.items():
            short, long = await _costs(server, act, logs[:1], logs[1:])
            report(f"{what} in a new campaign", short, "ms")
            report(f"{what} with {LONG_LOG:,} entries in the log", long, "ms", 1.1, short)
