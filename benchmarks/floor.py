"""Speed floor: the least a durable table action can cost on this stack.

One action is a websocket command, one SQLite insert committed with fsync, then
one fixed 2 KB message to each of the table's 7 sockets. No rules, no templates.
The relay runs in a child process on 127.0.0.1; this process drives it and
prints JSON. Run it beside your own benchmark and compare ratios:

    uv run python -m benchmarks.floor [--dir FOLDER_ON_THE_DISK_UNDER_TEST]

It commits once per action, so group commit can beat its actions/s on a slow disk.
"""

import argparse
import asyncio
import json
import math
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import psutil

HOST = "127.0.0.1"
SEATS = 7
TABLES = 50
COMMAND = '{"do":"shoot","actor":1,"target":2}'
MESSAGE = "<p>" + "x" * 2041 + "</p>"  # 2048 bytes
WARM_UP = 50
LATENCY_ACTIONS, LATENCY_SECONDS, PAUSE_SECONDS = 1000, 6.0, 0.002
LOAD_ACTIONS_PER_TABLE, LOAD_SECONDS = 5000, 5.0
DEADLINE_SECONDS = 20.0


def serve(port: int, db_path: Path) -> None:
    """Run the bare relay. Imports are local so each process loads only its half."""
    import uvicorn
    from fastapi import FastAPI, WebSocket

    db = sqlite3.connect(db_path, isolation_level=None)  # each insert commits
    db.execute("PRAGMA journal_mode=WAL")
    db.execute("PRAGMA synchronous=FULL")
    db.execute("CREATE TABLE log (id INTEGER PRIMARY KEY, tbl INTEGER, body TEXT)")
    tables: defaultdict[int, list[WebSocket]] = defaultdict(list)
    app = FastAPI()

    @app.websocket("/ws/{table}")
    async def seat(ws: WebSocket, table: int) -> None:
        await ws.accept()
        tables[table].append(ws)
        try:
            async for body in ws.iter_text():
                db.execute("INSERT INTO log (tbl, body) VALUES (?, ?)", (table, body))
                for other in tuple(tables[table]):
                    await other.send_text(MESSAGE)
        finally:
            tables[table].remove(ws)

    uvicorn.run(
        app,
        host=HOST,
        port=port,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
    )


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def rss_mib(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20


def percentile(values: list[float], share: float) -> float:
    """Nearest-rank percentile."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


async def wait_for_port(port: int, child: subprocess.Popen[bytes]) -> None:
    for _ in range(6000):
        if child.poll() is not None:
            break
        try:
            socket.create_connection((HOST, port), timeout=1).close()
        except OSError:
            await asyncio.sleep(0.01)
        else:
            return
    raise RuntimeError("the relay did not start")


async def drive(port: int, child: subprocess.Popen[bytes]) -> dict[str, float]:
    """Measure one quiet table, then TABLES tables with one action in flight each."""
    from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

    started = time.perf_counter()
    await wait_for_port(port, child)
    server, driver = psutil.Process(child.pid), psutil.Process()
    out = {"startup_s": time.perf_counter() - started, "rss_idle_mib": rss_mib(server)}

    async def play(
        seats: list[ClientWebSocketResponse], limit: int, seconds: float, pause: float
    ) -> list[float]:
        """Return each action's ms from send until the last seat has the message."""
        took: list[float] = []
        end = time.perf_counter() + seconds
        while len(took) < limit and (sent := time.perf_counter()) < end:
            await seats[0].send_str(COMMAND)
            for seat in seats:
                if await seat.receive_str() != MESSAGE:
                    raise RuntimeError("unexpected message")
            took.append((time.perf_counter() - sent) * 1000)
            if pause:
                await asyncio.sleep(pause)
        return took

    async with ClientSession(connector=TCPConnector(limit=0)) as http:

        async def join(table: int) -> list[ClientWebSocketResponse]:
            url = f"ws://{HOST}:{port}/ws/{table}"
            return [await http.ws_connect(url) for _ in range(SEATS)]

        first = await join(0)
        warm = await play(first, WARM_UP, 1.0, 0)
        quiet = await play(first, LATENCY_ACTIONS, LATENCY_SECONDS, PAUSE_SECONDS)

        tables = [first] + [await join(table) for table in range(1, TABLES)]
        server_cpu, driver_cpu = cpu_seconds(server), cpu_seconds(driver)
        began = time.perf_counter()
        runs = await asyncio.gather(
            *(play(seats, LOAD_ACTIONS_PER_TABLE, LOAD_SECONDS, 0) for seats in tables)
        )
        elapsed = time.perf_counter() - began
        count = sum(map(len, runs))
        return out | {
            "p50_ms": percentile(quiet, 0.50),
            "p99_ms": percentile(quiet, 0.99),
            "latency_samples": len(quiet),
            "tables": TABLES,
            "actions_per_s": count / elapsed,
            "server_cpu_ms": (cpu_seconds(server) - server_cpu) * 1000 / count,
            "driver_cpu_ms": (cpu_seconds(driver) - driver_cpu) * 1000 / count,
            "rss_loaded_mib": rss_mib(server),
            "actions": len(warm) + len(quiet) + count,
        }


def measure(parent: Path | None) -> dict[str, float]:
    """Start the relay, drive it, stop it, and check that every action was stored."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="floor-", dir=parent) as folder:
        db_path = Path(folder, "floor.sqlite")
        command = [sys.executable, __file__, "--serve", str(port), str(db_path)]
        with subprocess.Popen(command) as child:
            try:
                out = asyncio.run(asyncio.wait_for(drive(port, child), DEADLINE_SECONDS))
            finally:
                child.kill()
        with closing(sqlite3.connect(db_path)) as db:
            (stored,) = db.execute("SELECT count(*) FROM log").fetchone()
    if stored != out["actions"]:
        raise RuntimeError(f"{out['actions']} actions relayed but {stored} stored")
    return out


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bare-relay speed floor.")
    parser.add_argument(
        "--dir",
        type=Path,
        help="folder for the scratch database (default: the system temp folder; "
        "avoid tmpfs, where fsync is free)",
    )
    parser.add_argument("--serve", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(int(args.serve[0]), Path(args.serve[1]))
    else:
        print(json.dumps({k: round(v, 3) for k, v in measure(args.dir).items()}))


if __name__ == "__main__":
    main()
