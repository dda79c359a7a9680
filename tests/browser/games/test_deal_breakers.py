"""Whatever would send a judge back to pencil and paper.

Other files have the rest: a dead phone in test_pace.py and test_seats.py, a double tap in
test_bad_networks.py, pasted foes in test_the_kit.py, and a crash and typing in test_gunfight.py.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import HOST, budget, button, picture, sees, tap, television, type_line

MOVING = "() => document.getAnimations().filter((one) => one.playState === 'running').length"
PLACES = "(all) => all.map((one) => [one.id, one.getBoundingClientRect().x])"
BRIGHTNESS = """(one) => {
    const [red, green, blue] = getComputedStyle(one).backgroundColor.match(/\\d+/g).map(Number);
    return (red + green + blue) / 765;
}"""


@pytest.fixture
def mara(judge):
    """She plays Ada, who has a Colt, 3 hit points and 4 Luck."""
    seat = judge.join("Mara")
    judge.character("Ada", seat, hp=3, luck=4, agility=13)
    return seat


def shoot(seat, faces, who="Ada", target="Bandit", **more):
    seat.server.rig(faces)
    who, target = seat.find(who)["id"], seat.find(target)["id"]
    seat.do("attack", subject=who, target=target, weapon="colt-navy", **more)


def test_nothing_is_fetched_from_outside_and_the_judge_sees_a_phone_arrive(browsers, judge, mara):
    laptop = browsers.seat(judge)
    sees(laptop, "1 seated, 0 here", "#topbar")
    sees(laptop, "away", "#posse")
    phone = browsers.seat(mara)
    sees(laptop, "1 seated, 1 here", "#topbar")
    expect(laptop.locator("#posse")).not_to_contain_text("away")
    for page in (laptop, phone):
        hosts = (
            "() => performance.getEntriesByType('resource').map((e) => new URL(e.name).hostname)"
        )
        assert set(page.evaluate(hosts)) == {HOST}


def test_the_judge_overrules_undoes_and_deals_a_fresh_hand(browsers, judge, mara):
    judge.foe(ac=12)
    judge.do("edit", subject=judge.find("Ada")["id"], values={"boons": 1})
    judge.server.rig("d20=2 d20=19")
    judge.do("start_fight")
    laptop = browsers.seat(judge)

    shoot(mara, "5H d24=2", boons=1)
    sees(laptop, "Out of turn.")
    tap(laptop, "Open entry")
    laptop.get_by_label("New face").fill("15")
    judge.server.rig("d10=4")  # the Boon steps the damage up too
    tap(laptop, "Overrule")
    sees(laptop, "16/20 hp", "#foes")
    sees(laptop, "The judge overrules the roll", "#log .entry:first-child")

    sees(laptop, "53", ".hand header")
    sees(laptop, "Colt 5/6", "#posse")
    tap(laptop, "Undo")
    sees(laptop, "20/20 hp", "#foes")
    tap(laptop, "Undo Ada’s shot")
    sees(laptop, "54", ".hand header")
    sees(laptop, "Colt 6/6", "#posse")
    expect(laptop.get_by_role("img", name="1 Boon")).to_be_visible()

    type_line(laptop, "ada -3")
    with budget(laptop, 1):
        tap(laptop, "Deal a fresh hand")
    sees(laptop, "4 of ", "#posse .heading")

    living = next(who for who in judge.view()["characters"] if who["status"] == "up")
    judge.do("edit", subject=living["id"], values={"cents": 4321})
    laptop.goto(f"{laptop.url}/sheet/print")  # in the middle of the fight
    sees(laptop, "$43.21", f".printed:has-text('{living['name']}')")


def test_luck_stops_the_game_only_when_it_could_help(browsers, judge, mara):
    judge.foe(ac=14)
    judge.server.rig("d20=19 d20=2")
    judge.do("start_fight")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    offer, pins = button(phone, "Burn"), laptop.locator("#pins")

    shoot(mara, "2C d20=3")  # short by more than she has
    sees(phone, "Miss by 10", "#result")
    expect(offer).to_have_count(0)
    sees(laptop, "Bandit", "#order .now")

    judge.do("next_turn")
    shoot(mara, "3C d20=11")
    expect(offer).to_contain_text("Burn 2 Luck to hit")
    expect(pins).to_contain_text("Mara is deciding")
    sees(laptop, "Mara", "#order .now")
    tap(laptop, "Call it a miss")
    sees(laptop, "Bandit", "#order .now")
    expect(offer).to_have_count(0)

    judge.do("next_turn")
    shoot(mara, "4C d20=11")
    expect(pins).to_contain_text("Mara is deciding")
    shoot(mara, "5C d20=3")
    expect(pins).not_to_contain_text("deciding")
    assert judge.find("Ada")["abilities"]["luck"] == 4


def test_a_roll_names_its_numbers_and_rulings_and_a_veil_hides_them(browsers, judge, mara):
    ada, bandit = judge.find("Ada")["id"], judge.foe(ac=14, hp=437)
    judge.do("edit", subject=ada, values={"boons": 1})
    judge.do("set_distance", feet=40)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    sees(phone, "9 are misfires", "#kit-deck")
    sees(phone, "17% misfire", "#odds-bar")  # 9 of 54

    shoot(mara, "QH d20=9")
    expect(phone.locator(".tally li")).to_have_text(
        ["Attack die d20 9", "Agility 13+1", "Long range 40 ft−1", "Queen adds to damage too+2"]
    )
    judge.server.rig("d20=3")
    tap(phone, "Boon: reroll")
    sees(phone, "House ruling: a reroll keeps the card.", "#result")
    shoot(mara, "AS d16=2")
    sees(phone, "House ruling: Luck cannot fix a misfire.", "#result")
    expect(button(phone, "Burn")).to_have_count(0)
    judge.do("remove_condition", subject=ada, condition="stunned")  # or she could not fire
    sees(phone, "15% misfire", "#odds-bar")  # 8 of 52

    judge.do("call", test="grit", dc=12)
    sees(phone, "12 + Hex = 13", "#call")
    judge.server.rig("d20=18")
    tap(phone, "Roll for Ada")
    sees(phone, "a printed DC replaces 8 + Hit Dice, and Hexes still add.", "#result")

    judge.do("advance_clock", length=1, unit="turns")
    sees(phone, "to hit AC 14", "#fire")
    tap(laptop, "Bandit", "#foes")
    tap(laptop, "AC veiled")
    sees(phone, "AC ?", "#fire")
    shoot(mara, "3C d20=12")
    expect(phone.get_by_label("Luck to burn, blind")).to_be_visible()
    shown = " ".join(phone.locator("#targets, #fire, #result").all_text_contents())
    assert not [secret for secret in ("%", "14", "Miss by") if secret in shown]
    assert "437" not in phone.locator("body").text_content()
    assert judge.find(bandit)["hp"] == 437


def test_fear_is_one_summary_that_counts_down_and_a_ruling_stays_pinned(browsers, judge, mara):
    theo = judge.join("Theo")
    for name in ("Bo", "Cy", "Di"):
        judge.character(name, theo, luck=10)
    judge.do("edit", subject=judge.find("Ada")["id"], values={"luck": 10})
    laptop = browsers.seat(judge)
    judge.do("call", test="grit", dc=31, loss=1)
    judge.server.rig("d20=20 d20=20 d20=18 d20=2 d20=2 d20=9 d6=3")  # Fear 13, and 29 for Di
    tap(laptop, "Roll for the rest")
    summary = laptop.locator("#pins .summary")
    expect(summary).to_have_count(2)
    assert [
        [word for word in line.split() if word in ("Theo:", "Mara:", "Ada", "Bo", "Cy", "Di")]
        for line in summary.locator("b, span").all_inner_texts()
    ] == [["Theo:"], ["Di"], ["Cy"], ["Bo"], ["Mara:"], ["Ada"]]
    sees(laptop, "3 rounds", "#posse")
    type_line(laptop, "1 round")
    sees(laptop, "2 rounds", "#posse")
    type_line(laptop, "1 turn")
    expect(laptop.locator("#posse")).not_to_contain_text("rounds")
    sees(laptop, "Your ruling.", "#pins")


def test_foes_come_from_a_few_words_and_the_dead_keep_their_place(browsers, judge, mara):
    for name in ("Bo", "Cy"):
        judge.character(name, mara, hp=99)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    type_line(laptop, "3 wolves ac 12 hp 5")
    sees(phone, "Wolf 3", "#targets")
    cards = [
        laptop.locator("#foes [id^=foe-], [id^=pc-]"),
        phone.locator(".target, .switcher button"),
    ]
    before = [found.evaluate_all(PLACES) for found in cards]
    laptop.locator("#line").fill("20 zomb")
    for name in ("Wolf 1", "Bo"):
        judge.do("hurt", subject=judge.find(name)["id"], amount=999)
    sees(laptop, "2 of 3 alive", "#posse")
    sees(phone, "dead", ".switcher")
    assert [found.evaluate_all(PLACES) for found in cards] == before

    laptop.keyboard.type("ies\n")  # the bar has kept its words and the focus
    judge.server.rig("d20=2 " * 21)
    tap(laptop, "Strike", "#foes")
    sees(laptop, "Wolf 2", "#log .entry:first-child")
    with budget(laptop, 1):
        tap(laptop, "Attack the front rank")
    entry = laptop.locator("#log .entry", has_text="Zombies: 20 attacks")
    entry.get_by_text("Every roll").click()
    expect(entry.locator(".result").filter(visible=True)).to_have_count(20)


def test_the_drama_is_on_the_tv_and_a_phone_off_turn_is_dim_and_still(browsers, judge, mara):
    theo = judge.join("Theo")
    judge.character("Bo", theo), judge.character("Cy", theo), judge.foe()
    judge.server.rig("d20=19 d20=10 d20=2")
    judge.do("start_fight")
    tv, phone = television(browsers, judge), browsers.seat(theo)
    expect(tv.locator("#sound")).to_have_attribute("aria-pressed", "false")
    chosen = phone.locator(".switcher [aria-pressed=true]")
    assert chosen.evaluate(BRIGHTNESS) < 0.3
    picture(phone, "off turn")

    judge.do("roll", expression="d6")
    sees(tv, "The judge rolls d6", "#last-roll")
    lengths = """(all) => all.map((one) => getComputedStyle(one))
        .map((style) => parseFloat(style.animationDelay) + parseFloat(style.animationDuration))"""
    assert 0 < max(tv.locator(".rolled *").evaluate_all(lengths)) < 1
    sees(phone, "The judge rolls d6")
    expect(phone.locator("#result")).to_be_hidden()
    assert phone.evaluate(MOVING) == 0

    # Slowed down, so that the roll is sure to be still in the air when the key comes.
    tv.context.new_cdp_session(tv).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    shoot(mara, "QH d20=15 d8=3")
    sees(tv, "Ada hits Bandit", "#last-roll")
    assert tv.evaluate(MOVING) > 0
    tv.keyboard.press("Space")
    assert tv.evaluate(MOVING) == 0

    sees(phone, "Your turn", "#masthead")
    assert chosen.evaluate(BRIGHTNESS) > 0.7
