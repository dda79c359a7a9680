"""The one game clock, and what it does to conditions (p. 59)."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from app.rules.core.play import Play
from app.rules.dark_trails.engine import checks, chips, conditions, special_abilities
from app.rules.dark_trails.engine.attacks import soul_aegis
from app.rules.dark_trails.engine.effects import targets
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.engine.time import passing, tallies
from app.rules.dark_trails.engine.time.bulk import Timeline
from app.rules.dark_trails.engine.time.summing_up import Summary
from app.rules.dark_trails.model.effects import Effects, Heal, OneOff, Until, nested
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import DAY, END_OF_ROUND, Scene

# A stretch is rolled round by round if it is this short, and has no more rolls than this.
FEW_ROUNDS, FEW_TICKS = 20, 60
PASSING = (Until.ENCOUNTER, Until.NEXT_ACTION, Until.NEXT_ATTACK)


def _afflicted(play: Play, where: Callable[[Condition], object]) -> list[Fighter]:
    return play.all(Fighter, lambda who: who.alive and any(map(where, who.conditions)))


def anyone_worsening(play: Play) -> bool:
    """Whether anybody bleeds, burns or is dying round by round. Hidden foes do not count."""
    return any(not who.secret for who in _afflicted(play, _worsens))


def _worsens(condition: Condition) -> bool:
    mends = any(
        isinstance(effect, Heal) or effect == OneOff(one_off="old_wounds")
        for effect in condition.kind.each_round
    )
    return (passing.ticks(condition) and not mends) or Flag.SPELLS_DEATH in condition.kind.flags


def end_round(play: Play) -> None:
    for who in _afflicted(play, passing.ticks):
        for condition in filter(passing.ticks, who.suffers()):
            if condition not in who.conditions or not who.alive or charms.waits(play, condition):
                continue
            play.begin(f"{who.called}: {condition.label}", who)
            shake = condition.shake
            if shake and checks.passes(play, who, shake.test, int(shake.dc), shake.topic):
                conditions.lift_aloud(play, who, condition.__eq__)
                continue
            passing.suffer(play, who, condition, passing.each_round(condition))
    special_abilities.end_round(play)
    _next_round(play)


def _next_round(play: Play) -> None:
    clock = play.one(Scene).clock + 1
    _move_to(play, clock)
    for who in play.all(Fighter, lambda who: who.alive) if clock % DAY == 0 else ():
        passing.new_day(play, who)


def _move_to(play: Play, clock: int) -> None:
    scene = play.one(Scene)
    tallies.time_passes(play, scene.clock, clock)
    soul_aegis.reform(play, scene.clock, clock)
    scene.clock = clock
    expire(play, passing.over_by(clock))


def expire(play: Play, due: Callable[[Condition], object]) -> None:
    for who in _afflicted(play, due):
        passing.expire(play, who, due)


def _lasts_the_encounter(condition: Condition) -> bool:
    aimed = condition.until is Until.USED and condition.versus is not None
    return aimed or condition.until in PASSING


def lift_unused(play: Play) -> None:
    """What waits for the next roll does not last the night. A Boon put by for one comes back."""
    for who in _afflicted(play, lambda c: c.until is Until.USED):
        over = conditions.lift(play, who, lambda c: c.until is Until.USED and c.ends is None)
        if unspent := sum(condition.id in chips.AHEAD.values() for condition in over):
            chips.give(play, who, "boons", unspent)


def _time_by_the_clock(play: Play, goal: int) -> None:
    """Time by the clock the wounds that end on a turn, or they would bleed a round too long."""

    def waiting(condition: Condition) -> bool:
        on_a_turn = condition.ends_after not in (None, END_OF_ROUND)
        return on_a_turn and (condition.ends or 0) < goal and passing.ticks(condition)

    for who in _afflicted(play, waiting):
        who.conditions = frozenset(
            replace(c, ends_after=None) if waiting(c) else c for c in who.conditions
        )
        passing.expire(play, who, passing.over_by(play.one(Scene).clock))


def lift_passing(play: Play) -> None:
    """End all that lasts no longer than an encounter."""
    for who in play.all(Fighter, lambda who: who.conditions, absent_too=True):
        over = conditions.lift(play, who, _lasts_the_encounter)
        for condition in over:
            if (timed := condition.beneath) and (timed.ends or 0) > play.one(Scene).clock:
                who.conditions |= {replace(timed, serial=condition.serial)}
            elif condition.kind.at_end and not who.sitting_out:
                play.begin(f"{who.called}: {condition.label} ends", who)
                passing.suffer(play, who, condition, condition.kind.at_end)


def _changing(play: Play, who: Fighter) -> bool:
    """Whether the end of a round affects them, or sets off an ability of theirs."""
    if isinstance(who, Foe) and who.specials and who.alive:
        healing = who.hp < who.max_hp and special_abilities.regenerating(who)
        if healing or special_abilities.has_aura(play, who):
            return True
    return any(map(passing.ticks, who.conditions)) and who.alive


def advance(play: Play, rounds: int) -> None:
    """A few rounds are rolled one by one. More are worked out in bulk, and summed up."""
    scene, summary = play.one(Scene), Summary(play)
    play.cache[conditions.BETWEEN_TURNS] = True
    goal, left = scene.clock + rounds, {False: FEW_TICKS, True: FEW_TICKS}
    _time_by_the_clock(play, goal)
    few = True
    while scene.clock < goal:
        changing = play.all(Fighter, lambda who: _changing(play, who))
        for who in changing:  # counted apart, so that a hidden foe changes nothing for players
            left[who.secret] -= 1
        few = rounds == 1 or (rounds <= FEW_ROUNDS and min(left.values()) >= 0)
        if not few:
            summary.in_bulk.update(who.id for who in changing)
        if not few and (horizon := _horizon(play, goal)) > scene.clock + 1:
            _leap(play, horizon, summary)
        elif changing:
            end_round(play)
        else:
            _next_round(play)
    if not few:
        summary.write()


def _horizon(play: Play, goal: int) -> int:
    """The last round up to which each fighter's conditions affect that fighter alone."""
    clock, times = play.one(Scene).clock, [goal]
    if play.all(Foe, lambda foe: foe.specials and special_abilities.has_aura(play, foe)):
        return clock + 1

    def spreads(who: Fighter, effects: Effects) -> bool:
        aims = {effect.to for effect in nested(targets.at_work(play, effects))}
        return any(targets.reaches_anyone(play, who, aim) for aim in aims)

    for who in _afflicted(play, lambda c: c.kind.each_round or c.kind.each_day or c.kind.at_end):
        for condition in who.conditions:
            if spreads(who, condition.kind.each_round):
                return clock + 1
            if spreads(who, condition.kind.each_day):
                times.append((clock // DAY + 1) * DAY - 1)
            if (end := passing.over_at(condition)) and spreads(who, condition.kind.at_end):
                times.append(end - 1)
    return min(times)


def _leap(play: Play, goal: int, summary: Summary) -> None:
    scene = play.one(Scene)
    start = scene.clock
    # One stored seed gives all the stretch's dice, which keeps the replay's tape short.
    random = Random(play.dice.pick(play.key("stretch"), range(2**31)))
    for who in play.all(Fighter, lambda who: who.alive):
        if who.conditions or isinstance(who, Character) or _changing(play, who):
            timeline = Timeline(play, who, random)
            timeline.run(start, goal)
            if timeline.ticked:
                summary.in_bulk.add(who.id)
    scene.clock = start
    _move_to(play, goal)
