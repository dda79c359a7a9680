"""The Gun Deck, p. 63."""

import pytest

from app.rules.dark_trails.model.cards import CARDS, MISFIRES, face_bonus
from tests.driver import rolls, sides


def left(game, seat):
    return next(deck["left"] for deck in game.view()["decks"] if deck["seat"] == seat)


def test_a_deck_has_nine_misfires_and_twelve_faces_in_its_54_cards():
    assert (len(set(CARDS)), len(MISFIRES)) == (54, 9)
    assert sum(bool(face_bonus(card)) for card in CARDS) == 12


@pytest.mark.parametrize(
    ("card", "bonus"), [("2S", 0), ("7D", 0), ("10C", 0), ("JS", 1), ("QH", 2), ("KD", 3)]
)
def test_a_face_card_adds_to_attack_and_damage(game, ada, foe, card, bonus):
    entry = game.shoot(ada, foe, 10, 4, card)
    assert [roll.total for roll in entry.rolls] == [10 + bonus, 4 + bonus]


@pytest.mark.parametrize("card", [rank + suit for rank in "A8" for suit in "SHDC"])
def test_aces_and_eights_misfire_for_a_round_a_hex_and_a_fumble(game, ada, foe, card):
    entry = game.attack(ada, foe, cards=[card], fumble=[1])
    assert (entry.outcome, entry.charts[0].chart) == ("misfire", "fumble-firearms")
    assert (rolls(entry, "attack"), sides(entry, "fumble")) == ([], [16])
    assert (game[ada].hexes, game[ada].weapons[0].loaded) == (1, 5)


def test_the_black_joker_misfires_for_1d3_hexes_that_all_count(game, ada, foe):
    entry = game.attack(ada, foe, cards=["BJ"], chips=[3], fumble=[1])
    assert (entry.outcome, game[ada].hexes, sides(entry, "fumble")) == ("misfire", 3, [24])


@pytest.mark.parametrize("face", [1, 2, 20])
def test_the_red_joker_crits_for_1d3_boons_whatever_the_die_shows(game, ada, foe, face):
    entry = game.shoot(ada, foe, face, card="RJ", chips=[2], crit=[2])
    assert (entry.outcome, entry.charts[0].chart) == ("crit", "crit-firearms")
    assert (game[ada].boons, game[ada].hexes) == (2, 0)


def test_a_natural_1_after_a_safe_card_is_a_miss_and_a_hex(game, ada):
    entry = game.shoot(ada, game.foe(ac=2), 1, card="KS")
    assert (entry.outcome, entry.charts, game[ada].hexes) == ("miss", [], 1)


def test_a_players_characters_share_a_deck_whoever_sends_the_shot(game, mara, ada, foe):
    game.shoot(ada, foe, 5)
    game.shoot(game.character("Bo", mara), foe, 5, card="6H", by=mara)
    assert (left(game, mara), left(game, "judge")) == (52, 54)


def test_foes_flip_the_judges_deck_and_earn_no_chips(game, ada):
    gunman = game.foe(weapons=["colt-navy"])
    assert game.attack(gunman, ada, cards=["BJ"], fumble=[1]).outcome == "misfire"
    assert (left(game, "judge"), game[gunman].hexes) == (53, 0)


def test_a_blade_flips_no_card(game, foe):
    assert game.attack(game.character(weapons=["saber"]), foe, attack=[5]).cards == []


def test_the_last_card_reshuffles_the_deck(game, mara, ada, foe):
    game[f"deck-{mara}"].out = frozenset(CARDS) - {"5H"}
    assert game.attack(ada, foe, attack=[5]).cards == ["5H"]
    assert left(game, mara) == 54


@pytest.mark.parametrize("way", ["new_night", "end_night", "clean_guns", "spend_boon"])
def test_a_new_night_a_cleaning_and_a_boon_each_reshuffle(game, mara, ada, foe, way):
    game.edit(ada, boons=1)
    game.shoot(ada, foe, 5)
    fields = {"clean_guns": {"subject": ada}, "spend_boon": {"subject": ada, "use": "reshuffle"}}
    game.do(way, **fields.get(way, {}))
    assert (left(game, mara), game[ada].boons) == (54, way != "spend_boon")


def test_cleaning_in_a_fight_does_not_reshuffle(game, mara, ada, foe):
    game.fight(15, 5)
    game.shoot(ada, foe, 5)
    game.do("clean_guns", subject=ada)
    assert left(game, mara) == 53


def test_a_shot_that_a_chart_calls_for_flips_a_card_too(game, mara, ada):
    game.character("Bo")
    # Fear 19 turns her gun on a friend (p. 69).
    fields = {"subject": ada, "hit_dice": 1, "dc": 21}
    entry = game.do("grit_check", **fields, check=[2], cards=["QH"], attack=[9], damage=[1])
    assert (entry.cards, rolls(entry, "attack")[0].total) == (["QH"], 11)
    assert (left(game, mara), game[ada].weapons[0].loaded) == (53, 5)
