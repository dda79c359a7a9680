"""A long stretch of one fighter's time, worked out from the odds of each round.

Most rounds of a lingering condition are quiet: they do nothing, or only move hit points. Those are
passed together. The first that does more is found by one draw, and goes through the usual rules.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, product
from math import log
from random import Random

from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.spread import Spread, spread
from app.rules.dark_trails.calc import check_plans, sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm, protections, special_abilities
from app.rules.dark_trails.engine.effects import targets
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, scaled
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.engine.time import daybreak, passing
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Who
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import DAY, Scene

# Somebody who is both hurt and healed each round counts as stable after this many.
MOST_ROUNDS_DRAWN = 1000
# Budget costs: the steps to work out one condition, and the rounds drawn for one step.
TICK_STEPS, ROUNDS_A_STEP = 30, 5
STEADY_TESTS = ("upright", "stamina", "sapped", "fighting")  # no quiet round can change these
UNCHANGED: Spread = {0: 1}


@dataclass(frozen=True, slots=True)
class Way:
    """One way that a condition's round can go, with its saves settled."""

    chance: float
    effects: fx.Effects
    hit_points: Spread | None  # what it does to them, if the round is a quiet one
    shaken_off: bool = False


@dataclass(frozen=True, slots=True)
class Tick:
    """Something that comes at the end of every round."""

    cause: str
    condition: Condition | None  # None for a foe's own ability
    quiet: list[Way]
    eventful: list[Way]


def _harmless(effect: fx.Effect) -> bool:
    """Whether it gives a condition that is the same gained many times as gained once."""
    if not isinstance(effect, fx.Gain) or effect.to is not Who.BEARER:
        return False
    if (kind := CONDITIONS.get(effect.gain)) is None:  # the judge's own may do anything
        return False
    goes_on = effect.bleed or effect.each_round or kind.each_round
    ends_badly = effect.at_end or Flag.SPELLS_DEATH in kind.flags | effect.flags
    return not (goes_on or ends_badly or effect.stacks or kind.stacks)


def _fleeting(gain: fx.Gain) -> bool:
    """Whether it is a harmless one-round condition, which matters only in the last round."""
    brief = gain.rounds == "1" and not (gain.turns or gain.hours or gain.days)
    return brief and _harmless(gain) and not CONDITIONS[gain.gain].at_end


class Timeline:
    """One fighter's stretch of time. It moves the scene's clock, so events get the right date."""

    def __init__(self, play: Play, who: Fighter, random: Random) -> None:
        self.play, self.who, self.random = play, who, random
        self.scene, self.options = play.one(Scene), play.one(Options)
        self.begun_with = who.conditions
        self.happened: set[fx.Effect] = set()  # harmless effects, which then count as quiet
        self.dawned = self.ticked = False

    def run(self, start: int, goal: int) -> None:
        self.scene.clock = start
        with self.play.nested():
            self._run(goal)

    def _run(self, goal: int) -> None:
        play, who, scene = self.play, self.who, self.scene
        while who.alive and scene.clock < goal:
            self._pass(max(1, min(self._stops(goal)) - scene.clock))
            if who.alive:
                passing.expire(play, who, passing.over_by(scene.clock))
            if who.alive and scene.clock % DAY == 0:
                passing.new_day(play, who)
                self.dawned = True

    def _stops(self, goal: int) -> list[int]:
        """The rounds at which to stop and look again: a condition's end, a dawn, the goal."""
        who, clock, stops = self.who, self.scene.clock, [goal]
        daily = isinstance(who, Character) and (not self.dawned or daybreak.owed(self.play, who))
        for condition in who.conditions:
            kind, end = condition.kind, passing.over_at(condition)
            matters = passing.ticks(condition) or kind.at_end or Flag.SPELLS_DEATH in kind.flags
            if end is not None and (matters or kind.each_day or condition in self.begun_with):
                stops.append(end)
            if charms.waits(self.play, condition):
                stops.append(clock + 1)
            daily = daily or bool(kind.each_day)
        return [*stops, (clock // DAY + 1) * DAY] if daily else stops

    def _pass(self, rounds: int) -> None:
        """Up to so many rounds: the quiet ones together, and then one more in full."""
        ticks = self._ticks()
        self.ticked |= bool(ticks)
        self.play.spend(TICK_STEPS * (1 + len(ticks)))
        due = [self._quiet_rounds(tick, rounds) for tick in ticks]
        quiet = self._wear(ticks, min([rounds - 1, *due]))
        self.scene.clock += quiet
        for tick, first in zip(ticks, due, strict=True):
            ways = tick.eventful if first == quiet else tick.quiet
            self._play(tick, self.random.choices(ways, [way.chance for way in ways])[0])
        self.scene.clock += 1

    def _quiet_rounds(self, tick: Tick, most: int) -> int:
        """How many go by before the first eventful one."""
        chance = sum(way.chance for way in tick.quiet)
        if not tick.eventful or chance >= 1:
            return most
        return int(log(1 - self.random.random()) / log(chance)) if tick.quiet else 0

    def _wear(self, ticks: list[Tick], rounds: int) -> int:
        """Apply quiet rounds' damage and healing, stopping before 0 hp. Gives the rounds done."""
        who, changes = self.who, [_hit_points(tick) for tick in ticks] if rounds else []
        changes = [change for change in changes if any(change)]
        worst = -sum(min(0, *change) for change in changes)
        heals = any(max(change) > 0 for change in changes)
        hp, done = who.hp, 0
        while changes and done < rounds:
            if heals and (done >= MOST_ROUNDS_DRAWN or (not worst and hp >= who.max_hp)):
                break
            safe = (hp - 1) // worst if worst else who.max_hp - hp
            if (count := min(safe, rounds - done, MOST_ROUNDS_DRAWN)) <= 0:
                rounds = done
                break
            self.play.spend(len(changes) * (2 + count // ROUNDS_A_STEP))
            drawn = [self.random.choices([*one], [*one.values()], k=count) for one in changes]
            if heals:
                for points in chain.from_iterable(zip(*drawn, strict=True)):
                    hp = min(hp + points, who.max_hp)
            else:
                hp += sum(map(sum, drawn))
            done += count
        if hp != who.hp:
            self.play.begin(who.called, who)
        if hp < who.hp:
            harm.deal(self.play, who, Harm(Kind.EFFECT, ticks[0].cause, who.hp - hp))
        elif hp > who.hp:
            harm.heal(self.play, who, hp - who.hp)
        return rounds

    def _play(self, tick: Tick, way: Way) -> None:
        play, who, condition = self.play, self.who, tick.condition
        if not who.alive or (condition and condition not in who.conditions):
            return
        if way.effects or way.shaken_off:
            play.begin(f"{who.called}: {tick.cause}", who)
        self.happened.update(filter(_harmless, way.effects))
        if condition is None:
            apply_effects(play, Moment(who, None, tick.cause), way.effects)
        elif way.shaken_off:
            conditions.lift_aloud(play, who, condition.__eq__)
        else:
            passing.suffer(play, who, condition, way.effects)

    # The odds of one round

    def _ticks(self) -> list[Tick]:
        play, who, ticks = self.play, self.who, []
        for condition in filter(passing.ticks, who.suffers()):
            if charms.waits(play, condition):
                continue
            effects, moment = passing.each_round(condition), charms.moment_of(play, who, condition)
            if condition.kind.worsens or Flag.FADES in condition.kind.flags:
                ways = [Way(1, effects, None)]
            else:
                ways = self._ways(moment, effects)
            if shake := condition.shake:
                free = self._passing(Check(shake.test, int(shake.dc), topic=shake.topic))
                ways = [Way(free, (), None, shaken_off=True), *_weighted(ways, 1 - free)]
            ticks.append(_tick(condition.label, condition, ways))
        for cause, effect in special_abilities.unprompted(who):
            ticks.append(_tick(cause, None, self._ways(Moment(who, None, cause), (effect,))))
        return ticks

    def _passing(self, check: Check) -> float:
        return check_plans.chance(self.who, check, self.options) or 0

    def _ways(self, moment: Moment, effects: fx.Effects) -> list[Way]:
        """Each way that the effects can go. After an eventful one, the rest are rolled as usual."""
        if not effects:
            return [Way(1, (), UNCHANGED)]
        self.play.spend(2)
        first, rest = effects[0], effects[1:]
        if (forks := self._forks(moment, first)) is not None:
            return [
                way
                for chance, branch in forks
                if chance > 0
                for way in _weighted(self._ways(moment, branch + rest), chance)
            ]
        if (own := self._quietly(moment, first)) is None:
            return [Way(1, effects, None)]
        return [
            Way(way.chance, (first, *way.effects), way.hit_points and _both(own, way.hit_points))
            for way in self._ways(moment, rest)
        ]

    def _forks(self, moment: Moment, effect: fx.Effect) -> list[tuple[float, fx.Effects]] | None:
        if effect.to is not Who.BEARER:
            return None
        if isinstance(effect, fx.Save) and effect.save != "object":
            if effect.topic is Fact.POISON and self.who.immunity(Kind.POISON):
                return [(1, ())]
            dc = moment.dc if effect.dc == "same" else effect.dc
            passed = self._passing(Check(effect.save, dc, topic=effect.topic))
            return [(passed, effect.passed), (1 - passed, effect.failed)]
        if isinstance(effect, fx.Branch) and effect.when == "coin":
            heads = max(0, min(effect.chance / 100, 1))
            return [(heads, effect.then), (1 - heads, effect.otherwise)]
        if isinstance(effect, fx.Branch) and effect.when in STEADY_TESTS:
            met = targets.holds(self.play, moment, effect, self.who)
            return [(1, effect.then if met else effect.otherwise)]
        return None

    def _quietly(self, moment: Moment, effect: fx.Effect) -> Spread | None:
        """What an effect does to hit points, or None if it may do more than that."""
        who = self.who
        if effect.to is not Who.BEARER:
            return None if targets.reaches_anyone(self.play, who, effect.to) else UNCHANGED
        match effect:
            case fx.Gain() if _fleeting(effect) or effect in self.happened:
                return UNCHANGED
            case fx.End() if not any(c.goes_by(effect.end) for c in who.conditions):
                return UNCHANGED
            case fx.Lose() if effect.lose != "all" and not (effect.fatal or effect.held_by):
                return UNCHANGED if who.score(effect.lose) <= effect.floor else None
            case fx.Damage():
                return self._damage(moment, effect)
            case fx.Heal():
                return self._healing(moment, effect)
        return None

    def _damage(self, moment: Moment, effect: fx.Damage) -> Spread | None:
        who = self.who
        if effect.kind and who.immunity(effect.kind):
            return UNCHANGED
        plain = effect.damage not in ("weapon", "maximum") and effect.times == "1"
        altered = (
            effect.steps
            or effect.plus
            or moment.raised
            or protections.softer_dice(who, moment.magic)
        )
        scorches = effect.kind == "fire" and special_abilities.regenerating(who)
        armored = harm.of(moment).wound and any(special.armor for special in who.working)
        resisted = any(effect.kind in special.resists for special in who.working)
        flares = effect.kind == "fire" and protections.catches_fire(who)
        plain = plain and not charms.casters_damage(self.play, moment, who)
        softened = armored or resisted or who.flagged(Flag.SOAKS)
        if not plain or altered or scorches or flares or softened:
            return None
        return _amounts(moment, effect.damage, -1, effect.half)

    def _healing(self, moment: Moment, effect: fx.Heal) -> Spread | None:
        who = self.who
        if effect.ability:
            return None if who.sapped.get(effect.ability) else UNCHANGED
        if who.gifted(Gift.DEAD_HEAD):
            return UNCHANGED
        if any(map(harm.stanched, who.conditions)):
            return None
        stitches = effect.wound and isinstance(who, Character)
        if stitches or effect.heal in ("half", "all") or sheet.terms(who, {Fact.HEALED}):
            closed = effect.wound and isinstance(who, Character) and not who.wound
            others = sum(map(passing.ticks, who.conditions)) > 1  # which could hurt them anew
            return UNCHANGED if (closed or who.hp >= who.max_hp) and not others else None
        return _amounts(moment, effect.heal, 1) if who.hp else None


def _amounts(moment: Moment, amount: str, sign: int, half: bool = False) -> Spread | None:
    dice, terms = scaled(moment, amount)
    added = sum(term.bonus for term in terms)
    try:
        totals = spread(dice)
    except Refusal:  # too many ways to count, so it is rolled each round
        return None
    found: Spread = defaultdict(float)
    for total, chance in totals.items():
        found[sign * max(1, (total + added) // (1 + half))] += chance
    return found


def _both(one: Spread, other: Spread) -> Spread | None:
    if one is UNCHANGED or other is UNCHANGED:
        return other if one is UNCHANGED else one
    if min(one) * min(other) < 0 or len(one) * len(other) > 400:  # order matters, or it is too wide
        return None
    found: Spread = defaultdict(float)
    for first, second in product(one, other):
        found[first + second] += one[first] * other[second]
    return found


def _weighted(ways: list[Way], chance: float) -> list[Way]:
    return [Way(way.chance * chance, way.effects, way.hit_points) for way in ways]


def _tick(cause: str, condition: Condition | None, ways: list[Way]) -> Tick:
    possible = [way for way in ways if way.chance > 0]
    quiet = [way for way in possible if way.hit_points]
    return Tick(cause, condition, quiet, [way for way in possible if not way.hit_points])


def _hit_points(tick: Tick) -> Spread:
    """The weight of each change that a quiet round can bring."""
    found: Spread = defaultdict(float)
    for way in tick.quiet:
        for points, chance in (way.hit_points or {}).items():
            found[points] += way.chance * chance
    return found
