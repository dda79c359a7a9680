"""A scene is written, played and left, from the judge's pages at three widths."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import budget, button, connected, picture, sees, tap, television

CHECKS = {"dark-trails": "Reflex 12", "brp": "Listen"}


@pytest.mark.parametrize("system", CHECKS)
def test_a_scene_is_written_shown_played_and_left(server, browsers, system):
    judge = server.campaign(system=system)
    mara = judge.join("Mara")
    judge.do("add_character", name="Ada", seat=mara.seat)
    laptop, phone, tv = browsers.seat(judge), browsers.seat(mara), television(browsers, judge)
    tap(laptop, "Put the code away")
    expect(laptop.locator("#first-invite")).to_be_hidden()

    tap(laptop, "Write a scene")
    laptop.get_by_label("Name", exact=True).fill("The Last Drop")
    page = f"> Every shutter is closed.\n\nCall [[{CHECKS[system]}]]. Then [[3 bandits]] come."
    laptop.get_by_label("The page").fill(page)
    tap(laptop, "Keep it")
    tap(laptop, "Play The Last Drop")
    judge.do("keep_scene", name="The cellar")
    assert "shutter" not in phone.content() + tv.content()
    tap(laptop, "Show the players")
    for screen in (phone, tv):
        sees(screen, "Every shutter is closed.", ".scene-shown")
    picture(laptop, f"scene {system}")
    with budget(laptop, 1):
        tap(laptop, CHECKS[system], "#on-show")
    expect(phone.locator("#call")).to_be_visible()

    tap(laptop, "Journal")
    connected(laptop.reload() and laptop)
    expect(laptop.locator("#open-journal")).to_have_attribute("aria-current", "page")
    laptop.go_back()
    sees(laptop, "The Last Drop", "#on-show")

    for width in (1024, 390):
        laptop.set_viewport_size({"width": width, "height": 800})
        expect(laptop.locator("#chat")).to_be_hidden()
        tap(laptop, "Log", "#pages")
        expect(laptop.locator("#chat")).to_be_in_viewport()
        tap(laptop, "Table", "#pages")
        expect(button(laptop, "3 bandits")).to_be_in_viewport()
    tap(laptop, "3 bandits")
    sees(laptop, "3 of 3 standing", "#foes")
    tap(laptop, "Next: The cellar")
    laptop.get_by_label("An hour", exact=True).check()
    tap(laptop, "Play it")
    sees(laptop, "The cellar", "#on-show")
    sees(tv, "9:00", "#billing")
    assert judge.view()["foes"] == []
    expect(tv.locator("#tv-scene")).to_have_count(0)


def test_a_scene_opens_at_its_top_and_its_map_asks_before_it_goes_out_black(browsers, judge):
    judge.character("Ada", judge.join("Mara"))
    judge.do("add_ground", ground="street", posse=False, show=False)
    for name in ("One", "Two", "Three"):
        judge.do("keep_scene", name=name, text="Dust.\n\n" * 60 + "See [[Main Street]].")
    judge.do("play_scene", scene="one")
    laptop = browsers.seat(judge)
    for width, scene in ((390, "two"), (1440, "three")):
        laptop.set_viewport_size({"width": width, "height": 800})
        button(laptop, "Main Street").scroll_into_view_if_needed()
        judge.do("play_scene", scene=scene)
        expect(laptop.locator("#on-show h2", has_text=scene)).to_be_in_viewport()

    laptop.evaluate("answersItself = false")
    button(laptop, "Main Street").click()
    sees(laptop, "would see nothing of this map, since no character is set down", "#question")
    laptop.locator("#question [value=yes]").click()
    sees(laptop, "The players see none of this", "#map-news")


def test_the_map_page_turns_to_the_scenes_map(browsers, judge):
    home = judge.do("add_adventure", name="Salt")["subject"]
    first, _ = (judge.do("add_scenery", adventure=home, as_map=True)["subject"] for _ in "12")
    judge.do("add_thing", adventure=home, kind="scenes", name="Flats", value={"map": first})
    judge.do("keep_scene", name="Elsewhere")
    laptop = browsers.seat(judge)
    tap(laptop, "Map", "#pages")
    laptop.locator("#maps li", has_text="Open ground 2").get_by_text("Open", exact=True).click()
    expect(laptop.locator("body")).to_have_attribute("data-tool", "move")
    tap(laptop, "Walls", "#map-tools")
    tap(laptop, "Table", "#pages")
    tap(laptop, "Play scene: Flats")
    expect(button(laptop, "Next adventure: The judge’s own")).to_be_visible()
    tap(laptop, "Map", "#pages")
    expect(laptop.locator(f"#grid-{first}")).to_be_visible()
    expect(laptop.locator("body")).to_have_attribute("data-tool", "move")
