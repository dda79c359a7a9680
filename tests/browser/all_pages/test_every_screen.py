"""A tour of every screen with markup in every text field."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.pages import HOST, PHONE, answered, picture, sees, tap

MARKUP = "<i>x</i>'\"><b id=injected hx-get=/>{{7*7}}<!--part-->"


@pytest.fixture
def marked_up(server):
    """A fight in which every name, note and line is markup."""
    judge = server.campaign(MARKUP)
    mara = judge.join(MARKUP)
    ada, cole = judge.character(MARKUP, mara), judge.character(MARKUP, mara)
    judge.do("deal", seat=mara.seat)
    foe = judge.foe(MARKUP, ac=14, attack=MARKUP, notes=MARKUP, count=2)
    judge.foe(MARKUP, count=8)
    judge.do("edit", subject=ada, values={"boons": 2, "hexes": 1, "notes": MARKUP})
    judge.do("add_condition", subject=ada, name=MARKUP, bonus=1, length=3)
    judge.do("add_condition", subject=ada, condition="minor-disorder")
    mara.do("name_madness", subject=ada, condition="minor-disorder", name=MARKUP)
    mara.do("say", text=MARKUP)
    mara.do("roll", expression=f"2d6 # {MARKUP}")
    server.rig("d20=19 d20=2 d20=2")
    judge.do("start_fight")
    server.rig("d20=15")
    judge.do("attack", subject=foe, target=cole, weapon="attack")
    judge.do("hurt", subject=cole, amount=99)
    server.rig("QH d20=9")
    mara.do("attack", subject=ada, target=foe, weapon="colt-navy")
    return judge, mara


def tour(browsers, judge, mara, width=390):
    """Yields each screen's name and page, as it is on show."""
    laptop = browsers.seat(judge)
    phone = browsers.seat(mara, PHONE | {"viewport": {"width": width, "height": 844}})
    yield "result", phone
    yield "table", laptop
    for label in (
        "Grit check",
        "Save",
        "Hurt or heal",
        "Add foes",
        "Dice",
        "Day 1",
        "Campaign",
        "1 seated",
        "Decide",
    ):
        tap(laptop, label)
        expect(laptop.locator("#drawer")).to_be_visible()
        yield label, laptop
    for name, opener in (("character", "#posse .whole"), ("foe", "#foes h3 button")):
        laptop.keyboard.press("Escape")
        laptop.locator(opener).first.click()
        expect(laptop.locator("#rulings")).to_be_visible()
        yield name, laptop
        laptop.locator("#drawer details").evaluate_all(
            "(all) => all.forEach((d) => (d.open = true))"
        )
        yield f"{name} in full", laptop
    tap(phone, "Take the miss")
    phone.locator(".switcher button").first.click()
    answered(phone)
    yield "act", phone
    for label in ("Other actions", "Done", "Dice", "Log", "Folk"):
        tap(phone, label)
        yield f"phone {label}", phone
    phone.locator("#tab-folk .whole").first.click()
    expect(phone.locator("#belongings")).to_be_visible()
    yield "sheet", phone
    judge.do("call", test="grit", dc=12, text=MARKUP)
    sees(phone, MARKUP, "#call")
    yield "call", phone
    tap(phone, "Roll for")
    yield "results", phone
    yield "summary", laptop
    origin = f"http://{HOST}:{judge.server.port}"
    laptop.goto(origin)
    yield "start", laptop
    phone.context.clear_cookies()
    phone.goto(f"{origin}/join/{judge.invite}")
    yield "join", phone


def test_markup_comes_out_as_text_and_every_screen_fits_and_passes_axe(browsers, marked_up):
    faults = []
    for name, page in tour(browsers, *marked_up):
        assert page.locator("#injected, [hx-get], i:not(:empty)").count() == 0, name
        assert MARKUP in page.locator("body").text_content(), name
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), name
        picture(page, name)
        faults += [(name, fault) for fault in serious_faults(page)]
    assert faults == []
