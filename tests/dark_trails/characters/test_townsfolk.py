"""Zero-level characters, pp. 9-14."""

import pytest

from app.rules.dark_trails.model.book import BIRTH_SIGNS, OCCUPATIONS, WEAPONS
from app.rules.dark_trails.model.pieces.fighters import ability_modifier
from tests.driver import terms


def test_a_character_is_rolled_whole(game):
    scores = [6, 6, 4, 5, 4, 4, 6, 6, 6, 2, 2, 3, 3, 3, 3, 5, 5, 4]
    # Then the birth sign, hit points, occupation, dollars and spare rounds.
    who = game.do("add_character", creation=[*scores, 3, 2, 2, 4, 7]).subject
    sheet = game.shown(who)
    assert list(sheet["abilities"].values()) == [16, 13, 18, 7, 9, 14]
    assert (sheet["hp"], sheet["max_hp"], sheet["grit"], sheet["level"]) == (5, 5, 12, 0)
    assert sheet["saves"] == {"fort": 3, "ref": 1, "will": -1}
    assert sheet["birth_sign"].startswith("Armadillo hide")
    assert sheet["ac"] == 12  # Agility, and the sign
    assert (sheet["occupation"], sheet["cents"]) == ("Pinkerton agent", 400)
    assert [(w["id"], w["loaded"], w["spare"]) for w in sheet["weapons"]] == [("colt-navy", 6, 7)]
    assert (game[who].crit_die, game[who].fumble_die) == (6, 14)
    assert sheet["name"] and sheet["items"]


def test_scores_give_the_modifiers_of_the_table():
    printed = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]  # p. 10
    assert [ability_modifier(score) for score in range(3, 20)] == printed


def test_everyone_has_at_least_one_hit_point(game):
    assert game[game.character(hp=None, stamina=3, creation=[1])].hp == 1


def test_average_luck_brings_no_birth_sign(game):
    assert game[game.character(birth_sign=None)].birth_sign is None


@pytest.mark.parametrize(("luck", "face", "sign"), [(18, 29, 30), (3, 2, 1), (8, 10, 9)])
def test_luck_moves_the_birth_roll_within_the_table(game, luck, face, sign):
    assert game[game.character(luck=luck, birth_sign=None, creation=[face])].birth_sign == sign


def test_a_birth_sign_keeps_the_modifier_of_birth(game, foe):
    who = game.character(luck=16, birth_sign=1)
    game.edit(who, luck=3)
    assert terms(game.shoot(who, foe, 10).rolls[0]) == {"Bad moon baby": 2}


def test_the_sign_for_healing_adds_to_healing_rolls(game):
    who = game.character(luck=16, birth_sign=28)
    game.edit(who, hp=1)
    game.do("heal", subject=who, amount="d6", damage=[3])
    assert game[who].hp == 6


def test_the_tables_are_complete():
    assert list(OCCUPATIONS) == list(range(1, 101))
    assert list(BIRTH_SIGNS) == list(range(1, 31))
    armed = [WEAPONS[trade.weapon] for trade in OCCUPATIONS.values()]
    guns = [trade.weapon for trade in OCCUPATIONS.values() if WEAPONS[trade.weapon].gun]
    kinds = ("colt-navy", "colt-derringer", "sharps-rifle", "winchester-shotgun")
    assert (len(guns), [guns.count(kind) for kind in kinds]) == (23, [10, 6, 5, 2])
    assert sum("d2" in weapon.damage.values() for weapon in armed) == 11


def test_every_occupation_can_be_rolled(game):
    for row in range(1, 101):
        who = game[game.do("add_character", occupation=row).subject]
        assert who.weapons and who.cents >= 100 and "{" not in who.items[0].name


def test_a_player_runs_four_at_most_but_the_judge_may_give_more(game, mara):
    game.do("deal", by=mara)
    game.refuses("4 characters at most", "add_character", by=mara)
    game.character("Fifth", mara)
    assert len(game.view(mara)["characters"]) == 5


def test_a_player_may_choose_only_the_name(game, mara):
    game.refuses("Only the judge can set hp", "add_character", by=mara, hp=99)
    assert game[game.do("add_character", by=mara, name="Ada").subject].seat == mara
