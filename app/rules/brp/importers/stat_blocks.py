"""BRP stat blocks, as they are copied from a PDF or a blog."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from app.rules.adventures.forms.pasted import Mark
from app.rules.brp.calc import sheet
from app.rules.brp.calc.own_attacks import CALIBRE, MODEL, attack_called
from app.rules.brp.model.book import MOST_ATTACKS, Attack, Creature, Stat
from app.rules.brp.model.pieces import Foe
from app.rules.common.pasted_text import lines_of, one_line, rollable, tight, unhyphenated
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.core.words import capital

MOST_BLOCKS = 500
LONGEST_BLOCK = 4000
FEWEST_SCORES = 3
LONGEST_REACH = 4  # metres. A blow that goes further is a missile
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
DAMAGE_BONUS = re.compile(
    r"(?i)\b(?:damage (?:bonus|modifier)|db)[: ]{1,3}(?:([+-])?1?(\d?d\d)\b|none|\+?0\b)"
)
# The list ends with its sentence or its line, or where the next field begins.
SPELLS = re.compile(
    r"(?i)\bspells: ?((?:,\n|(?!; ?(?:[\w ]{0,30}\d|\w+(?: loss| bonus)?:)"
    r"| (?:skills|attacks?|weapons?|armou?r|san(?:ity)? loss):)[^.\n]){1,300})"
)
LETTER = rf"(?:{CALIBRE}|{MODEL}|[^\W\d_])"
# A skill, or with damage an attack: "Bite 40%, 1D8+db" or ".38 Revolver 35% (1D10), range 15 m".
RATING = re.compile(
    rf"(?<!\w)(?P<name>{LETTER}(?:{LETTER}|[’'/& -]){{0,40}}?(?: [x×]?\d{{1,4}})?"
    r"(?: \([^()\n%]{1,20}\))?):? \(?(?P<percent>\d{1,3}) ?%\)?(?: \(\d+/\d+\))?"
    rf"(?:[,:]? \(?(?i:damage:? |dmg:? )?(?P<damage>{DICE}(?:/{DICE}){{0,3}})"
    r"(?i: ?\+ ?(?:½ ?|1/2 ?)?d[bm]\b)?\)?"
    r"(?i:,? \(?(?:(?:base )?range:? |(?=[\d/]{1,19} ?[myf]))(?P<range>\d{1,4}(?:/\d{1,4}){0,3})"
    r"(?: ?(?P<unit>m|met(?:re|er)s|y(?:ar)?ds?|ft|feet))?\b\)?)?)?"
)
METRES = {"y": 0.9144, "f": 0.3048}
# It runs on over the end of a line that breaks off, unless a field or a heading comes next.
PHRASE = re.compile(
    r"(?:[^\0\n;]|[\n;](?= ?[a-z])|(?<=[a-z,])\n(?![\w ]{0,20}[:\d\0]|(?i:char|rolls?)\b))+"
)
LAST_LABEL = re.compile(r"(?i)\b(?:skills|attacks?|weapons?|spells):$")
BARE = re.compile(r"(?i)\W*(?:(?:skills?|attacks?|weapons?|spells|and|or)\W*)*")
LABEL = re.compile(r"(?i)^(?:(?:skills?|attacks?|weapons?|and|or) )+")
HEADINGS = re.compile(r"(?i)(?:(?:char(?:acteristics?)?|rolls?|averages?|scores?)\W*)+")


@dataclass
class StatBlock:
    original: str
    fields: dict[str, Any]
    spans: list[tuple[int, int]] = field(default_factory=list)  # of `original`, that were read
    about: dict[int, str] = field(default_factory=dict)  # what was read, by where its span ends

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
            block.about |= {found.end(): "Armour"} if key == "armour" else {}
    if found := SPELLS.search(text):
        spells = map(one_line, re.split("[,;]", found[1]))
        fields["spells"] = [spell for spell in spells if spell.casefold() not in ("", "none")]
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
    printed = DAMAGE_BONUS.search(text)
    if printed and bonus == (f"{printed[1] or '+'}{printed[2].lower()}" if printed[2] else ""):
        block.spans.append(printed.span())
    # Only people are given looks or schooling, and what they hit with is most likely held.
    otherwise = "club" if re.search(r"\b(?:APP|CHA|EDU)\b", text) else "fist"
    skills, attacks = {}, list[Attack]()
    for found in RATING.finditer(_unread(block)[: len(text)], start):
        name = capital(LABEL.sub("", found["name"]))[:60]
        if sheet.id_of(name) in sheet.RESERVED:
            continue
        damages, ranges = (found["damage"] or "").split("/"), (found["range"] or "0").split("/")
        if found["damage"] and all(map(rollable, damages)) and len(attacks) < MOST_ATTACKS:
            # Each band of "4D6/1D6, range 5/10 m" is an attack, as one has a single damage.
            paired = len(damages) == len(ranges)
            for band in range(len(damages) if paired else 1):
                metres = round(int(ranges[band]) * METRES.get((found["unit"] or "m")[0].lower(), 1))
                called = f"{name[:45]} (to {metres} m)" if band else name
                attack = attack_called(
                    called, int(found["percent"]), str(parse(damages[band])), otherwise
                )
                attacks.append(_as_printed(attack, metres, bonus))
            if not paired:
                continue  # the description keeps the other figures
        else:
            skills[name] = int(found["percent"])
        block.spans.append(found.span())
        block.about[found.end()] = name
    block.fields |= {"skills": skills, "attacks": attacks[:MOST_ATTACKS]}


def _as_printed(attack: Attack, metres: int, bonus: str) -> Attack:
    # A blow adds the damage bonus by itself, so a printed one comes off.
    damage = attack.damage if attack.kind == "firearm" else attack.damage.removesuffix(bonus)
    fields: dict[str, object] = {"damage": damage}
    if metres > (0 if attack.range else LONGEST_REACH):
        fields |= {"range": metres, "kind": attack.kind if attack.range else "missile"}
    return Attack.model_validate(dict(attack) | fields)


def _unread(block: StatBlock) -> str:
    """The same length, with all that was read blotted out."""
    letters = list(block.original)
    for start, end in block.spans:
        letters[start:end] = "\0" * (end - start)
    return "".join(letters)


def _left_over(block: StatBlock, after: int) -> str:
    """The words that no field took, such as its move and its description, as sentences."""
    sentences = []
    for found in PHRASE.finditer(_unread(block), after):
        phrase = LAST_LABEL.sub("", one_line(found[0])).lstrip(" ,;:.").rstrip(" ,;:")
        if BARE.fullmatch(phrase) or HEADINGS.fullmatch(phrase):
            continue
        about = block.about.get(found.start()) if not re.match(r"\W*[A-Z]|[.;\n]", found[0]) else ""
        phrase = f"{about}: {phrase}" if about else capital(phrase)
        sentences.append(phrase if phrase[-1] in '.!?”"' else f"{phrase}.")
    return " ".join(sentences)
