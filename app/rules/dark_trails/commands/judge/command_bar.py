"""The judge's typed line: "grit 12 all", "cole -2", "20 zombies", "3d6"."""

import re
from typing import Any, ClassVar

from app.rules.common import command_bar
from app.rules.common.command_bar import AMOUNT, any_of, make, span_of_time
from app.rules.core.command import Command
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat, State, every
from app.rules.dark_trails.commands.characters.boons import GiveChips
from app.rules.dark_trails.commands.characters.recovery import Rest
from app.rules.dark_trails.commands.combat.fights import EndFight, NextTurn, StartFight
from app.rules.dark_trails.commands.judge.afflictions import AddCondition
from app.rules.dark_trails.commands.judge.bestiary import BringFoes
from app.rules.dark_trails.commands.judge.calls import Call
from app.rules.dark_trails.commands.judge.clocks import AddClock
from app.rules.dark_trails.commands.judge.editing import Describe, Edit, SetDistance, Values
from app.rules.dark_trails.commands.judge.foes import AddFoe, Reinforce
from app.rules.dark_trails.commands.judge.passing_time import AdvanceClock
from app.rules.dark_trails.commands.judge.wounds import Heal, Hurt
from app.rules.dark_trails.model.book import CONDITIONS, WEAPONS, Trait
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.library import key_for, library_in
from app.rules.dark_trails.model.pieces.fighters import Character, Foe

TESTS = {
    **{test.value: test for test in Test},
    **{test.value[:3]: test for test in list(Test)[:5]},
    "fortitude": Test.FORT,
    "reflex": Test.REF,
    "willpower": Test.WILL,
}
UNIT = r"(round|turn|hour|day|week)s?"
VALUES = command_bar.value_names(Values)
CONDITION_NAMES = {
    **{kind.name.lower(): key for key, kind in reversed(CONDITIONS.items())},
    **{typed: key for key in CONDITIONS for typed in (key, key.replace("-", " "))},
}
PLAIN = {"ac": 10, "hp": "d8", "weapons": [], "last": 0, "fearless": 0, "fans": 0}
HINT = "Try “grit 12 all”, “cole -2”, “20 zombies” or “3d6”."


class TypedLine(command_bar.TypedLine):
    """A line from the judge's command bar, which stands for another command."""

    WORDS: ClassVar = {
        "fight": StartFight, "init": StartFight, "initiative": StartFight,
        "next": NextTurn, "end": EndFight, "rest": Rest,
    }  # fmt: skip
    PASS_TIME = ("advance_clock", "rest")

    def read(self, text: str, state: State) -> Command:
        line = text.lower()
        first, _, rest = line.partition(" ")
        if found := re.fullmatch(rf"(.+): ?({AMOUNT})(?: (round|hour|day)s?)?", text):
            return make(AddClock, name=found[1], size=found[2], pace=found[3] and f"{found[3]}s")
        if first in TESTS and not rest.startswith(("+", "-")):  # "will -2" is about somebody
            return _call(TESTS[first], rest, state)
        if found := re.fullmatch(r"(\d+) ?(?:ft|feet|')", line):
            return make(SetDistance, feet=found[1])
        if found := re.fullmatch(rf"\+?(\d+) {UNIT}", line):
            return make(AdvanceClock, **span_of_time(found[1], found[2]))
        if found := re.fullmatch(r"(bed )?rest(?: (\d+) (night|day|week)s?)?", line):
            days = found[2] and span_of_time(found[2], found[3])["length"]
            return make(Rest, days=days, care="bed" if found[1] else "night")
        if found := re.fullmatch(r"(\+?)(\d+) (.+)", text):
            return _foes(int(found[2]), found[3], state, more=bool(found[1]))
        return _about_somebody(line, state)


def _call(test: Test, rest: str, state: State) -> Command:
    fields: dict[str, Any] = {"test": test, "subjects": []}
    for word in re.sub(r"(\d+) hd", r"\1hd", rest).replace(",", " ").split():
        if found := re.fullmatch(r"(?:dc)?(\d+)(hd)?", word):
            fields["hit_dice" if found[2] else "dc"] = found[1]
        elif word in ("lowest", "front"):
            fields["who"] = "lowest_luck" if word == "lowest" else "front_rank"
        elif word in ("now", "untrained"):
            fields |= {"now": True} if word == "now" else {"trained": False}
        elif word not in ("all", "everyone", "dc", "check", "save", "and"):
            seats = [seat.id for seat in every(state, Seat) if seat.name.lower() == word]
            folk = every(state, Character)
            hand = [who.id for who in folk if who.seat in seats]
            fields["subjects"] += hand or [command_bar.one_called(word, folk, HINT).id]
    return make(Call, **fields)


def _foes(count: int, text: str, state: State, more: bool) -> Command:
    """For example "3 bandits ac 12 hp 2d6 colt-navy +1" or "20 zombies bite +2 1d4"."""
    fields: dict[str, Any] = {"ac": 10, "hp": "d8", "weapons": []}
    for stat, key in (("ac", "ac"), ("hp", "hp"), ("hd", "hit_dice")):
        if found := re.search(rf"\b{stat} ?({AMOUNT})\b", text, re.IGNORECASE):
            fields[key], text = found[1], text.replace(found[0], ";")
            if key == "hit_dice" and "d" in found[1] and fields["hp"] == "d8":
                fields["hp"] = found[1]
    for flag in ("hidden", "veiled", "last", "fearless", "fans"):
        text, fields[flag] = re.subn(rf" {flag}\b", ";", text, count=1)
    if found := re.search(rf"[ ;]([a-z-]+) ([+-]\d+)(?: \(?({AMOUNT})\)?)?", text, re.IGNORECASE):
        text, fields["bonus"] = text.replace(found[0], ";"), found[2]
        if _is_the_books(found[1].lower(), found[3]):
            fields["weapons"].append(found[1].lower())
        else:
            fields |= {"attack": found[1].capitalize(), "damage": found[3]}
    words = re.split(r"[ ,]+", text.replace(";", " ; ").strip())
    fields["weapons"] += [word for word in words[1:] if word in WEAPONS]
    words = words[:1] + [word for word in words[1:] if word not in WEAPONS]
    name = command_bar.foe_name(" ".join(words), count, "3 bandits ac 12 hp 5 club +1")
    like = [foe for foe in every(state, Foe) if foe.kind.lower() == name.lower()]
    if more and like:
        return make(Reinforce, subject=like[-1].id, count=count)
    known = library_in(state).foes
    kept = [key for key, foe in known.items() if key_for(name) in (key, key_for(foe.name))]
    if kept and fields == PLAIN | {"hidden": fields["hidden"], "veiled": fields["veiled"]}:
        flags = {"hidden": fields["hidden"], "veiled": fields["veiled"]}
        return make(BringFoes, foe=kept[-1], count=count, **flags)
    return make(AddFoe, name=name, count=count, **fields)


def _is_the_books(name: str, damage: str | None) -> bool:
    """A club with other damage is an attack of the foe's own. A gun has too much else to it."""
    weapon = WEAPONS.get(name)
    if weapon is None or damage is None or parse(damage) in map(parse, weapon.damage.values()):
        return weapon is not None
    if weapon.gun or Trait.MISSILE in weapon.traits:
        usual = " or ".join(weapon.damage.values())
        raise Refusal(f"The {weapon.name} does {usual}, not {damage}. Leave the damage out.")
    return False


def _about_somebody(line: str, state: State) -> Command:
    conditions, values = any_of(CONDITION_NAMES), any_of(VALUES)
    patterns: command_bar.Patterns = {
        r"([+-]\d+)d": lambda who, m: make(
            AddCondition, subject=who, name=m[2] + "d", steps=m[2], until="used"
        ),
        rf"- ?({AMOUNT})": lambda who, m: make(Hurt, subject=who, amount=m[2]),
        rf"\+ ?({AMOUNT})": lambda who, m: make(Heal, subject=who, amount=m[2]),
        r"(boon|hex)": lambda who, m: make(
            GiveChips, subject=who, chip="boons" if m[2] == "boon" else "hexes"
        ),
        r"(no|partial|half|full) cover": lambda who, m: make(
            Describe, subject=who, cover="none" if m[2] == "no" else m[2]
        ),
        rf"({values}) ([+-]?\d+)": lambda who, m: make(
            Edit, subject=who, values={VALUES[m[2]]: m[3]}
        ),
        rf"({conditions})(?: (\d+)(?: {UNIT})?)?": lambda who, m: make(
            AddCondition,
            subject=who,
            condition=CONDITION_NAMES[m[2]],
            **(span_of_time(m[3], m[4] or "round") if m[3] else {}),
        ),
    }
    return command_bar.about_somebody(line, state, patterns, HINT)
