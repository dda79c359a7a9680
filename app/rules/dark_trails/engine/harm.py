"""Damage, healing, ability loss and death (p. 65)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.rules.core.dice import Purpose
from app.rules.core.entry import Result, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import aiming
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, downfall, protections
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import (
    Character,
    Condition,
    Cover,
    Fighter,
    Foe,
    Status,
)
from app.rules.dark_trails.model.pieces.scene import END_OF_ROUND, HOUR, Scene


def deal(play: Play, who: Fighter, harm: Harm) -> None:
    """The one road for all harm. Afterwards `harm.points` is what got past their protections."""
    guarded = who.conditions or who.working or harm.kind is not Kind.BLOW
    for protect, kinds in protections.PROTECTIONS if guarded else ():
        if harm.points and harm.kind in kinds:
            protect(play, who, harm)
            while harm.passed_on:
                deal(play, *harm.passed_on.pop())
            if not harm.points:
                return
    result = play.results[-1] if play.results and who.alive else None
    match harm.takes:
        case "hp":
            _hurt(play, who, harm.points, harm.cause, harm.subdual)
        case "max_hp":
            before, who.max_hp = who.max_hp, max(1, who.max_hp - harm.points)
            who.hp = min(who.hp, who.max_hp)
            play.note(f"{who.called}: full hit points {before} to {who.max_hp}", secret=who.secret)
        case "dying":
            _drop(play, who, harm.cause)
        case "dead" | "gone":
            _kill(play, who, harm.cause, body=harm.takes == "dead")
        case ability:
            _sap(play, who, ability, harm)
    if result and who.id in result.slain and harm.by != result.subject:
        _credit(play, result, who, harm)
    if harm.kind is Kind.FIRE and who.alive:
        _singe(play, who, harm.by)


def credited(play: Play, who: Fighter, condition: Condition, by: str) -> Condition:
    """What may yet kill a foe remembers the character who brought it on."""
    owed = by and isinstance(who, Foe) and condition.deadly and play.get(Character, by)
    return replace(condition, by=by) if owed else condition


def _credit(play: Play, result: Result, who: Fighter, harm: Harm) -> None:
    if isinstance(who, Foe) and (slayer := play.get(Character, harm.by)):
        result.slayers[who.id] = slayer.id
        result.highlight("story", f"{who.called} falls to {slayer.called} ({harm.cause}).")


def _singe(play: Play, who: Fighter, by: str) -> None:
    """Fire stops regeneration, and sets light to whatever is made to burn (p. 72)."""
    if any(special.regenerates and not special.despite_fire for special in who.working):
        conditions.gain(play, who, "scorched")
    if protections.catches_fire(who):
        surely = any(special.burns for special in who.working)
        if surely or chance(play, who, of="Catches"):
            conditions.gain(play, who, credited(play, who, Condition("on-fire"), by))


def of(moment: Moment, points: int = 1, **more: Any) -> Harm:
    """The harm that a chart row, power or condition does, with `more` of its fields."""
    aim, wielder = moment.aim, moment.wielder
    magic = bool(moment.magic or (aim and wielder and aiming.is_magic(wielder, aim)))
    harm = Harm(moment.kind, moment.cause, points, moment.other, magic, subdual=moment.subdual)
    harm.aimed, harm.by = moment.aimed, moment.doer
    if aim and moment.kind is Kind.AFTERMATH:
        harm.wound = aim.chart
    elif moment.casting and moment.casting.mundane:  # a bomb or acid is a physical attack
        harm.wound = Wound.BLUNT
    return replace(harm, **more)


def roll_and_deal(play: Play, who: Fighter, harm: Harm, dice: str, label: str = "Damage") -> Roll:
    """For a hazard, whose dice the victim's wards may step down."""
    roll = play.roll(Purpose.DAMAGE, who, label, dice, protections.softer_dice(who))
    harm.points = max(0, roll.total)
    deal(play, who, harm)
    return roll


def _hurt(play: Play, who: Fighter, damage: int, cause: str, subdual: bool) -> None:
    before, who.hp = who.hp, max(0, who.hp - damage)
    if isinstance(who, Character):
        who.wound = before - who.hp
    play.count_wound(who, damage)
    if who.status is not Status.DEAD:  # the rest of a blow that has killed
        _note_hp(play, who, f"{who.called} takes {damage}", before)
    if who.hp or not who.alive or who.status is Status.BLEEDING:
        return
    if not subdual:
        _drop(play, who, cause)
    elif who.standing:
        who.status = Status.UNCONSCIOUS
        rounds = play.roll(Purpose.EFFECT, who, "Rounds out cold", "d10").total
        conditions.gain(play, who, "knocked-out", rounds, Until.AID)
        _fell(play, who, "Subdued")


def heal(play: Play, who: Fighter, points: int, even_the_dead: bool = False) -> int:
    """Gives the points regained. For a foe it gives all of `points`, to keep its wounds secret."""
    if who.gifted(Gift.DEAD_HEAD) and not even_the_dead:
        play.note(f"Only stitching mends {who.called}")
        return 0
    owed = sum(debt.pool for debt in who.all_flagged("heals_naturally"))
    before, who.hp = who.hp, min(max(1, who.hp, who.max_hp - owed), who.hp + points)
    if isinstance(who, Character):
        points = who.hp - before
    play.count_wound(who, points, healed=True)
    if points:
        _note_hp(play, who, f"{who.called} heals {points}", before)
    else:
        play.note(f"{who.called} regains no hit points", secret=who.secret)
    dying = who.status is Status.BLEEDING
    conditions.lift_aloud(play, who, lambda c: c.id in ("bleeding-out", "knocked-out"))
    conditions.lift_aloud(play, who, stanched)
    if dying:  # any healing stabilises
        conditions.gain(play, who, "groggy", HOUR)
    return points


def stanched(condition: Condition) -> bool:
    """Healing stops any bleeding that first aid would (p. 127)."""
    return condition.bleed is not None and condition.until is Until.AID


def _note_hp(play: Play, who: Fighter, text: str, before: int) -> None:
    """Players learn how hard a foe was hit, and never what it has left."""
    if isinstance(who, Character):
        play.note(f"{text}, hp {before} to {who.hp}")
    else:
        play.note(text, secret=who.secret)
        play.note(f"HP {before} to {who.hp}", secret=True)


def _drop(play: Play, who: Fighter, cause: str) -> None:
    """At 0 hit points creatures and townsfolk die, and anyone with a level bleeds out."""
    if not isinstance(who, Character) or not who.level:
        _kill(play, who, cause)
    elif who.alive and who.status is not Status.BLEEDING:
        conditions.lift(play, who, lambda condition: condition.id == "knocked-out")
        who.hp, who.status, who.fate = 0, Status.BLEEDING, cause
        dying = Condition("bleeding-out", ends_after=END_OF_ROUND)
        conditions.gain(play, who, dying, who.level, Until.AID)
        _fell(play, who, "Down")


def _kill(play: Play, who: Fighter, cause: str, body: bool = False) -> None:
    if isinstance(who, Character):
        who.body, who.readied = body and (who.alive or who.body), None
    if not who.alive:
        return
    scene = play.one(Scene)
    who.hp, who.status, who.died, who.cover = 0, Status.DEAD, scene.clock, Cover.NONE
    who.fate = f"{cause}, round {scene.round}" if scene.fighting else cause
    # Lasting injuries stay, since a character may yet be brought back.
    conditions.lift(play, who, lambda c: c.charm and c.until not in (Until.MAGIC, Until.FOREVER))
    scars = (c for c in who.conditions if c.until in (Until.MAGIC, Until.FOREVER))
    who.conditions = frozenset(c for c in scars if Flag.SPELLS_DEATH not in c.kind.flags)
    play.note(f"{who.name} is dead", secret=who.secret)
    if not who.secret:
        play.results[-1].slain.append(who.id)
    _fell(play, who, "Killed" if isinstance(who, Character) else "Dropped")


def revive(play: Play, who: Fighter, hp: int) -> None:
    conditions.lift(play, who, lambda c: c.id in ("bleeding-out", "knocked-out"))
    who.conditions -= frozenset(who.all_flagged("hard_to_revive"))
    who.hp, who.status, who.fate = hp, Status.UP, ""
    if isinstance(who, Character):
        who.body = who.buried = False


def _fell(play: Play, who: Fighter, word: str) -> None:
    """When somebody goes down, stamp the result and set off what follows."""
    result = play.results[-1]
    aimed_at = result.target or result.subject
    if who.id == aimed_at:
        result.stamp, result.triumph = word, isinstance(who, Foe)
    downfall.follow(play, who)


def _sap(play: Play, who: Fighter, ability: Ability, harm: Harm) -> None:
    before, permanent = who.score(ability), harm.lasts == "for good"
    lost = min(harm.points, before)
    if harm.lasts == "with a condition":  # which lowers the score, and gives it back at its end
        play.note(f"{who.called} loses {lost} {ability.capitalize()}", secret=who.secret)
        return
    who.set_score(ability, before - lost)
    if lost and not permanent:
        who.sapped = {**who.sapped, ability: who.sapped.get(ability, 0) + lost}
    text = f"{who.called}: {ability.capitalize()} {before} to {before - lost}"
    play.note(f"{text} for good" if permanent else text, secret=who.secret)


def restore(play: Play, who: Fighter, ability: Ability, points: int) -> None:
    lost = who.sapped.get(ability, 0)
    back = min(lost, points)
    who.set_score(ability, who.score(ability) + back)
    who.sapped = {a: n for a, n in {**who.sapped, ability: lost - back}.items() if n}
    text = f"{who.called}: {ability.capitalize()} back to {who.score(ability)}"
    play.note(text, secret=who.secret)


def number(
    play: Play,
    who: Fighter | None,
    amount: str,
    label: str,
    purpose: Purpose = Purpose.EFFECT,
    terms: Sequence[Term] = (),
) -> int:
    """A flat number as it is, and dice as a roll in the log."""
    return int(amount) if amount.isdigit() else play.roll(purpose, who, label, amount, terms).total
