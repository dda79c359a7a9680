"""The bestiaries' everyday folk and beasts."""

from collections import Counter

from app.rules.common.pieces import BaseFoe
from app.rules.core.state import every
from app.rules.dark_trails.model.catalogue import built_in


def test_every_creature_comes_to_the_table_and_the_everyday_ones_attack(either):
    ada = either.character(seat=either.join())
    either.edit(ada, max_hp=900, hp=900)
    bestiary = dict(either.audience().people.bestiary())
    assert {"Bandit", "Sheriff", "Horse", "Bear", "Dog"} <= set(bestiary.values())
    for key in ("bandit", "sheriff", "horse", "bear", "dog", "boar", "cougar", "wolf"):
        if either.table.game.id == "brp":
            foe = either.do("add_creature", creature=key).subject
        else:
            foe = either.do("bring_foes", foe=key).subject
        assert either.attack(foe, ada).results[0].target == ada


def test_no_everyday_creature_has_the_name_or_id_of_another():
    foes = [(key, foe.name) for pack in built_in() for key, foe in pack.foes.items()]
    everyday = next(pack.foes for pack in built_in() if "bandit" in pack.foes)
    taken = Counter(word for pair in foes for word in pair)
    assert len(everyday) >= 30
    assert [key for key, foe in everyday.items() if taken[key] + taken[foe.name] > 2] == []


def test_a_line_with_numbers_makes_foes_with_those_numbers(either):
    either.do("line", text="3 bandits ac 12 hp 6")
    foes = [either.shown(foe.id) for foe in every(either.table.state, BaseFoe)]
    assert [(foe["ac"], foe["hp"]) for foe in foes] == [(12, 6)] * 3


def test_a_line_with_no_numbers_brings_them_from_the_bestiary(either):
    either.do("line", text="3 bandits")
    arms = [foe.weapons[0].id for foe in every(either.table.state, BaseFoe)]
    assert arms == ["club" if either.table.game.id == "brp" else "colt-navy"] * 3
