"""The size of a player's first load, and the time that a reload takes until the page is live."""

from functools import partial
from statistics import median

from playwright.async_api import Browser, Page

from benchmarks.browser.timing import idle, page_of, report_trips, round_trips, slow_link
from benchmarks.server import Server, report
from benchmarks.tables import gunfight

RELOADS = 9
FETCHED = """async () => {
    await document.fonts.ready;
    const fetched = performance.getEntries().filter((it) => it.transferSize);
    return fetched.map((it) => [it.name, it.transferSize]);
}"""
NOTE_WHEN_LIVE = """window.wentLive = new Promise((resolve) => {
    const note = () => document.body?.dataset.link === "up" && resolve(performance.now());
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-link"] });
})"""


async def _reload(page: Page) -> float:
    await page.reload(wait_until="commit")
    return float(await page.evaluate("wentLive"))


async def loading(server: Server, browser: Browser) -> None:
    table = await gunfight(server, each=4)
    await table.do("add_map")
    async with page_of(browser, table) as page:
        await idle(page)
        sizes: dict[str, int] = dict(await page.evaluate(FETCHED))
        if early := [name for name in sizes if "/map/" in name or "/prep" in name]:
            raise RuntimeError(f"These came before they were needed: {early}")
        copies = sum(size for name, size in sizes.items() if "/copies?" in name)
        first = sum(sizes.values()) - copies
        report("A player's first load, compressed, with fonts", first / 1000, "kB", 140)
        report("  The copies of four sheets, fetched once it is idle", copies / 1000, "kB")
        await page.add_init_script(NOTE_WHEN_LIVE)
        reloads = []
        for _ in range(RELOADS):
            reloads.append(await _reload(page))
            await page.wait_for_timeout(200)
        report("A reload with a warm cache, until live, median", median(reloads), "ms", 60)
    link = slow_link(table)
    async with page_of(browser, table, link=link) as page:
        await page.add_init_script(NOTE_WHEN_LIVE)
        report_trips("  On a slow link", await round_trips(link, partial(_reload, page)), 2)
