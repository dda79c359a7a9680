"""Rest and the clock: when a night ends, and what it does and does not bring back (pp. 65, 73)."""

import pytest

from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.scene import DAY, HOUR
from tests.dark_trails.magic.casting import cast, caster


def apply(game, who, effect, other):
    def work(play):
        play.begin("A crit")
        moment = Moment(play.find(Fighter, who), play.find(Fighter, other), "A crit")
        apply_effects(play, moment, (Gain.model_validate(effect),))

    game.wait(game.table.arrange("crit", work))


@pytest.mark.parametrize(
    ("bedtime", "nights", "waking"),
    [(20, 1, 30), (22, 1, 30), (23, 1, 31), (26, 1, 34), (30, 1, 54), (23, 2, 54)],
)
def test_a_night_s_rest_ends_the_next_morning_after_eight_hours(game, bedtime, nights, waking):
    """Hours are counted from the first midnight, and a campaign opens at 8 am."""
    game.do("advance_clock", length=bedtime - 8, unit="hours")
    game.do("rest", days=nights)
    assert game["scene"].clock == waking * HOUR


def test_hours_end_a_fight_and_rounds_do_not(game, ada, foe):
    game.fight(20, 1)
    game.do("advance_clock", length=2, unit="rounds")
    assert game.view()["round"] == 3
    game.do("advance_clock", length=3, unit="hours")
    assert game.view()["round"] is None


def test_the_next_roll_does_not_outlast_the_night_and_an_unused_boon_comes_back(game, ada):
    game.edit(ada, boons=1)
    game.do("spend_boon", subject=ada, use="save")
    for condition in ("step-down", "bad-grip"):
        game.do("add_condition", subject=ada, condition=condition)
    game.do("rest")
    assert (game.conditions(ada), game[ada].boons) == (set(), 1)


def test_an_opening_for_one_foe_ends_with_the_fight(game, ada, foe):
    game.fight(20, 1)
    apply(game, ada, {"gain": "slipping", "versus": True}, foe)
    assert game.conditions(ada) == {"slipping"}
    game.do("end_fight")
    assert not game.conditions(ada)


def test_the_freezing_regain_no_stamina_by_sleeping(game, ada):
    game.do("sap", subject=ada, ability="agility", points=2)
    game.do("expose", subjects=[ada], to="cold")
    game.do("rest")
    lost = 10 - game[ada].stamina
    assert lost and game[ada].sapped == {"stamina": lost, "agility": 1}
    assert game.audience().recovery("night", 1) == [("Ada", 0, 1)]


def test_a_lost_jaw_costs_a_point_a_day_until_it_is_mended(game, ada):
    game.do("add_condition", subject=ada, condition="lost-jaw")
    for _ in range(3):
        game.do("rest")
    assert (game["scene"].clock // DAY, game[ada].stamina) == (3, 7)
    game.do("treat", subject=ada, magic=True)
    game.do("rest")
    assert game[ada].stamina == 8


def test_a_timed_wound_bleeds_its_rounds_and_no_more_after_the_fight(game, ada, foe):
    game.fight(20, 1)
    apply(game, foe, {"gain": "bleeding", "bleed": "1", "rounds": "3"}, ada)
    game.do("end_fight")
    game.do("advance_clock", length=6)
    assert game[foe].hp == game[foe].max_hp - 3


def test_the_pages_ask_before_time_passes_for_the_dying(game, hero):
    cy, question = hero("gunslinger"), 'data-confirm="Cy may die without help.'
    assert question not in game.screen(drawer="time")
    game.edit(cy, hp=0)
    assert game.screen(drawer="time").count(question) == 2  # Let pass, and the rests
    game.refuses("type “2 hours anyway”", "line", text="2 hours")
    game.do("line", text="2 hours anyway")
    assert not game[cy].alive


def test_a_new_gambler_does_not_regain_luck_burned_in_the_funnel(game, ada, foe):
    game.do("burn_luck", entry=game.shoot(ada, foe, 5).seq, points=3)
    game.do("level_up", subject=ada, **{"class": "gambler"})
    game.do("rest", days=5)
    assert game[ada].luck == 7


@pytest.mark.parametrize("restored", [10, 8])
def test_rest_does_not_refund_spellburn_that_the_judge_has_restored(game, restored):
    who = caster(game, "nine-lives")
    cast(game, who, "nine-lives", 10, spellburn={"strength": 4})
    game.edit(who, strength=restored)
    game.do("rest", days=9)
    assert game[who].strength == 10
