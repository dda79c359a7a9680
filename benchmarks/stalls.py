"""The worst that a judge, a pack or a player is known to be able to ask of the server."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.campaigns import driver
from benchmarks.server import Json, Server, report, running
from benchmarks.tables import PAGES, Table, seated
from tests.dark_trails.magic.casting import cast, caster

GOAL_MS, REPEATS = 100, 3
PACK = """
name: Stalls
powers:
  echo:
    name: Echo
    kind: spell
    rows:
      - {roll: 1-11, fails: lost, text: Nothing.}
      - {roll: 12+, text: It comes back., effects: [{consult: again}]}
    tables:
      again:
        name: Again
        rows:
          - roll: 1
            text: And again.
            effects: [{gain: cursed, name: Echo, rounds: 1, at_end: [{consult: again}]}]
charts:
  wince:
    name: Wince
    rows:
      - roll: 1
        text: Ouch.
        effects: [{gain: wincing, days: 7}, {gain: wincing, days: 7, to: allies}]
  grease:
    name: Grease
    rows:
      - roll: 1
        text: Slick.
        effects:
          - gain: cursed
            name: On the grease
            turns: 1
            each_round:
              - when: upright
                then:
                  - save: ref
                    dc: 15
                    failed: [{gain: downed, name: Greased, turns: 1, shake: {test: ref, dc: 15}}]
  contagion:
    name: Contagion
    rows:
      - {roll: 1, text: It spreads., effects: [NESTED]}
"""
EVERYONE = "{save: will, dc: 30, to: everyone, failed: [%s]}"
NESTED = EVERYONE % (EVERYONE % (EVERYONE % (EVERYONE % "{chips: boons, count: 1}")))


async def _time(server: Server, what: str, work: Callable[[int], Awaitable[object]]) -> None:
    """`work` is told which try it is, so that no cache can answer for it."""
    costs = []
    for number in range(REPEATS):
        before = await server.idle()
        await work(number)
        costs.append(await server.idle() - before)
    report(what, median(costs), "ms", GOAL_MS)


async def _command(table: Table, what: str, by: str, sent: Json, refused: bool = False) -> None:
    """It is undone after each try but the last."""
    costs = []
    for number in range(REPEATS):
        before = await table.server.idle()
        if (await table.send(by, sent) is None) != refused:
            raise RuntimeError(f"{what} was {'not ' * refused}refused.")
        costs.append(await table.server.idle() - before)
        if not refused and number < REPEATS - 1:
            await table.do("undo")
    report(what + " (refused)" * refused, median(costs), "ms", GOAL_MS)


async def _table(server: Server, foes: int) -> Table:
    """Six players with three characters each, and seven pages open."""
    table = await seated(server)
    await table.do("add_pack", text=PACK.replace("NESTED", NESTED))
    for seat in list(table.tokens)[1:] * 3:
        await table.do("add_character", seat=seat)
    await table.do("add_foe", name="Bandit", ac=12, hp=20, count=foes)
    await table.view()
    await table.watch(PAGES)
    return table


async def _long_stretches(server: Server) -> None:
    for foes in (20, 200):
        table = await _table(server, foes)
        await table.do("roll_chart", chart="wince", subject=table.foes[0])
        await _command(
            table, f"A night's rest, with {foes} foes wincing", "judge", {"type": "rest"}
        )
        page = partial(server.need, table.path(way=PAGES), table.tokens["judge"])
        await _time(server, "  The judge's page after it", lambda _: page())  # noqa: B023
        await _command(table, "  A week's rest", "judge", {"type": "rest", "days": 7})
        await table.leave()
    table = await _table(server, 1)
    await table.do("roll_chart", chart="grease", subject=table.foes[0])
    turn = {"type": "advance_clock", "unit": "turns"}
    await _command(table, "A greased foe's turn", "judge", turn)
    await table.leave()
    table = await seated(server, "brp")
    await table.do("add_foe", name="Cultist", count=50)
    await table.watch(PAGES)
    year = {"type": "advance_clock", "unit": "days", "length": 365}
    await _command(table, "A year in BRP, with 50 foes", "judge", year)
    await table.leave()


async def _runaway_packs(server: Server) -> None:
    table = await _table(server, 20)
    contagion = {"type": "roll_chart", "chart": "contagion", "subject": table.foes[0]}
    await _command(table, "Effects on everyone, four deep", "judge", contagion, refused=True)
    await table.leave()
    await table.do("set_options", values={"table_dice": True})
    with driver(table) as game:
        cast(game, caster(game, "echo"), "echo", 15)
    rest = {"type": "rest"}
    await _command(table, "A rest, with a condition that regains itself", "judge", rest, True)


async def _looks(table: Table, seat: str) -> None:
    server, token = table.server, table.tokens[seat]
    page = await table.connect(token, PAGES)

    async def look(**chosen: str) -> None:
        await page.send_json({"look": chosen})
        while not (await page.receive_str()).startswith("{"):
            pass

    for what, dice in (("d1000*d99", "d1000*d99"), ("the widest dice charted", "d1000*d23")):
        await _time(server, f"A look at {what}", lambda n: look(expression=f"{dice}+{n}"))  # noqa: B023
    for what, text in (
        ("9,990 [", "[" * 9990),
        ("the most marks read", "[*" * 300 + "- a\n" * 1200),
    ):
        notes = []
        for number in range(REPEATS):
            sent = {"type": "write_note", "title": "Note", "text": f"{text}{number}"}
            written = await server.need(table.path("/commands"), token, sent)
            notes.append(json.loads(written)["subject"])
        await _time(
            server,
            f"Opening a note of {what}",
            lambda n: look(tab="journal", note=notes[n]),  # noqa: B023
        )
    await page.close()


async def _one_player(server: Server) -> None:
    table = await _table(server, 6)
    seat, first = table.folk[0]
    second = [who for owner, who in table.folk if owner == seat][1]
    ask = partial(server.need, token=table.tokens[seat])
    await _looks(table, seat)

    too_many = {"type": "say", "text": "[[100d2!]] " * 10}
    await _command(table, "Ten rolls of 100d2! in a line", seat, too_many, refused=True)
    most = {"type": "say", "text": "[[10d2!]] " * 10}
    await _time(server, "Ten rolls of 10d2! in a line", lambda _: table.send(seat, most))
    for _ in range(100):
        await table.send(seat, most)
    await _time(server, "  The API's page of that log", lambda _: ask(table.path("/log?limit=500")))
    await _time(server, "  A player's page with that log", lambda _: ask(table.path(way=PAGES)))

    for number in range(195):
        await table.do("add_item", subject=first, name=f"{number:048}")
    gear = {"type": "pass_gear", "subject": first, "to": second}
    await _command(table, "Passing on 195 items", seat, gear)

    await table.send(seat, {"type": "add_character"})
    await table.send(seat, {"type": "retire", "subject": first})
    again = {"type": "add_character"}
    await _command(table, "A new character after retiring one", seat, again, refused=True)
    await table.leave()


async def stalls(parent: Path | None) -> None:
    async with running(parent, seed=1865) as server:
        await _long_stretches(server)
        await _runaway_packs(server)
        await _one_player(server)
