"""First aid, cheating death, and rest (p. 65)."""

from collections.abc import Container
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Ids
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.core.words import counted
from app.rules.dark_trails.calc import full_scores
from app.rules.dark_trails.calc.acting import Action, can_act
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import checks, conditions, harm
from app.rules.dark_trails.engine.actions import living, take_action
from app.rules.dark_trails.engine.initiative import end_encounter
from app.rules.dark_trails.engine.magic import spellburn
from app.rules.dark_trails.engine.one_offs import atonement, mercurial
from app.rules.dark_trails.engine.time import clock, daybreak
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import End, Lose, Until, Who, nested
from app.rules.dark_trails.model.facts import Ability, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Status
from app.rules.dark_trails.model.pieces.questions import Check, Question
from app.rules.dark_trails.model.pieces.scene import DAY, HOUR, Scene
from app.rules.scenery.sight.aiming import heed_touch

# Each kind of care ends what the lesser kinds do.
BY_AID = frozenset({Until.EFFORT, Until.AID})
BY_DOCTOR = BY_AID | {Until.DOCTOR}
BY_MAGIC = BY_DOCTOR | {Until.MAGIC}
MORNING, SLEEP = 6 * HOUR, 8 * HOUR


def mends(care: frozenset[Until], condition: Condition) -> bool:
    """Whether this care ends a condition. Being soiled takes a wash instead (pp. 68-69)."""
    return condition.until in care and condition.id != "soiled"


def tend(play: Play, who: Fighter, care: frozenset[Until], kept: Container[Condition] = ()) -> bool:
    dying = who.status is Status.BLEEDING
    lifted = conditions.lift_aloud(play, who, lambda c: mends(care, c) and c not in kept)
    if dying and who.standing:
        conditions.gain(play, who, "groggy", HOUR)
    return bool(lifted)


def _effort(play: Play, who: Fighter, condition: Condition) -> bool:
    """Make the roll that ending it takes, if it takes one."""
    effort = condition.kind.effort
    return effort is None or checks.passes(play, who, effort.test, int(effort.dc))


def _struggle(play: Play, who: Fighter, hold: Condition) -> None:
    """With no grappler there is nobody to roll against (p. 73), so the judge is asked."""
    play.begin(f"{who.called} tries to break free", who)
    take_action(play, who, Action.BREAK_FREE)
    play.note("The judge says whether it works")
    text, then = f"Does {who.called} break free?", (End(end=hold.key),)
    if not play.all(Question, lambda q: (q.bearer, q.then) == (who.id, then) and not q.closed):
        play.add(Question(id=play.new_id(), text=text, then=then, bearer=who.id))


class Recover(Act, Rehearsed):
    """Spend the action on a condition that effort ends: stand up, wipe one's eyes."""

    type: Literal["recover"] = "recover"
    condition: Id

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        condition = conditions.borne(who, self.condition)
        if Flag.HELD in condition.kind.flags and condition.versus is None:
            _struggle(play, who, condition)
            return
        if condition.until is not Until.EFFORT:
            raise Refusal(f"{who.called} cannot just shake that off: {condition.label}.")
        play.begin(f"{who.called}: {(condition.kind.remedy or 'Recover').lower()}", who)
        take_action(play, who, Action.RECOVER)
        if _effort(play, who, condition):
            conditions.lift_aloud(play, who, condition.__eq__)


class Aid(Act):
    """Spend the round on somebody: stabilise them, stop their bleeding, rouse them."""

    type: Literal["aid"] = "aid"
    target: Id

    def resolve(self, play: Play) -> None:
        who, patient = living(play, self.subject), living(play, self.target)
        dying = patient.status is Status.BLEEDING
        whom = "their own wounds" if who is patient else patient.called
        play.begin(f"{who.called} {'stabilises' if dying else 'tends to'} {whom}", who, patient)
        take_action(play, who, Action.SELF_AID if who is patient else Action.PLAIN)
        heed_touch(play, who, patient)
        kept = [c for c in patient.suffers() if c.until is Until.AID and not _effort(play, who, c)]
        if not tend(play, patient, BY_AID, kept) and not kept:
            raise Refusal(f"First aid can do nothing for {patient.called}.")
        if dying and play.one(Scene).fighting:
            conditions.gain(play, who, "kneeling", rounds=1)


class RollTheBody(Act, Rehearsed):
    """A Luck check for one who bled out. Passing it costs a point of a bodily score for good."""

    type: Literal["roll_the_body"] = "roll_the_body"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if who.alive:
            raise Refusal(f"{who.called} is not dead.")
        if not who.body:
            raise Refusal(f"{who.name} is past saving.")
        result = play.begin(f"They roll {who.called}’s body over", who)
        play.actors.append(who.id)
        if play.one(Scene).clock - who.died > HOUR:
            play.warn("More than an hour has passed")
        who.body = False
        if who.gifted(Gift.DEAD_HEAD):
            _rise_again(play, who)
        elif checks.roll_check(play, who, Check(Test.LUCK)).outcome is Outcome.FAILURE:
            play.text = f"{who.name} is dead for good."
        else:
            _come_round(play, who)
        result.stamp, result.triumph = "Alive" if who.alive else "Dead", who.alive


def _come_round(play: Play, who: Character) -> None:
    harm.revive(play, who, 1)
    play.text = f"{who.name} is still breathing!"
    conditions.gain(play, who, "groggy", HOUR)
    bodily = (Ability.STRENGTH, Ability.AGILITY, Ability.STAMINA)
    scar = play.roll(Purpose.EFFECT, who, "Lasting wound", "d3").total
    harm.deal(play, who, Harm(Kind.PRICE, "A scar", takes=bodily[scar - 1], lasts="for good"))


def _rise_again(play: Play, who: Character) -> None:
    """A tommyknocker rises with no roll, for 1 Stamina, until its Stamina is gone (p. 55)."""
    harm.deal(play, who, Harm(Kind.PRICE, "A return", takes=Ability.STAMINA, lasts="for good"))
    if full_scores.full_score(who, Ability.STAMINA, play.get(Caster, caster_id(who.id))):
        harm.revive(play, who, 1)
        conditions.gain(play, who, "groggy", HOUR)
    play.text = f"{who.name} {'gets up again' if who.alive else 'is let go at last'}."


Care = Literal["night", "bed", "doctor"]


def daily_healing(who: Fighter, care: Care) -> tuple[int, int]:
    """Hit points, and points to each sapped ability."""
    level = max(1, who.level)
    by_care = {"night": (level, 1), "bed": (2 * level, 2), "doctor": (max(3, 2 * level), 2)}
    hit_points, points = by_care[care]
    return 0 if who.gifted(Gift.DEAD_HEAD) else hit_points, points


def mending(who: Fighter) -> list[Ability]:
    """The sapped abilities that rest restores: not Luck, nor one that is still being drained."""
    kinds = [condition.kind for condition in who.conditions]
    effects = (effect for kind in kinds for effect in nested(kind.each_round + kind.each_day))
    drained = {e.lose for e in effects if isinstance(e, Lose) and e.to is Who.BEARER}
    return [a for a in who.sapped if a is not Ability.LUCK and not drained & {a, "all"}]


class Rest(Command):
    """A night's sleep, or days in bed or under a doctor. It ends any fight and moves the clock."""

    type: Literal["rest"] = "rest"
    care: Care = "night"
    days: Annotated[int, Field(ge=1, le=365)] = 1
    subjects: Ids = ()  # left out: everyone

    def resolve(self, play: Play) -> None:
        folk = [play.find(Character, subject) for subject in dict.fromkeys(self.subjects)]
        folk = [who for who in folk or play.all(Character) if who.alive]
        span = counted(self.days, "night" if self.care == "night" else "day")
        manner = {"night": "of sleep", "bed": "in bed", "doctor": "under a doctor"}[self.care]
        play.begin(f"{span} {manner}")
        play.deed = "the rest"
        end_encounter(play)
        helpers = play.all(Character, can_act)
        for who in play.all(Character, lambda who: who.alive):
            doctored = self.care == "doctor" and who in folk
            if who.status is Status.BLEEDING and not doctored:
                if not helpers:
                    play.note(f"Nobody is able to stabilise {who.called}")
                    continue
                play.note(f"{helpers[0].called} stabilises {who.called} first")
            tend(play, who, BY_DOCTOR if doctored else BY_AID)
            conditions.lift_aloud(play, who, lambda condition: condition.until is Until.EFFORT)
        clock.lift_unused(play)
        first = (MORNING - play.one(Scene).clock) % DAY if self.care == "night" else 0
        clock.advance(play, max(SLEEP, (first or DAY) + (self.days - 1) * DAY))
        play.begin("Rested")
        for who in folk:
            if who.alive:
                daybreak.slept(play, who)
                days = mercurial.good_nights(play, who, self.days)
                spellburn.rest(play, who, days)
                _recuperate(play, who, *(days * n for n in daily_healing(who, self.care)))


def _recuperate(play: Play, who: Character, hit_points: int, points: int) -> None:
    atonement.rest(play, who, hit_points)
    if who.hp < who.max_hp and hit_points:
        harm.heal(play, who, min(hit_points, who.max_hp - who.hp))
    for ability in mending(who) if points else ():
        harm.restore(play, who, ability, points)


class Treat(Command):
    """End at once the injuries that a doctor, or magic, can mend."""

    type: Literal["treat"] = "treat"
    subject: Id
    magic: bool = False

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        play.begin(f"{who.called} is {'healed by magic' if self.magic else 'treated'}", who)
        if not tend(play, who, BY_MAGIC if self.magic else BY_DOCTOR):
            raise Refusal(f"{who.called} has nothing that this would mend.")
