"""A seeded random walk through every command of each game.

All along, every open screen equals a fresh one, a restart and an export's import give the same
views, and a twin campaign without the secrets gives a player the same bytes.

TRAILHAND_TEST_WALKS=20 takes twenty seeds for each game, and `-k "brp-7"` then picks one out.
"""

import os
import secrets
from contextlib import ExitStack, closing, contextmanager, suppress
from random import Random

import pytest

from app.campaigns.registry import Campaigns
from app.rules.core.refusal import Refusal
from app.rules.games import GAMES
from app.settings import Settings
from app.store import folder
from app.table.codec import codec_for
from tests.test_examples import DRIVERS
from tests.walk.twins import Steady
from tests.walk.walk import Walk

SEEDS = range(int(os.environ.get("TRAILHAND_TEST_WALKS", 1)))
KINDS_A_CAMPAIGN, KINDS_BETWEEN_RESTARTS, MOVES_A_KIND = 36, 18, 5
MOST_CAMPAIGNS = 10


@contextmanager
def walking(system, seed, data, monkeypatch, demo=True):
    dice = Steady(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    data.mkdir()
    folder.prepare(data)
    campaigns = Campaigns(Settings(data=data), "host key", dice)
    with ExitStack() as stack:
        stack.callback(campaigns.store.close)
        game = stack.enter_context(closing(DRIVERS[system](campaigns, seed)))
        game.table.random = dice
        if demo:
            game.wait(game.table.arrange("demo", game.table.game.demo))
        walk = Walk(game, seed, dice, data)
        stack.callback(walk.twins.close)
        try:
            yield walk
        except Exception as error:
            error.add_note("\n".join([f"In {system}, seed {seed}, after:", *walk.trail]))
            raise


def walk_through(walk, kinds, afresh):
    for number, kind in enumerate(kinds):
        if number % KINDS_BETWEEN_RESTARTS == 0:
            walk.twins.restart()
            for move in (walk.thin_the_crowd, walk.change_seats, walk.hide_a_foe):
                with suppress(Refusal):
                    move()
        # An example takes much for granted, such as that its call is the only one.
        with suppress(Refusal, LookupError, ValueError):
            walk.play_example(kind, afresh)
        walk.wander(1 if afresh else MOVES_A_KIND)
        if number % 2:
            walk.twins.check_screens()
    walk.twins.check_screens()
    walk.twins.check_papers()
    walk.twins.restart()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
def test_a_random_walk_through_every_command(system, seed, tmp_path, monkeypatch):
    kinds, accepted = sorted(codec_for(system).kinds), set()
    Random(seed).shuffle(kinds)
    untried = kinds
    for number in range(MOST_CAMPAIGNS):
        name = f"{seed}.{number}"
        # Once every kind has had a try, those that failed get others at a barer table.
        missed = [kind for kind in kinds if kind not in accepted]
        with walking(system, name, tmp_path / name, monkeypatch, demo=bool(untried)) as walk:
            walk_through(walk, (untried or missed)[:KINDS_A_CAMPAIGN], afresh=not untried)
        untried, accepted = untried[KINDS_A_CAMPAIGN:], accepted | walk.accepted
        if accepted >= set(kinds) and not untried:
            return
    pytest.fail(f"Never accepted, even as in tests/examples: {sorted(set(kinds) - accepted)}")
