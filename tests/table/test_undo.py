"""Undo restores, by field and by card."""


def test_undo_skips_talk_and_earlier_undos_and_names_what_it_reverses(game, mara, ada, foe):
    shot = game.shoot(ada, foe, 15)
    game.do("hurt", subject=ada, amount=99)
    talk = game.do("say", by=mara, text="No!")
    game.do("roll", expression="d6")
    game.do("decline", subjects=[ada])
    game.do("undo")
    assert (game[ada].status, game.table.undoable.deed) == ("up", "Ada’s shot")
    assert game.do("undo").text == "The judge undoes Ada’s shot."
    game.refuses("already undone", "undo", entry=shot.seq)
    game.refuses("changed nothing", "undo", entry=talk.seq)
    game.refuses("Only the judge", "undo", by=mara)


def test_one_shot_from_a_shared_deck_is_undone_without_the_other(game, mara, ada, foe):
    bo, wolf = game.character("Bo", mara), game.foe("Wolf")
    first = game.shoot(ada, foe, 15)
    game.shoot(bo, wolf, 15, card="6H")
    game.do("undo", entry=first.seq)
    assert (game[f"deck-{mara}"].out, game[foe].hp, game[wolf].hp) == ({"6H"}, 50, 49)


def test_one_field_is_undone_without_another(game, ada):
    wound = game.do("hurt", subject=ada, amount=3)
    game.edit(ada, boons=2)
    game.do("undo", entry=wound.seq)
    assert (game[ada].hp, game[ada].boons) == (10, 2)


def test_a_refusal_names_the_later_entries_in_the_way(game, ada, foe):
    shot = game.shoot(ada, foe, 15)
    game.edit(ada, boons=1)
    game.do("hurt", subject=foe, amount=2)
    game.do("new_night")
    named = "before “The judge hurts Bandit for 2” and “A new night begins[^“]*”, which"
    game.refuses(named, "undo", entry=shot.seq)


def test_undoing_a_second_thought_brings_back_the_first(game, ada, foe):
    miss = game.shoot(ada, foe, 8)
    game.do("burn_luck", entry=miss.seq, points=2)
    game.do("undo")
    assert (game[ada].luck, game[foe].hp, game[ada].weapons[0].loaded) == (10, 50, 5)
    assert game.do("undo").undoes == miss.seq
    game.refuses("been undone", "burn_luck", entry=miss.seq, points=2)


def test_going_back_a_turn_brings_back_conditions_that_ran_out(game, mara, ada, foe):
    game.fight(15, 5)
    game.do("add_condition", subject=foe, condition="blinded", length=1)
    for _ in range(3):
        game.do("next_turn")
    assert game.conditions(foe) == set()
    game.do("undo")
    assert (game.conditions(foe), game.turn, game["scene"].round) == ({"blinded"}, mara, 2)


def test_the_fight_goes_on_when_the_side_that_is_up_is_undone(game, mara, ada, foe):
    game.fight(15, 5)
    wolf = game.do("add_foe", name="Wolf", ac=10, hp=4, table={"initiative": [10]})
    game.do("next_turn")
    game.do("undo", entry=wolf.seq)
    game.do("next_turn")
    assert game.turn == mara


def test_undo_reaches_back_500_entries(game, ada, foe):
    too_old, oldest = game.edit(ada, boons=1), game.edit(foe, hp=7)
    for _ in range(499):
        game.do("say", text="Yarn")
    game.refuses("more than 500 entries back", "undo", entry=too_old.seq)
    assert game.do("undo").undoes == oldest.seq
    game.refuses("nothing to undo", "undo")


def test_the_undo_button_lets_go_of_an_entry_that_is_out_of_reach(game, ada, monkeypatch):
    for module in ("app.store.store", "app.table.table"):
        monkeypatch.setattr(f"{module}.UNDO_REACH", 2)
    game.do("say", text="Yarn")
    assert game.audience().undo()
    game.do("say", text="Yarn")
    assert game.audience().undo() is None


def test_an_offer_outlasts_a_restart(game, ada, foe):
    miss = game.shoot(ada, foe, 8, card="JC")
    game.reopen()
    assert game.offers == {ada}
    assert game.do("burn_luck", entry=miss.seq, points=1).cards == ["JC"]
