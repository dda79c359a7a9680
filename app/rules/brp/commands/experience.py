"""Experience rolls, expert skills (pp. 22-23), and a Survivor's trade for Sanity (pp. 30-31)."""

from typing import Literal

from app.rules.brp.calc import d100, sheet
from app.rules.brp.calc.sheet import Rating
from app.rules.brp.commands import sanity
from app.rules.brp.engine import rolls
from app.rules.brp.model.book import Setting, Stat
from app.rules.brp.model.pieces import Character, Fighter, Options
from app.rules.core.command import Act, Command, Id, Ids, Name
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds, tally
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted


def insight(who: Character) -> int:
    return d100.half_up(who.score(Stat.INT))


def lesson(percent: int, total: int) -> Outcome:
    """The roll must beat the skill, but a total of 100 always teaches something."""
    return Outcome.SUCCESS if total > percent or total >= 100 else Outcome.FAILURE


def lesson_odds(who: Character, skill: Rating) -> Odds:
    outcomes = (lesson(skill.percent, face + insight(who)) for face in d100.FACES)
    return tally(outcomes, (Outcome.SUCCESS, Outcome.FAILURE))


def free_slots(who: Fighter, skill: Rating) -> int:
    return sheet.expert_slots(skill.percent) - len(who.expertise.get(skill.id, ()))


def _skill(who: Fighter, test: str) -> Rating:
    skill = sheet.rating(who, test)
    if skill.nature != "skill":
        raise Refusal(f"{skill.name} is not a skill.")
    return skill


def _require_slot(who: Fighter, skill: Rating, name: str) -> None:
    if name in who.expertise.get(skill.id, ()):
        raise Refusal(f"{who.called} is an expert in {name} already.")
    if free_slots(who, skill) <= 0:
        slots = counted(sheet.expert_slots(skill.percent), "expert skill")
        raise Refusal(f"{skill.name} at {skill.percent}% allows {slots}.")


def _specialise(who: Fighter, skill: Rating, name: str) -> None:
    who.expertise = {**who.expertise, skill.id: (*who.expertise.get(skill.id, ()), name)}


class CallExperience(Command):
    """Turn every tick into an experience roll. With `skill`, give one roll for training in it."""

    type: Literal["call_experience"] = "call_experience"
    subjects: Ids = ()
    skill: Id | None = None

    def resolve(self, play: Play) -> None:
        named = [rolls.character(play, who) for who in self.subjects]
        options = play.one(Options)
        play.begin("Time for training" if self.skill else "Time for experience rolls")
        for who in named or play.all(Character, lambda who: who.takes_a_share):
            if self.skill:
                who.lessons |= {_skill(who, self.skill).id}
            else:
                who.lessons, who.ticks = who.lessons | who.ticks, frozenset()
                survivor = options.setting is Setting.END_OF_DAYS and options.sanity
                who.may_forget, who.haunted = survivor and who.haunted, False
            play.note(f"{who.called}: {counted(len(who.lessons), 'roll')}")


class Improve(Act):
    """Make an experience roll, or all that are owed. It may go to an expert skill or to Sanity."""

    type: Literal["improve"] = "improve"
    skill: Id | None = None
    expert: Name | None = None
    sanity: bool = False

    def _skills(self, who: Character) -> list[Rating]:
        if not who.lessons or (self.skill and self.skill not in who.lessons):
            raise Refusal(f"{who.called} is owed no such experience roll.")
        if (self.expert or self.sanity) and (not self.skill or (self.expert and self.sanity)):
            raise Refusal("Name one skill, and trade it for an expert skill or for Sanity.")
        if self.sanity and not who.may_forget:
            raise Refusal("Only a Survivor who has lost Sanity can trade for it, once a session.")
        return [_skill(who, key) for key in ([self.skill] if self.skill else sorted(who.lessons))]

    def odds(self, play: Play) -> Odds:
        who = rolls.character(play, self.subject)
        return lesson_odds(who, self._skills(who)[0])

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        for skill in self._skills(who):
            if self.expert:
                _require_slot(who, skill, self.expert)
            result = play.begin(f"{who.called} reflects on {skill.name}", who)
            terms = [Term("Half INT", insight(who), rule="experience")]
            roll = play.roll(
                Purpose.CHECK, who, skill.name, "d100", terms, skill.percent, about=skill.id
            )
            result.outcome = roll.outcome = lesson(skill.percent, roll.total)
            who.lessons -= {skill.id}
            if result.outcome.good:
                self._gain(play, who, skill)
        learned = sum(result.outcome is Outcome.SUCCESS for result in play.results)
        play.text = f"{who.called} learns from {learned} of {counted(len(play.results), 'skill')}."
        play.deed = f"{who.called}’s experience"
        play.actors.append(who.id)

    def _gain(self, play: Play, who: Character, skill: Rating) -> None:
        if self.expert:
            _specialise(who, skill, self.expert)
            play.note(f"Now an expert in {self.expert}")
            play.results[-1].highlight("story", f"{who.called} is now an expert in {self.expert}.")
        elif self.sanity and rolls.check(play, who, "int").good:
            who.may_forget = False
            play.note("They blot it out, lesson and all")
            sanity.regain(play, who, "d6")
        else:
            raised = skill.percent + rolls.number(play, who, "d6", "Gain")
            who.skills = {**who.skills, skill.id: raised}
            play.note(f"{skill.name} {skill.percent}% to {raised}%")
            play.results[-1].highlight("story", f"{skill.name} rises to {raised}%.")


class SetExpert(Command):
    """Give an expert skill outright, as after a teacher's roll, or take one away."""

    type: Literal["set_expert"] = "set_expert"
    subject: Id
    skill: Id
    name: Name
    remove: bool = False

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        skill = _skill(who, self.skill)
        if self.remove:
            kept = tuple(name for name in who.expertise.get(skill.id, ()) if name != self.name)
            who.expertise = {**who.expertise, skill.id: kept}
        else:
            _require_slot(who, skill, self.name)
            _specialise(who, skill, self.name)
        title = f"{who.called} is {'no longer' if self.remove else 'now'} an expert in {self.name}"
        play.begin(title, who, secret=not isinstance(who, Character))
