"""What only Dark Trails takes from the map: dynamite, shotguns, powers, and cover of one's own."""

import pytest

from app.rules.core.state import every
from app.rules.dark_trails.model.pieces.questions import Question
from tests.dark_trails.magic.casting import cast_at, caster
from tests.driver import notes
from tests.scenery.town import Town, at


@pytest.fixture
def town(game):
    made = Town(game)
    made.open()
    return made


def test_cover_does_not_stack_and_is_no_help_in_melee(town):
    game = town.game
    town.wall((15, 3), (15, 8), kind="low")
    for own, ac in (("partial", 12), ("full", 14)):  # p. 62
        game.do("describe", subject=town.foe, cover=own)
        assert town.to_beat() == town.shown()[0] == ac
    town.move(town.ada, 14, 5)
    assert game.attack(town.ada, town.foe, town.blade, attack=[3]).rolls[0].against == 10


def test_a_blade_that_would_fall_short_offers_the_gun(town):
    def act():
        return town.game.screen(town.mara, armed="act", weapon=town.blade)

    assert "Draw the Colt Navy" in act() and "Strike anyway" in act()
    town.move(town.ada, 14, 5)
    assert "Draw the Colt Navy" not in act() and "Strike anyway" not in act()


def test_a_second_thought_keeps_the_cover_that_the_shot_had(town):
    game = town.game
    town.wall((15, 3), (15, 8), kind="low")
    missed = game.shoot(town.ada, town.foe, 9)
    town.move(town.foe, 12, 15)
    again = game.do("burn_luck", entry=missed.seq, points=1, by=town.mara)
    assert again.rolls[0].against == 12 and "Half cover behind a low wall: +2 AC" in notes(again)


def test_dynamite_takes_those_in_the_blast_on_its_side_of_the_wall(town):
    game, (x, y) = town.game, at(12, 8)
    town.open(False)
    game.refuses("no blast on the map", "dynamite", caught=True)
    game.do("mark_blast", x=x, y=y, radius=25)
    game.do("dynamite", caught=True, cover=False, damage=[1] * 6)
    assert (game[town.foe].hp, game[town.ada].hp) == (44, 10)


def test_a_shotgun_catches_those_beside_its_target_with_no_question(town):
    game = town.game
    bo, near, walled = game.character("Bo", weapons=("roper-shotgun",)), *game.gang(count=2)
    town.wall((14, 6), (17, 6))
    for who, place in ((bo, (14, 5)), (near, (16, 4)), (walled, (15, 6)), (town.ada, (12, 7))):
        town.move(who, *place)
    game.attack(bo, town.foe, cards=["5H"], attack=[15], damage=[6])
    assert [50 - game[who].hp for who in (town.foe, near, walled)] == [6, 3, 0]  # p. 14
    assert every(game.table.state, Question) == []


def test_a_power_is_offered_those_in_sight_and_first_those_in_the_cone(town):
    game, (x, y) = town.game, at(11, 5)
    witch, (aside, unseen) = caster(game, "lead-spitter", seat=town.mara), game.gang(count=2)
    town.wall((20, 0), (20, 20))
    for who, place in ((witch, (11, 5)), (aside, (11, 3)), (unseen, (25, 5))):
        town.move(who, *place)
    cast_at(game, witch, "lead-spitter", 28)  # a hail of lead
    [asked] = every(game.table.state, Question, lambda one: one.choice)
    game.do("mark_blast", x=x, y=y, radius=30, shape="cone", by=town.mara)
    choice = game.audience(town.mara).power_choice(asked.id)
    assert unseen not in [one.id for one in choice.candidates] and choice.likely == [town.foe]
    game.refuses("is out of sight", "answer", question=asked.id, subjects=[unseen], by=town.mara)
