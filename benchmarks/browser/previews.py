"""From a key until the command bar's preview is painted, and a scene's in Prep."""

import json
from collections.abc import Awaitable, Callable
from statistics import median

from playwright.async_api import Browser, Page

from benchmarks.browser.timing import idle, page_of, painted, report_trips, round_trips, slow_link
from benchmarks.server import Server, report
from benchmarks.tables import gunfight
from benchmarks.uploads import scene

LINE = "bandit 2 takes 1d6"
Key = Callable[[str], Awaitable[float]]


async def _in_the_bar(page: Page) -> Key:
    await page.locator("#line").focus()
    fresh = "shown('#suggest:not([aria-busy])')"
    return lambda key: painted(page, _types(key), fresh)


async def _in_prep(page: Page) -> Key:
    await page.locator("#pages").get_by_role("button", name="Prep").click()
    await page.wait_for_selector("#mirror > *")
    await page.locator("#source").press("Control+End")
    last = "$('#source').value.split('\\n').at(-1).trim()"
    fresh = f"$('#scene-preview').textContent.includes({last})"
    return lambda key: painted(page, _types(key), fresh)


def _types(key: str) -> str:
    return f"document.execCommand('insertText', false, {json.dumps(key)})"


async def previews(server: Server, browser: Browser) -> None:
    table = await gunfight(server, each=4)
    value = {"name": "Main Street", "text": scene(1) + "Then"}
    await table.do("add_things", name="Dry Bones", things=[{"kind": "scenes", "value": value}])
    for what, opens in (("The command bar's", _in_the_bar), ("Prep's", _in_prep)):
        async with page_of(browser, table, True) as page:
            press, times = await opens(page), []
            await idle(page)
            for key in LINE:
                times.append(await press(key))
                await page.wait_for_timeout(100)
            report(f"{what} preview after a key, median", median(times), "ms", 30)
        link = slow_link(table)
        async with page_of(browser, table, True, link) as page:
            press = await opens(page)
            trips = await round_trips(link, lambda: press("b"))  # noqa: B023
            report_trips("  On a slow link", trips, 1)
