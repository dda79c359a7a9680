"""The fine print of the Analgesic, Cordial, Blind Faith, Divine Shield, Fortitude and Bellows."""

import pytest

from tests.dark_trails.magic.casting import CORDIAL, aim, asked, caster, labels
from tests.dark_trails.magic.test_mercurial import use
from tests.dark_trails.magic.test_power_rows import BELLOWS, under
from tests.driver import notes, rolls, terms

ANALGESIC = "analgesic-of-astringent-regurgitation"


def test_the_analgesics_cone_reaches_eighty_feet(game, foe):  # p. 91
    game.do("set_distance", feet=100)
    under(game, ANALGESIC, 26)
    assert "past its reach of 80 ft" in notes(aim(game, foe))


def test_one_who_is_snatched_from_a_fall_lands_unhurt(game, ada):  # p. 92
    use(game, under(game, CORDIAL, 28), "Snatch a faller", ada, attack=[15])
    game.do("fall", subjects=[ada], feet=50)
    assert game[ada].hp == 10


@pytest.mark.parametrize("total", [24, 30, 32])
def test_a_flier_is_out_of_any_melee_until_they_land(game, foe, total):  # p. 92
    who = under(game, CORDIAL, total)
    assert "cannot reach" in notes(game.attack(foe, who, attack=[2]))
    use(game, who, "Land")
    assert "cannot reach" not in notes(game.attack(foe, who, attack=[2]))


def test_a_misfire_and_a_miracle_are_struck_back_at_too(game):  # p. 99
    who, foe = caster(game, "blind-faith", "holy-symbol", hp=90), game.foe(hp=200)
    under(game, "blind-faith", 32, who)
    aim(game, foe, check=[2])
    misfire = game.attack(who, foe, cards=["AS"], fumble=[1], attack=[3])
    under(game, "holy-symbol", 12, who)
    for entry in (misfire, aim(game, foe, attack=[3])):
        (answer,) = (roll for roll in rolls(entry, "attack") if roll.subject == foe)
        assert terms(answer)["Opening"] == -4


@pytest.mark.parametrize(("path", "bonus"), [(-1, 4), (0, None), (1, None)])
def test_divine_shield_helps_saves_only_against_the_magic_of_the_damned(game, path, bonus):
    shielded, bedlamite = under(game, "divine-shield", 24), caster(game, BELLOWS, name="Bo")
    game.edit(bedlamite, path=path)
    under(game, BELLOWS, 12, bedlamite)
    (grit,) = (question for question in asked(game) if "faceful" in question.text)
    entry = game.do("answer", question=grit.id, subjects=[shielded])
    assert terms(rolls(entry, "check")[0]).get("Divine Shield") == bonus


@pytest.mark.parametrize(
    ("total", "stamina", "strength", "ac"),
    [(12, 2, 0, 0), (16, 4, 2, 0), (20, 6, 4, 0), (22, 8, 6, 0), (34, 8, 6, 4), (36, 10, 8, 4)],
)
def test_fortitude_gives_its_scores_and_takes_them_back(game, total, stamina, strength, ac):
    def gains():
        return game[who].stamina - 10, game[who].strength - 10, game.shown(who)["ac"] - 11

    who = under(game, "fortitude", total)
    assert gains() == (stamina, strength, ac)  # p. 100
    game.do("advance_clock", length=1, unit="turns")
    assert gains() == (0, 0, 0)


def test_soot_cannot_choke_one_who_needs_no_air(game):  # pp. 55, 115
    dead = game.character("Tom", level=1, **{"class": "tommyknocker"})
    under(game, BELLOWS, 20)
    (soot,) = (question for question in asked(game) if "swallowed" in question.text)
    game.do("answer", question=soot.id, subjects=[dead], check=[2])
    assert game[dead].stamina == 10


def test_the_bellows_flame_leaves_its_victim_an_action_to_put_it_out(game, foe):  # p. 115
    under(game, BELLOWS, 18)
    (flame,) = (question for question in asked(game) if "gets the flame" in question.text)
    game.do("answer", question=flame.id, subjects=[foe], effect=[1, 1])
    left = []
    for _ in range(2):
        game.do("advance_clock", length=1, unit="rounds", effect=[3])
        left.append(game[foe].hp)
    assert left == [48, 45] and "Alight" in labels(game, foe)
