"""Characters from Purple Sorcerer's generators, as plain text or JSON."""

import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from app.rules.common.pasted_text import as_json, lines_of, one_line, rollable, says_more
from app.rules.core.refusal import Refusal
from app.rules.core.words import listed
from app.rules.dark_trails.commands.characters.importing import MOST_CHARACTERS, Arm, Arrival
from app.rules.dark_trails.model.book import WEAPONS
from app.rules.dark_trails.model.facts import Ability

LONGEST_NOTES = 10_000
HEADER = re.compile(r"(?:(?:Lawful|Neutral|Chaotic) )?([\w -]{1,40}) \((\d{1,2})\w\w level\)", re.I)
OCCUPATION = re.compile(r"(?:0-level )?Occupation ?:", re.IGNORECASE)
BANNER = re.compile(r"Generator Settings|Source:.*\|", re.IGNORECASE)
SHORT_LABELS = {ability[:3]: ability.value for ability in Ability} | {"hit points": "hp"}
WEAPON = re.compile(r"(?:(?:occupation|main|secondary|melee|ranged) )?weapon")
JSON_LABELS = {
    "name": "Name", "occTitle": "Occupation", "hitPoints": "HP", "armorClass": "AC",
    "speed": "Speed", "initiative": "Init", "saveReflex": "Ref", "saveFort": "Fort",
    "saveWill": "Will", "equipment": "Equipment", "equipment2": "Equipment",
    "equipment3": "Equipment", "tradeGood": "Trade good", "startingFunds": "Starting Funds",
    "luckySign": "Lucky sign", "languages": "Languages", "racialTraits": "Racial Traits",
    **{f"{ability}Score": ability.capitalize() for ability in Ability},
}  # fmt: skip
# What the generator works out from the scores, as our sheet does.
DERIVED = re.compile(rf"attack(?:Mod|Damage)(?:Mod|Melee|Ranged)?|(?:{'|'.join(Ability)})Mod")


@dataclass
class ReadCharacter:
    name: str | None = None
    occupation: str | None = None
    abilities: dict[str, int] = field(default_factory=dict)
    hp: int | None = None
    career: str | None = None
    level: int = 0
    weapons: list[Arm] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # all that has no place on our sheet
    unread: list[str] = field(default_factory=list)

    def arrival(self) -> Arrival:
        return Arrival.model_validate(vars(self))


def read_characters(text: str) -> list[ReadCharacter]:
    if max(text.count("\n"), text.count("\r")) > 100 * MOST_CHARACTERS:
        raise Refusal(f"That is too long for {MOST_CHARACTERS} characters. Bring them in parts.")
    exported = as_json(text)
    lines = lines_of(text.replace("\t", " ").replace("**", ""))
    sheets, unread = _split(lines) if exported is None else _listed(exported)
    if len(sheets) > MOST_CHARACTERS:
        raise Refusal(f"That is more than {MOST_CHARACTERS} characters. Bring them in parts.")
    folk = [_character(lines) for lines in sheets or [[]]]
    for number, who in enumerate(folk, 1):
        missing = [ability.capitalize() for ability in Ability if ability not in who.abilities]
        if missing := missing + ["HP"] * (who.hp is None):
            label = who.name or who.occupation
            whose = f"Character {number} ({label})" if label else f"Character {number}"
            start = f"{whose} has" if who.abilities or folk[1:] else "That is no character: it has"
            raise Refusal(
                f"{start} no {listed(missing, 'or')}. Each needs a line such as "
                f"“{missing[0]}: 12”, with a score up to 40 or hit points from 1 to 999."
            )
    folk[0].unread[:0] = unread
    return folk


def _listed(exported: Any) -> tuple[list[list[str]], list[str]]:
    """JSON's characters, as the lines that the plain text would have, and what is beside them."""
    beside = []
    if isinstance(exported, dict) and "characters" in exported:
        beside = [one_line(f"{key}: {it}") for key, it in exported.items() if key != "characters"]
        exported = exported["characters"]
    elif isinstance(exported, dict):
        exported = [exported]
    if not isinstance(exported, list) or not all(isinstance(one, dict) for one in exported):
        raise Refusal("That JSON is no character: “characters” should be a list of them.")
    sheets = []
    for one in exported[: MOST_CHARACTERS + 1]:
        lines = [f"{label}: {one[key]}" for key, label in JSON_LABELS.items() if one.get(key)]
        if one.get("weapon"):
            lines.append(
                f"Weapon: {one['weapon']} ({one.get('attackDamage') or 'no damage given'})"
            )
        known = (*JSON_LABELS, "weapon")
        others = (k for k in one if k not in known and not DERIVED.fullmatch(k))
        lines += [f"{key}: {one[key]}" for key in others if one[key]]
        sheets.append([one_line(line) for line in lines])
    return sheets, beside


def _split(lines: list[str]) -> tuple[list[list[str]], list[str]]:
    """Each character's lines, and those that are nobody's.

    A character ends where the next one's first line comes, or a second Strength.
    """
    sheets, unread = list[list[str]](), list[str]()
    scored = False
    for number, line in enumerate(lines):
        if not line or BANNER.match(line):
            unread += [line] if line else []
            continue
        strength = line.lower().startswith(("strength:", "str:"))
        below = lines[number + 1] if number + 1 < len(lines) else ""
        first = number == 0 or not lines[number - 1]
        named = (
            line.lower().startswith("name:") and below and (first or _opens(below) or not sheets)
        )
        if (scored or not sheets) and (strength or named or _opens(line)):
            sheets.append([])
            scored = False
        (sheets[-1] if sheets else unread).append(line)
        scored |= strength
    return (sheets, unread) if sheets else ([lines], [])


def _opens(line: str) -> bool:
    return bool(OCCUPATION.match(line) or HEADER.fullmatch(line))


def _character(lines: list[str]) -> ReadCharacter:
    who = ReadCharacter()
    for line in lines:
        if header := HEADER.fullmatch(line):
            who.career, who.level = header[1].strip() or None, int(header[2])
            who.notes.append(line)
            continue
        parts = re.split(r"(?:; ?| \| |(?<=[\d)]),? (?=\w+:))(?=[A-Za-z][\w/ ]{0,20}:)", line)
        if left := [part for part in parts if part and not _take(who, part)]:
            who.notes.append("; ".join(left))
    room = LONGEST_NOTES - len(who.notes)  # less the ends of the lines
    fitting = sum(length <= room for length in accumulate(map(len, who.notes)))
    who.notes, who.unread = who.notes[:fitting], who.notes[fitting:]
    return who


def _take(who: ReadCharacter, part: str) -> bool:
    """Whether all of this "Label: value" has found its place on the sheet."""
    label, colon, value = (piece.strip() for piece in part.partition(":"))
    label = label.lower().removeprefix("0-level ")
    label = SHORT_LABELS.get(label, label)
    digits = re.match(r"\d{1,3}(?![\dd])", value)
    number = int(digits[0]) if digits else -1
    if colon and not value:
        return label in ("name", "equipment", "trade good") or bool(WEAPON.fullmatch(label))
    if label in tuple(Ability) and 0 <= number <= 40 and label not in who.abilities:
        who.abilities[label] = number
        return bool(re.fullmatch(r"\d+(?: ?\([+−-]?\d\))?", value))  # its modifier follows from it
    if label == "hp" and number > 0 and who.hp is None:
        who.hp = number
        return value.isdigit()
    if label in ("name", "occupation") and getattr(who, label) is None and value:
        setattr(who, label, value[:60])
        return len(value) <= 60
    if label in ("equipment", "trade good") and 0 < len(value) <= 60 and len(who.items) < 30:
        who.items.append(value)
        return True
    if label.endswith("weapon") and len(value) < 200 and len(who.weapons) < 10:
        return _take_weapon(who, value) and bool(WEAPON.fullmatch(label))
    return False


def _take_weapon(who: ReadCharacter, value: str) -> bool:
    name = re.split(r" (?:melee|ranged|missile|[+−-]\d|\((?:dmg )?\d*d\d)", value)[0]
    die = re.search(r"\((?:dmg )?(\d{0,2}d\d{1,3})", value)
    if not (name and die and rollable(die[1])):
        return False
    ranged = bool(re.match(" (?:ranged|missile)", value[len(name) :]))
    arm = Arm(name=name[:60], damage=die[1], ranged=ranged)
    who.weapons.append(arm)
    as_printed = not arm.in_the_book or arm.damage in WEAPONS[arm.in_the_book].damage.values()
    return as_printed and not says_more(value, arm.name, die[1], "dmg melee ranged missile 0")
