"""Seeded evenings of whatever the buttons offer, from a fight's start to its undoing."""

import html
import json
import re
from contextlib import suppress
from random import Random

import pytest

from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.pieces.fighters import Fighter
from tests.dark_trails.magic.casting import CLASSES, asked, held
from tests.dark_trails.soundness import assert_sound

MAGIC = {"cast", "use_grant", "mix", "use_elixir", "give_elixir", "work_on", "burn_luck", "reroll"}


def buttons(screen):
    found = (json.loads(html.unescape(sent)) for sent in re.findall("data-do='(.*?)'", screen))
    return [command for command in found if command.get("type") in MAGIC]


@pytest.mark.parametrize("seed", range(6))
def test_a_random_evening_stays_sound_keeps_its_secret_and_undoes_to_its_start(new_game, seed):
    game, random = new_game(seed), Random(seed)
    seats = {name: game.join(name) for name in CLASSES.values()}
    folk = {
        seat: game.character(name, seat, level=2, hp=40, intelligence=18, **{"class": name})
        for name, seat in seats.items()
    }
    gang = game.gang(count=3, hp=60, weapons=["colt-navy"])
    lurker = game.foe("Lurker", hidden=True)
    start, first = dict(game.table.state), game.fight().seq
    for _ in range(70):
        seat = random.choice(list(folk))
        who, look = folk[seat], {"drawer": random.choice(["cast", "cast", "cast", "satchel"])}
        pick = random.choice([known.id for known in held(game, who).known] + ["healing"])
        screen = game.screen(seat, of=who, pick=pick, burn=f"0-{random.randint(0, 3)}", **look)
        assert lurker not in screen and "Lurker" not in screen
        with suppress(Refusal):
            if asked(game) and random.random() < 0.7:
                named = random.sample(gang + list(folk.values()), random.randint(0, 2))
                game.do("answer", question=asked(game)[0].id, subjects=named, option=0)
            elif random.random() < 0.2 or not buttons(screen):
                game.attack(random.choice(gang), who)
            else:
                command = random.choice(buttons(screen))
                game.do(command.pop("type"), by=seat, **command)
        assert_sound(piece for piece in game.table.state.values() if isinstance(piece, Fighter))
    assert any(entry.type == "cast" for entry in game.log())
    assert not any("Lurker" in repr(entry) for entry in game.log(seat))
    played = dict(game.table.state)
    game.reopen()
    assert game.table.state == played
    while game.do("undo").undoes != first:
        pass
    assert game.table.state == start
