"""Time Trailhand beside the floor: `uv run python -m benchmarks [PART...]`."""

import argparse
import asyncio
from collections.abc import Sequence
from pathlib import Path

from app.network import allow_many_sockets
from benchmarks import floor
from benchmarks.browser import parts as browser
from benchmarks.crowd import crowd
from benchmarks.everything import everything
from benchmarks.forecasts import forecasts
from benchmarks.goals import actions, layers, sizes, start
from benchmarks.pdfs import pdfs
from benchmarks.server import Floor, report, with_bytecode
from benchmarks.sight import sight
from benchmarks.stalls import stalls
from benchmarks.throng import throng

PARTS = (
    "start",
    "actions",
    "layers",
    "sizes",
    "crowd",
    "forecasts",
    "pdfs",
    *browser.PARTS,
    "stalls",
    "sight",
    "throng",
    "everything",
)


async def measure(parts: Sequence[str], asked: argparse.Namespace, least: Floor) -> None:
    if "start" in parts:
        await start(asked.dir)
    if "actions" in parts:
        await actions(asked.dir, least)
    if "layers" in parts:
        await layers(asked.dir, least)
    if "sizes" in parts:
        await sizes(asked.dir)
    if "crowd" in parts:
        await crowd(asked.dir, asked.minutes)
    if "forecasts" in parts:
        await forecasts(asked.dir)
    if "pdfs" in parts:
        await pdfs(asked.dir)
    if browser.PARTS.keys() & parts:
        await browser.in_chromium(asked.dir, parts)
    if "stalls" in parts:
        await stalls(asked.dir)
    if "sight" in parts:
        await sight(asked.dir)
    if "throng" in parts:
        await throng(asked.dir)
    if "everything" in parts:
        await everything(asked.dir, least, asked.seed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Trailhand beside the floor.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--dir", type=Path, help="a folder on the disk to test; avoid tmpfs")
    parser.add_argument("--seed", type=int, default=1865, help="of the campaigns in `everything`")
    parser.add_argument("--minutes", type=int, default=0, help="keep `crowd` playing, for memory")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()}.")

    allow_many_sockets()
    with with_bytecode(asked.dir):
        runs = [floor.measure(asked.dir) for _ in range(3)]
        least = sorted(runs, key=lambda run: run["server_cpu_ms"])[1]
        report("The floor: one stored action to seven sockets, CPU", least["server_cpu_ms"], "ms")
        asyncio.run(measure(asked.parts or PARTS, asked, least))


if __name__ == "__main__":
    main()
