"""What every game's command bar shares: dice, talk, undo, and reading names."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ValidationError

from app.rules.bar.readings import Reading, Readings, Sort
from app.rules.common.pieces import Actor, BaseCharacter, Who, dying_words
from app.rules.common.talk import RollDice, Say
from app.rules.core.command import Command, Line, Undo
from app.rules.core.lens import Lens
from app.rules.core.mistakes import first_mistake, label_at
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import InSight
from app.rules.core.state import State, every
from app.rules.core.words import capital, listed

DICE = r"\d*d\d+(?:[+-](?:\d*d)?\d+)*"
AMOUNT = rf"(?:{DICE}|\d+)"
# Left in a foe's name, these are a number that was mistyped.
SLIP = re.compile(r"(?i) (?:(?:ac|hp|hd|armou?r|dex|dodge|init)(?![a-z])|[+-]\d|\d*d\d|\d+%).*")
TIME = re.compile(r"(?i)(?:sec|second|min|minute|round|turn|hr|hour|night|day|week|month|year)s?")
# A stem and its plural ending, and the ending that one of them has.
SINGULARS = {
    ("m", "en"): "an",
    ("wol|thie|dwar|el|al", "ves"): "f",
    ("kni|wi", "ves"): "fe",
    (r"\b[ml]", "ice"): "ouse",
    ("g", "eese"): "oose",
    ("child|ox", "r?en"): "",
    (r"zombie|junkie|pixie|nixie|brownie|collie|rookie|genie|apache|comanche|\baxe", "s"): "",
    ("", "ies"): "y",
    ("ch|sh|ss|x|ado|ito|alo|ero", "es"): "",
    ("[^su]", "s"): "",
}


# What may follow somebody's name, and the command for their id and the match.
Patterns = Mapping[str, Callable[[str, re.Match[str]], Command]]


class TypedLine(Command):
    """A line from the judge's command bar, which stands for another command."""

    type: Literal["line"] = "line"
    text: Line
    WORDS: ClassVar[Mapping[str, Callable[[], Command]]]  # the commands that are one word
    PASS_TIME: ClassVar[tuple[str, ...]]  # the types of those that ask first if somebody is dying

    def meant(self, state: State) -> Command:
        text = self.text.replace("−", "-").replace("–", "-")
        bare = text.removesuffix(" anyway")
        word = self.WORDS.get(bare.lower())
        command = word() if word else _in_any_game(text) or self.read(bare, state)
        asks = bare == text and command.type in self.PASS_TIME
        if asks and (danger := dying_words(every(state, BaseCharacter))):
            raise Refusal(f"{danger} Tend to them first, or type “{text} anyway”.")
        return command.model_copy(update={"table": self.table})

    def read(self, text: str, state: State) -> Command:
        raise NotImplementedError


def make(kind: type[Command], **fields: Any) -> Command:
    given = {name: value for name, value in fields.items() if value is not None}
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise Refusal(first_mistake(error, kind)) from None


def _in_any_game(text: str) -> Command | None:
    line = text.lower()
    first = line.partition(" ")[0]
    if line == "undo":
        return Undo()
    if first == "say":
        return make(Say, text=text[4:])
    if first in ("/h", "hidden", "secret"):
        return RollDice(expression=text[len(first) :], hidden=True)
    return RollDice(expression=text) if re.match(r"[/!(\[]|[\d(+* -]*d ?[\d%]", line) else None


def singular(name: str) -> str:
    """Good enough for "3 wolves", "2 gunmen" and "20 zombies"."""
    head, of, rest = name.partition(" of ")
    if of:
        return f"{singular(head)} of {rest}"
    for ending, one in SINGULARS.items():
        if found := re.search(f"({ending[0]}){ending[1]}$", name, re.IGNORECASE):
            return name[: found.end(1)] + one
    return name


def one_called(name: str, among: Sequence[Who], hint: str) -> Who:
    """The closest fit: a whole name, then a whole word of one, then the start of a word."""
    tests: tuple[Callable[[str], object], ...] = (
        lambda full: full == name,
        lambda full: f" {name} " in f" {full} ",
        lambda full: f" {name}" in f" {full}",
    )
    for fits in tests:
        found = [who for who in among if fits(who.name.lower())]
        found = [who for who in found if who.alive] or found
        if len(found) == 1:
            return found[0]
        if found:
            names = listed([who.name for who in found[:5]], "or")
            raise Refusal(f"“{name}” could be {names}. Type more of the name.")
    raise Refusal(f"Nobody here is called “{name}”. {hint}")


def about_somebody(line: str, state: State, patterns: Patterns, hint: str) -> Command:
    """A name, and then the first of the patterns that fits. Their groups count from 2."""
    for pattern, command in patterns.items():
        if found := re.fullmatch(rf"(.+?) {pattern}", line):
            return command(one_called(found[1], every(state, Actor), hint).id, found)
    raise Refusal(f"Could not make out “{line}”. {hint}")


def value_names(values: type[BaseModel]) -> dict[str, str]:
    """Each value of `edit`, by what may be typed for it: "max_hp", "max hp" or "full hp"."""
    keys = [field.alias or name for name, field in values.model_fields.items()]
    return {
        typed: key
        for key in keys
        for typed in (label_at(values, [key]).lower(), key.replace("_", " "), key)
    }


def any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, words))


def span_of_time(length: str, unit: str) -> dict[str, object]:
    """The fields of a command that takes a length of time. The clocks count weeks in days."""
    weeks = unit == "week"
    return {"length": int(length) * (7 if weeks else 1), "unit": "days" if weeks else f"{unit}s"}


def foe_name(text: str, count: int, example: str) -> str:
    """What is left of a line of foes, once each part that was read has been replaced by ";"."""
    name, _, unread = text.partition(";")
    if TIME.fullmatch(name.strip()):
        raise Refusal(f"The clock does not count “{name.strip()}”. Try rounds, hours or days.")
    if slip := SLIP.search(name):
        unread = slip[0]
    if unread := unread.strip("; "):
        raise Refusal(f"Could not read “{unread}”. Try “{example}”.")
    return capital(singular(name.strip()) if count > 1 else name.strip())


SORTS: dict[str, Sort] = {
    "call": "check", "roll": "dice", "add_foe": "foes", "bring_foes": "foes",
    "add_creature": "foes", "reinforce": "foes", "hurt": "harm", "heal": "healing",
}  # fmt: skip


def line_reader(kind: type[TypedLine]) -> Callable[[Lens, str], Readings]:
    def read_line(see: Lens, line: str) -> Readings:
        try:
            command = make(kind, text=line).meant(InSight(see))
        except Refusal as refusal:
            return Readings(problem=str(refusal))
        return Readings(Reading(command, line, SORTS.get(command.type, "other")))

    return read_line
