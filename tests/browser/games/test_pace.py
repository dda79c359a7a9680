"""Second thoughts, undo and a horde, each within its budget of taps."""

from playwright.sync_api import expect

from tests.browser.pages import budget, button, sees, tap, type_line


def test_luck_a_reroll_and_undoing_a_death(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara, hp=3, luck=11)
    judge.foe(ac=14, weapons=["colt-navy"])
    judge.do("edit", subject=ada, values={"boons": 1})
    laptop, phone = browsers.seat(judge), browsers.seat(mara)

    judge.server.rig("QH d20=10 d8=3")
    tap(phone, "Fire")
    sees(phone, "Miss by 2", "#result")
    sees(laptop, "Mara is deciding", "#pins")
    with budget(phone, 1):
        tap(phone, "Burn 2 Luck to hit")
    sees(laptop, "Ada hits Bandit for 5.")
    expect(laptop.locator("#pins")).not_to_contain_text("deciding")
    assert judge.find("Ada")["abilities"]["luck"] == 9

    phone.get_by_text("Luck and Boons by hand").click()
    phone.get_by_label("On damage").fill("3")
    tap(phone, "Burn Luck")
    sees(laptop, "Ada hits Bandit for 8.")
    tap(phone, "Back to the table")

    judge.server.rig("3C d20=2 d20=17 d8=1")
    tap(phone, "Fire")
    expect(button(phone, "Boon: reroll")).to_be_visible()
    expect(button(phone, "Burn 12")).to_have_count(0)  # more than she has
    with budget(phone, 1):
        tap(phone, "Boon: reroll")
    sees(phone, "Rerolled from 2", "#result")
    sees(phone, "3 of clubs", "#result")
    assert (judge.find("Bandit")["hp"], judge.find("Ada")["boons"]) == (11, 0)

    judge.server.rig("5D d20=15 d8=6")
    with budget(laptop, 1):
        tap(laptop, "Shoot Ada")
    sees(laptop, "0 of 1 alive", "#posse")
    with budget(laptop, 1):
        tap(laptop, "Undo Bandit’s shot")
    sees(laptop, "1 of 1 alive", "#posse")
    assert judge.find("Ada")["hp"] == 3
    assert judge.find("Bandit")["weapons"][0]["loaded"] == 6
    sees(phone, "Taken back")

    sees(laptop, "second thought on Ada’s shot", "#undo-button")
    laptop.keyboard.press("z")
    sees(laptop, "12/20 hp", "#foes")


def test_the_judge_moves_and_rerolls_a_chart_result(browsers, judge):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada", mara), judge.foe()
    laptop = browsers.seat(judge)
    judge.server.rig("AS d16=7")
    mara.do("attack", subject=ada, target=bandit, weapon="colt-navy")
    sees(laptop, "Colt fouled", "#posse")
    tap(laptop, "Open entry")
    judge.server.rig("d20=15")
    tap(laptop, "One row lower")  # row 6: knocked down, and a save to keep hold of the gun
    sees(laptop, "Prone", "#posse")
    tap(laptop, "Open entry")
    judge.server.rig("d16=2 d2=2")
    tap(laptop, "Roll it again")  # a new roll is read where it falls: stunned for 1d2 rounds
    sees(laptop, "Stunned, 2 rounds", "#posse")


def test_twenty_zombies_against_twenty_four(browsers, judge):
    players = [judge.join(name) for name in ("Theo", "June", "Mara", "Omar", "Priya", "Walt")]
    for row, player in zip("ABCDEF", players, strict=True):
        for number in range(4):
            judge.character(f"{row}{'abcd'[number]} Smith", player, ("club",), hp=3, luck=3)
    laptop, phones = browsers.seat(judge), [browsers.seat(player) for player in players]
    type_line(laptop, "20 zombies ac 9 hp 5 bite +1 1d4 last")
    expect(laptop.locator(".horde")).to_have_count(1)
    expect(laptop.locator(".horde .box")).to_have_count(20)

    # One call, one tap a phone, one summary. Priya's phone is dead, so the judge rolls for her.
    type_line(laptop, "grit 12 all")
    judge.server.rig("d20=10 " + "d20=15 " * 23)
    for phone in phones[:4] + phones[5:]:
        with budget(phone, 1):
            tap(phone, "Roll for all 4")
    tap(laptop, "Roll for the rest")
    sees(laptop, "23 of 24 passed", "#pins")
    expect(laptop.locator("#pins .summary").first).to_contain_text("Theo: Aa fails.")
    tap(phones[0], "Let it stand")
    for phone in phones[1:]:
        tap(phone, "Back to the table")

    judge.server.rig("d20=19 d20=17 d20=15 d20=13 d20=11 d20=9 d20=20")
    with budget(laptop, 1):
        tap(laptop, "Roll initiative")
    expect(laptop.locator("#order li").last).to_contain_text("Zombies")

    # While Theo acts, June lines up four blows, a tap each.
    theo, june = phones[:2]
    with budget(june, 4):
        for _ in range(4):
            tap(june, "Ready this blow")
    sees(laptop, "ready", "#order li:nth-child(2)")
    judge.server.rig("d20=15 d6=2 " * 5)
    with budget(theo, 1):
        tap(theo, "Strike")
    expect(theo.locator("#result")).to_be_hidden()
    sees(theo, "Ac Smith", "#who")  # Aa lost the round to Fear, Ab has struck
    with budget(theo, 1):
        tap(theo, "Hang back")
    # June's blows fall by themselves, on the wounded first, and the turn moves on again.
    sees(laptop, "Mara", "#order .now")
    sees(june, "19 standing, 1 hurt", "#targets")
    for phone in phones[2:]:
        tap(phone, "Hang back")
    sees(laptop, "Zombies", "#order .now")

    entries = len(judge.log())
    judge.server.rig("d20=15 d4=4 " * 2 + "d20=2 " * 6)
    with budget(laptop, 2):
        laptop.get_by_label("How many can reach").fill("8")
        laptop.taps += 1
        tap(laptop, "Attack the front rank")
    sees(laptop, "Zombies: 8 attacks, 2 hits.")
    sees(laptop, "22 of 24 alive", "#posse")
    sees(laptop, "Round 2", "#order")
    assert [entry["type"] for entry in judge.log()[entries:]] == ["volley", "next_turn"]
    with budget(laptop, 1):
        tap(laptop, "+1", ".horde")
    expect(laptop.locator(".horde .box")).to_have_count(21)


def test_conditions_dying_and_rest_from_the_pages(browsers, judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    judge.character("Cole", mara, hp=4, more={"level": 2})
    judge.foe()
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    judge.server.rig("d20=19 d20=2")
    laptop.keyboard.press("i")

    with budget(laptop, 2):
        tap(laptop, "Ada")
        tap(laptop, "Prone")
    tap(phone, "Stand up")
    sees(laptop, "Prone ends")
    laptop.get_by_text("Any other condition").click()
    for label, value in {"Its name": "Snakebit", "Bonus": "-2", "Lasting": "2"}.items():
        laptop.locator("#rulings").get_by_label(label, exact=True).fill(value)
    laptop.get_by_label("Unit").select_option("hours")
    tap(laptop, "Add condition")
    tap(phone, "Folk")
    sees(phone, "Snakebit, 2 hours", "#tab-folk")
    laptop.keyboard.press("Escape")

    type_line(laptop, "cole -9")
    for page, place in ((laptop, "#posse"), (phone, "#tab-folk")):
        sees(page, "Bleeding out, 2 rounds", place)
    tap(phone, "Act")
    tap(phone, "Ready first aid for Cole")  # Ada has stood up, so it is the bandit's turn
    tap(laptop, "Next")
    sees(laptop, "Groggy, 1 hour", "#posse")

    tap(laptop, "End the fight")
    tap(laptop, "Day 1")
    sees(laptop, "Cole +2 hp", "#time")
    tap(laptop, "A night’s rest")
    sees(laptop, "Cole heals 2, hp 1 to 3")
    expect(laptop.locator("#posse")).not_to_contain_text("Snakebit")

    type_line(laptop, "cole -9")
    type_line(laptop, "1 turn anyway")
    tap(phone, "Folk")
    judge.server.rig("d20=5 d3=1")
    tap(phone, "Roll the body")
    sees(laptop, "Cole is still breathing")


def test_the_table_names_its_own_madness(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara)
    judge.do("add_condition", subject=ada, condition="minor-phobia")
    phone = browsers.seat(mara)
    tap(phone, "Folk")
    phone.get_by_label("Name it").fill("Deep water")
    tap(phone, "Name it")
    judge.server.rig("d20=11")
    tap(phone, "Will save", "#conditions")
    sees(phone, "Ada: Afraid", "#result")
    sees(phone, "Ada struggles with Deep water")
