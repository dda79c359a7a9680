"""Armour, immunities and wards hold against harm from any source (pp. 55, 109, 179, 183)."""

import pytest

from tests.dark_trails.judge.test_foes import bring
from tests.dark_trails.magic.casting import aim, asked, cast, cast_at, caster
from tests.driver import rolls, sides, terms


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


def test_chitin_turns_the_splash_that_the_judge_places(game):
    halpern, gunner = bring(game, "halpern"), game.character("Bo", weapons=["roper-shotgun"])
    first, second = game.gang(count=2)
    game.shoot(gunner, first, 19, damage=4, range="short")
    aim(game, halpern, second)
    assert (game[halpern].hp, game[second].hp) == (16, 48)


def test_watery_grave_does_not_drown_a_tommyknocker(game):
    who, hag = game.character(**{"class": "tommyknocker"}), bring(game, "minerva")
    game.do("use_special", subject=hag, special="Watery grave", targets=[who], check=[2])
    assert (game[who].stamina, game.conditions(who)) == (10, set())


@pytest.mark.parametrize(
    ("foe", "special"), [("shenlong", "Soul possession"), ("minerva", "Watery grave")]
)
def test_divine_shield_helps_against_a_foes_magic(game, foe, special):
    who, foe = caster(game, "divine-shield"), bring(game, foe)
    cast_at(game, who, "divine-shield", 24)
    entry = game.do("use_special", subject=foe, special=special, targets=[who], check=[19])
    assert terms(rolls(entry, "check")[0])["Divine Shield"] == 4


def test_a_spell_does_nothing_to_a_jackalope(game):
    who = caster(game, "lead-spitter")
    jackalope = game.do("bring_foes", foe="jackalope", count=1).subject
    cast(game, who, "lead-spitter", 12)
    assert not rolls(aim(game, jackalope), "attack")
    assert game[jackalope].hp == game[jackalope].max_hp


@pytest.mark.parametrize(
    ("size", "ours", "theirs"),
    [("tiny", 8, 0), ("small", 4, 0), ("man-sized", 0, 0), ("large", 0, 4), ("huge", 0, 8)],
)
def test_the_bigger_wrestler_has_four_for_twice_the_size_and_eight_for_triple(
    game, ada, size, ours, theirs
):
    entry = game.do("grapple", subject=ada, target=game.foe(size=size), check=[10, 10])
    assert [roll.total - 10 for roll in rolls(entry, "check")] == [ours, theirs]


def test_the_worm_is_too_big_to_trip_and_its_size_is_in_the_odds(game):
    who, worm = game.character(weapons=["whip"]), bring(game, "tuupe-kwasinabo")
    trip = {"subject": who, "target": worm, "weapon": "whip", "move": "trip"}
    game.refuses("too big to trip", "attack", **trip)
    # At +0 against Reflex −1 and +8: 55 pairs of plain faces, 19 with a 20, and 18 against a 1.
    assert game.odds("grapple", subject=who, target=worm)["success"] == pytest.approx(92 / 400)
    game.edit(worm, size="man-sized")
    game.do("attack", **trip, attack=[19], check=[2])
    assert "prone" in game.conditions(worm)


def test_a_bomb_sets_the_book_burning_at_its_own_rate_alone(game):
    who, book = caster(game, "bomb"), bring(game, "carnivorous-book")
    game.do("mix", subject=who, recipe="bomb", cards=["2S"])
    bomb = game.shown(who)["elixirs"][0]["id"]
    game.do(
        "use_elixir", subject=who, elixir=bomb, targets=[book], attack=[19], effect=[1], check=[2]
    )
    assert game.conditions(book) == {"tinder"} and not asked(game)


def test_the_heal_button_passes_over_a_tommyknocker_and_tells_what_was_regained(game):
    priest = game.character("Pa", **{"class": "revelator"})
    dead, hurt = (
        game.character(n, **{"class": c}) for n, c in (("Bo", "tommyknocker"), ("Cy", "luchador"))
    )
    game.edit(dead, hp=1)
    game.edit(hurt, hp=8)
    assert [one.id for one in game.audience().patients("healing")] == [priest, hurt]
    entry = cast(game, priest, "healing", 15, target=hurt, effect=[7])
    assert "heals Cy for 2" in entry.summary


def test_the_worm_of_the_trail_outlives_a_bullet_between_the_eyes_and_a_drain(game, ada):
    game.do("play_scene", scene="worm-attack")
    worm = game.view()["foes"][0]["id"]
    game.do("roll_chart", chart="crit-firearms", dice="30", subject=worm)
    game.do("expose", subjects=[worm], to="water")
    game.do("add_condition", subject=worm, condition="drowning")
    game.do("advance_clock", length=4, effect=[3, 4, 5, 6])
    assert (game[worm].alive, game[worm].stamina) == (True, 1)


def test_divine_healing_stops_the_bleeding_of_firearms_28(game):
    priest, who = game.character("Pa", **{"class": "revelator"}), game.character("Bo", hp=40)
    game.do("roll_chart", chart="crit-firearms", dice="28", subject=who, check=[15])
    assert game.conditions(who) == {"bleeding"}
    cast(game, priest, "healing", 15, target=who)
    assert game.conditions(who) == set()


def test_proof_against_poison_passes_a_check_that_the_judge_calls(game):
    who = caster(game, "fortitude")
    cast_at(game, who, "fortitude", 22)
    entry = game.do("check", subject=who, test="fort", dc=20, topic="poison", check=[2])
    assert rolls(entry, "check")[0].outcome == "success"


def test_divine_shield_also_helps_to_throw_off_a_possession(game):
    who, dragon = caster(game, "divine-shield"), bring(game, "shenlong")
    cast_at(game, who, "divine-shield", 24)
    game.do("use_special", subject=dragon, special="Soul possession", targets=[who], check=[2])
    entry = game.do("advance_clock", check=[12])
    assert terms(rolls(entry, "check")[0])["Divine Shield"] == 4
