"""From a tap on Fire until its result is painted, on a slowed phone."""

from functools import partial
from statistics import median

from playwright.async_api import Browser, Page

from benchmarks.browser.timing import idle, page_of, painted, report_trips, round_trips, slow_link
from benchmarks.server import Server, report
from benchmarks.tables import PAGES, Table, gunfight

TAPS, EACH = 12, 4


async def _table(server: Server) -> Table:
    table = await gunfight(server, EACH)
    await table.do("end_fight")  # so that it is never another's turn
    await table.watch(PAGES)
    return table


async def _fire(page: Page) -> float:
    return await painted(page, "$('#fire').click()", "!$('#result').hidden")


async def _put_away(page: Page, table: Table) -> None:
    """The shot is undone, so that no misfire spoils the next."""
    await page.wait_for_timeout(400)  # or it would be the second half of a double tap
    await page.locator("#result .offers > button").last.click()
    await page.wait_for_selector("#result", state="hidden")
    await table.do("undo")
    await page.wait_for_timeout(400)


async def tap(server: Server, browser: Browser) -> None:
    table, taps = await _table(server), []
    async with page_of(browser, table) as page:
        await idle(page)
        tools = await page.context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for _ in range(TAPS):
            taps.append(await _fire(page))
            await _put_away(page, table)
    report("From a tap to its result painted, CPU slowed 4 x, median", median(taps), "ms", 80)
    report("  The first tap after loading the page", taps[0], "ms")
    link = slow_link(table)
    async with page_of(browser, table, link=link) as page:
        report_trips("  On a slow link", await round_trips(link, partial(_fire, page)), 1)
    await table.leave()
