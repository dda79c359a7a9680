"""An evening in a town, in each game, with one player absent and one without a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import answered, button, picture, sees, tap, television, type_line

PAGE = """> Every shutter in Mercy Flats is closed.

Sayle has the miners in his cellar. Call [[{check}]]. If he is pressed, [[2 bandits]] come."""
SECRETS = ("cellar", "Six more bodies", "never blinks")
SAYLE = '.person[aria-label="Lucan Sayle"]'


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_an_evening_in_town(server, browsers, system):
    brp, judge = system == "brp", server.campaign(system=system)
    check = "Listen" if brp else "Reflex 12"
    mara, walt = judge.join("Mara"), judge.join("Walt")
    judge.do("add_seat", name="Omar")
    omar = judge.view()["seats"][-1]["id"]
    for name, seat in (
        ("Hattie Crane", mara.seat),
        ("Jo Tanner", walt.seat),
        ("Ruth Calder", omar),
    ):
        judge.do("add_character", name=name, seat=seat, hp=11)
    judge.do("keep_scene", name="The Last Drop", text=PAGE.format(check=check))
    judge.do("add_person", name="Lucan Sayle", known=False, want=SECRETS[1], voice=SECRETS[2])
    laptop, phone, tv = browsers.seat(judge), browsers.seat(mara), television(browsers, judge)
    tap(laptop, "Seat of Walt")
    tap(laptop, "Sit out", f"#seat-{walt.seat}")
    laptop.keyboard.press("Escape")
    absent = judge.find("Jo Tanner")

    # Talk, and a stranger
    tap(laptop, "Play scene: The Last Drop")
    tap(laptop, "Show the players")
    sees(phone, "Every shutter", "#trail")
    assert "Sayle" not in phone.content() + tv.content()
    tap(laptop, "Not met")
    sees(phone, "Lucan Sayle", "#present")
    type_line(laptop, "say You folks are a long way from home.")
    sees(phone, "a long way from home")
    tap(laptop, "Somebody new")
    expect(phone.locator("#present li")).to_have_count(2)
    (stranger,) = (one["name"] for one in mara.view()["people"] if one["name"] != "Lucan Sayle")
    assert not mara.view()["foes"]
    picture(phone, f"evening-phone-{system}")

    # A check from the text
    server.rig("d100=3 d100=3" if brp else "d20=19 d20=19")
    tap(laptop, check, "#on-show")
    tap(laptop, "Roll for Omar")
    phone.locator("#call .lamp").first.click()
    answered(phone)
    sees(phone, "Hattie", "#result")
    tap(phone, "Let it stand" if button(phone, "Let it stand").is_visible() else "Back to")
    expect(button(laptop, "Drop it")).to_be_hidden()

    # A purchase from the fund
    type_line(laptop, "the fund gets $20")
    if brp:  # it has no store
        type_line(laptop, "the fund pays $2 for a lantern, give hattie a lantern")
    else:
        for label in ("Folk", "The store", "The fund has"):
            tap(phone, label)
        phone.get_by_label("Shelf").select_option("Ammunition")
        tap(phone, "Buy Pistol rounds")
    sees(laptop, "$18.00", "#fund-row")
    picture(laptop, f"evening-{system}")

    # The talk turns to a fight
    tap(laptop, "2 bandits", "#on-show")
    tap(laptop, "Draw on them", SAYLE)
    tap(laptop, "Roll initiative", SAYLE)
    sees(laptop, re.compile("Omar|Ruth"), "#order")
    order = [slot["name"] for slot in judge.view()["order"]]
    assert len(order) >= 4 and not {"Walt", "Jo", "Jo Tanner"} & set(order)
    for _ in order:
        if any(s["state"] == "now" and s["name"][:4] in "Omar Ruth" for s in judge.view()["order"]):
            break
        judge.do("next_turn")
    sees(laptop, "You roll for Omar", "#by-hand")
    picture(laptop, f"evening-fight-{system}")
    server.rig("d100=90" if brp else "d20=3")
    laptop.locator("#by-hand .lamp").click()
    expect(laptop.locator("#by-hand .lamp")).to_have_count(0)
    type_line(laptop, "everyone takes 1")
    type_line(laptop, "sayle yields")

    # A death
    type_line(laptop, "hattie dies from a falling chandelier")
    for screen, where in ((phone, "#death"), (tv, "#tv-deaths")):
        sees(screen, "Hattie Crane", where)
        sees(screen, "Killed by a falling chandelier", where)
    tap(phone, "Back to the table", "#death")
    type_line(laptop, "end the fight anyway")
    assert judge.find("Jo Tanner") == absent

    # The Journal
    tap(laptop, "Journal", "#pages")
    for words in ("The Last Drop", "Lucan Sayle", stranger, "Hattie Crane", "chandelier"):
        sees(laptop, words, "#leaf")
    picture(laptop, f"evening-journal-{system}")
    tap(phone, "Journal")
    phone.get_by_label("Search the Journal").fill("sayle")
    sees(phone, "Lucan Sayle", "#journal-list")
    assert not [secret for secret in SECRETS if secret in phone.content() + tv.content()]
