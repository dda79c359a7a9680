"""The forecast of a fight, and the recap of a night."""

from copy import deepcopy
from random import Random

import pytest

from app.rules.common.forecast import Wanted, forecast, share
from app.rules.common.recap import recap
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.forecast import FORECASTER
from tests.dark_trails.judge.test_foes import bring


def figures(game, seed=1865, **wanted):
    return list(forecast(FORECASTER, game.table.state, Wanted(**wanted), Random(seed)))


def duel(ada_ac, foe_ac):
    """The chance that Ada dies, where any hit kills and a fumble gives the other a d24."""
    dies = dict.fromkeys([(turn, die) for turn in ("ada", "foe") for die in (20, 24)], 0)
    for _ in range(200):
        for turn, die in dies:
            other, ac = ("foe", foe_ac) if turn == "ada" else ("ada", ada_ac)
            hit, miss = (die + 1 - ac) / die, (ac - 2) / die
            dies[turn, die] = hit * (turn == "foe") + miss * dies[other, 20] + dies[other, 24] / die
    return (dies["ada", 20] + dies["foe", 20]) / 2


def test_a_duel_agrees_with_its_exact_solution(game):
    ada, foe = game.character(weapons=["club"], hp=1), game.foe(ac=16, hp=1)
    for who in (ada, foe):  # every fumble then reads as the first row, p. 134
        game.edit(who, luck=18, fumble_die=2)
    before = deepcopy(game.table.state)
    runs = [figures(game, seed, fights=400) for seed in (11, 12, 13, 14)]
    errors = [abs(r[-1].wipe_out.value - duel(10, 16)) / r[-1].wipe_out.margin for r in runs]
    assert sorted(errors)[2] < 1 and max(errors) < 2  # a 95% margin is missed one time in twenty
    *early, last = runs[0]
    assert last.wipe_out.margin < 0.05
    assert last.deaths == pytest.approx([1 - last.wipe_out.value, last.wipe_out.value])
    assert (last.fights, early[0].fights, last.at_risk[0].name) == (400, 4, "Ada")
    assert game.table.state == before


def test_more_foes_kill_more_and_fear_costs_grit(game, mara):
    game.do("deal", seat=mara)
    game.gang(count=3, hp=6, hit_dice="2d8", hidden=True)
    few, many = (figures(game, foes=count, grit=True, fights=20)[-1] for count in (1, 12))
    assert (few.against, many.against) == ("Zombie", "12 Zombies")
    assert few.dead.value + few.dead.margin < many.dead.value - many.dead.margin
    assert few.grit_lost.value > 0 == figures(game, fights=4)[-1].grit_lost.value


def test_a_fight_that_nobody_can_win_is_called_off(game):
    for who in (game.character(), game.foe()):
        game.do("add_condition", subject=who, condition="stunned", until="forever")
    assert figures(game, fights=2)[-1].unfinished == 2


def soonest_end(game):
    return min(FORECASTER.fight(game.table.state, Wanted(), Random(n)).rounds for n in range(20))


@pytest.mark.parametrize(("level", "rounds"), [(5, 2), (6, 1)])
def test_a_character_s_second_action_die_fells_a_second_foe(game, hero, level, rounds):
    game.do("extend_levels", **{"class": "gunslinger"})
    hero("gunslinger", level=level, weapons=["club"])
    for name in ("Rat", "Bat"):
        foe = game.foe(name, ac=2, hp=1)
        game.do("add_condition", subject=foe, condition="stunned", until="forever")
    assert soonest_end(game) == rounds


def test_a_foe_s_second_action_die_fells_a_second_character(game):
    bring(game, "halpern")  # Act 2d20
    for name in ("Ada", "Bo"):
        who = game.character(name, hp=1)
        game.do("add_condition", subject=who, condition="stunned", until="forever")
    assert soonest_end(game) == 1


def test_there_must_be_two_sides(game, ada):
    with pytest.raises(Refusal, match="no foes"):
        figures(game)


def test_what_never_happened_still_has_a_margin():
    assert share(0, 1000).margin == pytest.approx(3.84 / 1003.84, rel=1e-3)


def test_a_recap_counts_kills_deaths_and_each_player_s_dice(game, mara, ada):
    rat, foe = game.foe("Rat", hp=1), game.foe()
    game.shoot(ada, foe, 2)
    game.shoot(ada, rat, 20, card="6H", crit=[1])
    game.do("check", subject=ada, test="luck", check=[3])
    game.attack(foe, ada, attack=[15], damage=[4])
    game.do("hurt", subject=ada, amount=9)
    night = recap(game.log(mara), game.table.state)
    assert (night.kills, [name for name, _ in night.deaths]) == ([("Ada", 1)], ["Ada"])
    assert night.best[0] == "Ada fires at Rat: 20 on the d20, crit"
    assert night.worst == ["Ada fires at Bandit: 2 on the d20, miss"]
    [luck] = night.luck
    assert (luck.name, luck.thrown, luck.expected) == (
        "Mara",
        [1, 0, 0, 0, 2],
        pytest.approx([0.6] * 5),
    )
    assert luck.deviations == pytest.approx((2 + 20 + 18 - 31.5) / (3 * 399 / 12) ** 0.5)
    assert len(night.story) == 2
