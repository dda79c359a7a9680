"""The real server, kept to loopback, with the tunnel's waits cut short."""

import os
import socket
from random import Random

from app.reach import cloudflared, tunnel
from app.serving import serve
from app.settings import Settings

look_up = socket.getaddrinfo


def only_loopback(host, *rest, **more):
    if host != "127.0.0.1" and not host.endswith(".tunnel.test"):
        raise socket.gaierror(f"A test may not look up {host}.")
    return look_up("127.0.0.1", *rest, **more)


if __name__ == "__main__":
    socket.getaddrinfo = only_loopback
    cloudflared.USUAL_FOLDERS = ()  # so that a real cloudflared is never found
    cloudflared.NOTES = f"{os.environ['RELEASES']}/notes"
    cloudflared.DOWNLOADS = f"{os.environ['RELEASES']}/download"
    tunnel.POLL_SECONDS = tunnel.SETTLE_SECONDS = tunnel.FIRST_PAUSE_SECONDS = 0.05
    serve(Settings(), Random(1))
