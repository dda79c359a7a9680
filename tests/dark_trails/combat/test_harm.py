"""Armour, immunities and wards hold against harm from any source (pp. 55, 109, 179, 183)."""

from tests.dark_trails.judge.test_foes import bring
from tests.dark_trails.magic.casting import aim, cast, cast_at, caster
from tests.driver import sides


def test_dynamite_and_a_grapple_do_nothing_to_the_dragon(game, ada):
    dragon = bring(game, "shenlong")
    game.do("dynamite", subjects=[dragon], cover=False, damage=[6] * 6)
    game.do("grapple", subject=ada, target=dragon, check=[20, 1])
    assert "pinned" in game.conditions(dragon)
    game.do("grapple", subject=ada, target=dragon, damage=[4])
    assert game[dragon].hp == 38


def test_a_spell_hurts_the_dragon(game):
    who, dragon = caster(game, "lead-spitter"), bring(game, "shenlong")
    cast(game, who, "lead-spitter", 12)
    aim(game, dragon, attack=[19], damage=[3])
    assert game[dragon].hp < 38


def test_chitin_turns_a_shotguns_splash(game, ada):
    halpern, gunner = bring(game, "halpern"), game.character("Bo", weapons=["roper-shotgun"])
    full = game[halpern].hp
    game.fight()
    game.attack(halpern, ada, attack=[2])
    game.shoot(gunner, ada, 19, damage=4, range="short")
    assert game[ada].hp < 10 and game[halpern].hp == full


def test_fortitude_stops_the_judges_fire(game):
    who = caster(game, "fortitude")
    cast_at(game, who, "fortitude", 28)
    before = game[who].hp, game[who].conditions
    game.do("set_fire", subjects=[who], damage=25)
    assert (game[who].hp, game[who].conditions) == before


def test_nine_lives_softens_a_fall_and_a_blast(game):
    who = caster(game, "nine-lives")
    cast(game, who, "nine-lives", 12)
    assert sides(game.do("fall", subjects=[who], feet=10, damage=[1]), "damage") == [5]
    blast = game.do("dynamite", subjects=[who], cover=False, damage=[6] * 6 + [1] * 6)
    assert (sides(blast, "damage"), game[who].hp) == ([6, 5], 23)


def test_a_tommyknocker_does_not_die_of_thirst(game):
    who = game.character(**{"class": "tommyknocker"})
    game.do("expose", subjects=[who], to="heat")
    game.do("advance_clock", length=9, unit="days")
    assert (game[who].alive, game[who].stamina) == (True, 10)
