"""Thrown weapons and bows: pp. 62, 75, 147."""

import re

from app.rules.core.lens import Look
from tests.driver import terms
from tests.scenery.town import Town


def test_a_thrown_weapon_takes_agility_and_range_and_has_to_be_fetched(game, foe):
    who = game.character(weapons=["tomahawk"], strength=18, agility=13)
    entry = game.attack(who, foe, range="short", attack=[10], damage=[3])
    assert [terms(roll) for roll in entry.rolls] == [{"Agility": 1, "Short range": 1}, {}]
    game.refuses("on the ground", "attack", subject=who, target=foe, weapon="tomahawk")
    game.do("pick_up", subject=who)
    assert terms(game.attack(who, foe, attack=[10]).rolls[0]) == {"Strength": 3}


def test_half_of_all_arrows_are_recovered_and_no_bullets(game, ada, foe):
    who = game.character("Bo", weapons=["longbow"])
    game.do("set_weapon", subject=who, weapon="longbow", spare=3)
    for _ in range(3):
        game.attack(who, foe, attack=[5])
    game.refuses("no ammunition", "attack", subject=who, target=foe, weapon="longbow")
    [roll] = game.do("pick_up", subject=who, effect=[2, 1, 2]).rolls
    assert (roll.label, roll.total, game[who].weapons[0].spare) == ("Unbroken", 2, 2)
    game.shoot(ada, foe, 5)
    game.refuses("dropped nothing", "pick_up", subject=ada)


def test_a_slow_weapon_fires_every_other_round(game, foe):
    who = game.character(weapons=["crossbow"])
    game.fight(15, 5)
    game.attack(who, foe, attack=[15])
    game.refuses("empty", "attack", subject=who, target=foe, weapon="crossbow")
    assert not game.do("reload", subject=who, weapon="crossbow").rolls
    assert game[who].weapons[0].loaded == 1


def test_a_fumble_that_snaps_one_throwing_knife_spares_the_rest(game, foe):
    who = game.character(weapons=None, occupation=14)  # the showman has six
    entry = game.attack(who, foe, thrown=True, attack=[1], fumble=[14])
    knives = game[who].weapons[0]
    assert entry.charts[0].chart == "fumble-ranged"
    assert (knives.state, 1 + knives.spare + knives.scattered) == ("ready", 5)


def test_the_maps_card_throws_at_what_a_blow_cannot_reach(game):
    town = Town(game)
    game.do("erase_walls", everything=True)
    game.do("set_weapon", subject=town.ada, add="tomahawk")
    game.fight(15, 5)

    def offered(squares):
        town.move(town.foe, 9 + squares, 5)
        look = Look(board="map", tab="map", token=town.ada, mark=town.foe, arm="tomahawk")
        card = "".join(one.whole() for one in game.watch(town.mara, look).page.inner)
        actions = game.screen(town.mara, armed="act", more="all")
        return "Throw it</span>" in card, "Withdraw from melee" in actions

    # Its ranges are 10/15/20 (p. 144).
    assert [offered(n) for n in (1, 4, 5)] == [(False, True), (True, False), (False, False)]
    look = Look(board="map", tab="map", token=town.ada, mark=town.foe, arm="tomahawk", ways="1")
    card = "".join(one.whole() for one in game.watch(town.mara, look).page.inner)
    assert re.search(r'"weapon": ?"tomahawk"[^>]*>All actions', card)
    assert re.search(r"(?s)Can be thrown within.{0,60}20 ft", card)


def test_a_token_has_its_gangs_letter_as_well_as_its_number(game):
    town = Town(game)
    for at, kind in enumerate(("Candleman", "Wick rustler")):
        town.move(game.gang(kind, 2)[0], 10 + at, 5)
    shown = "".join(one.whole() for one in game.watch("judge", Look(board="map")).page.inner)
    assert {"C1", "W1"} <= set(re.findall(r'class="initials"[^>]*>(\w+)<', shown))
