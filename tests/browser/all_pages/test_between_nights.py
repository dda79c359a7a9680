"""Who is at the table, the fund, days in town and the Journal, from the pages of both games."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, budget, connected, picture, sees, tap

GAMES = pytest.mark.parametrize("system", ["dark-trails", "brp"])


def seated(judge, *players):
    """Each player with one character."""
    seats = [judge.join(player) for player, _ in players]
    for seat, (_, name) in zip(seats, players, strict=True):
        judge.do("add_character", name=name, seat=seat.seat, hp=11)
    return seats


@GAMES
def test_one_sits_out_one_has_no_phone_and_one_leaves(browsers, server, system):
    judge = server.campaign(system=system)
    mara, walt = seated(judge, ("Mara", "Hattie Crane"), ("Walt", "Jo Tanner"))
    laptop, walts = browsers.seat(judge), browsers.seat(walt)
    with budget(laptop, 2):
        tap(laptop, "Seat of Walt")
        tap(laptop, "Sit out", f"#seat-{walt.seat}")
    sees(walts, "You are sitting out", "#sitting-out")
    expect(walts.locator("#tab-act")).to_be_hidden()
    laptop.get_by_label("A player with no phone").fill("Omar")
    if system == "dark-trails":
        laptop.get_by_label("Deal them a hand").uncheck()
    tap(laptop, "Give them a seat")
    sees(laptop, "No phone, you roll", "#seats")
    picture(laptop, f"seats-{system}")
    laptop.keyboard.press("Escape")
    omar = judge.view()["seats"][-1]["id"]
    judge.do("add_character", name="Ruth Calder", seat=omar)
    judge.do("hurt", subject=judge.find("Hattie Crane")["id"], amount=2)
    judge.do("call", test="luck" if system == "dark-trails" else "listen")
    sees(laptop, "2 in play, 1 out", "#posse")
    picture(laptop, f"posse-{system}")
    with budget(laptop, 1):
        tap(laptop, "Roll for Omar")
    sees(laptop, "Ruth")
    tap(laptop, "Drop it")

    judge.do("sit_out", seat=mara.seat)
    judge.do("add_foe", name="Bandit", hp=90, **{"ac": 10} if system == "dark-trails" else {})
    judge.do("start_fight")
    if not any(
        slot["state"] == "now" and "Bandit" not in slot["name"] for slot in judge.view()["order"]
    ):
        judge.do("next_turn")
    sees(laptop, "You roll for Omar", "#by-hand")
    picture(laptop, f"by-hand-{system}")
    laptop.locator("#by-hand .lamp").click()
    expect(laptop.locator("#undo-button")).to_contain_text("Undo")
    expect(laptop.locator("#by-hand .lamp")).to_have_count(0)
    judge.do("end_fight")
    with budget(laptop, 1):
        tap(laptop, "Deal in Walt")
    expect(walts.locator("#sitting-out")).to_have_count(0)

    tap(laptop, "Seat of Omar")
    tap(laptop, "Give them a phone")
    omars = browsers.open(PHONE)
    omars.goto(laptop.get_by_label("Seat link").input_value())
    tap(omars, "Take this seat")
    sees(connected(omars), "Ruth", "#screen")
    sees(laptop, "● Connected", f"#seat-{omar}")
    laptop.get_by_text("More for Mara").click()
    laptop.locator(f"#seat-{mara.seat}").get_by_label("Their characters").select_option(
        label="Omar"
    )
    tap(laptop, "Remove", f"#seat-{mara.seat}")
    sees(omars, "Hattie", "#screen")


@GAMES
def test_the_fund_the_wagon_the_town_and_the_journal(browsers, server, system):
    judge = server.campaign(system=system)
    mara, _ = seated(judge, ("Mara", "Hattie Crane"), ("Theo", "Amos Dray"))
    hattie, amos = (judge.find(name)["id"] for name in ("Hattie Crane", "Amos Dray"))
    judge.do("edit", subject=hattie, values={"dollars": 20})
    judge.do("keep_scene", name="The Last Drop", text="> Noon.")
    judge.do("play_scene", scene="the-last-drop")
    judge.do("show_passage", passage=0)
    judge.do("add_person", name="Tansy Orr", known=True)
    judge.do("stock_wagon", item="Silver locket")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)

    tap(phone, "Journal")
    tap(phone, "Fund", "#journal")
    phone.get_by_label("Hattie has $20.00").fill("$12.50")
    tap(phone, "Pay in")
    sees(laptop, "$12.50", "#fund-row")
    tap(phone, "Take Silver locket")
    sees(phone, "Hattie takes Silver locket", ".ledger")
    picture(phone, f"fund-phone-{system}")
    laptop.locator("#fund-row").click()
    laptop.get_by_text("Stow something").click()
    tap(laptop, "Stow Silver locket")
    sees(phone, "Silver locket", "#wagon")
    picture(laptop, f"fund-{system}")

    if system == "dark-trails":  # BRP has no store
        for label in ("Folk", "The store", "The fund has"):
            tap(phone, label)
        phone.get_by_label("Shelf").select_option("Ammunition")
        tap(phone, "Buy Pistol rounds")
        sees(laptop, "$10.50", "#fund-row")
        judge.do("undo")
        tap(phone, "Journal")

    tap(laptop, "Day 1", "#topbar")
    tap(laptop, "Days in town")
    laptop.get_by_label("Days", exact=True).fill("7")
    laptop.get_by_label("Lodging").fill("1")
    sees(laptop, "$1.50 short", "#bill")
    picture(laptop, f"town-{system}")
    tap(laptop, "Make it up from their purses")
    sees(phone, "Lodging for 2, 7 days", ".ledger")
    judge.do("hurt", subject=amos, amount=99)
    judge.do("advance_clock")

    tap(phone, "Notes", "#journal")
    tap(phone, "Write a note")
    phone.get_by_label("Title").fill("Clues")
    phone.locator("#notes textarea").fill("[[Tansy]] knew **why** [[Amos Dray]] died.")
    phone.get_by_label("Shared with the table").check()
    tap(phone, "Save")
    tap(phone, "Clues")
    picture(phone, f"note-phone-{system}")
    tap(phone, "Tansy", "#leaf")
    sees(phone, "Clues", "#links-here")
    phone.go_back()
    sees(phone, "knew why", "#leaf")

    tap(laptop, "Journal", "#pages")
    for words in ("The Last Drop", "Tansy Orr", "Silver locket", "Amos Dray"):
        sees(laptop, words, "#leaf")
    picture(laptop, f"journal-{system}")
    laptop.get_by_label("Search the Journal").fill("why")
    tap(laptop, "Clues", "#journal-list")
    tap(laptop, "Amos Dray", "#leaf")
    sees(laptop, "Here lies", "#leaf")
    expect(laptop.get_by_label("Search the Journal")).to_have_value("")
    tap(laptop, "Boot Hill")
    sees(laptop, "Amos Dray", ".hill")
    picture(laptop, f"boot-hill-{system}")
