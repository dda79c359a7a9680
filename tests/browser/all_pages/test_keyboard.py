"""The judge's screen with no pointer, and results for those who cannot see them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import sees


def press(page, words):
    """Tab to the control with these words, which must show that it has the focus."""
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent").strip().startswith(words):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches “{words}”.")


def test_a_judge_runs_a_fight_by_keyboard_alone(browsers, judge):
    judge.character("Ada", judge.join("Mara"))
    laptop = browsers.seat(judge)
    keys, drawer = laptop.keyboard, laptop.locator("#drawer")
    keys.press("f")
    expect(drawer.get_by_label("Name", exact=True)).to_be_focused()
    keys.type("Wolf\n")
    sees(laptop, "Wolf", "#foes")
    expect(drawer).to_be_hidden()

    keys.press("g")
    expect(drawer.get_by_label("Hit Dice")).to_be_focused()
    keys.type("2")
    judge.server.rig("d20=15")
    press(laptop, "Roll it for them")
    sees(laptop, "1 of 1 passed", "#pins")

    judge.server.rig("d20=19 d20=2")
    keys.press("i")
    sees(laptop, "Mara", "#order .now")
    press(laptop, "Ada")
    expect(drawer.locator("h2").first).to_be_focused()
    judge.server.rig("2H d20=2")
    press(laptop, "Fire")
    sees(laptop, "Ada misses Wolf")
    keys.press("Escape")
    expect(laptop.locator("#posse .whole")).to_be_focused()
    keys.press("n")
    sees(laptop, "Wolf", "#order .now")
    keys.press("/")
    keys.type("ada -3\n")
    sees(laptop, "7/10", "#posse")
    keys.press("Escape")
    keys.press("z")
    sees(laptop, "10/10", "#posse")


def test_a_result_reaches_a_screen_reader_on_every_tab(browsers, judge):
    mara = judge.join("Mara")
    ada, foe = judge.character("Ada", mara), judge.foe()
    phone, laptop = browsers.seat(mara), browsers.seat(judge)
    for damage, tab in enumerate(("act", "folk", "dice", "log", "map"), 1):
        phone.locator(f"[data-open-tab={tab}]").click()
        judge.server.rig(f"{damage + 1}H d20=15 d8={damage}")
        mara.do("attack", subject=ada, target=foe, weapon="colt-navy")
        for page in (phone, laptop):
            sees(page, f"Ada hits Bandit for {damage}.")
            newest = page.get_by_role("log").get_by_role("article").first.aria_snapshot()
            assert re.search(rf"Ada.*hit.*(Bandit for|Damage) {damage}", newest, re.S), tab


def test_the_judges_keys_work_on_other_layouts(browsers, judge):
    foe = judge.foe(hp=20)
    laptop = browsers.seat(judge)
    session, drawer = laptop.context.new_cdp_session(laptop), laptop.locator("#drawer")

    def strike(key, code, ctrl=False):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": 2 * ctrl}
            session.send("Input.dispatchKeyEvent", event)

    # Russian, Greek, and Dvorak, whose F lies where QWERTY has Y.
    for key, code in (("\u0430", "KeyF"), ("φ", "KeyF"), ("f", "KeyY")):
        strike(key, code)
        expect(drawer.get_by_label("Name", exact=True)).to_be_focused()
        strike("Escape", "Escape")
        expect(drawer).to_be_hidden()

    # Russian, and AZERTY, whose Z lies where QWERTY has W.
    for key, code, ctrl in (("я", "KeyZ", False), ("я", "KeyZ", True), ("z", "KeyW", True)):
        judge.do("hurt", subject=foe, amount=3)
        sees(laptop, "17/20", "#foes")
        strike("w", "KeyZ")  # AZERTY
        strike(";", "KeyZ")  # Dvorak
        expect(laptop.locator("[aria-busy=true]")).to_have_count(0)
        assert judge.find(foe)["hp"] == 17
        strike(key, code, ctrl)
        sees(laptop, "20/20", "#foes")

    strike(".", "Slash")  # Russian
    expect(laptop.locator("#line")).to_be_focused()
