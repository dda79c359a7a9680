"""Stat blocks and tables in the layouts of modules, blogs, forums and spreadsheets."""

import pytest

from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.importers.tables.reader import read_tables
from tests.dark_trails.judge.test_readers import INPUTS, assert_reads


def sample(name):
    return (INPUTS / "readers" / f"{name}.txt").read_text("utf-8")


def attacks(*listed):
    return [dict(zip(("name", "bonus", "damage", "deed_die"), one, strict=False)) for one in listed]


BLOCKS = [
    (
        sample("block-attack-without-bonus"),
        [{"attacks": [{"name": "eye beams", "bonus": 0, "kind": "ranged", "damage": "2d8"}]}],
    ),
    (
        sample("block-colon-after-attack"),
        [{"name": "Goat", "init": 1, "attacks": attacks(("butt", -1, "1d3")), "ac": 11, "hp": [6]}],
    ),
    (
        sample("block-name-as-heading"),
        [{"name": "Deacon Harlow, the Gravedigger", "init": 2, "ac": 12, "hp": [18], "will": 5}],
    ),
    (sample("block-plus-dice"), [{"attacks": attacks(("horns", 4, "2d6+2+1d6"))}]),
    (
        "Knight: Init +2; Atk sword +1d4+2 melee (1d8+1d4) or bow +5/+3 missile fire (1d6); AC 16",
        [{"attacks": attacks(("sword", 2, "1d8+1d4", 4), ("bow", 5, "1d6"), ("bow", 3, "1d6"))}],
    ),
    (
        "[b]Hob[/b]: Init +4; Atk sabre +1+deed die melee (1d8+deed die); SP deed die (+d6)",
        [{"name": "Hob", "attacks": attacks(("sabre", 1, "1d8+d6", 6))}],
    ),
    (
        "Marshal: Init +1; SP keen. Never sleeps; SV Fort +1, Ref +2, Will +3; AL L. Has 3 keys.",
        [{"special": "keen. Never sleeps", "fort": 1, "will": 3, "notes": ["Has 3 keys."]}],
    ),
    ("Thieves: Init +1; hp 4, 6, 2, 5", [{"count": 4, "hp": [4, 6, 2, 5]}]),
    ("Thief: Init +1; hp 12/20", [{"count": 1, "hp": [12], "notes": ["hp 12/20"]}]),
    (
        "They wait.\n\nThe Right Reverend Josiah\nBlackwood: Init +1; AC 9",
        [{"name": "The Right Reverend Josiah Blackwood", "unread": ["They wait."]}],
    ),
    (
        "GRAVE-\nDIGGER: Init +1; Atk Wych-\nHazel rod +1 (1d4); SP two-\nheaded, na-\nïve",
        [
            {
                "name": "GRAVEDIGGER",
                "attacks": attacks(("Wych-Hazel rod",)),
                "special": "two-headed, naïve",
            }
        ],
    ),
    (
        "MONSTERS\nBear: Init +1; Atk claw/bite +2/+4 melee (1d4/1d8); AC 15 (hide)",
        [
            {
                "name": "Bear",
                "attacks": attacks(("claw", 2, "1d4"), ("bite", 4, "1d8")),
                "notes": ["AC 15 (hide)"],
            }
        ],
    ),
    (
        "### Wight\n*Medium undead, chaotic*\n\n- **Armor Class** 14\n- **Hit Points** 22\n"
        "- **Initiative** +2\n- **Attacks** claw +4 melee (1d6 plus 1 Stamina)\n\n"
        "### Mule\n- **Armor Class** 11\n- **Hit Points** 9\n",
        [
            {"name": "Wight", "ac": 14, "init": 2, "attacks": attacks(("claw", 4, "1d6"))},
            {"name": "Mule", "ac": 11, "hp": [9]},
        ],
    ),
    (
        "Bandit\nAC 12, HD 1d8, Atk club 1d6+1, MV 30'\n\nWolf\nAC 13, Atk bite +2, 1d4, MV 40'",
        [
            {"name": "Bandit", "attacks": attacks(("club", 0, "1d6+1"))},
            {"name": "Wolf", "attacks": attacks(("bite", 2, "1d4"))},
        ],
    ),
    (
        "3 Ghouls – Init +1 | AC 12 | hp 7 each | SV F+2, R+0, W-1",
        [{"name": "Ghouls", "count": 3, "ac": 12, "hp": [7], "fort": 2, "will": -1}],
    ),
    (
        "Name: Hound\nInit: +2\nHit Dice: 2d8\nSpecial: scent\n\nName: Crow\nInit: +4\nHP: 1",
        [{"name": "Hound", "hit_dice": "2d8", "special": "scent"}, {"name": "Crow", "hp": [1]}],
    ),
    (
        "Wolf (AC 13, hp 7, Atk bite +2 melee (1d4), SV +2)",
        [{"name": "Wolf", "ac": 13, "ref": 2, "attacks": attacks(("bite", 2, "1d4"))}],
    ),
    (
        "Imp: Atk spit +2 (1d4, plus 1d6 acid per round) "
        "or tail +1 (1 plus 2d6, DC 9 Fort negates); AC 9",
        [{"attacks": attacks(("spit", 2, "1d4"), ("tail", 1, "1"))}],
    ),
    ("Mule: Init +2; hp 1,200", [{"count": 1, "hp": [], "unread": ["hp 1,200"]}]),
    ("Mules (2): Init +2; hp 1,050 each", [{"count": 2, "unread": ["hp 1,050 each"]}]),
    ("Mule: Init +2; HD 9d8 (hp 1,200)", [{"count": 1, "notes": ["HD 9d8 (hp 1,200)"]}]),
    ("Giants (2): Init +2; hp 95,110", [{"count": 2, "hp": [95, 110]}]),
    ("Mules (2-8): Init +2; Atk kick +3; Dmg 3-12", [{"name": "Mules", "count": "2d4"}]),
    *(
        (f"Mule: Init +2; Atk kick +3 melee{printed}", [{"attacks": attacks(("kick", 3, dice))}])
        for printed, dice in {
            " (2-8)": "2d4",
            " (1–4)": "1d4",
            " (dmg 2-7)": "1d6+1",
            " (4-14 plus 1-6 fire)": "2d6+2+1d6",
            " 2-12": "2d6",
            ", 3-18": "3d6",
            "; Dmg 3-12": "3d4",
            " (2-8 rounds asleep)": None,
            " (19-20 crit, 1d6)": "1d6",
        }.items()
    ),
]


@pytest.mark.parametrize(("text", "wanted"), BLOCKS, ids=range(len(BLOCKS)))
def test_stat_blocks(text, wanted):
    assert_reads(read_stat_blocks, text, wanted)


# Each table is its name, its die, and its rows as a chart prints them.
TABLES = [
    (
        sample("table-comma-rolls"),
        ["Trail sight|1d12|1-4 Buzzards|5-6 Dry well|7-8 Burnt wagon|9-12 Nothing"],
    ),
    (
        sample("table-run-in-rows"),
        [
            "Stranger's trade|1d6|1 Drover|2 Preacher|3 Cardsharp|"
            "4 Dentist (always armed)|5 Scout|6 Undertaker"
        ],
    ),
    (
        sample("table-several-in-one-paste"),
        [
            "A — Town size|1d4|1 Camp|2 Hamlet|3 Boomtown|4 City",
            "B — Who runs it|1d4|1 A sheriff|2 A mine boss|3 A church|4 Nobody",
        ],
    ),
    ("d6,Fate\n-1 or less,Doom\n0,Bad\n1+,Fine", ["Fate|1d6|-1 or less Doom|0 Bad|1+ Fine"]),
    (
        "d4 Slips\n−2 or less Die.\n-1 to 0 Trip.\n1+ Fine.",
        ["Slips|1d4|-2 or less Die.|-1 to 0 Trip.|1+ Fine."],
    ),
    (
        "Night (d20)\nRoll every 1d4 hours\n1-10 Quiet\n11-20 Wolves",
        ["Night|1d20|1-10 Quiet|11-20 Wolves"],
    ),
    ("Every 1d4 hours\n1-10 Quiet\n11-20 Wolves", ["Every 1d4 hours|1d20|1-10 Quiet|11-20 Wolves"]),
    (
        '{"name": "X", "formula": "1d6-3", "results": '
        '[{"range": [-2, -1], "text": "Woe"}, {"range": [0, 3], "text": "Joy"}]}',
        ["X|1d6-3|-2 to -1 Woe|0-3 Joy"],
    ),
    ("1,2 Crows\n3, 4 Well\n5 or 6 Cart", ["New chart|1d6|1-2 Crows|3-4 Well|5-6 Cart"]),
    ("d4|Odds\n1,3|Odd\n2,4|Even", ["Odds|1d4|1 Odd|2 Even|3 Odd|4 Even"]),
    (
        "d4\tLoot\td4\tLoot\n1\tRope\t3\tGold\n2\tHat\t4\tMap",
        ["Loot|1d4|1 Rope|2 Hat|3 Gold|4 Map"],
    ),
    (
        "D6 LOOT\n1 Rope 4 Gold\n2 Hat 5 Boot\n3 Gun 6 Map",
        ["Loot|1d6|1 Rope|2 Hat|3 Gun|4 Gold|5 Boot|6 Map"],
    ),
    (
        "## Sky\n\n| d4 | Sky |\n|--|--|\n| 1-2 | Sun |\n| 3-4 | Rain |\n\n"
        "## Mood\n\n| 2d4 | Mood |\n|--|--|\n| 2-4 | Sour |\n| 5-8 | Sweet |\n\nFrom my blog.",
        ["Sky|1d4|1-2 Sun|3-4 Rain", "Mood|2d4|2-4 Sour|5-8 Sweet"],
    ),
    (
        "In the barn? Roll 1d3: (1) hay, (2) 2 mules, (3) rats.",
        ["In the barn?|1d3|1 hay|2 2 mules|3 rats."],
    ),
    ("Talk\n- 1. **Gold** here\n- 2. Wolves\n\nPosted at 9", ["Talk|1d2|1 Gold here|2 Wolves"]),
    ("Smells\n\n• Sage\n• Smoke", ["Smells|1d2|1 Sage|2 Smoke"]),
    ("1 - 8 crows\n2 - Dust\n3 - 2 riders", ["New chart|1d3|1 8 crows|2 Dust|3 2 riders"]),
    ("Results of drink (2d6)\n2.Blind\n3-12.Merry", ["Results of drink|2d6|2 Blind|3-12 Merry"]),
    (
        "1 Hat\n2 Roll d2:\n1 gun\n2 knife\n3 Boot",
        ["New chart|1d3|1 Hat|2 Roll d2: 1 gun 2 knife|3 Boot"],
    ),
    ('1,"Harm-\nless"\n2,Foul', ["New chart|1d2|1 Harmless|2 Foul"]),
    (
        "1 Dust\n2 Rain\n\nd66 Folk\n11-16 Al\n21-66 Bo",
        ["New chart|1d2|1 Dust|2 Rain", "Folk|1d66|11-16 Al|21-66 Bo"],
    ),
    ("11-16 Dust\n21-36 Rain\n41-66 Sun", ["New chart|1d66|11-16 Dust|21-36 Rain|41-66 Sun"]),
    (
        "Finds (d10)\n1 Cup    6 Hat\n2 Pin    7 Saw\n3 Axe    8 Pot\n4 Rag    9 Bell\n"
        "5 Egg    0 Clock",
        ["Finds|1d10|1 Cup|2 Pin|3 Axe|4 Rag|5 Egg|6 Hat|7 Saw|8 Pot|9 Bell|10 Clock"],
    ),
    (
        "1-8 Cup\n9 Bell\n0 Clock\n\nSky\n1 Sun\n2 Rain",
        ["New chart|1d10|1-8 Cup|9 Bell|10 Clock", "Sky|1d2|1 Sun|2 Rain"],
    ),
    ("1-9,Cup\n0,Clock", ["New chart|1d10|1-9 Cup|10 Clock"]),
    ("1-7 Cup\n8-0 Clock", ["New chart|1d10|1-7 Cup|8-10 Clock"]),
    ("1-8 Cup\n9, 0 Clock", ["New chart|1d10|1-8 Cup|9-10 Clock"]),
    ("0 Clock\n1-9 Cup", ["New chart|1d10-1|0 Clock|1-9 Cup"]),
]


@pytest.mark.parametrize(("text", "wanted"), TABLES, ids=range(len(TABLES)))
def test_tables(text, wanted):
    found = [
        "|".join([one.name, one.die, *(f"{row.printed} {row.text}" for row in one.chart().rows)])
        for one in read_tables(text)
    ]
    assert found == wanted


def test_a_d66_has_36_rows_and_no_gaps():
    [table] = read_tables(sample("table-d66"))
    assert (table.name, len(table.rows), table.warnings) == ("Saloon faces", 36, [])


@pytest.mark.parametrize(("title", "name"), [("", "New chart"), ("Loot\n", "Loot")])
def test_the_heads_of_several_columns_are_listed_as_unread(title, name):
    [table] = read_tables(f"{title}d6,Result,Dollars\n1-3,Cup,4\n4-6,Hat,5")
    assert (table.name, table.die, table.unread) == (name, "1d6", ["d6, Result, Dollars"])
