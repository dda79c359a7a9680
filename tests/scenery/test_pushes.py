"""A screen that is kept up part by part stays the same as one drawn afresh."""

from contextlib import suppress
from random import Random

import pytest

from app.live.audience import TV
from app.live.broadcaster import Broadcaster
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.state import Owned, every
from tests.dark_trails.combat.test_random_fights import SECRET, any_command, muster


def on_the_map(game, random):
    who = random.choice(every(game.table.state, Owned))
    x, y = random.randrange(640), random.randrange(400)
    return random.choice([
        *[("move_token", {"subject": who.id, "x": x, "y": y, "by": who.seat})] * 6,
        ("brush_fog", {"points": [[x, y]], "cover": random.random() < 0.5}),
        ("draw_line", {"points": [[x, y], [y, x]]}),
        ("mark_blast", {"x": x, "y": y, "radius": 10}),
        ("remove_token", {"subject": who.id}),
        ("undo", {}),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_a_random_fight_on_a_map_leaves_no_screen_stale(new_game, seed):
    game, random = new_game(seed), Random(seed)
    mara, theo = muster(game, random)
    everyone = [who.id for who in every(game.table.state, Owned)]
    game.do("add_map")
    game.do("place_tokens", subjects=everyone, x=300, y=200)
    connections = [
        game.watch("judge", Look(board="map")),
        game.watch(mara, Look(tab="map", token=everyone[5])),
        game.watch(theo, Look(wide="1")),
        game.watch(TV.id, Look()),
    ]
    for step in range(120):
        kind, fields = random.choice([on_the_map, any_command])(game, random)
        with suppress(Refusal):
            game.do(kind, **fields)
        for kept in connections if step % 4 == 0 else ():
            fresh = game.watch(kept.seat.id, kept.look, Broadcaster(game.table))
            html = [part.whole() for part in kept.page.inner]
            assert not kept.dismissed and html == [part.whole() for part in fresh.page.inner], kind
            assert kept.seat.judge or SECRET not in "".join(html)
