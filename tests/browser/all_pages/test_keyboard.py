"""The judge's screen with no pointer, and results for those who cannot see them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button, sees
from tests.browser.prep.test_prep_page import saved, stored
from tests.browser.scenery.test_remote_table import stands

FOCUS_IS = """(one) => one === document.activeElement ? "here"
    : one.compareDocumentPosition(document.activeElement) & 4 ? "past" : "short" """


def reach(control):
    """Tab or Shift-Tab to it."""
    expect(control).to_be_visible()
    for _ in range(80):
        if (focus := control.evaluate(FOCUS_IS)) == "here":
            return control.page.keyboard
        control.page.keyboard.press("Shift+Tab" if focus == "past" else "Tab")
    raise AssertionError(f"Tab never reaches {control}.")


def press(page, words, within="body"):
    """The button must show that it has the focus."""
    keys = reach(button(page, words, within))
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
    keys.press("Enter")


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
    press(laptop, "Ada", "#posse")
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


def test_scenes_are_written_and_reordered_and_a_form_is_filled_by_keyboard_alone(browsers, judge):
    laptop = browsers.seat(judge)
    keys, naming = laptop.keyboard, laptop.locator("#name-it input")
    press(laptop, "Prep", "#pages")
    reach(laptop.get_by_label("A new adventure")).type("Dry Bones\n")
    for name in ("The ford", "The well"):
        expect(naming).to_be_focused()
        keys.type(f"{name}\n")
        expect(laptop.locator("#source")).to_be_focused()
        keys.type(f"> {name} is dry.")
        saved(laptop)
        keys.press("Escape")
        keys.press("n")

    press(laptop, "Creature", "#desk-new")
    expect(laptop.locator("#name-it")).to_have_attribute("data-focus", "creatures")
    expect(naming).to_be_focused()
    keys.type("Dust wolf\n")
    form = laptop.locator(".thing-form")
    reach(form.get_by_label("AC", exact=True)).type("14")
    press(laptop, "Add an ability")
    expect(form.locator(":focus")).to_have_count(1)
    sees(laptop, "Stunned", "#proof")
    saved(laptop)
    assert stored(judge, "creatures")["Dust wolf"]["ac"] == 14

    reach(button(laptop, "The well", "#tree")).press("Alt+ArrowUp")
    expect(laptop.locator("#tree [data-scene]")).to_have_text(["The well", "The ford"])
    expect(button(laptop, "The well", "#tree")).to_be_focused()
    keys.press("Enter")
    press(laptop, "Play this scene")
    sees(laptop, "The well is dry.", "#on-show")


def test_the_map_is_played_and_drawn_on_by_keyboard_alone(browsers, judge):
    ada, bandit = judge.character("Ada"), judge.foe(weapons=["colt-navy"])
    judge.do("add_map", columns=11, rows=11)  # of 64 pixels, and the cursor starts in the middle
    judge.do("move_token", subject=ada, x=96, y=96)
    laptop = browsers.seat(judge)
    keys = laptop.keyboard
    keys.press("m")
    expect(laptop.locator("body")).to_have_attribute("data-tool", "move")

    def strike(*names):
        for name in names:
            keys.press(name)

    press(laptop, "Bandit", "#in-hand")
    sees(laptop, "Sheet", "#in-hand")
    strike("ArrowUp", "ArrowUp", "Enter")
    stands(laptop, bandit, 352, 288)
    reach(laptop.locator(f"#token-{bandit} .token")).press("ArrowLeft")
    stands(laptop, bandit, 288, 288)
    keys.press("Space")
    sees(laptop, "Bandit", "#in-hand")
    reach(laptop.locator(f"#token-{ada} .token")).press("Space")
    sees(laptop, "Bandit aims at Ada", "#shot")
    judge.server.rig("5H d20=15 d8=3")
    keys.press("Enter")
    sees(laptop, "Bandit hits Ada for 3.")

    press(laptop, "Walls", "#map-tools")
    strike("ArrowRight", "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter")
    expect(laptop.locator("#walls .wall")).to_have_count(1)
    reach(laptop.get_by_role("radio", name="Wall", exact=True))
    strike("ArrowRight", "ArrowRight")
    expect(laptop.get_by_role("radio", name="Door", exact=True)).to_be_checked()
    reach(laptop.locator(".map")).down("Shift")
    strike("ArrowDown", "ArrowDown")
    keys.up("Shift")
    door = laptop.get_by_role("button", name="Door, shut")
    expect(door).to_be_attached()
    assert {wall["kind"]: wall["points"] for wall in judge.view()["maps"][0]["walls"]} == {
        "wall": [[384, 320], [384, 384]],
        "door": [[384, 384], [384, 448]],
    }
    strike("Escape", "Tab")
    expect(door).to_be_focused()
    keys.press("Enter")
    expect(laptop.locator(".door.open")).to_have_count(1)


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
