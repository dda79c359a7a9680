"""Closing in with no map. Dark Trails: 30 ft a round and one action (pp. 59, 61)."""

import pytest

from tests.driver import notes, terms


def warnings(entry):
    return [note.text for result in entry.results for note in result.notes if note.warning]


@pytest.mark.parametrize(
    ("weapon", "feet", "closes", "short"),
    [
        ("bowie-knife", 35, 30, 0),
        ("bowie-knife", 40, 30, 5),
        ("colt-derringer", 40, 24, 0),  # its long range is 16 ft
        ("colt-derringer", 50, 30, 4),
    ],
)
def test_a_blade_and_a_derringer_close_in_alike(game, mara, foe, weapon, feet, closes, short):
    bo = game.character("Bo", mara, weapons=[weapon])
    game.do("set_distance", feet=feet)
    assert f"Closes in {closes} ft" in game.screen(mara)
    odds = game.odds("attack", by=mara, subject=bo, target=foe, weapon=weapon)
    gun = {"cards": ["5H"]} if weapon == "colt-derringer" else {}
    entry = game.attack(bo, foe, by=mara, attack=[15], damage=[1], **gun)
    assert entry.text == f"Bo closes in {closes} ft. Bo hits Bandit for 1."
    assert warnings(entry) == [f"Bandit is still {short} ft out of reach"] * bool(short)
    assert terms(entry.rolls[0]).get("Long range") == (-1 if gun else None)
    game.do("undo")
    game.do("set_distance", feet=16 if gun else 5)
    assert game.odds("attack", by=mara, subject=bo, target=foe, weapon=weapon) == odds


def test_each_keeps_their_own_ground_until_the_judge_sets_the_distance(game, mara, ada, foe):
    bo = game.character("Bo", mara)
    game.do("set_distance", feet=40)
    assert "to 10 ft from Bandit" in game.do("move", by=mara, subject=ada, target=foe).text
    assert "to 70 ft" in game.do("move", by=mara, subject=bo, target=foe, way="back").text
    assert terms(game.shoot(ada, foe, 10).rolls[0]) == {"Short range": 1}
    assert "Bandit closes in 5 ft" in game.attack(foe, ada, attack=[2]).text
    game.do("set_distance", feet=40)
    assert terms(game.shoot(ada, foe, 10, card="6H").rolls[0]) == {"Long range": -1}


def test_a_round_has_one_move_and_a_second_takes_the_action(game, mara, foe):
    bo = game.character("Bo", mara, weapons=["bowie-knife"])
    game.do("set_distance", feet=100)
    game.fight(20, 1)
    game.do("move", by=mara, subject=bo, target=foe)
    assert game.turn == mara
    assert warnings(game.attack(bo, foe, attack=[2])) == ["Bandit is still 65 ft out of reach"]
    game.do("undo")
    while game.turn != mara or game[bo].acted != -1:
        game.do("undo")
    assert "to 40 ft" in game.do("move", by=mara, subject=bo, target=foe).text
    assert game.turn != mara


def test_a_second_thought_closes_in_once(game, mara, foe):
    bo = game.character("Bo", mara, weapons=["bowie-knife"])
    game.do("set_distance", feet=25)
    game.fight(20, 1)
    miss = game.attack(bo, foe, by=mara, attack=[9], damage=[1])
    again = game.do("burn_luck", by=mara, entry=miss.seq, points=1)
    assert again.text.count("closes in 20 ft") == 1 and game[bo].advanced == 20


def test_what_cannot_be_done_is_refused_by_its_cause(game, mara, ada, foe):
    move = {"by": mara, "subject": ada, "target": foe}
    game.refuses("no distance", "move", **move)
    game.do("set_distance", feet=5)
    game.refuses("within arm’s reach", "move", **move)
    game.refuses("Choose an enemy", "move", **move | {"target": ada})
    game.refuses("no such", "move", **move | {"target": game.foe("Lurker", hidden=True)})
    game.fight(1, 20)
    game.attack(foe, ada, attack=[2])
    game.refuses("withdraw from the melee", "move", way="back", **move)


def test_brp_closes_in_by_metres(brp):
    mara = brp.join("Mara")
    ada, foe = brp.character("Ada", mara), brp.foe()
    brp.do("set_distance", metres=20)
    assert "Closes in 15 m, 3 m out of reach" in brp.screen(mara)
    entry = brp.attack(ada, foe, by=mara, attack=[70])
    assert entry.text.startswith("Ada closes in 15 m. ") and "still 3 m out" in notes(entry)
    assert "to 20 m" in brp.do("move", by=mara, subject=ada, target=foe, way="back").text
