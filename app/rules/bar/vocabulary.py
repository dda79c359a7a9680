"""What a game tells the command bar: its own words, and the commands that they come to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from pydantic import BaseModel

from app.rules.adventures.kinds import Catalogue
from app.rules.adventures.shelf import shelf
from app.rules.bar.parts import Amount, Lexicon, lexicon
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, make, run
from app.rules.bar.tokens import keys
from app.rules.common.pieces import Actor
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.mistakes import label_at
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal

Clause = Any  # that of `clause.py`, which holds the vocabulary and so cannot be imported here
Span = tuple[int, str]  # so many rounds, turns, minutes, hours or days


@dataclass(frozen=True)
class Value:
    """A number on a sheet, by its name in the game's `edit`."""

    key: str
    label: str
    awarded: bool = False  # "amos 2 xp" adds to it
    one: str = ""  # what one of it is called, if "amos boon" gives one
    suffered: bool = False  # "amos takes 2 of it" is a loss
    signed: bool = False  # it can be below zero


@dataclass(frozen=True)
class Thing:
    """Something that can be carried or brought on, for completion."""

    name: str
    note: str = ""


@dataclass
class NewFoes:
    name: str
    count: int
    numbers: dict[str, Any]
    key: str | None  # in the bestiary
    like: Member | None  # one of the gang that they are more of


def values_of(model: type[BaseModel]) -> dict[str, Value]:
    """Every number that a game's `edit` can set."""
    fields = model.model_fields.items()
    numbers = [info.alias or name for name, info in fields if "int" in str(info.annotation)]
    return {key: Value(key, label_at(model, [key])) for key in numbers}


def by_type(*kinds: type[Command]) -> dict[str, type[Command]]:
    return {kind.model_fields["type"].default: kind for kind in kinds}


def own_conditions(see: Lens) -> tuple[str, ...]:
    return tuple(it.name for it in see(shelf).prepared("conditions"))


@lru_cache(16)
def _with_conditions(game: "Vocabulary", names: tuple[str, ...]) -> Lexicon:
    """A name that is one of the bar's words keeps that meaning, unless it is a condition's."""
    found = dict(game.lexicon)
    for name in names:
        if not (meant := found.get(keys(name))) or meant.keys() & {"condition", "unknown"}:
            found[keys(name)] = {**(meant or {}), "condition": name}
    return found


class Vocabulary:
    hint: str
    values: Mapping[str, Value]
    tests: ClassVar[Mapping[str, str]]  # the name of each
    saves: ClassVar[Sequence[str]]  # the tests that are made against a danger, and not a rival
    orders: ClassVar[Mapping[str, tuple[str, Callable[[], Command]]]]  # by key in ORDERS, or words
    edit: type[Command]
    hurt: type[Command]
    heal: type[Command]
    calling: type[Command]
    clear_foes: type[Command]
    roll_chart: type[Command]
    rounds_a_minute: int
    company: Mapping[str, type[Command]]  # its commands for people, seats and town, by type
    catalogue: Catalogue
    ask_first: Sequence[str] = ()  # the orders that ask first if somebody is dying
    own_readers: Sequence[Callable[[Clause], Step | None]] = ()  # for lines that only it has

    def words(self) -> Iterable[tuple[str, Any, str]]:
        """Each tag, its value, and its phrases. See `english.py`."""
        raise NotImplementedError

    @cached_property
    def lexicon(self) -> Lexicon:
        values = [
            ("value", value, f"{value.label}, {value.key.replace('_', ' ')}")
            for value in self.values.values()
        ]
        hit_points = "hp/s, hit point/s, hitpoint/s, health, life"
        most = "max hp, maximum hp, max hit points, maximum hit points, max health, hp max"
        values += [("value", self.values["hp"], hit_points), ("value", self.values["max_hp"], most)]
        return lexicon([*values, *self.words()])

    def lexicon_with(self, conditions: tuple[str, ...]) -> Lexicon:
        return _with_conditions(self, conditions) if conditions else self.lexicon

    # Numbers

    def number(self, play: Play, who: Any, key: str) -> int | None:
        """Its present value, or None if they have no such number."""
        raise NotImplementedError

    def shift(self, who: Member, value: Value, points: int, how: frozenset[str]) -> Action:
        """Raise or lower a number. `how` has the tags of the clause, such as "spend"."""

        def shifted(play: Play) -> None:
            sheet = play.find(Actor, who.id)
            now, most = (self.number(play, sheet, key) for key in (value.key, f"max_{value.key}"))
            if now is None:
                raise Refusal(f"{who.name} has no {value.label}.")
            if now + points < 0 and ("spend" in how or not now) and not value.signed:
                raise Refusal(f"{who.name} has {now} {value.label}, which is not enough.")
            new = now + points if most is None else min(now + points, max(most, now))
            run(self.setting(who, value.key, new if value.signed else max(0, new)), play)

        return shifted

    def filling(self, who: Member, value: Value) -> Command | None:
        """The game's own command for bringing this number back to full, if it has one."""
        return None

    def award(self, who: Sequence[Member], value: Value, points: int) -> Command | None:
        """One command that gives them all these points, if the game has one."""
        return None

    def setting(self, who: Member, key: str, number: object) -> Command:
        return make(self.edit, subject=who.id, values={key: number})

    def wound(self, who: Member, amount: Amount, how: frozenset[str], cause: str | None) -> Command:
        return make(self.hurt, subject=who.id, amount=amount.text, cause=cause)

    def kill(self, play: Play, who: Any, cause: str) -> None:
        raise NotImplementedError

    # Things

    def things(self, see: Lens) -> Iterable[Thing]:
        return [Thing(item.name, "Prepared") for item in see(shelf).all("items").values()]

    def carried(self, see: Lens, who: Member) -> list[str]:
        raise NotImplementedError

    def add_item(self, see: Lens, who: Member, name: str, count: int) -> Action:
        raise NotImplementedError

    def move_item(self, see: Lens, who: Member, name: str, count: int, to: Member | None) -> Action:
        """`name` is one of those `carried`. With no `to`, it is gone."""
        raise NotImplementedError

    def is_ammunition(self, name: str) -> bool:
        return False

    def buy(self, who: Member, name: str, count: int) -> Action | None:
        """At the store's price, if it has one."""
        return None

    # Conditions

    def afflict(self, see: Lens, who: Member, name: str, span: Span | None) -> Action:
        raise NotImplementedError

    def cures(self, see: Lens, who: Member) -> dict[str, Action]:
        """What ends each of their conditions, by its name."""
        raise NotImplementedError

    # Calls, time and foes

    def call(self, clause: Clause, test: str) -> tuple[dict[str, Any], str]:
        """Take the clause's parts that are the game's own. Gives the fields, and words for them."""
        raise NotImplementedError

    def test_name(self, test: str) -> str:
        return self.tests[test]

    def wait(self, span: Span) -> Command:
        raise NotImplementedError

    def rest(self, clause: Clause, spans: list[Span], who: Sequence[Member]) -> Step:
        raise NotImplementedError

    @staticmethod
    def foe_numbers(text: str) -> tuple[dict[str, Any], str]:
        """The numbers in a line of foes, and the text with ";" in the place of each."""
        raise NotImplementedError

    @staticmethod
    def foes(see: Lens, wanted: NewFoes) -> tuple[Command, str]:
        """The command that brings them, and words for their numbers."""
        raise NotImplementedError
