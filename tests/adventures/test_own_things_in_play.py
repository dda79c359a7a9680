"""A judge's own weapons, items, conditions and suggested abilities, at work in Dark Trails."""

import json
from pathlib import Path

import pytest

from app.rules.adventures.forms.pasted import passages
from app.rules.adventures.kinds import as_written
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.importers.abilities import marks
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model.facts import Test as Roll
from app.rules.dark_trails.model.magic import caster_id
from app.rules.dark_trails.model.special_abilities import SpecialAbility

GUN = {"damage": {"firearms": "d10"}, "load": 6, "ranges": [20, 40, 60], "plus": 2}
BLOCK = "Thing: Init +1; Atk bite +2 melee ({}); AC 13; HD 2d8; SP {}; SV Fort +1, Ref +0, Will +0."


def add(game, kind, name, **value):
    return game.do("add_thing", kind=kind, name=name, value=value).subject


def test_a_magic_gun_adds_its_bonus_and_gives_a_condition_of_the_judges_own(game, ada):
    cold = add(game, "conditions", "Grave cold", modifiers=[{"when": ["ac"], "bonus": -3}])
    gun = add(game, "weapons", "Widowmaker", **GUN, on_hit=[{"gain": "grave-cold", "rounds": 2}])
    ghost = {"name": "Mist", "armor": [{"unless_magic": True}]}
    add(game, "creatures", "Ghost", ac=12, hp=[30], specials=[ghost])
    foe = game.do("bring_foes", foe="ghost").subject
    game.do("set_weapon", subject=ada, add="widowmaker")
    game.shoot(ada, foe, 10, damage=5, weapon="widowmaker")  # which hits only with the +2
    assert (game[foe].hp, sheet.armor_class(game[foe])) == (30 - 5 - 2, 12 - 3)
    assert [condition.label for condition in game[foe].conditions] == ["Grave cold"]
    game.refuses("needed by Widowmaker", "remove_thing", thing=cold)
    game.do("add_condition", subject=ada, condition="grave-cold")
    game.do("save_thing", thing=gun, revision=1, value={"plus": 3})
    game.reopen()
    assert [held.kind.plus for held in game[ada].weapons if held.id == "widowmaker"] == [3]
    assert sheet.armor_class(game[ada]) == 10 - 3


def test_the_command_bar_gives_a_prepared_weapon(game, ada):
    add(game, "weapons", "Widowmaker", **GUN)
    game.do("line", text="give ada Widowmaker")
    assert game[ada].weapons[-1].kind.plus == 2


def test_a_charm_works_for_whoever_carries_it_and_follows_its_form(game, ada):
    bo = game.character("Bo")
    charm = add(game, "items", "Rabbit’s foot", modifiers=[{"when": ["will"], "bonus": 2}])

    def will(who):
        return sum(term.bonus for term in sheet.save_terms(game[who], Roll.WILL))

    game.do("add_item", subject=ada, name="rabbit's foot")
    assert (will(ada), will(bo)) == (2, 0)
    game.do("give", subject=ada, to=bo, item="rabbit's foot")
    assert (will(ada), will(bo)) == (0, 2)
    game.do("save_thing", thing=charm, revision=1, value={"immune_to": ["fire"]})
    assert game[bo].immunity("fire") == "Rabbit’s foot"


def test_an_ac_for_some_attacks_is_marked_and_is_not_the_plain_one(game, mara, hero):
    ada = hero("gambler")
    add(game, "conditions", "Lit up", modifiers=[{"when": ["ac", "ranged"], "bonus": -2}])
    game.do("add_condition", subject=ada, condition="lit-up")
    assert (game.shown(ada)["ac"], sheet.other_armor_classes(game[ada])) == (11, {"at range": 9})
    assert "<dd>11*</dd>" in game.screen(mara)


def test_an_items_ward_softens_more_than_blows_and_a_plain_number_says_that_it_is_exact(game, ada):
    wards = [{"when": ["wounded"], "bonus": -1}, {"when": ["healed"], "bonus": 3}]
    add(game, "items", "Vest", modifiers=wards)
    burst = {"name": "Burst", "when_falls": "itself", "reach": "everyone"}
    burst["effects"] = [{"damage": "4"}]
    add(game, "creatures", "Newt", attacks=[{"name": "Bite", "damage": "4"}], specials=[burst])
    game.do("add_item", subject=ada, name="Vest")
    foe = game.do("bring_foes", foe="newt").subject
    bite = game.attack(foe, ada, attack=[15])
    assert "(4, " in game.table.broadcaster.entry_html(bite)
    game.do("hurt", subject=foe, amount="99")
    assert game[ada].hp == 10 - 3 - 3
    assert "leaves out Vest" in str(game.do("heal", subject=ada, amount="2").results)


def test_only_a_weapon_that_is_sold_or_had_can_be_bought_or_be_a_signature(game, mara, hero):
    gambler = hero("gambler")
    add(game, "weapons", "Widowmaker", **GUN, cents=100)
    add(game, "weapons", "Pepperbox", **GUN, cents=500, sold=True)
    game.edit(gambler, cents=700)
    game.refuses("store has no", "buy", subject=gambler, item="own-widowmaker")
    game.refuses("no weapon", "swap_signature", by=mara, subject=gambler, weapons=["widowmaker"])
    store = game.screen(mara, drawer="store", of=gambler)
    assert "Pepperbox" in store and "Widowmaker" not in store
    game.do("buy", by=mara, subject=gambler, item="own-pepperbox")
    game.do("set_weapon", subject=gambler, add="widowmaker")
    assert sheet.unfamiliar(game[gambler], game[gambler].weapons[-1])
    game.do("swap_signature", subject=gambler, weapons=["pepperbox", "widowmaker"])
    assert game[gambler].cents == 200
    assert [sheet.unfamiliar(game[gambler], gun) for gun in game[gambler].weapons[-2:]] == [[], []]


def suggested(special="none", bite="1d6"):
    [block] = read_stat_blocks(BLOCK.format(bite, special))
    return [mark.suggestion for mark in marks(block.creature()) if mark.suggestion]


def save(test, dc, *failed, **more):
    return [{"save": test, "dc": dc, "failed": list(failed), **more}]


FIRE = {"damage": "3d6", "kind": "fire"}


@pytest.mark.parametrize(
    ("special", "ability"),
    [
        ("half damage from bullets", {"armor": [{"against": ["firearms"], "half": True}]}),
        ("immune to non-magical weapons", {"armor": [{"unless_magic": True}]}),
        ("immune to fire, but double damage from acid", {"immune_to": ["fire"]}),
        ("immune to firearms", {"armor": [{"against": ["firearms"]}]}),
        ("regenerates 3 hp per round", {"regenerates": "3", "despite_fire": True}),
        ("regenerates 3 hp per round unless burnt", {"regenerates": "3"}),
        ("half damage from fire and acid", {"resists": ["acid", "fire"]}),
        ("resistant to lightning but vulnerable to fire", {"resists": ["lightning"]}),
        (
            "fiery breath (3d6, DC 14 Reflex save for half)",
            {"effects": save("ref", 14, FIRE, passed=[FIRE | {"half": True}])},
        ),
        (
            "gaze (Will save DC 15 or paralyzed for 1d4 turns)",
            {"effects": save("will", 15, {"gain": "paralysed", "turns": "d4"})},
        ),
        (
            "its blows stun for 1d3 rounds (DC 13 Fort)",
            {"on_hit": save("fort", 13, {"gain": "stunned", "rounds": "d3"})},
        ),
    ],
)
def test_a_common_ability_is_suggested(special, ability):
    [found] = suggested(special)
    meant = {"name": found.value["name"], "text": special} | ability
    assert SpecialAbility(**found.value) == SpecialAbility(**meant)


def test_an_attacks_own_rider_is_suggested_for_that_attack_and_plain_words_for_nothing():
    [found] = suggested(bite="1d6 plus DC 12 Fort save or lose 1d4 Stamina")
    assert found.place == ("attacks", 0, "on_hit")
    assert found.value == save("fort", 12, {"lose": "stamina", "points": "1d4"}, passed=[])
    assert suggested("infravision 60’, smells of wax", "1d6 or 1d8 two-handed") == []


def test_no_pasted_block_loses_a_word_to_its_marks():
    cases = json.loads((Path(__file__).parents[1] / "inputs/statblocks.json").read_text())
    for case in filter(lambda case: isinstance(case["expect"], list), cases):
        for creature in (block.creature() for block in read_stat_blocks(case["text"])):
            cut = passages(creature.stat_block, marks(creature))
            assert "".join(passage.text for passage in cut) == creature.stat_block
            assert any(passage.state == "read" for passage in cut)


def test_a_suggestion_does_nothing_until_it_is_accepted_and_then_reaches_the_table(game, ada):
    [block] = read_stat_blocks(BLOCK.format("1d6", "its bite stuns for 2 rounds"))
    thing = add(game, "creatures", **as_written(block.creature()))
    foe = game.do("bring_foes", foe="thing").subject
    game.attack(foe, ada, attack=[15], damage=[1])
    assert game.conditions(ada) == set()
    [found] = [mark.suggestion for mark in marks(game[thing].value) if mark.suggestion]
    game.do("save_thing", thing=thing, revision=1, value={"specials": [found.value]})
    assert not any(mark.suggestion for mark in marks(game[thing].value))
    game.do("update_foes", foe="thing")
    game.attack(foe, ada, attack=[15], damage=[1])
    assert game.conditions(ada) == {"stunned"}


@pytest.mark.parametrize(
    "special",
    [
        "paralysis (DC 14 Will save or paralyzed for 1d4 rounds)",
        "infravision 60’, paralysis (DC 14 Will save or paralyzed for 1d4 rounds), un-dead",
        "paralysis: Will DC 14 or paralyzed for 1d4 rounds",
    ],
)
def test_an_attack_that_names_an_ability_gets_its_save_and_nothing_else_does(special):
    [found] = suggested(special, "1d4 plus paralysis")
    assert found.place == ("attacks", 0, "on_hit")
    assert found.value == save("will", 14, {"gain": "paralysed", "rounds": "1d4"}, passed=[])


def test_the_outline_counts_suggestions_until_they_are_accepted_or_dismissed(game):
    special = "poison (DC 12 Fort or 1d4 Stamina), immune to fire"
    [block] = read_stat_blocks(BLOCK.format("1d4 plus poison", special))
    thing = add(game, "creatures", **as_written(block.creature()))
    page = game.screen(page="prep", thing=thing)
    assert "2 to accept" in page and "Update those already" not in page
    poison, fire = (mark.suggestion for mark in marks(game[thing].value) if mark.suggestion)
    game.do("save_thing", thing=thing, revision=1, value={"dismissed": [poison.note["text"]]})
    assert "1 to accept" in game.screen(page="prep", thing=thing)
    game.do("save_thing", thing=thing, revision=2, value={"specials": [fire.value]})
    game.do("bring_foes", foe="thing")
    page = game.screen(page="prep", thing=thing)
    assert "to accept" not in page and "Update those already" in page


def test_fire_is_halved_and_does_not_stop_what_always_heals(game, ada):
    hide = {"name": "Wet hide", "resists": ["fire"], "regenerates": "2", "despite_fire": True}
    add(game, "creatures", "Newt", hp=[30], specials=[hide])
    add(game, "weapons", "Torch gun", **GUN, on_hit=[{"damage": "8", "kind": "fire"}])
    foe = game.do("bring_foes", foe="newt").subject
    game.do("set_weapon", subject=ada, add="torch-gun")
    game.shoot(ada, foe, 15, damage=5, weapon="torch-gun")
    assert game[foe].hp == 30 - 5 - 2 - 4
    game.do("advance_clock", length=1, unit="rounds")
    assert game[foe].hp == 30 - 5 - 2 - 4 + 2


def test_the_command_bar_knows_the_judges_own_conditions(game, ada):
    add(game, "conditions", "Cider-drunk", modifiers=[{"when": ["ac"], "bonus": -3}])
    game.do("line", text="ada is cider-drunk for 2 rounds")
    assert sheet.armor_class(game[ada]) == 10 - 3
    game.do("line", text="ada is no longer cider drunk")
    assert game.conditions(ada) == set()


def test_a_changed_condition_reaches_whoever_has_it_and_keeps_what_an_effect_added(game, ada):
    def ac(bonus):
        return [{"when": ["ac"], "bonus": bonus}]

    wet = add(game, "conditions", "Wet", modifiers=ac(-1))
    add(game, "weapons", "Hose", **GUN, on_hit=[{"gain": "wet", "modifiers": ac(-4)}])
    add(game, "creatures", "Newt", hp=[30], ac=12)
    foe = game.do("bring_foes", foe="newt").subject
    game.do("set_weapon", subject=ada, add="hose")
    game.shoot(ada, foe, 19, damage=1, weapon="hose")
    game.do("add_condition", subject=ada, condition="wet")
    assert "reaches Ada and Newt at once" in game.screen(page="prep", thing=wet)
    game.do("save_thing", thing=wet, revision=1, value={"name": "Soaked", "modifiers": ac(-2)})
    assert [sheet.armor_class(game[who]) for who in (ada, foe)] == [10 - 2, 12 - 2 - 4]
    assert [it.label for it in game[ada].conditions] == ["Soaked"]
    game.do("undo_prep", anyway=True)
    assert sheet.armor_class(game[ada]) == 10 - 1


def test_a_changed_power_reaches_whoever_knows_it(game, hero):
    cy, spark = hero("occultist"), add(game, "powers", "Spark")
    game.do("learn", subject=cy, power="spark")
    game.do("save_thing", thing=spark, revision=1, value={"text": "Brighter."})
    assert [it.custom.text for it in game[caster_id(cy)].known if it.custom] == ["Brighter."]


def test_preps_undo_asks_before_it_changes_a_character(game, hero):
    cy = hero("gunslinger", level=2)
    game.do("add_levels", items=[{"level": 3, "title": "Shootist"}], **{"class": "gunslinger"})
    game.do("level_up", subject=cy)
    game.refuses(f"would change {game[cy].name}", "undo_prep")
    assert game[cy].attainment.title == "Shootist"
    assert f"That also changes {game[cy].name}." in game.screen(page="prep")
    game.do("undo_prep", anyway=True)


def test_what_is_at_the_table_counts_as_a_use_and_the_log_adds_up(game, ada):
    drunk, newt = add(game, "conditions", "Drunk"), add(game, "creatures", "Newt", hp=[30])
    numbers = GUN | {"damage": {"firearms": "d4+3"}, "on_hit": [{"gain": "drunk"}]}
    gun = add(game, "weapons", "Widow’s Kiss", **numbers)
    assert "Open Widow’s Kiss" in game.screen(page="prep", thing=drunk, desk="remove")
    foe = game.do("bring_foes", foe="newt").subject
    assert "gets Widow’s Kiss" in game.do("set_weapon", subject=ada, add="widows-kiss").text
    shot = game.shoot(ada, foe, 15, damage=4, weapon="widows-kiss")
    assert "4 on d4 +3" in game.screen(drawer="entry", entry=str(shot.seq))
    game.refuses("used by Newt at the Table", "remove_thing", thing=newt)
    game.do("remove_thing", thing=gun, anyway=True)
    game.refuses("used by Ada and Newt", "remove_thing", thing=drunk)


@pytest.fixture
def storm(game):
    rows = [{"text": "Lightning strikes.", "effects": [{"damage": "3"}]}]
    add(game, "charts", "Salt Storm", rows=rows, dice="d2")


def test_a_beats_chart_befalls_all_whom_the_beat_is_for(game, storm):
    folk = [game.character(name) for name in ("Ada", "Bo")]
    add(game, "scenes", "Flats", beats=[{"name": "Weather", "chart": "salt-storm"}])
    game.do("play_scene", scene="flats")
    assert len(game.do("play_beat", beat=0).charts) == 1
    game.do("play_beat", beat=0, subjects=folk[1:])
    assert [game[who].hp for who in folk] == [10 - 3, 10 - 3 - 3]


def test_a_chart_rolled_for_nobody_asks_whom_it_befalls(game, storm):
    ada, bo = (game.character(name) for name in ("Ada", "Bo"))
    game.do("roll_chart", chart="salt-storm", hidden=True)
    [asked] = (it for it in game.table.state.values() if it.KIND == "Question")
    assert asked.secret and "Lightning strikes" in asked.text
    game.do("answer", question=asked.id, subjects=[ada])
    game.do("line", text="roll on salt storm for ada")
    game.do("line", text="roll on the salt storm chart for everyone")
    assert (game[ada].hp, game[bo].hp) == (10 - 9, 10 - 3)


def test_whatever_is_made_has_a_chip(game, ada):
    add(game, "conditions", "Salt-Blind")
    power = add(game, "powers", "Brine Bolt")
    for words in ("Salt-Blind", "prone", "stunned for 2 rounds"):
        chip = game.audience().chip(words, "judge")
        assert (chip.sort, chip.sure) == ("condition", False)
    assert game.audience().chip("Brine Bolt", "judge").id == power
