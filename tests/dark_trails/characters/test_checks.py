"""Checks, saves and calls for them: pp. 8-10, 58-59, 75."""

import pytest

from tests.driver import sides, terms


def question(game):
    return game.view()["questions"][-1]


@pytest.mark.parametrize(
    ("test", "ability"),
    [
        ("strength",) * 2,
        ("intelligence",) * 2,
        ("fort", "stamina"),
        ("ref", "agility"),
        ("will", "personality"),
    ],
)
def test_a_check_adds_its_ability_and_passes_on_matching_the_dc(game, test, ability):
    who = game.character(**{ability: 16})
    passed, failed = (game.do("check", subject=who, test=test, dc=12, check=[n]) for n in (10, 9))
    assert (passed.outcome, failed.outcome) == ("success", "failure")
    assert terms(passed.rolls[0]) == {ability.capitalize(): 2}


@pytest.mark.parametrize(("face", "dc", "outcome"), [(20, 30, "success"), (1, 1, "failure")])
def test_naturals_decide_a_check(game, ada, face, dc, outcome):
    assert game.do("check", subject=ada, test="ref", dc=dc, check=[face]).outcome == outcome


def test_an_untrained_skill_rolls_a_d10_with_no_natural_success(game, ada):
    entry = game.do("check", subject=ada, test="agility", dc=11, trained=False, check=[10])
    assert (sides(entry, "check"), entry.outcome) == ([10], "failure")


@pytest.mark.parametrize(
    ("luck", "face", "outcome"),
    [(13, 13, "success"), (13, 14, "failure"), (0, 1, "success"), (25, 20, "failure")],
)
def test_a_luck_check_rolls_at_or_under_the_score(game, luck, face, outcome):
    who = game.character(luck=luck)
    assert game.do("check", subject=who, test="luck", check=[face]).outcome == outcome


def test_up_to_four_helpers_add_one_each(game, ada):
    assert game.do("check", subject=ada, test="strength", helpers=4, check=[7]).rolls[0].total == 11
    game.refuses("“Helpers” must be 4 or less", "check", subject=ada, test="strength", helpers=5)


def test_helpers_do_not_spoil_a_luck_check(game, ada):
    assert game.do("check", subject=ada, test="luck", helpers=2, check=[10]).outcome == "success"


def test_dcs_and_calls_are_the_judges(game, mara, ada):
    game.refuses("Only the judge", "check", by=mara, subject=ada, test="ref", dc=2)
    game.refuses("Only the judge", "call", by=mara, test="ref")


def test_each_player_answers_a_call_once_for_all_their_own(game, mara, ada):
    bo, cy = game.character("Bo", mara), game.character("Cy", game.join("Theo"))
    game.do("call", test="ref", dc=12)
    call = question(game)["id"]
    game.refuses("not yours", "answer", by=mara, question=call, subjects=[cy])
    entry = game.do("answer", by=mara, question=call, check=[20, 11])
    assert [(r.subject, r.outcome) for r in entry.rolls] == [(ada, "success"), (bo, "failure")]
    assert (game[ada].boons, question(game)["waiting"]) == (1, [cy])
    game.refuses("already been rolled", "answer", by=mara, question=call)
    assert game.do("answer", question=call).subject == cy


def test_a_call_on_24_characters_is_one_entry_with_one_summary(game):
    for number in range(24):
        game.character(f"Settler{number}")
    entry = game.do("call", test="will", dc=10, now=True, check=[15] * 20 + [5] * 4)
    assert (len(entry.rolls), entry.text) == (24, "Will saves: 20 of 24 pass.")


def test_a_call_can_fall_on_each_players_unluckiest_or_foremost(game, mara, ada):
    bo, cy = game.character("Bo", mara, luck=4), game.character("Cy", game.join("Theo"))
    game.do("call", test="luck", who="lowest_luck")
    assert question(game)["waiting"] == [bo, cy]
    game.do("call", test="ref", who="front_rank")
    assert question(game)["waiting"] == [ada, cy]
