"""The dice chain, p. 8."""

from itertools import pairwise

import pytest

from app.rules.core.dice import CHAIN, step

PRINTED = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30)


def test_the_chain_has_the_thirteen_dice_of_the_book():
    assert CHAIN == PRINTED


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(PRINTED)))
def test_a_step_moves_to_the_next_die(lower, higher):
    assert (step(lower, 1), step(higher, -1)) == (higher, lower)


def test_the_chain_stops_at_its_ends():
    assert (step(24, 5), step(4, -5)) == (30, 3)


def test_a_d2_steps_onto_the_chain_and_nothing_drops_to_it():
    assert [step(2, 1), step(2, 2), step(2, -1), step(3, -1)] == [3, 4, 2, 3]


def test_percentile_dice_never_step():
    assert step(100, 1) == step(100, -1) == 100
