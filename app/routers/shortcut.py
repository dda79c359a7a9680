"""Commands and sockets go straight to their endpoints.

Routing would be an eighth of a shot's cost, and its stack a third of an open socket's memory.
"""

import re
from collections.abc import Awaitable

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.routers import api, play, sockets
from app.routers.access import sitting_at
from app.routers.errors import STATUS, answer

COMMANDS = re.compile(r"(/api)?/campaigns/(\w+)/commands")
SOCKETS = re.compile(r"(/api)?/campaigns/(\w+)/live")
USUAL_BODY = 16 * 2**10


def with_shortcut(app: ASGIApp, routed: ASGIApp) -> ASGIApp:
    """Anything unusual is `routed`, and so meets the limit on bodies."""

    async def shortcut(scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and COMMANDS.fullmatch(scope["path"])
        if not found:
            return await routed(scope, receive, send)
        request = Request(scope | {"app": app}, receive)  # type: ignore[operator]
        if int(request.headers.get("content-length", USUAL_BODY)) >= USUAL_BODY:
            return await routed(scope, receive, send)
        endpoint = api.command if found[1] else play.command
        try:
            response = await endpoint(request, sitting_at(request, found[2]))
        except tuple(STATUS) as refusal:
            response = await answer(request, refusal)
        except ClientDisconnect:
            return None
        return await response(scope, receive, send)

    return shortcut


def to_socket(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
    if not (found := SOCKETS.fullmatch(scope["path"])):
        return app(scope, receive, send)
    scope["app"] = app
    endpoint = sockets.entries if found[1] else sockets.screen
    return endpoint(WebSocket(scope, receive, send), found[2])
