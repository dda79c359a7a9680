"""Charms: the variants of conditions that effects make, and how they begin and end."""

from dataclasses import replace
from typing import Any

from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.words import label
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.actions import leave_melee
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, number
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model.book import CONDITIONS, ConditionKind
from app.rules.dark_trails.model.effects import BLANK, Gain, Trigger
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.flags import Flag, OneOffFlag
from app.rules.dark_trails.model.library import library
from app.rules.dark_trails.model.magic import Casting, Charm, GunJinx
from app.rules.dark_trails.model.pieces.fighters import Condition, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene

# The immunity that keeps each of these conditions off.
KEPT_OFF = {
    **dict.fromkeys(("alight", "on-fire", "tinder"), "fire"),
    **dict.fromkeys(("envenomed", "cramping", "roach-bitten", "roach-sick"), "poison"),
    **dict.fromkeys(("holding-breath", "drowning", "going-under", "suffocating"), "suffocation"),
    "surprised": "surprise",
}


def revise(who: Fighter, condition: Condition, **changes: Any) -> None:
    assert condition.charm
    revised = replace(condition, charm=condition.charm.model_copy(update=changes))
    who.conditions = who.conditions - {condition} | {revised}


def use_one(play: Play, who: Fighter, key: str, index: int) -> None:
    """Count off one of a grant's uses."""
    condition = next((c for c in who.conditions if c.key == key), None)
    if condition is None or condition.charm is None:
        return
    grants = list(condition.charm.grants)
    if left := grants[index].uses - 1:
        grants[index] = grants[index].model_copy(update={"uses": left})
        revise(who, condition, grants=tuple(grants))
        play.note(f"{condition.label}: {left} left")
    else:
        conditions.lift_aloud(play, who, condition.__eq__)


def lasts_with_the_power(moment: Moment, effect: Gain) -> bool:
    timed = moment.casting is not None and moment.casting.ends is not None
    return timed and effect.gain in ("enchanted", "cursed") and effect.until is None


def condition_of(play: Play, key: str) -> Condition:
    """One of the judge's own is borne as a copy, which outlasts its removal from Prep."""
    if key in CONDITIONS:
        return Condition(key)
    kind = library(play).conditions.get(key) or ConditionKind(name=label(key), text="")
    charm = Charm(**dict(kind), prepared=key, since=play.one(Scene).clock)
    return Condition("custom", name=kind.name, charm=charm)


def variant(
    play: Play, moment: Moment, effect: Gain, who: Fighter, base: ConditionKind
) -> Charm | None:
    blank, casting, modifiers = effect.gain in BLANK, moment.casting, effect.modifiers
    if effect.gain in CONDITIONS and not blank and not effect.name:
        return None
    if effect.ac is not None:
        bare = replace(who, conditions=frozenset())
        shape = effect.ac - sheet.armor_class(bare, frozenset())
        modifiers += (Modifier(when=frozenset({Fact.AC}), bonus=shape),)
    own = {
        "name": effect.name or (casting.name if casting and blank else base.name),
        "since": play.one(Scene).clock,
        "text": effect.text or (casting.text if casting and blank else "") or base.text,
        "remedy": effect.remedy or base.remedy,
        "stacks": effect.stacks or base.stacks,
        "modifiers": base.modifiers + modifiers,
        "flags": base.flags | effect.flags,
        "immune_to": base.immune_to | effect.immune_to,
        "each_round": base.each_round + effect.each_round,
        "each_day": base.each_day + effect.each_day,
        "at_end": base.at_end + effect.at_end,
    }
    return Charm(
        **{name: getattr(base, name) for name in ConditionKind.model_fields} | own,
        prepared="" if effect.gain in CONDITIONS else effect.gain,
        casting=casting,
        # A penalty stops at a score of 0, and gives back only what it took.
        boosts=tuple((a, max(points, -who.score(a))) for a, points in effect.boosts),
        grants=effect.grants,
        on_fight=effect.on_fight,
        on_grit=effect.on_grit,
        on_cast=effect.on_cast,
        ailment=effect.ailment,
        used=(play.one(Scene).clock, 1) if effect.begun else (-1, 0),
        pool=number(play, moment, who, effect.pool, effect.name or "Each round"),
    )


def keeps_off(who: Fighter, condition: Condition) -> bool:
    if "lost_with_it" in condition.kind.flags:  # False Life does not refill
        return bool(who.flagged("lost_with_it"))
    return condition.id in KEPT_OFF and bool(who.immunity(KEPT_OFF[condition.id]))


def begin(play: Play, who: Fighter, condition: Condition, charm: Charm) -> None:
    """Put a charm to work. Unless it stacks, it replaces any of the same name."""
    if not charm.stacks:
        conditions.lift(play, who, lambda old: (old.id, old.name) == (condition.id, condition.name))
    for ability, points in charm.boosts:
        who.set_score(ability, who.score(ability) + points)
    if charm.flags & {Flag.ABSENT, Flag.ALOFT}:
        leave_melee(play, who)
    if charm.flags & {"attracts", "jinxes_guns"}:
        play.one_or_new(GunJinx).bearers |= {who.id}


def ended(play: Play, who: Fighter, condition: Condition, charm: Charm) -> None:
    for ability, points in charm.boosts:
        who.set_score(ability, max(min(1, who.score(ability)), who.score(ability) - points))
    if condition.id == "atoning" and not who.bears("atoning"):
        casters.restore_grace(play, who)


def waits(play: Play, condition: Condition) -> bool:
    charm = condition.charm
    return bool(charm and Flag.WAITS in charm.flags and charm.since == play.one(Scene).clock)


def moment_of(play: Play, who: Fighter, condition: Condition, cause: str = "") -> Moment:
    """The moment for a condition's own effects."""
    moment, charm = Moment(who, None, cause or condition.label), condition.charm
    moment.condition, moment.by = condition.key, condition.by
    if casting := condition.casting:
        moment.casting, moment.dc = casting, casting.total
    if charm and Flag.FADES in charm.flags:
        moment.steps = min(0, charm.since + 1 - play.one(Scene).clock)
    return moment


def casters_damage(play: Play, moment: Moment, victim: Fighter) -> list[Term]:
    """What the caster adds to damage that their power deals, at once or in later rounds."""
    caster = play.get(Fighter, moment.casting.caster) if moment.casting else None
    if caster is None or caster.id == victim.id or not moment.magic:
        return []
    return sheet.terms(caster, {Fact.DAMAGE, Fact.MAGIC}, victim)


def set_off(play: Play, who: Fighter, trigger: Trigger, apart: bool = False) -> None:
    """Apply what their conditions do on this occasion, each in a result of its own if `apart`."""
    for condition in who.suffers():
        if condition.charm and who.alive and (effects := getattr(condition.charm, trigger)):
            if apart:
                play.begin(f"{who.called}: {condition.label}", who)
            apply_effects(play, moment_of(play, who, condition), effects)


def same_casting(first: Casting | None, second: Casting | None) -> bool:
    return bool(first and second and (first.power, first.caster) == (second.power, second.caster))


def sharing(play: Play, ward: Condition, flag: OneOffFlag) -> list[tuple[Fighter, Condition]]:
    """Everybody who has this flag from the same casting, each with their own condition."""
    bearers = play.all(Fighter, lambda who: who.flagged(flag))
    borne = ((who, condition) for who in bearers for condition in who.all_flagged(flag))
    return [(who, c) for who, c in borne if same_casting(c.casting, ward.casting)]


def end_for_all(play: Play, ward: Condition, flag: OneOffFlag) -> None:
    for who, condition in sharing(play, ward, flag):
        conditions.lift_aloud(play, who, condition.__eq__)
