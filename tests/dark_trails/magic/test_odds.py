"""A power's odds, against every face played through the real command."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.dark_trails.model import magic_tables
from tests.dark_trails.magic.casting import cast, caster, held


def counted(game, fields, preludes=((1, []),)):
    """`preludes` are the ways that the throws before the check can fall, each with its chance."""
    bands, outcomes = Counter(), Counter()
    command = game.table.codec.command(json.dumps({"type": "cast", **fields}))

    def played(thrown):
        play = Play(
            game.table.state,
            game["judge"],
            Dice(Random(1865), thrown),
            game.table.game.hooks,
            Replay(),
        )
        command.resolve(play)
        return play.entry(0, "cast")

    for chance, before in preludes:
        sides = played({"effect": before, "check": [2]}).rolls[0].die.sides
        for face in range(1, sides + 1):
            entry = played({"effect": before, "check": [face]})
            low, high = entry.charts[0].low, entry.charts[0].high
            band = f"{low}+" if high is None else str(low) if low == high else f"{low}-{high}"
            bands[band] += chance / sides
            outcomes[entry.outcome] += chance / sides
    return bands, outcomes


def assert_agrees(game, fields, preludes=((1, []),)):
    for by_band, expected in zip((True, False), counted(game, fields, preludes), strict=True):
        odds = game.odds("cast", by_band=by_band, **fields)
        assert {key: chance for key, chance in odds.items() if chance} == pytest.approx(expected)


@pytest.mark.parametrize("power", [*magic_tables.powers(), "healing"])
def test_every_power_with_a_seeded_caster(game, power):
    random = Random(power)
    scores = {name: random.randint(3, 18) for name in ("intelligence", "personality", "luck")}
    who = caster(
        game, "tongues" if power == "healing" else power, level=random.randint(1, 2), birth_sign=15,
        mercurial=random.choice([28, 50, 65, 73, 74, 80, 91, 92]), **scores,
    )  # fmt: skip
    game.edit(who, boons=2)
    game.do("add_condition", subject=who, condition=random.choice(["confused", "groggy", "prone"]))
    held(game, who).fall_range = random.randint(1, 12)
    fields = {"subject": who, "power": power, "boons": random.randint(0, 2)}
    if game[who].class_id == "occultist":
        fields |= {"spellburn": {"stamina": random.randint(0, 9)}, "omen": random.random() < 0.5}
    assert_agrees(game, fields)


def test_a_spell_called_back(game):
    who = caster(game, "ricochet")
    cast(game, who, "ricochet", 5)
    fields = {"subject": who, "power": "ricochet", "spellburn": {"agility": 3}}
    assert_agrees(game, fields)
    assert game.odds("cast", **fields)["success"] == pytest.approx(12 / 20)


@pytest.mark.parametrize(("row", "sides"), [(82, 2), (98, 8)])
def test_a_throw_before_the_check(game, row, sides):
    who = caster(game, "ricochet", mercurial=row)
    preludes = [(1 / sides, [face]) for face in range(1, sides + 1)]
    assert_agrees(game, {"subject": who, "power": "ricochet"}, preludes)


def test_allies_who_may_be_leeched_or_drained(game):
    who = caster(game, "nine-lives", mercurial=81)
    game.character("Bo", hp=2), game.character("Di")
    # At +0 against DC 13, twelve faces fail, and then a d3 is lost.
    each = [(8 / 20, [13]), *((12 / 20 / 3, [12, loss]) for loss in (1, 2, 3))]
    preludes = [(p * q, first + second) for (p, first), (q, second) in product(each, each)]
    assert_agrees(game, {"subject": who, "power": "nine-lives"}, preludes)


def test_the_panel_follows_the_spellburn_and_shows_no_odds_when_they_are_off(game, mara):
    who = caster(game, "ricochet", seat=mara)
    look = {"drawer": "cast", "of": who, "pick": "ricochet"}
    assert '"num">50%<' in game.screen(mara, **look)
    assert '"num">75%<' in game.screen(mara, burn="2-0-3", **look)
    game.do("set_options", values={"odds": False})
    assert "%" not in game.screen(mara, burn="2-0-3", **look)
