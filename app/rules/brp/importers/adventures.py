"""How a printed BRP adventure gives its stat blocks and calls for its rolls."""

import re
from collections.abc import Iterator

from app.rules.brp.calc.sheet import ROLLS
from app.rules.brp.calc.skill_names import OTHER_NAMES
from app.rules.brp.importers.stat_blocks import NAMES, read_stat_blocks
from app.rules.brp.model.book import SKILLS
from app.rules.importers.adventures.particulars import NamedCheck, Particulars

VITAL = rf"(?:{NAMES})(?=:? {{1,2}}(?:\d|D\d|{NAMES}))"
OTHERS = (
    r"(?:EDU|SAN|HP|MP|PP|DB|MOV|Move|Hit Points|Power Points|Armou?r|Major Wound)(?=:? [+\d-])"
    r"|(?i:skills|attacks?|weapons?|spells|powers|armou?r|san(?:ity)? loss"
    r"|damage (?:bonus|modifier)):"
    r"|Damage (?:Bonus|Modifier)|[A-Z][a-z]+(?: \(?\w+\)?){0,2}:? \d{1,3}%"
)
OTHER_TESTS = [name.title() for names in OTHER_NAMES.values() for name in names.split(", ")]
TESTS = sorted({*(skill.name for skill in SKILLS.values()), *ROLLS.values(), *OTHER_TESTS})
LOSS = r"(?:\d*d\d+|\d+)/(?:\d*d\d+(?:\+\d)?|\d+)"
MIND = r"\b(?P<mind>SAN|Sanity|Stress)\b"
HOW_HARD = r"(?:\b(?P<hard>easy|difficult|hard) +)?"
# What may follow the roll: "(Difficult)", "at half chance" or "at -20%".
HARDER = re.compile(
    r" +(?P<open>\()?(?:(?:at|with) +(?:an? +)?)?"
    r"(?:(?P<hard>(?:easy|difficult|hard)(?=[).,;])|half chance)"
    r"|(?P<sign>[-+−–]) ?(?P<points>\d{1,2}) ?%(?: +(?:penalty|bonus|modifier))?)(?(open)\))",
    re.IGNORECASE,
)
AGAINST = r"(?:vs\.?|versus|against)"
WHOSE = r"(?:[\w’'-]+ +){0,3}?"  # "the old king's"
TEST = rf"(?-i:{'|'.join(map(re.escape, reversed(TESTS)))}|{NAMES})"
# The words before and after a roll that make it no plain one.
OPPOSED_BEFORE = re.compile(
    rf"(?i)\b(?:(?:opposed|contested|resistance)(?: +by +{WHOSE}| +)"
    rf"|{TEST}(?: +rolls?)? +{AGAINST} +{WHOSE})$"
)
OPPOSED_AFTER = re.compile(
    r"(?i),? +\(?(?:(?:is +)?(?:opposed|contested|resisted)|on +the +resistance"
    rf"|{AGAINST} +{WHOSE}(?:{TEST}|POT|potency|\d+))\b"
)
CALLS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{MIND}(?: +(?:roll|check|test|loss))?(?: +(?:of|for|at))?[ ,:]+"
        rf"(?P<open>\()?(?P<loss>{LOSS})(?(open)\)?)",
        rf"(?P<loss>{LOSS}) +{MIND}",
        rf"{HOW_HARD}\b(?P<test>(?-i:{NAMES}) ?[x×] ?[1-9])\b(?: +(?:roll|check))?",
        rf"{HOW_HARD}\b(?P<test>(?-i:{NAMES}))(?: +(?:resistance +)?roll)? +{AGAINST} +"
        rf"(?:{WHOSE}(?-i:POT|{NAMES}) +(?:of +)?)?(?P<force>\d{{1,3}})\b(?! ?%)",
        rf"{HOW_HARD}\b(?P<test>{TEST}) +(?:roll|check|test)s?\b",
    )
]


def checks_in(words: str) -> Iterator[NamedCheck]:
    found: list[NamedCheck] = []
    for call in (call for pattern in CALLS for call in pattern.finditer(words)):
        parts = call.groupdict()
        if "loss" in parts:
            line = f"{'Stress' if call['mind'].lower() == 'stress' else 'Sanity'} {call['loss']}"
        else:
            what = f"vs {call['force']}" if "force" in parts else "roll"
            line = f"{call['hard'] or ''} {call['test']} {what}".strip()
        end = call.end()
        if more := HARDER.match(words, end):
            points = f"{'+' if more['sign'] == '+' else '-'}{more['points']}%"
            line, end = f"{line} {more['hard'] or points}", more.end()
        if not parts.keys() & {"loss", "force"} and (
            OPPOSED_BEFORE.search(words, max(0, call.start() - 80), call.start())
            or OPPOSED_AFTER.match(words, end)
        ):
            continue  # a plain call would have other odds
        if not any(call.start() < it.end and it.start < end for it in found[-200:]):
            found.append(NamedCheck(call.start(), end, line))
    return iter(sorted(found))


IN_PRINT = Particulars(
    vital=re.compile(rf"\b{VITAL}"),
    field=re.compile(rf"\b(?:{VITAL}|{OTHERS})"),
    stat_blocks=read_stat_blocks,
    checks=checks_in,
)
