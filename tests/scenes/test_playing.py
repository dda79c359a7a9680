"""A scene's page, its chips and its passages, and moving on, in both games."""

import html
import re
from contextlib import closing

import pytest

from app.live.markdown import around_chips
from app.rules.core.lens import Look
from app.rules.dark_trails.model.catalogue import SCENES
from app.rules.scenes import text
from benchmarks.screens import buttons
from tests.brp.party import Party
from tests.driver import Driver

PAGE = """> Noon, and the *shutters* are closed.
Sayle is watching.

> [[Tansy Orr]] looks up.

Then [[3 bandits]] come, for [[1d6]] each. See [[Poster]], [[Cellar]] and [[The sexton’s bill]]."""
NOON = "Noon, and the *shutters* are closed."


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def game(request, campaigns):
    with closing(request.param(campaigns, 1)) as driver:
        driver.do("add_thing", kind="people", name="Tansy Orr")
        driver.do("keep_scene", name="The Last Drop", text=PAGE)
        driver.do("keep_scene", name="Cellar")
        yield driver


def chip(game, words):
    return re.search(
        rf'<button[^>]*class="ref[^>]*>(?:(?!</button).)*{words}</span>', game.screen(), re.S
    )[0]


def press(game, words):
    (command,) = buttons(chip(game, words), "do")
    return game.send("judge", command)


def all_seen_by(game, seat):
    frames = [*game.watch(seat, Look()).outbox, *game.watch("TV", Look()).outbox]
    return html.unescape(" ".join([*frames, repr(game.view(seat)), *map(repr, game.log(seat))]))


def test_a_passage_has_only_the_lines_that_are_marked():
    assert text.passages(PAGE) == [NOON, "Tansy Orr looks up."]
    assert text.passages("> One.\n>\n> Two.\r\n\r\n>\n") == ["One.\n\nTwo."]


def test_chips_are_found_in_prose_but_not_in_code_and_stay_text():
    parts = around_chips("**[[<b> & co]]** `[[d6]]` <data>d8</data> [[ ]]")
    assert [words for _, words in parts] == ["<b> & co", ""]
    assert "&lt;data&gt;d8" in parts[1][0]


@pytest.mark.parametrize("key", SCENES.book())
def test_death_crawls_west_names_every_beat_in_its_page(key):
    scene = SCENES.book()[key]
    assert {beat.name for beat in scene.beats} <= set(text.chips(scene.text))
    assert not text.passages(scene.markdown)


def test_passages_are_private_until_shown_and_go_with_the_scene(game, mara):
    game.do("play_scene", scene="the-last-drop")
    assert not re.search("Last Drop|shutters|Tansy", all_seen_by(game, mara))

    game.do("show_passage", passage=0)
    assert game.view(mara)["read_aloud"] == {"title": "The Last Drop", "passages": (NOON,)}
    assert "<em>shutters</em>" in "".join(game.watch("TV", Look()).outbox)
    assert not re.search("Sayle|Tansy|bandits", all_seen_by(game, mara))

    game.do("keep_scene", scene="the-last-drop", name="Sayle’s trap", text="> Sayle did it.")
    assert "Sayle" not in all_seen_by(game, mara)
    game.refuses("no such passage", "show_passage", passage=1)
    game.do("play_scene", scene="cellar")
    assert game.view(mara)["read_aloud"] is None
    game.refuses("not on show", "show_passage", scene="the-last-drop")


def test_a_passage_can_be_taken_back(game, mara):
    game.do("play_scene", scene="the-last-drop")
    for passage, shown in ((0, True), (1, True), (0, False)):
        game.do("show_passage", passage=passage, shown=shown)
    assert game.view(mara)["read_aloud"]["passages"] == ("Tansy Orr looks up.",)
    game.do("show_passage", passage=1, shown=False)
    assert game.view(mara)["read_aloud"] is None


def test_each_chip_does_what_it_names_in_a_fight_too(game, mara, ada):
    game.picture()
    game.do("play_scene", scene="the-last-drop")
    assert "unmade" in chip(game, "The sexton’s bill")
    assert "move-on" in chip(game, "Cellar")
    press(game, "Tansy Orr")
    assert [who["name"] for who in game.view(mara)["people"]] == ["Tansy Orr"]
    press(game, "3 bandits")
    assert len(game.view()["foes"]) == 3
    game.do("start_fight")
    assert press(game, "1d6").rolls[0].dice[0].sides == 6
    press(game, "Poster")
    assert len(game.view(mara)["images"]) == 1


def test_a_players_chips_name_only_what_they_may_see(game, mara):
    game.picture()
    game.do("write_note", title="Plans", text="An ambush")
    game.do("play_scene", scene="the-last-drop")
    secrets = ("Tansy Orr", "Poster", "Plans", "Cellar", "3 bandits")
    assert all(game.audience().chip(words, "judge") for words in secrets)
    assert not any(game.audience(mara).chip(words, mara) for words in secrets)
    press(game, "Tansy Orr")
    assert game.audience(mara).chip("tansy orr", mara).sort == "person"


@pytest.mark.parametrize(("come", "seen"), [("as it opens", 3), ("hidden", 0)])
def test_a_scene_opens_with_its_map_and_its_foes(game, mara, come, seen):
    game.do("add_map", name="Street", show=False)
    page = {"text": PAGE, "map": "street", "foes_come": come}
    game.do("add_thing", kind="scenes", name="Ambush", value=page)
    game.do("play_scene", scene="ambush")
    assert (len(game.view()["foes"]), len(game.view(mara)["foes"])) == (3, seen)
    assert len(game.view(mara)["maps"]) == 1
    game.do("play_scene", scene="ambush", opening=False)
    assert len(game.view()["foes"]) == 3


@pytest.mark.parametrize(
    ("minutes", "time"), [(10, "8:10"), (30, "8:30"), (240, "12:00"), (0, "8:00")]
)
def test_moving_on_moves_the_clock_and_keeps_the_foes_unless_asked(game, foe, minutes, time):
    game.do("play_scene", scene="cellar", minutes=minutes)
    assert time in game.audience().scene().time
    assert len(game.view()["foes"]) == 1


def test_moving_on_ends_the_fight_and_clears_its_foes_in_one_undo(game, ada, foe):
    game.do("play_scene", scene="the-last-drop", fight=True)
    before = dict(game.table.state)
    assert game["scene"].fighting
    assert "End the fight, and clear away 1 foe" in game.screen(drawer="move-on", scene="cellar")
    game.do("play_scene", scene="cellar", clear_foes=True, minutes=60)
    assert (game["scene"].fighting, game.view()["foes"]) == (False, [])
    assert not any(who["here"] for who in game.view()["people"])
    game.do("undo")
    assert game.table.state == before


def test_the_join_code_can_be_put_away(game):
    assert "QR code to join" in game.screen()
    game.do("show_qr", on=False, where="table")
    assert "QR code to join" not in game.screen()
    assert "QR code to join" in game.screen(drawer="seats")


@pytest.mark.parametrize("words", ["1d6 damage everyone", "everyone gets $5", "heal everyone 2"])
def test_a_chip_for_the_posse_is_one_before_there_is_a_posse(game, words):
    early = game.audience().chip(words, "judge")
    game.refuses("nobody", "line", text=words)
    game.character()
    assert not early.sure and early.sort == game.audience().chip(words, "judge").sort
