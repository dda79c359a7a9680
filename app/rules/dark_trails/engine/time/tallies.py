"""Clocks and tallies for anything: a ritual's rounds, a gong's strokes, the water left."""

from collections.abc import Callable

from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import plural
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.model.encounters import ClockPlan
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import DAY, HOUR, Scene
from app.rules.dark_trails.model.trackers import Clock

MOST_CLOCKS = 30
# Set in `Play.cache` while the end of a fight passes rounds that nobody has played.
ROUNDING_UP = "rounding up"
ROUNDS_IN = {"rounds": 1, "hours": HOUR, "days": DAY}


def add(play: Play, clock: Clock) -> Clock:
    if len(play.all(Clock)) >= MOST_CLOCKS:
        raise Refusal(f"A campaign holds {MOST_CLOCKS} clocks at most. Remove one first.")
    return play.add(clock)


def start(play: Play, plan: ClockPlan) -> Clock:
    clock = add(play, Clock(id=play.new_id(), name=plan.name, pace=plan.pace, hidden=plan.hidden))
    clock.ask, clock.then = plan.ask, plan.then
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
        driver = _driver(play, clock)
        until = now if driver is None or driver.alive else min(now, driver.died)
        stopped = clock.driver and (driver is None or until <= then)
        if stopped or _held(play, clock) or (clock.blaze and not clock.count):
            continue
        if clock.pace:
            move(clock, until // ROUNDS_IN[clock.pace] - then // ROUNDS_IN[clock.pace])
        if clock.counted(driver) == clock.size:
            clock.count = clock.size
            play.begin(f"{clock.name}: {clock.reading()}", secret=clock.hidden)
            strike(play, clock)
    if hours := now // HOUR - then // HOUR:
        _recover(play, hours)


def _driver(play: Play, clock: Clock) -> Foe | None:
    """A gang's clock passes to another of them when its driver dies."""
    driver = play.get(Foe, clock.driver)
    if driver and not driver.alive and not clock.counts_damage and (gang := gang_of(play, driver)):
        driver, clock.driver = gang[-1], gang[-1].id
    return driver


def _held(play: Play, clock: Clock) -> bool:
    if play.cache.get(ROUNDING_UP) and clock.pace == "rounds" and not clock.sends_away:
        return True
    return bool(clock.needs) and not play.all(Foe, lambda f: f.kind == clock.needs and f.alive)


def strike(play: Play, clock: Clock) -> None:
    """Do what a clock does on becoming full."""
    if clock.ask:
        play.add(Question(id=play.new_id(), text=f"{clock.name}: {clock.ask}", then=clock.then))
    driver = play.get(Foe, clock.driver)
    if driver and clock.sends_away and (gang := gang_of(play, driver)):
        result = play.begin("", secret=driver.hidden)
        result.title = send_away(play, gang)


def gang_of(play: Play, foe: Foe) -> list[Foe]:
    """Its living members."""
    return play.all(Foe, lambda other: other.gang == foe.gang and other.alive)


def send_away(play: Play, foes: list[Foe]) -> str:
    """Take them off the table with their clocks, and give the words for it."""
    gone = {foe.id for foe in foes}
    for foe in foes:
        conditions.release(play, foe.id)
        play.put(foe.id, None)
    put_away(play, lambda clock: clock.driver in gone)
    return f"The {plural(foes[0].kind)} are gone" if foes[1:] else f"{foes[0].name} is gone"


def _recover(play: Play, hours: int) -> None:
    """Stamina lost to water, cold or heat comes back at 1d4 an hour (p. 73)."""
    for who in play.all(Fighter, lambda who: who.bears("recovering")):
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
