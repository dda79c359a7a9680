"""What every request passes through: the Origin check, compression and the security headers."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.routers.errors import answer

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),  # no-referrer would blank the Origin of forms
    (b"cross-origin-resource-policy", b"same-origin"),
]
FOR_GOOD = (b"cache-control", b"public, max-age=31536000, immutable")
NEVER = (b"cache-control", b"no-store")
TOO_LARGE = HTTPException(413, "That is more than this server takes in one request.")
# Another site can cause this message too, so it must not suggest trusting that site's address.
FOREIGN = HTTPException(
    403,
    "That request did not come from this server’s own pages. If it did, a proxy or tunnel is "
    "changing the Host header. Whoever runs the table can have it pass Host on unchanged, or "
    "start Trailhand with --public-url and the address that the players open.",
)


def _explaining_limits(app: ASGIApp) -> ASGIApp:
    """Starlette's own answer to a body over the limit is not JSON, and does not explain itself."""

    async def explaining(scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large = too_large or message.get("status") == 413
            if not too_large:
                await send(message)

        await app(scope, receive, unless_too_large)
        if too_large:
            await (await answer(Request(scope), TOO_LARGE))(scope, receive, send)

    return explaining


class Guard:
    """It wraps the app, since middleware would not see FastAPI's answer to a body too large."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self.app, self._public_url = app, public_url
        self._plain = _explaining_limits(app)
        self._compressing = GZipMiddleware(self._plain, compresslevel=5)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        reading = scope.get("method") in ("GET", "HEAD")
        trusted = reading or self._from_our_pages(scope)
        if scope["type"] == "websocket":
            if not trusted:
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start" and (reading or message["status"] != 204):
                kept = scope["path"].startswith("/static/") and message["status"] < 400
                message["headers"] = [*message["headers"], *HEADERS]
                if NEVER[0] not in dict(message["headers"]):  # pictures say for themselves
                    message["headers"].append(FOR_GOOD if kept else NEVER)
            await send(message)

        app = self._compressing if reading else self._plain
        if not trusted:
            app = await answer(Request(scope), FOREIGN)
        return await app(scope, receive, with_headers)

    def _from_our_pages(self, scope: Scope) -> bool:
        """Another site can make a browser send its cookies, but not a bearer token."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin is None:
            bearer = headers.get("authorization", "").lower().startswith("bearer ")
            return bearer or "cookie" not in headers or scope["path"].startswith("/api/")
        if origin == self._public_url or origin.partition("://")[2] == headers.get("host"):
            return True
        return "authorization" in headers and "cookie" not in headers
