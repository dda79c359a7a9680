"""No rule reads a name or a label, so renaming somebody changes no result."""

from contextlib import closing
from dataclasses import replace

import pytest

from app.rules.brp.model.pieces import JudgeQuestion
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.pieces.scene import HOUR
from tests.brp.party import Party
from tests.dark_trails.magic.casting import cast, caster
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


def reword(game, piece_id, **words):
    """As if a later version had changed the words under a stored campaign."""

    def change(play):
        play.begin("Reworded")
        piece = play.find(type(game[piece_id]), piece_id)
        for name, value in words.items():
            setattr(piece, name, value)

    game.wait(game.table.arrange("reword", change))


def test_a_question_lapses_with_its_reaction_however_it_is_worded(campaigns):
    with closing(Party(campaigns, 1)) as game:
        ada = game.character()
        game.stress(ada, f"0/{2 * game[ada].stress + 1}", madness=[2], effect=[1])
        (asked,) = (it for it in game.table.state.values() if isinstance(it, JudgeQuestion))
        reword(game, asked.id, text="Which way?")
        assert [it["text"] for it in game.view()["for_the_judge"]] == ["Which way?"]
        game.options(stress=False)
        assert game.view()["for_the_judge"] == []


def test_a_mount_is_ridden_under_any_name(game, ada):
    game.do("add_item", subject=ada, name="Pony, quality")
    reword(game, ada, items=(replace(game[ada].items[-1], name="Buttercup"),))
    game.do("mount", subject=ada, item="Buttercup")
    saddle = game[f"saddle-{ada}"]
    assert (saddle.breed, saddle.quality) == ("pony", "quality")


@pytest.mark.parametrize(("row", "title", "hours"), [(60, "Sawbones", 1), (1, "Doctor", 2)])
def test_a_medic_is_known_by_training_and_not_by_title(game, hero, row, title, hours):
    who = hero("tommyknocker", hp=30)
    reword(game, game.character("Doc", occupation=row), occupation=title)
    game.edit(who, hp=1)
    game.do("feat", subject=who, feat="stitch", hours=2)
    assert game[who].flagged("stitching").ends == game["scene"].clock + hours * HOUR


def test_horns_go_on_growing_under_any_name(game):
    who = caster(game, "nine-lives")
    game.do("roll_chart", chart="major-corruption", subject=who, dice="6")
    cast(game, who, "nine-lives", 12)
    grown = game[who].flagged("horns")
    reword(game, who, conditions=game[who].conditions - {grown} | {replace(grown, name="Antlers")})
    cast(game, who, "nine-lives", 12)
    assert max(horns.pool for horns in game[who].all_flagged("horns")) == 2
