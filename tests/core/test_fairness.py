"""Dice and cards are uniform, through the code that the table itself draws with."""

from collections import Counter
from random import Random

import pytest

from app.rules.core.dice import CHAIN, Dice, Purpose
from app.rules.core.play import Play, Replay
from app.rules.dark_trails.engine.attacks.ammunition import flip
from app.rules.dark_trails.model.cards import CARDS


def assert_uniform(drawn, outcomes):
    """Chi-square, at one chance in a thousand by the Wilson-Hilferty approximation."""
    counts, expected, free = Counter(drawn), len(drawn) / len(outcomes), len(outcomes) - 1
    assert counts.keys() == set(outcomes)
    limit = free * (1 - 2 / (9 * free) + 3.09 * (2 / (9 * free)) ** 0.5) ** 3
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < limit


def flips(game, who, random, count):
    play = Play(game.table.state, game["judge"], Dice(random), game.table.game.hooks, Replay())
    play.begin("Flips")
    return [flip(play, game[who]) for _ in range(count)]


@pytest.mark.parametrize("sides", [2, *CHAIN, 100])
def test_every_face_of_a_die_is_as_likely_as_any_other(sides):
    dice = Dice(Random(sides))
    faces = [dice.throw(Purpose.FREE, str(n), sides) for n in range(300 * sides)]
    assert_uniform(faces, range(1, sides + 1))


def test_every_card_is_as_likely_as_any_other_at_each_depth_of_the_deck(game, ada):
    random = Random(1865)
    deals = [flips(game, ada, random, 3) for _ in range(54 * 60)]
    for depth in zip(*deals, strict=True):
        assert_uniform(depth, CARDS)


def test_a_deck_deals_each_card_once_and_then_starts_again(game, ada):
    dealt = flips(game, ada, Random(1), 108)
    assert sorted(dealt[:54]) == sorted(dealt[54:]) == sorted(set(CARDS))
    assert dealt[:54] != dealt[54:]


def test_the_check_for_uniformity_catches_a_loaded_die():
    with pytest.raises(AssertionError):
        assert_uniform([1, 2, 3, 4, 5, 6] * 300 + [6] * 100, range(1, 7))
