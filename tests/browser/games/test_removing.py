"""The judge removes characters, and reads a long night in a few lines."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap


def _remove_and_undo(laptop, phone, judge):
    tap(laptop, "Ada")
    laptop.get_by_text("Edit any number").click()
    remove = laptop.locator("#numbers").get_by_role("button", name="Remove", exact=True)
    remove.scroll_into_view_if_needed()
    picture(laptop, f"remove-{judge.view()['system']}")
    remove.click()
    sees(laptop, "Ada leaves the story")
    expect(phone.locator("#who")).to_have_count(0)
    judge.do("undo")
    sees(phone, "Ada", "#who")


def test_removing_in_dark_trails_and_a_summed_up_night(browsers, judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    _remove_and_undo(laptop, phone, judge)

    for name in ("Bo", "Cy", "Di"):
        mara.do("retire", subject=judge.character(name, mara))
    tap(phone, "Folk")
    sees(phone, "Di", "#tab-folk")
    expect(button(phone, "Roll up")).to_have_count(0)
    tap(laptop, "Add a character")
    sees(laptop, "Remove Bo", "#folk-form")
    picture(laptop, "remove-retired")
    tap(laptop, "Remove Bo")
    expect(button(phone, "Roll up")).to_have_count(1)
    tap(laptop, "Remove all the retired")
    sees(laptop, "removes 2 retired characters")

    judge.foe("Zombie", hp=5, count=14)
    for foe in judge.view()["foes"]:
        judge.do("add_condition", subject=foe["id"], condition="impaled", length=1, unit="days")
    judge.do("rest")
    tap(phone, "Log")
    for page in (laptop, phone):
        sees(page, "Zombie 12 (Impaled) and 2 more")
    picture(phone, "summed-up")


def test_removing_in_brp(browsers, server):
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    judge.do("add_character", name="Ada", seat=mara.seat)
    _remove_and_undo(browsers.seat(judge), browsers.seat(mara), judge)
