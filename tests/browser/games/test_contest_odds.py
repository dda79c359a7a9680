"""A contest's odds, on the phone."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap
from tests.running import AVERAGE


def test_a_gambler_sees_the_odds_against_each_mark(browsers, judge):
    mara = judge.join("Mara")
    fields = {"abilities": AVERAGE, "birth_sign": 3, "class": "gambler"}
    judge.do("add_character", name="Ada", seat=mara.seat, **fields)
    bandit = judge.do("add_foe", name="Bandit", ac=10, hp=9)["subject"]
    phone = browsers.seat(mara)
    tap(phone, "Other actions")
    expect(button(phone, "Grapple Bandit")).to_contain_text("48%")  # 190 in 400, as ties lose
    picture(phone, "odds of a grapple")
    tap(phone, "Done")
    tap(phone, "Cheat")
    mark = phone.locator(f"#feat-form option[value='{bandit}']")
    expect(mark).to_have_text("Bandit: 52%")  # +1 wins the ties too, but for two natural 1s
    picture(phone, "odds of cheating")
    judge.do("edit", subject=bandit, values={"veiled": True})
    expect(mark).to_have_text("Bandit")
    tap(phone, "Cheat", "#feat-form")
    sees(phone, "cheat", "#result")
