"""No rule reads a name or a label, so renaming somebody changes no result."""

from contextlib import closing

import pytest

from app.rules.core.refusal import Refusal
from tests.brp.party import Party
from tests.driver import Driver


def test_luck_turns_a_miss_though_the_shooter_is_renamed_and_the_foe_takes_cover(new_game):
    game = new_game()
    ada, foe = game.character("Ada"), game.foe(ac=12)
    miss = game.shoot(ada, foe, 10)
    game.do("describe", subject=foe, cover="full")
    game.do("describe", subject=ada, name="Adelaide")
    hit = game.do("burn_luck", entry=miss.seq, points=2)
    assert (miss.outcome, hit.outcome, hit.rolls[0].against) == ("miss", "hit", 12)
    assert game[ada].luck == 8


def trails(game):
    slinger = game.character(hp=200, luck=18, strength=16, **{"class": "gunslinger"})
    gambler = game.character("Bo", weapons=["saber"], hp=200, luck=18, **{"class": "gambler"})
    return [slinger, gambler, game.foe(ac=14, hp=200)], ("burn_luck", {"points": 1})


def brp(game):
    folk = [game.character(name, hp=14) for name in ("Ada", "Bo")]
    return [*folk, game.foe(hp=200, dodge=40)], ("reroll", {})


def results(game, muster, names):
    """Attacks, each thought over after the foe's defence has changed and `names` are given."""
    (*folk, foe), (second_thought, fields) = muster(game)
    for turn, who in enumerate(folk * 4):
        first = game.do("attack", subject=who, target=foe, weapon=game[who].weapons[0].id)
        game.edit(foe, ac=15 + turn if muster is trails else turn + 1)
        for place, fighter in enumerate((*folk, foe) if names else ()):
            game.do("describe", subject=fighter, name=names[(turn + place) % len(names)])
        try:
            entry = game.do(second_thought, entry=first.seq, **fields)
        except Refusal:
            entry = first
        yield entry is first, [(roll.total, roll.against, roll.outcome) for roll in entry.rolls]
    yield False, [game[fighter].hp for fighter in (*folk, foe)]


@pytest.mark.parametrize(("driver", "muster"), [(Driver, trails), (Party, brp)])
def test_renaming_everybody_changes_no_result(campaigns, driver, muster):
    played = []
    for names in ((), ("Luck burned", "Strength", "Easy", "Mojo dice")):
        with closing(driver(campaigns, 1)) as game:
            played.append(list(results(game, muster, names)))
    assert played[0] == played[1]
    assert not all(refused for refused, _ in played[0][:-1])
