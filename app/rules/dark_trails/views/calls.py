"""Called checks and the judge's open rulings: who has yet to roll, and how the others did."""

from dataclasses import dataclass

from app.rules.common.views import call_finder
from app.rules.core.dice import step
from app.rules.core.entry import Outcome
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import bonus, steps
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.engine import grit
from app.rules.dark_trails.model.effects import Damage, nested
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Character, Foe
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.views.field import options, posse


@dataclass(slots=True)
class CallRow:
    id: str
    called: str
    seat: str
    die: str = ""
    bonus: int = 0
    against: int | None = None
    boons: int = 0
    chance: float | None = None
    boon_chance: float | None = None
    outcome: Outcome | None = None
    total: int = 0
    line: str = ""
    harm: int = 0


@dataclass(slots=True)
class QuestionView:
    id: str
    text: str
    name: str = ""  # the check's name, or empty for a ruling
    test: Test | None = None
    dc: int | None = None
    loss: int = 0
    waiting: tuple[CallRow, ...] = ()
    answers: tuple[CallRow, ...] = ()  # worst first
    pick: bool = False
    hurts: bool = False  # failing it deals damage by itself. Only the judge is told
    again: dict[str, object] | None = None  # the fields of a command that repeats this call


def question(see: Lens, question_id: str) -> QuestionView | None:
    asked = see.get(Question, question_id)
    if asked is None or asked.closed:
        return None
    check = asked.check
    if check is None:
        return QuestionView(asked.id, asked.text, pick=asked.bearer is None)
    waiting, answers, rules = [], [], see(options)
    answered = {answer.subject: answer for answer in asked.answers}
    for named in see(posse):
        row = CallRow(named.id, named.called, named.side)
        if answer := answered.get(named.id):
            row.outcome, row.total, row.line = answer.outcome, answer.total, answer.line
            row.harm = answer.harm
            answers.append(row)
        elif named.id in asked.waiting and named.alive and (who := see.get(Character, named.id)):
            row.die, terms, row.against = check_plans.plan(who, check, rules)
            row.bonus, row.boons = bonus(terms), who.boons
            row.die = f"d{step(int(row.die[1:]), steps(terms))}"
            if rules.odds:
                row.chance = check_plans.chance(who, check, rules)
                row.boon_chance = check_plans.chance(who, check, rules, 1) if who.boons else None
            waiting.append(row)
    answers.sort(key=lambda row: -row.harm)
    name = check_plans.name_of(check.test)
    view = QuestionView(
        asked.id, asked.text, name, check.test, check.dc, check.loss, tuple(waiting), tuple(answers)
    )
    view.hurts = see.judge and any(isinstance(effect, Damage) for effect in nested(asked.failed))
    if asked.who:
        view.again = {"who": asked.who, "text": asked.text or None, "topic": check.topic}
        view.again |= {"test": check.test, "dc": check.dc, "trained": check.trained}
    return view


def questions(see: Lens) -> list[str]:
    return [asked.id for asked in see.each(question, Question)]


call_on = call_finder(lambda see: see.each(question, Question))


def grit_stakes(see: Lens, look: Look) -> tuple[int, int, int] | None:
    """For the call being filled in: its DC, the Grit lost, and how many would reach 0."""
    typed = {name: int(look[name]) for name in look if look[name].isdecimal()}
    source = see.get(Foe, look.get("source"))
    if not (source or typed.keys() & {"hit_dice", "dc"}):
        return None
    check = grit.grit_check(typed.get("hit_dice"), typed.get("dc"), source)
    loss = typed.get("loss") or check.loss
    folk = (see.get(Character, who.id) for who in see(posse) if who.alive)
    return check.dc or 0, loss, sum(0 < who.grit <= loss for who in folk if who)
