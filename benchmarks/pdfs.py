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
    async with running(parent) as server:
        table = await seated(server)
        report(
            "A PDF of 30 pages in two columns", await _seconds(table, pdf(module(30)), 30), "s", 3
        )
        large = pdf(module(300), padding=100 * 2**20)  # first, as no ping is answered meanwhile
        others = await open_tables(server, 20)
        quiet = percentile(await play(others, RATE, SECONDS), 0.99)
        took, shots = await asyncio.gather(_seconds(table, large, 300), play(others, RATE, SECONDS))
        report("A PDF of 300 pages and 100 MB", took, "s")
        report("A shot's p99 at 20 other tables", quiet, "ms")
        report("The same, while that PDF is read", percentile(shots, 0.99), "ms")
