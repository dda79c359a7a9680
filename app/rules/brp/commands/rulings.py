"""What is left to the judge: answering a pinned question, and rolling a prepared chart."""

from dataclasses import replace
from typing import Annotated, Literal, assert_never

from pydantic import Field

from app.rules.adventures.shelf import shelf_of
from app.rules.brp.commands.wounds import AddCondition
from app.rules.brp.engine import harm, rolls
from app.rules.brp.model.book import WEAPONS, Ruling
from app.rules.brp.model.catalogue import CHARTS
from app.rules.brp.model.pieces import Condition, Ill, JudgeQuestion, Scene
from app.rules.core.command import Command, Id, Key
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal


class Rule(Command):
    """Answer a question pinned for the judge with one of its `choices`, or just take it down."""

    type: Literal["rule"] = "rule"
    question: Id
    choice: Ruling | None = None
    gives_way = True

    def resolve(self, play: Play) -> None:
        asked = play.find(JudgeQuestion, self.question)
        play.put(asked.id, None)
        play.deed = f"the ruling on “{asked.title}”"
        if self.choice is None:
            play.begin(f"The judge has dealt with “{asked.title}”", secret=True)
        elif self.choice in asked.choices:
            _carry_out(play, asked, self.choice)
        else:
            raise Refusal(f"“{self.choice}” is not one of that question’s choices.")


def _carry_out(play: Play, asked: JudgeQuestion, choice: Ruling) -> None:
    who = rolls.living(play, asked.subject)
    match choice:
        case Ruling.STUNNED:
            AddCondition(subject=who.id, name="Stunned", rounds=1).resolve(play)
        case Ruling.BREAKS:
            if not any(held.id == asked.weapon for held in who.weapons):
                raise Refusal(f"{who.called} does not carry that weapon.")
            who.weapons = tuple(
                replace(held, broken=True) if held.id == asked.weapon else held
                for held in who.weapons
            )
            play.begin(f"{who.called}’s {WEAPONS[asked.weapon or ''].name.lower()} breaks", who)
        case Ruling.FAINTS:
            play.begin(f"{who.called} faints", who)
            if not who.has(Ill.UNCONSCIOUS):
                ends = play.one(Scene).clock + rolls.number(play, who, "d10+4", "Rounds")
                harm.afflict(play, who, Condition(Ill.UNCONSCIOUS, "Unconscious", ends))
        case Ruling.BANISHED:
            play.begin(f"{who.called} is banished", who)
            harm.kill(play, who, "Banished")
        case _:
            assert_never(choice)


class RollChart(Command):
    """Roll on a chart. What its row says is the judge's to apply."""

    type: Literal["roll_chart"] = "roll_chart"
    chart: Key
    bonus: Annotated[int, Field(ge=-999, le=999)] = 0
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        if (chart := shelf_of(play).all(CHARTS).get(self.chart)) is None:
            raise Missing(f"There is no chart “{self.chart}” in this campaign.")
        play.begin(chart.name, secret=self.hidden)
        terms = [Term("Modifier", self.bonus, rule="difficulty")] if self.bonus else []
        thrown = play.roll(Purpose.FREE, None, chart.name, chart.thrown(), terms)
        row = play.look_up(chart, play.seat, thrown.total, thrown)
        play.text, play.deed = f"{chart.name}: {row.text}", f"the roll on {chart.name}"
