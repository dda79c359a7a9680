"""Turns that pass by themselves, readied attacks, volleys, and the marching order (p. 59)."""

from tests.driver import rolls


def test_the_turn_passes_once_all_of_a_side_have_acted(game, mara, ada, foe):
    bo = game.character("Bo", mara)
    game.fight(15, 5)
    game.shoot(ada, foe, 15)
    assert game.turn == mara
    game.shoot(bo, foe, 15, card="6H")
    assert (game.turn, game.log()[-1].type) == (game[foe].gang, "next_turn")


def test_the_turn_waits_on_an_offer_until_it_is_declined(game, mara, ada, foe):
    game.fight(15, 5)
    game.shoot(ada, foe, 8)
    assert game.turn == mara
    game.do("decline", by=mara, subjects=[ada])
    assert game.turn == game[foe].gang


def test_taking_the_offer_passes_the_turn_and_so_can_the_judge(game, mara, ada, foe):
    game.fight(15, 5)
    game.do("burn_luck", entry=game.shoot(ada, foe, 8).seq, points=2)
    assert game.turn == game[foe].gang
    game.do("next_turn")
    game.shoot(ada, foe, 8, card="6H")
    game.do("next_turn")
    assert (game.turn, game.offers) == (game[foe].gang, set())


def test_the_turn_does_not_wait_on_an_offer_to_hit_the_dead(game, mara, ada):
    bo, (first, _) = game.character("Bo", mara), game.gang(count=2, hp=1)
    game.fight(15, 5)
    game.shoot(ada, first, 8)
    game.shoot(bo, first, 15, card="6H")
    assert (game.turn, game.offers) == (game[first].gang, set())


def test_hanging_back_gives_up_the_rest_of_a_hands_actions(game, mara, ada, foe):
    game.character("Bo", mara)
    game.fight(15, 5)
    assert game.do("hang_back", by=mara, subject=ada).text == "Ada and Bo hang back."
    assert game.turn == game[foe].gang


def ready(game, who, target):
    game.do("ready", by=game[who].seat, subject=who, target=target, weapon="colt-navy")


def test_a_readied_attack_goes_off_when_the_turn_comes(game, ada, foe):
    game.fight(5, 15)
    ready(game, ada, foe)
    assert game[ada].weapons[0].loaded == 6
    game.do("next_turn")
    shot = next(entry for entry in game.log() if entry.type == "loose_readied")
    assert (shot.results[0].target, len(shot.cards), game[ada].readied) == (foe, 1, None)


def test_a_readied_attack_moves_on_to_another_of_a_fallen_targets_gang(game, ada):
    first, second = game.gang(count=2)
    game.fight(5, 15)
    ready(game, ada, first)
    game.edit(first, hp=0)
    game.do("next_turn")
    assert game[ada].aim == second


def test_a_readied_attack_that_is_no_longer_possible_is_handed_back(game, mara, ada, foe):
    game.fight(5, 15)
    ready(game, ada, foe)
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0)
    game.do("next_turn")
    assert (game.turn, game.log()[-1].text) == (mara, "Ada has to choose again.")


def test_a_readied_attack_can_be_called_off(game, mara, ada, foe):
    game.fight(5, 15)
    ready(game, ada, foe)
    game.do("unready", by=mara, subject=ada)
    game.do("next_turn")
    assert (game.turn, game[ada].weapons[0].loaded) == (mara, 6)


def test_a_horde_attacks_the_front_rank_in_one_entry(game, mara, ada):
    bo, cy = game.character("Bo", mara), game.character("Cy", game.join("Theo"))
    horde = game.gang(count=20)
    game.do("march", by=mara, subject=bo)
    game.fight(5, 4, 15)
    entry = game.do("volley", subject=horde[0], count=4, attack=[15, 15, 2, 2], damage=[1, 2])
    assert [roll.target for roll in rolls(entry, "attack")] == [bo, cy, bo, cy]
    assert (entry.text, game.turn) == ("Zombies: 4 attacks, 2 hits.", mara)
    assert [game[who].hp for who in (ada, bo, cy)] == [10, 9, 8]


def test_the_next_in_line_steps_up_when_the_first_falls(game, mara, ada):
    bo, gang = game.character("Bo", mara), game.gang(count=2, damage="20")
    entry = game.do("volley", subject=gang[0], attack=[15, 2])
    assert [roll.target for roll in rolls(entry, "attack")] == [ada, bo]


def test_a_foe_with_an_empty_gun_reloads_in_a_volley(game, ada):
    gunman = game.foe(weapons=["colt-navy"])
    game.do("set_weapon", subject=gunman, weapon="colt-navy", loaded=0)
    assert game.do("volley", subject=gunman).cards == []
    assert game[gunman].weapons[0].loaded == 6


def test_reinforcements_come_fresh(game):
    first = game.foe(weapons=["colt-navy"])
    game.do("set_weapon", subject=first, weapon="colt-navy", loaded=0, spare=0)
    game.do("sap", subject=first, ability="agility", points=10)
    game.edit(first, hp=0)
    new = game[game.do("reinforce", subject=first).subject]
    assert (new.name, new.hp, new.agility, new.weapons[0].loaded) == ("Bandit 2", 50, 10, 6)
