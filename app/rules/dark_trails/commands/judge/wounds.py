"""The judge hurts, heals or saps somebody (p. 65)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.casualties import blamed
from app.rules.core.command import Command, Id, Name
from app.rules.core.dice import Purpose
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import listed
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine.harm import deal, heal, number
from app.rules.dark_trails.engine.protections import softer_dice
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe


class Hurt(Command):
    """Deal damage, typed as a number or as dice."""

    type: Literal["hurt"] = "hurt"
    subject: Id
    amount: Amount
    subdual: bool = False
    cause: Name = "Came to harm"  # for the headstone, if it kills
    gives_way = True

    def resolve(self, play: Play) -> None:
        who, points = _judges_amount(play, self.subject, self.amount, "hurts")
        play.text = f"The judge hurts {who.called} for {points}{blamed(self.cause)}."
        deal(play, who, Harm(Kind.JUDGE, self.cause, points, subdual=self.subdual))


class Heal(Command):
    """Restore hit points, as a number or as dice, or with `full` all that a character lacks."""

    type: Literal["heal"] = "heal"
    subject: Id
    amount: Amount = "0"
    full: bool = False
    gives_way = True

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        if self.full and isinstance(who, Foe):  # the amount would tell players what it had left
            raise Refusal("For a foe, give an amount or set its hit points.")
        if self.full and who.alive and who.hp >= who.max_hp:
            play.begin(f"{who.called} has full HP already")
            return
        amount = str(who.max_hp - who.hp) if self.full else self.amount
        who, points = _judges_amount(play, self.subject, amount, "heals")
        gained = heal(play, who, points, even_the_dead=True)
        play.text = f"The judge heals {who.called} for {gained}."
        if not gained:
            play.text = f"{who.called} regains no hit points."


def _judges_amount(play: Play, subject: str, amount: str, verb: str) -> tuple[Fighter, int]:
    who = play.find(Fighter, subject)
    if not who.alive:
        raise Refusal(f"{who.name} is {who.status}. Set their hit points to bring them back.")
    if amount == "0":
        raise Refusal("The amount must be 1 or more.")
    play.begin(f"The judge {verb} {who.called}", who)
    terms = sheet.terms(who, {Fact.HEALED}) if verb == "heals" else softer_dice(who)
    points = max(1, number(play, who, amount, "Amount", Purpose.DAMAGE, terms))
    if amount.isdigit() and (left_out := [term.label for term in terms if term.bonus]):
        play.note(f"A plain number is exact, so it leaves out {listed(left_out)}", secret=True)
    play.deed = f"{who.called}’s {'damage' if verb == 'hurts' else 'healing'}"
    return who, points


class SapAbility(Command):
    """Take points from an ability. Unless the loss is permanent, rest brings them back."""

    type: Literal["sap"] = "sap"
    subject: Id
    ability: Ability
    points: Annotated[int, Field(ge=1, le=30)]
    permanent: bool = False
    gives_way = True

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        play.begin(f"{who.called} loses {self.points} {self.ability.capitalize()}", who)
        loss = Harm(Kind.JUDGE, "Came to harm", self.points, takes=self.ability)
        loss.lasts = "for good" if self.permanent else "until rest"
        deal(play, who, loss)
