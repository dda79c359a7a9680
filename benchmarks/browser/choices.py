"""The round trips from choosing a character, target or weapon, or opening a sheet, to seeing it."""

from functools import partial

from playwright.async_api import Browser

from benchmarks.browser.timing import idle, page_of, painted, report_trips, round_trips, slow_link
from benchmarks.server import Server
from benchmarks.tables import Table, seated

CHOSEN = "[aria-pressed=true]"
# Each step is its name, the button that is tapped, and what shows for it.
TARGET = ("a target", "#targets > :nth-child(2)", f"#targets > :nth-child(2){CHOSEN}")
CHARACTER = ("a character", ".switcher > :nth-child(2)", f".switcher > :nth-child(2){CHOSEN}")
SHEET = ("a sheet", "#posse [data-look*=sheet]", "#drawer #fire")
DRAWER = ("a drawer", "[data-key=h]", "#hurt-form")
WEAPON = {
    "dark-trails": [
        ("Other actions", "[data-opens^=more]", "#more"),
        ("a weapon", "#more [data-name=Fists]", "#act:not(:has(#more:not([hidden]))) #kit-weapon"),
    ],
    "brp": [("a weapon", "#arms > :last-child", f"#arms > :last-child{CHOSEN}")],
}
OWN_SHEET = {
    "dark-trails": [
        ("Folk", "[data-open-tab=folk]", "#tab-folk .four"),
        ("a sheet", "#tab-folk .whole", "#full-sheet"),
    ],
    "brp": [("a sheet", "[data-open-tab=folk]", "#tab-folk .who")],
}
ARMS = {"dark-trails": "colt-navy", "brp": "short-sword"}


async def _standoff(server: Server, system: str) -> Table:
    table = await seated(server, system)
    for _ in range(2):
        await table.do("add_character", seat=list(table.tokens)[1], weapons=[ARMS[system]])
    for name in ("Bandit", "Lookout"):
        await table.do("add_foe", name=name, hp=20, **{"ac": 12} if system != "brp" else {})
    return table


async def choices(server: Server, browser: Browser) -> None:
    for system, weapon in WEAPON.items():
        table = await _standoff(server, system)
        for judge, steps in (
            (False, [CHARACTER, TARGET, *weapon, *OWN_SHEET[system]]),
            (True, [SHEET, TARGET, *weapon, DRAWER]),
        ):
            link = slow_link(table)
            async with page_of(browser, table, judge, link) as page:
                for what, button, outcome in steps:
                    await idle(page)
                    timed = partial(painted, page, f"$('{button}').click()", f"shown('{outcome}')")
                    who = "the judge" if judge else "a phone"
                    report_trips(f"{system}, {who}: {what}", await round_trips(link, timed), 0)
