"""The Prep page: writing, moving, two windows, and an adventure's file."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.pages import LAPTOP, PHONE, button, connected, picture, sees, tap
from tests.running import eventually
from tests.scenery.pictures import plain

STREET = """> The church bell rings thirteen, and the gates of the candle works swing wide.

[[3 candlemen]] come at the posse, while [[Lucan Sayle]] watches. Seeing them calls for [[Grit 12]].

## Afterwards
In the puddle lie [[d4]] rings. [[Sexton Pruitt]] comes out with a shovel."""


def prepared(judge):
    scenes = [("The road in", "The ford", ""), ("Mercy Flats", "The Last Drop", "")]
    scenes += [("Mercy Flats", "Main Street", STREET), ("Mercy Flats", "A quiet funeral", "")]
    things = [("scenes", {"chapter": c, "name": name, "text": text}) for c, name, text in scenes]
    things += [("creatures", {"name": "Candleman"}), ("people", {"name": "Lucan Sayle"})]
    judge.do("add_things", name="Candles", things=[{"kind": k, "value": v} for k, v in things])


def stored(judge, kind="scenes"):
    [adventure] = judge.get(f"{judge.api}/adventures").json()["adventures"]
    return {it["value"]["name"]: it["value"] for it in adventure["things"] if it["kind"] == kind}


def prep(browsers, judge, device=LAPTOP):
    page = browsers.seat(judge, device)
    tap(page, "Prep", "#pages")
    expect(page.locator("#prep")).to_be_visible()
    return page


def accessible(page):
    assert serious_faults(page, "#prep") == []


def forecasts(page, words):
    """Its process runs at the lowest priority, so a busy machine keeps it waiting."""
    expect(page.locator("#prep-forecast")).to_contain_text(words)


def saved(page):
    sees(page, "Saved just now", ".saved")


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_an_adventure_is_written_by_keyboard_saved_as_a_file_and_played_elsewhere(
    browsers, server, system, tmp_path
):
    judge = server.campaign(system=system)
    entries, page = len(judge.log()), prep(browsers, judge)
    picture(page, "prep-start")
    page.get_by_label("A new adventure").fill("Dry Bones")
    page.keyboard.press("Enter")
    expect(page.locator("#name-it input")).to_be_focused()
    page.keyboard.type("The ford\n")
    expect(page.locator("#source")).to_be_focused()
    page.keyboard.type("Mud to the axles.")
    tap(page, "Read aloud", ".insert")
    page.keyboard.type("\n\n[[Dust wolf]] waits.")
    sees(page, "Mud to the axles.", "#scene-preview .aloud")
    expect(page.locator("#mirror .is-unmade")).to_have_text("[[Dust wolf]]")

    tap(page, "Dust wolf", "#scene-preview")
    tap(page, "Creature", "#desk-new")
    picture(page, "prep-new")
    tap(page, "Make it")
    tap(page, "The ford", "#tree")
    page.locator("#source").press("Control+End")
    page.keyboard.type(" So do [[2 dust w")
    sees(page, "Dust wolf", "#completions")
    picture(page, "prep-completion")
    page.keyboard.press("Enter")
    page.get_by_label("The foes come").select_option("As the scene opens")
    saved(page)
    text = "> Mud to the axles.\n\n[[Dust wolf]] waits. So do [[2 Dust wolves]]"
    assert stored(judge)["The ford"] == {
        "name": "The ford",
        "text": text,
        "foes_come": "as it opens",
    }
    assert len(judge.log()) == entries
    sees(page, "Undo the change to “The ford”", "#undo-button")

    page.locator("#kind-maps summary").click()
    tap(page, "Add maps")
    river = {"name": "River.png", "mimeType": "image/png", "buffer": plain()}
    page.get_by_label("Upload a map").set_input_files(river)
    expect(button(page, "Open River", "#desk-list")).to_be_visible()
    accessible(page)
    picture(page, "prep-maps")
    tap(page, "The ford", "#tree")
    page.locator("#scene-map").select_option(label="River")
    saved(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    other = server.campaign(system=system)
    page = prep(browsers, other)
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator("#source")).to_have_value(text)
    tap(page, "Play this scene")
    sees(page, "Mud to the axles.", "#on-show")
    assert len(other.view()["foes"]) == 3 and other.view()["maps"][0]["name"] == "River"


def test_nothing_can_be_typed_or_pressed_before_the_script_comes(browsers, judge):
    page, held = browsers.seat(judge), []
    page.route(re.compile("saving.js"), lambda route: held.append(route))
    tap(page, "Prep", "#pages")
    while not held:
        page.wait_for_timeout(50)
    expect(page.locator("#prep button:visible, #prep input:visible")).to_have_count(0)
    held[0].continue_()
    expect(button(page, "Start it")).to_be_visible()


def test_scenes_move_and_the_forecast_follows_its_stepper(browsers, judge):
    judge.do("deal", seat=judge.join("Mara").seat)
    prepared(judge)
    page = prep(browsers, judge)
    page.get_by_text("2. Mercy Flats").click()
    tap(page, "Main Street", "#tree")
    forecasts(page, "Against 3 Candlemen")
    picture(page, "prep-laptop")
    accessible(page)
    tap(page, "One Candleman more")
    forecasts(page, "Against 4 Candlemen")
    assert stored(judge)["Main Street"]["text"] == STREET.replace("3 candle", "4 candle")

    button(page, "Main Street", "#tree").focus()
    for where in ("Scene 1 of 3 · Mercy Flats", "Scene 2 of 2 · The road in"):
        page.keyboard.press("Alt+ArrowUp")
        sees(page, where, "#thing-head")
        expect(button(page, "Main Street", "#tree")).to_be_focused()
    funeral = button(page, "A quiet funeral", "#tree")
    target = button(page, "The ford", "#tree")
    funeral.locator(".grip").drag_to(target, target_position={"x": 80, "y": 5})
    sees(page, "Scene 3 of 3", "#thing-head")
    assert list(stored(judge)) == ["A quiet funeral", "The ford", "Main Street", "The Last Drop"]
    tap(page, "Undo moving “A quiet funeral”")
    sees(page, "Scene 2 of 2", "#thing-head")

    page.set_viewport_size({"width": 820, "height": 1100})
    page.get_by_label("Copy, move or throw out").click()
    picture(page, "prep-tablet")
    page.get_by_label("Its chapter’s name").fill("The way in")
    tap(page, "Rename")
    sees(page, "1. The way in", "#tree")
    page.get_by_label("Search the adventure").fill("lucan")
    expect(page.locator("#tree .row[id]")).to_have_text(["Main Street", "Lucan Sayle"])
    tap(page, "Lucan Sayle", "#tree")
    page.get_by_label("Copy, move or throw out").click()
    tap(page, "Throw out")
    sees(page, "Main Street", "#desk-remove .rows")
    tap(page, "Throw it out")
    expect(page.locator("#desk-remove")).to_have_count(0)
    assert stored(judge, "people") == {}


def test_two_windows_lose_nothing_and_one_of_them_is_a_phone(browsers, judge):
    prepared(judge)
    [home] = judge.get(f"{judge.api}/adventures").json()["adventures"]
    key = judge.do("add_thing", kind="items", name="Key", adventure=home["id"])["subject"]
    laptop, phone = prep(browsers, judge), prep(browsers, judge, PHONE)
    laptop.locator("#source").fill("A [[Key]].")
    expect(phone.locator("#source")).to_have_value("A [[Key]].")
    phone.route("**/prep", lambda route: route.abort())
    phone.locator("#source").fill("A [[Key]], bent.")
    judge.do("save_thing", thing=key, revision=1, value={"name": "Latchkey"})
    expect(phone.locator("#source")).to_have_value("A [[Latchkey]], bent.")
    phone.unroute("**/prep")
    expect(laptop.locator("#source")).to_have_value("A [[Latchkey]], bent.")

    laptop.locator("#source").fill("From the laptop.")
    expect(phone.locator("#source")).to_have_value("From the laptop.")

    phone.route("**/prep", lambda route: route.abort())
    phone.locator("#source").fill("From the phone.")
    sees(phone, "did not answer", ".unsaved")
    laptop.locator("#source").fill("From the laptop, again.")
    eventually(lambda: "again" in stored(judge)["The ford"]["text"])
    phone.unroute("**/prep")
    connected(phone.reload() and phone)
    expect(phone.locator("#source")).to_have_value("From the phone.")
    picture(phone, "prep-phone")
    tap(phone, "Keep both")
    expect(phone.get_by_label("The scene’s name")).to_have_value("The ford (mine)")
    texts = [stored(judge)[name]["text"] for name in ("The ford", "The ford (mine)")]
    assert texts == ["From the laptop, again.", "From the phone."]

    tap(phone, "Outline")
    picture(phone, "prep-phone-outline")
    phone.get_by_text("2. Mercy Flats").tap()
    tap(phone, "Main Street", "#tree")
    tap(phone, "Preview")
    expect(phone.locator("#scene-preview")).to_be_visible()
    assert phone.evaluate("() => document.documentElement.scrollWidth") == 390
