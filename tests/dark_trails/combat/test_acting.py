"""Whom foes attack, lost attacks and turns, readied actions, and changes to the order."""

import pytest

from tests.dark_trails.magic.casting import aim, cast_at, caster
from tests.driver import notes, rolls

MISS = {"attack": [2] * 6}


def targets(game, foe, **more):
    entry = game.do("volley", subject=foe, **MISS | more)
    return [roll.target for roll in rolls(entry, "attack")]


def suffer(game, who, condition, **more):
    game.do("add_condition", subject=who, condition=condition, **more)


def misfire(game, who, foe, row):
    """With a fumble die large enough for any row."""
    game.edit(who, fumble_die=24)
    return game.attack(who, foe, cards=["AS"], fumble=[row])


def order(game):
    return [slot.side for slot in game["scene"].initiative]


@pytest.fixture
def bo(game, ada):
    """Another player's character, who is in the front rank too."""
    return game.character("Bo", game.join("Noor"), hp=30)


def test_a_misfire_draws_every_gun_until_the_fumbler_attacks_again(game, ada, bo):
    guns, claws = game.gang(count=2, weapons=["colt-navy"]), game.gang("Wolf", 2, damage="1")
    misfire(game, bo, guns[0], 19)  # p. 139
    game.do("clean_guns", subject=bo)
    assert targets(game, guns[0], cards=["5H", "6H"]) == [bo, bo]
    assert targets(game, claws[0]) == [ada, bo]
    game.attack(bo, guns[0], "unarmed", attack=[2])
    assert "drawing-fire" not in game.conditions(bo)


@pytest.mark.parametrize(("row", "drawn"), [(18, 2), (8, 1)])  # pp. 136-137
def test_a_wild_arrow_turns_the_gang_or_its_target_on_the_archer(game, mara, ada, row, drawn):
    cy, gang = game.character("Cy", mara, ["longbow"]), game.gang(count=2, damage="1")
    game.edit(cy, fumble_die=24)
    game.attack(cy, gang[0], attack=[1], fumble=[row])
    assert targets(game, gang[0]) == [cy, cy, ada][2 - drawn :][:2]


def test_foes_go_for_a_martyr_then_for_luck_0_and_pass_over_the_ignored(game, mara, ada, bo):
    cy, gang = game.character("Cy", mara), game.gang(count=2, damage="1")
    assert targets(game, gang[0]) == [ada, bo]
    game.edit(cy, luck=0)  # p. 65
    assert targets(game, gang[0]) == [cy, cy]
    suffer(game, bo, "martyr")  # p. 69
    assert [game.audience().quarry(foe).id for foe in gang] == targets(game, gang[0]) == [bo, bo]
    suffer(game, bo, "ignored")
    assert targets(game, gang[0]) == [cy, cy]


def test_the_holy_symbol_turns_a_foe_from_the_revelator(game, mara):
    priest, foe = caster(game, "holy-symbol", seat=mara), game.foe(damage="1")
    bo = game.character("Bo", mara)
    assert targets(game, foe) == [priest]
    cast_at(game, priest, "holy-symbol", 18)  # p. 101
    aim(game, foe)
    assert targets(game, foe) == [bo]
    game.edit(bo, hp=0)
    assert targets(game, foe) == []


def test_the_enraged_attack_only_that_foe_while_it_stands(game, mara, ada):
    one, other = game.gang(count=2)
    misfire(game, ada, one, 10)  # p. 138
    blow = {"by": mara, "subject": ada, "weapon": "unarmed", "attack": [2]}
    game.refuses("must attack Zombie 1", "attack", target=other, **blow)
    assert "enraged" not in notes(game.do("attack", target=one, **blow))
    game.edit(one, hp=0)
    assert game.do("attack", target=other, **blow).outcome == "miss"


def test_in_a_volley_the_pinned_struggle_the_sprawled_rise_and_the_terrified_run(game, ada):
    gang = game.gang(count=4, damage="1")
    game.do("grapple", subject=ada, target=gang[0], check=[19, 2])
    suffer(game, gang[1], "sprawled")
    suffer(game, gang[2], "dread")
    assert all(word in game.screen() for word in ("Break free", "Stand up", "Withdraw"))
    entry = game.do("volley", subject=gang[0], check=[19, 2], attack=[2])
    assert [roll.subject for roll in rolls(entry, "attack")] == [gang[3]]
    assert game.conditions(gang[0]) == game.conditions(gang[1]) == set()


@pytest.mark.parametrize("row", [1, 3])  # p. 126
def test_a_creature_shot_in_the_limb_loses_an_attack(game, ada, row):
    book = game.do("bring_foes", foe="carnivorous-book").subject
    game.edit(book, max_hp=99, hp=99)
    game.fight(20, 1)
    game.shoot(ada, book, 20, crit=[row])
    assert len(targets(game, book)) == 2  # of its three
    assert game.turn != game[book].gang


def test_a_stuck_weapon_takes_a_strength_check_to_free(game, mara, foe):
    cy = game.character("Cy", mara, ["bowie-knife"])
    game.edit(cy, crit_die=12)
    game.attack(cy, foe, attack=[20], crit=[8], damage_type="piercing")  # p. 128
    game.refuses("is stuck", "attack", subject=cy, target=foe, weapon="bowie-knife")
    for face, state in ((7, "stuck"), (8, "ready")):
        game.do("pick_up", subject=cy, check=[face])
        assert game[cy].weapons[0].state == state


def test_it_takes_a_friend_s_strength_to_free_one_nailed_down(game, ada, bo):
    suffer(game, ada, "nailed-down")
    for face, left in ((12, "nailed-down"), (13, "prone")):  # p. 129
        game.do("aid", subject=bo, target=ada, check=[face])
        assert game.conditions(ada) == {left}


def test_a_horde_does_not_attack_twice_unnoticed(game, ada):
    horde = game.gang(count=6, damage="1")
    game.fight(1, 20)
    game.attack(horde[0], ada, attack=[2])
    assert "Attack anyway?" not in game.screen()
    assert len(targets(game, horde[0])) == 5
    assert "Attack anyway?" in game.screen()
    assert "a second time this round" in game.do("volley", subject=horde[0], **MISS).text


def test_a_foe_cleans_a_fouled_gun_and_uses_its_fists_when_out_of_rounds(game, ada):
    foe = game.foe(weapons=["colt-navy"])
    game.do("set_weapon", subject=foe, weapon="colt-navy", state="fouled", loaded=0, spare=0)
    for verbs in (["Clean"], ["Strike", "Empty"]):
        assert [step.verb for step, _ in game.audience().foe_buttons(foe)] == verbs
        assert len(targets(game, foe)) == len(verbs) - 1


@pytest.mark.parametrize("acted", [False, True])
def test_a_round_s_stun_on_one_s_own_turn_costs_one_action(game, mara, ada, foe, acted):
    game.character("Cy", mara)
    game.fight(20, 1)
    if acted:
        game.shoot(ada, foe, 15)
    suffer(game, ada, "stunned", length=1)
    for stunned_next_turn in (acted, False):
        game.do("next_turn")
        game.do("next_turn")
        assert (game.turn, "stunned" in game.conditions(ada)) == (mara, stunned_next_turn)


def test_luck_can_be_burned_on_a_shot_fired_before_a_stun(game, mara, ada, foe):
    missed = game.shoot(ada, foe, 9, by=mara)
    suffer(game, ada, "stunned")
    assert game.do("burn_luck", by=mara, entry=missed.seq, points=1).outcome == "hit"


def test_first_aid_and_a_reload_wait_for_the_turn(game, mara, ada, foe):
    cy, dying = game.character("Cy", mara), game.character("Di", level=2)
    game.fight(1, 2, 20)
    game.edit(dying, hp=0)
    game.refuses("already full", "ready_action", subject=cy, action="reload", weapon="colt-navy")
    game.refuses("“Weapon” is missing", "ready_action", subject=cy, action="reload")
    game.do("ready_action", by=mara, subject=ada, action="aid", target=dying)
    game.do("ready_action", by=mara, subject=cy, action="aid", target=dying)
    assert game[dying].status == "bleeding"
    game.do("next_turn")
    assert game.log()[-1].text == "Ada stabilises Di. Cy has to choose again."
    assert (game[dying].status, game.turn) == ("up", mara)


def test_a_readied_rifle_shot_is_dropped_with_the_arm(game, mara, foe):
    cy = game.character("Cy", mara, ["sharps-rifle"])
    game.fight(1, 20)
    game.do("ready", by=mara, subject=cy, target=foe, weapon="sharps-rifle")
    suffer(game, cy, "lost-arm")
    game.do("next_turn")
    assert game.log()[-1].text == "Cy has to choose again."


def test_a_side_delays_and_the_judge_moves_it_back(game, mara, ada, foe):
    gang = game[foe].gang
    game.fight(20, 1)
    game.do("delay", by=mara, subject=ada)
    assert (order(game), game.turn) == ([gang, mara], gang)
    game.refuses("only on its own turn", "delay", by=mara, subject=ada)
    game.do("next_turn")
    assert (game["scene"].round, game.turn) == (1, mara)
    game.refuses("last in the order", "delay", by=mara, subject=ada)
    game.do("next_turn")
    game.do("move_side", side=mara, to="earlier")
    assert (order(game), game.turn) == ([mara, gang], mara)


def test_delaying_does_not_stretch_a_foe_s_stun(game, mara, ada, foe):
    game.fight(20, 1)
    suffer(game, foe, "stunned", length=1)
    game.do("next_turn")
    assert (game["scene"].round, game.turn) == (2, mara)
    game.do("delay", by=mara, subject=ada)
    assert (game.conditions(foe), game.turn) == (set(), game[foe].gang)
