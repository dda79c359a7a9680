"""A seat's page, and the time from a deed on it until its outcome is painted."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from playwright.async_api import Browser, Page

from benchmarks.tables import PAGES, Table
from tests.browser.flaky import Link
from tests.browser.pages import HOST, LAPTOP, PATIENCE_MS, PHONE

ROUND_TRIP_MS = 1000  # so long that all the work fits within one more
# A task that is queued inside a frame's callback runs once that frame has been painted.
PAINTED = """async () => {
    const $ = (selector) => document.querySelector(selector);
    const shown = (selector) => $(selector)?.checkVisibility();
    const began = performance.now();
    %s;
    do {
        await new Promise(requestAnimationFrame);
        if (performance.now() - began > 30000) throw new Error("It never showed.");
    } while (!(%s));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
}"""
REQUESTS = "() => performance.getEntriesByType('resource').length"


def slow_link(table: Table) -> Any:
    """It delays nothing until round trips are counted."""
    return Link(table.server.port)


@asynccontextmanager
async def page_of(
    browser: Browser, table: Table, judge: bool = False, link: Any = None
) -> AsyncIterator[Page]:
    """The judge's laptop or the first player's phone, live, with an empty cache."""
    origin = f"http://{HOST}:{link.port if link else table.server.port}"
    token = list(table.tokens.values())[0 if judge else 1]
    with link or nullcontext():
        async with await browser.new_context(**LAPTOP if judge else PHONE) as context:
            name = f"trailhand-seat-{table.id}"
            await context.add_cookies([{"name": name, "value": token, "url": origin}])
            context.set_default_timeout(PATIENCE_MS)
            page = await context.new_page()
            await page.goto(origin + table.path(way=PAGES))
            await page.wait_for_selector("body[data-link=up]")
            yield page


async def idle(page: Page) -> None:
    """Wait until the page has had its answers, and has fetched nothing for a second."""
    await page.evaluate("live.drawing")
    before = -1
    while before != (before := await page.evaluate(REQUESTS)):
        await page.wait_for_timeout(1000)


async def painted(page: Page, deed: str, outcome: str) -> float:
    """Both are JavaScript, with `$(selector)` and `shown(selector)`. In milliseconds."""
    return float(await page.evaluate(PAINTED % (deed, outcome)))


async def round_trips(link: Any, timed: Callable[[], Awaitable[float]]) -> int:
    """Of those on connections that are open: the link does not delay TCP's handshake."""
    link.delay = ROUND_TRIP_MS / 2000
    took = await timed()
    link.mend()
    return int(took // ROUND_TRIP_MS)


def report_trips(what: str, trips: int, most: int) -> None:
    verdict = "holds" if trips <= most else "MISSED"
    print(f"{what:<58}{trips:9} round trips    goal {most}: {verdict}", flush=True)
