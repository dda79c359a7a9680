"""A defence can be rerolled after the foes have struck again. Ada has 12 hit points and 20 Qi."""

import pytest


@pytest.fixture
def blow(game, ada, foe):
    """A fight in which Ada has failed a parry, and taken 5."""
    game.do("start_fight")
    return game.attack(foe, ada, attack=[30], check=[90], damage=[5])


def reroll(game, by, entry, face=20):
    return game.do("reroll", by=by, entry=entry.seq, roll=1, check=[face])


def test_the_later_blow_is_played_again_with_its_own_dice(game, mara, ada, blow):
    game.attack(game.foe("Wolf"), ada, attack=[30], check=[90], damage=[5])
    assert (game[ada].status, game.offers) == ("unconscious", {ada})
    game.reopen()
    assert blow.seq in game.table.offers.open
    reroll(game, mara, blow)
    assert (game[ada].hp, game[ada].status, game[ada].qi_points) == (7, "up", 15)
    again = game.table.undoable
    assert (again.text, [roll.total for roll in again.rolls]) == (
        "Wolf hits Ada for 5.",
        [30, 90, 5],
    )
    assert again.rolls[1].against == 30
    reroll(game, mara, again)
    assert (game[ada].hp, game[ada].qi_points) == (12, 10)


def test_a_later_reroll_is_kept_and_paid_for_once(game, mara, ada, foe, blow):
    reroll(game, mara, game.attack(foe, ada, attack=[30], check=[90], damage=[2]))
    reroll(game, mara, blow)
    assert (game[ada].hp, game[ada].qi_points) == (12, 10)


def test_the_same_qi_cannot_buy_both_rerolls(game, mara, ada, foe, blow):
    game.edit(ada, qi_points=5)
    reroll(game, mara, game.attack(foe, ada, attack=[30], check=[90], damage=[2]))
    reroll(game, mara, blow)
    assert (game[ada].hp, game[ada].qi_points) == (10, 0)


def test_the_same_foe_may_have_struck_somebody_else(game, mara, ada, foe, blow):
    bo = game.character("Bo")
    game.attack(foe, bo, attack=[30], check=[90], damage=[3])
    reroll(game, mara, blow)
    assert (game[ada].hp, game[bo].hp) == (12, 9)


def test_a_refused_reroll_takes_nothing_back(game, mara, ada, foe, blow):
    game.attack(foe, ada, attack=[30], check=[90], damage=[2])
    game.refuses("not yours", "reroll", by=game.join("Theo"), entry=blow.seq, roll=1)
    game.edit(ada, qi_points=4)
    game.refuses("only 4 Qi", "reroll", by=mara, entry=blow.seq, roll=1)


def test_the_offer_ends_with_the_round(game, mara, ada, foe, blow):
    game.attack(foe, ada, attack=[30], check=[90], damage=[2])
    game.do("new_round")
    game.refuses("built on it", "reroll", by=mara, entry=blow.seq, roll=1)


def test_a_hidden_foe_stays_hidden_and_all_of_it_can_be_undone(game, mara, ada, foe, blow):
    lurker = game.foe("Lurker", hidden=True)
    before = dict(game.table.state)
    game.attack(lurker, ada, attack=[30], damage=[2])
    reroll(game, mara, blow)
    assert game[ada].hp == 10 and "Lurker" not in repr(game.log(mara))
    game.do("undo")
    game.do("undo")
    assert game.table.state == before


def test_a_ruling_on_a_fumbled_parry_goes_with_the_fumble(game, mara, ada, foe):
    entry = game.attack(foe, ada, attack=[30], check=[100], damage=[5])
    game.do("rule", question=game.view()["for_the_judge"][0]["id"], choice="breaks")
    reroll(game, mara, entry)
    assert (game[ada].hp, game[ada].weapons[0].broken) == (12, False)


@pytest.mark.parametrize(("ruling", "left"), [("hurt", 12 - 2), ("heal", 12)])
def test_the_judges_hurting_or_healing_is_played_again(game, mara, ada, blow, ruling, left):
    game.do(ruling, subject=ada, amount=2)
    assert game.offers == {ada}
    reroll(game, mara, blow)
    assert (game[ada].hp, game[ada].qi_points) == (left, 15)


@pytest.fixture
def graze(game, ada, foe):
    """A failed parry, of a blow that her armour stopped."""
    game.do("equip", subject=ada, armour="hard-leather")
    game.do("start_fight")
    return game.attack(foe, ada, attack=[30], check=[90], damage=[1])


def test_a_defence_is_rerolled_as_she_stood_before_she_was_knocked_out(game, mara, ada, graze):
    game.do("hurt", subject=ada, amount=11)
    assert game[ada].status == "unconscious"
    assert reroll(game, mara, graze).rolls[1].total == 20
    assert (game[ada].hp, game[ada].status, game[ada].qi_points) == (1, "unconscious", 15)


def test_a_reroll_that_would_never_be_thrown_is_refused(game, mara, ada, graze):
    game.edit(ada, hp=0)
    game.refuses("too late", "reroll", by=mara, entry=graze.seq, roll=1)
    assert game[ada].qi_points == 20
