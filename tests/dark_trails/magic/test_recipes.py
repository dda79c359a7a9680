"""The mountebank: pp. 37-39, 90-97."""

import pytest

from tests.dark_trails.magic.casting import (
    CORDIAL,
    aim,
    asked,
    cast,
    cast_at,
    caster,
    charts,
    elixirs,
    labels,
)
from tests.driver import rolls, sides, terms

BILE, SPIDER = "analgesic-of-astringent-regurgitation", "embrocation-of-the-arachnid"
SPARKS, SNAKE = "ointment-of-galvanic-agitation", "ophidian-tonic"


def use(game, who, **more):
    return game.do("use_elixir", subject=who, elixir=elixirs(game)[-1].id, **more)


def mix(game, who, recipe, *cards, **more):
    return game.do("mix", subject=who, recipe=recipe, cards=list(cards), **more)


def test_an_ally_carries_an_elixir_and_drinks_it_at_the_brewers_level(game, mara, ada, foe):
    who = caster(game, BILE, level=2)
    cast(game, who, BILE, 14)
    (elixir,) = game.shown(who)["elixirs"]
    assert (elixir["result"], labels(game, who)) == (16, set())
    game.refuses("no such elixir", "use_elixir", by=mara, subject=ada, elixir=elixir["id"])
    game.do("give_elixir", subject=who, elixir=elixir["id"], target=ada)
    game.do("advance_clock", length=30, unit="days")
    use(game, ada, by=mara)
    aim(game, foe, by=mara, check=[14], effect=[8])
    assert (game[foe].hp, elixirs(game)) == (40, [])
    game.do("advance_clock", length=3, check=[14, 15], effect=[6])
    assert (game[foe].hp, labels(game, foe)) == (34, set())


def test_only_two_stay_charged_counting_those_given_away(game, mara, ada):
    who = caster(game, SNAKE, CORDIAL, seat=mara)
    cast(game, who, SNAKE, 11)
    game.do("give_elixir", subject=who, elixir=elixirs(game)[0].id, target=ada)
    cast(game, who, CORDIAL, 12)
    assert "makes the Ophidian Tonic go flat" in game.screen(
        mara, drawer="cast", of=who, pick=CORDIAL
    )
    cast(game, who, CORDIAL, 13)
    assert [elixir.result for elixir in elixirs(game)] == [13, 14]


def test_a_failed_recipe_is_lost_for_a_day_and_a_one_mutates_the_brewer(game):
    who = caster(game, SNAKE, CORDIAL, luck=13)
    cast(game, who, CORDIAL, 5)
    game.refuses("lost for 1 day", "cast", subject=who, power=CORDIAL)
    entry = cast(game, who, SNAKE, 1, effect=[5])
    assert charts(entry)[1] == (f"{SNAKE}-mutagenic-reaction", 6)
    assert (labels(game, who), elixirs(game)) == ({"Snakeskin"}, [])


def test_a_turned_stomach_keeps_no_elixir_down(game):
    who = caster(game, SNAKE, BILE)
    cast(game, who, SNAKE, 15)
    cast(game, who, BILE, 1, effect=[1, 2])
    game.refuses(
        "cannot keep an elixir down", "use_elixir", subject=who, elixir=elixirs(game)[0].id
    )


def test_the_cordials_rough_landing(game):
    who = caster(game, CORDIAL)
    cast(game, who, CORDIAL, 13)
    use(game, who, check=[2], effect=[4])
    assert (game[who].hp, game.shown(who)["speed"]) == (26, 15)


def test_a_galvanic_bolt_needs_a_hit_and_then_allows_a_save_for_half(game):
    who, gang = caster(game, SPARKS), game.gang(count=2)
    cast(game, who, SPARKS, 15)
    use(game, who)
    aim(game, *gang, attack=[10, 10], check=[13, 14], effect=[5, 5, 5, 5])
    assert [game[foe].hp for foe in gang] == [39, 45]


def test_chain_lightning_is_chosen_and_loses_a_die_with_each_leap(game):
    who, gang = caster(game, SPARKS), game.gang()
    cast_at(game, who, SPARKS, 24)
    use(game, who)
    game.refuses(
        "number of an option", "answer", question=game.view()["questions"][0]["id"], option=4
    )
    aim(game, option=0)
    assert sides(aim(game, *gang), "effect") == [16, 14, 12]


def test_spider_acid_dwindles_from_the_next_round(game, foe):
    who = caster(game, SPIDER)
    cast_at(game, who, SPIDER, 24)
    use(game, who, effect=[2])
    game.edit(foe, max_hp=200, hp=200)
    game.do("use_grant", subject=who, condition="enchanted", targets=[foe], attack=[15])
    assert sides(game.do("advance_clock", length=20), "effect") == [14, 12, 10, 8, 7, 6, 5, 4, 3]


def test_extra_arms_act_on_a_d16_and_leave_the_turn_open(game, mara, foe):
    who = caster(game, SPIDER, seat=mara)
    cast(game, who, SPIDER, 17)
    use(game, who, effect=[8, 2])
    game.fight(15, 5)
    game.do("use_grant", by=mara, subject=who, condition="enchanted")
    assert (sides(game.shoot(who, foe, 15), "attack"), game.turn) == ([16], mara)
    assert sides(game.shoot(who, foe, 15, card="6H"), "attack") == [20]
    assert game.turn != mara


def test_the_giant_snake_fights_by_its_own_numbers(game, foe):
    who = caster(game, SNAKE, strength=18, agility=16, level=2)
    cast_at(game, who, SNAKE, 32)
    use(game, who, effect=[4, 4, 2, 2, 2, 2, 2])
    assert game.shown(who)["ac"] == 18
    bite = game.do(
        "use_grant",
        subject=who,
        condition="enchanted",
        grant=1,
        targets=[foe],
        attack=[4],
        damage=[1, 2, 3],
        check=[11],
    )
    assert (terms(rolls(bite, "attack")[0]), game[foe].hp) == ({"Bite": 6}, 44)
    assert game.conditions(foe) == {"paralysed"}
    game.do("hurt", subject=who, amount=11)
    assert game[who].hp == 29


@pytest.mark.parametrize(
    ("card", "die", "doses"),
    [
        ("2S", 3, 1),
        ("10H", 3, 1),
        ("JC", 5, 2),
        ("KC", 7, 3),
        ("QC", 10, 4),
        ("RJ", 12, 6),
        ("BJ", 12, 6),
    ],
)
def test_a_poultice_goes_by_its_card_and_helps_once_a_day(game, ada, card, die, doses):
    who = caster(game, "poultice")
    mix(game, who, "poultice", card)
    assert (elixirs(game)[0].doses, game[who].boons + game[who].hexes) == (doses, 0)
    game.edit(ada, hp=1)
    assert sides(use(game, who, target=ada, effect=[2]), "effect") == [die]
    assert (game[ada].hp, sum(elixir.doses for elixir in elixirs(game))) == (3, doses - 1)
    if doses > 1:
        game.refuses(
            "in the last day", "use_elixir", subject=who, elixir=elixirs(game)[0].id, target=ada
        )


def test_a_jokers_poultice_cures_by_the_dose(game, ada):
    who = caster(game, "poultice")
    mix(game, who, "poultice", "RJ")
    for condition in ("lost-leg", "infected"):
        game.do("add_condition", subject=ada, condition=condition)
    use(game, who, target=ada, cure="lost-leg")
    assert game.conditions(ada) == {"infected"}
    game.refuses(
        "takes 3 doses, and 2 remain",
        "use_elixir",
        subject=who,
        elixir=elixirs(game)[0].id,
        target=ada,
        cure="infected",
    )


def test_a_mishap_takes_a_second_card_and_a_second_mishap_is_a_queen(game):
    who = caster(game, "bomb", "poultice")
    entry = mix(game, who, "bomb", "AS", "8D", effect=[12], check=[2])
    assert (entry.cards, game[who].hp, game.conditions(who)) == (["AS", "8D"], 18, {"alight"})
    mix(game, who, "poultice", "8S", "JS", effect=[5])
    assert (game[who].hp, elixirs(game)) == (13, [])


def test_a_bomb_hurts_all_in_its_blast_and_lights_those_who_fail(game):
    who, gang = caster(game, "bomb"), game.gang(count=2)
    mix(game, who, "bomb", "KH")
    use(game, who, targets=gang, attack=[10], effect=[10, 9], check=[11, 12])
    assert [(game[foe].hp, game.conditions(foe)) for foe in gang] == [(40, {"alight"}), (41, set())]


@pytest.mark.parametrize("recipe", ["bomb", "acid"])
@pytest.mark.parametrize(("feet", "face"), [(10, 9), (20, 10), (30, 11)])
def test_a_bomb_or_acid_must_hit_at_its_range(game, foe, recipe, feet, face):
    """Ranges of 10/20/30 ft (p. 39), at +1, 0 and −1 against AC 10."""
    who = caster(game, recipe)
    game.do("set_distance", feet=feet)
    mix(game, who, recipe, "2S")
    missed = use(game, who, targets=[foe], attack=[face - 1])
    assert (game[foe].hp, game.conditions(foe), elixirs(game)) == (50, set(), [])
    assert "misses Bandit" in missed.summary
    assert ["lands wide" in question.text for question in asked(game)] == [True] * (
        recipe == "bomb"
    )
    mix(game, who, recipe, "3S")
    use(game, who, targets=[foe], attack=[face], check=[2])
    assert labels(game, foe) == {"Alight" if recipe == "bomb" else "Acid"}


def test_a_mishap_glues_the_hands_burns_at_once_or_asks_who_else_is_in_the_blast(game):
    who = caster(game, "adhesive", "acid", "bomb")
    mix(game, who, "acid", "AS", "2S", effect=[5])
    assert (game[who].hp, labels(game, who)) == (25, {"Acid"})
    mix(game, who, "bomb", "AD", "3S", effect=[1], check=[19])
    assert "who else is in the blast" in asked(game)[0].text
    mix(game, who, "adhesive", "AH", "4S")
    assert labels(game, who) == {"Acid", "Hands glued"}


@pytest.mark.parametrize("level", [1, 2])
def test_a_compound_keeps_a_day_a_level_and_one_a_level_can_be_kept(game, level):
    who = caster(game, "acid", level=level)
    for card in ("2S", "3S", "4S"):
        mix(game, who, "acid", card)
    assert len(elixirs(game)) == level
    game.do("advance_clock", length=24 * level - 1, unit="hours")
    assert not game.shown(who)["elixirs"][0]["spoilt"]
    game.do("advance_clock", length=2, unit="hours")
    game.refuses("has spoiled", "use_elixir", subject=who, elixir=elixirs(game)[0].id)


def test_in_a_fight_a_compound_takes_its_rounds_to_make(game, foe):
    who = caster(game, "acid")
    game.fight(15, 5)
    mix(game, who, "acid", "2S", effect=[4])
    game.refuses("4 more rounds", "use_elixir", subject=who, elixir=elixirs(game)[0].id)
    while game["scene"].round < 5:  # busy for all four
        assert game.conditions(who) == {"mixing"} or game["scene"].round == 4
        game.do("next_turn")
    assert not game.conditions(who)
    game.do("use_elixir", subject=who, elixir=elixirs(game)[0].id, targets=[foe])


def test_a_mountebank_chooses_three_recipes_and_one_mundane(game, mara, ada):
    game.do("level_up", subject=ada, **{"class": "mountebank"})
    game.refuses("Ask the judge", "learn", by=mara, subject=ada, power="servo-arm")
    for power in (BILE, SNAKE, SPIDER, "acid"):
        game.do("learn", by=mara, subject=ada, power=power)
    for power in (CORDIAL, "bomb"):
        game.refuses("Ask the judge", "learn", by=mara, subject=ada, power=power)
    game.refuses("knows no mundane recipe", "mix", subject=ada, recipe="bomb")
    rolled = game.shown(game.character(level=2, **{"class": "mountebank"}))
    assert (len(rolled["powers"]), len(rolled["mundane_recipes"])) == (4, 2)
