"""Long stretches of time, and the budget of work that stops a command from running away."""

from random import Random
from statistics import fmean

import pytest

from app.rules.common.forecast import Wanted
from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import OverBudget
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.time import clock
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.book import CHARTS, CONDITIONS
from app.rules.dark_trails.model.magic import Casting
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.scene import DAY, TURN, Scene
from app.table.codec import ENTRY
from tests.dark_trails.magic.casting import cast, caster
from tests.driver import notes


def befall(game, subjects, *effects):
    """As a row of a pack's chart would."""
    typed = fx.Ask.model_validate({"ask": "", "then": effects}).then

    def apply(play):
        play.begin("It befalls them")
        for subject in subjects:
            apply_effects(play, Moment(play.find(Fighter, subject), None, "A pack"), typed)

    game.wait(game.table.arrange("test", apply))


def curse(**more):
    return {"gain": "cursed", "name": "The curse", "until": "forever", **more}


def afterwards(game, subjects, rounds, times=1):
    """The subjects as so many rounds leave them, in several tries from the same start."""
    for seed in range(times):
        play = Play(
            game.table.state, game["judge"], Dice(Random(seed)), game.table.game.hooks, Replay()
        )
        play.begin("Time passes")
        clock.advance(play, rounds)
        yield from (play.find(Fighter, subject) for subject in subjects)


def lines(entry):
    return {result.title: result.notes[-1].text for result in entry.results if result.notes}


def test_a_week_of_wincing_is_a_few_lines(game, ada):
    gang = game.gang(count=200)
    befall(game, [ada, *gang], {"gain": "wincing", "days": 7})
    assert len(ENTRY.dump_json(game.do("rest"))) < 2000
    assert all("wincing" in game.conditions(who) for who in (ada, *gang))
    assert game[ada].boons == game[ada].hexes == 0
    week = game.do("rest", days=7)
    assert not any(game.conditions(who) for who in (ada, *gang))
    assert "Ada (" in lines(week)["Over"] and lines(week)["Over"].endswith(" and 189 more")


def test_the_last_round_of_a_stretch_still_stuns(game):
    """A DC 13 save with no bonus fails on 12 faces of 20."""
    gang = game.gang(count=100)
    befall(game, gang, {"gain": "wincing", "days": 7})
    game.fight()
    ends = [{c.id for c in who.conditions} for who in afterwards(game, gang, DAY, 8)]
    assert fmean("stunned" in ids for ids in ends) == pytest.approx(0.6, abs=0.06)


def test_steady_bleeding_is_exact_and_each_death_is_dated(game, ada):
    hardy, frail, start = game.foe("Ox", hp=999), game.foe("Rat", hp=40), game["scene"].clock
    befall(game, [ada, hardy, frail], curse(bleed="1"))
    entry = game.do("advance_clock", length=1, unit="turns")
    assert game[hardy].hp == 999 - TURN
    assert (game[ada].died - start, game[frail].died - start) == (9, 39)
    assert lines(entry) == {
        "Died as time passed": "Ada (Bled to death) and Rat (Bled to death)",
        "Hurt": "Ox (60)",
    }
    assert [who for result in entry.results for who in result.slain] == [ada, frail]


def test_damage_behind_a_save_comes_to_what_its_rounds_would(game):
    """Half of all rounds cost 1d6, which is 1.75 a round, with a variance of 4.52."""
    gang = game.gang(count=50, hp=999)
    befall(game, gang, curse(each_round=[{"save": "fort", "dc": 11, "failed": [{"damage": "d6"}]}]))
    lost = [999 - who.hp for who in afterwards(game, gang, 100, 8)]
    assert fmean(lost) == pytest.approx(175, abs=4)
    assert fmean((one - 175) ** 2 for one in lost) == pytest.approx(452, rel=0.25)


def test_a_condition_is_shaken_off_as_often_as_its_saves_would_have_it(game):
    """Only a natural 20 makes DC 30, so 30 rounds go by without one 0.95 ** 30 of the time."""
    gang = game.gang(count=100)
    befall(game, gang, curse(shake={"test": "ref", "dc": 30}))
    held = [bool(who.conditions) for who in afterwards(game, gang, 30, 8)]
    assert fmean(held) == pytest.approx(0.95**30, abs=0.05)


def test_a_greased_foes_turn_is_summed_up(game, foe):
    fall = {"gain": "downed", "name": "Greased", "turns": 1, "shake": {"test": "ref", "dc": 15}}
    slip = {"when": "upright", "then": [{"save": "ref", "dc": 15, "failed": [fall]}]}
    befall(game, [foe], {"gain": "cursed", "name": "Slick", "turns": 1, "each_round": [slip]})
    entry = game.do("advance_clock", length=1, unit="turns")
    assert len(entry.results) <= 3 and not entry.rolls
    assert lines(entry)["Over"] == "Bandit (Slick)" and "prone" in game.conditions(foe)


def test_healing_and_harm_together_and_a_condition_that_touches_others(game, ada):
    first, second = game.gang(count=2, hp=30)
    game.edit(ada, hp=4)
    befall(game, [ada], curse(each_round=[{"heal": "2"}]), curse(name="Leech", bleed="1"))
    sting = [{"damage": "1", "to": "allies"}]
    befall(game, [first], {"gain": "cursed", "name": "Hive", "rounds": 25, "each_round": sting})
    game.do("advance_clock", length=30, unit="days")
    assert (game[ada].hp, game[first].hp, game[second].hp) == (9, 30, 5)


def test_every_death_is_counted_and_no_hidden_one_is_told(game, mara):
    gang, lurker = game.gang(count=30, hp=5), game.foe("Lurker", hp=5, hidden=True)
    befall(game, [*gang, lurker], curse(bleed="1"))
    entry = game.do("advance_clock", unit="hours")
    seen = entry.seen_by(game[mara])
    assert "Lurker" in notes(entry) and "Lurker" not in ENTRY.dump_json(seen).decode()
    assert notes(seen).endswith(" and 18 more") and seen.results[-1].slain == gang


def test_a_large_fight_and_a_year_of_rest_are_within_the_budget(game, ada):
    gangs = [game.gang(f"Gang {number}", count=240, hp=999) for number in range(2)]
    befall(game, gangs[0], {"gain": "wincing", "days": 7})
    befall(game, gangs[1], curse(bleed="d4"))
    game.edit(ada, hp=999)
    game.fight()
    game.do("volley", subject=gangs[1][0])
    game.do("advance_clock")
    game.do("rest", days=365)
    assert [any(game[foe].alive for foe in gang) for gang in gangs] == [True, False]


def test_a_horde_can_burn_or_drown(game):
    for condition in ("on-fire", "drowning"):
        befall(game, game.gang(condition, count=120, hp=20), {"gain": condition, "days": 1})
    assert len(game.do("rest").results[1].slain) == 240


def test_no_condition_in_the_books_stops_a_rest(game, ada, foe):
    powers = magic_tables.powers().values()
    tables = [(power.name, table) for power in powers for table in (power, *power.tables.values())]
    gains = {(key, fx.Gain(gain=key, days="7")) for key in CONDITIONS} | {
        (name, effect)
        for name, table in (*tables, *CHARTS.items())
        for row in table.rows
        for effect in fx.nested(row.effects)
        if isinstance(effect, fx.Gain)
    }
    game.edit(ada, hp=30)
    for name, gain in sorted(gains, key=repr):
        play = Play(
            game.table.state, game["judge"], Dice(Random(1)), game.table.game.hooks, Replay()
        )
        play.begin("It befalls them")
        for who in play.all(Fighter):
            moment = Moment(who, None, name, dc=12, casting=Casting("", name, who.id, 1))
            apply_effects(play, moment, (gain,))
        clock.advance(play, 7 * DAY)
        assert play.find(Scene, "scene").clock == game["scene"].clock + 7 * DAY


def everyone(depth):
    inside = [everyone(depth - 1)] if depth > 1 else [{"chips": "boons", "count": 1}]
    return {"save": "will", "dc": 10, "to": "everyone", "failed": inside, "passed": inside}


def test_effects_that_multiply_are_refused_and_the_fight_can_go_on(game, mara, ada):
    foe = game.gang(count=20)[0]
    befall(game, [foe], curse(each_round=[everyone(4)]))
    game.fight(5, 15)
    game.do("next_turn")
    game.do("hang_back", by=mara, subject=ada)  # it stands, though the round cannot end by itself
    game.refuses("more than can be worked out.*Zombie 1: The curse", "next_turn")
    game.do("remove_condition", subject=foe, condition="cursed")
    assert game["scene"].round == 2


def test_a_forecast_stops_at_the_budget_too(game):
    game.character(hp=999)
    befall(game, game.gang(count=20)[:1], curse(each_round=[everyone(4)]))
    with pytest.raises(OverBudget):
        game.table.game.forecaster.fight(game.table.state, Wanted(), Random(1))


EVERLASTING = """
name: Everlasting
powers:
  echo:
    name: Echo
    kind: spell
    rows:
      - {roll: 1-11, fails: lost, text: Nothing.}
      - roll: 12+
        text: It comes back.
        effects: [{consult: again}]
    tables:
      again:
        name: Again
        rows:
          - roll: 1
            text: And again.
            effects: [{gain: cursed, name: Echo, rounds: 1, at_end: [{consult: again}]}]
"""


def test_a_condition_that_regains_itself_stops_a_rest_until_it_is_taken_away(game):
    game.do("add_pack", text=EVERLASTING)
    who = caster(game, "echo")
    cast(game, who, "echo", 15)
    game.do("advance_clock", length=3)
    game.refuses("more than can be worked out.*Echo", "rest")
    game.do("remove_condition", subject=who, condition="cursed")
    game.do("rest")


def test_effects_nested_too_deep_are_refused(game, foe):
    def deep(depth):
        return {"when": "upright", "then": [deep(depth - 1)] if depth else []}

    with pytest.raises(OverBudget):
        befall(game, [foe], deep(30))
