"""Rounds and Boons from the phone, and the judge's question before time passes."""

import re

from tests.browser.pages import picture, sees, tap


def test_rounds_are_given_and_reloaded_with_a_boon(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara)
    judge.character("Bo")
    judge.foe()
    judge.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=10)
    judge.do("edit", subject=ada, values={"boons": 2})
    phone = browsers.seat(mara)
    phone.locator("#kit-chips").click()
    picture(phone, "boon-uses")
    tap(phone, "+1d next save")
    sees(phone, "Ada courts Lady Luck")

    tap(phone, "Folk")
    phone.get_by_label("Give pistol rounds").scroll_into_view_if_needed()
    picture(phone, "rounds")
    tap(phone, "Give pistol rounds")
    phone.get_by_label("How many, of 10").fill("4")
    tap(phone, "Bo", "#give")
    sees(phone, "Ada gives Bo 4 pistol rounds")

    judge.do("set_options", values={"table_dice": True})
    judge.do("start_fight", table={"initiative": [19, 2, 3]})
    tap(phone, "Act")
    tap(phone, "Boon: +1d")
    sees(phone, re.compile("6[23]%"), "#fire")  # 15 faces of a d24 reach DC 10
    judge.server.rig("d24=15")
    tap(phone, "Reload", "#fire-form")
    sees(phone, "Ada reloads")
    sees(phone, "spends 1 Boon")


def test_the_judge_is_asked_before_time_passes_for_the_dying(browsers, judge):
    cy = judge.do("add_character", name="Cy", level=1)["subject"]
    laptop = browsers.seat(judge)
    judge.do("edit", subject=cy, values={"hp": 0})
    tap(laptop, "Day 1")
    tap(laptop, "Hours")
    sees(laptop, "1 hour passes")
    asked = laptop.locator("#question p").text_content()
    assert asked == "Cy may die without help. Let the time pass anyway?"
