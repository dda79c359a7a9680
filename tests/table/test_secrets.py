"""Players learn nothing of a hidden foe, a veiled AC or a foe's hit points."""

import pytest

from app.rules.core.entry import Offer
from app.rules.core.refusal import Missing
from app.table import deaths
from tests.driver import notes


def test_a_hidden_foe_gets_the_same_answer_as_one_that_never_was(game, mara, ada):
    answers = []
    for target in (game.foe("Lurker", hidden=True), "nobody"):
        with pytest.raises(Missing) as refusal:
            game.attack(ada, target, by=mara)
        answers.append(str(refusal.value))
    assert answers[0] == answers[1]


def test_a_hidden_foe_has_no_place_in_the_order_and_holds_no_turn_up(game, mara, ada, foe):
    game.foe("Lurker", hidden=True)
    assert len(game.fight(15, 5, 10).seen_by(game[mara]).rolls) == 2
    assert [slot.name for slot in game.view(mara)["order"]] == ["Mara", "Bandit"]
    game.shoot(ada, foe, 15)
    assert game.turn == game[foe].gang


def test_players_see_only_the_wound_that_a_hidden_foe_deals(game, mara, ada):
    lurker = game.foe("Lurker", hidden=True, weapons=["colt-navy"])
    before = game.log(mara)
    game.shoot(lurker, ada, 2)
    assert game.log(mara) == before
    game.shoot(lurker, ada, 15, damage=3, card="6H")
    seen = game.log(mara)[-1]
    assert (seen.text, seen.rolls, seen.cards) == ("Something unseen hurts Ada.", [], [])
    game.do("undo")
    assert "Lurker" not in repr(game.log(mara))
    assert [deck["seat"] for deck in game.view(mara)["decks"]] == [mara]


def test_a_shot_at_a_foe_that_has_since_been_hidden_stands(game, mara, ada, foe):
    miss = game.shoot(ada, foe, 8)
    game.edit(foe, hidden=True)
    game.refuses("too late", "burn_luck", by=mara, entry=miss.seq, points=2)
    assert game.offers == set()


def test_a_secret_takes_no_tombstone_off_the_tv(game, ada, monkeypatch):
    monkeypatch.setattr(deaths, "TV_SECONDS", 0)
    game.do("hurt", subject=ada, amount=99)
    game.do("roll", expression="d20", hidden=True)
    assert [death.on_tv for death in game.table.latest_rolls.deaths] == [True]
    game.do("roll", expression="d20")
    assert [death.on_tv for death in game.table.latest_rolls.deaths] == [False]


def test_a_veiled_ac_shows_in_no_roll_offer_or_view(game, mara, ada):
    foe = game.foe(ac=17, veiled=True)
    roll = game.shoot(ada, foe, 2, by=mara).rolls[0]
    assert (roll.against, roll.offer) == (None, Offer(blind=True))
    assert (game.shown(foe, mara)["ac"], game.shown(foe)["ac"]) == (None, 17)


def test_damage_is_shown_unclamped_and_hit_points_never(game, mara, ada):
    foe = game.foe(hp=3, notes="A coward")
    assert notes(game.shoot(ada, foe, 15, damage=8, by=mara)) == "Bandit takes 8 | Bandit is dead"
    game.edit(foe, hp=737)
    game.do("heal", subject=foe, amount=1)
    said = " ".join(entry.text + notes(entry) for entry in game.log(mara))
    assert "737" not in said
    assert not {"hp", "max_hp", "notes"} & game.shown(foe, mara).keys()
