"""People whom the prose introduces with their trade: "Silas Crane, the miller, is nervous"."""

import re
from collections.abc import Collection, Iterable

from app.rules.adventures.shelf import key_for
from app.rules.common.pieces import TITLES
from app.rules.importers.adventures.blocks import SMALL_WORDS
from app.rules.importers.adventures.items import FoundPerson

# Players are told a person's trade, so none of these gives a secret away.
TRADE = (
    r"\w+(?:keeper|smith|master|mistress|ologist|monger)|barkeep|bartender|barber|banker|baker"
    r"|butcher|butler|captain|clerk|conductor|cook|curator|dentist|deputy|detective|doctor|driver"
    r"|editor|engineer|farmer|ferryman|fisherman|foreman|grocer|guide|inspector|janitor|landlady"
    r"|landlord|lawyer|librarian|maid|marshal|mayor|merchant|midwife|miller|miner|nurse|operator"
    r"|owner|parson|peddler|preacher|priest(?:ess)?|professor|proprietor|prospector|rancher"
    r"|reporter|scholar|schoolteacher|scout|sexton|sheriff|teacher|trader|trapper|undertaker|widow"
)
WORD = r"(?:(?:Mrs?|Dr|Rev)\.|(?:O[’']|Ma?c)?[A-ZÁÉÍÓÚ][a-zà-ÿ]{1,18})"
NAME = rf"(?P<name>{WORD}(?: {WORD}){{1,2}})"
INTRODUCED = re.compile(
    rf"(?<![\w’'-]){NAME}(?:, (?:the|an?)| is (?:the|an?)| \() ?(?:[a-z’'-]+ ){{0,2}}?"
    rf"(?P<trade>{TRADE})(?=[,.;)]| (?:who|of|at|and|with)\b)"
)
OPENERS = SMALL_WORDS | {"if", "when", "only", "then", "here", "ask", "inside", "behind", "after"}


def people_in(paragraphs: Iterable[str], taken: Collection[str]) -> tuple[FoundPerson, ...]:
    """Chips go by name, so nobody is given one that is `taken`, as by a stat block."""
    found: dict[str, FoundPerson] = {}
    for words in paragraphs:
        for said in INTRODUCED.finditer(words):
            first, *rest = said["name"].split()
            name = " ".join(rest) if first.lower() in OPENERS else said["name"]
            if " " in name and key_for(name) not in taken and rest[-1].lower() not in TITLES:
                notes = words[said.end("name") - len(name) :][:2000]
                person = FoundPerson(name=name, trade=said["trade"].capitalize(), notes=notes)
                found.setdefault(key_for(name), person)
    return tuple(found.values())
