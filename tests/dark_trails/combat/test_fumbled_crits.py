"""A crit that a fumble brings on: pp. 124, 135."""


def test_a_crit_that_a_fumble_brings_can_raise_its_damage_to_the_most(game, foe):
    """Melee fumble 14 and blunt crit 8, pp. 124 and 135. A club deals 1d6."""
    who = game.character(weapons=["club"], hp=20)
    game.attack(who, foe, attack=[1], fumble=[14], effect=[2], crit=[8])
    assert game[who].hp == 14
