"""The judge gives a condition or ends one."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.durations import Unit, in_rounds
from app.rules.dark_trails.engine.conditions import borne, gain, lift
from app.rules.dark_trails.engine.magic.charms import condition_of
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.library import library
from app.rules.dark_trails.model.pieces.fighters import Fighter


class AddCondition(Command):
    """Give a condition, or make one up from a name and a bonus or a step."""

    type: Literal["add_condition"] = "add_condition"
    subject: Id
    condition: Id = "custom"
    name: Name | None = None
    bonus: Annotated[int, Field(ge=-30, le=30)] = 0
    steps: Annotated[int, Field(ge=-12, le=12)] = 0
    on: Fact = Fact.ROLL
    length: Annotated[int, Field(ge=1, le=1000)] | None = None
    unit: Unit = "rounds"
    until: Until | None = None

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        if not who.alive:
            raise Refusal(f"{who.called} is past such troubles.")
        if self.condition == "custom" and not (self.name or self.bonus or self.steps):
            raise Refusal("Pick a condition, or give a made-up one a name, a bonus or a step.")
        if self.condition not in CONDITIONS and self.condition not in library(play).conditions:
            raise Refusal(f"There is no condition “{self.condition}” in this campaign.")
        condition = condition_of(play, self.condition)
        condition = replace(condition, name=self.name or condition.name)
        if self.bonus or self.steps:
            modifier = Modifier(when=frozenset({self.on}), bonus=self.bonus, steps=self.steps)
            condition = replace(condition, modifiers=(modifier,))
        play.begin(f"The judge rules on {who.called}", who)
        play.text = f"{who.called}: {condition.label}."
        play.deed = f"{condition.label} on {who.called}"
        rounds = self.length and in_rounds(play, self.length, self.unit)
        gain(play, who, condition, rounds, self.until)


class RemoveCondition(Command):
    """End a condition early."""

    type: Literal["remove_condition"] = "remove_condition"
    subject: Id
    condition: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        condition = borne(who, self.condition)
        play.begin(f"{who.called}: {condition.label} ends", who)
        lift(play, who, lambda other: other == condition)


class NameMadness(Act):
    """Name a phobia or disorder. The book leaves that to the table (p. 70)."""

    type: Literal["name_madness"] = "name_madness"
    condition: Id
    name: Name
    physical: bool = False  # a disorder weighs on physical rolls instead of social ones

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        old = borne(who, self.condition)
        if "named" not in old.kind.flags:
            raise Refusal(f"{old.label} is not a phobia or a disorder.")
        when = frozenset({Fact.PHYSICAL if self.physical else Fact.SOCIAL})
        modifiers = tuple(Modifier(when=when, steps=m.steps) for m in old.kind.modifiers)
        who.conditions = who.conditions - {old} | {
            replace(old, name=self.name, modifiers=modifiers)
        }
        play.begin(f"{who.called}’s {old.kind.name.lower()} has a name: {self.name}", who)
