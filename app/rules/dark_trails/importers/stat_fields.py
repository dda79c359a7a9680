"""The fields of one stat block: "Init +1; Atk club +1 melee (1d6); AC 11; hp 5"."""

import re

from app.rules.common.pasted_text import WORD, masked, rollable, says_more, tight
from app.rules.core.dice import CHAIN
from app.rules.dark_trails.calc.printed_blocks import StatBlock
from app.rules.dark_trails.importers.attacks import DICE, FILLER, read_attacks, read_damage
from app.rules.dark_trails.model.creatures import MOST_IN_A_GANG

LABEL = re.compile(
    r"(?<![\w'’-])(?:"
    r"(?P<init>(?i:init(?:iative)?))(?![a-z])|(?P<atk>(?i:atk)|Attacks?(?! Dice))\b"
    r"|(?P<dmg>Dmg|DMG|Damage)\b|(?P<crit>Crit|CRIT)\b"
    r"|(?P<ac>AC|ac(?= ?\d)|Armou?r [Cc]lass)(?![A-Za-z])"
    r"|(?P<hd>HD|hd(?= ?\d)|Hit [Dd]i(?:ce|e)(?=:? ?\d))(?![A-Za-z])"
    r"|(?P<hp>(?i:hp|hit points))(?=:? ?\d)"
    r"|(?P<mv>(?i:mv)|Move(?:ment)?|Speed|Spd)(?![a-z])"
    r"|(?P<act>Act|ACT|act(?= \d*d\d)|Action [Dd]i(?:ce|e))(?![A-Za-z])"
    r"|(?P<sp>SP\b(?! ?\()|Special(?=:))"
    r"|(?P<sv>(?i:sv)\b|(?:Saves?|Saving [Tt]hrows)(?=:| (?:Fort|Ref|Will|[+-])))"
    r"|(?P<al>AL|Path|Alignment)\b"
    r"|(?:(?P<fort>(?i:fort(?:itude)?)|F(?= ?[+-]))|(?P<ref>(?i:ref(?:lex)?)|R(?= ?[+-]))"
    r"|(?P<will>(?i:will(?:power)?)|W(?= ?[+-])))(?=:? ?[+\d-])"
    r"):?"
)
# Fields that prose does not imitate. A full stop before the first of each ends no block.
SURELY_FIELDS = [
    re.compile(r"\b(?:SV|Saves?):? (?:Fort|Ref|Will)|[;,] (?:Fort|Ref|Will):? ?[+-]\d"),
    re.compile(r"[;.] (?:AL|Path):? [A-Z]"),
    *(re.compile(rf"; (?i:{label}):? ?\d") for label in ("ac", "hd", "hp", "mv", "act")),
]
NAMES = {"ac": "AC", "hd": "HD", "hp": "hp", "mv": "MV", "sv": "SV"}
GEAR = re.compile(r"(?i)^(?:(?:gear|equipment|possessions|treasure|loot):|carries:?|carrying:?) ")
NOT_GEAR = re.compile(r"(?i)\b\d*d\d|\bDC\b|[.:] |\b(?:bounty|reward|wanted)\b")
SIGNED = re.compile(r"[+-]? ?\d{1,2}(?![\dd])")
DEED_DIE = re.compile(r"(?i)deed die:? \(?\+?(1?d\d{1,2})\b|\b(1?d\d{1,2}) deed")


def read_fields(block: StatBlock, body: str) -> int:
    """Fill the block in, and say how many fields it has. The prose after them is a note."""
    end = _end_of_fields(masked(body))
    fields = _fields(block, body[:end])
    if "atk" in fields and (deed := DEED_DIE.search(body)):
        fields["atk"] = re.sub(r"(?i)(?<=\+) ?deed(?: die)?", deed[1] or deed[2], fields["atk"])
    for name, value in fields.items():
        used = _read_field(block, name, value, fields)
        printed = f"{NAMES.get(name, name.capitalize())} {value}".strip()
        if used is None:
            block.unread.append(printed)
        elif says_more(value, used):
            block.notes.append(printed)
    if WORD.search(body, end):
        block.notes.append(body[end:].lstrip(". "))
    _read_gear(block)
    return len(fields)


def _read_gear(block: StatBlock) -> None:
    """A list that is labelled as gear, or one among the fields that has money in it."""
    for parts in (block.unread, block.notes):
        for part in parts:
            label, listed = GEAR.match(part), GEAR.sub("", part).rstrip(".")
            is_gear = label or (parts is block.unread and re.search(r"\$\d", part))
            if is_gear and 0 < len(listed) <= 200 and not NOT_GEAR.search(listed):
                block.gear = listed
                parts.remove(part)
                return


def _end_of_fields(outside: str) -> int:
    reach = max(
        (found.start() for sure in SURELY_FIELDS if (found := sure.search(outside))), default=0
    )
    for stop in re.compile(r"\.(?: |$)").finditer(outside, reach):
        before = outside[max(0, stop.start() - 4) : stop.start()]
        if not LABEL.match(outside, stop.end()) and not re.search(r"\b(ft|vs|lbs?|pts?)$", before):
            return stop.start()
    return len(outside)


def _fields(block: StatBlock, body: str) -> dict[str, str]:
    """Each label's value. Labels inside brackets, and in the middle of SP, do not count."""
    outside = masked(body)
    labels: dict[str, re.Match[str]] = {}
    last = ""
    for label in LABEL.finditer(outside):
        name = label.lastgroup or ""
        parted = outside[max(0, label.start() - 2) : label.start()].rstrip().endswith((";", "."))
        in_prose = last in ("sp", "al") and not parted and name not in ("sv", "act", "al")
        if name not in labels and not in_prose:
            labels[name], last = label, name
    fields = {}
    starts = [*(label.start() for label in labels.values()), len(body)]
    if lead := body[: starts[0]].strip(" ,;.:"):
        block.notes.append(lead)
    for (name, label), end in zip(labels.items(), starts[1:], strict=True):
        cut = outside.find(";", label.end(), end)
        cut = end if cut < 0 or name == "sp" else cut
        fields[name] = body[label.end() : cut].strip(" ,;.")
        if rest := body[cut:end].strip(" ,;."):
            block.unread.append(rest)
    return fields


def _read_field(block: StatBlock, name: str, value: str, fields: dict[str, str]) -> str | None:
    """The words of the value that were used, or None if it could not be read."""
    match name:
        case "init" if re.search(r"\blast\b", value):
            block.init = "last"
            return "always acts attacks goes last"
        case "init" | "fort" | "ref" | "will" if found := SIGNED.match(value):
            setattr(block, name, int(tight(found[0])))
            return found[0]
        case "sv" if found := SIGNED.fullmatch(value):
            block.fort = block.ref = block.will = int(tight(found[0]))
        case "ac" if found := re.match(r"\d{1,2}(?!\d)", value):
            block.ac = int(found[0])
            return found[0]
        case "hd":
            return _read_hit_dice(block, value)
        case "hp":
            return _read_hit_points(block, value)
        case "act":
            return _read_action_dice(block, value)
        case "atk":
            read_attacks(block, value, fields.get("dmg", ""))
        case "dmg" if "atk" in fields and (damage := read_damage(value)):
            dealt = any(attack.damage == damage for attack in block.attacks)
            return f"{damage} {FILLER}" if dealt else None
        case "mv" if value:
            block.move = value[:200]
            return block.move
        case "sp":
            block.special = "" if value.lower() == "none" else value
        case "al":
            block.path = value[:20] if re.fullmatch(r"\w+(?: [+-]\d+)?", value) else ""
            return block.path
        case _:
            return "" if name == "sv" and not value else None
    return value


def _read_action_dice(block: StatBlock, value: str) -> str | None:
    used = []
    for found in re.finditer(r"(?<!\w)(\d{0,2})d(\d{1,2})(?!\d)", masked(value)):
        dice = [f"d{found[2]}"] * int(found[1] or 1)
        if int(found[2]) in CHAIN and len(block.action_dice + dice) <= 12:
            block.action_dice += dice
            used.append(found[0])
    return " ".join(used) or None


def _read_hit_dice(block: StatBlock, value: str) -> str | None:
    used = ""
    if inside := re.search(r"hp:? ?(\d[\d, ]*)|\((\d[\d, ]*)hp", value, re.IGNORECASE):
        used = f"hp {_read_hit_points(block, inside[1] or inside[2]) or ''}"
    if half := re.match(r"(?:½|1/2) ?d(\d{1,2})", value):
        value, used = f"1d{int(half[1]) // 2}", f"{used} {half[0]}"
    found = re.match(rf"{DICE}|\d{{1,2}}(?![\d/d])", value)
    if not (found and rollable(tight(found[0]))):
        return None
    block.hit_dice = tight(found[0])
    return f"{used} {found[0]}"


def _read_hit_points(block: StatBlock, value: str) -> str | None:
    # "1,200" is one number, and too many. Only a gang can mean two by "95,110".
    if re.match(r"\d{1,2},\d{3}(?!,?\d)" if block.count == 1 else r"\d,\d{3}", value):
        return None
    listed = re.match(r"\d+(?:(?: ?[,/] ?|,? and )\d+)*(?![d\d])", value)
    numbers = [int(number) for number in re.findall(r"\d+", listed[0])] if listed else []
    if block.hp or not listed or not all(0 < number < 1000 for number in numbers):
        return None
    # A list with no count is a gang, but "12/20" may be one creature's present and full points.
    if block.count == 1 and not (len(numbers) == 2 and "/" in listed[0]):
        block.count = min(len(numbers), MOST_IN_A_GANG)
    block.hp = numbers[: block.count if isinstance(block.count, int) else MOST_IN_A_GANG]
    return f"{block.hp} and each"
