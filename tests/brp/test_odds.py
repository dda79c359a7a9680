"""Odds against every face, played through the real commands."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import Refusal


def enumerated(game, kind, purposes, **fields):
    command = game.table.codec.kinds[kind].model_validate(fields)
    counts = Counter()
    for faces in product(range(1, 101), repeat=len(purposes)):
        thrown = {}
        for purpose, face in zip(purposes, faces, strict=True):
            thrown.setdefault(purpose, []).append(face)
        dice = Dice(game.table.random, thrown)
        play = Play(game.table.state, game["judge"], dice, game.table.game.hooks, Replay())
        command.resolve(play)
        counts[play.entry(0, kind).outcome] += 1
    return {outcome: n / counts.total() for outcome, n in counts.items()}


def agree(game, kind, purposes=("check",), **fields):
    odds = {outcome: chance for outcome, chance in game.odds(kind, **fields).items() if chance}
    assert odds == pytest.approx(enumerated(game, kind, purposes, **fields))


@pytest.mark.parametrize("seed", range(6))
def test_single_rolls(game, foe, seed):
    random = Random(seed)
    who = game.character(skills={"climb": random.randint(0, 130)}, pow=random.randint(3, 18))
    friend, ways = (
        game.character("Bo"),
        {"difficulty": random.choice(["easy", "normal", "difficult"])},
    )
    game.edit(who, stress=random.randint(-12, 5))
    game.do("ask_help", subject=who, test="climb")
    agree(game, "help", subject=friend, target=who, test="str")
    game.do("help", subject=friend, target=who, test="dex")
    agree(game, "check", subject=who, test="climb", complements="sword", **ways)
    agree(game, "resist", subject=who, characteristic="pow", target=foe)
    agree(game, "stress_check", subject=who, loss="1/1D6")
    agree(game, "sanity_check", subject=who, loss="1/1D6")
    agree(game, "attack", ["attack"], subject=who, target=foe, weapon="short-sword", **ways)
    agree(game, "transform", subject=game.creature("rhknaus"), target=who)
    game.do("call", test="listen", **ways)
    agree(game, "answer", question=game.view()["questions"][0]["id"], subject=who)
    game.do("call_experience", subjects=[who], skill="climb")
    agree(game, "improve", subject=who, skill="climb")
    game.stress(who, f"0/{game[who].stress + game.mind(who)[1] + 1}")
    agree(game, "rally", subject=who)


def test_an_attack_against_a_parry(game, ada):
    spider = game.creature("rhknaus")
    agree(game, "attack", ["attack", "check"], subject=ada, target=spider, weapon="short-sword")


def test_a_ray_against_a_dodge(game, ada):
    eye = game.creature("occulis")
    game.edit(eye, eyes=["lift"])
    agree(game, "eye_ray", ["attack", "check"], subject=eye, target=ada, power="lift")


def test_an_opposed_roll(game, ada):
    agree(game, "contest", ["check", "check"], subject=ada, test="sword", against=75)


def test_the_button_shows_them_unless_they_are_veiled_or_off(game, mara, ada):
    foe = game.foe(dodge=50)
    strike = {"by": mara, "subject": ada, "target": foe, "weapon": "short-sword"}
    # 3 criticals beat 97 dodges, 9 specials beat 90, and 48 successes beat 50: 3,501 in 10,000.
    assert 1 - sum(map(game.odds("attack", **strike).get, ("miss", "fumble"))) == pytest.approx(
        0.3501
    )
    assert '<span class="num odds">35%' in game.screen(mara)
    game.edit(foe, veiled=True)
    assert "odds" not in game.screen(mara) and "Dodge 50" not in game.screen(mara)
    assert '<span class="num odds">35%' in game.screen(drawer="sheet", who=ada)
    with pytest.raises(Refusal, match="veiled"):
        game.odds("attack", **strike)
    for more in ("resist", "contest"):
        assert "odds" not in game.screen(mara, more=more, rival=foe)
    assert "STR 10 against" not in game.screen(mara, more="resist", rival=foe)
    game.options(odds=False)
    assert "num odds" not in game.screen(mara, mode="skills") + game.screen(drawer="sheet", who=ada)


def test_an_offered_reroll_counts_the_other_sides_roll(game, mara, ada):
    foe = game.foe(dodge=50)
    assert game.attack(ada, foe, attack=[90]).rolls[0].offer.reroll_odds == pytest.approx(0.3501)
    special = game.attack(foe, ada, attack=[8], check=[90], damage=[1], effect=[1])
    assert special.rolls[1].offer.reroll_odds == pytest.approx(0.12)
    game.edit(foe, veiled=True)
    assert game.attack(ada, foe, attack=[90]).rolls[0].offer.reroll_odds is None
