"""What sight costs: a move among 1,000 walls, and how long 5,000 keep another table waiting."""

import asyncio
import json
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.server import Json, Server, report, running
from benchmarks.tables import PAGES, Table, gunfight
from benchmarks.uploads import blotches
from tests.scenery.pictures import saved, universal_vtt

SQUARE, ROOM = 32, 4  # pixels, and squares
MOVE_GOAL_MS, STALL_GOAL_MS = 25, 100


def _lines(rooms: int) -> Iterator[list[Json]]:
    """A town of rooms, each with a gap in two of its walls."""
    random = Random(1865)
    for down in range(0, rooms * ROOM, ROOM):
        for across in range(0, rooms * ROOM, ROOM):
            for east, south in ((1, 0), (0, 1)):
                gap = random.choice((1, 2))
                for ends in ((0, gap), (gap + 1, ROOM)):
                    yield [{"x": across + east * n, "y": down + south * n} for n in ends]


async def town(server: Server, walls: int) -> tuple[Table, int]:
    """18 characters and 6 foes, each in a room of their own, and the map on seven screens."""
    table, rooms = await gunfight(server), int((walls / 4) ** 0.5) + 1
    side = rooms * ROOM
    pixels = side * min(SQUARE, 4096 // side)
    picture = saved(blotches(pixels, pixels), "JPEG")
    file = universal_vtt(picture, side, line_of_sight=list(islice(_lines(rooms), walls)))
    image = json.loads(
        await server.need(table.path("/images"), table.tokens["judge"], file.encode())
    )
    await table.watch(PAGES)
    for opened in table.sockets:
        await opened.send_json({"look": {"tab": "map", "board": "map", "page": "map"}})
    await table.do("add_map", image=image["id"])
    return table, image["width"] // side


def _place(number: int, square: int, step: int = 0) -> Json:
    """In the room of the token with this number."""
    across, down = (2 * ROOM * (1 + n) for n in divmod(number, 5))
    return {"x": (across + step % ROOM + 0.5) * square, "y": (down + step // ROOM + 0.5) * square}


async def set_down(table: Table, square: int) -> None:
    for number, who in enumerate([*(who for _, who in table.folk), *table.foes]):
        await table.do("move_token", subject=who, **_place(number, square))


async def _moves(table: Table, square: int) -> float:
    """Each is to a new square, so that no cache can answer for it."""
    costs = []
    for step in (5, 10):
        for number, (seat, who) in enumerate(table.folk):
            before = await table.server.idle()
            move = {"type": "move_token", "subject": who} | _place(number, square, step)
            if await table.send(seat, move) is None:
                raise RuntimeError("A move was refused.")
            costs.append(await table.server.idle() - before)
    return median(costs)


async def _longest_wait(server: Server) -> tuple[float, float]:
    """The most CPU that passes while another request waits, and the cost of a move."""
    waits = [0.0]

    async def poll() -> None:
        while True:
            before, began = server.cpu_ms(), time.perf_counter()
            await server.need("/healthz", "")
            waits.append(min(server.cpu_ms() - before, (time.perf_counter() - began) * 1000))

    table, square = await town(server, 5000)
    polling = asyncio.create_task(poll())
    image = (await table.view())["images"][0]["id"]
    await table.do("add_map", image=image)
    await set_down(table, square)
    for sight in (False, True):  # which has every token look again
        await table.do("change_map", sight=sight)
    await table.do("add_wall", points=[[0, 0], [4000, 4000]], kind="window")
    polling.cancel()
    return max(waits), await _moves(table, square)


async def sight(parent: Path | None) -> None:
    async with running(parent) as server:
        table, square = await town(server, 1000)
        await set_down(table, square)
        what = "A move with sight: 24 tokens, 1,000 walls, seven screens"
        report(what, await _moves(table, square), "ms", MOVE_GOAL_MS)
        await table.leave()
        wait, move = await _longest_wait(server)
        report("  The same with 5,000 walls", move, "ms", STALL_GOAL_MS)
        report("  The longest that they keep another request waiting", wait, "ms", STALL_GOAL_MS)
