"""What a table does most often, each within its budget of taps from the screen it is on.

Joining, passing on gear and fanning are in test_careers.py, casting and healing in test_magic.py,
Luck, undo and hordes in test_pace.py, and waking a phone in test_bad_networks.py.
A search for `budget(` finds the rest, beside the other tests of their screens.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import budget, closes_by_itself, open_tool, sees, tap, tick, type_line
from tests.scenery.pictures import plain, upload


@pytest.fixture
def table(browsers, judge):
    """Mara plays three against two bandits. Bo has the least Luck."""
    mara = judge.join("Mara")
    for name, luck in (("Ada", 11), ("Bo", 9), ("Cy", 10)):
        judge.character(name, mara, hp=30, luck=luck)
    judge.foe(count=2, weapons=["colt-navy"])
    return browsers.seat(judge), browsers.seat(mara)


def test_a_round_of_a_fight(table, judge):
    laptop, phone = table
    judge.server.rig("d20=19 d20=2")
    with budget(laptop, 1):
        tap(laptop, "Roll initiative")

    judge.server.rig("2H 3H d20=15 d20=15 d8=3 d8=4")
    with budget(phone, 1):
        tap(phone, "Fire")
    sees(laptop, "Ada hits Bandit 1 for 3.")
    with budget(phone, 0):
        closes_by_itself(phone)
        sees(phone, "Bo", "#who")
    with budget(phone, 1):
        tap(phone, "Cy", ".switcher")
    with budget(phone, 2):
        tap(phone, "Bandit 2")
        tap(phone, "Fire")
    sees(laptop, "Cy hits Bandit 2 for 4.")
    closes_by_itself(phone)

    with budget(laptop, 1):
        tap(laptop, "Next")
    sees(laptop, "Bandit", "#order .now")
    judge.server.rig("4H d20=15 d8=5")
    with budget(laptop, 3):
        tap(laptop, "Bandit 1", "#foes")
        tap(laptop, "Bo", "#targets")
        tap(laptop, "Fire", "#drawer")
    sees(laptop, "Bandit 1 hits Bo for 5.")
    tap(laptop, "Close")
    judge.server.rig("5H d20=2")
    with budget(laptop, 1):
        tap(laptop, "Volley")
    with budget(laptop, 0):
        sees(laptop, "Round 2", "#order")

    judge.server.rig("d20=15")
    with budget(phone, 1):
        tap(phone, "5 of 6 loaded")
    sees(phone, "1 more round of reloading", "#result")


def test_spending_boons_and_declining_luck(table, judge):
    laptop, phone = table
    judge.do("edit", subject=judge.find("Ada")["id"], values={"boons": 4, "hexes": 1})
    judge.server.rig("3H d20=15")
    judge.do(
        "attack",
        subject=judge.find("Cy")["id"],
        target=judge.find("Bandit 2")["id"],
        weapon="colt-navy",
    )
    tap(phone, "Back to the table")
    for left, use in ((4, "Reshuffle"), (3, "Cancel a Hex"), (2, "Bo")):
        with budget(phone, 2):
            tap(phone, f"{left} Boons")
            tap(phone, use, "#more")
    sees(phone, "1 BoonNo Hexes", "#kit-chips")
    sees(laptop, "Ada lends Bo a hand")
    with budget(phone, 1):
        tap(phone, "Boon: +1d")
    sees(phone, "d24", "#fire")
    judge.server.rig("2H d24=8")
    tap(phone, "Fire")
    sees(laptop, "Mara is deciding", "#pins")
    judge.do("call", test="will", dc=10)  # which must not cover the offer
    sees(phone, "DC 10", "#call")
    with budget(phone, 1):
        tap(phone, "Take the miss")
    expect(laptop.locator("#pins")).not_to_contain_text("deciding")


def test_calling_for_rolls(table, judge):
    laptop, phone = table
    with budget(laptop, 3):
        tap(laptop, "Grit check")
        laptop.locator("#drawer").get_by_label("Hit Dice", exact=True).fill("2")
        laptop.taps += 1
        tap(laptop, "Call for it")
    sees(phone, "Grit", "#call")
    tap(laptop, "Drop it")
    with budget(laptop, 3):
        tap(laptop, "Save")
        tap(laptop, "Will")
        tap(laptop, "Call for it")
    judge.server.rig("d20=15 " * 3)
    with budget(phone, 1):
        tap(phone, "Roll for all 3")
    sees(laptop, "3 of 3 passed", "#pins")

    with budget(laptop, 3):
        tap(laptop, "Luck check")
        tick(laptop, "Each player’s lowest Luck")
        tap(laptop, "Call for it")
    judge.server.rig("d20=5")
    tap(phone, "Roll for Bo")
    type_line(laptop, "bo -99")
    with budget(laptop, 1):
        tap(laptop, "Call it again")
    judge.server.rig("d20=5")
    tap(phone, "Roll for Cy")
    sees(laptop, "Cy passes", "#pins")

    judge.do("clear_foes", subjects=[foe["id"] for foe in judge.view()["foes"]])
    open_tool(laptop, "Scenes")
    with budget(laptop, 2):
        tap(laptop, "Play The River Crossing")
        tap(laptop, "Roll initiative", "#on-show")
    sees(laptop, "Round 1", "#order")
    with budget(laptop, 1):
        tap(laptop, "The dead rise", "#on-show")
    sees(phone, "DC 12", "#call")


def test_rulings_and_loose_rolls(table, judge):
    laptop, phone = table
    with budget(laptop, 3):
        tap(laptop, "Hurt or heal")
        laptop.keyboard.type("7")  # the field has the focus
        tap(laptop, "Cy", "#drawer")
    sees(phone, "23/30 hp", ".switcher")
    with budget(laptop, 0):
        type_line(laptop, "heal cy 2")
    sees(phone, "25/30 hp", ".switcher")
    for ruling, entry in (
        ("+1d", "+1d"),
        ("−1d", "−1d"),
        ("Half +2", "half"),
        ("Give a Hex", "1 Hex"),
        ("Blinded", "Blinded"),
    ):
        with budget(laptop, 2):
            tap(laptop, "Ada", "#posse")
            tap(laptop, ruling, "#rulings")
        sees(laptop, entry, "#log .entry:first-child")
        laptop.keyboard.press("Escape")

    with budget(phone, 3):
        tap(phone, "Folk")
        tap(phone, "Bo", "#tab-folk")
        tap(phone, "Strength", "#checks")
    sees(laptop, "Bo", "#log .entry:first-child")
    sees(phone, "Strength", "#result")
    with budget(phone, 2):
        tap(phone, "Dice")
        tap(phone, "Roll a d7")
    sees(laptop, "Mara rolls d7")


def test_a_crit_applies_itself_and_a_ruling_is_one_tap(table, judge):
    laptop, phone = table
    judge.server.rig("AS d16=2 d2=2")  # a misfire that stuns for 1d2 rounds
    with budget(laptop, 0), budget(phone, 1):
        tap(phone, "Fire")
        sees(laptop, "Stunned, 2 rounds", "#posse")

    judge.do("call", test="grit", dc=31, loss=1, subjects=[judge.find("Cy")["id"]])
    judge.server.rig("d20=2 d20=9 d6=3")  # Fear 29
    tap(laptop, "Roll for the rest")
    sees(laptop, "Your ruling.", "#pins")
    with budget(laptop, 1):
        tap(laptop, "No", "#pins form")
    expect(laptop.locator("#pins")).not_to_contain_text("Your ruling.")


def test_a_scene_at_ease(browsers, judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    upload(judge, plain(), name="The bill")
    judge.do("add_thing", kind="charts", name="Gossip")
    judge.do("keep_scene", name="The Last Drop", text="Roll [[Gossip]], and show [[The bill]].")
    judge.do("play_scene", scene="the-last-drop")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    with budget(laptop, 1):
        tap(laptop, "Somebody new")
    expect(phone.locator("#present li")).to_have_count(1)
    with budget(laptop, 1):
        tap(laptop, "Gossip", "#on-show")
    sees(laptop, "Gossip", "#log .entry:first-child")
    with budget(phone, 1):
        phone.get_by_role("link", name="Grit", exact=True).first.tap()
        phone.taps += 1
    sees(phone, "Grit", "#rule-card[open] h2")
    phone.keyboard.press("Escape")
    with budget(laptop, 1):
        tap(laptop, "The bill", "#on-show")
    expect(phone.locator("#viewer img")).to_be_visible()


def test_a_prepared_fight_starts_from_the_table_with_all_twenty_four_in_sight(browsers, judge):
    for name in ("Theo", "June", "Mara", "Omar", "Priya", "Walt"):
        seat = judge.join(name)
        for number in range(4):
            judge.character(f"{name}{number}", seat)
    judge.do("keep_scene", name="The ford")
    judge.do("begin_journey", journey="death-crawls-west")
    laptop = browsers.seat(judge)
    offered = laptop.locator("#coming-up .next-scene")
    expect(offered).to_contain_text(["The ford", "Leaving Fort Fallow", "Dead Lawman"])
    judge.do("play_scene", scene="dead-lawman")

    with budget(laptop, 2):
        tap(laptop, "Next: The Wagon-Cannon")
        tap(laptop, "Start with a fight")
    sees(laptop, "Round 1", "#order")
    sees(laptop, "6 of 6 standing", "#foes")
    expect(laptop.locator(".pc")).to_have_count(24)
    for last in laptop.locator(".pc:last-child").all():
        expect(last).to_be_in_viewport(ratio=1)


def test_two_hands_of_four_fill_the_judges_table_and_need_no_scrolling(browsers, judge):
    for name in ("Mara", "Cole"):
        judge.join(name).do("deal")
    judge.foe(count=5, weapons=["colt-navy"])
    judge.do("start_fight")
    laptop = browsers.seat(judge)
    expect(laptop.locator("#posse .pc")).to_have_count(8)
    for tile in laptop.locator("#posse .pc").all():
        expect(tile).to_be_in_viewport(ratio=1)
