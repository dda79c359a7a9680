"""The command bar as the judge types in it, and the help that ? opens."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import picture, sees, tap, type_line


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_the_bar_previews_completes_and_offers(browsers, server, system):
    judge = server.campaign(system=system)
    amos = judge.do("add_character", name="Amos Dray", seat=judge.join("Theo").seat)["subject"]
    laptop = browsers.seat(judge)
    keys, line = laptop.keyboard, laptop.locator("#line")
    gold = laptop.locator("#suggest output.sure:visible")

    keys.press("/")
    keys.type("give $5 to am")
    sees(laptop, "Amos Dray", "#bar-choices")
    keys.press("ArrowDown")
    expect(gold).to_contain_text("Amos Dray gets $5.")
    expect(laptop.locator(f"[data-who='{amos}'][data-lit]")).to_be_visible()
    picture(laptop, f"bar-{system}")
    keys.press("Tab")
    expect(line).to_have_value("give $5 to Amos Dray ")
    keys.press("Enter")
    sees(laptop, "Amos gets $5.00")
    expect(laptop.locator("#suggest, [data-lit]").locator("visible=true")).to_have_count(0)

    type_line(laptop, "2 thugs hp 20")
    keys.type("thug takes 5")
    keys.press("Enter")  # before any preview
    sees(laptop, "could be Thug 1 or Thug 2", "#notice")
    expect(laptop.locator("#bar-choices li")).to_have_count(3)
    expect(gold).to_have_count(0)
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(gold).to_contain_text("Thug 2 takes 5 damage. Thug 2: HP 20 to 15.")
    picture(laptop, f"offers-{system}")
    keys.press("Enter")
    sees(laptop, "Thug 2")
    expect(line).to_have_value("")
    expect(laptop.locator("#command-bar[aria-busy=true]")).to_have_count(0)
    assert [foe["hp"] for foe in judge.view()["foes"]] == [20, 15]

    line.blur()
    keys.press("?")
    sees(laptop, "Hurt or heal", "#help-sheet")
    picture(laptop, f"help-{system}")
    with laptop.expect_popup() as opened:
        laptop.get_by_role("link", name="Running a night").click()
    expect(opened.value.locator("main img").first).not_to_have_js_property("naturalWidth", 0)
    picture(opened.value, "manual")
    keys.press("Escape")
    laptop.set_viewport_size({"width": 390, "height": 800})
    line.fill("thug takes 5")
    expect(laptop.locator("#bar-choices li").first).to_be_in_viewport(ratio=1)
    picture(laptop, f"narrow-{system}")


def test_a_call_puts_those_who_failed_in_the_bar(server, browsers, judge):
    for name in ("Amos", "Finn", "Cole"):
        judge.character(name)
    server.rig("d20=3 d20=18 d20=4")
    judge.do("call", test="ref", dc=12)
    laptop = browsers.seat(judge)
    tap(laptop, "Roll for the rest")
    tap(laptop, "Hurt those who failed")
    expect(laptop.locator("#line")).to_have_value("Amos and Cole take ")
