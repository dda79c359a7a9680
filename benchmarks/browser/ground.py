"""From a move until a phone has painted the ground that it brings into sight."""

import json
from statistics import median

from playwright.async_api import Browser, Page

from benchmarks.browser.timing import idle, page_of, painted
from benchmarks.server import Json, Server, bearer, report
from benchmarks.sight import ROOM, set_down, town
from benchmarks.tables import Table

MOVES = 9
MOVE = """const tiles = () => [...document.querySelectorAll("#tiles image")];
    const before = new Set(tiles().map((tile) => tile.href.baseVal));
    const fresh = () => tiles().filter((tile) => !before.has(tile.href.baseVal));
    const loaded = new Set();
    $("#field").addEventListener("load", ({ target }) => loaded.add(target), true);
    fetch(...%s)"""
ALL_LOADED = "fresh().length && fresh().every((tile) => loaded.has(tile))"


async def _move(page: Page, table: Table, place: Json) -> float:
    """The judge's, which no wall stops. The phone sends it, so that one clock times it all."""
    command = {"type": "move_token", "subject": table.folk[0][1]} | place
    sent = {"method": "POST", "headers": bearer(table.tokens["judge"]), "credentials": "omit"}
    request = [table.path("/commands"), sent | {"body": json.dumps(command)}]
    return await painted(page, MOVE % json.dumps(request), ALL_LOADED)


async def ground(server: Server, browser: Browser) -> None:
    """Each move is into a room that nobody has seen."""
    table, square = await town(server, 1000)
    await set_down(table, square)
    async with page_of(browser, table) as page:
        await page.locator("[data-open-tab=map]").click()
        await page.wait_for_selector("#tiles image")
        await idle(page)
        times = []
        for room in range(MOVES):
            place = {"x": (14 * ROOM + 1.5) * square, "y": ((3 + room) * ROOM + 1.5) * square}
            times.append(await _move(page, table, place))
            await page.wait_for_timeout(200)
    await table.leave()
    report("From a move to new ground painted, 1,000 walls, median", median(times), "ms", 300)
