"""The columns of a class's table: what their headings are called, and how their cells read."""

import re
from typing import Any

OTHER = ""  # a column that Trailhand has no use for
# Tried in order, at the start of what is left of the heading.
HEADINGS = (
    (r"(max\w* )?(spell|recipe|miracle) level|max\w* active recipes|threat( range)?", OTHER),
    (r"(hit|hp) (die|dice)|hd|hit points", OTHER),
    (r"(character |class )?(level|lvl|lv)", "level"),
    (r"(attack|atk|att|to hit|bab)( bonus| mod\w*)?( deed die)?", "attack"),
    (r"crit\w*( hit)?( die| dice)?( table)?", "crit_die"),
    (r"fumble( die| dice)?", "fumble_die"),
    (r"act(ion)?( die| dice)?", "action_dice"),
    (r"ref(lex)?( save)?", "ref"),
    (r"fort(itude)?( save)?", "fort"),
    (r"will(power)?( save)?", "will"),
    (r"title", "title"),
    (r"fame", "fame"),
    (r"(xp|exp|experience)( required| needed| points)?", "xp"),
    (r"(known )?mundane( \w+s)?", "mundane"),
    (r"(known )?(spells|miracles|recipes|contraptions|powers)( known)?( by level)?", "powers"),
    (r"\w+ (die|dice)", "die"),
    (r"\w+", OTHER),
)
HEADING = re.compile("|".join(rf"(?P<h{n}>(?:{words})\b)" for n, (words, _) in enumerate(HEADINGS)))

DIE = r"\+? ?1?d\d{1,3}"
BONUS = r"(?:[+-] ?)?\d{1,2}"
CELLS = {
    "level": r"\d{1,2}(?:st|nd|rd|th|\.)?",
    "attack": rf"{DIE}(?:\+\d)?|{BONUS}",
    "die": rf"{DIE}(?:\+\d)?",
    "crit_die": rf"{DIE}(?:\+\d)?(?: ?/ ?[a-z]+)?|[a-z]+ ?/ ?{DIE}",
    "fumble_die": DIE,
    "action_dice": r"\d?d\d\d(?: ?[+,/] ?\d?d\d\d)*",
    "ref": BONUS,
    "fort": BONUS,
    "will": BONUS,
    "fame": r"\d{1,3} ?%?",
    "xp": r"\d[\d,]{0,9}",
    "powers": r"\d{1,2}(?:/\d{1,2})?",
    "mundane": r"\d{1,2}",
}


def heading_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def columns_in(words: list[str]) -> list[str]:
    """The field that each column fills. Only the first of a kind counts."""
    found: list[str] = []
    for heading in HEADING.finditer(" ".join(words)):
        field = HEADINGS[int(str(heading.lastgroup)[1:])][1]
        found.append(OTHER if field in found else field)
    return found


def values_in(field: str, cell: str) -> dict[str, Any] | None:
    """A cell's fields of a row: none for a blank or a dash, and None if it makes no sense."""
    cell = " ".join(cell.replace("*", "").split())
    if field == OTHER or not cell.strip("-"):
        return {}
    if field == "title":
        return {field: cell}
    cell = re.sub(r"[.,]00?$", "", cell.lower())  # a spreadsheet may write 3 as 3.0
    if field.endswith("die") and cell.isdecimal():
        cell = f"d{cell}"
    if not re.fullmatch(CELLS[field], cell):
        return None
    dice = [(int(count or 1), int(sides)) for count, sides in re.findall(r"(\d?)d(\d+)", cell)]
    if field == "action_dice":
        return {field: tuple(sides for count, sides in dice for _ in range(count))}
    if dice and field == "attack":  # a deed die stands in for the bonus, as a class die does
        plus = re.search(r"\d\+(\d)", cell)
        return {"die": dice[0][1], "attack": int(plus[1]) if plus else 0}
    if dice:
        return {field: dice[0][1]}
    numbers = [int(one) for one in re.findall(r"-?\d+", re.sub("[ ,]", "", cell))]
    if field == "xp" and not numbers[0]:
        return {}
    return dict(zip((field, "mundane"), numbers, strict=False))
