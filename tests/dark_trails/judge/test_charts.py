"""Sweeps over every row of every chart: pp. 68-70, 124-139."""

from copy import copy
from itertools import product
from random import Random

import pytest

from app.rules.core.charts import Chart
from app.rules.core.content import BadContent, load
from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.judge.calls import Reply
from app.rules.dark_trails.engine import harm, initiative
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.time import clock
from app.rules.dark_trails.model import book
from app.rules.dark_trails.model.book import CHARTS, CONDITIONS, Occupation, Weapon, Wound
from app.rules.dark_trails.model.effects import Ask, Effect, OneOff, nested
from app.rules.dark_trails.model.pieces.fighters import Carried, Fighter
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import DAY
from tests.dark_trails.soundness import assert_sound

# Rows, the top of the first, and the bottom of the last.
PRINTED = {
    **{f"crit-{wound}": (31, 0, 30) for wound in Wound},
    "fumble-melee": (25, 1, 25),
    "fumble-ranged": (20, 1, 20),
    "fumble-firearms": (25, 1, 25),
    "fear": (30, 1, 30),
    "madness": (4, 25, 76),
}
ROWS = [row for chart in CHARTS.values() for row in chart.rows]
HELD = {"gun": (Carried("colt-navy", 6, 6),), "blade": (Carried("saber"),), "nothing": ()}
FUMBLED = {
    "melee": Carried("saber"),
    "ranged": Carried("longbow", spare=5),
    "firearms": HELD["gun"][0],
}


def test_the_charts_have_their_printed_rows():
    assert {
        name: (len(chart.rows), chart.rows[0].roll.high, chart.rows[-1].roll.low)
        for name, chart in CHARTS.items()
    } == PRINTED


@pytest.mark.parametrize("name", PRINTED)
def test_every_total_lands_on_exactly_one_row(name):
    for total in range(-200, 300):
        assert [row for row in CHARTS[name].rows if row.covers(total)] == [CHARTS[name].row(total)]


def test_at_least_nine_rows_in_ten_take_effect_with_no_question():
    def asks(effect):
        return isinstance(effect, Ask) or effect == OneOff(one_off="chain_fire")

    automatic = [row for row in ROWS if row.effects and not any(map(asks, nested(row.effects)))]
    assert len(ROWS) == 259
    assert len(automatic) >= 0.9 * len(ROWS)


def befall(play, name, total, bearer, other):
    """Bring a row on its bearer by the attack that leads to it, where one does."""
    kind, _, which = name.partition("-")
    if kind == "crit":
        weapon = Weapon(name="Test", damage={which: "d6"}, load=6 * (which == "firearms"))
        other.weapons, other.crit_die, other.luck = (Carried("test", 6, custom=weapon),), 100, 8
        Attack(subject=other.id, target=bearer.id, weapon="test").resolve(play)
    elif kind == "fumble":
        bearer.weapons, other.weapons = (FUMBLED[which],), bearer.weapons
        bearer.fumble_die = 100
        Attack(subject=bearer.id, target=other.id, weapon=FUMBLED[which].id).resolve(play)
    else:
        play.begin("A fright", bearer)
        row = play.look_up(CHARTS[name], bearer, total)
        apply_effects(play, Moment(bearer, None, "Fright", dc=12), row.effects)


@pytest.mark.parametrize("name", PRINTED)
def test_every_row_can_befall_a_character_and_a_foe(game, name):
    folk = [game.character(called, hp=200, level=1) for called in ("Ada", "Bo")]
    gang = game.gang(count=2, hp=200)
    game.fight(15, 5)
    random, crit = Random(1), name.startswith("crit")
    for row, ours, held, alone in product(CHARTS[name].rows, (True, False), HELD, (True, False)):
        total = row.roll.high if row.roll.low is None else row.roll.low
        state = {key: copy(piece) for key, piece in game.table.state.items()}
        for friend in (folk[1], gang[1]) if alone else ():
            del state[friend]
        thrown = {"attack": [20], "cards": ["5H"], "crit": [total + 1]} if crit else {}
        if name.startswith("fumble"):
            thrown = {"attack": [1], "cards": ["AS"], "fumble": [total]}
        play = Play(state, game["judge"], Dice(random, thrown), game.table.game.hooks, Replay())
        bearer, other = (
            play.find(Fighter, who) for who in (folk[0], gang[0])[:: 1 if ours else -1]
        )
        bearer.weapons = HELD[held]
        befall(play, name, total, bearer, other)
        assert play.entry(1, "test").charts[0].text == row.text
        for question in play.all(Question):
            if getattr(bearer, "body", False):  # Fear 29's question waits for the body's roll
                harm.revive(play, bearer, 1)
            Reply(question=question.id, subjects=(other.id,)).resolve(play)
        for _ in range(6):
            initiative.pass_turn(play)
        assert_sound(play.all(Fighter))
        initiative.end_encounter(play)
        clock.advance(play, 4 * DAY)
        assert_sound(play.all(Fighter))
        assert all(c.ends is None or c.ends > 4 * DAY for c in bearer.conditions), row.text


def test_every_condition_that_content_names_exists_once():
    files = [load(path, dict) for path in book.CONTENT.glob("conditions/*.yaml")]
    assert sum(map(len, files)) == len(CONDITIONS)
    assert {kind.triggers for kind in CONDITIONS.values()} <= {None, *CONDITIONS}


@pytest.mark.parametrize(
    ("second_row", "message"),
    [
        ("roll: 3+, effects: []", "row #2 does not start where"),
        ("roll: two, effects: []", "rows > #2 > roll"),
        ("roll: 2+, effects: [{damage: 2d}]", "rows > #2 > effects"),
        ("roll: 2+, effects: [{explode: 3}]", "rows > #2 > effects"),
        ("roll: 2+, effects: [{gain: prone, round: 1}]", "rows > #2 > effects"),
        ("roll: 2+, effects: [", "line 5"),
    ],
)
def test_a_bad_chart_is_refused_with_its_file_and_row(tmp_path, second_row, message):
    path = tmp_path / "bad.yaml"
    path.write_text(
        "id: bad\nname: Bad\nrows:\n- {roll: 1 or less, page: 1, text: A, effects: []}\n"
        f"- {{page: 1, text: B, {second_row}}}\n"
    )
    with pytest.raises(BadContent, match=rf"(?s)^bad\.yaml.*{message}"):
        load(path, Chart[Effect])


def test_a_bad_row_of_a_numbered_table_is_named_by_its_own_number(tmp_path):
    path = tmp_path / "trades.yaml"
    path.write_text("41: {name: Cooper}")
    with pytest.raises(BadContent, match=r"trades\.yaml, 41 > weapon"):
        load(path, dict[int, Occupation])
