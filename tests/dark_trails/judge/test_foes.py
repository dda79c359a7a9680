"""The bestiary, pasted foes, and special abilities (pp. 151-185)."""

import pytest

from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model.catalogue import built_in
from app.rules.dark_trails.model.pieces.fighters import Foe
from tests.driver import notes, rolls, sides, terms

BESTIARY = {key: foe for pack in built_in() for key, foe in pack.foes.items()}


def foes(game):
    return [piece for piece in game.table.state.values() if isinstance(piece, Foe)]


def bring(game, key, **more):
    return game.do("bring_foes", foe=key, **more).subject


def paste(game, text, **more):
    creatures = [block.creature().model_dump(mode="json") for block in read_stat_blocks(text)]
    return game.do("add_creatures", creatures=creatures, **more).subject


def test_a_pasted_gang_has_its_hit_points_saves_and_attacks(game, ada):
    text = (
        "Claim jumpers (3): Init +2; Atk pistol +1 ranged (1d7) or pick +3 melee (1d6+1); AC 11; "
        "HD 2d8; hp 4, 6, 2; MV 20’; SV Fort +1, Ref +0, Will -1; AL C."
    )
    first = paste(game, text)
    assert [(foe.name, foe.hp) for foe in foes(game)] == [
        ("Claim jumper 1", 4), ("Claim jumper 2", 6), ("Claim jumper 3", 2),
    ]  # fmt: skip
    shot = game.attack(first, ada, "pistol", cards=["5H"], attack=[9], damage=[7])
    assert (shot.outcome, game[ada].hp, game[first].weapons[0].loaded) == ("hit", 3, 5)
    assert rolls(game.attack(first, ada, "pick", attack=[7], damage=[1]), "damage")[0].total == 2
    assert game.do("morale", subject=first, check=[11]).outcome == "failure"
    assert game[first].stat_block == text
    assert text in game.screen(drawer="talents", of=first).replace("&#39;", "'")


def test_a_pasted_rider_asks_for_its_save(game, ada):
    scorpion = paste(game, "Scorpion: Atk tail +3 melee (1d4, DC 13 Fort save or blind); AC 16")
    game.attack(scorpion, ada, attack=[10], damage=[1], check=[12])
    assert "or blind" in game.view()["questions"][0]["text"]


def test_two_attacks_of_one_name_stay_apart(game, ada):
    foe = paste(game, "Scout: Atk spear +1 melee (1d8) or spear +2 ranged (1d8); AC 10")
    assert len({carried.id for carried in game[foe].weapons}) == 2


def test_the_same_name_replaces_neither_ones_own_nor_the_books(game):
    paste(game, "Shenlong: Init +0; AC 15\nShenlong: Init +0; AC 16", to="bestiary")
    for ac in (15, 17):
        paste(game, f"Shenlong: Init +0; AC {ac}", to="bestiary")
    assert foes(game) == []
    keys = ("shenlong", "own-shenlong", "own-shenlong-2", "own-shenlong-3")
    assert [game[bring(game, key)].base_ac for key in keys] == [18, 15, 16, 17]


def test_a_hit_deals_the_dice_after_a_plus(game):
    ox = paste(game, "Frost ox: Init +0; Atk horns +4 melee (2d6+2 plus 1d6 cold); AC 14")
    ada = game.character(hp=30)
    game.attack(ox, ada, attack=[15], damage=[3, 4, 5])
    assert game[ada].hp == 30 - (3 + 4 + 2 + 5)


def test_a_deed_die_is_thrown_with_the_attack_and_counts_in_the_odds(game, ada):
    knight = paste(game, "Knight: Init +0; Atk lance +1d4+2 melee (1d3); AC 14")
    # Against AC 10 the d20 needs 7, 6, 5 or 4, and a 20 is a crit.
    odds = game.odds("attack", subject=knight, target=ada, weapon="lance")
    assert odds["hit"] == pytest.approx((13 + 14 + 15 + 16) / 80)
    swings = [game.attack(knight, ada, attack=[5], class_die=[face]) for face in (2, 3)]
    assert [swing.outcome for swing in swings] == ["miss", "hit"]


@pytest.mark.parametrize(
    ("special", "undead"),
    [
        ("turn un-dead", False),
        ("turn unholy (un-dead, demons), +2 against undead", False),
        ("un-dead hunter", False),
        ("un-dead traits", True),
        ("infravision, undead (can be turned)", True),
    ],
)
def test_only_the_undead_are_marked_so(game, special, undead):
    marshal = game[paste(game, f"Marshal: Init +1; AC 12; SP {special}; AL L.")]
    assert (marshal.spirit, marshal.fearless) == (undead, undead)


def test_the_command_bar_knows_the_bestiary(game):
    game.do("line", text="2 broken wolves")
    game.do("line", text="1 broken wolf ac 15")
    assert [(foe.base_ac, len(foe.specials)) for foe in foes(game)] == [(12, 2), (12, 2), (15, 0)]


def test_a_count_in_dice_is_rolled_and_players_are_told_only_who_appears(game, mara):
    entry = game.do("bring_foes", foe="corpse-render", effect=[3])
    seen = entry.seen_by(game[mara])
    assert (seen.text, seen.rolls) == ("4 Corpse renders appear.", [])


def test_the_adventure_has_27_stat_blocks_and_two_foes_in_prose():
    assert len([foe for foe in BESTIARY.values() if foe.page >= 150]) == 27 + 2


@pytest.mark.parametrize("key", BESTIARY)
def test_every_creature_can_use_all_that_it_has(game, mara, key):
    victim = game.character("Ada", mara, hp=900)
    foe = bring(game, key, count=1)
    for carried in game[foe].weapons:
        game.do("new_night")
        entry = game.attack(foe, victim, carried.id, attack=[14], cards=["5H"])
        assert entry.outcome == "hit"
    for special in game[foe].specials:
        if special.usable:
            target = game.character("Bo", mara, hp=900)
            used = game.do("use_special", subject=foe, special=special.name, targets=[target])
            assert used.rolls or notes(used) or "appears" in used.results[-1].title
    assert BESTIARY[key].name in game.screen()


def test_each_action_die_is_used_in_turn(game, ada):
    book = bring(game, "carnivorous-book")
    game.fight(1, 20)
    assert sides(game.do("volley", subject=book, attack=[2, 2, 2]), "attack") == [20, 16, 14]
    assert game.turn != game[book].gang


def test_chitin_stops_all_bullets_but_a_crit_and_halves_slashes(game, mara, ada):
    halpern = bring(game, "halpern")
    game.shoot(ada, halpern, 19, damage=8)
    assert game[halpern].hp == 16
    cutter = game.character("Bo", mara, weapons=["machete", "club"])
    game.attack(cutter, halpern, "machete", attack=[19], damage=[5])
    assert game[halpern].hp == 16 - 3
    game.attack(cutter, halpern, "club", attack=[19], damage=[5])
    assert game[halpern].hp == 13 - 5
    crit = game.shoot(ada, halpern, 20, damage=4, card="6H", crit=[1])
    assert rolls(crit, "damage")[0].total == 4


def test_lesser_chitin_takes_a_d3_off_a_bullet_down_to_nothing(game, ada):
    rawlings = bring(game, "rawlings")
    shot = game.shoot(ada, rawlings, 19, damage=5, effect=[2])
    assert terms(rolls(shot, "damage")[0]) == {"Lesser chitin": -2}
    game.shoot(ada, rawlings, 19, damage=1, card="6H", effect=[3])
    assert game[rawlings].hp == 16 - 3


def test_a_cultist_takes_the_bullet_meant_for_halpern(game, ada):
    halpern, cultist = bring(game, "halpern"), bring(game, "cultist")
    game.shoot(ada, halpern, 19, damage=2)
    assert (game[halpern].hp, game[cultist].hp) == (16, 1)


def test_poison_adds_up_and_lasts_a_day(game, ada):
    rawlings = bring(game, "rawlings")
    for _ in range(2):
        game.attack(rawlings, ada, "bite", attack=[15], damage=[1], check=[9])
    assert sides(game.do("check", subject=ada, test="strength"), "check") == [14]
    game.do("advance_clock", length=24, unit="hours")
    assert game.conditions(ada) == set()


def test_crawling_vomit_gnaws_until_an_action_clears_it(game, ada):
    game.do("use_special", subject=bring(game, "boulet"), special="Crawling vomit", targets=[ada])
    game.do("advance_clock", effect=[3])
    game.do("recover", subject=ada, condition="crawling")
    game.do("advance_clock")
    assert game[ada].hp == 7


def test_the_hag_regenerates_until_she_is_burnt(game):
    hag = bring(game, "minerva")
    game.do("hurt", subject=hag, amount=10)
    game.fight(10)
    game.do("next_turn", effect=[3])
    assert game[hag].hp == 21
    game.do("set_fire", subjects=[hag], damage=1, effect=[99])
    game.do("next_turn")
    assert game[hag].hp == 20


def test_the_watery_grave_drowns_until_a_save_is_passed(game, ada):
    hag = bring(game, "minerva")
    game.do(
        "use_special", subject=hag, special="Watery grave", targets=[ada], check=[11], effect=[4]
    )
    game.do("advance_clock")  # the round in which they went under
    game.do("advance_clock", check=[11], effect=[3])
    game.do("advance_clock", check=[12])
    assert (game[ada].stamina, game.conditions(ada)) == (3, set())


def test_fire_takes_the_ooze_at_once_and_does_a_d8(game):
    ooze = bring(game, "oil-ooze")
    game.do("set_fire", subjects=[ooze], damage=1)
    assert sides(game.do("advance_clock", effect=[8]), "effect") == [8]
    assert game[ooze].hp == 22 - 1 - 8


def test_the_dragon_is_beyond_harm_until_that_is_switched_off(game, ada):
    dragon = bring(game, "shenlong")
    game.shoot(ada, dragon, 19, damage=5)
    game.do("switch_special", subject=dragon, special="Beyond harm", off=True)
    game.shoot(ada, dragon, 19, damage=3, card="6H")
    assert game[dragon].hp == 35


def test_a_slug_is_squashed_or_gets_in(game, ada):
    slug = {"subject": bring(game, "space-slug", count=1), "targets": [ada]}
    game.do("use_special", **slug, special="Leap", effect=[12], check=[11])
    game.do("use_special", **slug, special="Burrow in", effect=[12], check=[11])
    assert game.conditions(ada) == {"slug-ridden"}
    slug = {"subject": bring(game, "space-slug", count=1), "targets": [game.character("Bo")]}
    game.do("use_special", **slug, special="Leap", effect=[12], check=[12])
    assert not game[slug["subject"]].alive


def test_the_worm_takes_the_unluckiest_and_the_entranced_each_round(game, mara, ada):
    jinx, dreamer = game.character("Bo", mara, luck=4), game.character("Cy", mara, luck=12)
    game.do("add_condition", subject=dreamer, condition="entranced")
    bring(game, "tuupe-kwasinabo")
    game.fight(10, 5)
    game.do("next_turn")
    game.do("next_turn", check=[5, 12, 8])
    assert (game[jinx].alive, game[ada].alive, game.conditions(dreamer)) == (False, True, set())


def test_the_boomstarang_cuts_with_1d4_blades_and_comes_back(game, ada, foe):
    game.do("give_loot", subjects=[ada], loot={"weapons": ["boomstarang"]})
    throw = {"weapon": "boomstarang", "thrown": True}
    game.attack(ada, foe, **throw, attack=[15], damage=[5], effect=[1])
    assert game[foe].hp == 45
    game.attack(ada, foe, **throw, attack=[15], damage=[5], effect=[3, 4, 2])
    assert game[foe].hp == 34
    game.attack(ada, foe, **throw, attack=[5], check=[15], effect=[2, 3, 1])
    assert (game[ada].hp, game[ada].weapons[0].state) == (6, "ready")


def test_the_thundermaker_takes_an_intelligence_check_and_does_a_d30(game, ada, foe):
    game.do("give_loot", subjects=[ada], loot={"weapons": ["thundermaker"], "rounds": 5})
    game.attack(ada, foe, "thundermaker", check=[7])
    game.shoot(ada, foe, 15, damage=30, weapon="thundermaker", check=[8])
    cannon = game[ada].weapons[0]
    assert (game[foe].hp, cannon.loaded, cannon.spare, cannon.kind.reload) == (20, 0, 5, 3)
