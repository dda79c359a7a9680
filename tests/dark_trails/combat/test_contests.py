"""Contests, concealment, grappling and morale: pp. 59, 62, 73-74."""

import pytest

from tests.driver import rolls, sides, terms


@pytest.mark.parametrize(
    ("faces", "dc", "outcomes"),
    [
        ([12, 11], None, ["success", "failure"]),
        ([12, 12], None, ["failure", "success"]),
        ([12, 11], 13, ["failure", "failure"]),
    ],
)
def test_the_higher_roll_wins_a_contest_if_it_meets_the_dc(game, ada, foe, faces, dc, outcomes):
    entry = game.do("contest", subject=ada, target=foe, test="strength", dc=dc, check=faces)
    assert [roll.outcome for roll in entry.rolls] == outcomes


def test_hiding_a_gun_takes_its_concealment(game, foe):
    who = game.character(weapons=["colt-navy", "sharps-rifle"], intelligence=13)
    entry = game.do("conceal", subject=who, weapon="colt-navy", target=foe, check=[9, 12])
    assert terms(entry.rolls[0]) == {"Intelligence": 1, "Colt Navy": 2}
    assert entry.outcome == "success"
    entry = game.do("conceal", subject=who, weapon="sharps-rifle", target=foe)
    assert sides(entry, "check") == [16, 20]


@pytest.mark.parametrize(("luck", "outcome"), [(9, "success"), (11, "failure")])
def test_a_tie_in_concealment_goes_to_the_luckier(game, ada, luck, outcome):
    bo = game.character("Bo", luck=luck)
    entry = game.do("conceal", subject=ada, weapon="colt-navy", target=bo, check=[8, 10])
    assert entry.outcome == outcome


@pytest.mark.parametrize(("size", "bonus"), [(1, 0), (2, 4), (3, 8)])
def test_a_grapple_sets_the_better_ability_against_reflex_and_size(game, size, bonus):
    who, foe = game.character(strength=13, agility=16), game.foe(ref=3)
    entry = game.do("grapple", subject=who, target=foe, target_size=size, check=[10, 10])
    assert [roll.total for roll in entry.rolls] == [12, 13 + bonus]


def test_the_pinned_can_be_crushed_and_can_break_free(game, foe):
    who = game.character(strength=13)
    game.do("grapple", subject=who, target=foe, check=[15, 5])
    assert game.conditions(foe) == {"pinned"}
    entry = game.do("grapple", subject=who, target=foe, damage=[3])
    assert (sides(entry, "damage"), rolls(entry, "check"), game[foe].hp) == ([4], [], 46)
    game.do("grapple", subject=foe, target=who, check=[5, 15])
    assert game.conditions(foe) == {"pinned"}
    game.do("grapple", subject=foe, target=who, check=[15, 5])
    assert game.conditions(foe) == game.conditions(who) == set()


def test_a_failed_grapple_can_be_reversed_and_the_dead_let_go(game, ada, foe):
    game.do("grapple", subject=ada, target=foe, check=[5, 15])
    game.do("answer", question=game.view()["questions"][0]["id"])
    assert game.conditions(ada) == {"pinned"}
    game.do("hurt", subject=foe, amount=50)
    assert game.conditions(ada) == set()


@pytest.mark.parametrize(("face", "after"), [(9, set()), (8, {"routed"})])
def test_morale_holds_on_11_with_the_will_save(game, face, after):
    gang = game.gang(will=2)
    game.do("morale", subject=gang[0], check=[face])
    assert [game.conditions(foe) for foe in gang] == [after] * 3


@pytest.mark.parametrize(
    ("will", "face", "after"), [(10, 1, {"routed"}), (10, 2, set()), (-10, 20, set())]
)
def test_naturals_decide_morale(game, will, face, after):
    """P. 8: an unmodified 1 always fails, and an unmodified 20 always succeeds."""
    foe = game.foe(will=will)
    game.do("morale", subject=foe, check=[face])
    assert game.conditions(foe) == after


@pytest.mark.parametrize(
    ("faces", "dc", "outcomes"),
    [
        ([20, 19], None, ["success", "failure"]),  # 17 against 22
        ([2, 1], None, ["success", "failure"]),  # −1 against 4
        ([20, 20], None, ["failure", "success"]),
        ([1, 1], None, ["failure", "failure"]),
        ([20, 19], 25, ["success", "failure"]),
        ([5, 1], 10, ["failure", "failure"]),
    ],
)
def test_naturals_decide_a_contest(game, faces, dc, outcomes):
    weak, strong = game.character(strength=3), game.character("Bo", strength=18)
    entry = game.do("contest", subject=weak, target=strong, test="strength", dc=dc, check=faces)
    assert [roll.outcome for roll in entry.rolls] == outcomes


def test_no_luck_is_offered_against_a_natural_20(game, ada):
    foe = game.foe()
    game.edit(ada, boons=1, strength=13)
    offer = game.do("grapple", subject=ada, target=foe, check=[18, 20]).rolls[0].offer
    assert (offer.points, offer.reroll_odds) == (0, 1 / 20)
    offer = game.do("grapple", subject=ada, target=foe, check=[10, 15]).rolls[0].offer
    assert (offer.points, offer.reroll_odds) == (5, 6 / 20)  # 15 to 20, at +1, beat 15


@pytest.mark.parametrize(
    ("agility", "faces", "after"), [(18, [1, 2], set()), (3, [20, 19], {"surprised"})]
)
def test_a_sneaks_natural_decides_an_ambush(game, foe, agility, faces, after):
    game.character(agility=agility)
    game.fight(15, 5, surprised="foes", contested=True, check=faces)
    assert game.conditions(foe) == after
