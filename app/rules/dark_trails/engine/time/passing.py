"""What passing time does to one fighter's conditions: each round, each day, and as they end."""

from collections.abc import Callable
from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm, special_abilities
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.engine.time import daybreak
from app.rules.dark_trails.model.effects import Damage, Effects
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Status

EXPOSURES = ("holding-breath", "drowning", "freezing", "parched")


def stitched(play: Play, who: Fighter, hit_dice: int) -> None:
    if career := who.career:
        roll = play.roll(Purpose.EFFECT, who, "Stitches", f"{hit_dice}d{career.hit_die}")
        harm.heal(play, who, roll.total, even_the_dead=True)


def ticks(condition: Condition) -> bool:
    """Whether it does something as each round ends."""
    return bool(condition.bleed or condition.shake or condition.kind.each_round)


def each_round(condition: Condition) -> Effects:
    bleeding = (Damage(damage=condition.bleed),) if condition.bleed else ()
    return bleeding + condition.kind.each_round


def over_at(condition: Condition) -> int | None:
    """The first round in which it is over for certain, whatever the turn order."""
    return None if condition.ends is None else condition.ends + bool(condition.ends_after)


def over_by(clock: int) -> Callable[[Condition], bool]:
    return lambda condition: (end := over_at(condition)) is not None and end <= clock


def _kind(condition: Condition) -> Kind:
    if condition.bleed or condition.id == "bleeding-out":
        return Kind.BLEEDING
    if charms.KEPT_OFF.get(condition.id) == "suffocation":
        return Kind.SUFFOCATION
    return Kind.EXPOSURE if condition.id in EXPOSURES else Kind.EFFECT


def suffer(play: Play, who: Fighter, condition: Condition, effects: Effects) -> None:
    cause = "Bled to death" if condition.bleed else condition.label
    if condition.kind.worsens:
        effects = special_abilities.worsened(effects, condition.count - 1)
    moment = charms.moment_of(play, who, condition, cause)
    apply_effects(play, replace(moment, kind=_kind(condition)), effects)
    if condition.kind.worsens and condition in who.conditions:
        conditions.deepen(who, condition)


def expire(play: Play, who: Fighter, due: Callable[[Condition], object]) -> None:
    for condition in filter(due, who.suffers()):
        if condition not in who.conditions:
            continue
        if Flag.SPELLS_DEATH in condition.kind.flags:
            play.begin(f"Time runs out for {who.called}", who)
            death = Harm(_kind(condition), who.fate or condition.label, takes="gone")
            if who.status is Status.BLEEDING or who.level:
                death.takes = "dead"
            harm.deal(play, who, death)
            who.conditions -= {condition}
            continue
        play.begin(f"{who.called}: {condition.label} ends", who)
        conditions.lift(play, who, condition.__eq__)
        if "stitching" in condition.kind.flags:
            stitched(play, who, condition.count)
        suffer(play, who, condition, condition.kind.at_end)


def new_day(play: Play, who: Fighter) -> None:
    if isinstance(who, Character):
        result = play.begin(f"A new day for {who.called}", who)
        daybreak.dawn(play, who)
        if not result.notes:
            play.results.pop()
    for condition in who.suffers():
        if condition.kind.each_day and who.alive:
            play.begin(f"{who.called}: {condition.label}", who)
            suffer(play, who, condition, condition.kind.each_day)
