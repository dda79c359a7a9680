"""Whether a gang or a hired hand stands or runs (p. 74)."""

from typing import Literal

from app.rules.core.command import Command, Id
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import check_plans, sheet
from app.rules.dark_trails.calc.sides import at_half
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.initiative import side_name
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe


def roll_morale(play: Play, who: Fighter) -> bool:
    """d20 plus Will, which holds on 11 or more (p. 74)."""
    roll = play.roll(Purpose.CHECK, who, "Morale", "d20", sheet.save_terms(who, Test.WILL), 11)
    holds = check_plans.verdict(roll.die, roll.total, 11, False) is Outcome.SUCCESS
    play.results[-1].outcome = roll.outcome = Outcome.SUCCESS if holds else Outcome.FAILURE
    return holds


class Morale(Command):
    """A gang's morale: d20 plus Will, which holds on 11 or more."""

    type: Literal["morale"] = "morale"
    subject: Id  # any member

    def resolve(self, play: Play) -> None:
        first = play.find(Foe, self.subject)
        gang = play.all(
            Foe, lambda f: f.gang == first.gang and f.standing and f.hidden == first.hidden
        )
        if not gang:
            raise Refusal("None of them is left standing.")
        name = side_name(play, gang[0], len(gang))
        play.begin(f"{name}: morale", gang[0])
        holds = roll_morale(play, gang[0])
        play.text = f"{name}: morale {'holds' if holds else 'breaks'}."
        everyone = play.all(Foe, lambda foe: foe.gang == first.gang)
        mauled = at_half(len(gang), len(everyone), gang[0].hp, gang[0].max_hp)
        for foe in gang:  # a check for a fallen leader leaves the one for losses still to come
            foe.morale_tested |= mauled or not foe.leaderless
            foe.leaderless = False
            if not holds:
                conditions.gain(play, foe, "routed")
