"""BRP's words for the command bar, and the commands that they come to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, ClassVar

from app.rules.bar import line
from app.rules.bar.clause import Clause
from app.rules.bar.grammar.charts import read_chart
from app.rules.bar.parts import Amount
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, Unclear, make, run
from app.rules.bar.tokens import AMOUNT, DICE
from app.rules.bar.vocabulary import NewFoes, Span, Thing, Value, Vocabulary, by_type, values_of
from app.rules.brp.calc import sheet
from app.rules.brp.calc.skill_names import OTHER_NAMES
from app.rules.brp.calc.weapon_names import ARMS
from app.rules.brp.commands.bar_rolls import TESTS, call_fields, read_opposed, read_rating
from app.rules.brp.commands.calls import Call
from app.rules.brp.commands.clock import UNITS, AdvanceClock, EndFight, NextTurn, StartFight
from app.rules.brp.commands.editing.sheets import Edit, Values, totals
from app.rules.brp.commands.experience import CallExperience
from app.rules.brp.commands.foes import AddCreature, AddFoe
from app.rules.brp.commands.moving import SetDistance
from app.rules.brp.commands.posse import DaysInTown, Give, carried, receive
from app.rules.brp.commands.rulings import RollChart
from app.rules.brp.commands.wounds import AddCondition, Heal, Hurt, RemoveCondition
from app.rules.brp.engine import harm, stress
from app.rules.brp.model.book import ARMOURS, WEAPONS, Stat
from app.rules.brp.model.catalogue import CATALOGUE
from app.rules.brp.model.pieces import MINUTE, Character, Fighter, Options
from app.rules.common.foes import ClearFoes
from app.rules.common.pieces import BaseScene
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, listed
from app.rules.people import sides
from app.rules.posse.items import Item, item_words
from app.rules.posse.seats import SitOut

VALUES = values_of(Values)
VALUES |= {
    "stress": replace(VALUES["stress"], signed=True, suffered=True),
    "sanity": replace(VALUES["sanity"], suffered=True),
    "qi": replace(VALUES["qi"], label="Qi rating"),
    "qi_points": replace(VALUES["qi_points"], awarded=True),
}
ALSO = {
    "str": "strength", "con": "constitution", "siz": "size", "int": "intelligence",
    "dex": "dexterity", "app": "appearance", "edu": "education", "sanity": "san", "ac": "armor",
    "power": "power points, pp, mp, magic points",
    "qi_points": "qi",  # as on every card. The rating seldom changes
}  # fmt: skip
FOE_NUMBERS = {
    "ac": r"(?:ac|armou?r) ?(\d+)", "dex": r"dex ?(\d+)", "dodge": r"dodge ?(\d+)%?",
    "hp": rf"hp ?({AMOUNT})|({AMOUNT}) ?hp(?! ?\d+(?![%d\d]))", "skill": r"(\d+)%",
    "damage": f"({DICE})",
    "weapons": f"(?:with )?({'|'.join(WEAPONS)})s?",
}  # fmt: skip
FLAGS = ("hidden", "veiled", "villain", "rolled", "silk")


def read_xp(clause: Clause) -> Step | None:
    if clause.has("xp"):
        raise Unclear("BRP has experience rolls in the place of XP.", ["experience"])
    return None


def read_metres(clause: Clause) -> Step | None:
    """The distance between the sides. Out of a fight, a bare "20 m" could be minutes."""
    short = any(part.key == ("m",) for part in clause.parts) and not clause.has("wait", "rest")
    if not (short or clause.has("metres")) or not (length := clause.one("amount")):
        return None
    named = clause.take("distance") or clause.has("metres")
    clause.take("unit" if short else "metres")
    if not length.fixed or length.sign or not clause.done("set", "is"):
        return None
    if not named and not clause.see.one(BaseScene).fighting:
        ways = clause.reworded(f"{length.text} metres", f"{length.text} minutes")
        raise Unclear("Is that metres, or minutes?", ways)
    distance = make(SetDistance, metres=length.text)
    return Step(f"Set the sides {length.text} m apart.", "fight", [distance])


class Brp(Vocabulary):
    hint = "Try “stress 0/1d6”, “listen”, “kessa takes 2”, “3 ghouls” or “3d6”."
    catalogue, values, tests = CATALOGUE, VALUES, TESTS
    saves: ClassVar = ("dodge", "con", "pow", "dex", "stress", "sanity")
    orders: ClassVar = {
        "fight": ("Start a fight.", StartFight),
        "next": ("Pass to the next turn.", NextTurn),
        "end": ("End the fight.", EndFight),
        "experience": ("Call for experience rolls.", CallExperience),
        "experience rolls": ("Call for experience rolls.", CallExperience),
    }
    ask_first = ("end",)
    edit, hurt, heal, calling, clear_foes = Edit, Hurt, Heal, Call, ClearFoes
    roll_chart = RollChart
    company = by_type(*sides.COMMANDS, SitOut, DaysInTown)
    rounds_a_minute = MINUTE
    own_readers = (read_chart, read_opposed, read_rating, read_xp, read_metres)

    def words(self) -> Iterator[tuple[str, Any, str]]:
        yield from (("value", VALUES[key], words) for key, words in ALSO.items())
        yield from (
            ("test", key, f"{key}, {ALSO.get(key) or OTHER_NAMES.get(key, key)}") for key in TESTS
        )
        yield from (("test", key, name) for key, name in sheet.ROLLS.items())
        for stat, times in product(sheet.ROLLS, range(1, 10)):
            test = stat if times == 5 else f"{stat}-x{times}"
            for name in (stat, sheet.ROLLS[stat].lower()):
                yield "test", test, f"{name} x {times}, {name}x {times}"
        yield "dc", True, "vs pot, versus pot, against pot, opposed by"
        yield "difficulty", "easy", "easy"
        yield "difficulty", "difficult", "difficult, hard, half chance"
        yield "xp", True, "xp"
        yield "metres", True, "metre/s, meter/s"
        yield "distance", True, "distance, range, apart, away, sides"

    def number(self, play: Play, who: Any, key: str) -> int | None:
        if total := totals(who, play.one(Options).qi).get(key):
            return total()
        found: int | None = who.scores[Stat(key)] if key in tuple(Stat) else getattr(who, key, None)
        return found

    def shift(self, who: Member, value: Value, points: int, how: frozenset[str]) -> Action:
        plainly = super().shift(who, value, points, how)

        def shifted(play: Play) -> None:
            person = play.get(Character, who.id)
            if person and value.key == "stress" and points < 0:
                stress.require_stress(play)
                play.begin(f"{person.called} loses {-points} Stress", person)
                play.text = stress.lose(play, person, -points)
            else:
                run(plainly, play)
            if person and value.key == "sanity" and points < 0:
                person.haunted = True

        return shifted

    def wound(self, who: Member, amount: Amount, how: frozenset[str], cause: str | None) -> Command:
        if "subdual" in how:
            raise Refusal("BRP has no “subdual” damage.")
        return super().wound(who, amount, how, cause)

    def kill(self, play: Play, who: Any, cause: str) -> None:
        harm.kill(play, who, cause)

    def things(self, see: Lens) -> Iterable[Thing]:
        yield from super().things(see)
        yield from (Thing(name, "A weapon") for name in ARMS)
        yield from (Thing(suit.name, "Armour") for suit in ARMOURS.values() if not suit.alien)
        for stuff, word in product(("Leather", "Chain", "Plate"), ("armour", "armor")):
            yield Thing(f"{stuff} {word}", "Armour")  # or the last word would be the number

    def carried(self, see: Lens, who: Member) -> list[str]:
        person = see.get(Character, who.id)
        return carried(person) if person else []

    def add_item(self, see: Lens, who: Member, name: str, count: int) -> Action:
        thing = item_words(Item(name, count))

        def add(play: Play) -> None:
            person = play.find(Character, who.id)
            result = play.begin(f"{person.called} gets {thing}", person)
            result.highlight("loot", f"{thing}, to {person.called}")
            receive(play, person, Item(name, count))

        return add

    def move_item(self, see: Lens, who: Member, name: str, count: int, to: Member | None) -> Action:
        return make(Give, subject=who.id, item=name, count=count, to=to and to.id)

    def afflict(self, see: Lens, who: Member, name: str, span: Span | None) -> Action:
        rounds = span and span[0] * UNITS[_unit(span[1])]
        name = "Unconscious" if name == "Knocked out" else name
        return make(AddCondition, subject=who.id, name=name, rounds=rounds)

    def cures(self, see: Lens, who: Member) -> dict[str, Action]:
        fighter = see.get(Fighter, who.id)
        ills = [condition.name for condition in fighter.conditions] if fighter else []
        return {name: make(RemoveCondition, subject=who.id, name=name) for name in ills}

    def call(self, clause: Clause, test: str) -> tuple[dict[str, Any], str]:
        return call_fields(clause, test)

    def test_name(self, test: str) -> str:
        varied = sheet.VARIED.fullmatch(test)
        return sheet.varied_name(varied) if varied else TESTS[test]

    def wait(self, span: Span) -> Command:
        return make(AdvanceClock, length=span[0], unit=_unit(span[1]))

    def rest(self, clause: Clause, spans: list[Span], who: Sequence[Member]) -> Step:
        if who:
            raise Refusal("Time passes for the whole party. Type “rest 8 hours”.")
        spans = spans or [(8, "hours")]
        rests = [make(AdvanceClock, length=n, unit=_unit(unit), safe=True) for n, unit in spans]
        length = listed(counted(n, unit[:-1]) for n, unit in spans)
        return Step(f"Let {length} pass in safety.", "time", rests, passes_time=True)

    @staticmethod
    def foe_numbers(text: str) -> tuple[dict[str, Any], str]:
        fields: dict[str, Any] = {}
        for key, pattern in (FOE_NUMBERS | {flag: f"({flag})" for flag in FLAGS}).items():
            if found := re.search(rf"[ (](?:{pattern})(?=[ ,)]|$)", text, re.IGNORECASE):
                fields[key] = key in FLAGS or next(filter(None, found.groups())).lower()
                text = text.replace(found[0], " ;", 1)
        return fields, text

    @staticmethod
    def foes(see: Lens, wanted: NewFoes) -> tuple[Command, str]:
        fields, hidden = dict(wanted.numbers), ", hidden" * ("hidden" in wanted.numbers)
        if wanted.key and fields.keys() <= set(FLAGS):
            creature = make(AddCreature, creature=wanted.key, count=wanted.count, **fields)
            return creature, f", from the bestiary{hidden}"
        if "dex" in fields:
            fields["characteristics"] = {"dex": fields.pop("dex")}
        command = make(AddFoe, name=wanted.name, count=wanted.count, **fields)
        return command, f": {fields.get('hp', 10)} hp, {fields.get('skill', 40)}% to hit{hidden}"


def _unit(unit: str) -> str:
    return "rounds" if unit == "turns" else unit


class TypedLine(line.TypedLine):
    """A line from the judge's command bar. However much it does, it is one entry and one undo."""

    vocabulary = Brp()
