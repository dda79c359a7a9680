"""The judge's typed line: "stress 0/1d6", "spot hidden kessa", "kessa -2", "3 ghouls"."""

import re
from typing import Any, ClassVar

from app.rules.brp.calc import sheet
from app.rules.brp.commands.calls import Call
from app.rules.brp.commands.clock import AdvanceClock, EndFight, NextTurn, StartFight
from app.rules.brp.commands.editing import Edit, Values
from app.rules.brp.commands.experience import CallExperience
from app.rules.brp.commands.foes import AddCreature, AddFoe
from app.rules.brp.commands.wounds import Heal, Hurt
from app.rules.brp.model.book import SKILLS, WEAPONS
from app.rules.brp.model.pieces import Character
from app.rules.common import command_bar
from app.rules.common.command_bar import AMOUNT, DICE, any_of, make, span_of_time
from app.rules.core.command import Command
from app.rules.core.state import State, every

HINT = "Try “stress 0/1d6”, “listen”, “kessa -2”, “3 ghouls” or “3d6”."
VALUES = command_bar.value_names(Values) | {"san": "sanity", "armor": "ac"}
TESTS = {
    **{key.replace("-", " "): key for key in (*SKILLS, *sheet.RESERVED)},
    **{name.lower(): key for key, name in sheet.ROLLS.items()},
    "spot": "spot-hidden",
    "stealth": "sneak",
    "san": "sanity",
}


class TypedLine(command_bar.TypedLine):
    """A line from the judge's command bar, which stands for another command."""

    WORDS: ClassVar = {
        "fight": StartFight, "next": NextTurn, "end": EndFight, "experience": CallExperience,
    }  # fmt: skip
    PASS_TIME = ("advance_clock", "end_fight")

    def read(self, text: str, state: State) -> Command:
        line = text.lower()
        if found := re.fullmatch(r"(rest )?\+?(\d+) (round|minute|hour|day|week)s?", line):
            return make(AdvanceClock, safe=bool(found[1]), **span_of_time(found[2], found[3]))
        if found := re.fullmatch(r"(?:(\d+) )?(occulis|rh['’]?knaus)((?: [a-z]+)*)", line):
            flags = dict.fromkeys(found[3].split(), True)
            creature = re.sub("['’]", "", found[2])
            if flags.keys() <= {"rolled", "hidden", "veiled", "silk", "villain"}:
                return make(AddCreature, creature=creature, count=found[1], **flags)
        if found := re.fullmatch(r"(\d+) (.+)", text):
            return _foes(int(found[1]), found[2])
        for words in sorted(TESTS, key=len, reverse=True):
            if re.match(rf"{words}($| (?![+-]))", line):  # "art -2" is about somebody
                return _call(TESTS[words], line[len(words) :], state)
        return _about_somebody(line, state)


def _call(test: str, rest: str, state: State) -> Command:
    fields: dict[str, Any] = {"test": test, "subjects": []}
    for word in rest.replace(",", " ").split():
        if "/" in word:
            fields["loss"] = word
        elif word in ("easy", "difficult"):
            fields["difficulty"] = word
        elif word == "now":
            fields["now"] = True
        elif word not in ("all", "everyone", "check", "roll", "and"):
            fields["subjects"].append(
                command_bar.one_called(word, every(state, Character), HINT).id
            )
    return make(Call, **fields)


def _foes(count: int, text: str) -> Command:
    """For example "3 ghouls hp 13 armour 1 dex 13 45% 1d6" or "2 guards spear"."""
    fields: dict[str, Any] = {}
    patterns = {
        "hp": rf"hp ?({AMOUNT})", "ac": r"(?:ac|armou?r) ?(\d+)", "dex": r"dex ?(\d+)",
        "dodge": r"dodge ?(\d+)%?", "skill": r"(\d+)%", "damage": f"({DICE})",
        "weapons": f"({'|'.join(WEAPONS)})", "hidden": "(hidden)", "veiled": "(veiled)",
    }  # fmt: skip
    for key, pattern in patterns.items():
        if found := re.search(rf" {pattern}(?= |$)", text, re.IGNORECASE):
            fields[key] = key in ("hidden", "veiled") or found[1].lower()
            text = text.replace(found[0], " ;", 1)
    name = command_bar.foe_name(text, count, "3 ghouls hp 13 45% 1d6")
    if "dex" in fields:
        fields["characteristics"] = {"dex": fields.pop("dex")}
    return make(AddFoe, name=name, count=count, **fields)


def _about_somebody(line: str, state: State) -> Command:
    names = any_of(VALUES)
    patterns: command_bar.Patterns = {
        rf"({names}) ([+-]?\d+)": lambda who, m: make(
            Edit, subject=who, values={VALUES[m[2]]: m[3]}
        ),
        rf"- ?({AMOUNT})": lambda who, m: make(Hurt, subject=who, amount=m[2]),
        rf"\+ ?({AMOUNT})": lambda who, m: make(Heal, subject=who, amount=m[2]),
    }
    return command_bar.about_somebody(line, state, patterns, HINT)
