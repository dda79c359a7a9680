"""Pasted BRP stat blocks, and the foes that they make."""

from contextlib import closing

import pytest

from app.rules.adventures.kinds import as_written
from app.rules.brp.calc import sheet
from app.rules.brp.importers.stat_blocks import read_stat_blocks
from app.rules.core.refusal import Refusal
from tests.brp.party import Party

GHOUL = """MARSH GHOUL
It smells of peat.
Char. Rolls Average
STR 3D6+6 16–17
CON 2D6+6 (13)
SIZ 2D6+6
DEX 13
Move: 9  Hit Points: 15  Armor: 2-point hide
Attacks: Claws 30%, 1D6+1D4; Bite 45%, damage 1D8+db
Skills: Dodge 26%, Spot Hidden 50%, Craft (nets) 20%.
"""
GUARD = "Gate guard: STR 12, CON 11, SIZ 12, POW 9, CHA 8. HP 12. Revolver 40% (1D10), Listen 35%"
TABLE = "**Hound**\n\n| STR | CON | SIZ |\n|---|---|---|\n| 9 | 12 | 5 |\n\nBite 50% 1D6"


def test_three_layouts_are_read_from_one_paste():
    blocks = read_stat_blocks("\n".join((GHOUL, GUARD, TABLE)))
    ghoul, guard, hound = (block.creature() for block in blocks)
    assert (ghoul.name, guard.name, hound.name) == ("Marsh ghoul", "Gate guard", "Hound")
    assert [ghoul.stock[stat] for stat in ("str", "con", "siz", "dex")] == [16, 13, 13, 13]
    assert (ghoul.dice["str"], ghoul.hp, ghoul.armour) == ("3d6+6", 15, 2)
    attacks = [(it.name, it.skill, it.damage) for it in ghoul.attacks]
    assert attacks == [("Claws", 30, "d6"), ("Bite", 45, "d8")]  # less its bonus of 1D4
    assert ghoul.skills == {"Dodge": 26, "Spot Hidden": 50, "Craft (nets)": 20}
    assert ghoul.text == "It smells of peat. Move: 9. Armour: hide."
    assert (guard.stock["app"], guard.attacks[0].kind, guard.skills) == (
        8,
        "firearm",
        {"Listen": 35},
    )
    assert (hound.stock["str"], hound.stock["siz"], hound.attacks[0].damage) == (9, 5, "d6")


def test_prose_is_no_stat_block():
    with pytest.raises(Refusal, match="No stat block was found"):
        read_stat_blocks("The door has STR 20, and the rope SIZ 3.")


def test_a_pasted_creature_comes_with_its_own_attacks_and_hit_points(campaigns):
    with closing(Party(campaigns, 1)) as game:
        value = as_written(read_stat_blocks(GHOUL)[0].creature())
        game.do("add_things", things=[{"kind": "creatures", "value": value}])
        foe = game[game.do("add_creature", creature="marsh-ghoul").subject]
        arms = [(held.kind.name, foe.skills[held.kind.skill]) for held in foe.weapons]
        assert (arms, foe.hp, sheet.armour(foe)) == ([("Claws", 30), ("Bite", 45)], 15, 2)


def test_a_skills_other_names_are_rolled_as_the_skill(game):
    block = "Keeper: STR 9, CON 9, SIZ 9. Insight 55%, Spot 45%, Stealth 35%, Search 70%, "
    block += "Knowledge (Occult) 40%, Research 15%, Library Use 60%, Craft (nets) 20%"
    [creature] = (found.creature() for found in read_stat_blocks(block))
    game.do("add_thing", kind="creatures", name="Keeper", value=as_written(creature))
    keeper = game.creature("keeper")
    printed = {"psychology": 55, "spot-hidden": 45, "sneak": 35, "occult": 40, "library-use": 60}
    printed |= {"search": 70, "research": 15, "craft-nets": 20}
    assert {test: game.chance(keeper, test) for test in printed} == printed


KINDS = {
    "melee": "Broadsword, Spear, Club, Knife, Cutlass, Meat Cleaver, Fire Axe, Sword Cane, "
    "Rifle Butt, Pistol Whip, Stone Axe, Kite Shield, Fighting (Knife), Dagger of Thoth",
    "firearm": "Submachine Gun, Tommy gun, Colt .45 Automatic, .38 Revolver, 9mm Luger, AK-47, "
    "Glock 17, 12-gauge Shotgun (2B), .30-06 Bolt-Action Rifle, Firearms (Handgun), Lightning Gun",
    "missile": "Heavy Crossbow, Throwing Knife, Spear (thrown), Javelin, Sling",
    "natural": "Claws x2, Tentacles (x4), Sword-like claws, Stone Fist, Fist/Punch, Elbow, "
    "Fighting (Brawl), Tail Lash, Head Butt, Blood Drain",
}


def read(lines):
    return read_stat_blocks(f"Thing\nSTR 13 CON 10 SIZ 13 {lines}")[0].creature()


@pytest.mark.parametrize("kind", KINDS)
def test_an_attack_is_of_the_kind_that_its_name_is_like(kind):
    for name in KINDS[kind].split(", "):
        for looks in ("", "APP 9"):
            [attack] = read(f"{looks}\nWeapons: {name} 40%, 1D6").attacks
            assert (attack.name, attack.kind) == (name, kind)


def test_ranges_and_leftovers_are_read():
    thing = read(
        "APP 8\nMove 8 Damage Bonus +1D4\nArmour: 1-point apron; Weapons: Rifle 30%, 1D6+1D4\n"
        "Revolver 55%, 1D10, range 15 m Salt rake 50%, 1D8+1D4\nVenom 30%, 1D4 (30 feet) + rot.\n"
        "He serves the priests of\nDagon."
    )
    assert [(it.name, it.kind, it.damage, it.range) for it in thing.attacks] == [
        ("Rifle", "firearm", "d6+d4", 80),
        ("Revolver", "firearm", "d10", 15),
        ("Salt rake", "melee", "d8", 0),
        ("Venom", "missile", "d4", 9),
    ]
    assert thing.text == "Move 8. Armour: apron. Venom: + rot. He serves the priests of Dagon."


@pytest.mark.parametrize("joint", ["\n", "; ", " ", ". "])
def test_spells_end_where_the_next_field_begins(joint):
    thing = read(f"\nSpells: Pox,\nCall the Tide; Muddle{joint}Skills: Dodge 25%, Spot 45%")
    assert thing.spells == ("Pox", "Call the Tide", "Muddle")
    assert thing.skills == {"Dodge": 25, "Spot": 45}


def test_a_creature_parries_with_its_own_hand_weapon_and_follows_prep(game, ada):
    value = as_written(read("HP 30\nBite 90%, 1D4; Boathook 65%, 1D6\nDodge 20%"))
    thing = game.do("add_thing", kind="creatures", name="Thing", value=value).subject
    foe = game.creature("thing")
    blow = {"subject": ada, "target": foe, "weapon": "short-sword"}
    parry = game.do("attack", **blow, attack=[10], check=[60]).rolls[1]  # a special, parried
    assert (parry.label, parry.against) == ("Thing’s boathook parry", 65)

    lost, value["attacks"][1]["skill"] = 30 - game[foe].hp, 80
    changed = {"name": "Drowned", "hp": 40, "attacks": value["attacks"]}
    game.do("save_thing", thing=thing, revision=game[thing].revision, value=changed)
    game.do("update_foes", foe="thing")
    hook = game[foe].weapons[1]
    assert (game[foe].hp, hook.wear, game.chance(foe, "boathook")) == (40 - lost, 2, 80)
    game.do("equip", subject=foe, take=hook.id)
    assert [(it.kind.name, it.wear) for it in game[foe].weapons] == [("Bite", 0), ("Boathook", 0)]


def test_a_foe_typed_on_the_spot_shoots_with_a_gun(game):
    [gun] = game[game.foe(attack="Tommy gun")].weapons
    assert (gun.kind.kind, gun.kind.range) == ("firearm", 40)


def test_each_band_of_range_has_its_damage():
    thing = read("\nShotgun 60%, damage 4D6/1D6, range 5/10 m\nPistol 30%, 1D8, range 10/20 m")
    assert [(it.name, it.kind, it.damage, it.range) for it in thing.attacks] == [
        ("Shotgun", "firearm", "4d6", 5),
        ("Shotgun (to 10 m)", "firearm", "d6", 10),
        ("Pistol", "firearm", "d8", 10),
    ]
    assert thing.text == "Pistol 30%, 1D8, range 10/20 m."


def test_a_firearm_with_no_range_has_that_of_its_like(game):
    attacks = [{"name": name, "kind": "firearm"} for name in ("Long rifle", "Zapper")]
    game.do("add_thing", kind="creatures", name="Thing", value={"attacks": attacks})
    assert [held.kind.range for held in game[game.creature("thing")].weapons] == [80, 20]
