"""Levels of success, and the rolls that are made of them."""

from fractions import Fraction
from math import floor

import pytest

from app.rules.brp.calc import d100
from tests.driver import terms

# The published table: the highest ability of each row, and its special range or first fumble.
SPECIALS = dict(zip((7, *range(12, 98, 5), 100), range(1, 21), strict=True))
FUMBLES = {10: 96, 30: 97, 50: 98, 70: 99, 150: 100}


def rounded(fraction):
    return floor(fraction + Fraction(1, 2))


@pytest.mark.parametrize("chance", range(151))
def test_every_face_at_every_chance(chance):
    special = next(
        (n for top, n in SPECIALS.items() if chance <= top), rounded(Fraction(chance, 5))
    )
    fumble = next(face for top, face in FUMBLES.items() if chance <= top)
    critical, success = max(1, rounded(Fraction(chance, 20))), min(99, max(1, chance))
    expected = ["critical"] * critical + ["special"] * (special - critical)
    expected += ["success"] * (success - len(expected))
    expected += ["failure"] * (fumble - 1 - success)
    expected += ["fumble"] * (100 - len(expected))
    assert [d100.level(chance, face) for face in range(1, 101)] == expected


def test_easy_doubles_and_difficult_halves_upward(game, ada):
    game.rate(ada, "Climb", 45)
    chances = [game.chance(ada, "climb", difficulty=way) for way in ("easy", "normal", "difficult")]
    assert chances == [90, 45, 23]


def test_a_roll_shows_its_face_and_the_working_of_its_chance(game, ada):
    roll = game.check(ada, "dex", 14, modifier=-10).rolls[0]
    assert (roll.total, roll.against, roll.outcome) == (14, 60, "success")
    assert terms(roll) == {"Agility (DEX×5)": 70, "Circumstances": -10}


def test_base_chances_follow_the_characteristics(game, ada):
    skills = game.shown(ada)["skills"]
    assert (skills["dodge"], skills["own-language"], skills["climb"]) == (28, 60, 40)
    game.refuses("has no “flying” to roll", "check", subject=ada, test="flying")


@pytest.mark.parametrize(("strength", "size", "chance"), [(13, 15, 40), (10, 10, 50), (18, 9, 95)])
def test_the_resistance_table(game, strength, size, chance):
    who = game.character(str=strength)
    assert (
        game.do("resist", subject=who, characteristic="str", against=size).rolls[0].against
        == chance
    )


@pytest.mark.parametrize(
    ("faces", "stamp"),
    [([12, 50], "Wins"), ([30, 50], "Loses"), ([55, 50], "Wins"), ([90, 95], "Stalemate"),
     ([40, 40], "Stalemate"), ([61, 70], "Loses")],
)  # fmt: skip
def test_an_opposed_roll_goes_to_the_better_level_then_the_higher_face(game, ada, faces, stamp):
    entry = game.do("contest", subject=ada, test="sword", against=75, check=faces)
    assert entry.results[0].stamp == stamp


@pytest.mark.parametrize(
    ("bulk", "bonus"),
    [(12, "-d6"), (13, "-d4"), (16, "-d4"), (17, ""), (24, ""), (25, "+d4"), (32, "+d4"),
     (33, "+d6"), (40, "+d6"), (41, "+2d6"), (56, "+2d6"), (57, "+3d6")],
)  # fmt: skip
def test_damage_bonus(game, bulk, bonus):
    assert game.shown(game.character(str=bulk - 8, siz=8))["damage_bonus"] == bonus


def test_derived_values(game):
    shown = game.shown(game.character(con=13, siz=12, pow=14))
    wanted = {"hp": 13, "max_hp": 13, "major_wound": 7, "power": 14, "sanity": 70, "stress": 27}
    assert wanted.items() <= shown.items()
