"""Burning Luck (p. 10), rerolling (p. 66), and the judge's say over a result (p. 62)."""

import pytest

from app.rules.core.entry import Offer
from tests.driver import notes, rolls, terms


@pytest.mark.parametrize(
    ("face", "luck", "boons", "offer"),
    [
        (8, 2, 0, Offer(points=2)),
        (8, 1, 0, None),
        (8, 1, 1, Offer(reroll=True, reroll_odds=11 / 20)),
        (10, 10, 1, None),
        (1, 10, 1, None),
    ],
)
def test_only_what_could_turn_a_miss_is_offered(game, ada, foe, face, luck, boons, offer):
    game.edit(ada, luck=luck, boons=boons)
    assert [roll.offer for roll in game.shoot(ada, foe, face).rolls if roll.offer] == [
        offer
    ] * bool(offer)


def test_no_reroll_is_offered_when_the_die_cannot_reach(game, ada):
    game.edit(ada, boons=1, luck=0)
    entry = game.do("check", subject=ada, test="agility", trained=False, dc=11, check=[5])
    assert entry.rolls[0].offer is None


def test_burning_luck_replays_the_shot_with_the_same_card_and_face(game, mara, ada, foe):
    miss = game.shoot(ada, foe, 6, card="QH")
    hit = game.do("burn_luck", by=mara, entry=miss.seq, points=2, damage=[3])
    assert (hit.outcome, hit.cards, hit.rolls[0].die.face) == ("hit", ["QH"], 6)
    assert terms(hit.rolls[0]) == {"Queen": 2, "Luck burned": 2}
    assert (game[ada].luck, game[foe].hp, game[ada].weapons[0].loaded) == (8, 45, 5)
    assert game[f"deck-{mara}"].out == {"QH"}


def test_luck_on_damage_is_by_hand_and_keeps_the_damage_die(game, ada, foe):
    hit = game.shoot(ada, foe, 15, damage=3)
    game.do("burn_luck", entry=hit.seq, roll=1, points=4)
    assert (game[foe].hp, game[ada].luck) == (43, 6)


def test_luck_never_makes_a_natural_20(game, ada, foe):
    entry = game.do("burn_luck", entry=game.shoot(ada, foe, 19).seq, points=1)
    assert (entry.outcome, game[ada].boons) == ("hit", 0)


def test_what_luck_and_boons_cannot_mend_is_refused(game, ada, foe):
    game.edit(ada, boons=1)
    botch = game.shoot(ada, foe, 1).seq
    game.refuses("natural 1", "burn_luck", entry=botch, points=9)
    game.refuses("natural 1", "reroll", entry=botch)
    misfire = game.attack(ada, foe, cards=["AS"], fumble=[1]).seq
    game.refuses("card stands", "reroll", entry=misfire)
    unlucky = game.do("check", subject=ada, test="luck", check=[11]).seq
    game.refuses("a Luck check", "burn_luck", entry=unlucky, points=1)
    miss = game.shoot(ada, foe, 2, card="6H").seq
    game.refuses("only 10 Luck", "burn_luck", entry=miss, points=11)
    game.refuses("not yours", "burn_luck", by=game.join("Theo"), entry=miss, points=1)
    game.do("burn_luck", entry=miss, points=1)
    game.refuses("once on a roll", "burn_luck", entry=miss, points=1)


def test_a_reroll_keeps_the_card_lists_the_old_die_and_stands(game, ada, foe):
    game.edit(ada, boons=1)
    entry = game.do("reroll", entry=game.shoot(ada, foe, 20, crit=[2]).seq, attack=[3])
    assert [(die.face, die.dropped) for die in entry.rolls[0].dice] == [(20, True), (3, False)]
    assert (entry.cards, entry.outcome) == (["5H"], "miss")
    assert (game[foe].hp, game.conditions(foe), game[ada].boons) == (50, set(), 0)
    game.refuses("no Boons", "reroll", entry=entry.seq)


def test_each_second_thought_is_paid_for_once(game, ada, foe):
    game.edit(ada, boons=3)
    first = game.shoot(ada, foe, 2).seq
    game.do("reroll", entry=first, attack=[3])
    game.do("reroll", entry=first, attack=[7])
    entry = game.do("burn_luck", entry=first, points=3)
    assert (entry.outcome, game[ada].boons, game[ada].luck) == ("hit", 1, 7)


def test_burning_luck_takes_back_a_death_by_fright(game, ada):
    entry = game.do("grit_check", subject=ada, hit_dice=1, dc=32, check=[2])
    assert game[ada].status == "dead"
    entry = game.do("burn_luck", entry=entry.seq, points=1)
    assert (entry.charts[0].total, entry.amends is not None) == (29, True)
    game.do("overrule", entry=entry.seq, roll=1, face=19)
    assert game[ada].status == "up"


def test_a_replay_keeps_the_odds_that_it_had(game, ada, foe):
    miss = game.shoot(ada, foe, 8)
    game.do("describe", subject=foe, cover="full")
    game.do("set_distance", feet=500)
    assert game.do("burn_luck", entry=miss.seq, points=2).outcome == "hit"


def test_a_late_second_thought_belongs_to_its_own_turn(game, mara, ada, foe):
    game.fight(5, 15)
    game.do("next_turn")
    hit = game.shoot(ada, foe, 15)
    assert game["scene"].round == 2
    game.do("ready", subject=ada, target=foe, weapon="colt-navy")
    entry = game.do("burn_luck", entry=hit.seq, roll=1, points=1)
    assert "Out of turn" not in notes(entry)
    assert game[ada].readied
    game.do("next_turn")
    assert game[ada].readied is None
    assert len(game[f"deck-{mara}"].out) == 2


def test_a_readied_shot_can_be_amended_after_its_turn_has_passed(game, ada):
    foe = game.foe(ac=0)
    game.fight(5, 15)
    game.do("ready", subject=ada, target=foe, weapon="unarmed")
    game.do("next_turn")
    shot = next(entry for entry in game.log() if entry.type == "loose_readied")
    assert game.turn == game[foe].gang
    assert game.do("overrule", entry=shot.seq, face=12).outcome == "hit"


@pytest.mark.parametrize("amended", [False, True])
def test_an_offer_stands_until_that_character_acts_again(game, ada, foe, amended):
    old = game.do("check", subject=ada, test="ref", dc=10, check=[8])
    assert game.offers == {ada}
    new = game.shoot(ada, foe, 15)
    assert game.offers == set()
    if amended:
        game.do("burn_luck", entry=new.seq, roll=1, points=1)
    game.refuses("acted since", "burn_luck", entry=old.seq, points=2)


def test_several_characters_in_one_entry_each_have_their_own_second_thoughts(game, mara, ada):
    theo = game.join("Theo")
    bo = game.character("Bo", theo)
    call = game.do("call", test="grit", hit_dice=3, now=True, check=[7, 5], effect=[3, 6])
    assert game.offers == {ada, bo}
    entry = game.do("burn_luck", by=mara, entry=call.seq, points=4)
    assert [(roll.subject, roll.total) for roll in rolls(entry, "effect")] == [(bo, 6)]
    assert (game[ada].grit, game[bo].grit, game.offers) == (10, 7, {bo})
    game.do("burn_luck", by=theo, entry=call.seq, roll=2, points=6)
    assert [(game[who].grit, game[who].luck) for who in (ada, bo)] == [(10, 6), (10, 4)]
    assert game.conditions(bo) == game.offers == set()


def test_an_offer_on_a_grit_check_outlasts_the_start_of_the_fight(game, mara, ada, foe):
    game.do("call", test="grit", hit_dice=3)
    call = game.view()["questions"][0]["id"]
    failed = game.do("answer", by=mara, question=call, check=[8])
    game.fight(15, 5)
    assert game.do("burn_luck", by=mara, entry=failed.seq, points=3).outcome == "success"


def test_luck_on_initiative_changes_the_order(game, mara, ada, foe):
    game.do("burn_luck", by=mara, entry=game.fight(10, 11).seq, roll=0, points=2)
    assert game.turn == mara


def test_the_judge_can_move_a_chart_result_a_row_or_reroll_it(game, mara, ada, foe):
    entry = game.attack(ada, foe, cards=["AS"], fumble=[6], check=[15])
    assert game.conditions(ada) == {"prone"}
    game.refuses("Only the judge", "move_row", by=mara, entry=entry.seq, rows=1)
    entry = game.do("move_row", entry=entry.seq, rows=1)
    assert (entry.charts[0].low, game[ada].weapons[0].state) == (7, "fouled")
    assert "1 row higher" in notes(entry)
    assert game.conditions(ada) == set()
    entry = game.do("reroll_chart", entry=entry.seq, fumble=[1])
    assert (entry.charts[0].high, game[ada].weapons[0].loaded, game[ada].hexes) == (1, 5, 1)
    game.refuses("no row beyond", "move_row", entry=entry.seq, rows=-1)


def test_fear_is_looked_up_so_it_cannot_be_rerolled(game, ada):
    entry = game.do("grit_check", subject=ada, hit_dice=3, check=[8])
    game.refuses("looked up", "reroll_chart", entry=entry.seq)


def test_the_judge_can_overrule_a_foes_roll(game, ada, foe):
    entry = game.attack(foe, ada, attack=[15], damage=[4])
    game.refuses("no 21", "overrule", entry=entry.seq, face=21)
    assert (game.do("overrule", entry=entry.seq, face=2).outcome, game[ada].hp) == ("miss", 10)


def test_an_entry_that_others_built_on_stands(game, ada, foe):
    hit = game.shoot(ada, foe, 15)
    later = game.do("hurt", subject=foe, amount=1)
    game.refuses(f"“{later.text[:-1]}”", "burn_luck", entry=hit.seq, roll=1, points=1)


def test_a_player_is_not_told_why_the_judges_command_cannot_be_replayed(game, mara, ada):
    wolf = game.foe("Wolf", weapons=["colt-navy"])
    contest = game.do("contest", subject=ada, target=wolf, test="strength", check=[5, 10])
    game.edit(wolf, hidden=True, hp=0)
    game.refuses("Wolf is dead", "burn_luck", entry=contest.seq, points=6)
    game.refuses("^It is too late", "burn_luck", by=mara, entry=contest.seq, points=6)
