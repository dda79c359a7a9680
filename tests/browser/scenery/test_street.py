"""A fight on a map with walls, from the judge's laptop and by touch on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.pages import LAPTOP, PHONE, budget, button, picture, sees, tap, television
from tests.browser.scenery.test_remote_table import at, choose_file, drag, open_map, stands, touch
from tests.scenery.pictures import plain

SQUARE = 80  # of a ready ground


def place(across, down):
    return round(across * SQUARE), round(down * SQUARE)


def on(page, across, down):
    return at(page, *place(across, down))


def put(judge, who, across, down):
    judge.do("move_token", subject=who, **dict(zip("xy", place(across, down), strict=True)))


def click(page, across, down):
    page.mouse.click(**on(page, across, down))
    page.taps += 1


def test_a_posse_walks_down_a_street_opens_a_door_and_shoots_across_a_low_wall(
    browsers, server, judge
):
    mara = judge.join("Mara")
    ada, bo = judge.character("Ada Quill", mara), judge.character("Bo Tanner", mara)
    judge.character("Dutch Vane", judge.join("Cole"))
    judge.foe("Bandit", count=3)
    gang = [judge.find(f"Bandit {number}")["id"] for number in (1, 2, 3)]
    laptop, tv = browsers.seat(judge), television(browsers, judge)
    tap(laptop, "Map")
    picture(laptop, "ready grounds")
    laptop.set_viewport_size(PHONE["viewport"])
    assert not overlaps(button(laptop, "Roll initiative"), laptop.locator("#board"))
    laptop.set_viewport_size(LAPTOP["viewport"])
    tap(laptop, "Main Street")
    expect(laptop.locator("body")).to_have_attribute("data-tool", "move")
    tap(laptop, "All the foes")
    click(laptop, 10.5, 14.5)  # in the undertaker's
    expect(laptop.locator(".token.enemy")).to_have_count(3)
    phone = open_map(browsers.seat(mara))
    for page in (phone, tv):
        expect(page.locator(".token")).to_have_count(3)
        expect(page.locator("#fog path")).to_have_count(1)

    # Mara's hand goes down the street together, and Ada steps up to the door.
    tap(phone, "Fit")
    phone.touchscreen.tap(**on(phone, 1.5, 9.5))
    phone.get_by_text("More", exact=True).last.tap()
    tap(phone, "Select the whole hand")
    touch(phone, (on(phone, 1.5, 9.5), on(phone, 11.5, 10.5)))
    stands(tv, ada, *place(11.5, 10.5))
    stands(tv, bo, *place(11.5, 9.5))
    phone.touchscreen.tap(**on(phone, 7.5, 6))
    sees(phone, "beside that door", "#notice")
    phone.locator("#notice").tap()
    phone.touchscreen.tap(**on(phone, 16, 9))  # lets go of the hand
    touch(phone, (on(phone, 11.5, 10.5), on(phone, 11.5, 11.5)))
    stands(tv, ada, *place(11.5, 11.5))
    expect(tv.locator(".token.enemy")).to_have_count(0)
    phone.touchscreen.tap(**on(phone, 11.5, 12.1))
    for page in (phone, tv):
        expect(page.locator(".door.open")).to_have_count(1)
        expect(page.locator(".token.enemy")).to_have_count(3)

    # One bandit gets out at the back and behind the corral's wall. Bo has a line to him.
    put(judge, gang[0], 6.5, 11.5)
    server.rig("d20=19 d20=18 d20=2 d20=2 d20=1")
    judge.do("start_fight")
    phone.touchscreen.tap(**on(phone, 11.5, 9.5))
    expect(phone.locator(f"#odds-{gang[0]} text")).to_have_text(re.compile(r"\d+%"))
    picture(phone, "phone odds")
    phone.touchscreen.tap(**on(phone, 6.5, 11.5))
    sees(phone, "Bo aims at Bandit 1", "#shot")
    for words in ("27 ft long range", "Half cover low wall"):  # five squares across and two down
        sees(phone, words, "#line-of-fire")
    sees(phone, "To hit AC, with cover12", "#shot")
    asked = {"type": "attack", "subject": bo, "target": gang[0], "weapon": "colt-navy"}
    odds = mara.post(f"{mara.api}/odds", json=asked).json()["outcomes"]
    sees(phone, f"{odds['hit'] + odds['crit']:.0%}", "#shoot")
    picture(phone, "phone shot")
    assert serious_faults(phone, "#board") == []
    server.rig("QH d20=15 d8=3")
    tap(phone, "Fire", "#shot")
    expect(phone.locator("#result .reveal")).to_be_visible()
    sees(tv, "Bo hits Bandit 1", "#last-roll")
    sees(tv, "against 12", "#last-roll")
    picture(tv, "tv street")

    # The judge picks him, turns him from his quarry to Dutch, and presses Enter.
    with budget(laptop, 3):
        click(laptop, 6.5, 11.5)
        laptop.locator(".token[aria-label^=Dutch]").click()
        laptop.taps += 2
        sees(laptop, "Bandit 1 aims at Dutch", "#shot")
        picture(laptop, "judge street")
        server.rig("5H d20=3")
        laptop.keyboard.press("Enter")
    sees(laptop, "Bandit 1 misses Dutch")
    expect(laptop.locator("#shot")).to_be_hidden()

    judge.do("undo")
    with budget(laptop, 2):
        click(laptop, 6.5, 11.5)
        server.rig("5H d20=3")
        tap(laptop, "Strike", "#shot")
    sees(laptop, "Bandit 1 misses", "#log .entry:first-child:not(.struck)")


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_the_judge_overrules_cover_and_plays_by_keyboard(browsers, server, system):
    judge = server.demo(system)
    judge.do("add_ground", ground="street", unit="m" if system == "brp" else "ft")
    view = judge.view()
    who, foe = view["characters"][0]["id"], view["foes"][0]["id"]
    put(judge, who, 6.5, 12.5)
    put(judge, foe, 8.5, 12.5)
    laptop = open_map(browsers.seat(judge))
    for part in ("#foes", "#order", "#log"):
        expect(laptop.locator(part)).to_be_in_viewport()

    laptop.locator(f"#token-{foe} .token").press("ArrowUp")
    stands(laptop, foe, *place(8.5, 11.5))
    laptop.keyboard.press("Space")
    laptop.locator(f"#token-{who} .token").press("Space")
    expect(laptop.locator("#shot-form")).to_have_attribute("data-target", who)
    tap(laptop, "Another weapon")
    tap(laptop, "Full", "#shot")
    sees(laptop, "Full cover your call", "#line-of-fire")
    picture(laptop, f"overruled {system}")
    assert serious_faults(laptop, "#board") == []
    with laptop.expect_request(lambda sent: '"cover":"full"' in (sent.post_data or "")):
        laptop.locator(f"#token-{who} .token").press("Enter")
    expect(laptop.locator("#shot")).to_be_hidden()
    assert judge.log()[-1]["type"] == "attack"

    laptop.get_by_role("button", name="Door, shut").first.press("Enter")
    expect(laptop.locator(".door.open")).to_have_count(1)
    tap(laptop, "Blast", "#map-tools")  # an Occulis has a ray of that name
    laptop.locator(".map").press("ArrowLeft")
    laptop.keyboard.press("Enter")
    sees(laptop, "Caught in", "#caught")


def test_the_judge_draws_a_room_and_a_player_goes_round_it(browsers, judge):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada Quill", mara), judge.foe()
    judge.do("add_map", columns=12, rows=10)  # of 64 pixels
    judge.do("move_token", subject=ada, x=160, y=352)
    judge.do("move_token", subject=bandit, x=352, y=352)
    laptop, phone = open_map(browsers.seat(judge)), open_map(browsers.seat(mara))

    def drawn(kind):
        walls = judge.view()["maps"][0]["walls"]
        return sorted(wall["points"] for wall in walls if wall["kind"] == kind)

    def take(kind):
        laptop.get_by_role("radio", name=kind, exact=True).check()

    tap(laptop, "Walls")
    take("Room")
    drag(laptop, (250, 260), (452, 443))
    expect(phone.locator(".token.enemy")).to_have_count(0)
    take("Door")
    drag(laptop, (259, 317), (254, 388))
    expect(phone.locator(".door")).to_have_count(1)
    assert drawn("door") == [[[256, 320], [256, 384]]]
    take("Low wall")
    for corner in ((512, 192), (640, 192), (640, 320), (640, 320)):
        laptop.mouse.click(**at(laptop, *corner))
    expect(laptop.locator("#wall-list")).to_have_attribute("data-walls", re.compile("640.0, 320"))
    assert drawn("low") == [[[512, 192], [640, 192]], [[640, 192], [640, 320]]]
    take("Lamp")
    laptop.mouse.click(**at(laptop, 352, 320))
    expect(laptop.locator("[data-lamp]")).to_have_count(1)
    picture(laptop, "drawing walls")
    take("Erase")
    drag(laptop, (560, 150), (700, 300))
    laptop.mouse.click(**at(laptop, 352, 320))
    expect(laptop.locator("#walls .low, [data-lamp]")).to_have_count(0)
    tap(laptop, "Move")
    laptop.mouse.click(**at(laptop, 256, 352))  # the door was cut through the wall
    expect(phone.locator(".token.enemy")).to_have_count(1)

    # Her drag bends round the corner: three squares up, and three across.
    tap(phone, "Fit")
    phone.mouse.move(**at(phone, 160, 352))
    phone.mouse.down()
    for corner in ((160, 160), (352, 224)):
        phone.mouse.move(**at(phone, *corner))
    sees(phone, "31 of 30 ft", "#sketch .too-far:not(path)")
    phone.keyboard.press("Escape")
    phone.mouse.up()

    phone.locator(f"#token-{ada} .token").press("Enter")
    phone.get_by_text("More", exact=True).last.click()
    choose_file(phone, "me.png", plain())
    expect(laptop.locator(f"#token-{ada} image")).to_have_count(1)

    judge.do("set_fog", cover=True)
    sees(phone, "Ada is under the judge’s fog", "#map-news")
    tap(laptop, "All maps")
    tap(laptop, "The mine")
    sees(laptop, "hidden from the players", "#map-news")
    assert button(laptop, "Show the players").get_attribute("data-confirm") is None
    tap(laptop, "Show the players")
    stands(phone, ada, *place(2.5, 8.5))
    picture(phone, "mine")
    tap(laptop, "All maps")
    expect(button(laptop, "Show the players")).to_have_attribute(
        "data-confirm", re.compile("see nothing")
    )


def overlaps(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_the_card_the_shapes_and_the_selection_on_a_crowded_street(browsers, server):
    judge = server.demo("dark-trails")
    mara = judge.join("Mara")
    ada, bo = judge.character("Ada Quill", mara), judge.character("Bo Tanner", mara)
    judge.do("add_ground", ground="street", posse=False)
    foes = [one["id"] for one in judge.view()["foes"]]
    for n, foe in enumerate(foes):
        put(judge, foe, 10.5 + n, 9.5)
    judge.do("start_fight")
    laptop, phone = open_map(browsers.seat(judge)), open_map(browsers.seat(mara))
    put(judge, ada, 6.5, 12.5)
    put(judge, bo, 6.5, 11.5)
    stands(phone, bo, *place(6.5, 11.5))
    assert on(phone, 1, 0)["x"] - on(phone, 0, 0)["x"] >= 24  # it closes in once they are set down

    for who, name, across, down in ((bo, "Bo", 6.5, 11.5), (ada, "Ada", 6.5, 12.5)):
        touch(phone, (on(phone, across, down), on(phone, across - 1, down)))
        stands(laptop, who, *place(across - 1, down))
        phone.locator(f"#token-{foes[0]} .token").press("Space")
        sees(phone, f"{name} aims at", "#shot")
        tap(phone, "Stop aiming")
        expect(phone.locator("#shot")).to_be_hidden()
        put(judge, who, across, down)
        stands(phone, who, *place(across, down))

    tap(laptop, "Table", "#pages")
    open_map(laptop)
    assert round(on(laptop, 1, 0)["x"] - on(laptop, 0, 0)["x"]) == 44  # it opens on the fight
    click(laptop, 10.5, 9.5)
    expect(laptop.locator("#in-hand")).to_contain_text("Sheet")
    laptop.locator(f"#token-{ada} .token").press("Space")
    expect(laptop.locator("#shot-form")).to_have_attribute("data-target", ada)
    picture(laptop, "crowded aim")
    expect(laptop.locator("#topbar .poster")).to_be_visible()  # beside a name of 21 letters
    assert not overlaps(laptop.locator("#shot"), laptop.locator("#in-hand"))
    card, shooter = laptop.locator("#shot").bounding_box(), on(laptop, 10.5, 9.5)
    for start, size in (("x", "width"), ("y", "height")):  # within two squares of the shooter
        assert card[start] - 88 < shooter[start] < card[start] + card[size] + 88
    for pin in laptop.locator("#shot, .pin rect").all():
        assert not any(overlaps(pin, disc) for disc in laptop.locator(".token .disc").all())
    plates = laptop.locator(".map .name rect:visible").all()
    assert len(plates) >= 3  # Ada, Bo and a foe at least
    for n, plate in enumerate(plates):
        others = plates[:n] + laptop.locator(".token .disc").all()
        assert not any(overlaps(plate, other) for other in others)
    tap(laptop, "Another weapon")
    tap(laptop, "No cover", "#shot")
    expect(button(laptop, "No cover")).to_have_attribute("aria-pressed", "true")
    picture(laptop, "crowded choices")
    with laptop.expect_request(lambda sent: '"cover":"none"' in (sent.post_data or "")):
        laptop.keyboard.press("Enter")
    expect(laptop.locator("#shot")).to_be_hidden()
    judge.do("undo")

    for shape, length in (("Line", 10), ("Cone", 15), ("Circle", 20)):
        tap(laptop, "Blast", "#map-tools")
        laptop.get_by_role("radio", name=shape).check()
        drag(laptop, place(10.5, 9.5), place(10.5 + length / 5, 9.5))
        sees(laptop, f"Caught in {length} ft", "#caught")
        assert judge.view()["maps"][0]["blast"]["shape"] == shape.lower()
    tap(laptop, "Size for one stick")
    sees(laptop, "Caught in 25 ft", "#caught")
    tap(laptop, "Dynamite", "#caught")
    expect(laptop.locator(f"#drawer [value='{foes[1]}']")).to_be_checked()
    picture(laptop, "crowded dynamite")
    laptop.keyboard.press("Escape")
    expect(laptop.locator("#tool-dynamite")).to_have_count(0)

    tap(laptop, "Select", "#map-tools")
    drag(laptop, place(9.7, 8.7), place(12, 10.2))
    drag(laptop, place(10.5, 9.5), place(10.5, 8.5))
    stands(laptop, foes[1], *place(11.5, 8.5))
    tap(laptop, "See as players")
    expect(laptop.locator("#unexplored path")).to_have_count(1)
    judge.do("change_map", cells="hex-rows")
    expect(laptop.locator("#grid")).to_have_attribute("y", "0.5")
    picture(laptop, "crowded peek")
    picture(phone, "crowded phone")

    laptop.set_viewport_size({"width": 820, "height": 1180})
    phone.set_viewport_size({"width": 844, "height": 390})
    picture(laptop, "crowded tablet")
    picture(phone, "crowded sideways")
    for part in (".order li", ".foe"):
        assert not overlaps(laptop.locator(part).first, laptop.locator("#board"))
    expect(laptop.get_by_role("button", name="Fit the map")).to_be_in_viewport()

    laptop.set_viewport_size(LAPTOP["viewport"])
    tap(laptop, "Walls", "#map-tools")
    picture(laptop, "crowded walls")
    assert not overlaps(laptop.locator("[data-for=walls]"), laptop.locator("#field"))


def test_a_phone_keeps_in_view_the_foes_behind_a_door_and_the_two_ends_of_a_blow(browsers, server):
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    ada = judge.do("add_character", name="Ada", seat=mara.seat, weapons=["short-sword"])["subject"]
    eel = judge.do("add_foe", name="Eel", hp=9)["subject"]
    judge.do("set_options", values={"table_dice": True})  # for a card too tall to fit beside them
    judge.do("add_map")
    for top, bottom, kind in ((0, 640, "wall"), (640, 704, "door"), (704, 1280, "wall")):
        judge.do("add_wall", points=[[640, top], [640, bottom]], kind=kind)
    judge.do("move_token", subject=ada, x=608, y=672)
    judge.do("move_token", subject=eel, x=1184, y=672)
    laptop, phone = open_map(browsers.seat(judge)), open_map(browsers.seat(mara))
    phone.touchscreen.tap(**at(phone, 640, 672))
    for who in (ada, eel):
        expect(phone.locator(f".token[data-subject='{who}']")).to_be_in_viewport()
    picture(phone, "foes behind a door")
    tap(phone, "Fit")
    phone.touchscreen.tap(**at(phone, 1184, 672))
    expect(phone.locator("#shot")).to_be_visible()
    picture(phone, "the card leaves the tokens clear")
    card = phone.locator("#shot").bounding_box()
    assert not card["y"] < at(phone, 608, 672)["y"] < card["y"] + card["height"]

    for spot in ((690, 640), (675, 668)):  # on the open leaf, and within its swing
        laptop.mouse.click(**at(laptop, *spot))
        expect(laptop.locator(".door.open")).to_have_count(0)
        laptop.get_by_role("button", name="Door, shut").press("Enter")
        expect(laptop.locator(".door.open")).to_have_count(1)


def test_a_map_opens_with_no_token_or_button_cut_short(browsers, judge):
    mara = judge.join("Mara")
    folk = [judge.character(name, mara) for name in ("Ada", "El Toro Rojo")]
    judge.foe("Keeper of the Tallow Vats", count=2, weapons=["colt-navy", "bowie-knife"])
    folk += [foe["id"] for foe in judge.view()["foes"]]
    judge.do("add_map")
    for who, across in zip(folk, (8, 4, 12, 13.5), strict=True):
        judge.do("move_token", subject=who, x=across * 64 + 32, y=352, snap=False)
    phone, laptop = open_map(browsers.seat(mara)), open_map(browsers.seat(judge))
    for across in (4, 13.5):
        assert 15 < at(phone, across * 64 + 32, 352)["x"] < 375
    cut = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).length"
    assert laptop.locator(".foe :is(span, small)").evaluate_all(cut) == 0
