"""Casters on their phones, within the tap budgets."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap
from tests.running import AVERAGE


def seated(judge, name, class_id, *powers, **more):
    player = judge.join(f"{name}’s player")
    fields = {"class": class_id, "abilities": AVERAGE, "hp": 12, "birth_sign": 3} | more
    who = judge.do("add_character", name=name, seat=player.seat, powers=powers, **fields)
    return player, who["subject"]


def sheet(judge, who):
    return next(one for one in judge.view()["characters"] if one["id"] == who)


def test_an_occultist_casts_with_spellburn_and_picks_a_target(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "lead-spitter")
    judge.do("learn", subject=who, power="lead-spitter", mercurial=50)
    judge.foe("Rustler", 10, 20, count=2)
    phone, laptop = browsers.seat(player), browsers.seat(judge)

    tap(phone, "Lead Spitter")
    sees(phone, "50%", "#cast")
    sees(phone, "0%", "#band-24")
    tap(phone, "Burn Stamina")
    tap(phone, "Burn Stamina")
    sees(phone, "60%", "#cast")
    sees(phone, "20%", "#band-20")
    server.rig("d20=10")
    tap(phone, "Cast")
    assert phone.taps == 4
    sees(phone, "One bullet, for 1d8", "#result")
    sees(laptop, "Who gets the lead?", "#screen")

    server.rig("d20=15 d8=7")
    tap(phone, "Rustler 2", "#result")
    sees(phone, "Rustler 2 takes 7", "#result")
    assert sheet(judge, who)["abilities"]["stamina"] == 8


def test_after_a_cast_in_a_fight_the_phone_moves_to_the_next_character(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "lead-spitter")
    judge.do("learn", subject=who, power="lead-spitter", mercurial=50)
    judge.character("Amos", player)
    judge.foe("Rustler", 10, 20)
    server.rig("d20=19 d20=2")
    judge.do("start_fight")
    phone = browsers.seat(player)
    tap(phone, "Amos")
    tap(phone, "Hattie")
    tap(phone, "Lead Spitter")
    server.rig("d20=12")
    tap(phone, "Cast")
    sees(phone, "Amos", "[id^=switch-][aria-pressed=true]")


def test_a_revelator_heals_an_ally_falls_from_grace_and_is_forgiven(server, judge, browsers):
    player, _ = seated(judge, "Silas", "revelator", "tongues")
    (_, ada), (_, bo) = (seated(judge, name, "gunslinger") for name in ("Ada", "Bo"))
    judge.do("hurt", subject=ada, amount=9)
    judge.do("hurt", subject=bo, amount=8)
    phone = browsers.seat(player)

    tap(phone, "Heal")
    tap(phone, "Bo", "#errand .targets")
    server.rig("d20=15 d10=6")
    tap(phone, "Heal", "#errand")
    sees(phone, "Bo heals 6", "#result")
    assert phone.taps == 3 and sheet(judge, bo)["hp"] == 10

    tap(phone, "Back to the table")
    tap(phone, "Tongues")
    server.rig("d20=1 d4=3")
    tap(phone, "Call it")
    sees(phone, "The dead gather", "#result")
    tap(phone, "Back to the table")
    expect(button(phone, "Tongues")).to_contain_text("falls on 1-2")

    laptop = browsers.seat(judge)
    for name in ("Silas", None, "Powers", "Atonement is served"):
        tap(laptop, name) if name else laptop.get_by_text("Sheet, gear and notes").click()
    expect(button(phone, "Tongues")).to_have_text("Tongues 50%, falls on 1")

    tap(phone, "Pray")
    phone.locator("#errand").get_by_label("Fortitude").check()
    tap(phone, "Pray", "#errand")
    expect(button(phone, "Fortitude", "#powers")).to_be_visible()


def test_a_mountebank_hands_over_an_elixir_and_its_new_owner_bites(server, judge, browsers):
    player, _ = seated(judge, "Birdie", "mountebank", "ophidian-tonic", "poultice")
    friend, _ = seated(judge, "Ada", "gambler")
    judge.foe("Rustler", 10, 20)
    phone, theirs = browsers.seat(player), browsers.seat(friend)

    tap(phone, "Tonic")
    server.rig("d20=17")
    tap(phone, "Brew")
    tap(phone, "Back to the table")
    phone.taps = 0
    tap(phone, "Satchel")
    tap(phone, "Hand to Ada")
    assert phone.taps == 2

    tap(theirs, "Satchel")
    tap(theirs, "Take it")
    server.rig("d20=15 d8=5 d20=19")
    tap(theirs, "Bite")
    sees(theirs, "Rustler takes 5", "#result")

    server.rig("QH")
    tap(phone, "Mix poultice")
    sees(phone, "Four doses", "#result")


def test_a_bedlamite_frees_a_jam_invents_and_looks_things_up(server, judge, browsers):
    player, _ = seated(judge, "Amos", "bedlamite", "servo-arm")
    phone = browsers.seat(player)
    tap(phone, "Servo Arm")
    server.rig("d20=2")
    tap(phone, "Charge")
    tap(phone, "Let it stand")
    expect(button(phone, "Servo Arm")).to_contain_text("Jammed")
    tap(phone, "Servo Arm")
    server.rig("d20=15")
    tap(phone, "Free the jam")
    sees(phone, "Amos repairs the Servo Arm")
    tap(phone, "Back to the table")

    tap(phone, "Invent")
    phone.get_by_label("Its name").fill("Spring heels")
    tap(phone, "Write it down")
    sees(phone, "Spring heels", "#grimoire .rows")

    with phone.expect_popup() as opened:
        phone.get_by_role("link", name="Look up any power or chart").click()
    book = opened.value
    book.get_by_role("searchbox").fill("servo arm 30")
    book.keyboard.press("Enter")
    expect(book.locator("article").first).to_contain_text("the arm is a cannon")
    assert book.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_bomb_must_hit_and_a_foes_size_counts_in_a_grapple(server, judge, browsers):
    player, who = seated(judge, "Doc", "mountebank", "bomb")
    server.rig("2S")
    judge.do("mix", subject=who, recipe="bomb")
    phone, laptop = browsers.seat(player), browsers.seat(judge)
    tap(laptop, "Add foes")
    for label, value in {"Name": "Bear", "Hit points": "30"}.items():
        laptop.locator("#foe-form").get_by_label(label, exact=True).fill(value)
    laptop.locator("#foe-form [name=size]").select_option("large")
    picture(laptop, "a foe’s size")
    tap(laptop, "Add to the table")

    tap(phone, "Satchel")
    tap(phone, "Throw it")
    picture(phone, "aiming a bomb")
    server.rig("d20=3")
    tap(phone, "Let fly")
    sees(laptop, "Doc’s bomb misses Bear")
    sees(laptop, "lands wide", "#pins")
    picture(phone, "a bomb misses")

    bear = judge.view()["foes"][0]["id"]
    tap(laptop, "Bear", "#foes")
    expect(laptop.locator("[name='values.size']")).to_have_value("large")
    laptop.locator("[name='values.size']").select_option("huge")
    sees(laptop, "huge")
    picture(laptop, "a foe’s drawer")
    grapple = judge.do("grapple", subject=who, target=bear)
    assert ("Size", 8) in [(m["label"], m["bonus"]) for m in grapple["rolls"][1]["modifiers"]]


def test_an_occultist_moves_the_mist_and_blinks_out_of_reach(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "obscuring-mists")
    judge.do("learn", subject=who, power="obscuring-mists", mercurial=50)
    judge.do("add_condition", subject=who, name="Omen", bonus=19, on="casting", until="used")
    judge.foe("Rustler", 10, 20, count=2)
    server.rig("d20=10")
    judge.do("cast", subject=who, power="obscuring-mists")
    phone = browsers.seat(player)

    tap(phone, "Move the mist 30 ft")
    sees(phone, "Which foes are in the mist?", "#aiming")
    tap(phone, "Those ticked", "#aiming")
    laptop = browsers.seat(judge)
    sees(laptop, "In the mist", "#screen")
    tap(phone, "Blink")
    sees(laptop, "Blinked out", "#screen")


def test_a_spell_chosen_off_turn_waits_for_the_turn(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "lead-spitter")
    judge.do("learn", subject=who, power="lead-spitter", mercurial=50)
    judge.foe("Rustler", 10, 20, count=2)
    judge.do("set_options", values={"table_dice": True})
    judge.do("start_fight", table={"initiative": [2, 19]})
    phone, laptop = browsers.seat(player), browsers.seat(judge)

    picture(phone, "off-turn")
    tap(phone, "Lead Spitter")
    tap(phone, "Burn Stamina")
    picture(phone, "ready-a-spell")
    tap(phone, "Ready: Cast")
    sees(phone, "Lead Spitter", "#readied")
    picture(laptop, "spell-readied")
    assert sheet(judge, who)["abilities"]["stamina"] == 10
    judge.do("next_turn")
    sees(laptop, "Hattie casts Lead Spitter", "#log")
    assert sheet(judge, who)["abilities"]["stamina"] == 9


def test_each_bullet_s_offer_is_named_and_fire_waits_for_the_aim(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "lead-spitter")
    judge.do("learn", subject=who, power="lead-spitter", mercurial=50)
    judge.do("give_chips", subject=who, chip="boons")
    for name in ("Rustler", "Wolf"):
        judge.foe(name, 12, 20)
    server.rig("d20=19 d20=2 d20=2")
    judge.do("start_fight")
    phone = browsers.seat(player)

    server.rig("d20=19")
    player.do("cast", subject=who, power="lead-spitter", spellburn={"stamina": 7})
    tap(phone, "Back to the table")
    sees(phone, "Who gets the lead?", "#aiming")
    expect(phone.locator("#fire")).to_have_count(0)
    picture(phone, "aiming")

    server.rig("d20=8 d20=7 d20=6 d20=5")
    view = judge.view()
    player.do(
        "answer", question=view["questions"][0]["id"], subjects=[foe["id"] for foe in view["foes"]]
    )
    sees(phone, "Attack 2 of 4", "#result")
    expect(button(phone, "Wolf: Boon: reroll")).to_be_visible()
    picture(phone, "several-offers")
    tap(phone, "Take the miss")
    judge.do("end_fight")
    judge.do("clear_foes", all=True)
    sees(phone, "3/10", "#quick-rolls")
    picture(phone, "score-down")
    tap(phone, "Folk", ".tabs")
    sees(phone, "3/10", "#checks")
    picture(phone, "score-down-sheet")
