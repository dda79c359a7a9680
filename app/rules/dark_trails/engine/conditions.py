"""Gaining and losing conditions. `clock.py` runs them down."""

from collections.abc import Callable, Set
from dataclasses import replace

from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.acting import yet_to_act
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Condition, Fighter, Status
from app.rules.dark_trails.model.pieces.scene import Scene

MOST_CONDITIONS = 100
BETWEEN_TURNS = "between turns"  # set in `Play.cache` once the side that was up has finished


def gain(
    play: Play,
    who: Fighter,
    condition: Condition | str,
    rounds: int | None = None,
    until: Until | None = None,
) -> None:
    """Rounds count from the current turn, so a one-round stun always costs one action."""
    if not who.alive or len(who.conditions) >= MOST_CONDITIONS:
        return
    if isinstance(condition, str):
        condition = Condition(condition)
    if condition.id in ("alight", "on-fire") and any(special.burns for special in who.working):
        condition = Condition("tinder", by=condition.by)  # it burns at its own rate
    if who.career and condition.id in who.career.immune:
        play.note(f"{who.called} shrugs it off: {condition.label}")
        return
    if charms.keeps_off(who, condition):
        return
    scene = play.one(Scene)
    if rounds is not None:
        after = condition.ends_after or scene.turn
        begun = rounds > 0 and not condition.ends_after and _costs_this_turn(play, who, condition)
        condition = replace(condition, ends=scene.clock + rounds - begun, ends_after=after)
    until = until or (condition.kind.until if rounds is None else Until.TIME)
    serial = 1 + max((other.serial for other in who.conditions), default=0)
    condition = replace(condition, until=until, serial=serial)
    said = f"{who.called}: {condition.label}" + (
        "" if rounds is None else f", {time_words(rounds)}"
    )
    told = (note.text for result in play.results[-1:] for note in result.notes)
    if condition.kind.stacks or not (who.bears(condition.id) and said in told):
        play.note(said, secret=who.secret)
    if condition.charm:
        charms.begin(play, who, condition, condition.charm)
    elif not condition.kind.stacks and condition.id != "custom":
        for old in who.suffers():
            if (old.id, old.versus, old.name) == (condition.id, condition.versus, ""):
                who.conditions -= {old}
                condition = _longer(old, condition)
    who.conditions |= {condition}
    if _holder(condition):
        play.cache.pop("held", None)


def _costs_this_turn(play: Play, who: Fighter, condition: Condition) -> bool:
    """Whether it takes away the action that they were about to take."""
    scene = play.one(Scene)
    own_turn = scene.turn == who.side and not play.cache.get(BETWEEN_TURNS)
    return own_turn and Flag.NO_ACTIONS in condition.kind.flags and yet_to_act(scene, who)


def _holder(condition: Condition) -> str | None:
    return condition.versus if condition.id == "pinned" else condition.source


def release(play: Play, holder: str) -> None:
    """End all that lasts only while this fighter stands."""
    if "held" not in play.cache:  # one command can fell hundreds, and each asks
        play.cache["held"] = play.all(Fighter, lambda who: any(map(_holder, who.conditions)))
    for who in play.cache["held"]:
        lift_aloud(play, who, lambda condition: _holder(condition) == holder)


def _longer(old: Condition, new: Condition) -> Condition:
    """Keep the longer of two. One that ends with the encounter keeps a timed one `beneath` it."""
    kept, other = (old, new) if _lasts(old) >= _lasts(new) else (new, old)
    if kept.until is not Until.ENCOUNTER or kept.ends is not None:
        return kept
    timed = [c for c in (kept.beneath, other) if c and c.ends and c.until is not Until.ENCOUNTER]
    return replace(kept, beneath=max(timed, key=_lasts, default=None))


def _lasts(condition: Condition) -> tuple[bool, int, int]:
    """A sort key: untimed over timed, then the later end, then the harder to cure."""
    return condition.ends is None, condition.ends or 0, list(Until).index(condition.until)


def lift(play: Play, who: Fighter, where: Callable[[Condition], object]) -> list[Condition]:
    lifted = [condition for condition in who.suffers() if condition in who.conditions]
    lifted = [condition for condition in lifted if where(condition)]
    if lifted:
        who.conditions -= frozenset(lifted)
    for condition in lifted:
        if condition.charm:
            charms.ended(play, who, condition, condition.charm)
        if condition.id in ("knocked-out", "bleeding-out") and who.alive:
            who.hp, who.status, who.fate = max(who.hp, 1), Status.UP, ""
            who.conditions -= frozenset(who.all_flagged("hard_to_revive"))
    return lifted


def lift_aloud(play: Play, who: Fighter, where: Callable[[Condition], object]) -> list[Condition]:
    lifted = lift(play, who, where)
    for condition in lifted:
        play.note(f"{who.called}: {condition.label} ends", secret=who.secret)
        apply_effects(play, charms.moment_of(play, who, condition), condition.kind.at_end)
    return lifted


def use_up(who: Fighter, facts: Set[Fact], other: Fighter | None = None) -> None:
    """Drop the one-roll conditions that a roll with these facts has just taken."""
    if who.conditions:
        who.conditions -= sheet.used_up(who, facts, other)


def deepen(who: Fighter, condition: Condition) -> None:
    who.conditions = who.conditions - {condition} | {replace(condition, count=condition.count + 1)}


def borne(who: Fighter, key: str) -> Condition:
    for condition in who.suffers():
        if key in (condition.key, condition.id) and condition in who.conditions:
            return condition
    raise Missing(f"{who.called} has no such condition.")
