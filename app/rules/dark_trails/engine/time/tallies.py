"""Clocks and tallies for anything: a ritual's rounds, a gong's strokes, the water left."""

from collections.abc import Callable

from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.model.encounters import ClockPlan
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces import DAY, HOUR, Fighter, Foe, Scene
from app.rules.dark_trails.model.trackers import Clock

MOST_CLOCKS = 30
ROUNDS_IN = {"rounds": 1, "hours": HOUR, "days": DAY}


def add(play: Play, clock: Clock) -> Clock:
    if len(play.all(Clock)) >= MOST_CLOCKS:
        raise Refusal(f"A campaign holds {MOST_CLOCKS} clocks at most. Remove one first.")
    return play.add(clock)


def start(play: Play, plan: ClockPlan) -> Clock:
    clock = add(play, Clock(id=play.new_id(), name=plan.name, pace=plan.pace, hidden=plan.hidden))
    result = play.begin(plan.name, secret=plan.hidden)
    clock.size = max(1, harm.number(play, None, plan.size, "Length")) if plan.size else None
    result.title = f"{clock.name}: {clock.reading()} {clock.pace or ''}".strip()
    return clock


def start_in_scene(play: Play, plan: ClockPlan, scene: str) -> None:
    """A beat that is played again starts its clock afresh."""
    put_away(play, lambda clock: (clock.scene, clock.name) == (scene, plan.name))
    start(play, plan).scene = scene


def put_away(play: Play, where: Callable[[Clock], object]) -> None:
    for clock in play.all(Clock, where):
        play.put(clock.id, None)


def end_scene(play: Play) -> None:
    """Remove a scene's clocks, except those that count hours or days or that a foe drives."""

    def spent(clock: Clock) -> bool:
        if clock.driver:
            return not ((foe := play.get(Foe, clock.driver)) and foe.alive)
        return clock.scene is not None and clock.pace in (None, "rounds")

    if not play.one(Scene).fighting:  # a fight may still be running on them
        put_away(play, spent)


def move(clock: Clock, by: int) -> None:
    clock.count = max(0, min(clock.count + by, clock.size or 10**9))


def time_passes(play: Play, then: int, now: int) -> None:
    for clock in play.all(Clock, lambda c: (c.pace or c.counts_damage) and c.count != c.size):
        driver = play.get(Foe, clock.driver)
        until = now if driver is None or driver.alive else min(now, driver.died)
        stopped = clock.driver and (driver is None or until <= then)
        if stopped or (clock.blaze and not clock.count):
            continue
        if clock.pace:
            move(clock, until // ROUNDS_IN[clock.pace] - then // ROUNDS_IN[clock.pace])
        if clock.counted(driver) == clock.size:
            clock.count = clock.size
            play.begin(f"{clock.name}: {clock.reading()}", secret=clock.hidden)
            if driver and clock.sends_away:
                _send_away(play, driver)
    if hours := now // HOUR - then // HOUR:
        _recover(play, hours)


def _send_away(play: Play, foe: Foe) -> None:
    play.begin(f"{foe.name} is gone", secret=foe.hidden)
    play.put(foe.id, None)
    put_away(play, lambda clock: clock.driver == foe.id)


def _recover(play: Play, hours: int) -> None:
    """Stamina lost to water, cold or heat comes back at 1d4 an hour (p. 73)."""
    for who in play.all(Fighter, lambda who: any(c.id == "recovering" for c in who.conditions)):
        play.begin(f"{who.called} recovers", who)
        lost, back = who.sapped.get(Ability.STAMINA, 0), 0
        for _ in range(min(hours, lost)):
            if back < lost:
                back = min(lost, back + harm.number(play, who, "d4", "Stamina"))
        play.note(f"{who.called}: Stamina {who.stamina} to {who.stamina + back}")
        who.stamina += back
        left = who.sapped | {Ability.STAMINA: lost - back}
        who.sapped = {ability: points for ability, points in left.items() if points}
        if back == lost:
            conditions.lift(play, who, lambda condition: condition.id == "recovering")
