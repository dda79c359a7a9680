"""A phone offers only what its character can do, and waits for the turn."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap


def test_stunned_sprawled_readying_a_reload_delaying_and_reordering(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara, hp=30)
    judge.foe(weapons=["colt-navy"], count=6)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)

    judge.do("add_condition", subject=ada, condition="stunned")
    sees(phone, "Ada cannot act (stunned).", "#fire")
    expect(phone.locator("#fire")).to_be_disabled()
    picture(phone, "acting-stunned")
    judge.do("add_condition", subject=ada, condition="sprawled")
    judge.do("remove_condition", subject=ada, condition="stunned")
    sees(phone, "must stand up first", "#fire")
    picture(phone, "acting-sprawled")
    judge.do("remove_condition", subject=ada, condition="sprawled")

    judge.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=6)
    judge.server.rig("d20=5 d20=15")
    judge.do("start_fight")
    expect(button(phone, "Ready to reload")).to_be_visible()
    picture(phone, "acting-ready")
    tap(laptop, "Reorder")
    picture(laptop, "acting-reorder")
    tap(laptop, "Move Mara earlier")
    sees(phone, "Your turn", "#masthead")
    laptop.keyboard.press("Escape")
    tap(phone, "Other actions")
    tap(phone, "Delay")
    sees(laptop, "The order changes: Mara after Bandits")

    tap(phone, "Ready to reload")
    sees(phone, "Readied · goes off on your turn", "main")
    expect(laptop.locator("#log")).not_to_contain_text("Ada reloads")
    judge.server.rig("5H d20=2 d20=15")
    laptop.get_by_label("How many can reach the posse").fill("1")
    tap(laptop, "Attack the front rank")
    sees(laptop, "Ada reloads the Colt Navy")
    sees(laptop, "1 more round of reloading")
