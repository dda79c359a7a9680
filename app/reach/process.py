"""One run of cloudflared, and what it says of itself."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import threading
import urllib.request
from collections import deque
from http.client import HTTPException
from pathlib import Path

from app.reach import watchdog
from app.settings import ORIGIN

ANSWER_SECONDS = 5


async def read(url: str, direct: bool = False) -> bytes | None:
    """The body of a good answer, or None. `direct` goes round this machine's proxy."""

    def get() -> bytes | None:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if direct else None))
        try:
            with opener.open(url, timeout=ANSWER_SECONDS) as answer:
                return bytes(answer.read(2**16))
        except (OSError, HTTPException):
            return None

    return await asyncio.to_thread(get)


class Process:
    def __init__(self, program: Path, port: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._metrics = f"127.0.0.1:{free.getsockname()[1]}"
        command = [
            *(str(program), "tunnel", "--no-autoupdate", "--grace-period", "1s"),
            *("--config", os.devnull),  # the user's own settings could expose something else
            *("--protocol", "http2"),  # many networks block the default, QUIC
            *("--metrics", self._metrics, "--url", f"http://127.0.0.1:{port}"),
        ]
        private = ("TUNNEL_", "TRAILHAND_")
        self._process = subprocess.Popen(
            [sys.executable, "-I", watchdog.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={name: value for name, value in os.environ.items() if not name.startswith(private)},
        )
        # Its log can hold invites, so it is never shown or stored.
        self._log: deque[bytes] = deque(maxlen=20)
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()

    def _read_log(self) -> None:
        assert self._process.stderr
        with self._process.stderr as log:
            for line in log:
                self._log.append(line)
        self._process.wait()

    @property
    def running(self) -> bool:
        return self._reader.is_alive()

    async def ready(self) -> bool:
        return await read(f"http://{self._metrics}/ready", direct=True) is not None

    async def origin(self) -> str | None:
        answer = await read(f"http://{self._metrics}/quicktunnel", direct=True)
        try:
            origin = f"https://{json.loads(answer or b'')['hostname']}"
        except (ValueError, LookupError, TypeError):
            return None
        return origin if ORIGIN.fullmatch(origin) else None

    def why_it_ended(self) -> str:
        log = b"".join(self._log)
        if b"Too Many Requests" in log:
            return "Cloudflare is turning new links away. Wait a few minutes."
        if b"failed to request quick Tunnel" in log:
            return "Cloudflare could not be reached. Is this computer online?"
        return "cloudflared, the program that holds the link open, stopped."

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
