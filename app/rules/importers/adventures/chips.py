"""Chips for the checks, dice, creatures, money and people in prose. Every one must work."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from app.rules.adventures.counts import NUMBERS, SPELT
from app.rules.adventures.shelf import shelf
from app.rules.bar.readings import Reading, Readings
from app.rules.core.lens import Lens
from app.rules.core.words import plural
from app.rules.importers.adventures.blocks import blanked
from app.rules.importers.adventures.items import FoundCheck
from app.rules.importers.adventures.particulars import Particulars

DICE = r"\d{0,2}[dD]\d{1,3}(?:[+-]\d{1,2}(?![\ddD]))?"
ROLL = re.compile(rf"(?<![\w/=+-]){DICE}(?![\w/])")
HOW_MANY = rf"(?:\b(?P<count>{DICE}|[1-9]\d?|{SPELT}) +(?:[a-z]+ +)??)?"
SEE = re.compile(r"(?i) *(?: \(\w+\))? *: +see\b")  # in place of a stat block that is elsewhere
FIGHT = re.compile(
    r"(?i)\b(?:attack|ambush|fight|charge|lurk|guard|pounce|prowl|stalk|wait in|in wait)"
)
ARTICLE, VERB = re.compile(r"(?i)\ban? $"), re.compile(r" ([a-z]+s)\b")
SUM = re.compile(
    r"(?<![\w$,.])(?:\$\d+(?:,\d{3})*(?:\.\d\d)?|\d+(?:,\d{3})* dollars)(?![\w-]|[,.]\d)"
)
FOR_THE_TAKING = re.compile(  # and not a price
    r"(?i)\b(?:holds?|holding|contain\w*|finds?|found|hid\w*|carr(?:y|ies)|reward\w*|bounty|offers?"
    r"|pays|purse|pockets?|wallet|\w*box|chest|safe|cash|treasure|loot)\b"
)


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    text: str


@dataclass
class Foe:
    name: str
    count: str
    placed: bool  # its stat block is in a scene, and not in an appendix
    own: bool = True  # false for one of the bestiary's


@dataclass
class Found:
    """What one scene's chips have in them so far."""

    checks: list[FoundCheck] = field(default_factory=list)
    foes: list[str] = field(default_factory=list)
    people: set[str] = field(default_factory=set)
    takes_foes: bool = True
    counts: dict[str, str] = field(default_factory=dict)  # by name, as its prose gives them


class Chips:
    def __init__(
        self,
        game: Particulars,
        read_line: Callable[[Lens, str], Readings],
        see: Lens,
        foes: Sequence[Foe],
        people: Sequence[str],
    ) -> None:
        """`see` shows the campaign as it would be with this adventure in it."""
        self.game, self.read_line, self.see = game, read_line, see
        book = (
            Foe(it.name, "1", True, own=False)
            for it in see.catalogue.kind("creatures").book().values()
        )
        self.foes = {
            spelt.casefold(): foe
            for foe in (*book, *foes)
            for name in (foe.name, plural(foe.name))
            for spelt in (name, name.replace("’", "'"))
        }
        names = "|".join(map(re.escape, sorted(self.foes, key=len, reverse=True)))
        self.mention = re.compile(rf"(?i){HOW_MANY}(?<![\w-])(?P<name>{names})(?![\w’'-])")
        self.person = re.compile(rf"\b(?:{'|'.join(map(re.escape, people)) or '(?!)'})(?![\w’'-])")

    def reading(self, words: str, sort: str) -> Reading | None:
        """A name goes before a line, so words that name something else will not do."""
        if len(words) > 200 or re.search(r"[\[\]|*_]", words):
            return None
        sure = self.see(self.read_line, words).sure
        named = sure and self.see(shelf).find(words, ("scenes", "charts", "people", "items"))
        return sure if sure and sure.sort == sort and not named else None

    def for_foes(self, name: str, count: str) -> str:
        """The chip that brings them, or nothing if the command bar would misread it."""
        many = f"{count} {name if count == '1' else plural(name)}"
        lines = [name] * (count == "1") + [many, f"{count} {name}", f"add {many}"]
        return next((f"[[{line}]]" for line in lines if self._brings(line, name)), "")

    def _brings(self, line: str, name: str) -> bool:
        if not (reading := self.reading(line, "foes")):
            return False
        known = self.see(shelf).all("creatures")
        named = (known.get(key) for key in vars(reading.command).values() if isinstance(key, str))
        # Dice for a count leave the line itself as the command.
        return reading.command.type == "line" or any(it and it.name == name for it in named)

    def counts_in(self, words: str) -> dict[str, str]:
        """By creature, the first number that is given for several of them."""
        found: dict[str, str] = {}
        for said in self.mention.finditer(words):
            foe, count = self.foes.get(said["name"].casefold()), (said["count"] or "").lower()
            if foe and count and said["name"].casefold() == plural(foe.name).casefold():
                found.setdefault(foe.name, str(NUMBERS.get(count, count)))
        return found

    def in_row(self, text: str) -> str:
        """A chart's row is read out as it stands, so it gets no chip that would add words."""
        return self.in_prose(text, Found(), as_printed=True)

    def in_prose(self, markdown: str, found: Found, as_printed: bool = False) -> str:
        words, done, parts = blanked(markdown), list[Edit](), []
        for edits in (self._checks, self._people, self._foes, self._money, self._dice):
            for edit in edits(markdown, words, found):
                if all(edit.end <= other.start or other.end <= edit.start for other in done[-400:]):
                    done.append(edit)
        at = 0
        for edit in sorted(done, key=lambda edit: edit.start):
            if not as_printed or edit.text == f"[[{markdown[edit.start : edit.end]}]]":
                parts += [markdown[at : edit.start], edit.text]
                at = edit.end
        return "".join([*parts, markdown[at:]])

    def _checks(self, markdown: str, words: str, found: Found) -> Iterator[Edit]:
        for start, end, line in self.game.checks(words):
            if not (meant := self.reading(line, "check")):
                continue
            fields = vars(meant.command)
            check = FoundCheck(test=str(fields["test"]), dc=fields.get("dc"))
            if check.dc is None and any(it.test == check.test and it.dc for it in found.checks):
                continue  # it speaks of the check above
            if check not in found.checks:
                found.checks.append(check)
            printed = markdown[start:end]
            as_printed = self.reading(printed, "check")
            same = as_printed and as_printed.command == meant.command
            yield Edit(start, end, f"[[{printed}]]" if same else f"{printed} [[{line}]]")

    def _foes(self, markdown: str, words: str, found: Found) -> Iterator[Edit]:
        """One chip for each creature in a scene, since the forecast adds them up."""
        for said in self.mention.finditer(words) if found.takes_foes else ():
            foe, count = self.foes.get(said["name"].casefold()), (said["count"] or "").lower()
            if foe is None or foe.name in found.foes:
                continue
            known = words[: said.start()].lower().endswith(("the ", "these ", "those "))
            hostile = foe.own or FIGHT.search(words) or self._among_foes(words, said.start())
            if not foe.own and not count and ARTICLE.search(words[: said.start()][-4:]):
                # One of the bestiary's must be the subject, and attack or be printed as a term.
                verb = VERB.match(words, said.end())
                count = "1"
                hostile = bool(verb and (said["name"][0].isupper() or FIGHT.match(verb[1])))
            referred = said.start() < 3 and SEE.match(words, said.end())
            if foe.placed and not referred and (not count or known or not hostile):
                continue
            count = str(NUMBERS.get(count, count))
            many = said["name"].casefold() != foe.name.casefold()
            if chip := self.for_foes(foe.name, count or (foe.count if many else "1")):
                found.foes.append(foe.name)
                printed = markdown[said.start() : said.end()]
                exact = (
                    said["count"]
                    and printed.casefold() == f"{said['count']} {said['name']}".casefold()
                )
                same = (exact or f"[[{printed}]]".casefold() == chip.casefold()) and self._brings(
                    printed, foe.name
                )
                yield Edit(
                    said.start(), said.end(), f"[[{printed}]]" if same else f"{printed} {chip}"
                )

    def _among_foes(self, words: str, at: int) -> bool:
        """Whether the sentence there also counts some of the adventure's own creatures."""
        start, end = words.rfind(". ", 0, at) + 1, words.find(". ", at) + 1 or len(words)
        others = self.mention.finditer(words, max(start, at - 200), min(end, at + 200))
        named = (self.foes.get(it["name"].casefold()) for it in others if it["count"])
        return any(foe and foe.own for foe in named)

    def _people(self, markdown: str, words: str, found: Found) -> Iterator[Edit]:
        for said in self.person.finditer(markdown) if found.takes_foes else ():
            if said[0] not in found.people:
                found.people.add(said[0])
                yield Edit(said.start(), said.end(), f"[[{said[0]}]]")

    def _money(self, markdown: str, words: str, found: Found) -> Iterator[Edit]:
        """A click asks who gets it."""
        for said in SUM.finditer(words):
            sentence = words[max(0, said.start() - 200) : said.start()].rpartition(". ")[2]
            if sentence.endswith("worth "):  # a thing, and no money
                continue
            if (
                FOR_THE_TAKING.search(sentence)
                and self.see(self.read_line, said[0]).sort == "money"
            ):
                yield Edit(said.start(), said.end(), f"[[{said[0]}]]")

    def _dice(self, markdown: str, words: str, found: Found) -> Iterator[Edit]:
        for dice in ROLL.finditer(words):
            an_area = re.fullmatch(r"D\d+", dice[0])
            if not an_area and self.reading(dice[0], "dice"):
                yield Edit(dice.start(), dice.end(), f"[[{dice[0]}]]")
