"""BRP stat blocks, as they are copied from a PDF or a blog."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from app.rules.adventures.forms.pasted import Mark
from app.rules.brp.calc import sheet
from app.rules.brp.model.book import MOST_ATTACKS, WEAPONS, Attack, Creature, Stat
from app.rules.brp.model.pieces import Foe
from app.rules.common.pasted_text import lines_of, one_line, rollable, tight, unhyphenated
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.core.words import capital

MOST_BLOCKS = 500
LONGEST_BLOCK = 4000
FEWEST_SCORES = 3
NAMES = "STR|CON|SIZ|INT|POW|DEX|APP|CHA"
DICE = r"\d{0,2}[dD]\d{1,3}(?: ?[+-] ?\d{0,2}[dD]\d{1,3}| ?[+-] ?\d{1,3}(?![\d%]))*"
# "STR 14", "STR: 3D6 (10-11)" or "STR 3D6+6 16-17"
SCORE = re.compile(
    rf"\b({NAMES})\b[:\s]{{1,3}}(?=\d|[dD]\d)(?:({DICE}) ?)?"
    r"(?:\(?(\d{1,3})(?![\d%dD])(?:-\d{1,3})?\)?)?"
)
# The names in one row, and their numbers in the next.
SCORE_TABLE = re.compile(rf"((?:(?:{NAMES})\s+){{3,8}})((?:\d{{1,3}}\b\s*){{3,8}})")
HIT_POINTS = re.compile(r"(?i)\b(?:hit points|hp)[: ]{1,3}([1-9]\d{0,2})\b(?:-\d+)?")
ARMOUR = re.compile(r"(?i)\b(?:armou?r(?: points)?|ap)[: ]{1,3}(\d{1,2})\b(?:[- ]points?)?")
MAJOR_WOUND = re.compile(r"(?i)\bmajor wound(?: level)?[: ]{1,3}(\d{1,3})\b")
SPELLS = re.compile(r"(?im)\bspells: ?([^.\n]{1,300})")
# A skill, or with damage an attack: "Bite 40%, 1D8+db" or "Spear 35% (1D10)".
RATING = re.compile(
    r"\b([^\W\d_](?:[^\W\d_]|[’' -]){0,40}?(?: \([^()\n%]{1,20}\))?):? \(?(\d{1,3}) ?%\)?"
    r"(?: \(\d+/\d+\))?"
    rf"(?:[,:]? \(?(?i:damage:? |dmg:? )?({DICE})(?i: ?\+ ?(?:½ ?|1/2 ?)?d[bm]\b)?\)?)?"
)
LABEL = re.compile(r"(?i)^(?:(?:skills?|attacks?|weapons?|and|or) )+")
HEADINGS = re.compile(r"(?i)(?:(?:char(?:acteristics?)?|rolls?|averages?|scores?)\W*)+")


@dataclass
class StatBlock:
    original: str
    fields: dict[str, Any]
    spans: list[tuple[int, int]] = field(default_factory=list)  # of `original`, that were read

    def creature(self) -> Creature:
        return Creature(**self.fields, stat_block=self.original)


def read_stat_blocks(pasted: str) -> list[StatBlock]:
    text = _plain(pasted)
    heads: list[int] = []
    floor = 0
    for start, end in _runs_of_scores(text):
        heads.append(_name_start(text, floor, start))
        floor = end
    if not heads:
        raise Refusal(
            "No stat block was found: nothing there has characteristics, "
            "as in “Ghoul: STR 16, CON 13, SIZ 13, DEX 13. Claws 30%, 1D6”."
        )
    if len(heads) > MOST_BLOCKS:
        raise Refusal(f"That is more than {MOST_BLOCKS} stat blocks. Paste them in parts.")
    ends = [*heads[1:], len(text)]
    return [read_block(text[head:end].strip()) for head, end in zip(heads, ends, strict=True)]


def _plain(pasted: str) -> str:
    text = re.sub(r"[*#]+|(?m:^[>\s|:-]+$)", "", pasted).replace("|", " ").replace("\t", " ")
    return re.sub(r"[−–—](?= ?\d)", "-", unhyphenated("\n".join(lines_of(text))))


def _scores(text: str) -> Iterator[tuple[Stat, str | None, str | None, tuple[int, int]]]:
    """Each characteristic that is printed, with its dice, its number and its place."""
    tables = list(SCORE_TABLE.finditer(text))
    found: list[tuple[str, str | None, str | None, tuple[int, int]]] = [
        (name, None, number, table.span())
        for table in tables
        for name, number in zip(table[1].split(), table[2].split(), strict=False)
    ]
    rest = SCORE_TABLE.sub(lambda table: "_" * len(table[0]), text)
    found += [(one[1], one[2], one[3], one.span()) for one in SCORE.finditer(rest)]
    for name, dice, number, span in sorted(found, key=lambda one: one[3]):
        dice = tight(dice).lower() if dice and rollable(dice) else None
        if dice or number:
            yield Stat(name.replace("CHA", "APP").lower()), dice, number, span


def _runs_of_scores(text: str) -> list[tuple[int, int]]:
    """A run ends at a characteristic that it has already, or at a stretch of other words."""
    runs: list[dict[Stat, tuple[int, int]]] = []
    for stat, _, _, span in _scores(text):
        if not runs or stat in runs[-1] or span[0] - max(runs[-1].values())[1] > 60:
            runs.append({})
        runs[-1][stat] = span
    whole = (run.values() for run in runs if len(run) >= FEWEST_SCORES)
    return [(min(spans)[0], max(spans)[1]) for spans in whole]


def _name_start(text: str, floor: int, start: int) -> int:
    """The nearest short line that is no sentence, within the few lines above the scores."""
    floor = max(floor, start - 1000)
    for line in reversed(list(re.finditer(r".+", text[floor:start]))[-6:]):
        words = line[0].strip(" :,-—")
        if floor + line.end() == start and words:  # on the scores' own line
            return floor + line.start() + (words.rindex(". ") + 2 if ". " in words else 0)
        if "%" in words or HIT_POINTS.search(words):
            break
        if 0 < len(words) <= 60 and not words.endswith(".") and not HEADINGS.fullmatch(words):
            return floor + line.start()
    return start


def read_block(original: str) -> StatBlock:
    """One block, which begins with its name."""
    text = original[:LONGEST_BLOCK]
    start, end = next(iter(_runs_of_scores(text)), (0, 0))
    name = text[:start].partition("\n")[0].strip(" :,.-—")[:60].strip()
    if (shouted := name.partition(", ")[0]).isupper():  # "GHOUL, eater of the dead"
        name = shouted
    fields: dict[str, Any] = {"name": capital(name.lower()) if name.isupper() else name}
    fields["name"] = fields["name"] or "Nameless foe"
    block, stock = StatBlock(original[:10_000], fields), dict.fromkeys(Stat, 10)
    rolled: dict[Stat, str] = {}
    for stat, dice, number, span in _scores(text[:end]):
        stock[stat] = int(number) if number else _average(dice or "")
        rolled |= {stat: dice} if dice else {}
        block.spans.append(span)
    fields["stock"] = stock
    fields["dice"] = {stat: rolled.get(stat, str(stock[stat])) for stat in Stat if rolled}
    for key, pattern in (("hp", HIT_POINTS), ("armour", ARMOUR), ("major_wound", MAJOR_WOUND)):
        if found := pattern.search(text):
            fields[key] = int(found[1])
            block.spans.append(found.span())
    if found := SPELLS.search(text):
        fields["spells"] = [one_line(spell) for spell in found[1].split(",") if spell.strip()]
        block.spans.append(found.span(1))
    _read_ratings(block, text, end)
    fields["text"] = _left_over(block, len(name))
    return block


def marks(creature: Creature) -> list[Mark]:
    """What was read from the text that it was pasted as."""
    try:
        return [Mark(*span) for span in read_block(creature.stat_block).spans]
    except (Refusal, ValueError):  # a file or the API can put any text there
        return []


def _average(dice: str) -> int:
    roll = parse(dice)
    return (roll.most + roll.roll(lambda sides: 1)[0]) // 2


def _read_ratings(block: StatBlock, text: str, start: int) -> None:
    bonus = sheet.damage_bonus(Foe(id="", name="", kind="", scores=block.fields["stock"]))
    skills, attacks = {}, list[Attack]()
    for found in RATING.finditer(text, start):
        name = capital(LABEL.sub("", found[1]))[:60]
        if sheet.id_of(name) in sheet.RESERVED:
            continue
        if found[3] and rollable(found[3]) and len(attacks) < MOST_ATTACKS:
            # A blow adds the damage bonus by itself, so a printed one comes off.
            damage = str(parse(found[3])).removesuffix(bonus)
            attacks.append(_attack(name, int(found[2]), damage))
        else:
            skills[name] = int(found[2])
        block.spans.append(found.span())
    block.fields |= {"skills": skills, "attacks": attacks}


def _attack(name: str, percent: int, damage: str) -> Attack:
    """It shoots if it is named like one of the book's weapons that does."""
    said = re.sub(r"(?i)revolver|handgun", "pistol", name).casefold()
    like = next((it for key, it in WEAPONS.items() if it.ranged and key in said), None)
    reach = {"kind": like.kind, "range": like.range} if like else {}
    return Attack.model_validate({"name": name, "skill": percent, "damage": damage, **reach})


def _left_over(block: StatBlock, after: int) -> str:
    """The words that no field took, such as its move and its description."""
    letters = list(block.original)
    for start, end in block.spans:
        letters[start:end] = "\n" * (end - start)
    phrases = (phrase.strip(" ,;:").lstrip(". ") for phrase in "".join(letters[after:]).split("\n"))
    bare = re.compile(rf"(?i)\W*(?:skills?|attacks?|weapons?|spells|{HEADINGS.pattern[4:]})?\W*")
    return " ".join(phrase for phrase in phrases if not bare.fullmatch(phrase))
