"""Tables of a judge and six players, each with a socket, to time the server with."""

import asyncio
import itertools
import json
import re
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from aiohttp import ClientWebSocketResponse

from benchmarks.server import HOST_KEY, Json, Server, bearer

PLAYERS = 6
PAGES, API = "", "/api"  # how their routes begin


@dataclass
class Table:
    server: Server
    id: str
    tokens: dict[str, str]  # by seat
    folk: list[tuple[str, str]] = field(default_factory=list)  # seat, character
    foes: list[str] = field(default_factory=list)
    way: str = API
    sockets: list[ClientWebSocketResponse] = field(default_factory=list)
    readers: list[asyncio.Task[None]] = field(default_factory=list)
    turns: Iterator[int] = field(default_factory=itertools.count)

    def path(self, end: str = "", way: str = API) -> str:
        return f"{way}/campaigns/{self.id}{end}"

    async def send(self, by: str, command: Json, way: str | None = None) -> bytes | None:
        path = self.path("/commands", self.way if way is None else way)
        return await self.server.ask(path, self.tokens[by], command | {"id": uuid.uuid4().hex})

    async def do(self, kind: str, /, **fields: Any) -> None:
        if await self.send("judge", {"type": kind, **fields}) is None:
            raise RuntimeError(f"{kind} was refused: {fields}")

    async def view(self) -> Json:
        view: Json = json.loads(await self.server.need(self.path(), self.tokens["judge"]))
        self.folk = [(who["seat"], who["id"]) for who in view["characters"]]
        self.foes = [foe["id"] for foe in view["foes"]]
        return view

    async def export(self) -> bytes:
        return await self.server.need(self.path("/export"), self.tokens["judge"])

    async def connect(self, token: str, way: str) -> ClientWebSocketResponse:
        options: Json = {"headers": bearer(token), "max_msg_size": 0}
        opened: ClientWebSocketResponse
        opened = await self.server.http.ws_connect(self.path("/live", way), **options)
        if way == PAGES:
            await opened.receive()  # the whole screen
        return opened

    async def watch(self, way: str) -> None:
        """Seat seven browsers or seven programs, and send commands the same way."""
        await self.leave()
        self.way = way
        self.sockets = [await self.connect(token, way) for token in self.tokens.values()]
        self.readers = [asyncio.create_task(_drain(opened)) for opened in self.sockets]

    async def leave(self) -> None:
        for reader in self.readers:
            reader.cancel()
        for opened in self.sockets:
            await opened.close()
        self.sockets, self.readers = [], []

    # Each of these does something so many times, and says how many of them were accepted.

    async def shoot(self, shots: int) -> int:
        """Real cards and dice, so crits and misfires come at their real rates."""
        fired = 0
        for number in itertools.islice(self.turns, shots):
            seat, shooter = self.folk[number % len(self.folk)]
            aim = {"subject": shooter, "target": self.foes[number // 3 % len(self.foes)]}
            shot = {"type": "attack", "weapon": "colt-navy"} | aim
            fired += await self.send(seat, shot) is not None
        return fired

    async def hurt(self, times: int) -> int:
        done = 0
        for number in itertools.islice(self.turns, times):
            hurt = {"type": "hurt", "subject": self.folk[number % len(self.folk)][1], "amount": 1}
            done += await self.send("judge", hurt) is not None
        return done

    async def resend(self, times: int) -> int:
        """A command whose id was sent before is only looked up: no rule, no write and no push."""
        again = {"type": "hurt", "subject": self.folk[0][1], "amount": 1, "id": "again"}
        for _ in range(times):
            await self.server.need(self.path("/commands", self.way), self.tokens["judge"], again)
        return times

    async def move(self, times: int) -> int:
        moved = 0
        for number in itertools.islice(self.turns, times):
            seat, who = self.folk[number % len(self.folk)]
            place = {"x": number * 71 % 1000, "y": number * 137 % 700}
            moved += (
                await self.send(seat, {"type": "move_token", "subject": who} | place) is not None
            )
        return moved

    async def load(self, times: int, way: str = PAGES) -> int:
        for token in itertools.islice(itertools.cycle(self.tokens.values()), times):
            await self.server.need(self.path(way=way), token)
        return times

    async def reconnect(self, times: int) -> int:
        for token in itertools.islice(itertools.cycle(self.tokens.values()), times):
            await (await self.connect(token, PAGES)).close()
        return times


async def _drain(opened: ClientWebSocketResponse) -> None:
    async for _ in opened:
        pass


async def seated(server: Server, system: str = "dark-trails") -> Table:
    wanted = {"name": "Benchmark", "system": system}
    made = json.loads(await server.need("/api/campaigns", HOST_KEY, wanted))
    table = Table(server, made["id"], {"judge": made["token"]})
    for number in range(PLAYERS):
        joining = {"invite": made["invite"], "name": f"Player {number}"}
        seat = json.loads(await server.need("/api/join", "", joining))
        table.tokens[seat["seat"]] = seat["token"]
    return table


async def gunfight(server: Server, each: int = 3, foes: int = 6) -> Table:
    """Everyone has hit points enough to last."""
    table = await seated(server)
    for seat in list(table.tokens)[1:]:
        for _ in range(each):
            await table.do("add_character", seat=seat, hp=900, weapons=["colt-navy"])
    await table.do("add_foe", name="Bandit", ac=12, hp=999, count=foes)
    await table.do("start_fight")
    await table.view()
    return table


def with_long_log(export: bytes, length: int) -> bytes:
    """The export with its log told over again until it has so many entries."""
    longer = BytesIO()
    with (
        ZipFile(BytesIO(export)) as old,
        ZipFile(longer, "w", ZIP_DEFLATED, compresslevel=1) as new,
    ):
        files = {name: old.read(name) for name in old.namelist()}
        told = [json.loads(line)["entry"] for line in files["entries.jsonl"].splitlines()]
        lines = (
            {"struck_by": None, "entry": told[(seq - length - 1) % len(told)]
             | {"seq": seq, "undoes": None, "amends": None}}
            for seq in range(1, length + 1)
        )  # fmt: skip
        files["entries.jsonl"] = "\n".join(map(json.dumps, lines)).encode()
        manifest = json.loads(files["campaign.json"]) | {"entries": length}
        for name, content in (files | {"campaign.json": json.dumps(manifest).encode()}).items():
            new.writestr(name, content)
    return longer.getvalue()


async def imported(server: Server, export: bytes) -> Table:
    """Each player takes their seat by a link."""
    made = json.loads(await server.need("/api/campaigns/import", HOST_KEY, export))
    table = Table(server, made["id"], {"judge": made["token"]})
    for seat in [seat["id"] for seat in (await table.view())["seats"][1:]]:
        html = await server.need(table.path(f"/seats/{seat}/link", PAGES), made["token"], b"")
        link = re.findall(r"/seat/([\w-]+)", html.decode())[0]
        async with server.http.post(f"/seat/{link}", allow_redirects=False) as answer:
            table.tokens[seat] = answer.cookies[f"trailhand-seat-{table.id}"].value
    return table
