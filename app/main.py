"""The web application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.staticfiles import StaticFiles

from app.campaigns.entrance import Entrance
from app.campaigns.registry import Campaigns
from app.desktop.instance import Instance
from app.live.templates import STATIC
from app.routers import (
    adventures,
    api,
    bar,
    forecast,
    forms,
    imports,
    instance,
    joined_files,
    pictures,
    play,
    recap,
    rule_cards,
    sockets,
    talk,
    tv,
    whole_adventures,
)
from app.routers.errors import explain_errors
from app.routers.guard import Guard
from app.routers.reach import inviting, returning
from app.routers.reach.outsiders import MarksOutsiders
from app.routers.start import deleting, home, joining
from app.rules.games import GAMES
from app.table.codec import codec_for

# On Windows, Python reads these from the registry, where any program may have changed them.
FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(
    campaigns: Campaigns, running: Instance | None = None, tunnel_port: int | None = None
) -> Guard:
    entrance = Entrance(campaigns, tunnel_port)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [
            asyncio.create_task(chore)
            for chore in (
                campaigns.back_up_and_close_idle(),
                campaigns.decline_for_absent_players(),
                entrance.room.follow_the_network(),
            )
        ]
        yield
        entrance.tunnel.close()
        for chore in chores:
            chore.cancel()
        await campaigns.back_up()
        campaigns.store.close()

    app = FastAPI(
        title="Trailhand",
        version=version("trailhand"),
        lifespan=lifespan,
        docs_url=None,  # those pages load their scripts from the internet
        redoc_url=None,
        max_body_size=api.LARGEST_BODY,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.campaigns = campaigns
    app.state.converting = asyncio.Lock()
    app.state.entrance = entrance
    app.state.instance = running or Instance(campaigns.settings.data, "")
    app.add_middleware(MarksOutsiders, tunnel=entrance.tunnel)
    for routes in (
        play,  # first, since routes are tried in order and it has the commands
        adventures,
        forms,
        bar,
        rule_cards,
        api,
        sockets,
        home,
        deleting,
        joining,
        instance,
        inviting,
        returning,
        whole_adventures,  # before the other previews, whose route would take its name
        imports,
        forecast,
        recap,
        pictures,
        talk,
        tv,
        joined_files,
    ):
        app.include_router(routes.router)

    @app.get("/healthz")
    @app.post("/healthz", include_in_schema=False)  # for a page to try the Origin check
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    for suffix, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    explain_errors(app)
    app.openapi = lambda: _openapi(app)  # type: ignore[method-assign]
    return Guard(app, campaigns.settings.public_url)


def _openapi(app: FastAPI) -> dict[str, Any]:
    """A command's shape depends on the campaign's game, so the route cannot declare it."""
    if app.openapi_schema is None:
        schema = get_openapi(title=app.title, version=app.version, routes=app.routes)
        components, games = schema["components"]["schemas"], []
        for system in GAMES:
            template = f"#/components/schemas/{system}.{{model}}"
            commands = codec_for(system).json_schema(template)
            components |= {f"{system}.{name}": it for name, it in commands.pop("$defs").items()}
            games.append(commands)
        components["Command"] = {"anyOf": games}
        components["HTTPValidationError"] = {"properties": {"detail": {"type": "string"}}}
        del components["ValidationError"]
        schema["components"]["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"bearer": []}]
        app.openapi_schema = schema
    return app.openapi_schema
