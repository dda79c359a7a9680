"""The judge's answer to a pinned question."""

from dataclasses import replace
from typing import Literal, assert_never

from app.rules.brp.commands.wounds import AddCondition
from app.rules.brp.engine import harm, rolls
from app.rules.brp.model.book import WEAPONS, Ruling
from app.rules.brp.model.pieces import Condition, Ill, JudgeQuestion, Scene
from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal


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
