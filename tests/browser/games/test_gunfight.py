"""A judge and two phones, from the printed link to a crash and back."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    HOST,
    LAPTOP,
    PHONE,
    button,
    caught_up,
    closes_by_itself,
    connected,
    name_a_campaign,
    seen_state,
    sees,
    settles,
    sign_in,
    tap,
    type_line,
)
from tests.running import Server

# Four townsfolk with every score at 12, 4 hit points, and row 21: a drover with a Colt Navy.
DROVERS = "d6=4 " * 72 + "d4=4 " * 8 + "d100=21 " * 4 + "d12=10 " * 4


def test_a_gunfight_survives_a_crash(browsers, tmp_path):
    with Server(tmp_path) as server:
        origin = f"http://{HOST}:{server.port}"
        laptop = browsers.open(LAPTOP)
        sign_in(laptop, origin, server)
        assert not laptop.evaluate("() => isSecureContext")
        name_a_campaign(laptop, "High noon")
        tap(laptop, "Open the table")
        link = connected(laptop).get_by_label("Invite link").input_value()
        code = laptop.locator(".code").inner_text()

        mara, theo = browsers.open(PHONE), browsers.open(PHONE)
        server.rig(DROVERS)
        mara.goto(link)
        mara.get_by_label("Your name").fill("Mara")
        tap(mara, "Deal me in")
        assert mara.taps == 1
        server.rig(DROVERS)
        theo.goto(f"{origin}/join")
        theo.get_by_label("Invite code").fill(code.lower())
        theo.get_by_label("Your name").fill("Theo")
        tap(theo, "Deal me in")
        connected(mara), connected(theo)
        sees(laptop, "2 seated, 2 here", "#topbar")
        sees(laptop, "8 of 8 alive", "#posse")

        tap(laptop, "Add foes")
        for label, value in {"Name": "Bandit", "AC": "12", "Hit points": "9"}.items():
            laptop.locator("#foe-form").get_by_label(label, exact=True).fill(value)
        laptop.get_by_label("Gun or weapon").select_option("colt-navy")
        tap(laptop, "Add to the table")
        sees(mara, "Bandit", "#targets")

        # A Grit check: DC 8 + 2. Mara's first rolls a 20, and Theo's last fails by 3.
        laptop.keyboard.press("g")
        laptop.get_by_label("Hit Dice").fill("2")
        sees(laptop, "DC 10. Failing costs 2 Grit", "#stakes")
        tap(laptop, "Call for it")
        server.rig("d20=20 d20=15 d20=15 d20=15 d20=15 d20=15 d20=15 d20=7")
        tap(mara, "Roll for all 4")
        tap(mara, "Back to the table")
        tap(theo, "Roll for all 4")
        sees(theo, "Fear 3", "#result")
        sees(theo, "Grit 12 to 10", "#result")
        tap(theo, "Let it stand")
        sees(laptop, "7 of 8 passed", "#pins")

        server.rig("d20=18 d20=5 d20=10")
        tap(laptop, "Roll initiative")
        expect(laptop.locator("#order li")).to_have_text(
            [re.compile(n) for n in ("Mara", "Bandit", "Theo")]
        )
        sees(mara, "Your turn", "#masthead")
        expect(button(theo, "Ready this shot")).to_be_visible()

        # A hit with a Boon. That and the 20 on the Grit check lift the d20 two steps, to a d30.
        tap(mara, "Boon: +1d")
        sees(mara, "d30", "#fire")
        server.rig("QH d30=10 d10=3")
        tap(mara, "Fire")
        sees(mara, "Queen of hearts", "#result")
        sees(mara, "spends 1 Boon", "#result")
        for page in (laptop, mara, theo):
            sees(page, "hits Bandit for 5.")
        sees(laptop, "4/9 hp", "#foes")
        closes_by_itself(mara)

        # A misfire: the Hex lifts the fumble die to a d16, and row 7 fouls the gun.
        server.rig("8S d16=7")
        tap(mara, "Fire")
        sees(mara, "Firearm fumble 7", "#result")
        sees(laptop, "gains 1 Hex")
        tap(mara, "Back to the table")
        tap(mara, "Hang back")
        sees(laptop, "Bandit", "#order .now")

        server.rig("5D d20=15 d8=6")
        tap(laptop, "Shoot")
        sees(laptop, "7 of 8 alive", "#posse")
        tap(mara, "Folk")
        sees(mara, "Here lies", "#tab-folk")
        sees(theo, "Your turn", "#masthead")

        # A shot, and then a reload under fire: two passed checks for a Colt.
        server.rig("2C d20=1")
        tap(theo, "Fire")
        tap(theo, "Back to the table")
        for step in ("1 more round of reloading", "6 of 6 loaded"):
            theo.locator(".switcher button").first.click()
            server.rig("d20=10")
            tap(theo, "5 of 6 loaded")
            sees(theo, step, "#result")
            tap(theo, "Back to the table")

        laptop.locator("#line").fill("half a thought")
        pages = (laptop, mara, theo)
        before = [seen_state(caught_up(page)) for page in pages]
        server.kill()
        for page in pages:
            expect(page.locator("#cut-off")).to_be_visible()
        server.start()
        for page, state in zip(pages, before, strict=True):
            settles(connected(page), state)
            expect(page.locator("#cut-off")).to_be_hidden()
        expect(laptop.locator("#line")).to_have_value("half a thought")
        type_line(laptop, "bandit -4")
        sees(theo, "Bandit is dead")


def test_try_a_gunfight_is_one_click(browsers, server):
    laptop = browsers.open(LAPTOP)
    laptop.goto(f"http://{HOST}:{server.port}/")
    laptop.get_by_text("I run this server").click()
    laptop.get_by_label("Host key").fill(server.env["TRAILHAND_HOST_KEY"])
    tap(laptop, "Sign in")
    tap(laptop, "Try a gunfight")
    sees(connected(laptop), "4 of 4 standing", "#foes")
    tap(laptop, "Hattie Crane")
    server.rig("KS d20=15 d8=2")
    tap(laptop, "Fire")
    sees(laptop, "Hattie hits Deacon Coldwater for 5.")


def test_refusals_are_shown_and_keep_what_was_typed(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara)
    judge.foe()
    judge.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=0)
    phone = browsers.seat(mara)
    sees(phone, "Colt Navy is empty", "#fire")
    expect(phone.locator("#fire")).to_be_disabled()
    tap(phone, "Dice")
    phone.get_by_label("Any dice").fill("2d6+")
    tap(phone, "Roll", "#dice-tray .line")
    sees(phone, "Cannot roll “2d6+”", "#notice")
    expect(phone.get_by_label("Any dice")).to_have_value("2d6+")


def test_a_push_never_wipes_typing(browsers, judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    tap(phone, "Folk")
    notes = phone.get_by_label("Notes")
    notes.fill("Owes the barber")
    tap(laptop, "Add foes")
    laptop.get_by_label("Name", exact=True).fill("Pale ri")
    laptop.locator("#line").fill("grit 1")
    judge.do("edit", subject=ada, values={"hp": 3, "cents": 1234})
    judge.foe()
    sees(phone, "$12.34", "#belongings")
    sees(laptop, "Bandit", "#foes")
    expect(notes).to_have_value("Owes the barber")
    expect(notes).to_be_focused()
    expect(laptop.get_by_label("Name", exact=True)).to_have_value("Pale ri")
    expect(laptop.locator("#line")).to_have_value("grit 1")


def test_the_card_and_die_move_briefly_and_not_under_reduced_motion(browsers, judge):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada", mara), judge.foe(ac=15)
    lively, still = browsers.seat(mara), browsers.seat(mara, reduced_motion="reduce")
    judge.server.rig("5S d20=9")
    mara.do("attack", subject=ada, target=bandit, weapon="colt-navy")
    for page, moving in ((lively, True), (still, False)):
        for thing in (".face", ".die"):
            seconds = page.locator(f".reveal {thing}").evaluate(
                "(thing) => parseFloat(getComputedStyle(thing).animationDuration)"
            )
            assert 0 < seconds < 1 if moving else seconds == 0


def test_table_dice_and_hidden_rolls_from_the_pages(browsers, judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara), judge.foe()
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    expect(phone.get_by_label("Attack die")).to_have_count(0)
    tap(laptop, "Campaign")
    tap(laptop, "Table dice")
    for label, thrown in {"Card": "jh", "Attack die": "9", "Damage die": "6"}.items():
        phone.get_by_label(label, exact=True).fill(thrown)
    tap(phone, "Fire")
    sees(laptop, "Ada hits Bandit for 7.")
    sees(laptop, "Table dice")

    tap(laptop, "Dice")
    laptop.get_by_label("Hidden from the players").check()
    tap(laptop, "Roll a d7")
    sees(laptop, "The judge rolls d7")
    type_line(laptop, "3d6")
    sees(phone, "The judge rolls 3d6")
    expect(phone.locator("#log")).not_to_contain_text("rolls d7")
