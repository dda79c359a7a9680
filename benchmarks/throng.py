"""The most foes that a table may have, in a fight on a map with sight, on seven screens."""

from pathlib import Path

from benchmarks.campaigns import driver
from benchmarks.server import Json, Server, report, running
from benchmarks.tables import PAGES, Table, seated

GOAL_MS, SHOWN = 500, 5
MOST_FOES = {"dark-trails": 1000, "brp": 500}
GANGS = (5, 50)  # each foe of a small gang has a card, and a large one is a horde
SQUARE, IN_A_CLUMP = 64, 100


async def _table(server: Server, system: str, gang: int) -> Table:
    table = await seated(server, system)
    with driver(table) as game:
        for seat in list(table.tokens)[1:] * 3:
            game.do("add_character", seat=seat, hp=900)
    for number in range(MOST_FOES[system] // gang):
        armour: Json = {} if system == "brp" else {"ac": 12}
        await table.do("add_foe", name=f"Gang {number} thug", hp=40, count=gang, **armour)
    await table.view()
    await table.do("add_map", columns=120, rows=40)
    await table.do("place_tokens", subjects=[who for _, who in table.folk], x=400, y=400)
    for first in range(0, len(table.foes), IN_A_CLUMP):
        clump = table.foes[first : first + IN_A_CLUMP]
        await table.do("place_tokens", subjects=clump, x=(10 + first // 10) * SQUARE, y=1600)
    await table.do("add_wall", points=[[0, 900], [1500, 900]])
    await table.do("start_fight")
    return table


async def _longest(table: Table) -> dict[str, float]:
    """Each command is undone, and that is timed too."""
    who, foe, costs = table.folk[0][1], table.foes[0], {}
    commands: list[Json] = [
        {"type": "hurt", "subject": who, "amount": 1},
        {"type": "hurt", "subject": foe, "amount": 999},
        {"type": "move_token", "subject": who, "x": 1800, "y": 1000},
        {"type": "add_wall", "points": [[1500, 900], [3000, 900]]},
        {"type": "change_map", "sight": False},
        {"type": "add_map"},
        {"type": "next_turn"},
        {"type": "end_fight"},
        {"type": "clear_foes", "subjects": table.foes},
    ]
    for sent in commands:
        for name, fields in ((sent["type"], sent), (f"undoing {sent['type']}", {"type": "undo"})):
            before = await table.server.idle()
            await table.do(fields["type"], **fields)
            costs[name] = await table.server.idle() - before
    return costs


async def throng(parent: Path | None) -> None:
    async with running(parent, seed=1865) as server:
        for system, foes in MOST_FOES.items():
            for gang in GANGS:
                table = await _table(server, system, gang)
                before = await server.idle()
                await table.watch(PAGES)
                for opened in table.sockets:
                    await opened.send_json({"look": {"tab": "map", "board": "map", "page": "map"}})
                costs = {"opening a page on the map": (await server.idle() - before) / 7}
                costs |= await _longest(table)
                await table.leave()
                print(f"{system}, {foes} foes in gangs of {gang}: the dearest")
                for name in sorted(costs, key=costs.__getitem__, reverse=True)[:SHOWN]:
                    report(f"  {name}", costs[name], "ms", GOAL_MS)
