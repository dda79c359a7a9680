"""This machine's addresses, and the listening socket."""

import asyncio
import errno
import socket
import sys
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.settings import Settings

EVERYWHERE = ("0.0.0.0", "::")
STALL_SECONDS = 10
MOST_SOCKETS = 10_000
LARGEST_HEAD = 64 * 2**10


class CannotListen(Exception):
    """The message is a sentence."""


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    both = settings.host == "::" and socket.has_dualstack_ipv6()  # phones are given IPv4 addresses
    try:
        return socket.create_server(
            (settings.host, settings.port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {settings.port} is taken. Stop what uses it, or pass another with --port."
            ) from None
        raise CannotListen(f"Cannot listen on {settings.host}:{settings.port}: {error}.") from None


def listen_for_tunnel() -> socket.socket:
    """A port of the tunnel's own, which is how its visitors are told from everybody else."""
    return socket.create_server(("127.0.0.1", 0), backlog=2048)


def allow_many_sockets() -> None:
    """A program starts with room for 256 open files on a Mac, and a convention needs more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_SOCKETS if most == resource.RLIM_INFINITY else min(most, MOST_SOCKETS)
        if 0 <= now < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class DropsEndlessHeaders(HttpToolsProtocol):
    """uvicorn would keep an address and its headers in memory however long they ran."""

    _head: int | None = 0  # bytes so far, or None while a body is being read

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Only uvloop does this for us. Without it, each answer's body waits 40 ms for an ACK.
        with suppress(OSError):  # the other end has gone already
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            self._head += len(data)
        super().data_received(data)
        if self._head and self._head > LARGEST_HEAD:
            self.transport.abort()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()


class DropsStalledSockets(WebSocketsSansIOProtocol):
    """uvicorn would keep a closed socket's connection until its client had read what is unsent."""

    _stalled: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
