"""Rounds, reloading, and things that change hands (pp. 31, 52, 63, 66, 147)."""

from app.rules.core.lens import Look
from tests.dark_trails.magic.casting import CORDIAL, cast, caster
from tests.driver import notes, rolls, sides


def guns(game, who):
    return [(gun["loaded"], gun["spare"]) for gun in game.shown(who)["weapons"]]


def big_button(game, seat, who, **look):
    act = game.audience(seat).act(who, Look(look))
    return act.verb, act.command


def empty(game, who, spare):
    game.do("set_weapon", subject=who, weapon="colt-navy", loaded=0, spare=spare)


def test_a_box_of_fifty_serves_every_pistol_and_no_rifle(game, ada):
    game.edit(ada, cents=10_000)
    empty(game, ada, 0)
    for item in ("pistol-rounds", "colt-police", "sharps-rifle"):
        game.do("buy", subject=ada, item=item)
    game.do("reload", subject=ada, weapon="colt-police")
    game.do("reload", subject=ada, weapon="colt-navy")
    assert guns(game, ada) == [(6, 39), (5, 39), (0, 0)]
    game.refuses("no spare rounds", "reload", subject=ada, weapon="sharps-rifle")


def test_rounds_are_given_and_go_with_the_last_gun_that_they_fit(game, mara, ada):
    bo = game.character("Bo", weapons=())
    game.do("set_weapon", subject=ada, weapon="colt-navy", spare=10)
    game.do("set_weapon", subject=ada, add="colt-police", spare=0)
    given = game.do("give", by=mara, subject=ada, rounds="pistol", count=4, to=bo)
    assert given.text == "Ada gives Bo 4 pistol rounds."
    game.refuses("no spare rifle rounds", "give", subject=ada, rounds="rifle", to=bo)
    game.do("give", subject=ada, weapon="colt-police", to=bo)
    assert (guns(game, ada), guns(game, bo)) == ([(6, 6)], [(5, 4)])
    game.do("give", subject=ada, weapon="colt-navy", to=bo)
    assert (game.shown(ada)["rounds"], game.shown(bo)["rounds"]) == ({}, {"pistol": 10})


def test_the_big_button_follows_a_failed_reload_to_the_next_shot(game, mara, ada, foe):
    empty(game, ada, 2)
    game.fight(20, 1)
    game.do("reload", subject=ada, weapon="colt-navy", check=[9], effect=[6])
    game.refuses("Pick up what fell", "attack", subject=ada, target=foe, weapon="colt-navy")
    for expected in ("Pick up", "Reload", "Reload"):  # a Colt Navy takes two rounds
        verb, command = big_button(game, mara, ada)
        assert verb == expected
        game.send("judge", command | {"table": {"check": [10]}})
    assert (big_button(game, mara, ada)[0], guns(game, ada)) == ("Fire", [(2, 0)])


def test_with_no_rounds_at_all_the_big_button_draws_another_weapon(game, mara, ada, foe):
    empty(game, ada, 0)
    game.do("set_weapon", subject=ada, add="saber")
    verb, command = big_button(game, mara, ada)
    game.send(mara, command)
    assert (verb, big_button(game, mara, ada)[0]) == ("Draw the Saber", "Strike")


def test_reload_spends_a_pressed_boon(game, mara, ada, foe):
    empty(game, ada, 6)
    game.edit(ada, boons=1)
    game.fight(19, 2)
    entry = game.send(mara, big_button(game, mara, ada, boons="1")[1] | {"table": {"check": [12]}})
    assert (sides(entry, "check"), game[ada].boons) == ([24], 0)


def test_a_typed_damage_die_waits_for_luck_to_turn_the_miss(game, mara, ada, foe):
    hp, miss = game[foe].hp, game.shoot(ada, foe, 8, damage=7, by=mara, range="medium")
    game.reopen()
    hit = game.do("burn_luck", by=mara, entry=miss.seq, points=5)
    assert (rolls(hit, "damage")[0].total, game[foe].hp) == (7, hp - 7)


def test_a_typed_face_that_the_die_lacks_does_not_bar_the_luck(game, mara, ada, foe):
    miss = game.shoot(ada, foe, 8, damage=9, by=mara, range="medium")
    hit = game.do("burn_luck", by=mara, entry=miss.seq, points=5)
    assert "has no 9, so the server drew" in notes(hit)


def test_a_reroll_does_not_take_a_face_that_was_typed_beforehand(game, mara, ada, foe):
    game.edit(ada, boons=1)
    miss = game.attack(ada, foe, by=mara, cards=["5H"], attack=[2, 99])
    assert "99" not in notes(game.do("reroll", by=mara, entry=miss.seq))


def test_a_boon_steps_up_a_save_that_is_forced_on_one(game, mara, ada):
    game.edit(ada, boons=1, hp=100)
    game.do("spend_boon", by=mara, subject=ada, use="save")
    blasts = [game.do("dynamite", subjects=[ada], damage=[1] * 6, check=[5]) for _ in range(2)]
    assert [sides(blast, "check") for blast in blasts] == [[24], [20]]


def test_a_lent_ghost_iron_is_haunted_again_only_for_its_owner(game, ada, hero):
    owner, rival = hero("gunslinger"), hero("gunslinger")
    game.do("give", subject=owner, weapon="colt-navy", to=rival)
    assert [gun.bonded for gun in game[rival].weapons] == [True, False]
    game.do("give", subject=rival, weapon="colt-navy.2", to=ada)
    game.do("give", subject=ada, weapon="colt-navy.2", to=owner)
    assert [gun.bonded for gun in game[owner].weapons] == [True]


def test_a_soul_aegis_stays_with_its_sin_eater(game, ada, hero):
    eater = hero("sin-eater")
    (aegis,) = (carried for carried in game[eater].weapons if carried.bonded)
    game.refuses("always comes back", "give", subject=eater, weapon=aegis.id)
    game.do("pass_gear", subject=eater, to=ada)
    assert game[eater].weapons == (aegis,)


def test_the_second_of_two_like_guns_has_its_own_key(game, mara, ada):
    bo = game.character("Bo", weapons=())
    game.do("set_weapon", subject=ada, add="colt-navy", loaded=2)
    second = game.shown(ada)["weapons"][1]["key"]
    game.do("give", by=mara, subject=ada, weapon=second, to=bo)
    assert (game[ada].weapons[0].loaded, game[bo].weapons[0].loaded) == (6, 2)
    game.refuses("no such weapon", "give", subject=ada, weapon=second, to=bo)


def test_an_heir_gets_the_satchel_and_the_rounds(game, ada):
    brewer = caster(game, CORDIAL, weapons=["sharps-rifle"])
    cast(game, brewer, CORDIAL, 15)
    game.do("set_weapon", subject=brewer, weapon="sharps-rifle", spare=7)
    game.do("pass_gear", subject=brewer, to=ada)
    heir = game.shown(ada)
    assert ([one["recipe"] for one in heir["elixirs"]], heir["rounds"]["rifle"]) == ([CORDIAL], 7)
    assert not game.shown(brewer)["elixirs"]
