"""The attack list of a stat block: "claw +4 melee (1d4+1) or pistol +2 ranged (1d8)"."""

import re
from dataclasses import replace

from app.rules.common.pasted_text import masked, one_line, rollable, says_more, tight
from app.rules.dark_trails.calc.printed_blocks import SAVE, ReadAttack, StatBlock

MOST_ATTACKS = 12
DICE = r"\d{0,3}d\d{1,3}(?: ?[+-] ?\d{0,3}d\d{1,3}){0,3}(?: ?[+-] ?\d{1,3}(?![\dd'’]))?"
# A number, a deed die, or both in either order. Several attacks' bonuses are parted by slashes.
PART = r"(?:1?d[1-9]\d?(?!\d)|\d{1,2}(?![\dd'’]))"
ONE_BONUS = rf"{PART}(?: ?[+-] ?{PART}){{0,2}}"
BONUS = re.compile(
    rf"(?:\+|(?<!\w)-|(?<!\S)(?=1?d\d+(?:[+-]\d+)? (?:melee|ranged|missile))) ?{ONE_BONUS}"
    rf"(?: ?/ ?[+-]{ONE_BONUS}){{0,11}}"
)
KIND = re.compile(r"\b(?:(melee)|ranged|missile(?: fire)?)\b", re.IGNORECASE)
NOT_DAMAGE = re.compile(
    rf"\bDC ?\d+|\brange:? ?[\d/'’ ]+|(?<![\w+-])(?:{DICE}|[\d/]{{1,12}}) ?"
    r"(?:['’\u2032]|(?:ft|feet|rounds?|rds|turns?|minutes?|hours?|days?|shots?)\b)",
    re.IGNORECASE,
)
FLAT = re.compile(
    r"(?:^|[,;] ?|dmg |damage )(\d{1,3})(?= ?(?:$|[,;+]|pts?|point|hp|d[am]|plus|and))"
)
# A word for a kind of damage. An ability, or a word that sets a condition, is none.
DAMAGE_TYPE = (
    r"(?: (?!(?:str|agi|sta|per|int|luck|grit|if|on|to|vs|when|each|next|or|plus|and)"
    r"(?:ength|lity|mina|m|sonality|elligence)?\b)[a-z]+){0,2}"
)
MORE_DAMAGE = re.compile(
    rf"{DAMAGE_TYPE},? ?(?:plus|and|&|\+) ?({DICE}|\d{{1,2}})"
    rf"(?={DAMAGE_TYPE}(?:$|[,;]| (?:plus|and|&|\+)))",
    re.IGNORECASE,
)
SPREAD = r"\d{1,2}-\d{1,3}"  # older modules print 2d4 as "2-8"
DAMAGE_SPREAD = re.compile(
    rf"(^|[,;] ?|\b(?:dmg|damage|plus|and):? )({SPREAD})(?![\dd]| (?:crit|threat|on\b))",
    re.IGNORECASE,
)
USUAL_DICE = (6, 4, 8, 10, 12, 20, 3, 2, 100)
FILLER = "dmg damage point points pt pts hp to hit melee ranged missile"


def read_attacks(block: StatBlock, listed: str, damage_field: str) -> None:
    """Add the attacks to the block, with a note of each that says more than its numbers."""
    for entry in _entries(listed):
        attacks, used = _attacks(entry, damage_field)
        if attacks and len(block.attacks + attacks) <= MOST_ATTACKS:
            block.attacks += attacks
            named = [f"{one.name[:60]} {one.damage or ''}" for one in attacks]
            if says_more(entry, used, FILLER, *named):
                block.notes.append(f"Atk {entry}")
        elif entry and entry.lower() != "none":
            block.unread.append(f"Atk {entry}")


def _entries(listed: str) -> list[str]:
    entries: list[str] = []
    outside, start, last = masked(listed), 0, 0
    for joint in re.finditer(r",? (?:or|and/or|and|&) |, ?|$", outside):
        if " and " in joint[0] and not re.search(r"[+(-]", outside[start : joint.start()]):
            continue  # "ball and chain +2"
        if entries and re.match(
            rf"(?i)(?:dmg |damage )?(?:{DICE}|{SPREAD})|range\b", outside[start:]
        ):
            entries.pop()  # "bite +2, 1d6" is one attack
            start = last
        entries.append(listed[start : joint.start()].strip())
        last, start = start, joint.end()
    return entries


def _attacks(entry: str, damage_field: str) -> tuple[list[ReadAttack], str]:
    """One for each bonus, and the words that gave their bonuses and kind."""
    outside = masked(entry)
    loose_dice = re.search(rf"(?<![\w+-]){DICE}", outside)
    bonus = BONUS.search(outside)
    if bonus and loose_dice and loose_dice.start() < bonus.start() < loose_dice.end():
        bonus = None  # the +1 of "club 1d6+1"
    # "Magic missile +2 ranged" has its kind after the bonus, and "gore melee +3" before.
    kind = (bonus and KIND.search(outside, bonus.end())) or KIND.search(outside)
    brackets = [
        entry[found.start() + 1 : found.end() - 1] for found in re.finditer(r"\(_*\)", outside)
    ]
    marks = [found for found in (bonus, kind, loose_dice) if found]
    name = outside[: min((mark.start() for mark in marks), default=len(outside))]
    after = KIND.sub("", outside[bonus.end() if bonus else len(name) :]).partition("(")[0]
    name = one_line(re.sub(r"\(_*\)", "", name)) or one_line(re.sub(DICE, "", after))
    sources = (*brackets, after if re.search(rf"d|{SPREAD}", after) else "", damage_field)
    damage, source = next(((d, text) for text in sources if (d := read_damage(text))), (None, ""))
    if not (bonus or kind or damage):
        return [], ""
    attack = ReadAttack(
        name=name.strip(" ,:") or "attack",
        bonus=0,
        kind=kind and ("melee" if kind[1] else "ranged"),
        damage=damage,
        detail="; ".join(brackets),
    )
    bonuses = tight(bonus[0]).split("/") if bonus else ["0"]
    if any(one.count("d") > 1 for one in bonuses):
        return [], ""
    attacks = [_with_bonus(attack, one) for one in bonuses]
    # "claw/bite +2/+4 (1d4/1d6)" gives each its own name and damage.
    names, figures = attack.name.split("/"), [read_damage(part) for part in source.split("/")]
    for number, one in enumerate(attacks):
        if len(names) == len(attacks):
            one.name = names[number].strip() or one.name
        if len(figures) == len(attacks) and all(figures):
            one.damage = figures[number]
    return attacks, " ".join(found[0] for found in (bonus, kind) if found)


def _with_bonus(attack: ReadAttack, printed: str) -> ReadAttack:
    die = re.search(r"[+-]?1?d(\d+)", printed)
    flat = sum(map(int, re.findall(r"[+-]?\d+", printed.replace(die[0], "") if die else printed)))
    return replace(attack, bonus=max(-99, min(flat, 99)), deed_die=int(die[1]) if die else None)


def read_damage(printed: str) -> str | None:
    """The first figure that is no range, DC or duration, and whatever every hit adds to it."""
    text = DAMAGE_SPREAD.sub(lambda found: found[1] + as_dice(found[2]), printed.strip())
    text = NOT_DAMAGE.sub("", text).strip()
    dice, flat = re.search(rf"(?<![\w+-])({DICE})", text), FLAT.search(text)
    first = flat if flat and not (dice and dice.start() <= flat.start(1)) else dice
    if first is None:
        return None
    figures, end = [first[1]], first.end()
    # Beside a save, the rest may depend on it, and is for the judge to rule on.
    while not SAVE.search(printed) and (more := MORE_DAMAGE.match(text, end)):
        figures.append(more[1])
        end = more.end()
    damage = tight("+".join(figures))
    return damage if rollable(damage) else None


def as_dice(spread: str) -> str:
    """Dice that run from its low to its high: "2-8" is 2d4, and "2-7" is 1d6+1."""
    low, high = map(int, spread.split("-"))
    if high <= low:
        return spread
    fitting = [
        (count, sides)
        for count in (low, *range(1, low))  # first with nothing added
        for sides in USUAL_DICE
        if count * (sides - 1) == high - low
    ]
    count, sides = fitting[0] if fitting else (1, high - low + 1)
    return f"{count}d{sides}" + (f"{low - count:+}" if low != count else "")
