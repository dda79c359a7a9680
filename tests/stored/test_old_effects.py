"""What was written in the effect language of Trailhand 0.1 means the same today."""

import pytest

from app.rules.dark_trails.model.facts import Modifier
from app.rules.dark_trails.model.pieces.questions import Question
from tests.stored.campaigns import FIXTURES, opened

PACK = (FIXTURES / "old-effects-0.1.yaml").read_text("utf-8")
IMMUNITIES = {"fireproof": "fire", "poisonproof": "poison", "bladeproof": "slashing"}
IMMUNITIES |= {"alert": "surprise", "sure_grip": "disarming"}
MODIFIERS = {
    "same_power": (Modifier(when={"same_power"}, steps=-1),),
    "jinxed": (Modifier(when={"same_power"}, bonus=-1),),
}


@pytest.fixture(params=["pack", "campaign"])
def old(request, tmp_path):
    """Ada bears every twist, each as a condition named for it, and a ruling holds every one-off."""
    if request.param == "campaign":
        with opened(tmp_path, export=(FIXTURES / "old-effects-0.1.zip").read_bytes()) as game:
            yield game, game.named("Ada")["id"]
        return
    game = request.getfixturevalue("game")
    game.do("add_pack", text=PACK)
    ada = game.character("Ada", hp=200)
    for chart in ("twists", "one-offs"):
        game.do("roll_chart", chart=chart, subject=ada)
    yield game, ada


def test_every_twist_one_off_and_branch_test_is_kept_and_plays(old):
    game, ada = old

    def names():
        return {condition.name for condition in game[ada].conditions}

    twists = {c.name: c.kind for c in game[ada].conditions if c.name != "Tests"}
    assert len(twists) == 40
    for name, kind in twists.items():
        assert kind.immune_to == {IMMUNITIES.get(name)} - {None}
        assert kind.modifiers == MODIFIERS.get(name, ())
        assert kind.flags == {name} - {*IMMUNITIES, *MODIFIERS}

    game.do("hurt", subject=ada, amount=10)
    assert game[ada].hp == 194, "4 temporary hit points go first"
    bandit = game.foe(weapons=["saber", "colt-navy"])
    game.attack(bandit, ada, "saber", attack=[18], damage=[5])
    game.attack(bandit, ada, "colt-navy", attack=[2], cards=["5H", "6H"], damage=[1])
    assert "draws_a_bullet" not in names()
    before = game[ada].hp
    game.attack(bandit, ada, "colt-navy", attack=[18], cards=["7H", "8H"])
    game.attack(bandit, ada, "saber", attack=[18], damage=[5])
    game.do("add_condition", subject=ada, condition="on-fire")
    assert game[ada].hp == before and "on-fire" not in {c.id for c in game[ada].conditions}

    game.do("advance_clock", unit="days")
    assert names() & {"Has Stamina", "Frail", "Five", "Six"} == {"Has Stamina", "Five"}

    pieces = game.table.state.values()
    (ruling,) = (piece for piece in pieces if isinstance(piece, Question) and piece.then)
    assert len({effect.one_off for effect in ruling.then}) == 17
    game.do("answer", question=ruling.id, yes=True)
    assert "Wasting" in names() and 182 <= game[ada].max_hp <= 197, "the Devil takes 3d6"


def test_damage_that_was_marked_as_fire_is_still_fire(game):
    row = "{text: Whoosh., effects: [{damage: 3, fire: true}, {damage: 2, fire: false}]}"
    game.do("add_pack", text=PACK)
    game.do("add_pack", text=f"name: Flames\ncharts: {{flames: {{name: Flames, rows: [{row}]}}}}")
    ada = game.character("Ada", hp=200)
    game.do("roll_chart", chart="twists", subject=ada)  # she is fireproof, with 4 temporary points
    game.do("hurt", subject=ada, amount=4)
    game.do("roll_chart", chart="flames", subject=ada)
    assert game[ada].hp == 198
