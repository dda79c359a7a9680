"""Gaining and losing conditions. `clock.py` runs them down."""

from collections.abc import Callable, Set
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import counted
from app.rules.dark_trails import aftermath, sheet
from app.rules.dark_trails.book import ConditionId, Flag
from app.rules.dark_trails.effects import Until
from app.rules.dark_trails.facts import Fact, Modifier
from app.rules.dark_trails.magic import charms
from app.rules.dark_trails.pieces import (
    COMBAT_TURN,
    DAY,
    HOUR,
    TURN,
    Condition,
    Fighter,
    Scene,
    Status,
)

MOST_CONDITIONS = 100
Unit = Literal["rounds", "turns", "hours", "days"]


def in_rounds(play: Play, amount: int, unit: Unit) -> int:
    turn = COMBAT_TURN if play.one(Scene).fighting else TURN
    return amount * {"rounds": 1, "turns": turn, "hours": HOUR, "days": DAY}[unit]


def time_words(rounds: int) -> str:
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (TURN, "turn")):
        if rounds >= size:
            return counted(round(rounds / size), unit)
    return counted(rounds, "round") if rounds > 0 else "this round"


def gain(
    play: Play,
    who: Fighter,
    condition: Condition | str,
    rounds: int | None = None,
    until: Until | None = None,
) -> None:
    """Time counts from this slot's turn, so one round's stun costs anybody exactly one action."""
    if not who.alive or len(who.conditions) >= MOST_CONDITIONS:
        return
    if isinstance(condition, str):
        condition = Condition(condition)
    if who.career and condition.id in who.career.immune:
        play.note(f"{who.called} shrugs it off: {condition.label}")
        return
    if charms.keeps_off(who, condition):
        return
    scene = play.one(Scene)
    if rounds is not None:
        after = condition.ends_after or scene.turn
        condition = replace(condition, ends=scene.clock + rounds, ends_after=after)
    until = until or (condition.kind.until if rounds is None else Until.TIME)
    serial = 1 + max((other.serial for other in who.conditions), default=0)
    condition = replace(condition, until=until, serial=serial)
    play.note(
        f"{who.called}: {condition.label}" + ("" if rounds is None else f", {time_words(rounds)}"),
        secret=who.secret,
    )
    if condition.charm:
        charms.begin(play, who, condition)
    elif not condition.kind.stacks and condition.id != "custom":
        for old in who.suffers():
            if (old.id, old.versus, old.name) == (condition.id, condition.versus, ""):
                who.conditions -= {old}
                condition = _longer(old, condition)
    who.conditions |= {condition}
    if condition.id == "pinned":
        play.cache.pop("pinned", None)


def pinned(play: Play) -> list[Fighter]:
    """All who may be. Every fall asks, and hundreds can fall to one command."""
    if "pinned" not in play.cache:
        held = play.all(Fighter, lambda who: any(c.id == "pinned" for c in who.conditions))
        play.cache["pinned"] = held
    return list(play.cache["pinned"])


def _longer(old: Condition, new: Condition) -> Condition:
    """Two of a kind count once. Nobody knows yet whether an encounter will outlast a set time."""
    kept, other = (old, new) if _lasts(old) >= _lasts(new) else (new, old)
    if kept.until is not Until.ENCOUNTER or kept.ends is not None:
        return kept
    timed = [c for c in (kept.beneath, other) if c and c.ends and c.until is not Until.ENCOUNTER]
    return replace(kept, beneath=max(timed, key=_lasts, default=None))


def _lasts(condition: Condition) -> tuple[bool, int, int]:
    """Orders two of a kind: the one with no end in time outlasts, then the harder to cure."""
    return condition.ends is None, condition.ends or 0, list(Until).index(condition.until)


def lift(play: Play, who: Fighter, where: Callable[[Condition], object]) -> list[Condition]:
    lifted = [condition for condition in who.suffers() if condition in who.conditions]
    lifted = [condition for condition in lifted if where(condition)]
    if lifted:
        who.conditions -= frozenset(lifted)
    for condition in lifted:
        if condition.charm:
            charms.ended(play, who, condition)
        if condition.id in ("knocked-out", "bleeding-out") and who.alive:
            who.hp, who.status, who.fate = max(who.hp, 1), Status.UP, ""
    return lifted


def lift_aloud(play: Play, who: Fighter, where: Callable[[Condition], object]) -> list[Condition]:
    lifted = lift(play, who, where)
    for condition in lifted:
        play.note(f"{who.called}: {condition.label} ends", secret=who.secret)
        aftermath.apply(play, charms.moment_of(play, who, condition), condition.kind.at_end)
    return lifted


def use_up(who: Fighter, facts: Set[Fact], other: Fighter | None = None) -> None:
    """Drop the one-roll conditions that a roll with these facts has just taken."""
    if who.conditions:
        applied = sheet.condition_terms(who, facts, other)
        who.conditions -= {condition for condition, _ in applied if condition.until is Until.USED}


def deepen(who: Fighter, condition: Condition) -> None:
    who.conditions = who.conditions - {condition} | {replace(condition, count=condition.count + 1)}


def borne(who: Fighter, key: str) -> Condition:
    for condition in who.suffers():
        if key in (condition.key, condition.id) and condition in who.conditions:
            return condition
    raise Missing(f"{who.called} has no such condition.")


class AddCondition(Command):
    """Give a condition of the book's, or make one up from a name and a bonus or a step."""

    type: Literal["add_condition"] = "add_condition"
    subject: Id
    condition: ConditionId = "custom"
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
        condition = Condition(self.condition, name=self.name or "")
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
        if Flag.NAMED not in old.kind.flags:
            raise Refusal(f"{old.label} is not a phobia or a disorder.")
        when = frozenset({Fact.PHYSICAL if self.physical else Fact.SOCIAL})
        modifiers = tuple(Modifier(when=when, steps=m.steps) for m in old.kind.modifiers)
        who.conditions = who.conditions - {old} | {
            replace(old, name=self.name, modifiers=modifiers)
        }
        play.begin(f"{who.called}’s {old.kind.name.lower()} has a name: {self.name}", who)
