"""The turn never passes because of a secret, which would give it away."""

from contextlib import closing

import pytest

from app.rules.games import GAMES
from tests.test_examples import DRIVERS


def fight_to_the_turns_end(game):
    """Ada is alone and has no second thoughts, so her blow ends the turn."""
    ada, foe = game.character(), game.foe()
    game.do("start_fight", initiative=[20, 1])
    if game.table.game.id == "brp":
        game.attack(foe, ada, attack=[90])
        game.attack(ada, foe, attack=[90])
    else:
        game.attack(ada, foe, attack=[15], cards=["5H"])
    game.do("decline", subjects=[ada])


@pytest.mark.parametrize("system", GAMES)
def test_a_secret_does_not_pass_a_turn_that_the_judge_took_back(campaigns, system):
    with closing(DRIVERS[system](campaigns, 1)) as game:
        mara = game.join("Mara")
        fight_to_the_turns_end(game)
        undone = game.do("undo").undoes
        assert game.log()[undone - 1].type in ("next_turn", "new_round")
        seen = game.log(mara)
        game.do("write_note", title="Plans")
        game.foe("Lurker", hidden=True)
        assert game.log(mara) == seen
