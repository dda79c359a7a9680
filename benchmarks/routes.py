"""Every route of the server: pages, screens, readers, pictures, exports, imports and seats."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import Any
from uuid import uuid4

from aiohttp import FormData

from app.live.printable import printable_pages
from app.rules.games import GAMES
from benchmarks.campaigns import campaigns_at, driver
from benchmarks.commands import REPEATS, Times
from benchmarks.screens import draw, routes, screens
from benchmarks.server import HOST_KEY, Json, bearer, children_ms
from benchmarks.tables import API, PAGES, Table
from benchmarks.uploads import SAMPLES, adventure, pack, picture, scene
from tests.driver import command
from tests.examples import example

AT = "/campaigns/{campaign}"


@dataclass
class Tour:
    """Requests by their routes, and what each cost the server."""

    table: Table
    system: str
    size: int
    costs: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    visited: set[tuple[str, str]] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)  # what fills the braces of a route

    @property
    def seats(self) -> dict[str, str]:
        return dict(zip(("judge", "player"), self.table.tokens.values(), strict=False))

    @property
    def posse(self) -> list[str]:
        return [who for _, who in self.table.folk]

    def sample(self, reader: str) -> bytes:
        return SAMPLES[self.system][reader](self.size)

    async def visit(self, method: str, route: str, by: str = "judge", /, **sent: Any) -> bytes:
        """A `note` tells it from others by this route. A refusal but `status` stops the run."""
        server, note = self.table.server, sent.pop("note", "")
        names = {"campaign": self.table.id} | self.names
        path = route.replace(":path", "").format(**names) + sent.pop("rest", "")
        worst = sent.pop("status", 399)
        token = (self.seats | {"host": HOST_KEY}).get(by)
        sent["headers"] = bearer(token) if token else {}
        before, children = await server.idle(), children_ms(server.process)
        if method == "WS":
            async with server.http.ws_connect(path, max_msg_size=0, **sent):
                body = b""
        else:
            async with server.http.request(method, path, allow_redirects=False, **sent) as answer:
                body = answer.headers.get("location", "").encode() or await answer.read()
                if answer.status > worst:
                    raise RuntimeError(f"{method} {path} answered {answer.status}: {body!r:.300}")
        cost = await server.idle() - before
        if route.endswith(
            ("/images", "/portraits/{subject}")
        ):  # a child process develops the picture
            cost += children_ms(server.process) - children
        self.visited.add((method, route))
        label = f"{by}: {method} {route.replace('{campaign}', 'ID')} {note}"
        self.costs[label.strip()].append(cost)
        return body

    def found(self, name: str, pattern: str, text: bytes) -> None:
        self.names[name] = re.findall(pattern, text.decode())[0]

    async def reading(self) -> None:
        for route in ("/", "/join", "/api/campaigns", "/openapi.json", "/healthz"):
            await self.visit("GET", route, "host")
        await self.visit("GET", "/static", rest="/scripts/commands.js")
        self.names["folder"] = "styles"
        await self.visit("GET", "/static/{folder}/joined", params={"files": "table.css,phone.css"})
        for by in self.seats:
            for end in ("", "/log"):
                await self.visit("GET", AT + end, by)
                await self.visit("GET", API + AT + end, by)
            await self.visit("GET", f"{AT}/log", by, params={"q": "zebra"}, note="(a search)")
            await self.visit("WS", f"{AT}/live", by)
            await self.visit("WS", f"{API}{AT}/live", by)
            for name in printable_pages(GAMES[self.system].templates):
                self.names["name"] = name
                await self.visit("GET", AT + "/sheet/{name}", by, note=name)
        said = {"type": "say", "text": "Howdy."}
        for way, end in ((PAGES, "/recap"), (PAGES, "/recap.md"), (API, "/recap")):
            # A new entry first, or the recap would be the one that the server has kept.
            await self.visit("POST", f"{way}{AT}/commands", json=said, note="(talk)")
            await self.visit("GET", way + AT + end)
            await self.visit("GET", way + AT + end, "player", note="(again)")

    async def lookups(self, cast: list[str]) -> None:
        self.names["name"] = "players.md"
        await self.visit("GET", "/manual/{name:path}")
        await self.visit("POST", "/healthz")
        await self.visit("POST", f"{AT}/nights", "player")
        await self.visit("GET", f"{AT}/bar", params={"line": "ada takes 1d6"})
        await self.visit("GET", f"{AT}/rules", params={"card": "attack", "of": cast[1]})
        await self.visit("GET", f"{AT}/rules/search", params={"find": "cover"})
        for note, ids in (("(four foes)", self.table.foes), ("(four characters)", self.posse)):
            sheets = [("name", f"drawer?drawer=sheet&who={who}") for who in ids[:4]]
            await self.visit("GET", f"{AT}/copies", params=sheets, note=note)

    async def odds(self, cast: list[str]) -> None:
        with driver(self.table) as game:
            aim = command("attack", **example(game, "attack", *cast))
        await self.visit("POST", f"{API}{AT}/odds", json=aim, note="(an attack)")

    async def readers(self) -> None:
        for kind in GAMES[self.system].readers:
            self.names["kind"], sample = kind, self.sample(kind)
            route = AT + "/previews/{kind}"
            await self.visit("POST", API + route, data=sample, note=kind)
            await self.visit("POST", route, data=_form(sample), note=kind)

    async def packs(self) -> None:
        await self.table.do("add_pack", text=pack(self.size).decode())
        listed = json.loads(await self.visit("GET", f"{API}{AT}/adventures"))
        self.names["pack"] = listed["adventures"][-1]["id"]
        for way in (PAGES, API):
            await self.visit("GET", way + AT + "/packs/{pack}")
        await self.table.do("undo")

    async def adventures(self) -> None:
        scenes = [{"kind": "scenes", "value": {"name": f"Scene {n}"}} for n in range(30)]
        things = [*scenes, {"kind": "creatures", "value": {"name": "Dust hound"}}]
        made = {"type": "add_things", "name": "Dry Bones", "things": things}
        answer = await self.visit("POST", f"{AT}/prep", json=made)
        self.names["adventure"] = json.loads(answer)["id"]
        listed = json.loads(await self.visit("GET", f"{API}{AT}/adventures"))
        await self.forms({it["kind"]: it for it in listed["adventures"][-1]["things"]})
        await self.visit("POST", f"{AT}/previews/adventures/discard", json={"pictures": ["none"]})
        for way in (PAGES, API):
            await self.visit("POST", f"{way}{AT}/previews/adventures", data=adventure(self.size))
            file = await self.visit("GET", way + AT + "/adventures/{adventure}")
            await self.visit("POST", f"{way}{AT}/adventures", data=file)
            await self.table.do("undo_prep")
        await self.table.do("undo_prep")

    async def forms(self, things: dict[str, Json]) -> None:
        """What Prep asks while the judge types."""
        self.names["thing"], text = things["creatures"]["id"], self.sample("stat-blocks").decode()
        await self.visit("GET", AT + "/prep/forms/{thing}")
        await self.visit("POST", AT + "/prep/forms/{thing}", json=things["creatures"]["value"])
        await self.visit("POST", f"{AT}/prep/stat-blocks", json={"text": text})
        self.names["thing"], text = things["scenes"]["id"], scene(self.size) + uuid4().hex
        await self.visit("POST", AT + "/prep/scenes/{thing}", json={"text": text})

    async def pictures(self) -> None:
        self.names |= {"ground": "street", "subject": self.posse[0]}
        await self.visit("GET", AT + "/grounds/{ground}")
        for way in (PAGES, API):
            await self.visit("POST", way + AT + "/portraits/{subject}", data=picture(1))
        for way in (PAGES, API):
            kept = await self.visit("POST", f"{way}{AT}/images", data=picture(self.size))
            self.names["image"] = json.loads(kept)["id"]
            await self.visit("GET", AT + "/images/{image}")
            await self.visit("DELETE", way + AT + "/images/{image}")
        self.found("link", r"/tv/([\w-]+)", await self.visit("POST", f"{AT}/tv"))
        shown = await self.visit("GET", "/tv/{link}", "tv")
        await self.visit("WS", "/tv/{link}/live", "tv")
        await self.visit("POST", f"{AT}/tv/off")
        self.found("map_id", r"/maps/(\w+)/", shown)
        # Another tile each time, since the server keeps those that it has painted.
        tiles = re.findall(r'/maps/\w+/(.*?)"', shown.decode())
        self.names["name"] = tiles[len(self.costs["judge: POST /campaigns/ID/tv"]) % len(tiles)]
        await self.visit("GET", AT + "/maps/{map_id}/{name}", "player")
        place = {"map": self.names["map_id"], "x": 100, "y": 100}
        await self.visit("POST", f"{AT}/pings", "player", json=place)
        self.names.clear()

    async def forecasts(self) -> None:
        """The server's own share. The fights are played in another process."""
        route = f"{AT}/forecast"
        for way, wanted in ((PAGES, {"data": {"fights": 100}}), (API, {"json": {"fights": 100}})):
            await self.visit("GET", way + route)
            await self.visit("POST", way + route, **wanted)
            await self.visit("GET", f"{route}/figures")
            await self.visit("DELETE", way + route)
        for method in ("POST", "GET"):
            await self.visit(method, f"{route}/scene", params={"scene": "return-of-snake-mouth"})
        await self.visit("DELETE", route)

    async def inviting(self) -> None:
        """The tunnel is only ever told to close."""
        at = "/invitation/{campaign}"
        await self.visit("GET", at, "host")
        await self.visit("POST", f"{at}/seen", "host")
        await self.visit("POST", f"{at}/internet", "host", data={"wanted": "close"})
        refused: dict[str, Any] = {"note": "(refused)", "status": 429}
        await self.visit("POST", f"{at}/address", "host", data={"origin": "none"}, **refused)
        self.names["asked"] = "none"
        await self.visit("POST", AT + "/returns/{asked}", **refused)
        for method, route in (
            ("POST", "/join/{invite}"),
            ("GET", "/returning"),
            ("POST", "/returning"),
        ):
            await self.visit(method, route, "stranger", **refused)

    async def housekeeping(self) -> None:
        """Seats come and go at a copy of the campaign, which is then deleted."""
        await self.visit("POST", f"{AT}/settings", data={"door_open": "true"})
        await self.visit("POST", "/host", "stranger", data={"key": HOST_KEY})
        self.names["token"] = "spent"
        await self.visit("GET", "/host/{token}", "stranger", note="(spent)", status=401)
        await self.visit("POST", "/host/{token}", "stranger", note="(spent)", status=401)
        await self.visit("GET", "/open/{token}", "stranger", note="(spent)", status=403)
        await self.visit("POST", "/quit", "host", note="(it only asks, as players are connected)")
        wanted = {"name": "New", "system": self.system}
        await self.visit("POST", "/campaigns", "host", data=wanted)
        await self.visit("POST", "/api/campaigns", "host", json=wanted)
        await self.visit("POST", "/campaigns/demo", "host", data=wanted)
        await self.visit("GET", f"{AT}/export")
        export = await self.visit("GET", f"{API}{AT}/export")
        await self.visit("POST", "/campaigns/import", "host", data=_form(export))
        made = json.loads(await self.visit("POST", "/api/campaigns/import", "host", data=export))

        table = Table(self.table.server, made["id"], {"judge": made["token"]})
        copy = Tour(table, self.system, self.size, self.costs, self.visited)
        copy.names["invite"], joining = made["invite"], {"invite": made["invite"], "name": "Late"}
        await copy.visit("POST", f"{AT}/judge", "host")
        await copy.visit("GET", "/join/{invite}", "stranger")
        await copy.visit("POST", "/join", "stranger", data=joining)
        joined = await copy.visit("POST", "/api/join", "stranger", json=joining)
        copy.names["seat"] = json.loads(joined)["seat"]
        copy.found("link", r"/seat/([\w-]+)", await copy.visit("POST", AT + "/seats/{seat}/link"))
        await copy.visit("GET", "/seat/{link}", "stranger")
        await copy.visit("POST", "/seat/{link}", "stranger")
        await copy.inviting()
        await copy.visit("GET", f"{AT}/delete")
        await copy.visit("POST", f"{AT}/delete", data={"name": "Benchmark"})
        self.found("backup", r'<option value="(.+?)"', await self.visit("GET", "/backups", "host"))
        wanted = {"campaign": self.table.id, "backup": self.names["backup"]}
        await self.visit("POST", "/backups", "host", data=wanted)


def _form(file: bytes) -> FormData:
    form = FormData()
    form.add_field("file", file, filename="sample")
    return form


async def every_route(table: Table, cast: list[str], system: str, size: int) -> Times:
    """A route that the tour misses stops the run, unless it is for what this game lacks."""
    tour, lacking = Tour(table, system, size), []
    legs: list[Callable[[], Awaitable[None]]]
    legs = [tour.reading, partial(tour.odds, cast), tour.pictures, tour.housekeeping]
    legs += [partial(tour.lookups, cast), tour.adventures, tour.readers]
    if "packs" in GAMES[system].readers:
        legs.append(tour.packs)
    else:
        lacking.append("/packs/")
    if GAMES[system].forecaster:
        legs.append(tour.forecasts)
    else:
        lacking.append("/forecast")
    for leg in legs * REPEATS:
        await leg()
    with campaigns_at(table.server) as campaigns:
        due = {found for found in routes(campaigns) if not any(end in found[1] for end in lacking)}
    if missed := due - tour.visited:
        raise LookupError(f"benchmarks/routes.py does not visit {sorted(missed)}.")
    return {label: [median(costs)] for label, costs in tour.costs.items()}


async def every_screen(table: Table) -> Times:
    """What a page costs when it connects, with each look that the buttons lead to."""
    server, times = table.server, Times()
    for who, token in zip(("judge", "player"), table.tokens.values(), strict=False):
        for look, _ in await asyncio.to_thread(list, screens(server.port, table.id, token)):
            named = re.sub(r"[0-9a-f]{12}|\d+", "_", " ".join(map("=".join, look.items())))
            if (label := f"{who}: {named or 'the first screen'}") in times:
                continue
            costs = []
            for _ in range(REPEATS):
                before = await server.idle()
                await asyncio.to_thread(draw, server.port, table.id, token, look)
                costs.append(await server.idle() - before)
            times[label] = [median(costs)]
    return times
