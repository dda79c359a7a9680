"""Remembered results against working everything out afresh, and what a table keeps of them."""

from random import Random

import pytest

from app.live import broadcaster
from app.live.audience import Audience, TableReader
from app.live.memo import Memo
from app.live.parts import HOLE, Part
from app.rules.core.lens import Look
from tests.running import ROOT

INPUTS, RESULTS, PARTS = range(6), range(6, 20), range(20, 30)


class World:
    """Results that choose what to read by what they have read, and parts that nest likewise."""

    def __init__(self, random):
        self.numbers = [0] * len(INPUTS)
        self.reads = {n: random.choices(range(min(n, PARTS[0])), k=3) for n in (*RESULTS, *PARTS)}
        self.holds = {n: random.choices(range(PARTS[0], n), k=3) for n in PARTS[1:]}

    def value(self, read, n):
        if n in INPUTS:
            return self.numbers[n]
        first, odd, even = self.reads[n]
        found = (n + read(self.value, read, odd if read(self.value, read, first) % 2 else even)) % 3
        if n in RESULTS:
            return found
        inner = tuple(read(self.value, read, m) for m in self.holds.get(n, [])[found:])
        return Part(f"<{n} {found}{str(HOLE) * len(inner)}>", inner)


def afresh(function, *args):
    return function(*args)


@pytest.mark.parametrize("few", [1, 100])
@pytest.mark.parametrize("seed", range(30))
def test_a_remembered_result_is_never_stale_and_goes_once_let_go(seed, few, monkeypatch):
    monkeypatch.setattr("app.live.memo.FEW_READERS", few)
    random, memo = Random(seed), Memo()
    world, read = World(random), memo.read
    kept = [(world.value, read, n) for n in random.sample(PARTS, 3)]
    memo.kept.update(kept)
    for _ in range(60):
        changed = random.sample(INPUTS, random.randint(1, 3))
        for n in changed:
            world.numbers[n] = random.randrange(3)
        for n in changed:
            memo.update(world.value, read, n)
        for n in [call[2] for call in random.sample(kept, 2)] + [random.choice(PARTS)]:
            assert read(world.value, read, n).whole() == world.value(afresh, n).whole()
        memo.sweep()
    memo.sweep(*kept)
    assert len(memo) == 0


def test_a_result_that_comes_out_the_same_spares_its_readers():
    memo, world, drawn = Memo(), {"hp": 5}, []

    def alive():
        return memo.read(world.get, "hp") > 0

    def tile():
        drawn.append(memo.read(alive))

    for hp in (5, 4, 3, 0):
        world["hp"] = hp
        memo.update(world.get, "hp")
        memo.read(tile)
    assert drawn == [True, False]


def test_a_table_that_everybody_has_left_remembers_nothing(game, mara, ada):
    foe, table = game.foe(hp=99), game.table
    connections = [game.watch(seat, Look()) for seat in ("judge", mara)]
    for _ in range(3):
        game.do("attack", subject=ada, target=foe, weapon="unarmed")
    for connection in connections:
        table.broadcaster.release(connection)
    game.screen(mara)
    assert len(table.broadcaster._memo) == 0


def test_the_view_is_kept_only_while_a_program_goes_on_asking(game, ada, monkeypatch):
    fresh = broadcaster.Broadcaster(game.table)
    game.table.broadcaster = fresh
    game.view()
    assert len(fresh._memo) == 0
    game.view()
    game.do("hurt", subject=ada, amount=3)
    assert len(fresh._memo) > 0 and game.shown(ada)["hp"] == 7
    monkeypatch.setattr(broadcaster, "POLLING_SECONDS", -1)
    game.do("hurt", subject=ada, amount=3)
    assert len(fresh._memo) == 0 and game.shown(ada)["hp"] == 4


def test_any_query_of_the_table_is_read_again_after_a_change(game):
    def entries(see):
        return see.query(head)

    def head(table):
        return table.history.head

    see = game.table.broadcaster.audience_of(game["judge"])
    game.table.broadcaster._memo.kept.add((entries, see))
    before = see(entries)
    game.do("say", text="Howdy")
    assert see(entries) == before + 1


def test_only_the_reader_holds_the_table(game):
    """A view that took the table from its audience would not be redrawn when that changed."""
    assert game.table not in vars(Audience(TableReader(game.table), True)).values()
    for path in (ROOT / "app").rglob("*.py"):
        assert "see._" not in path.read_text(encoding="utf-8"), path
