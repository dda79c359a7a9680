"""The turn never rests with a side that has nothing left to do, whatever left it so."""

import os
from random import Random

import pytest

from app.rules.core.refusal import Refusal
from app.rules.core.state import every
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.model.pieces.fighters import Fighter
from tests.dark_trails.combat.test_random_fights import any_command, muster


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIGHTS", 8))))
def test_the_judge_need_not_pass_the_turn_unless_an_offer_is_open(new_game, seed):
    game, random = new_game(seed), Random(seed)
    muster(game, random)
    taken_back = False
    for _ in range(250):
        kind, fields = any_command(game, random) if game.turn else ("start_fight", {})
        up = [who.id for who in every(game.table.state, Fighter) if who.side == game.turn]
        if up and random.random() < 0.3:
            kind, fields = random.choice([
                ("add_condition", {"condition": "stunned", "length": 1}),
                ("hurt", {"amount": 10}),
                ("check", {"test": "ref"}),
                ("hang_back", {"alone": True}),
            ])  # fmt: skip
            fields["subject"] = random.choice(up)
        try:
            entry = game.do(kind, **fields)
        except Refusal:
            continue
        # An undo leaves the turn where it was, and a secret must not be seen to move it on.
        taken_back = kind == "undo" or (taken_back and not entry.public)
        able = [f for f in every(game.table.state, Fighter) if can_act(f) and not f.secret]
        if game.turn and able and not game.offers and not taken_back:
            clock = game["scene"].clock
            assert any(who.side == game.turn and who.acted != clock for who in able), kind


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("add_condition", {"condition": "stunned"}), ("hurt", {"amount": 10}), ("retire", {})],
)
def test_the_turn_leaves_a_side_whose_last_character_is_put_out(game, ada, foe, kind, fields):
    game.fight(15, 5)
    game.do(kind, subject=ada, **fields)
    assert game.turn == game[foe].gang


def test_the_turn_leaves_a_gang_that_is_routed(game, mara, ada, foe):
    game.fight(5, 15)
    game.do("morale", subject=foe, check=[2])
    assert game.turn == mara


def test_the_turn_passes_when_another_roll_closes_the_offer(game, mara, ada, foe):
    game.fight(15, 5)
    game.shoot(ada, foe, 8)
    game.do("check", by=mara, subject=ada, test="ref", check=[10])
    assert game.turn == game[foe].gang


def test_a_side_that_acted_out_of_turn_is_passed_over(game, mara, ada, foe):
    game.fight(5, 15)
    game.shoot(ada, foe, 15)
    game.do("hang_back", subject=foe)
    assert (game.turn, game["scene"].round) == (game[foe].gang, 2)


def test_time_waits_for_the_judge_when_nobody_can_act(game, mara, ada, foe):
    game.fight(15, 5)
    for who in (foe, ada):
        game.do("add_condition", subject=who, condition="stunned")
    assert (game.turn, game["scene"].round) == (mara, 1)
    game.do("remove_condition", subject=foe, condition="stunned")
    assert game.turn == game[foe].gang


def test_a_turn_taken_back_outlasts_talk_and_ends_when_the_side_hangs_back(game, mara, ada, foe):
    game.fight(15, 5)
    game.shoot(ada, foe, 15)
    game.do("undo")
    game.do("say", by=mara, text="What happened?")
    game.do("roll", by=mara, expression="d6")
    assert game.turn == mara
    game.do("hang_back", by=mara, subject=ada)
    assert game.turn == game[foe].gang
    game.refuses("all acted", "hang_back", by=mara, subject=ada)


def test_hanging_back_lets_stand_an_offer_that_a_later_roll_has_covered(game, mara, ada, foe):
    bo = game.character("Bo", mara)
    game.fight(15, 5)
    game.shoot(ada, foe, 8)
    game.attack(bo, foe, "unarmed", attack=[15])
    assert (game.turn, game.offers) == (mara, {ada})
    game.do("hang_back", by=mara, subject=bo)
    assert (game.turn, game.offers) == (game[foe].gang, set())


@pytest.mark.parametrize("initiative", [(5, 15), (15, 5)])
def test_a_foe_revealed_to_a_surprised_posse_has_the_first_round(game, mara, ada, initiative):
    lurker = game.foe(hidden=True)
    game.fight(*initiative, surprised="posse")
    game.refuses("cannot act this round", "hang_back", by=mara, subject=ada)
    game.do("reveal", subject=lurker)
    assert (game.turn, game["scene"].round) == (game[lurker].gang, 1)
    assert game.conditions(ada) == {"surprised"}
