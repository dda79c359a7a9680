"""Every command, route, screen and command line, on a usual campaign and on one ten times it."""

import asyncio
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from app.cli import cli
from app.rules.games import GAMES
from benchmarks.campaigns import campaign, cast_at
from benchmarks.commands import REPEATS, Times, every_command
from benchmarks.routes import every_route, every_screen
from benchmarks.server import TRAILHAND, Floor, children_ms, running
from benchmarks.tables import PAGES, Table

SIZES = (1, 10)
WIDTH = 64


def _command_line(table: Table, system: str) -> Times:
    costs: Times = {}

    def run(*words: str | Path) -> None:
        before = children_ms(psutil.Process())
        subprocess.run([*TRAILHAND, *words], check=True, capture_output=True)
        costs.setdefault(str(words[0]), []).append(children_ms(psutil.Process()) - before)

    for _ in range(REPEATS):
        with TemporaryDirectory(dir=table.server.data.parent) as scratch:
            file, backup, data = (Path(scratch, name) for name in ("export", "backup", "data"))
            run("--help")
            run("export", table.id, file, "--data", table.server.data)
            run("import", file, "--data", data)
            run("campaigns", "--data", data)
            run("backup", backup, "--data", data)
            run("restore", backup, "--data", data)
            if GAMES[system].forecaster:
                run("forecast", "Benchmark", "--fights", "10", "--seed", "1", "--data", data)
    due = {it.name or getattr(it.callback, "__name__", "") for it in cli.registered_commands}
    serving = ("serve", "open")  # they never end, and the start is timed apart
    if missed := due - {*costs, *serving, *([] if GAMES[system].forecaster else ["forecast"])}:
        raise LookupError(f"benchmarks/everything.py does not run {sorted(missed)}.")
    return {f"trailhand {name}": [median(times)] for name, times in costs.items()}


async def _measure(parent: Path | None, seed: int, system: str, size: int) -> dict[str, Times]:
    async with running(parent, seed) as server:
        ready = {"trailhand serve, until ready with no campaign": [server.cpu_ms()]}
        table = await campaign(server, system, size)
        line = await asyncio.to_thread(_command_line, table, system)
        cast = cast_at(table)
        await table.watch(PAGES)
        found = {
            "the command line": line | ready,
            "screens, on connecting": await every_screen(table),
            "routes": await every_route(table, cast, system, size),
            "commands, by the pages' route and by the API": await every_command(table, cast),
        }
        await table.leave()
        return found


def _print(title: str, usual: Times, large: Times, least: float) -> None:
    """The dearest first."""
    print(f"\n{title} ({len(usual | large)})")
    for what in sorted(usual | large, key=lambda what: -max(usual.get(what, [0]))):
        width = 9 * len((usual | large)[what])
        cells = ("".join(f"{ms:9.2f}" for ms in times.get(what, [])) for times in (usual, large))
        share = f"{usual[what][0] / least:8.0f} x" if what in usual else ""
        figures = " |".join(cell.rjust(width) for cell in cells)
        print(f"  {what:<{WIDTH}.{WIDTH}}{figures}{share}", flush=True)


async def everything(parent: Path | None, floor: Floor, seed: int) -> None:
    print("\nCPU in ms, with seven pages open: usual | ten times the size, then the first figure")
    print("as a multiple of the floor.")
    for system, game in GAMES.items():
        usual, large = [await _measure(parent, seed, system, size) for size in SIZES]
        for part in usual:
            _print(f"{game.name}: {part}", usual[part], large[part], floor["server_cpu_ms"])
