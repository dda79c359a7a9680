"""Every type of command in a game, each sent as its example in the tests has it."""

import asyncio
from collections import defaultdict
from statistics import median
from typing import Any

from app.rules.core.refusal import Refusal
from benchmarks.campaigns import driver
from benchmarks.server import Json
from benchmarks.tables import API, PAGES, Table
from tests.driver import command
from tests.examples import example

REPEATS = 3
Times = dict[str, list[float]]


async def _costs(table: Table, game: Any, name: str, cast: list[str]) -> list[float]:
    """By the pages' route and by the API. The driver's calls leave the loop to the sockets."""
    costs, sent = defaultdict(list), Json()
    for way in (PAGES, API) * REPEATS:
        if not sent:
            sent = command(name, **await asyncio.to_thread(example, game, name, *cast))
        head, before = game.head, await table.server.idle()
        if await table.send("judge", sent, way) is None:
            await asyncio.to_thread(game.send, "judge", sent)  # which raises with the reason
            raise Refusal(f"It was refused, but only once: {sent}")
        costs[way].append(await table.server.idle() - before)
        await asyncio.to_thread(game.rewind, head)
        if not game.kinds[name].undoable:
            sent = {}
            await asyncio.to_thread(game.rewind_prep)
    return [median(costs[PAGES]), median(costs[API])]


async def every_command(table: Table, cast: list[str]) -> Times:
    """Each is undone with its scene, so that all meet the same campaign."""
    times: Times = {}
    with driver(table) as game:
        for name in game.kinds:
            head = game.head
            try:
                times[name] = await _costs(table, game, name, cast)
            except Refusal:  # some cannot be done in a fight
                await asyncio.to_thread(game.rewind, head)
                await table.do("end_fight")
                try:
                    times[name] = await _costs(table, game, name, cast)
                except Refusal as refusal:  # a large campaign can be past one of the limits
                    print(f"Not timed: {refusal}", flush=True)
            await asyncio.to_thread(game.rewind, head)
            await asyncio.to_thread(game.rewind_prep)
    return times
