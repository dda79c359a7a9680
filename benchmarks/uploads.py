"""Made-up files for each reader, at any size."""

from io import BytesIO
from random import Random

from PIL import Image


def blotches(width: int, height: int) -> Image.Image:
    """It compresses about as a painted map does."""
    blots = Image.frombytes("RGB", (200, 150), Random(width).randbytes(200 * 150 * 3))
    return blots.resize((width, height))


def picture(size: int) -> bytes:
    """A JPEG of about 3 megapixels at size 1."""
    file, side = BytesIO(), int(500 * size**0.5)
    blotches(4 * side, 3 * side).save(file, "JPEG")
    return file.getvalue()


def stat_blocks(size: int) -> bytes:
    block = (
        "Dust hound {0} (3): Init +2; Atk bite +3 melee (1d6) or claw +1 melee (1d4); AC 13; "
        "HD 2d8; hp 9 each; MV 40'; Act 1d20; SP keen nose; SV Fort +2, Ref +3, Will +0; AL N.\n\n"
    )
    return "".join(map(block.format, range(10 * size))).encode()


def brp_stat_blocks(size: int) -> bytes:
    block = (
        "Dust ghoul {0}: STR 16, CON 13, SIZ 13, INT 9, POW 11, DEX 13. Hit Points 13. "
        "Claws 30%, 1D6. Bite 25%, 1D4. Skills: Hide 60%, Listen 70%.\n\n"
    )
    return "".join(map(block.format, range(10 * size))).encode()


def characters(size: int) -> bytes:
    sheet = (
        "0-level Occupation: Drover\nStrength: 12 (0)\nAgility: 13 (+1)\nStamina: 9 (0)\n"
        "Personality: 8 (-1)\nIntelligence: 10 (0)\nLuck: 11 (0)\n\nAC: 11; HP: 3\n"
        "Weapon: Club +0 (1d4)\nSpeed: 30; Init: 1; Ref: 1; Fort: 0; Will: -1\n\n"
    )
    return (sheet * 4 * size).encode()


def tables(size: int) -> bytes:
    rows = (f"{row},Tracks of {row} riders cross the trail\n" for row in range(1, 100 * size + 1))
    return f"d{100 * size},Result\n{''.join(rows)}".encode()


def pack(size: int) -> bytes:
    foe = "  rat-{0}: {{name: Rat {0}, ac: 11, attacks: [{{name: Bite, damage: d3}}]}}\n"
    return f"name: Vermin\nfoes:\n{''.join(map(foe.format, range(20 * size)))}".encode()


def levels(size: int) -> bytes:
    rows = (f"{n} +{n // 2} 1d12/III +2 +2 +1 Long rider\n" for n in range(3, min(11 * size, 21)))
    return f"Level Attack Crit Die/Table Ref Fort Will Title\n{''.join(rows)}".encode()


def scene(size: int) -> str:
    passage = (
        "> The bell rings.\n\n[[{0} bandits]] come. It calls for [[Grit {0}]], or [[{0}d4]].\n\n"
    )
    return "".join(map(passage.format, range(2, 2 + 8 * size)))


def adventure(size: int) -> bytes:
    """Eight areas at size 1, each with a passage, a check and a creature, as plain text."""
    area = (
        "AREA {0}: THE SHAFT\n\nA wind comes up the shaft, and below you a bell is ringing.\n\n"
        "The ladder is rotten, so whoever climbs it must make a DC 12 Reflex save or take 1d6.\n\n"
        "Wolf {0}: Init +2; Atk bite +3 melee (1d6); AC 13; HD 2d8; hp 9; MV 40'; SV Fort +2.\n\n"
    )
    return "".join(map(area.format, range(1, 1 + 8 * size))).encode()


# By game, and then by the reader's name in its route.
SAMPLES = {
    "dark-trails": {
        "stat-blocks": stat_blocks,
        "characters": characters,
        "tables": tables,
        "levels": levels,
        "packs": pack,
    },
    "brp": {"stat-blocks": brp_stat_blocks},
}
