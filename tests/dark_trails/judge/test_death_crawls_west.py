"""What the adventure's creatures and scenes do by themselves (pp. 150-185)."""

import pytest

from app.rules.dark_trails.model.pieces.fighters import Foe
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.trackers import Clock
from tests.dark_trails.judge.test_foes import bring
from tests.dark_trails.judge.test_scenes import ADVENTURE, all_of, answer, beat
from tests.driver import rolls, sides, terms


def foes(game, kind=""):
    return [foe for foe in all_of(game, Foe) if kind in foe.kind]


def asked(game):
    return " ".join(q.text for q in all_of(game, Question) if not (q.closed or q.check))


def kill(game, who):
    return game.do("hurt", subject=who, amount=game[who].hp)


def next_round(game, **faces):
    """Pass the turns that are left of this round."""
    round_, entries = game["scene"].round, []
    while game["scene"].round == round_:
        entries.append(game.do("next_turn", **faces))
    return entries[-1]


def use_first_grant(game, who, **faces):
    [button] = game.audience().grant_buttons(who)
    return game.do("use_grant", by=game[who].seat, subject=who, condition=button.condition, **faces)


def test_morale_is_due_when_the_leader_falls_and_again_at_half(game):
    game.do("play_scene", scene="wagon-cannon")
    doyle, *jackals = foes(game)
    assert not game.audience().shaken(jackals[0].gang)
    kill(game, doyle.id)
    assert game.audience().shaken(jackals[0].gang)
    game.do("morale", subject=jackals[0].id, check=[10])
    assert not game.audience().shaken(jackals[0].gang)
    for jackal in jackals[:3]:
        kill(game, jackal.id)
    assert game.audience().shaken(jackals[0].gang)


def test_the_judge_can_make_any_foe_a_leader(game, foe):
    [first, *_] = game.gang()
    game.edit(foe, leader=True)
    kill(game, foe)
    assert game.audience().shaken(game[first].gang)


@pytest.mark.parametrize(
    ("key", "count"), [("broken-wolf", 6), ("brush-spider", 10), ("corpse-render", 4)]
)
def test_a_pack_runs_at_half_with_no_roll(game, key, count):
    bring(game, key, count=str(count))
    pack = [foe.id for foe in foes(game)]
    for one in pack[: count // 2]:
        assert game.conditions(pack[-1]) == set()
        kill(game, one)
    assert game.conditions(pack[-1]) == {"routed"}


def test_a_scenes_grit_call_counts_against_its_horror_alone(game, ada):
    game.do("play_scene", scene="river-crossing")
    beat(game, "The dead rise")
    answer(game, check=[20])
    [hag], zombie = foes(game, "Minerva"), foes(game, "zombie")[0]
    assert sides(game.shoot(ada, hag.id, 2), "attack") == [24]
    assert sides(game.shoot(ada, zombie.id, 2, card="6H"), "attack") == [20]


def test_a_fright_with_no_foe_behind_it_counts_against_none(game, ada, foe):
    game.do("play_scene", scene="immolation")
    beat(game, "Grit")
    answer(game, check=[20])
    assert sides(game.shoot(ada, foe, 2), "attack") == [20]


def test_lazarro_has_the_surprise_round(game, ada):
    game.do("play_scene", scene="adobe-home")
    beat(game, "Ambush", initiative=[19, 2])
    [jose] = foes(game)
    assert (jose.hidden, game.turn, game["scene"].round) == (False, jose.gang, 1)
    assert (jose.crit_die, jose.fumble_die) == (8, 12)
    assert [arm.kind.gun for arm in jose.weapons].count(True) == 3


def test_lazarros_twenty_sticks_are_one_roll_each_and_save_only_with_cover(game, mara):
    folk = [game.character(name, mara, hp=50) for name in ("Ada", "Bo")]
    throw = {"subject": bring(game, "lazarro"), "special": "Dynamite", "targets": folk}
    game.do("use_special", **throw, damage=[2] * 6, check=[12, 11])
    assert [game[who].hp for who in folk] == [44, 38]
    assert not rolls(game.do("use_special", **throw, cover=False, damage=[1] * 6), "check")
    assert "18 left" in game.screen()


def test_lazarro_rises_unless_burned_and_beheaded(game):
    kill(game, jose := bring(game, "lazarro"))
    assert "beheading" in asked(game)
    answer(game)
    assert (game[jose].standing, game[jose].hidden, game[jose].stamina) == (True, True, 9)


def finale(game):
    game.do("play_scene", scene="return-of-snake-mouth")
    game.fight(19, 10, 5)
    return [foe.id for foe in foes(game)]


def test_the_ritual_stops_with_the_worm_and_the_trance_breaks(game, ada):
    worm, _ = finale(game)
    next_round(game, check=[2])
    game.do("add_condition", subject=ada, condition="entranced")
    kill(game, worm)
    next_round(game)
    assert ([c.count for c in all_of(game, Clock)], game.conditions(ada)) == ([1], set())


def test_ending_the_fight_does_not_complete_the_ritual(game, ada):
    finale(game)
    game.do("end_fight")
    assert [clock.count for clock in all_of(game, Clock)] == [0]


def test_without_halpern_the_worm_thrashes_for_a_round_and_leaves(game, ada):
    worm, halpern = finale(game)
    kill(game, halpern)
    next_round(game, check=[20])
    assert game[ada].alive and game[worm].alive
    next_round(game, check=[20])
    assert game[ada].alive and not foes(game, "Tuupe")


def test_halperns_cures_kill_in_a_month_or_with_him(game, mara, ada):
    halpern, bo = bring(game, "halpern"), game.character("Bo", mara)
    game.do("use_special", subject=halpern, special="Elder blessings", targets=[ada])
    game.do("advance_clock", unit="days", length=29)
    game.do("use_special", subject=halpern, special="Elder blessings", targets=[bo])
    assert game[ada].alive
    game.do("advance_clock", unit="days", length=2)
    assert (game[ada].alive, game[bo].alive) == (False, True)
    kill(game, halpern)
    assert not game[bo].alive


def test_a_shot_too_poor_for_halpern_still_finds_a_cultist(game, ada):
    halpern, cultist = bring(game, "halpern"), bring(game, "cultist")
    game.shoot(ada, halpern, 9)
    assert game[cultist].hp == 3
    game.shoot(ada, halpern, 10, damage=2, card="6H")
    assert (game[halpern].hp, game[cultist].hp) == (16, 1)


def test_the_stirred_are_a_die_down_as_soon_as_halpern_comes(game, ada):
    game.do("play_scene", scene="promised-land")
    beat(game, "Listeners")
    answer(game, check=[9])
    assert sides(game.shoot(ada, bring(game, "halpern"), 2), "attack") == [16]


def test_one_settler_in_five_has_a_rifle(game):
    bring(game, "settler", count="10")
    assert sum(arm.kind.gun for foe in foes(game) for arm in foe.weapons) == 2


def test_the_cow_chews_until_it_is_out_wrestled(game, ada):
    cow = bring(game, "man-eating-cow")
    game.fight(2, 19)
    game.attack(cow, ada, "tongue", attack=[15])
    next_round(game, effect=[10, 3], check=[9])
    assert game[ada].hp == 7
    next_round(game, effect=[10], check=[11])
    assert (game[ada].hp, game.conditions(ada)) == (7, {"prone"})


def test_a_slug_burrows_in_the_round_after(game, ada):
    slug = bring(game, "space-slug")
    game.fight(2, 19)
    game.do("use_special", subject=slug, special="Leap", targets=[ada], effect=[15], check=[5])
    next_round(game)
    assert game.conditions(ada) == {"slug-at-the-lips"}
    next_round(game, effect=[15], check=[5])
    assert (game.conditions(ada), len(foes(game))) == ({"slug-ridden"}, 5)


def test_the_second_harpy_drops_them_30_feet(game, mara):
    ox = game.character("Ox", mara, hp=50)
    bring(game, "wych-harpy")
    game.fight(2, 19)
    first, second, *_ = foes(game)
    game.attack(first.id, ox, attack=[15])
    assert game[ox].hp == 49
    game.attack(second.id, ox, attack=[15], damage=[6, 1, 2])
    assert (game[ox].hp, game[ox].strength + game[ox].agility) == (39, 19)


def test_the_cocooned_die_in_1d12_days(game, ada):
    game.attack(bring(game, "brush-spider"), ada, "web", attack=[15], check=[5])
    answer(game, check=[11], effect=[3])
    game.do("advance_clock", unit="days", length=2)
    assert game[ada].alive
    game.do("advance_clock", unit="days", length=2)
    assert not game[ada].alive


@pytest.mark.parametrize(
    ("key", "special"), [("oil-ooze", "Dissolve flesh"), ("shenlong", "Soul possession")]
)
def test_a_hold_ends_with_its_holder(game, ada, key, special):
    holder = bring(game, key)
    game.do("use_special", subject=holder, special=special, targets=[ada], check=[2])
    assert game.conditions(ada)
    kill(game, holder)
    assert game.conditions(ada) == set()


def test_roaches_move_on_at_stamina_4_and_a_host_at_0_rises(game, mara):
    ada, bo = (game.character(name, mara, stamina=6) for name in ("Ada", "Bo"))
    game.do("add_condition", subject=ada, condition="infested")
    game.do("advance_clock", unit="days", effect=[1])
    assert not asked(game)
    game.do("advance_clock", unit="days", effect=[1])
    answer(game)
    answer(game, subjects=[bo])
    assert (game.conditions(ada), game.conditions(bo)) == (set(), {"infested"})
    game.edit(bo, stamina=3)
    game.do("advance_clock", unit="days", effect=[3])
    answer(game)
    assert (game[bo].alive, [foe.kind for foe in foes(game)]) == (False, ["Corpse render"])


def test_the_dead_join_the_horde_which_sinks_with_minerva(game, ada):
    game.do("play_scene", scene="river-crossing")
    beat(game, "The dead rise")
    kill(game, bring(game, "settler"))
    kill(game, ada)
    answer(game)
    horde = foes(game, "zombie")
    assert (len(horde), len({zombie.gang for zombie in horde})) == (22, 1)
    kill(game, foes(game, "Minerva")[0].id)
    assert foes(game, "zombie") == []


def test_the_watery_grave_takes_one_d6_in_its_first_round(game, ada):
    hag = bring(game, "minerva")
    game.fight(2, 19)
    grave = {"subject": hag, "special": "Watery grave", "targets": [ada]}
    game.do("use_special", **grave, check=[5], effect=[2])
    next_round(game, check=[5], effect=[2])
    assert game[ada].stamina == 8


def test_the_ninth_stroke_of_the_gong_lays_the_dragon_down(game, ada):
    game.do("play_scene", scene="mystic-hill")
    beat(game, "The dragon in her temple")
    [gong] = all_of(game, Clock)
    game.do("move_clock", clock=gong.id, steps=8)
    assert foes(game)
    game.do("move_clock", clock=gong.id, steps=1)
    assert not foes(game)


def test_the_ghost_surprises_the_watch_and_is_gone_in_two_rounds(game, ada):
    game.do("play_scene", scene="wailing-woman")
    beat(game, "The ghost", subjects=[ada])
    assert "surprised" in game.conditions(ada)
    game.do("advance_clock", length=2)
    assert not foes(game)


def test_rabbits_scatter_in_two_rounds_unless_the_gas_maddens_them(game, ada):
    game.do("play_scene", scene="hasenfeffer")
    game.refuses("able to act", "volley", subject=foes(game)[0].id)
    kill(game, foes(game)[-1].id)
    game.do("advance_clock", length=2)
    assert [foe.alive for foe in foes(game)] == [False]
    game.do("play_scene", scene="hasenfeffer")
    beat(game, "The gas", subjects=[ada])
    game.do("advance_clock", length=2)
    assert len(rolls(game.do("volley", subject=foes(game)[-1].id, attack=[2] * 6), "attack")) == 6


def test_the_fort_charges_double_while_it_is_on_show(game):
    for _ in range(2):
        game.do("play_scene", scene="fort-fallow")
    assert game["options"].price_multiplier == 2
    game.do("play_scene", scene="dead-lawman")
    assert game["options"].price_multiplier == 1


@pytest.mark.parametrize(("days", "die"), [(0, [4]), (1, [3]), (2, [2]), (3, [])])
def test_bottled_spring_water_weakens_by_the_day(game, ada, days, die):
    game.do("play_scene", scene="divine-waters")
    beat(game, "Bottle", subjects=[ada])
    if days:
        game.do("advance_clock", unit="days", length=days)
    game.do("hurt", subject=ada, amount=5)
    assert "Drink the spring water" in game.screen(game[ada].seat)
    assert sides(use_first_grant(game, ada, effect=[1]), "effect") == die
    assert (game[ada].hp, game.conditions(ada)) == (6, set())


def test_a_helpers_poultice_has_two_doses_of_1d4(game, ada):
    game.do("play_scene", scene="skywagon")
    beat(game, "A poultice", subjects=[ada])
    game.do("hurt", subject=ada, amount=9)
    for _ in range(2):
        use_first_grant(game, ada)
        answer(game, subjects=[ada], effect=[4])
    assert (game[ada].hp, game.conditions(ada)) == (9, set())


def test_low_spirits_wait_for_the_next_random_encounter(game, ada, foe):
    game.do("play_scene", scene="immolation")
    beat(game, "Low spirits")
    game.do("rest")
    game.do("play_scene", scene="dead-lawman")
    assert game.conditions(ada) == {"grieving"}
    game.do("play_scene", scene="broken-wolves")
    assert terms(rolls(game.shoot(ada, foe, 5), "attack")[0])["Low spirits"] == -1


def test_the_sinkhole_takes_the_unluckiest_of_the_blinded(game, mara):
    folk = [game.character(f"Luck{luck}", mara, luck=luck) for luck in (4, 9, 12)]
    game.do("play_scene", scene="will-o-wisps")
    game.refuses("Blinded", "play_beat", beat=1)
    for who in folk[1:]:
        game.do("add_condition", subject=who, condition="blinded")
    beat(game, "The sinkhole")
    answer(game, check=[2])
    assert [game[who].alive for who in folk] == [True, False, True]


def test_the_tea_gives_back_what_wasting_took(game, ada):
    game.do("play_scene", scene="bad-medicine")
    beat(game, "Lowest Luck")
    answer(game, check=[11], effect=[3])
    beat(game, "The tea")
    answer(game, check=[15])
    assert (game[ada].stamina, game.conditions(ada)) == (10, set())


def test_dorothy_bursts_on_her_day_whatever_is_on_show(game, ada):
    game.do("play_scene", scene="deliver-us-from-evil")
    beat(game, "She is healed", effect=[2])
    game.do("close_scene")
    game.do("advance_clock", unit="days", length=2)
    answer(game, subjects=[ada])
    assert game.conditions(ada) == {"swarmed"}


def test_who_fails_among_the_spiders_is_thrown(game, ada):
    game.do("mount_up", subjects=[ada])
    game.do("play_scene", scene="brush-spiders")
    beat(game, "Stay mounted")
    answer(game, check=[9], effect=[2])
    assert (game[ada].hp, game.conditions(ada)) == (8, {"prone"})


def test_on_the_trail_the_worm_has_only_the_milder_roaches(game):
    game.do("play_scene", scene="worm-attack")
    [worm] = foes(game)
    assert [arm.kind.name for arm in worm.weapons] == ["Smash"]
    assert "Roach spray" not in game.screen()


def test_the_thundermaker_asks_after_its_splash_though_it_kills(game, ada):
    game.do("give_loot", subjects=[ada], loot={"weapons": ["thundermaker"]})
    game.shoot(ada, game.foe(hp=1), 15, weapon="thundermaker", check=[8])
    assert "10 ft" in asked(game) and "animals" in asked(game)


def test_the_spiders_acid_burns_on_a_die_less_each_round(game, mara):
    ox = game.character("Ox", mara, hp=90)
    game.attack(bring(game, "giant-spider"), ox, "acid", attack=[15], check=[2], effect=[1])
    assert sides(game.do("advance_clock", length=4), "effect") == [14, 12, 10]


def test_starting_over_forgets_the_journeys_played_marks(game):
    game.do("begin_journey", **ADVENTURE)
    game.do("keep_scene", name="Ford")
    for scene in ("ford", "dead-lawman", "locust-plague"):
        game.do("play_scene", scene=scene)
    game.do("begin_journey", **ADVENTURE)
    assert game["chronicle"].played == {"ford"}


def test_starting_over_clears_the_journeys_scene_and_foes_but_no_others(game, ada, foe):
    game.do("begin_journey", **ADVENTURE)
    game.do("play_scene", scene="wagon-cannon")
    assert len(game.view()["foes"]) > 1
    game.do("begin_journey", **ADVENTURE)
    assert game["chronicle"].showing is None
    assert [one["id"] for one in game.view()["foes"]] == [foe]
    assert "Play scene: Leaving Fort Fallow" in game.screen()
