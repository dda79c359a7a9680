"""Starting the server, and telling the person who started it where to go."""

import asyncio
import gc
import itertools
import os
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import nullcontext
from io import StringIO
from random import Random
from socket import socket

import segno
import uvicorn

from app import network
from app.campaigns.registry import Campaigns
from app.desktop import awake, data_folder, event_loop
from app.desktop.instance import Instance, forget_link, link_in
from app.live.templates import ENVIRONMENT
from app.main import create_app
from app.reach.adapters import addresses
from app.rules.games import GAMES
from app.settings import Settings
from app.stopping import when_terminal_closes
from app.store import folder
from app.table.codec import adapter_for, codec_for

LARGEST_FRAME = 16 * 2**10
GARBAGE_SECONDS, ALL_GARBAGE_SECONDS = 0.25, 900
SPARE_PORTS, STARTING_SECONDS = 10, 60
# uvicorn's own two, and the first of them as it looks under `--host ::`.
LOCAL_PROXIES = "127.0.0.1,::1,::ffff:127.0.0.1"


def open_or_serve(settings: Settings, random: Random) -> None:
    """A double-click, which has no way to pass options: open the running server, or be it."""
    spare_ports = 0 if "port" in settings.model_fields_set else SPARE_PORTS
    deadline = time.monotonic() + STARTING_SECONDS
    while True:
        try:
            return serve(settings, random)
        except network.CannotListen:
            if not spare_ports:
                raise
            settings.port, spare_ports = settings.port + 1, spare_ports - 1
        except folder.InUse:
            if link := link_in(settings.data):
                print(f"Trailhand is already running. This link opens it:\n  {link}", flush=True)
                if not settings.no_browser:
                    webbrowser.open(link)
                return None
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def serve(settings: Settings, random: Random) -> None:
    for game in GAMES.values():
        game.content_ids()  # so that a mistake in any content file stops us now
    if "data" not in settings.model_fields_set:
        settings.data = data_folder.out_of_the_store(settings.data)
    with (
        folder.locked(settings.data),
        network.listen(settings) as listener,
        network.listen_for_tunnel() as for_tunnel,
    ):
        forget_link(settings.data)  # a killed server leaves its own behind
        folder.prepare(settings.data)
        campaigns = Campaigns(settings, settings.host_key or folder.host_key(settings.data), random)
        instance = Instance(settings.data, _local_origin(settings))
        config = uvicorn.Config(
            create_app(campaigns, instance, for_tunnel.getsockname()[1]),
            http=network.DropsEndlessHeaders,
            ws=network.DropsStalledSockets,
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,
            log_level="warning",  # addresses can hold invites and links, so none is ever logged
            access_log=False,
            server_header=False,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", LOCAL_PROXIES),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        network.allow_many_sockets()
        _tune_interpreter()
        greet(settings, campaigns)
        server = uvicorn.Server(config)

        def stop() -> None:
            server.should_exit = True

        with (
            when_terminal_closes(stop),
            instance.running(stop),
            nullcontext()
            if settings.in_container
            else awake.while_seated(campaigns.players_connected),
            asyncio.Runner(loop_factory=_loop_factory(config)) as runner,
        ):
            runner.run(_run(server, [listener, for_tunnel]))


def _loop_factory(config: uvicorn.Config) -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        return event_loop.for_windows
    return config.get_loop_factory()


def _tune_interpreter() -> None:
    # What is loaded by now lives for good, so the collector need never look at it.
    gc.freeze()
    gc.set_threshold(50_000)
    sys.setswitchinterval(0.001)  # the writer's thread needs the interpreter between statements


async def _run(server: uvicorn.Server, listeners: list[socket]) -> None:
    compiling = asyncio.create_task(_compile(server))
    collecting = asyncio.create_task(_collect_garbage())
    await server.serve(listeners)
    compiling.cancel()
    collecting.cancel()


async def _collect_garbage() -> None:
    """Collect young objects often, and old ones seldom, so that each pause is short.

    Python collects only when the number of objects grows. Play replaces them one for one, so
    young ones would pile up until a collection stopped a busy server for half a second.
    """
    for second in itertools.count(GARBAGE_SECONDS, GARBAGE_SECONDS):
        await asyncio.sleep(GARBAGE_SECONDS)
        gc.collect(1 if second % ALL_GARBAGE_SECONDS else 2)


async def _compile(server: uvicorn.Server) -> None:
    """Codecs and templates, while the judge's browser opens, so that no page waits for them."""
    while not server.started:
        await asyncio.sleep(0.1)
    for system in GAMES:
        for kind in codec_for(system).piece_kinds.values():
            await asyncio.sleep(0.001)
            adapter_for(kind)
    for name in ENVIRONMENT.list_templates():
        await asyncio.sleep(0.001)
        ENVIRONMENT.get_template(name)


def _local_origin(settings: Settings) -> str:
    here = "localhost" if settings.host in network.EVERYWHERE else settings.host
    return network.origin(here, settings.port)


def greet(settings: Settings, campaigns: Campaigns) -> None:
    local, link = _local_origin(settings), f"/host/{campaigns.credentials.host_link}"
    text = (
        f"Trailhand is running, with its data in {settings.data}. Ctrl+C stops it.\n\n"
        f"Judge, open this link (it works once):\n  {settings.public_url or local}{link}\n\n"
        f"{_for_players(settings, campaigns, local)}"
    )
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
    if not settings.no_browser:
        own = f"{local}/host/{campaigns.credentials.own_browser_link}"
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()


def _for_players(settings: Settings, campaigns: Campaigns, local: str) -> str:
    if settings.in_container and not settings.public_url:
        return (
            "A container cannot see its machine's address. For links that phones can open, set\n"
            "TRAILHAND_PUBLIC_URL to that address, such as http://192.168.1.20, and start again."
        )
    in_the_room = [address.origin for address in addresses(settings)] or [local]
    outside, *others = [settings.public_url] if settings.public_url else in_the_room
    latest = next((row for row in campaigns.rows() if row.door_open and not row.archived), None)
    # An invite is shown on a screen, and kept out of anything that may be a log.
    latest = latest if sys.stdout.isatty() else None
    code = StringIO()
    join = f"{outside}/join/{campaigns.credentials.invite(latest)}" if latest else f"{outside}/join"
    segno.make_qr(join).terminal(code, compact=True, border=2)
    lines = [
        f"Players, open {outside}/join or scan this" + (f" ({latest.name}):" if latest else ":"),
        code.getvalue(),
        *(f"Also at {other}" for other in others),
    ]
    return "\n".join(lines)
