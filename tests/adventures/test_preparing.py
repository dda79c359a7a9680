"""Prep's commands, their own history, and the look-up of what they keep, in both games."""

from contextlib import closing

import pytest

from app.rules.adventures.kinds import as_written
from app.rules.adventures.shelf import shelf_in
from app.rules.core.lens import Look
from app.rules.games import GAMES
from app.table import prep_history
from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def either(request, campaigns):
    with closing(request.param(campaigns, 1)) as game:
        yield game


def shelf(game):
    return shelf_in(game.table.state, game.table.game.catalogue)


def add(game, kind, name, adventure="own-pack", **value):
    return game.do("add_thing", kind=kind, name=name, adventure=adventure, value=value).subject


def save(game, thing, **value):
    return game.do("save_thing", thing=thing, revision=game[thing].revision, value=value)


def outline(game):
    return [(it.value.chapter, it.name) for it in shelf(game).prepared("scenes")]


def test_saving_leaves_the_log_and_the_games_undo_alone_and_outlives_a_restart(either):
    foe = either.foe()
    head, undoable = either.table.history.head, either.table.undoable
    scene = add(either, "scenes", "Noon")
    for number in range(20):
        save(either, scene, text=f"Draft {number}")
    assert (either.table.history.head, either.table.undoable) == (head, undoable)
    either.do("undo")
    either.reopen()
    assert foe not in either.table.state and either[scene].value.text == "Draft 19"


def test_a_second_window_never_overwrites_even_after_an_undo(either):
    scene = add(either, "scenes", "Noon")
    save(either, scene, text="The first window’s")
    late = {"thing": scene, "value": {"text": "The second window’s"}}
    either.refuses("another window", "save_thing", revision=1, **late)
    either.do("save_thing", thing=scene, revision=1, value={"text": "The first window’s"})
    either.do("undo_prep")
    assert either[scene].value.text == ""
    for stale in (1, 2):
        either.refuses("another window", "save_thing", revision=stale, **late)


def test_a_burst_of_typing_is_one_step_and_the_history_is_bounded(either, monkeypatch):
    monkeypatch.setattr(prep_history, "REACH", 3)
    monkeypatch.setattr(prep_history, "STRETCH", 3600)
    either.reopen()
    first, second = (add(either, "items", name) for name in ("Key", "Lamp"))
    for text in ("B", "Br", "Brass"):
        save(either, first, text=text)
    either.do("remove_thing", thing=second)
    assert [either.do("undo_prep").text for _ in range(3)] == [
        "The judge undoes removing “Lamp”.",
        "The judge undoes the change to “Key”.",
        "The judge undoes adding “Lamp”.",
    ]
    either.refuses("nothing to undo in Prep", "undo_prep")
    assert [(it.name, it.value.text) for it in shelf(either).things] == [("Key", "")]


def test_an_undo_takes_one_field_and_can_be_redone_until_the_next_change(either):
    key = add(either, "items", "Key")
    save(either, key, text="Brass")
    save(either, key, dollars=2)
    either.do("undo_prep")
    assert (either[key].value.text, either[key].value.dollars) == ("Brass", 0)
    for command in ("undo_prep", "undo_prep", "redo_prep", "redo_prep"):
        either.do(command)
    assert either[key].value.text == "Brass"
    save(either, key, text="Iron")
    either.refuses("nothing to redo in Prep", "redo_prep")
    either.do("undo_prep")
    assert either[key].value.text == "Brass"


def test_a_charts_chips_follow_a_name_and_count_as_a_use(either):
    key = add(either, "items", "Señora’s key")
    chart = add(either, "charts", "Finds", rows=["Mud.", "[[Señora’s key]], bent."])
    assert f"row-{key}" in either.screen(page="prep", find="senora's")
    save(either, key, name="Widow")
    assert [row.text for row in either[chart].value.rows] == ["Mud.", "[[Widow]], bent."]
    either.refuses("used by Finds", "remove_thing", thing=key)


def test_a_use_is_a_chip_that_means_this_one_and_says_whose_it_is(either):
    first, second, third = (either.do("add_adventure", name=name).subject for name in "ABC")
    keys = [add(either, "items", "Key", home) for home in (first, second)]
    for home in (first, second):
        add(either, "scenes", "Vault", home, text="[[Key]]")
    add(either, "scenes", "Cellar", third, text="[[Key]]")
    either.do("remove_adventure", adventure=second)
    either.refuses("used by Vault and Cellar .in C", "remove_thing", thing=keys[0])


def test_a_command_sent_twice_is_done_once(either):
    for _ in range(2):
        either.do("add_thing", id="once", kind="items", name="Key")
    assert len(shelf(either).things) == 1


def test_an_undo_leaves_nothing_without_its_adventure(either):
    add(either, "items", "Key")
    either.do("keep_scene", name="Written at the table")
    assert "Undo adding “Key”" in either.screen(page="prep")
    either.refuses("Too much has happened", "undo_prep")
    assert "Nothing to undo" in either.screen(page="prep")


def test_scenes_and_chapters_move(either):
    one, _, three = (add(either, "scenes", n, chapter=c) for c, n in ("AX", "AY", "BZ"))
    either.do("move_thing", thing=one, before=three, chapter="B")
    assert outline(either) == [("A", "Y"), ("B", "X"), ("B", "Z")]
    either.do("change_chapter", adventure="own-pack", chapter="B", move="earlier", name="C")
    either.do("add_thing", kind="scenes", name="W", value={"chapter": "C"}, before=three)
    assert outline(either) == [("C", "X"), ("C", "W"), ("C", "Z"), ("A", "Y")]


def test_a_name_is_found_in_its_own_adventure_first_and_in_the_book_last(either):
    key, book = next(iter(shelf(either).all("creatures").items()))
    assert shelf(either).find(book.name.upper(), ["creatures"]).key == key
    home = either.do("add_adventure", name="Second").subject
    older, newer = add(either, "creatures", book.name), add(either, "creatures", book.name, home)
    assert shelf(either).find(book.name, adventure=home).piece.id == newer
    assert shelf(either).find(book.name, adventure="own-pack").piece.id == older
    assert shelf(either).all("creatures")[key] == book


def test_a_scene_brings_the_creature_of_its_own_adventure(game):
    for ac in (11, 17):
        home = game.do("add_adventure", name=f"AC {ac}").subject
        add(game, "creatures", "Dust wolf", home, ac=ac)
        add(game, "scenes", f"Den {ac}", home, text="[[2 dust wolves]]", foes_come="as it opens")
    for ac in (17, 11):
        game.do("play_scene", scene=f"den-{ac}", clear_foes=True)
        assert [foe["ac"] for foe in game.view()["foes"]] == [ac, ac]


@pytest.mark.parametrize("game_id", GAMES)
def test_everything_of_the_books_reads_back_as_it_is_written_and_so_can_be_copied(game_id):
    for kind in GAMES[game_id].catalogue.kinds:
        kind.read("blank", kind.blank | {"name": "Blank"})
        for key, value in kind.book().items():
            copy = kind.read(key, kind.to_copy(value))
            assert kind.read(key, as_written(copy)) == copy
            assert copy == value if type(value) is kind.model else len(copy.rows) == len(value.rows)


def test_a_copy_of_the_books_is_changed_and_played(game):
    copy = game.do("copy_thing", kind="creatures", key="corpse-render", name="Old render").subject
    save(game, copy, ac=19)
    assert game[game.do("bring_foes", foe="old-render").subject].base_ac == 19
    assert game[game.do("bring_foes", foe="corpse-render").subject].base_ac != 19


def test_a_mistake_names_its_field_and_changes_nothing(game):
    wolf = add(game, "creatures", "Dust wolf")
    game.refuses("must be 99 or less", "save_thing", thing=wolf, revision=1, value={"ac": 120})
    bite = {"attacks": [{"name": "Bite", "weapon": "fangs"}]}
    game.refuses("no weapon “fangs”", "save_thing", thing=wolf, revision=1, value=bite)
    things = [{"kind": "items", "value": {"name": "Key"}}, {"kind": "items", "value": {"name": ""}}]
    game.refuses("blank", "add_things", things=things, name="Half")


def test_removing_says_first_what_uses_it_and_a_character_keeps_their_gun(game, ada):
    gun = add(game, "weapons", "Old Patience", damage={"firearms": "2d6"}, load=6)
    wolf = add(game, "creatures", "Dust wolf", attacks=[{"name": "Gun", "weapon": "old-patience"}])
    add(game, "scenes", "The ford", text="[[3 dust wolves]] wait.")
    game.do("give_loot", loot={"weapons": ["old-patience"]}, subjects=[ada])
    game.refuses("needed by Dust wolf", "remove_thing", thing=gun, anyway=True)
    game.refuses("used by The ford", "remove_thing", thing=wolf)
    game.do("remove_thing", thing=wolf, anyway=True)
    game.refuses("used by Ada", "remove_thing", thing=gun)
    game.do("remove_thing", thing=gun, anyway=True)
    assert game[ada].weapons[-1].kind.name == "Old Patience"


def test_buttons_outside_prep_say_first_which_scenes_use_what_they_remove(game):
    ground = game.do("add_scenery", as_map=True).subject
    add(game, "creatures", "Dust wolf")
    add(game, "scenes", "The ford", text="[[3 dust wolves]] wait.", map=ground)
    assert "used by The ford. Throw out Dust wolf?" in game.screen(drawer="bestiary")
    maps = game.watch("judge", Look(board="maps")).outbox
    assert "used by The ford. Remove Open ground" in "".join(maps)


def test_a_prepared_chart_is_rolled(either):
    add(either, "charts", "Weather", rows=["Dust.", {"roll": "2-4", "text": "Hail."}])
    assert either.do("roll_chart", chart="weather", free=[3]).text == "Weather: Hail."


def test_players_get_no_sign_of_what_is_prepared(either):
    mara = either.join()
    either.character("Ada", mara)
    looks = [{}, {"tab": "sheet"}, {"tab": "gear"}, {"page": "prep"}, {"page": "journal"}]
    before = [either.screen(mara, **look) for look in looks], either.view(mara), either.log(mara)
    socket = either.watch(mara, None)
    for kind in either.table.game.catalogue.kinds:
        if kind.id != "classes":  # which are on offer at the first level
            add(either, kind.id, "Zyzzyva")
    assert before == (
        [either.screen(mara, **look) for look in looks], either.view(mara), either.log(mara)
    )  # fmt: skip
    assert not any(socket.outbox)
    either.refuses("Only the judge", "add_thing", by=mara, kind="items", name="Key")


def test_players_can_look_up_a_prepared_power_only_once_a_character_has_it(game, mara):
    add(game, "powers", "Zyzzyva")

    def found(seat):
        return "Zyzzyva" in str(game.audience(seat).reference_articles())

    assert (found("judge"), found(mara)) == (True, False)
    game.character("Vera", mara, **{"class": "occultist"}, powers=["zyzzyva"])
    assert found(mara)


def test_every_desk_of_the_page_is_drawn_for_every_kind(either):
    assert "Prepare an adventure" in either.screen(page="prep")
    for kind in either.table.game.catalogue.kinds:
        thing = add(either, kind.id, f"<i>{kind.noun}")
        for look in ({"thing": thing}, {"thing": thing, "desk": "remove"}, {"list": kind.id}):
            screen = either.screen(page="prep", **look)
            assert f"&lt;i&gt;{kind.noun}" in screen and f"<i>{kind.noun}" not in screen
    for desk in ("new", "paste", "adventures", "remove-adventure", "nonesuch"):
        assert 'class="desk' in either.screen(page="prep", desk=desk, thing="gone", pane="proof")


def test_chapters_that_have_numbers_of_their_own_get_no_more(either):
    add(either, "scenes", "Before", chapter="Background")
    assert "1. Background" in either.screen(page="prep")
    add(either, "scenes", "The bridge", chapter="PART ONE: THE ROAD")
    page = either.screen(page="prep")
    assert "PART ONE" in page and "1. Background" not in page and "2. PART" not in page


def test_chips_follow_a_renamed_thing_and_one_undo_takes_both_back(either):
    ghoul = add(either, "creatures", "Orchard ghoul")
    text = "[[three orchard ghouls]], [[Orchard ghoul]], [[Orchard ghoul king]], an orchard ghoul"
    scene = add(either, "scenes", "The bridge", text=text)
    assert "Has a fight" in either.screen(page="prep", thing=scene)
    save(either, ghoul, name="Apple wight")
    renamed = "[[three Apple wights]], [[Apple wight]], [[Orchard ghoul king]], an orchard ghoul"
    assert either[scene].value.text == renamed
    either.do("undo_prep")
    assert (either[ghoul].name, either[scene].value.text) == ("Orchard ghoul", text)
