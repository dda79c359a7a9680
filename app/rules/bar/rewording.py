"""Plainer ways to say a line that cannot be read as it stands."""

import re
from collections.abc import Iterator

from app.rules.bar.clause import FIGURES, VERBS, WHO, Line
from app.rules.bar.grammar.items import is_tangible, things
from app.rules.bar.nouns import SCENERY
from app.rules.bar.parts import Part
from app.rules.bar.slips import is_slip
from app.rules.bar.tokens import keys

DEEDS = ("attack", "heal", "give", "spend", "lose", "raise", "condition", "become", "kill")
PRAISE = ("good", "great", "nice", "well", "bad", "tough", "clever", "brilliant", "too")
MOST_WORDS = 9
BODY = "arm|leg|shoulder|chest|gut|belly|head|face|hand|foot|back|ribs|side|thigh|neck|knee|ankle"
SPELLINGS = (
    # What a failure costs is the judge's to deal, once the dice are in.
    (r"^(.*\b(?:save|check|dc)\b.*?),? or (?:else |be |take|suffer|lose|fall|get|go).*", r"\1"),
    (r"\s*[-=]>\s*|\s*→\s*", " to "),
    (r"\bw/ ?", "with "),
    (r"^((?:can|could) (?:i get|i have|you)\b.*?)\s*\?$", r"\1"),
    (rf" (?:in|through|across|on) (?:the|his|her) (?:left |right )?(?:{BODY})\b", ""),
    (r"\b(hours?|minutes?|days?) (\w+ing)\b", r"\1 while \2"),
    (r"^the \w+(?: \w+)? (?:takes|took|lasts) (?=.*(?:hour|minute|day)s?$)", "wait "),
    (r"^\w+ing (?:the|a|an) \w+(?: \w+)? (?:takes|took) (?=.*(?:hour|minute|day)s?$)", "wait "),
    (r"^(?:ok|okay|alright|all right|right|so|well),? (?:folks|guys|gang|partners)[,:!] ", ""),
    (r"^mark (.+?) as (?=\w+$)", r"\1 is "),
    (r"^put (.+?) in(?:to)? (\w+)['’]s (?:pack|bag|pocket|saddlebags?)$", r"give \2 \1"),
    (r"^the \w+ (?:puts|lays) (a hex|\w+ hexes) on (.+)", r"give \2 \1"),
    # Foes have no purse and no XP, so "them" is the posse.
    (r"\b(?:(?:each|all) of them|them (?:each|all))\b(?=.*(?:\$|dollar|xp))", "everyone"),
    (r"^they (?:each|all)\b(?=.*(?:\$|dollar|xp))", "everyone"),
)


def rewordings(line: Line, parts: list[Part]) -> Iterator[str]:
    text = line.text
    for pattern, words in SPELLINGS:
        text = re.sub(pattern, words, text, flags=re.IGNORECASE)
    if text != line.text:
        yield text
        return
    for reword in (_count_first, _without_preamble, _without_cause, _with_a_verb):
        if found := reword(line, parts):
            yield found


def _is_name(part: Part) -> bool:
    return part.any(*WHO, "all") and "unknown" not in part


def _is_scenery(line: Line, parts: list[Part]) -> bool:
    """Whether these words can be left out: no name, however misspelt, no number and no doubt."""
    names = [key[0] for key in line.roster.names if not key[1:]]
    return 0 < len(parts) <= MOST_WORDS and not any(
        part.any(*WHO, *FIGURES, "hedge", "but")
        or ("unknown" in part and any(is_slip(part.key[0], name) for name in names))
        for part in parts
    )


def _count_first(line: Line, parts: list[Part]) -> str | None:
    """From "add cultist x5" and "give amos torch x3"."""
    at = next((at for at, part in enumerate(parts[:-1]) if part.key == ("x",)), 0)
    if not at or "amount" not in parts[at + 1]:
        return None
    first = at
    while first and not parts[first - 1].any(*VERBS, *FIGURES, "summon", "buy", "filler", "and"):
        named = parts[first - 1].tags.get("who")
        if _is_name(parts[first - 1]) and not (named and named.members[0].kind):
            break
        first -= 1
    if first == at:
        return None
    name = line.text[parts[first].start : parts[at - 1].end]
    start = parts[first - bool(first and "one" in parts[first - 1])].start
    return line.with_(start, parts[at + 1].end, f"{parts[at + 1]['amount'].text} {name}")


def _without_preamble(line: Line, parts: list[Part]) -> str | None:
    """From "the roof caves in and everyone takes 3" and "good thinking, amos gets a boon"."""
    for at, part in enumerate(parts[2:-1], 2):
        pause = "and" in part or part.key == ("so",) or line.text[parts[at - 1].end] in "!:-—"
        told = ("article" in parts[0] and at > 2) or "".join(parts[0].key[:1]) in SCENERY
        praise = parts[0].key[:1] and parts[0].key[0] in PRAISE
        if pause and (told or praise) and _is_scenery(line, parts[:at]):
            return line.text[parts[at + ("and" in part)].start :]
    return None


def _without_cause(line: Line, parts: list[Part]) -> str | None:
    """From "the venom costs finn 3 stamina" and "a beam falls on amos for 3 damage"."""
    victim = next((at for at, part in enumerate(parts) if _is_name(part)), 0)
    for at, verb in enumerate(parts[1:victim], 1):
        told = verb.any(*DEEDS) and verb.key and verb.key[0].endswith(("s", "ed", "did", "gave"))
        between = parts[at + 1 : victim]
        direct = all("article" in part for part in between) or any(
            part.key in (("to",), ("on",), ("from",), ("off",)) for part in between
        )
        if told and direct and not verb.any("become") and _is_scenery(line, parts[:at]):
            cause = f" from {line.text[: verb.start]}" if "attack" in verb else ""
            return line.text[verb.start :] + cause.rstrip()
        if verb.key == ("knocks",) and _is_scenery(line, parts[:at]):
            return line.text[verb.start :]
    blow = re.search(r"(?i) for (\S+ (?:\w+ )?(?:damage|dmg))\W*$", line.text)
    if blow and victim > 2 and "article" in parts[0] and _is_scenery(line, parts[:victim]):
        return f"hit {line.text[parts[victim].start :]}"
    return None


def _with_a_verb(line: Line, parts: list[Part]) -> str | None:
    """From "spyglass to amos" and "amos + rope"."""
    if found := re.fullmatch(
        r"(?i)\+? ?(?P<thing>.+?) (?:goes )?(?:to|for) (?P<who>.+)", line.text
    ):
        sign = "+"
    elif found := re.fullmatch(r"(?P<who>.+?) (?P<sign>[+-]) ?(?P<thing>\D.*)", line.text):
        sign = found["sign"]
    else:
        return None
    thing = [part for part in parts if found.start("thing") <= part.start < found.end("thing")]
    known = keys(found["thing"]) in line.see(things, line.game)
    if not thing or any(part.any(*VERBS, *WHO) for part in thing[:-1]):
        return None
    if not known and not is_tangible(found["thing"]):
        return None
    return f"{found['who']} {'gets' if sign == '+' else 'loses'} {found['thing']}"
