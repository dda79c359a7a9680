"""The judge's housekeeping, from the pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import HOST, LAPTOP, PHONE, button, connected, picture, sees, sign_in, tap
from tests.running import HOST_KEY, Server


def test_the_door_the_invite_and_the_seats(browsers, judge):
    mara, theo = judge.join("Mara"), judge.join("Theo")
    judge.character("Ada", mara)
    laptop, old_phone, theos = (browsers.seat(seat) for seat in (judge, mara, theo))
    tap(laptop, "2 seated")
    maras_row, theos_row = f"#seat-{mara.seat}", f"#seat-{theo.seat}"
    sees(laptop, "● Connected", maras_row)

    old_link = laptop.locator("#invite").get_by_label("Invite link").input_value()
    tap(laptop, "Change the invite")
    expect(laptop.locator("#invite").get_by_label("Invite link")).not_to_have_value(old_link)
    stranger = browsers.open(PHONE)
    stranger.goto(old_link)
    sees(stranger, "No table has that invite", "main")
    stranger.goto(laptop.locator("#invite").get_by_label("Invite link").input_value())
    tap(laptop, "Close the door")
    stranger.get_by_label("Your name").fill("Mara")
    tap(stranger, "Deal me in")
    sees(stranger, "closed the door", "main")

    tap(laptop, "Move to another phone", maras_row)
    new_phone = browsers.open(PHONE)
    new_phone.goto(laptop.get_by_label("Seat link").input_value())
    tap(new_phone, "Take this seat")
    sees(connected(new_phone), "Ada", "#who")
    sees(old_phone, "It has moved to another phone", "main")

    laptop.keyboard.press("Escape")
    tap(laptop, "Ada")
    laptop.get_by_text("Edit any number").click()
    laptop.get_by_label("Played by").select_option(label="Theo")
    laptop.get_by_role("button", name="Give", exact=True).click()
    sees(theos, "Ada", "#who")
    laptop.get_by_label("HP", exact=True).fill("7")
    laptop.keyboard.press("Enter")
    sees(theos, "7/10", "#who")

    tap(laptop, "2 seated")
    for name in ("Theo", "Mara"):
        laptop.get_by_text(f"More for {name}").click()
    tap(laptop, "Make co-judge", theos_row)
    expect(theos.locator("#line")).to_be_visible()
    tap(laptop, "Remove", maras_row)
    sees(new_phone, "no longer have a seat", "main")


def test_a_phone_that_goes_back_is_refused_or_is_signed_out_is_at_its_invite_again(browsers, judge):
    laptop, phone, other = browsers.seat(judge), browsers.open(PHONE), browsers.open(PHONE)
    invite, door = f"http://{HOST}:{judge.server.port}/join/{judge.invite}", "#at-the-door"
    for page in (phone, other):
        page.goto(invite)
        page.get_by_label("Your name").fill("Mara")
        tap(page, "Deal me in")
    tap(other, "Yes, I am Mara")
    sees(laptop, "Let Mara in", door)
    bar = laptop.locator(".command").bounding_box()
    assert laptop.locator(door).bounding_box()["y"] >= bar["y"] + bar["height"]  # covers nothing
    other.reload()
    expect(other.locator("#word")).to_be_visible()
    other.go_back()
    expect(laptop.locator(door)).to_be_empty()

    tap(other, "Mara")
    tap(laptop, "Turn away")
    sees(other, "did not let you in", "main")
    picture(other, "turned-away")
    other.get_by_role("link", name="Back to the invite").click()
    tap(other, "Mara")
    tap(laptop, "Let Mara in")
    connected(other)

    sees(phone, "It has moved to another phone", "main")
    judge.post(f"{judge.page}/settings", data={"new_invite": "true"})
    phone.reload()
    phone.get_by_role("link", name="Back to the invite").click()
    expect(phone).to_have_url(invite)  # and never the new one
    sees(phone, "Check the code with the judge", "main")


def test_four_campaigns_and_the_longest_name_fit_a_laptop(browsers, tmp_path):
    with Server(tmp_path) as server:
        for name in ("One", "Two", "Three"):
            server.campaign(name)
        judge = server.campaign("The Long and Dusty Road to Perdition Wells, Second Season")
        judge.character("Ada", judge.join("Mara"))
        laptop = browsers.open(LAPTOP)
        sign_in(laptop, f"http://{HOST}:{server.port}", server)
        expect(laptop.locator(".ways")).to_be_in_viewport(ratio=1)
        tap(laptop, "Resume")
        name = connected(laptop).locator("#topbar h1 .btn > span")
        assert name.evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert name.evaluate("(it) => it.scrollHeight < it.clientHeight + 8")  # no third line


def test_rename_archive_export_import_and_delete(browsers, judge, tmp_path):
    judge.character("Ada")
    laptop = browsers.open(LAPTOP)
    start = f"http://{HOST}:{judge.server.port}/"
    laptop.goto(start)
    laptop.get_by_text("I run this server").click()
    laptop.get_by_label("Host key").fill(HOST_KEY)
    tap(laptop, "Sign in")
    laptop.locator(f"form[action='{judge.page}/judge'] button").click()

    tap(connected(laptop), "Campaign")
    laptop.get_by_label("Campaign name").fill("Señor Coyote’s debt")
    tap(laptop, "Rename")
    sees(laptop, "Señor Coyote’s debt", "#topbar")
    tap(laptop, "Archive")
    sees(laptop, "(archived)", "#topbar")
    tap(laptop, "Bring back")
    with laptop.expect_download() as download:
        laptop.get_by_text("Export to a file").click()
    download.value.save_as(tmp_path / "saved.zip")

    laptop.get_by_text("Delete this campaign").click()
    field = laptop.get_by_label("Type its name")
    field.fill("Coyote")
    tap(laptop, "Delete it")
    expect(field).to_have_accessible_description(re.compile("That is not its name"))
    expect(field).to_have_value("Coyote")
    expect(field).to_be_in_viewport()
    picture(laptop, "delete-mistyped")
    field.fill("Señor Coyote’s debt")
    tap(laptop, "Delete it")
    expect(button(laptop, "Try a gunfight")).to_be_visible()
    expect(laptop.locator("main")).not_to_contain_text("Coyote")

    laptop.get_by_label("Open a file").set_input_files(tmp_path / "saved.zip")
    sees(connected(laptop), "Ada", "#posse")
    sees(laptop, "Coyote", "#topbar")


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_the_join_code_holds_still_until_play_begins(browsers, server, system):
    judge = server.campaign(system=system)
    laptop = browsers.seat(judge)
    code = laptop.locator("#first-invite .qr")
    place = code.bounding_box()
    for name in ("Mara", "Theo"):
        judge.join(name).do("add_character")
    sees(laptop, "2 of 2", "#posse")
    assert code.bounding_box() == place
    picture(laptop, f"seating-{system}")
    judge.do("start_fight")
    expect(code).to_have_count(0)


def test_a_whisper_to_somebody_who_has_just_left_is_not_said_aloud(browsers, judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    judge.join("Theo")
    judge.character("Ada", mara)
    phone = browsers.seat(mara)
    tap(phone, "Log")
    phone.get_by_label("Say it to").select_option(label="Cole")
    phone.get_by_label("Say something").fill("the judge lies")
    judge.do("change_seat", seat=cole.seat, gone=True)
    sees(phone, "Cole leaves")
    phone.keyboard.press("Enter")
    sees(phone, "Cole left the table", "#notice")
    expect(phone.get_by_label("Say something")).to_have_value("the judge lies")
    assert "the judge lies" not in str(judge.log())
