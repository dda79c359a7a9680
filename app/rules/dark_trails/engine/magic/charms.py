"""Conditions that a row spells out for itself: their making and ending."""

from dataclasses import replace
from typing import Any

from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.twists import all_twisted, of, twisted
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.effects.moment import Moment, number
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.effects import Gain, Twist
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.magic import Charm, GunJinx
from app.rules.dark_trails.model.pieces import Condition, Fighter, Scene

BLANK = ("enchanted", "cursed", "changed", "atoning")  # kinds that say nothing themselves
PROOF = {
    "alight": Twist.FIREPROOF,
    "on-fire": Twist.FIREPROOF,
    "envenomed": Twist.POISONPROOF,
    "surprised": Twist.ALERT,
}


def revise(who: Fighter, condition: Condition, **changes: Any) -> None:
    revised = replace(condition, charm=of(condition).model_copy(update=changes))
    who.conditions = who.conditions - {condition} | {revised}


def lasts_with_the_power(moment: Moment, effect: Gain) -> bool:
    timed = moment.casting is not None and moment.casting.ends is not None
    return timed and effect.gain in ("enchanted", "cursed") and effect.until is None


def spelt_out(play: Play, moment: Moment, effect: Gain, who: Fighter) -> Charm | None:
    blank, casting = effect.gain in BLANK, moment.casting
    if not blank and not effect.name:
        return None
    base, modifiers = CONDITIONS[effect.gain], effect.modifiers
    if effect.ac is not None:
        bare = replace(who, conditions=frozenset())
        shape = effect.ac - sheet.armor_class(bare, frozenset())
        modifiers += (Modifier(when=frozenset({Fact.AC}), bonus=shape),)
    own = {
        "name": effect.name or (casting.name if casting else base.name),
        "text": effect.text or (casting.text if casting and blank else "") or base.text,
        "remedy": effect.remedy or base.remedy,
        "stacks": effect.stacks or base.stacks,
        "modifiers": base.modifiers + modifiers,
        "each_round": base.each_round + effect.each_round,
        "each_day": base.each_day + effect.each_day,
        "at_end": base.at_end + effect.at_end,
    }
    return Charm(
        **dict(base) | own,
        casting=casting,
        since=play.one(Scene).clock,
        # A penalty stops at a score of 0, and gives back only what it took.
        boosts=tuple((a, max(points, -who.score(a))) for a, points in effect.boosts),
        twists=effect.twists,
        grants=effect.grants,
        pool=number(play, moment, who, effect.pool, effect.name or "Each round"),
    )


def keeps_off(who: Fighter, condition: Condition) -> bool:
    if condition.charm and Twist.LOST_WITH_IT in condition.charm.twists:  # it does not refill
        return twisted(who, Twist.LOST_WITH_IT) is not None
    return condition.id in PROOF and twisted(who, PROOF[condition.id]) is not None


def begin(play: Play, who: Fighter, condition: Condition) -> None:
    """A fresh casting takes the place of the last."""
    charm = of(condition)
    if not charm.stacks:
        conditions.lift(play, who, lambda old: (old.id, old.name) == (condition.id, condition.name))
    for ability, points in charm.boosts:
        who.set_score(ability, who.score(ability) + points)
    if charm.twists & {Twist.ATTRACTS, Twist.JINXES_GUNS}:
        jinx = play.get(GunJinx, GunJinx.id) or play.add(GunJinx())
        jinx.bearers |= {who.id}


def ended(play: Play, who: Fighter, condition: Condition) -> None:
    for ability, points in of(condition).boosts:
        who.set_score(ability, max(min(1, who.score(ability)), who.score(ability) - points))
    if condition.id == "atoning" and all(other.id != "atoning" for other in who.conditions):
        casters.restore_grace(play, who)


def waits(play: Play, condition: Condition) -> bool:
    charm = condition.charm
    return bool(charm and Twist.WAITS in charm.twists and charm.since == play.one(Scene).clock)


def moment_of(play: Play, who: Fighter, condition: Condition, cause: str = "") -> Moment:
    """What a condition's own effects are about."""
    moment, charm = Moment(who, None, cause or condition.label), condition.charm
    if charm and charm.casting:
        moment.casting, moment.dc = charm.casting, charm.casting.total
    if charm and Twist.FADES in charm.twists:
        moment.steps = min(0, charm.since + 1 - play.one(Scene).clock)
    return moment


def end_for_all(play: Play, ward: Condition, twist: Twist) -> None:
    for who in sharing(play, ward):
        gone = [c for c in all_twisted(who, twist) if same_casting(c, ward)]
        conditions.lift_aloud(play, who, gone.__contains__)


def same_casting(one: Condition, other: Condition) -> bool:
    first, second = one.charm and one.charm.casting, other.charm and other.charm.casting
    return bool(first and second and (first.power, first.caster) == (second.power, second.caster))


def sharing(play: Play, condition: Condition) -> list[Fighter]:
    return play.all(Fighter, lambda who: any(same_casting(c, condition) for c in who.conditions))
