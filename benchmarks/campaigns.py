"""A campaign in the middle of a night, made from a seed, and a driver for it."""

import itertools
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from random import Random
from typing import Any

from app.campaigns.registry import Campaigns
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.careers import CAREERS
from app.settings import Settings
from benchmarks.floor import HOST
from benchmarks.server import Json, Server
from benchmarks.tables import Table, imported, seated, with_long_log
from benchmarks.uploads import picture
from tests.served import SERVED

FOLK_EACH, FOES, ENTRIES, ATTACKS = 4, 10, 1000, 100
CLASSES: dict[str, list[Json]] = {"dark-trails": [{"class": key} for key in CAREERS], "brp": [{}]}


@contextmanager
def campaigns_at(server: Server) -> Iterator[Campaigns]:
    """On the server's data, only to read."""
    campaigns = Campaigns(Settings(data=server.data), "", Random())
    with closing(campaigns.store):
        yield campaigns


@contextmanager
def driver(table: Table) -> Iterator[Any]:
    """The tests' driver, at this table. Its calls block."""
    url = f"http://{HOST}:{table.server.port}"
    with campaigns_at(table.server) as campaigns:
        kind = SERVED[campaigns.table(table.id).game.id]
        with closing(kind(campaigns, url, table.id, table.tokens)) as game:
            yield game


async def campaign(server: Server, system: str, size: int) -> Table:
    """At size 1: 24 characters and 10 foes in a fight, on a map, with 1,000 entries in the log."""
    table = await seated(server, system)
    await server.need(table.path("/images"), table.tokens["judge"], picture(1))
    seats = list(table.tokens)[1:] * FOLK_EACH * size
    with driver(table) as game:
        for seat, career in zip(seats, itertools.cycle(CLASSES[system])):
            game.do("add_character", seat=seat, hp=40, **career)
        for gang in range(FOES * size // 5):
            game.foe(f"Gang {gang} thug", hp=40, count=5)
        await table.view()
        folk = [who for _, who in table.folk]
        game.do("start_fight")
        # The first player's deck stays whole, since the examples name its cards.
        armed = [who for seat, who in table.folk if seat != seats[0] and game[who].weapons]
        weapons = [(who, game[who].weapons[0].id) for who in armed]
        aims = zip(itertools.cycle(weapons), itertools.cycle(table.foes))
        for (who, weapon), foe in itertools.islice(aims, ATTACKS):
            with suppress(Refusal):  # an empty gun, or a dead foe
                game.attack(who, foe, weapon)
        game.do("add_map", image=game.picture())
        game.do("place_tokens", subjects=folk + table.foes, x=500, y=500)
    return await imported(server, with_long_log(await table.export(), ENTRIES * size))


def cast_at(table: Table) -> list[str]:
    """Add those whom the examples are about: a seat, its character and a foe."""
    with driver(table) as game:
        game.do("set_options", values={"table_dice": True})
        mara = list(table.tokens)[1]
        return [mara, game.character("Ada", mara), game.foe()]
