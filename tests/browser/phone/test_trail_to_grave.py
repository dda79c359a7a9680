"""A phone from the trail to the grave, in each game."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, budget, button, picture, sees, tap, television

TEXT = "> Noon, and every shutter in Mercy Flats is closed. The room smells of Sunday dinner."
# What is seen of the result at the first moment of its card's turning.
GIVEN_AWAY = """() => {
    for (const one of document.getAnimations()) { one.pause(); one.currentTime = 0; }
    const shown = [...document.querySelectorAll(".tally, #result .offers, #log .entry:first-child")]
        .filter((one) => getComputedStyle(one).opacity !== "0");
    for (const one of document.getAnimations()) one.play();
    return shown.length;
}"""
HOLD_THE_CARD = """() => addEventListener("animationstart", () => window.givenAway ??= (%s)())"""


def seat_the_posse(judge, brp):
    mara, theo = judge.join("Mara"), judge.join("Theo")
    if brp:
        made = {"weapons": ["short-sword"], "skills": {"sword": 60, "first-aid": 50}}
        for name, seat in (("Hattie Crane", mara), ("Amos Pike", theo)):
            judge.do("add_character", name=name, seat=seat.seat, **made)
    else:
        judge.character("Hattie Crane", mara, hp=6, agility=16)
        judge.character("Amos Pike", theo, more={"level": 2, "class": "gunslinger"})
    return mara, judge.find("Hattie Crane")["id"], judge.find("Amos Pike")["id"]


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_from_the_trail_to_the_grave(browsers, server, system):
    brp, judge = system == "brp", server.campaign(system=system)
    mara, hattie, amos = seat_the_posse(judge, brp)
    judge.do("keep_scene", name="The Last Drop", text=TEXT)
    judge.do("play_scene", scene="the-last-drop")
    judge.do("show_passage", passage=0)
    judge.do("add_person", name="Tansy Orr")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    sees(phone, "every shutter", "#trail")
    sees(phone, "Tansy Orr", "#present")
    picture(phone, f"trail-{system}")

    score = "DEX" if brp else "Agility"
    phone.evaluate(HOLD_THE_CARD % GIVEN_AWAY)
    with budget(phone, 1):
        tap(phone, score, "#quick-rolls")
    sees(phone, "Hattie", "#result")
    assert phone.wait_for_function("window.givenAway + 1").json_value() == 1
    if not brp:
        sees(phone, "Agility 16+2", ".tally")
    tap(phone, "Let it stand" if button(phone, "Let it stand").is_visible() else "Back to")

    newest = phone.locator("#log .entry").first.get_attribute("id")
    button(phone, score, "#quick-rolls").hover()
    phone.mouse.down()
    sees(phone, "The rule", "#roll-panel")
    phone.mouse.up()
    picture(phone, f"hold-{system}")
    tap(phone, "Close", "#roll-panel")
    expect(phone.locator("#log .entry").first).to_have_id(newest)  # the hold rolled nothing

    tap(phone, "Try something")
    phone.get_by_label("What do you do?").fill("Vault the bar")
    picture(phone, f"try-{system}")
    server.rig("d100=3" if brp else "d20=14")
    tap(phone, score, "#roll-panel")
    sees(laptop, "Hattie tries “Vault the bar”", "#attempts")
    picture(laptop, f"pinned-{system}")
    with budget(laptop, 1):
        tap(laptop, "It works")
    sees(phone, "It works: Hattie tries")
    tap(phone, "Trail")

    quick = {"characteristics": {"dex": 21}} if brp else {"ac": 10, "damage": "d20"}
    judge.do("add_foe", name="Candleman", count=2, hp=30, **quick)
    judge.do("set_distance", **{"metres": 12} if brp else {"feet": 70})
    sees(phone, "Closes in 10", "#fire")
    picture(phone, f"act-{system}")
    server.rig("" if brp else "d20=10 d20=12 d20=19")
    judge.do("start_fight")
    foe = judge.find("Candleman 1")
    server.rig("d100=60" if brp else "d20=2")
    judge.do("attack", subject=foe["id"], target=amos, weapon=foe["weapons"][0]["id"])
    sees(phone, "Candleman 1 strikes at Amos", "#just-now")
    judge.do("hurt", subject=amos, amount=99)
    sees(phone, "Mara", "#masthead")
    sees(phone, "Amos takes 99", "#just-now")
    sees(phone, "Amos is down", "#in-trouble")
    gun = "Rifle" if brp else "Sharps"
    judge.do("line", text=f"give hattie a {'rifle' if brp else 'sharps rifle'}")
    tap(phone, gun, "#at-hand")
    sees(phone, gun, "#fire")
    picture(phone, f"waiting-{system}")
    phone.set_viewport_size({"width": 320, "height": 568})
    picture(phone, f"waiting-small-{system}")
    ally, buttons = (phone.locator(one).bounding_box() for one in (".ally", "#tab-act .targets"))
    assert ally["y"] + ally["height"] <= buttons["y"]
    phone.set_viewport_size(PHONE["viewport"])
    with budget(phone, 2):
        tap(phone, "Candleman 2", "#targets")
        tap(phone, "Ready this")
    sees(phone, "Candleman 2", "#readied")
    picture(phone, f"readied-{system}")
    tap(phone, "Try something")
    tap(phone, "Close", "#roll-panel")
    tap(phone, "Ready first aid")
    expect(phone.locator("#readied")).to_contain_text("first aid", ignore_case=True)
    tap(phone, "Hold fire")

    tv = television(browsers, judge)
    if brp:
        judge.do("hurt", subject=hattie, amount=99)
        sees(phone, "Dies when the round ends", "#dying")
        judge.do("new_round")
    else:
        server.rig("d20=15 d20=18")
        judge.do("attack", subject=judge.find("Candleman 2")["id"], target=hattie, weapon="attack")
    expect(phone.locator("#death .headstone")).to_be_visible()
    sees(phone, "Hattie is dead", "#death")
    if not brp:
        sees(phone, "18 damage", "#death")
    picture(phone, f"death-{system}", animations="disabled")
    phone.get_by_text("Write your own").click()
    phone.keyboard.type("Got there first.")
    tap(phone, "Carve it", "#death")
    sees(tv, "Got there first.", "#tv-deaths")
    picture(tv, f"tv-{system}", animations="disabled")
    if not brp:
        with budget(phone, 2):
            tap(phone, "Pass on gear", "#death")
            tap(phone, "Amos Pike", "#give")
        expect(button(phone, "Pass on gear", "#death")).to_be_hidden()
    tap(phone, "Back to the table", "#death")
    expect(phone.locator("#death")).to_be_hidden()
