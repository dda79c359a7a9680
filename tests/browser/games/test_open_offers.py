"""An open offer stays in reach, and the table is told who it is waiting on."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, connected, picture, sees, tap

ON_TOP = """(thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def dark_trails(judge, mara):
    judge.character("Ada", mara)
    judge.foe(ac=14)
    judge.server.rig("d20=15 d20=5")
    judge.do("start_fight")
    judge.server.rig("QH d20=10 d8=3")
    return "Burn 2 Luck to hit"


def brp(judge, mara):
    scores = {"str": 10, "con": 12, "siz": 12, "int": 12, "pow": 13, "dex": 18, "app": 10}
    judge.do(
        "add_character", name="Ada", seat=mara.seat, characteristics=scores,
        weapons=["short-sword"], skills={"sword": 60},
    )  # fmt: skip
    judge.do("add_foe", name="Ghoul", hp=50, dodge=0, count=2)  # so Next does not end the round
    judge.do("start_fight")
    judge.server.rig("d100=70 d100=30")
    return "Spend 5 Qi to reroll"


@pytest.mark.parametrize(("system", "set_up"), [("dark-trails", dark_trails), ("brp", brp)])
def test_an_offer_outlasts_tabs_a_reload_and_an_undone_turn(browsers, server, system, set_up):
    server.rig("")
    judge = server.campaign(system=system)
    mara, theo = judge.join("Mara"), judge.join("Theo")
    offer = set_up(judge, mara)
    laptop, phone, other = map(browsers.seat, (judge, mara, theo))

    phone.locator("#fire").click()
    expect(button(phone, offer)).to_be_visible()
    sees(laptop, "Mara is deciding", "#pins")
    sees(other, "Waiting on Mara", "#masthead")
    picture(laptop, f"{system} waiting judge")
    picture(other, f"{system} waiting phone")

    for tab in ("Map", "Dice", "Log"):
        tap(phone, tab, ".tabs")
        expect(phone.locator("#result")).to_be_hidden()
        expect(button(phone, "Decide on your roll")).to_be_in_viewport()
    picture(phone, f"{system} offer from the log")
    tap(phone, "Act", ".tabs")
    expect(button(phone, offer)).to_be_visible()
    expect(phone.locator("#fire")).to_be_hidden()

    tap(laptop, "Next")
    expect(other.locator("#masthead")).not_to_contain_text("Waiting on")
    expect(button(phone, offer)).to_be_hidden()
    tap(laptop, "Undo")
    expect(button(phone, offer)).to_be_visible()

    tap(phone, "Log", ".tabs")
    phone.reload()
    connected(phone).evaluate("live.drawing")
    expect(phone.locator("#result")).to_be_hidden()
    tap(phone, "Decide on your roll")
    tap(phone, offer)
    sees(laptop, "Second thoughts")
    expect(phone.locator("#decide")).to_have_count(0)
    expect(laptop.locator("#pins")).not_to_contain_text("deciding")


@pytest.mark.parametrize(("system", "set_up"), [("dark-trails", dark_trails), ("brp", brp)])
def test_a_phone_on_its_side_shows_a_target_fire_and_the_verdict(browsers, server, system, set_up):
    server.rig("")
    judge = server.campaign(system=system)
    mara = judge.join("Mara")
    offer = set_up(judge, mara)
    phone = browsers.seat(mara, viewport={"width": 844, "height": 390})

    def in_sight(*things):
        for thing in things:
            expect(thing).to_be_in_viewport(ratio=0.99)
            assert thing.evaluate(ON_TOP)

    picture(phone, f"{system} act on its side")
    in_sight(phone.locator(".target").first, phone.locator("#fire"))
    phone.locator("#fire").click()
    in_sight(button(phone, offer), phone.locator("#result .stamp").first)
    picture(phone, f"{system} offer on its side")


def test_two_failed_defences_are_decided_one_by_one(browsers, server):
    server.rig("")
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    brp(judge, mara)
    laptop, phone = map(browsers.seat, (judge, mara))
    view = judge.view()
    for ghoul in view["foes"]:
        server.rig("d100=20 d100=90")
        judge.do("attack", subject=ghoul["id"], target=view["characters"][0]["id"], weapon="fist")
    sees(phone, "Also to decide: Ghoul 1", "#result")
    picture(phone, "two offers phone")
    picture(laptop, "two offers judge")
    tap(phone, "Let it stand")
    sees(phone, "Ghoul 1", "#result .masthead")
    expect(laptop.locator("#pins [id^=deciding]")).to_have_count(1)
    tap(phone, "Let it stand")
    expect(laptop.locator("#pins [id^=deciding]")).to_have_count(0)
