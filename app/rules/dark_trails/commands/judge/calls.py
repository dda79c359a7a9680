"""Questions: checks that the judge calls for, and rulings that a chart leaves to the judge."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common import calls
from app.rules.core.command import Id, Ids
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.calc.sides import front_rank
from app.rules.dark_trails.commands.characters import grit_checks
from app.rules.dark_trails.commands.judge import charts
from app.rules.dark_trails.engine import checks, grit
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.effects.targets import needs_the_living
from app.rules.dark_trails.engine.magic import choices
from app.rules.dark_trails.engine.one_offs import mercurial
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Answer, Check, Question


class Call(calls.Call):
    """Call for a check. The players roll from their phones, unless it is rolled `now`."""

    test: Test
    who: Literal["all", "lowest_luck", "front_rank"] = "all"  # unless `subjects` are named
    dc: check_plans.Dc | None = None
    trained: bool = True
    topic: check_plans.Topic | None = None
    hit_dice: grit_checks.HitDice | None = None
    loss: Annotated[int, Field(ge=1, le=100)] | None = None
    source: Id | None = None  # the foe that frightens
    again: bool = False  # even those who have faced it down before

    def resolve(self, play: Play) -> None:
        check = Check(self.test, self.dc, self.trained, Fact(self.topic) if self.topic else None)
        folk = called(play, self.who, self.subjects)
        if self.test is Test.GRIT:
            source = play.find(Foe, self.source) if self.source else None
            check = grit.grit_check(self.hit_dice, self.dc, source)
            check = replace(check, loss=self.loss or check.loss)
            if source and not self.again:
                folk = [who for who in folk if source.kind not in who.faced]
                if not folk:
                    raise Refusal("They have all faced that down. Tick “again” to test them anew.")
        if not folk:
            raise Refusal("There is nobody alive to call on.")
        call = ask(play, check, folk, self.text or "")
        if not self.subjects and self.test is not Test.GRIT:  # one sight frightens only once
            call.who = self.who
        if self.now:
            _answer_call(play, call, check, folk, Reply(question=call.id))


def called(play: Play, which: str, subjects: Ids) -> list[Character]:
    if subjects:
        named = [play.find(Character, subject) for subject in dict.fromkeys(subjects)]
        return [who for who in named if who.alive and not who.sitting_out]
    if which == "front_rank":
        return front_rank(play.all(Character, lambda who: who.standing))
    folk = play.all(Character, lambda who: who.alive)
    if which == "lowest_luck":
        # Of two with the same Luck, the one further forward in the marching order is called.
        unluckiest_last = sorted(folk, key=lambda who: (who.luck, who.rank), reverse=True)
        return list({who.seat: who for who in unluckiest_last}.values())
    return folk


def ask(
    play: Play, check: Check, folk: list[Character], text: str, tells: str | None = None
) -> Question:
    for old in play.all(Question, lambda q: q.closed or (q.check and not q.waiting)):
        play.put(old.id, None)
    call = play.add(Question(id=play.new_id(), text=text, check=check, tells=tells))
    call.waiting = frozenset(who.id for who in folk)
    name = check_plans.name_of(check.test)
    dc = f" at DC {check.dc}" if check.dc and check.test is not Test.LUCK else ""
    play.begin(f"The judge calls for {counted(len(folk), name)}{dc}")
    play.deed = f"the call for {name}s"
    return call


def _closing(question: Question) -> str:
    if question.check:
        verb = "drops" if question.waiting else "closes"
        return f"The judge {verb} the call for {check_plans.name_of(question.check.test)}s"
    return f"The judge {'drops' if question.choice else 'says no to'} “{question.text}”"


class Reply(calls.Answer):
    """Answer a question: roll a called check for all of one's characters, or make a ruling."""

    subjects: Ids = ()  # only these; for a ruling, those whom it catches
    boons_for: Ids = ()  # each mention spends that character's Boon for a step
    helpers: check_plans.Helpers = 0
    option: Annotated[int, Field(ge=0, le=999)] | None = None  # for a power that offers several

    def resolve(self, play: Play) -> None:
        question = play.find(Question, self.question)
        if play.recall("closed", int(question.closed)):
            raise Refusal("The judge has closed that question.")
        if not self.yes:
            question.closed = True
            play.begin(_closing(question), secret=True)
            play.deed = "closing a question"
        elif question.choice:
            choices.answer(play, question, self.subjects, self.option)
            caster = play.find(Character, question.bearer or "")
            mercurial.offer_clover(play, caster, question.choice.casting.power)
        elif question.check is None:
            self._rule(play, question)
        else:
            folk = calls.answering(play, question, Character, self.subjects, self.seat)
            if not folk:
                raise Refusal("That has already been rolled.")
            _answer_call(play, question, question.check, folk, self)
            whose = "the" if play.seat.judge else f"{play.seat.name}’s"
            play.deed = f"{whose} {check_plans.name_of(question.check.test)}s"

    def _rule(self, play: Play, question: Question) -> None:
        named = [question.bearer] if question.bearer else dict.fromkeys(self.subjects)
        caught = [play.find(Fighter, subject) for subject in named]
        if not caught:
            raise Refusal("Pick who is caught, or answer that nobody is.")
        for who in caught if question.then and all(map(needs_the_living, question.then)) else ():
            if isinstance(who, Character) and who.body and not who.alive:
                raise Refusal(f"Roll {who.called}’s body first. This matters only if they live.")
        question.closed = True
        play.deed = "the ruling"
        other = play.get(Fighter, question.other)
        for who in caught:
            play.begin(f"The judge rules on {who.called}", who, secret=bool(other and other.secret))
            moment = Moment(who, other, "Came to harm", casting=question.casting)
            moment.dc = question.casting.total if question.casting else charts.USUAL_DC
            apply_effects(play, moment, question.then)


def _answer_call(
    play: Play, call: Question, check: Check, folk: list[Character], reply: Reply
) -> None:
    passed = 0
    for who in folk:
        call.waiting -= {who.id}
        if not who.alive:  # a friend's fright can be the death of them
            continue
        result = play.begin(f"{who.called}’s {check_plans.name_of(check.test)}", who)
        play.actors.append(who.id)
        boons = reply.boons_for.count(who.id)
        if check.test is Test.GRIT:
            roll = grit.face_fear(play, who, check, boons)
        else:
            roll = checks.roll_check(play, who, check, boons, check_plans.help_from(reply.helpers))
        passed += roll.outcome is Outcome.SUCCESS
        moment = Moment(who, None, call.text or "Came to harm", dc=check.dc or 0)
        apply_effects(play, moment, call.failed if roll.outcome is Outcome.FAILURE else call.passed)
        line = " ".join(reading.text for reading in result.charts)
        harm = sum(max(1, reading.total) for reading in result.charts) + 1000 * (not who.alive)
        harm += roll.outcome is Outcome.FAILURE
        call.answers |= {Answer(who.id, roll.outcome, roll.total, line, harm)}
        play.text = checks.summary(who, check, roll)
        if call.tells and roll.outcome is Outcome.SUCCESS:
            charts.tell(play, who, call.tells)
    if len(folk) > 1:
        judged = check.dc is not None or check.test is Test.LUCK
        tally = f"{passed} of {len(folk)} pass" if judged else f"{len(folk)} rolled"
        play.text = f"{check_plans.name_of(check.test)}s: {tally}."
