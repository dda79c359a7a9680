"""Every band of every power and every row of every table of magic: pp. 38-49, 80-121."""

from copy import copy
from random import Random
from typing import get_args

import pytest

from app.rules.core.content import BadContent, load
from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.dark_trails.calc.weapons import fault
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.judge.calls import Reply
from app.rules.dark_trails.commands.magic.brewing import Mix, UseElixir
from app.rules.dark_trails.commands.magic.casting import Cast, UseGrant
from app.rules.dark_trails.engine import initiative
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, workings
from app.rules.dark_trails.engine.time import clock
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.book import CHARTS, CONDITIONS
from app.rules.dark_trails.model.effects import Choose, Gain, nested
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.flags import Flag, OneOffFlag
from app.rules.dark_trails.model.magic import Casting, Elixir
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import SHARED, Power
from tests.dark_trails.magic.casting import CORDIAL, caster
from tests.dark_trails.soundness import assert_sound

USUAL = "1 2-11 12-13 14-17 18-19 20-23 24-27 28-31 32+"
SHORT = "1 2-11 12-13 14-17 18-19 20-23 24-27 28-29 30+"
LONG = "1 2-11 12-13 14-17 18-19 20-23 24-27 28-29 30-31 32+"
EDGES = {
    "analgesic-of-astringent-regurgitation": "1 2-11 12-15 16-19 20-21 22-25 26-29 30-31 32+",
    CORDIAL: LONG,
    "embrocation-of-the-arachnid": USUAL,
    "ointment-of-galvanic-agitation": "1 2-11 12-15 16-17 18-19 20-23 24-27 28-31 32+",
    "ophidian-tonic": "1 2-11 12-14 15-17 18-19 20-23 24-27 28-31 32+",
    "blind-faith": USUAL,
    "divine-shield": USUAL,
    "fortitude": "1 2-11 12-15 16-19 20-21 22-25 26-29 30-33 34-35 36+",
    "holy-symbol": USUAL,
    "tongues": USUAL,
    "axle-grease": USUAL,
    "instant-cactus": "1 2-10 11 12-14 15-17 18-19 20-23 24-27 28-29 30-31 32-33 34-35 36+",
    "lead-spitter": SHORT,
    "nine-lives": USUAL,
    "obscuring-mists": LONG,
    "ricochet": USUAL,
    "arenaceous-bellows": SHORT,
    "bulletproof-duster": SHORT,
    "optical-displacer": SHORT,
    "servo-arm": "1 2-11 12-14 15-16 17-18 19-21 22-25 26-29 30+",
    "wound-stitcher": "1 2-11 12-14 15-16 17-18 19-21 22-25 26-29 30-32 33+",
}
# Manifestations, then corruptions and misfires, or reactions, or malfunctions.
SUB_TABLES = dict.fromkeys(list(EDGES)[:5], (4, 6)) | dict.fromkeys(list(EDGES)[5:10], (4,))
SUB_TABLES |= {
    "axle-grease": (4, 6, 4),
    "instant-cactus": (8, 1, 1),
    "lead-spitter": (3, 3, 4),
    "nine-lives": (4, 6, 4),
    "obscuring-mists": (6, 8, 6, 4),
    "ricochet": (4, 4, 4),
    "arenaceous-bellows": (4, 4),
    "bulletproof-duster": (3, 1),
    "optical-displacer": (4, 4),
    "servo-arm": (4, 4),
    "wound-stitcher": (4, 1),
}


def every_table():
    own = [
        table
        for power in magic_tables.powers().values()
        for table in (power, *power.tables.values())
    ]
    return (
        own
        + [magic_tables.table(name) for name in SHARED]
        + list(magic_tables.compounds().values())
    )


def test_the_powers_have_their_printed_bands():
    found = {key: " ".join(b.printed for b in p.rows) for key, p in magic_tables.powers().items()}
    assert found == EDGES
    assert sum(len(edges.split()) for edges in EDGES.values()) == 197


def test_the_tables_have_their_printed_rows():
    ours = ("miscast", "manifestation-limbs")
    assert {
        key: tuple(len(table.rows) for name, table in power.tables.items() if name not in ours)
        for key, power in magic_tables.powers().items()
    } == SUB_TABLES
    sizes = {name: len(magic_tables.table(name).rows) for name in SHARED}
    assert (sizes["mercurial"], sizes["atonement"], len(magic_tables.healing().rows)) == (81, 20, 5)
    assert [sizes[f"{grade}-corruption"] for grade in ("minor", "major", "greater")] == [10] * 3
    assert [len(compound.rows) for compound in magic_tables.compounds().values()] == [6] * 4


def test_no_band_sends_its_reader_to_another_and_all_do_something():
    bands = [band for power in magic_tables.powers().values() for band in power.rows]
    assert not [band.text for band in bands if band.text.lower().startswith(("as ", "same"))]
    assert not [band.text for band in bands if not band.fails and not band.effects]


def test_everything_that_the_code_knows_by_name_is_used_and_exists():
    effects = [e for table in every_table() for row in table.rows for e in nested(row.effects)]
    used = [getattr(thing, "flags", ()) for thing in (*effects, *CONDITIONS.values())]
    given_by_code = {"expecting", "horns", "bullet_teeth"}  # in one_offs/corruption.py
    assert given_by_code.union(*used) == {*Flag, *get_args(OneOffFlag)}
    effects += [e for chart in CHARTS.values() for row in chart.rows for e in nested(row.effects)]
    effects += [
        e for c in CONDITIONS.values() for e in nested(c.each_round + c.each_day + c.at_end)
    ]
    assert {effect.gain for effect in effects if isinstance(effect, Gain)} <= set(CONDITIONS)
    assert all(
        ailment.conditions <= set(CONDITIONS) for ailment in magic_tables.ailments().values()
    )


class Arena:
    """A caster, a friend and two foes in a fight, copied afresh for each row."""

    def __init__(self, game, *powers):
        self.game, self.random = game, Random(1865)
        self.who = caster(game, *powers, hp=200, level=2)
        self.friend = game.character("Bo", hp=200, level=1)
        self.gang = game.gang(count=2, hp=200, weapons=["colt-navy", "saber"])
        game.fight(15, 5)

    def play(self, **thrown):
        state = {key: copy(piece) for key, piece in self.game.table.state.items()}
        dice = Dice(self.random, thrown)
        play = Play(state, self.game["judge"], dice, self.game.table.game.hooks, Replay())
        play.begin("Test")
        play.find(Character, self.who).hp = 150
        return play

    def answer_all(self, play, option):
        while waiting := play.all(Question, lambda question: not question.closed):
            question, choice = waiting[0], waiting[0].choice
            if choice and isinstance(choice.effect, Choose):
                Reply(question=question.id, option=option % len(choice.effect.choose)).resolve(play)
                continue
            named = [self.friend] if choice and choice.effect.pick == "allies" else self.gang
            named = [who for who in named if play.find(Fighter, who).alive]
            subjects = tuple(named[: choice.most if choice else 2])
            Reply(question=question.id, subjects=subjects, yes=bool(named)).resolve(play)

    def play_out(self, play, option=0):
        """Use all that it grants, trade blows, and let time undo it."""
        self.answer_all(play, option)
        who = play.find(Character, self.who)
        for condition in who.suffers():
            for grant in reversed(range(len(condition.charm.grants if condition.charm else ()))):
                if who.alive and any(now.key == condition.key for now in who.conditions):
                    UseGrant(subject=who.id, condition=condition.key, grant=grant).resolve(play)
                    self.answer_all(play, option)
        for foe, weapon in zip(self.gang, ("colt-navy", "saber"), strict=True):
            attacker = play.find(Fighter, foe)
            fit = [carried.id for carried in attacker.weapons if not fault(attacker, carried)]
            if who.alive and attacker.alive and weapon in fit:
                Attack(subject=foe, target=who.id, weapon=weapon).resolve(play)
        for piece in (change.after for change in play.changes() if change.after):
            codec = self.game.table.codec
            assert codec.piece(type(piece).__name__, codec.dump(piece)) == piece
        for _ in range(4):
            initiative.pass_turn(play)
        assert_sound(play.all(Fighter))
        initiative.end_encounter(play)
        for fighter in play.all(Fighter):
            fighter.conditions = frozenset(
                c for c in fighter.conditions if c.until not in ("effort", "aid")
            )
        clock.advance(play, 8 * DAY)
        assert_sound(play.all(Fighter))
        assert not [c for c in who.conditions if c.ends is not None and c.ends < 8 * DAY]


@pytest.mark.parametrize("name", EDGES)
def test_every_band_can_be_cast_and_played_out(game, name):
    arena, power = Arena(game, name), magic_tables.powers()[name]
    for band in power.rows:
        for option, total in enumerate({band.roll.low, band.roll.high or band.roll.low + 9}):
            play = arena.play(check=[1 if total == 1 else 10])
            who = play.find(Character, arena.who)
            who.rulings = {Fact.CASTING: total - 12}
            Cast(subject=who.id, power=name).resolve(play)
            entry = play.entry(1, "cast")
            assert (entry.charts[0].chart, entry.charts[0].text) == (name, band.text)
            assert (entry.results[1].outcome == "failure") == (total < 12)
            for elixir in play.all(Elixir):
                UseElixir(subject=who.id, elixir=elixir.id).resolve(play)
            arena.play_out(play, option)
            assert max(map(who.score, Ability)) <= 10, "no boost outlasts its power"


@pytest.mark.parametrize("name", [*EDGES, *sorted(SHARED - {"mercurial"})])
def test_every_row_of_every_sub_table_can_befall_a_caster(game, name):
    power = name if name in EDGES else "lead-spitter"
    arena = Arena(game, power)
    for table in (
        magic_tables.powers()[name].tables.values() if name in EDGES else [magic_tables.table(name)]
    ):
        for row in table.rows:
            play = arena.play()
            who = play.find(Character, arena.who)
            casting = Casting(power, "Test", who.id, 2, total=15, ends=game["scene"].clock + 3)
            moment = Moment(who, None, "Test", dc=15, casting=casting)
            workings.roll_on(play, moment, table, str(row.roll.low or row.roll.high), [])
            assert play.results[0].charts[0].text == row.text
            arena.play_out(play)


@pytest.mark.parametrize("face", [15, 5])
def test_every_mercurial_row_follows_a_good_casting_and_a_bad_one(game, face):
    arena = Arena(game, "nine-lives")
    for row in magic_tables.mercurial().rows[:-2]:
        play = arena.play(check=[face])
        casters.caster(play, play.find(Character, arena.who)).revise(
            "nine-lives", quirks=(row.roll.low,)
        )
        Cast(
            subject=arena.who,
            power="nine-lives",
            spellburn={"agility": 1},
            omen=True,
            guess=15,
        ).resolve(play)
        read = [reading.text for reading in play.entry(1, "cast").charts]
        assert (row.text in read) == (row.name != "Plain")
        arena.play_out(play)


@pytest.mark.parametrize("recipe", ["adhesive", "acid", "bomb", "poultice"])
def test_every_card_of_every_mundane_recipe_can_be_made_and_used(game, recipe):
    arena, rows = Arena(game, recipe), magic_tables.compounds()[recipe].rows
    for card, row in zip(("8S", "5H", "JD", "KC", "QS", "BJ"), rows, strict=True):
        play = arena.play(cards=[card])
        Mix(subject=arena.who, recipe=recipe).resolve(play)
        assert play.results[1].charts[0].text == row.text
        for made in play.all(Elixir):
            made.ready = 0
            UseElixir(subject=arena.who, elixir=made.id).resolve(play)
        arena.play_out(play)


@pytest.mark.parametrize(
    ("second_row", "message"),
    [
        ("roll: 3+", "row #2 does not start where"),
        ("roll: 2+, fails: lost", "some row must be a success"),
        ("roll: 2+, effects: [{consult: omens}]", "row #2: there is no table “omens”"),
        ("roll: 2+, effects: [{heal: 1d6+LC}]", "rows > #2 > effects"),
        ("roll: 2+, rounds: soon", "rows > #2 > rounds"),
    ],
)
def test_a_bad_power_is_refused_with_its_file_and_row(tmp_path, second_row, message):
    path = tmp_path / "bad.yaml"
    path.write_text(
        "id: bad\nname: Bad\nkind: spell\nrows:\n- {roll: 1, fails: lost, text: A}\n"
        f"- {{text: B, {second_row}}}\n"
    )
    with pytest.raises(BadContent, match=rf"(?s)^bad\.yaml.*{message}"):
        load(path, Power)


def test_every_power_survives_being_written_out_and_read_back():
    for power in magic_tables.powers().values():
        assert Power.model_validate_json(power.model_dump_json()) == power
