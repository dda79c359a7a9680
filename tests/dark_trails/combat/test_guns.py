"""The guns and their range, cover, ammunition and reloading: pp. 14, 61-63, 144-146."""

import pytest

from app.rules.dark_trails.model.book import WEAPONS
from tests.driver import notes, rolls, sides, terms

# Damage, load, rate of fire, ranges and rounds to reload.
PRINTED = {
    "colt-navy": ("d8", 6, 3, (10, 20, 60), 2),
    "colt-police": ("d6", 5, 3, (6, 15, 50), 2),
    "remington-belt": ("d8", 6, 3, (10, 20, 75), 2),
    "smith-wesson-pocket": ("d6", 5, 3, (10, 20, 60), 2),
    "starr-army": ("d12", 6, 3, (10, 25, 75), 2),
    "springfield-musket": ("d16", 1, 1, (25, 75, 150), 3),
    "sharps-rifle": ("d14", 1, 1, (50, 200, 600), 1),
    "reids-knuckleduster": ("d6", 7, 2, (1, 3, 6), 3),
    "colt-derringer": ("d10", 1, 1, (2, 8, 16), 1),
    "lefaucheux-shotgun": ("d14", 2, 2, (15, 30, 60), 2),
    "roper-shotgun": ("d12", 4, 3, (15, 30, 60), 3),
    "winchester-shotgun": ("d12", 2, 2, (5, 10, 15), 1),
}


def rounds(game, who):
    gun = game[who].weapons[0]
    return gun.loaded, game[who].spare(gun), gun.scattered


def test_the_guns_have_their_printed_numbers():
    assert {
        name: (gun.damage["firearms"], gun.load, gun.rate_of_fire, gun.ranges, gun.reload)
        for name, gun in WEAPONS.items()
        if gun.gun
    } == PRINTED


def test_there_are_eighteen_standard_weapons_and_twenty_two_exotic_ones():
    others = [weapon for weapon in WEAPONS.values() if not weapon.gun]
    assert sum(weapon.cents is not None for weapon in others) == 18
    assert sum(weapon.exotic for weapon in others) == 22


def test_every_weapon_can_land_a_blow(game):
    foe = game.foe(hp=999)
    for weapon in WEAPONS:
        game.do("new_night")
        entry = game.shoot(game.character(weapons=[weapon]), foe, 15)
        assert (entry.outcome, rolls(entry, "damage")[0].total) == ("hit", 1), weapon


@pytest.mark.parametrize(("face", "outcome"), [(9, "miss"), (10, "hit")])
def test_matching_the_armor_class_hits(game, ada, foe, face, outcome):
    assert game.shoot(ada, foe, face).outcome == outcome


def test_a_shot_takes_agility_to_hit_and_nothing_to_damage(game, foe):
    entry = game.shoot(game.character(agility=16, strength=18), foe, 8, damage=3)
    assert [terms(roll) for roll in entry.rolls] == [{"Agility": 2}, {}]
    assert game[foe].hp == 47


@pytest.mark.parametrize(("feet", "total"), [(10, 11), (11, 10), (20, 10), (21, 9), (60, 9)])
def test_one_distance_gives_each_gun_its_band(game, ada, foe, feet, total):
    game.do("set_distance", feet=feet)
    assert game.shoot(ada, foe, 10).rolls[0].total == total


def test_a_shot_from_beyond_long_range_closes_in_to_it(game, ada, foe):
    game.do("set_distance", feet=61)
    entry = game.shoot(ada, foe, 10)
    assert entry.rolls[0].total == 9 and entry.text.startswith("Ada closes in 1 ft. ")


@pytest.mark.parametrize(("cover", "ac"), [("partial", 11), ("half", 12), ("full", 14)])
def test_cover_counts_against_shots_and_not_against_fists(game, ada, cover, ac):
    foe = game.foe(cover=cover)
    assert game.shoot(ada, foe, 10).rolls[0].against == ac
    assert game.attack(ada, foe, "unarmed", attack=[10]).rolls[0].against == 10


def test_an_empty_gun_is_refused_and_flips_no_card(game, ada, foe):
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=1)
    game.shoot(ada, foe, 5)
    game.refuses("empty. Reload first", "attack", subject=ada, target=foe, weapon="colt-navy")


def test_another_players_character_is_refused(game, ada, foe):
    fields = {"subject": ada, "target": foe, "weapon": "colt-navy"}
    game.refuses("Ada is not yours", "attack", by=game.join("Theo"), **fields)


def test_reloading_in_peace_is_done_at_once_from_the_spare_rounds(game, ada):
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=1, spare=3)
    assert not game.do("reload", subject=ada, weapon="colt-navy").rolls
    assert rounds(game, ada) == (4, 0, 0)
    game.refuses("no spare rounds", "reload", subject=ada, weapon="colt-navy")


def test_reloading_under_fire_takes_a_passed_check_for_each_round(game, ada, foe):
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=12)
    game.fight(15, 5)
    entry = game.do("reload", subject=ada, weapon="colt-navy", check=[10])
    assert (entry.rolls[0].against, rounds(game, ada)) == (10, (0, 12, 0))
    entry = game.do("reload", subject=ada, weapon="colt-navy", check=[9], effect=[4])
    assert (sides(entry, "effect"), rounds(game, ada)) == ([6], (0, 8, 4))
    game.do("reload", subject=ada, weapon="colt-navy", check=[10])
    assert rounds(game, ada) == (6, 2, 4)
    assert "4 of 4 recovered" in notes(game.do("pick_up", subject=ada))
    assert rounds(game, ada) == (6, 6, 0)


def test_of_two_guns_alike_the_one_that_works_is_reloaded(game):
    who = game.character(weapons=["colt-navy", "colt-navy"])
    game.do("set_weapon", subject=who, weapon="colt-navy", loaded=0, state="ruined")
    game.do("set_weapon", subject=who, weapon="colt-navy", loaded=2, spare=9)
    game.do("reload", subject=who, weapon="colt-navy")
    assert [gun.loaded for gun in game[who].weapons] == [0, 6]


def test_a_gun_that_is_reloaded_in_a_fight_stays_in_hand(game, foe):
    who = game.character(weapons=["warhammer", "colt-navy"])
    game.do("set_weapon", subject=who, weapon="colt-navy", loaded=0)
    game.do("start_fight")
    game.do("reload", subject=who, weapon="colt-navy", check=[15])
    assert game[who].held.id == "colt-navy"
