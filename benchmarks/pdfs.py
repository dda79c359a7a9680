"""How long the preview of an adventure's PDF takes, and what it costs other tables meanwhile."""

import asyncio
import json
import time
from pathlib import Path

from benchmarks.crowd import open_tables, play
from benchmarks.floor import percentile
from benchmarks.server import report, running
from benchmarks.tables import Table, seated
from tests.adventures.made_pdfs import module, pdf

RATE, SECONDS = 50, 10


async def _seconds(table: Table, file: bytes, pages: int) -> float:
    began = time.perf_counter()
    answer = await table.server.need(
        table.path("/previews/adventures"), table.tokens["judge"], file
    )
    took = time.perf_counter() - began
    if (found := len(json.loads(answer)["items"][0]["scenes"])) != 2 * pages:
        raise RuntimeError(f"{pages} pages of two scenes each were read as {found} scenes.")
    return took


async def pdfs(parent: Path | None) -> None:
    files = {  # made first, as no ping is answered meanwhile
        "30 pages in two columns": (pdf(module(30)), 30),
        "300 pages and 100 MB": (pdf(module(300), padding=100 * 2**20), 300),
    }
    async with running(parent) as server:
        table, others = await seated(server), await open_tables(server, 20)
        for other in others:
            await other.shoot(len(other.folk))
        quiet = percentile(await play(others, RATE, SECONDS), 0.99)
        report("A shot's p99 at 20 other tables", quiet, "ms")
        for what, (file, pages) in files.items():
            reading, shots = asyncio.create_task(_seconds(table, file, pages)), list[float]()
            while not reading.done():
                shots += await play(others, RATE, 1)
            report(f"A PDF of {what}", await reading, "s", 3 if pages == 30 else 0)
            report("The other tables' p99 meanwhile", percentile(shots, 0.99), "ms")
