"""Contraptions: repairing them, inheriting them, and mundane ones (pp. 23-25, 114-121)."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import StringConstraints

from app.rules.core.command import Act, Id, Name, Sender
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.commands.magic import learning
from app.rules.dark_trails.engine import actions, checks, harm
from app.rules.dark_trails.engine.magic import casters, spellburn
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.magic import Caster, Gadget, Known, Upkeep
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import DAY, HOUR
from app.rules.dark_trails.model.powers import Kind

JAM_DC = 10
MOST_GADGETS = 40


def _contraption(who: Character, held: Caster, power_id: str) -> Known:
    known = casters.known(who, held, power_id)
    if known.power.kind is not Kind.CONTRAPTION:
        raise Refusal(f"{known.power.name} is not a contraption.")
    return known


class WorkOn(Act, Rehearsed):
    """Take the next step with a contraption: free a jam; begin hours of repair, then make its
    check; or begin a week's study of an inherited one, then burn the Luck to attune it."""

    type: Literal["work_on"] = "work_on"
    power: Id
    boons: check_plans.Boons = 0

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        held, clock = casters.caster(play, who), actions.when(play)[0]
        known = _contraption(who, held, self.power)
        name = known.power.name
        if known.upkeep is Upkeep.READY:
            raise Refusal(f"The {name} is in working order.")
        play.begin(f"{who.called} works on the {name}", who)
        play.deed = f"{who.called}’s work on the {name}"
        actions.take_action(play, who, Action.THOUGHT)
        if known.upkeep is Upkeep.JAMMED:
            self._repair(play, who, known, JAM_DC)
        elif known.work_ends is None and known.upkeep is Upkeep.FOREIGN:
            _set_to_work(play, held, known, clock, 7 * DAY * known.power.level)
        elif known.work_ends is None:
            _set_to_work(play, held, known, clock, _hours(play, who, held, "2d4"))
        elif clock < known.work_ends:
            left = time_words(known.work_ends - clock)
            raise Refusal(f"The {name} needs {left} more. The judge lets the time pass.")
        elif known.upkeep is Upkeep.FOREIGN:
            spellburn.pay_luck(play, who)
            spellburn.make_ready(play, who, known.id)
            play.text = f"The {name} now answers to {who.called}."
        elif not self._repair(play, who, known, known.power.repair):
            _set_to_work(play, held, known, clock, _hours(play, who, held, "d4"))

    def _repair(self, play: Play, who: Character, known: Known, dc: int) -> bool:
        check = Check(Test.INTELLIGENCE, dc, topic=Fact.REPAIR)
        mended = checks.roll_check(play, who, check, self.boons).outcome is Outcome.SUCCESS
        if mended:
            spellburn.make_ready(play, who, known.id)
        play.text = (
            f"{who.called} {'repairs' if mended else 'fails to repair'} the {known.power.name}."
        )
        return mended


def quickened(held: Caster) -> bool:
    """A working Servo Arm halves the time of any repair (p. 118)."""
    return any(k.power.quickens_repairs and k.upkeep is Upkeep.READY for k in held.known)


def _hours(play: Play, who: Character, held: Caster, dice: str) -> int:
    rounds = HOUR * harm.number(play, who, dice, "Hours")
    if quickened(held):
        play.note("The Servo Arm halves the time")
    return rounds // 2 if quickened(held) else rounds


def _set_to_work(play: Play, held: Caster, known: Known, clock: int, rounds: int) -> None:
    held.revise(known.id, work_ends=clock + rounds)
    span = f"{rounds / HOUR:g} hour{'s' * (rounds != HOUR)}" if rounds < DAY else time_words(rounds)
    play.note(f"It will take {span}")


class PassOn(Act):
    """Pass a contraption to another, as from the dead. They must study and attune it."""

    type: Literal["pass_on"] = "pass_on"
    power: Id
    target: Id

    def resolve(self, play: Play) -> None:
        who, heir = play.find(Character, self.subject), casters.able(play, self.target)
        held, theirs = casters.caster(play, who), casters.caster(play, heir)
        known = _contraption(who, held, self.power)
        if casters.kind_of(heir) is not Kind.CONTRAPTION:
            raise Refusal(f"{heir.called} could never make it work.")
        if theirs.knows(known.id):
            raise Refusal(f"{heir.called} already has one.")
        play.begin(f"{heir.called} inherits {who.called}’s {known.power.name}", who, heir)
        held.known = tuple(other for other in held.known if other is not known)
        theirs.known += (replace(known, upkeep=Upkeep.FOREIGN, work_ends=None),)


class Design(Act):
    """Write down a mundane contraption, or change what one of that name does. Those beyond the
    level's allowance are built with a check, and the judge writes them down."""

    type: Literal["design"] = "design"
    name: Name
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] = ""

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        held, gadget = casters.caster(play, who), Gadget(self.name, self.text)
        if any(old.name == self.name for old in held.gadgets):
            held.gadgets = tuple(gadget if old.name == self.name else old for old in held.gadgets)
            play.begin(f"{who.called} reworks a contraption: {self.name}", who)
            return
        inventor = casters.kind_of(who) is Kind.CONTRAPTION
        if not play.seat.judge and len(held.gadgets) >= learning.mundane_allowance(who) * inventor:
            raise Forbidden(f"{who.called} must build any more, and the judge writes them down.")
        if len(held.gadgets) >= MOST_GADGETS:
            raise Refusal(f"A character can hold {MOST_GADGETS} mundane contraptions at most.")
        held.gadgets += (gadget,)
        play.begin(f"{who.called} has a new contraption: {self.name}", who)


class Scrap(Act):
    """Strike a mundane contraption off. It is the judge's to do, since it frees a place."""

    type: Literal["scrap"] = "scrap"
    name: Name
    sender = Sender.JUDGE

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        held = casters.caster(play, who)
        if all(gadget.name != self.name for gadget in held.gadgets):
            raise Missing(f"{who.called} has no contraption called “{self.name}”.")
        held.gadgets = tuple(gadget for gadget in held.gadgets if gadget.name != self.name)
        play.begin(f"{who.called} scraps a contraption: {self.name}", who)
