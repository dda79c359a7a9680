"""Off their turn, a player's powers and feats wait for it, as a shot does."""

import pytest

from tests.dark_trails.magic.casting import asked, caster, held
from tests.table.test_who_may_act import LiveButtons

SPIT = "lead-spitter"


def offered(game, seat, who, field, **look):
    buttons = LiveButtons(game.screen(seat, who=who, of=who, **look)).found
    return next(sent for sent in buttons if field in sent)


@pytest.mark.parametrize("mercurial", [50, 85])  # plain, and one that takes no action
def test_a_spell_cast_off_turn_goes_off_once_when_the_turn_comes(game, mara, foe, mercurial):
    who = caster(game, SPIT, seat=mara, mercurial=mercurial, strength=12)
    game.fight(2, 20)
    sent = offered(game, mara, who, "power", drawer="cast", pick=SPIT, burn="strength:2")
    assert "Ready: Cast" in game.screen(mara, of=who, drawer="cast", pick=SPIT)
    game.send(mara, sent | {"spellburn": {"strength": 2}})
    assert (held(game, who).known[0].casts, game[who].strength, asked(game)) == (0, 12, [])
    game.do("next_turn")
    assert (held(game, who).known[0].casts, game[who].readied) == (1, None)
    assert held(game, who).burned == {"strength": 2}


def test_a_feat_used_off_turn_is_paid_for_when_the_turn_comes(game, mara, foe):
    who = game.character("Sy", mara, level=1, **{"class": "sin-eater"})
    game.fight(2, 20)
    game.send(mara, offered(game, mara, who, "feat"))
    assert game[who].personality == 10
    assert game.audience(mara).readied(who).title.casefold() == "soul-sense"
    game.do("next_turn")
    assert game[who].personality == 9 and "soul-sense" in game.conditions(who)


def test_readying_checks_the_fields_as_the_command_would(game, mara, foe):
    who = game.character("Sy", mara, level=1, **{"class": "sin-eater"})
    game.fight(2, 20)
    step = {"by": mara, "subject": who, "action": "feat", "feat": "side-step"}
    game.refuses("Only the judge can set dc", "ready_action", **step, dc=1)
    game.refuses("no field “colour”", "ready_action", **step, colour="red")
    game.refuses("only 10 Personality", "ready_action", **step, passengers=20)
