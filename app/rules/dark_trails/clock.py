"""The one game clock, and what it does to conditions (p. 59)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails import aftermath, checks, conditions, daybreak, feats, harm, soul_aegis
from app.rules.dark_trails.book import Flag
from app.rules.dark_trails.effects import Damage, Effects, Until
from app.rules.dark_trails.kit import specials, tallies
from app.rules.dark_trails.magic import charms
from app.rules.dark_trails.pieces import (
    DAY,
    HOUR,
    Character,
    Condition,
    Deck,
    Fighter,
    Scene,
    Status,
)

# Nobody has more hit points than this, so a wound that bleeds for longer has done its work.
MOST_ROUNDS_PLAYED = 1000


def time_of_day(clock: int) -> str:
    day, rounds = divmod(clock, DAY)
    hour, minute = rounds // HOUR, rounds % HOUR // 6
    return f"Day {day + 1}, {hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"


def _ticks(condition: Condition) -> bool:
    return bool(condition.bleed or condition.shake or condition.kind.each_round)


def _afflicted(play: Play, where: Callable[[Condition], object]) -> list[Fighter]:
    return play.all(Fighter, lambda who: who.alive and any(map(where, who.conditions)))


def anyone_worsening(play: Play) -> bool:
    """Whether a round's delay could cost somebody dear. A hidden foe has no say in it."""
    at_risk = _afflicted(play, lambda c: _ticks(c) or Flag.SPELLS_DEATH in c.kind.flags)
    return any(not who.secret for who in at_risk)


def _suffer(play: Play, who: Fighter, condition: Condition, effects: Effects) -> None:
    cause = "Bled to death" if condition.bleed else condition.label
    if condition.kind.worsens:
        effects = specials.worsened(effects, condition.count - 1)
    aftermath.apply(play, charms.moment_of(play, who, condition, cause), effects)
    if condition.kind.worsens and condition in who.conditions:
        conditions.deepen(who, condition)


def end_round(play: Play) -> None:
    scene = play.one(Scene)
    for who in _afflicted(play, _ticks):
        for condition in filter(_ticks, who.suffers()):
            if condition not in who.conditions or not who.alive or charms.waits(play, condition):
                continue
            play.begin(f"{who.called}: {condition.label}", who)
            shake = condition.shake
            if shake and checks.passes(play, who, shake.test, int(shake.dc)):
                conditions.lift_aloud(play, who, condition.__eq__)
                continue
            bleeding = (Damage(damage=condition.bleed),) if condition.bleed else ()
            _suffer(play, who, condition, bleeding + condition.kind.each_round)
    specials.end_round(play)
    _move_to(play, scene.clock + 1)


def _move_to(play: Play, clock: int) -> None:
    scene = play.one(Scene)
    tallies.time_passes(play, scene.clock, clock)
    soul_aegis.reform(play, scene.clock, clock)
    new_day, scene.clock = clock // DAY > scene.clock // DAY, clock
    expire(play, lambda c: c.ends is not None and c.ends + bool(c.ends_after) <= clock)
    for riser in play.all(Character, lambda who: who.alive) if new_day else ():
        daybreak.dawn(play, riser)
    for who in _afflicted(play, lambda c: c.kind.each_day) if new_day else ():
        for condition in who.suffers():
            if condition.kind.each_day:
                play.begin(f"{who.called}: {condition.label}", who)
                _suffer(play, who, condition, condition.kind.each_day)


def expire(play: Play, due: Callable[[Condition], object]) -> None:
    for who in _afflicted(play, due):
        for condition in filter(due, who.suffers()):
            if condition not in who.conditions:
                continue
            if Flag.SPELLS_DEATH in condition.kind.flags:
                play.begin(f"Time runs out for {who.called}", who)
                bled = who.status is Status.BLEEDING
                harm.kill(play, who, who.fate or condition.label, body=bled or who.level > 0)
                who.conditions -= {condition}
                continue
            play.begin(f"{who.called}: {condition.label} ends", who)
            conditions.lift(play, who, condition.__eq__)
            if Flag.STITCHING in condition.kind.flags:
                feats.stitched(play, who, condition.count)
            _suffer(play, who, condition, condition.kind.at_end)


def lift_passing(play: Play) -> None:
    """End all that lasts no longer than an encounter."""
    for who in play.all(Fighter, lambda who: who.conditions):
        over = conditions.lift(play, who, lambda c: c.until in (Until.ENCOUNTER, Until.NEXT_ACTION))
        for condition in over:
            if (timed := condition.beneath) and (timed.ends or 0) > play.one(Scene).clock:
                who.conditions |= {replace(timed, serial=condition.serial)}


def advance(play: Play, rounds: int) -> None:
    """Round by round while anyone bleeds, then in leaps from one happening to the next."""
    scene = play.one(Scene)
    goal, last_played = scene.clock + rounds, scene.clock + MOST_ROUNDS_PLAYED
    while scene.clock < goal:
        if scene.clock < last_played and _afflicted(play, _ticks):
            end_round(play)
            continue
        ends = [
            condition.ends + bool(condition.ends_after)
            for who in _afflicted(
                play, lambda c: c.kind.at_end or Flag.SPELLS_DEATH in c.kind.flags
            )
            for condition in who.conditions
            if condition.ends is not None
        ]
        midnight = (scene.clock // DAY + 1) * DAY
        _move_to(play, max(scene.clock + 1, min(goal, midnight, *ends)))


class AdvanceClock(Command):
    """Let time pass."""

    type: Literal["advance_clock"] = "advance_clock"
    length: Annotated[int, Field(ge=1, le=1000)] = 1
    unit: conditions.Unit = "rounds"

    def resolve(self, play: Play) -> None:
        span = counted(self.length, self.unit[:-1])
        play.begin(f"{span} {'passes' if self.length == 1 else 'pass'}")
        play.deed = f"the passing of {span}"
        if self.unit in ("hours", "days") and not play.one(Scene).fighting:
            lift_passing(play)  # no encounter goes on that long
        advance(play, conditions.in_rounds(play, self.length, self.unit))


class NewNight(Command):
    """Start a session: every Gun Deck is shuffled (p. 63)."""

    type: Literal["new_night"] = "new_night"

    def resolve(self, play: Play) -> None:
        play.begin("A new night begins, and every Gun Deck is shuffled")
        play.deed = "the new night"
        for deck in play.all(Deck):
            deck.out = frozenset()
