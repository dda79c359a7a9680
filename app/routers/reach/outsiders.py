"""Marks whoever comes through the tunnel, by the port that they come to and never by a header."""

from starlette.datastructures import URL, Headers
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from app.reach.tunnel import Tunnel

OUTSIDER = "trailhand.outsider"


class MarksOutsiders:
    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        self.app, self._tunnel = app, tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope.get("server") or ()) != ("127.0.0.1", self._tunnel.port):
            return await self.app(scope, receive, send)
        headers, socket = Headers(scope=scope), scope["type"] == "websocket"
        scope[OUTSIDER], scope["scheme"] = True, "wss" if socket else "https"
        # Cloudflare writes this header itself. X-Forwarded-For begins with what the visitor sent.
        scope["client"] = (headers.get("cf-connecting-ip", ""), 0)
        plain = headers.get("x-forwarded-proto") == "http"
        if self._tunnel.on and not plain:
            return await self.app(scope, receive, send)
        if socket:
            return await send({"type": "websocket.close", "code": 1008})
        if self._tunnel.on:
            return await RedirectResponse(URL(scope=scope))(scope, receive, send)
        closed = PlainTextResponse("This table is not open to the internet.", 503)
        return await closed(scope, receive, send)
