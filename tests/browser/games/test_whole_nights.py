"""Three nights through the pages alone, on seeded dice that nobody has loaded."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from app.rules.dark_trails.model.careers import CAREERS
from tests.browser.pages import (
    button,
    first_tab,
    open_tool,
    picture,
    play_scene,
    seen_state,
    sees,
    settles,
    tap,
    type_line,
)
from tests.browser.table_manners import Night
from tests.running import Server

pytestmark = [pytest.mark.long, pytest.mark.night]
PLAYERS = ("Mara", "Theo", "June", "Ike", "Rosa", "Walt")


@pytest.fixture
def begin(browsers, tmp_path):
    """By the end, the judge's page must show just what a fresh load does."""
    nights = []

    def begun(game):
        nights.append(Night(browsers, server, game, Random(1865)))
        return nights[0]

    with Server(tmp_path) as server:
        yield begun
        laptop = nights[0].laptop
        print(*sorted(map(str, {tuple(one) for one in nights[0].refusals})), sep="\n")
        played = seen_state(laptop)
        laptop.reload()
        settles(laptop, played)


def play_the_scene(night):
    laptop = night.laptop
    night.settle()
    while night.press(laptop, "#on-show [name=beat]:not(.played, :has(small))"):
        night.settle()
        if laptop.locator("#order ol").count():
            night.fight(rounds=4)
    if night.standing():
        night.fight(rounds=4)
    picture(laptop, f"night {laptop.inner_text('#on-show h2')}")
    tap(laptop, "Add foes")
    tap(laptop, "Clear all foes")
    laptop.keyboard.press("Escape")
    night.replace_the_dead()


def test_a_funnel_of_death_crawls_west_on_six_phones(begin):
    night = begin("Dark Trails")
    laptop = night.laptop
    for name in PLAYERS:
        night.join(name)
    sees(laptop, "24 of 24 alive", "#posse")
    open_tool(laptop, "The trail")
    tap(laptop, "Wagons ho")
    for label in ("Draw week 2", "Draw week 3"):
        tap(laptop, label)
    names = laptop.locator("#trail li:has([aria-label^=Play]) b").all_inner_texts()
    assert len(names) == 3 + 4 + 3 + 3 * 3  # the set places, and three draws a week
    for name in sorted(names, key=lambda name: "Snake Mouth" in name):
        row = laptop.locator("#trail li", has_text=name).first
        if (travel := row.get_by_text("Travel to it")).count():
            travel.press("Enter")
            expect(travel).to_have_count(0)
        play_scene(laptop, "Play", f"#trail li:has-text({json.dumps(name, ensure_ascii=False)})")
        expect(laptop.locator("#drawer")).to_be_hidden()
        play_the_scene(night)
        open_tool(laptop, "The trail")
        expect(row).to_contain_text("on the table")
    sees(laptop, "played", '#trail li:has-text("Leaving Fort Fallow")')

    laptop.keyboard.press("Escape")
    tap(laptop, "XP and night’s end")
    laptop.get_by_label("The funnel is over").check()
    tap(laptop, "End the night")
    for phone in night.phones:
        for label in ("Take level 1", "Gambler", "Become a gambler"):
            tap(phone, label)
        sees(laptop, "is now a gambler 1", "#log .entry:first-child")
    assert all(name in night.recap() for name in PLAYERS)


def test_a_level_2_night_with_all_eleven_classes(begin):
    night = begin("Dark Trails")
    laptop = night.laptop
    tap(laptop, "Campaign")
    laptop.get_by_label("New characters start as").select_option("2")
    tap(laptop, "Close")
    for career in CAREERS.values():
        phone = night.join(career.name)
        picture(phone, "night joined")
        for label in ("Take level", career.name, "Become"):
            tap(phone, label)
        night.settle()
        sees(phone, f"{career.name} 2", "#who")
        if night.press(phone, "#powers .lamp"):
            picture(phone, f"night learning {career.name}")
            while night.press(phone, '#errand [data-do*="learn"]'):
                pass
            first_tab(phone)
            night.settle()

    def show_off(phone):
        """Half the time a power or a class's move, and otherwise the big button."""
        own = phone.locator("#powers button, #moves button").all()
        if not own or night.random.random() < 0.5:
            return False
        night.random.choice(own).press("Enter")
        phone.evaluate("live.drawing")
        done = night.press(phone, "#errand .lamp.big")
        night.press(phone, "#errand .panel-head .btn", "#more .lamp")
        return done

    for foes in (
        "6 bandits ac 12 hp 9 knife +1 1d4",
        "20 zombies ac 9 hp 5 bite +1 1d4 last",
        "1 horror ac 14 hp 70 claw +4 1d8",
    ):
        type_line(laptop, foes)
        type_line(laptop, "grit 3hd all")
        night.settle()
        night.fight(rounds=6, act=show_off)
        picture(laptop, f"night {foes}")
        for label in ("Add foes", "Clear all foes", "Day ", "A night’s rest"):
            tap(laptop, label)
        night.settle()
        night.replace_the_dead()
    for label in ("XP and night’s end", "End the night"):
        tap(laptop, label)
    assert all(career.name in night.recap() for career in CAREERS.values())


def test_a_night_of_tombs_and_tentacles(begin):
    night = begin("BRP")
    laptop = night.laptop
    tap(laptop, "Tombs & Tentacles")
    for name in PLAYERS[:4]:
        phone = night.join(name)
        phone.get_by_label("Name").fill(f"{name}’s Explorer")
        tap(phone, "Let the dice decide")
    for call, foes in (
        ("listen", "3 ghouls"),
        ("stress 0/1d6", "rhknaus"),
        ("sanity 1/1d8", "occulis"),
    ):
        type_line(laptop, call)
        night.settle()
        type_line(laptop, foes)
        night.fight(rounds=6)
        picture(laptop, f"night {foes}")
        type_line(laptop, "8 hours")
    for label in ("Day ", "Experience rolls"):
        tap(laptop, label)
    learnt = [night.press(phone, "#lessons .heading .btn") for phone in night.phones]
    assert any(learnt)
    expect(button(laptop, "Undo")).to_be_enabled()
    assert all(name in night.recap() for name in PLAYERS[:4])
