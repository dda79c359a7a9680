"""From a pasted page to a fight on another server, and the example in one click."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap, type_line
from tests.browser.prep.test_prep_page import prep, saved
from tests.running import Server

PASTED = """# The Salt Well

## The well

> Something white climbs over the rim.

One salt ghoul comes at the posse.

Salt ghoul: Init +0; Atk claw +2 melee (1d4); AC 12; HD 4d8; hp 20; MV 30’; Act 1d20;
SV Fort +0, Ref +0, Will +0.
"""
LEVEL = "Level Attack Crit Die/Table Ref Fort Will Title\n3 +3 1d12/III +2 +2 +1 Long rider"


def gunslinger(judge):
    """A player's seat, with a level-2 character."""
    mara = judge.join("Mara")
    judge.character("Hattie Crane", mara, more={"class": "gunslinger", "level": 2})
    return mara


def open_thing(page, kind, name):
    page.get_by_label("Search the adventure").fill(name)
    page.locator(f"#kind-{kind}").get_by_role("button", name=name).click()
    expect(page.locator("#thing-head [data-field=name]")).to_have_value(name)


def add_a_level(page):
    page.locator("#posse [data-look]", has_text="Hattie").first.click()
    page.get_by_text("Sheet, gear and notes").click()
    tap(page, "Go past level 2")
    tap(page, "Paste a table")
    page.get_by_label("The class’s table, from any book").fill(LEVEL)
    tap(page, "Keep 1 level")
    sees(page, "Long rider", "#class-table")
    page.keyboard.press("Escape")


def make_a_gun(page):
    form = page.locator(".thing-form")
    tap(page, "New", "#outline")
    tap(page, "Weapon", "#desk-new")
    expect(page.locator("#name-it")).to_have_attribute("data-focus", "weapons")
    page.locator("#name-it input").fill("Widowmaker")
    page.keyboard.press("Enter")
    form.get_by_label("Damage: which").select_option(label="Firearms")
    form.get_by_label("Load", exact=True).fill("6")
    form.get_by_label("Magic bonus").fill("+2")
    saved(page)


def test_what_is_prepared_on_one_server_takes_effect_on_another(browsers, judge, tmp_path):
    gunslinger(judge)
    page = browsers.seat(judge)
    add_a_level(page)
    tap(page, "Prep", "#pages")
    open_thing(page, "classes", "Gunslinger")
    tap(page, "Paste a whole adventure")
    page.get_by_label("Its text").fill(PASTED)
    tap(page, "Keep it")
    sees(page, "The Salt Well", "#adventure")

    open_thing(page, "creatures", "Salt ghoul")
    tap(page, "Add an ability")
    sees(page, "Stunned", "#proof")
    saved(page)
    make_a_gun(page)

    # A level added from a sheet is the judge's own, until it is moved into the adventure.
    page.locator("#adventure").click()
    tap(page, "Open The judge’s own")
    open_thing(page, "classes", "Gunslinger")
    page.get_by_label("Copy, move or throw out").click()
    tap(page, "Move there")
    page.locator("#adventure").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save The Salt Well as a file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.close()

    with Server(tmp_path) as elsewhere:
        other = elsewhere.campaign()
        phone, page = browsers.seat(gunslinger(other)), prep(browsers, other)
        page.get_by_label("Open a file").set_input_files(file)  # and agrees to change the class
        tap(page, "Play this scene")
        type_line(page, "60 xp everyone")
        tap(phone, "Folk")
        tap(phone, "Take level 3")
        tap(phone, "Roll hit points")
        sees(phone, "Level 3, long rider", "#standing")

        type_line(page, "give hattie the widowmaker")
        page.locator("#on-show .ref.foes-in").click()
        sees(page, "20/20 hp", "#foes")
        elsewhere.rig("d20=20 d20=1")
        type_line(page, "fight")
        phone.locator(".tabs [data-open-tab=act]").click()
        phone.locator("#kit-weapon").click()
        tap(phone, "Widowmaker")
        elsewhere.rig("5H d20=15 d16=15 d14=13 d6=3 d4=1")
        button(phone, "Fire").click()
        sees(page, "hits Salt ghoul")
        sees(page, "15/20 hp", "#foes")  # 3 on the die, and 2 for the magic

        type_line(page, "next")
        elsewhere.rig("d20=18 d4=1 d20=2 d3=3")
        tap(page, "Strike", "#foes")
        sees(page, "Stunned", "#posse")


def test_the_example_opens_in_one_click(browsers, judge):
    gunslinger(judge)
    page = prep(browsers, judge)
    button(page, "Open Candles for Mercy").click()
    sees(page, "A letter from Mercy", "#scene-preview")
    picture(page, "example-prep")
    open_scene = page.get_by_label("Search the adventure")
    open_scene.fill("rings thirteen")
    # As on a slow link, Play is pressed before the chosen scene has been drawn.
    button(page, "Trouble on Main Street", "#tree").evaluate(
        "(scene) => { scene.click(); document.getElementById('play-this').click() }"
    )
    tap(page, "Play it", "#move-on")  # which asks about its map
    sees(page, "The church bell rings thirteen", "#on-show")
    picture(page, "example-table")
    tap(page, "Map", "#pages")
    sees(page, "Sayle", "#screen")
    picture(page, "example-map")
