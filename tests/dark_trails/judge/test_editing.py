"""The judge can set any number."""

from tests.driver import terms


def test_stored_numbers_are_set_and_the_log_shows_it(game, ada):
    entry = game.edit(ada, hp=3, grit=4, boons=2, luck=15)
    assert (game[ada].hp, game[ada].grit, game[ada].boons, game[ada].luck) == (3, 4, 2, 15)
    assert "HP 10 to 3" in entry.text


def test_a_derived_total_is_set_by_a_labelled_modifier_and_goes_on_being_derived(game, ada):
    game.edit(ada, ac=14, ref=3)
    game.edit(ada, agility=13)
    assert game.shown(ada)["ac"] == 15
    save = game.do("check", subject=ada, test="ref").rolls[0]
    assert terms(save) == {"Agility": 1, "Judge": 3}


def test_a_pool_stays_within_its_maximum(game, ada):
    game.edit(ada, hp=15)
    assert game[ada].max_hp == 15
    game.edit(ada, max_hp=4)
    assert game[ada].hp == 4


def test_hit_points_kill_and_bring_back(game, ada):
    game.edit(ada, hp=0)
    assert game[ada].status == "dead"
    game.edit(ada, hp=2)
    assert (game[ada].status, game[ada].fate) == ("up", "")


def test_what_makes_no_sense_is_refused(game, ada, foe):
    game.refuses("has no “Grit”", "edit", subject=foe, values={"hp": 3, "grit": 3})
    game.refuses("“HP” must be 0 or more", "edit", subject=ada, values={"hp": -1})


def test_players_keep_their_names_and_notes_but_not_their_numbers(game, mara, ada):
    game.do("describe", by=mara, subject=ada, name="Ada Voss", notes="Owes Gus a dollar")
    assert (game[ada].name, game[ada].notes) == ("Ada Voss", "Owes Gus a dollar")
    game.refuses("Only the judge", "edit", by=mara, subject=ada, values={"hp": 99})


def test_the_log_says_when_an_edit_moves_another_number(game, ada):
    assert game.edit(ada, hp=33).text.endswith(": HP 10 to 33, Full HP 10 to 33.")
    assert game.edit(ada, hp=9).text.endswith(": HP 33 to 9.")
    assert game.edit(ada, max_hp=4).text.endswith(": Full HP 33 to 4, HP 9 to 4.")
    assert f"Full Grit {game[ada].max_grit} to 55" in game.edit(ada, grit=55).text


def test_words_begun_from_an_older_text_are_refused(game, mara, ada):
    game.do("describe", by=mara, subject=ada, notes="Owes\r\nGus", was={"notes": ""})
    game.refuses("changed “Notes”", "describe", subject=ada, notes="Cursed", was={"notes": ""})
    game.do("describe", subject=ada, notes="", languages="Crow", was={"notes": ""})
    assert (game[ada].notes, game[ada].languages) == ("Owes\r\nGus", "Crow")
    game.do("describe", subject=ada, notes="Paid", was={"notes": "Owes\nGus"})
    game.do("describe", subject=ada, notes="Cursed")
    assert game[ada].notes == "Cursed"
