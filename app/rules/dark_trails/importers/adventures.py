"""How a printed Dark Trails adventure gives its stat blocks and calls for its checks."""

import re
from collections.abc import Iterator

from app.rules.dark_trails.calc.check_plans import name_of
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model.facts import Test
from app.rules.importers.adventures.particulars import NamedCheck, Particulars

VITAL = (
    r"(?i:init(?:iative)?)(?=:? {0,2}(?:[+−–-] ?\d|\d|always|attacks|acts|last))|(?:Atk|ATK)\b"
    r"|(?:AC|HD|Armou?r Class|Hit Dic?e|Hit Points|HP|(?<!\d )hp)(?=:? {0,2}\d)"
)
OTHERS = (
    r"(?:MV|SP|SV|AL)\b|Attacks?(?=:|.{1,40}[+-]\d)|(?:Special|Saves|Saving Throws|Alignment):"
    r"|(?:Act|ACT|Action Dic?e|Speed|Move|Movement|Crit)(?=:| \d+[d’' ]| [A-Z]+/)"
    r"|(?:Saves )?(?:Fort(?:itude)?|Ref(?:lex)?|Will)(?=:? ?[+−–-]\d)|Path(?=:? (?:PO[DR]|WTL))"
)
TESTS = {test.value[:3]: test for test in Test} | {"agl": Test.AGILITY, "lck": Test.LUCK}
TEST = (
    r"\b(?:fort(?:itude)?|ref(?:lex(?:es)?)?|will?power|will|str(?:ength)?|agi(?:lity)?|agl"
    r"|sta(?:mina)?|per(?:sonality)?|int(?:elligence)?|luck|lck|grit)\b"
)
EITHER = rf"(?P<test>{TEST})(?:(?: +or +|/)(?P<other>{TEST}))?"
ROLL = r"(?: +(?:ability|skill|\(\w+\)))? +(?:saves?|saving +throws?|checks?|rolls?|tests?)\b"
DC = r"\b(?:DC|difficulty(?: class)?)(?: of)?[ :=]{0,4}(?P<dc>\d{1,2})\b"
CALLS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{DC}[ ,]+{EITHER}(?P<roll>{ROLL})?",
        rf"{EITHER}(?P<roll>{ROLL})?(?:(?: +[a-z’'-]+){{0,7}}? *(?P<open>[(\[]) *"
        rf"|[ ,:–—-]+(?:(?:at|vs\.?|versus|against|with|of) +(?:an? +)?)?)"
        rf"{DC}(?(open)(?: *[)\]])?)",
        rf"{DC}(?P<roll>{ROLL}) +(?:of|vs\.?|against|using|on) +{EITHER}",
        rf"(?P<test>\b(?:luck|(?:(?<=\ba )|(?<=\ban )){TEST}))(?P<roll>{ROLL})",
        r"\b(?P<roll>rolls? +(?:under|below)|tests?|checks?) +"
        r"(?:(?:their|his|her) +)?(?P<test>(?-i:Luck))\b",
    )
]


def checks_in(words: str) -> Iterator[NamedCheck]:
    """In the order that they are printed."""
    found: list[NamedCheck] = []
    for call in (call for pattern in CALLS for call in pattern.finditer(words)):
        parts = call.groupdict()
        a_verb = call["test"].islower() and not parts["roll"]  # "DC 12 will open it"
        if a_verb or any(call.start() < it.end and it.start < call.end() for it in found[-200:]):
            continue
        start = call.start()
        if parts.get("other"):  # each of the two has its own chip
            found.append(NamedCheck(start, call.end("test"), _line(call["test"], parts.get("dc"))))
            start = call.start("other")
        test = parts.get("other") or call["test"]
        found.append(NamedCheck(start, call.end(), _line(test, parts.get("dc"))))
    return iter(sorted(found))


def _line(printed: str, dc: str | None) -> str:
    test = TESTS[printed[:3].lower()]
    name = name_of(test)
    return f"{name}, DC {dc}" if dc and test != Test.LUCK else name


IN_PRINT = Particulars(
    vital=re.compile(rf"\b(?:{VITAL})"),
    field=re.compile(rf"\b(?:{VITAL}|{OTHERS})"),
    stat_blocks=read_stat_blocks,
    checks=checks_in,
)
