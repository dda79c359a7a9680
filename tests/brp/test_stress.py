"""Stress (pp. 5-11) and Sanity. Ada's Maximum Stress is 25, as in the fanzine's examples."""

import pytest

from app.rules.brp.model.book import DISORDERS, REACTIONS, SITUATIONS
from tests.driver import notes, rolls


def test_the_charts_are_whole():
    assert [row.loss for row in SITUATIONS.values()] == [
        "0/1", "0/1D2", *["0/1D3"] * 3, *["0/1D4"] * 2, "1/1D4+1", *["0/1D6"] * 5, "1/1D6+1",
        "0/1D10", "1/1D10+1", "2/2D10+1", "1D10/1D100",
    ]  # fmt: skip
    assert len({REACTIONS.row(face).text for face in range(1, 11)}) == 10
    tops = [row.roll.high for row in DISORDERS.rows]
    assert tops == [5, 15, 20, 25, 30, 35, 40, 45, 50, 55, 65, 75, 80, 90, 95, None]


@pytest.mark.parametrize(
    ("face", "outcome", "lost"),
    [
        (3, "critical", 0),
        (4, "special", 2),
        (50, "success", 2),
        (51, "failure", 8),
        (98, "fumble", 21),
    ],
)
def test_what_each_level_loses(game, ada, face, outcome, lost):
    entry = game.stress(ada, "2/2D10+1", face, stress_loss=[3, 4])
    assert (entry.outcome, entry.rolls[0].against, game[ada].stress) == (outcome, 50, 25 - lost)


def test_brandon_at_minus_eight(game):
    brandon = game.character("Brandon", skills={"rifle": 86}, dex=14)
    game.edit(brandon, stress=-8)
    assert (game.chance(brandon, "rifle"), game.chance(brandon, "dex")) == (78, 62)
    assert game.stress(brandon, "0/0").rolls[0].against == 42
    game.options(stress=False)
    assert game.chance(brandon, "rifle") == 86
    game.refuses("Stress is switched off", "stress_check", subject=brandon, loss="0/1")


def test_the_stress_roll_uses_the_maximum(game, ada):
    game.edit(ada, stress=3)
    assert game.stress(ada, "0/0").rolls[0].against == 50


@pytest.mark.parametrize(
    ("lost", "most", "level", "reactions"),
    [(25, 25, "calm", 0), (26, 25, "shaken", 0), (50, 25, "shaken", 0), (51, 24, "traumatised", 1),
     (74, 24, "traumatised", 1), (75, 24, "fractured", 2)],
)  # fmt: skip
def test_traumatised_at_minus_26_and_fractured_at_minus_50(game, ada, lost, most, level, reactions):
    entry = game.stress(ada, f"0/{lost}")
    assert game.mind(ada) == (25 - lost, most, level)
    assert [row.chart for row in entry.charts] == ["stress-reaction"] * reactions


def test_an_edit_shows_the_level_but_costs_nothing(game, ada):
    for stress, level in ((-50, "fractured"), (-26, "traumatised"), (-25, "shaken"), (0, "calm")):
        game.edit(ada, stress=stress)
        assert game.mind(ada) == (stress, 25, level)


@pytest.fixture
def traumatised(game, ada):
    """At −26, fleeing for 7 rounds."""
    game.stress(ada, "0/51", madness=[2], effect=[3])
    return ada


def test_an_episode_is_counted_in_rounds(game, mara, traumatised):
    game.wait_out(6)
    assert game.shown(traumatised)["conditions"] == [
        {"id": "episode", "name": "Fleeing", "left": "1 round"}
    ]
    assert "Fight for control" not in game.screen(mara)
    assert "may now roll POW×5" in notes(game.wait_out(1))
    assert "Fight for control" in game.screen(mara)


@pytest.mark.parametrize(("d6", "stress"), [(1, -23), (6, -18)])
def test_coming_out_of_it(game, mara, traumatised, d6, stress):
    game.wait_out(7)
    entry = game.do("rally", by=mara, subject=traumatised, check=[39], effect=[d6])
    assert entry.rolls[0].against == 65 - 26
    assert game.mind(traumatised) == (stress, 24, "shaken")


def test_failing_prolongs_it_and_fumbling_fractures(game, mara, traumatised):
    game.wait_out(7)
    game.do("rally", subject=traumatised, check=[40], effect=[1])
    assert game.mind(traumatised) == (-26, 24, "traumatised")
    assert game.shown(traumatised)["conditions"][0]["left"] == "5 rounds"
    entry = game.do("rally", subject=traumatised, check=[100])
    assert "still has 5 rounds" in notes(entry) and len(entry.charts) == 1
    assert game.mind(traumatised) == (-26, 24, "fractured")
    game.refuses("in the judge’s hands", "check", by=mara, subject=traumatised, test="climb")


def test_the_maximum_drops_once_an_episode_and_then_counts(game, traumatised):
    game.stress(traumatised, "0/21")
    assert game.mind(traumatised) == (-47, 24, "traumatised")
    game.stress(traumatised, "0/1")
    assert game.mind(traumatised) == (-48, 24, "fractured")


def test_recovery_is_a_24th_an_hour_in_safety_and_carries_the_fraction(game):
    who = game.character(pow=9, con=9)
    game.edit(who, stress=0)
    game.wait_out(5, "hours")
    regained = [game[who].stress]
    for _ in range(4):
        game.wait_out(1, "hours", safe=True)
        regained.append(game[who].stress)
    assert regained == [0, 0, 1, 2, 3]
    game.wait_out(3, "days", safe=True)
    assert game[who].stress == 18
    game.do("start_fight")
    game.refuses("End the fight first", "advance_clock", safe=True)


def test_psychology_ends_a_trauma_once_stress_is_positive(game, traumatised):
    doctor = game.character("Doc", skills={"psychology": 60})
    talk = {"subject": doctor, "target": traumatised}
    game.wait_out(26, "hours", safe=True)
    game.refuses("until Stress is above 0", "counsel", **talk)
    game.wait_out(1, "hours", safe=True)
    game.do("counsel", check=[61], **talk)
    assert game.mind(traumatised) == (1, 24, "traumatised")
    game.do("counsel", check=[60], **talk)
    assert game.mind(traumatised) == (1, 24, "calm")


def test_only_treatment_ends_a_fracture_and_a_disorder_may_follow(game, ada):
    game.stress(ada, "0/75")
    game.wait_out(9, "days", safe=True)
    assert game.mind(ada) == (24, 24, "fractured")
    game.refuses("needs a therapist", "counsel", subject=game.character("Doc"), target=ada)
    game.do("treat", subject=ada)
    assert not game.do("disorder_check", subject=ada, check=[58], modifier=10).charts
    game.do("disorder_check", subject=ada, check=[49], madness=[56])
    assert (game.mind(ada)[2], game.troubles(ada)) == ("calm", ["Paranoia"])


def test_the_judge_can_choose_the_reaction_and_undo_it_all(game, ada):
    before = game[ada]
    entry = game.stress(ada, "0/51", madness=[2])
    game.do("move_row", entry=entry.seq, rows=1)
    assert game.troubles(ada) == ["Hysterical"]
    game.do("undo")
    game.do("undo")
    assert game[ada] == before


@pytest.mark.parametrize("loss", ["", "1d6", "0/1/2", "0/lots", "0/1d6!", "0/5000"])
def test_a_bad_loss_is_refused(game, ada, loss):
    game.refuses("“Loss” will not do", "stress_check", subject=ada, loss=loss)


def test_a_call_waits_on_each_phone(game, mara, ada):
    bo = game.character("Bo", game.join("Theo"))
    game.do("call", test="stress", situation=16)
    asked = game.view()["questions"][0]
    assert (asked["loss"], asked["waiting"]) == ("1/1D10+1", [ada, bo])
    game.do("answer", by=mara, question=asked["id"], check=[20])
    game.refuses("answered already", "answer", by=mara, question=asked["id"])
    game.refuses("not yours", "answer", by=mara, question=asked["id"], subject=bo)
    game.do("answer", question=asked["id"], check=[80], stress_loss=[4])
    assert (game[ada].stress, game[bo].stress, game.view()["questions"]) == (24, 20, [])


def sanity(game, who, faces, **more):
    return game.do("sanity_check", subject=who, loss="1/1D6", check=faces, **more)


def test_sanity_and_temporary_insanity(game, ada):
    sanity(game, ada, [65])
    sanity(game, ada, [65, 61], stress_loss=[5])
    assert (game[ada].sanity, game.troubles(ada)) == (59, [])
    entry = sanity(game, ada, [65, 60], stress_loss=[6], madness=[4], effect=[1])
    assert (len(rolls(entry, "check")), game.troubles(ada)) == (2, ["Insane: babbling"])
    game.wait_out(5)
    assert (game[ada].sanity, game.troubles(ada)) == (53, [])


@pytest.mark.parametrize(
    ("face", "option", "lost"), [(65, False, 0), (66, True, 1), (100, False, 1), (100, True, 4)]
)
def test_an_explorer_loses_only_the_first_figure_and_only_on_a_failure(game, face, option, lost):
    game.options(setting="tombs", heroic_fumble=option)
    hero = game.character()
    sanity(game, hero, [face], stress_loss=[4])
    assert game[hero].sanity == 65 - lost


def test_the_judge_gives_back_sanity(game, ada):
    game.edit(ada, sanity=30)
    game.do("restore_sanity", subject=ada, amount="4")
    assert game[ada].sanity == 34


def test_a_reactions_question_is_pinned_only_while_the_reaction_holds(game, ada):
    game.stress(ada, "0/51", madness=[6])
    assert "Whom do they turn on?" in game.screen()
    assert "Ada is no longer traumatised" in notes(game.do("set_options", values={"stress": False}))
    assert "Whom do they turn on?" not in game.screen()
    assert "Ada is traumatised again" in notes(game.do("set_options", values={"stress": True}))
    assert "Whom do they turn on?" in game.screen()
    game.do("treat", subject=ada)
    assert "Whom do they turn on?" not in game.screen()
