"""Hurting and healing, first aid, and the judge's conditions."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc.acting import INCAPACITIES
from app.rules.brp.commands.checks import Rolled
from app.rules.brp.engine import rolls
from app.rules.brp.engine.harm import afflict, end_conditions, mend, relieve, wound
from app.rules.brp.engine.rolls import Chance, Modifier, spend_turn
from app.rules.brp.model.pieces import Character, Condition, Fighter, Foe, Ill, Scene
from app.rules.common.casualties import blamed
from app.rules.core.command import Command, Id, Name
from app.rules.core.dice import Purpose
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.scenery.sight.aiming import heed_touch

MOST_CONDITIONS = 40
# The judge gets these by typing their names.
BY_NAME = (Ill.UNCONSCIOUS, Ill.STUNNED, Ill.HELPLESS, Ill.BLEEDING)


class Hurt(Command):
    """Take hit points away. Armour does not count."""

    type: Literal["hurt"] = "hurt"
    subject: Id
    amount: Amount
    cause: Name = "Died of wounds"  # for the headstone, if it kills
    gives_way = True

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        result = play.begin(f"{who.called} is hurt", who)
        points = rolls.number(play, who, self.amount, "Damage", Purpose.DAMAGE)
        result.title, play.deed = f"{who.called} takes {points} damage", f"{who.called}’s wound"
        if self.cause != Hurt.model_fields["cause"].default:
            result.title += blamed(self.cause)
        wound(play, who, points, self.cause)


class Heal(Command):
    """Give hit points back."""

    type: Literal["heal"] = "heal"
    subject: Id
    amount: Amount
    magic: bool = False
    gives_way = True

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        if self.magic and isinstance(who, Foe) and who.creature == "rhknaus":  # p. 51
            raise Refusal("Magic cannot heal a Rh’knaus.")
        play.begin(f"{who.called} is healed", who)
        play.deed = f"{who.called}’s healing"
        mend(play, who, rolls.number(play, who, self.amount, "Healing"))


def needs_aid(who: Fighter) -> bool:
    return who.alive and (bool(who.wounds) or who.has(Ill.BLEEDING) or who.hp <= 0)


class FirstAid(Rolled):
    """Treat the worst untreated wound, once. A success heals 1D3 of it and stops any bleeding."""

    type: Literal["first_aid"] = "first_aid"
    target: Id

    def chance(self, play: Play) -> Chance:
        return self.rated(play, "first-aid")

    def resolve(self, play: Play) -> None:
        patient = rolls.living(play, self.target)
        if not needs_aid(patient):
            raise Refusal(f"{patient.called} has no wound that First Aid has not been tried on.")
        own = patient.id == self.subject
        title = "tries First Aid on their own wound" if own else f"gives {patient.called} First Aid"
        outcome = self.attempt(play, title, patient)
        who = rolls.living(play, self.subject)
        heed_touch(play, who, patient)
        spend_turn(play, who)
        *rest, worst = sorted(patient.wounds) or [1 - min(1, patient.hp)]
        patient.wounds = tuple(rest)
        if outcome.good:
            relieve(patient, Ill.BLEEDING, Ill.MAJOR_WOUND)
            mend(play, patient, min(worst, rolls.number(play, patient, "d3", "Healing")))


class AddCondition(Command):
    """A condition of the judge's own naming, which may change every d100 chance."""

    type: Literal["add_condition"] = "add_condition"
    subject: Id
    name: Name
    bonus: Modifier = 0
    rounds: Annotated[int, Field(ge=1, le=100_000)] | None = None

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        if len(who.conditions) >= MOST_CONDITIONS:
            raise Refusal(f"{who.called} has {MOST_CONDITIONS} conditions already. End some.")
        ill = next((ill for ill in BY_NAME if ill == self.name.lower()), Ill.CUSTOM)
        name = self.name if ill is Ill.CUSTOM else ill.capitalize()
        scene = play.one(Scene)
        # A round's stun costs one action, so for one who has acted it counts from the next round.
        late = ill in INCAPACITIES and scene.fighting and who.acted == scene.clock
        ends = self.rounds and scene.clock + self.rounds + late
        play.begin(f"{who.called}: {self.name}", who)
        afflict(play, who, Condition(ill, name, ends, self.bonus))


def shed(play: Play, who: Fighter, name: str) -> None:
    """End a condition or a disorder."""
    disorders = who.disorders if isinstance(who, Character) else ()
    if name not in (*disorders, *(condition.name for condition in who.conditions)):
        raise Refusal(f"{who.called} does not suffer from “{name}”.")
    end_conditions(play, who, *(one for one in who.conditions if one.name == name))
    if isinstance(who, Character):
        who.disorders = tuple(other for other in disorders if other != name)


class RemoveCondition(Command):
    """End a condition or a disorder, by its name."""

    type: Literal["remove_condition"] = "remove_condition"
    subject: Id
    name: Name

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        play.begin(f"{who.called} is rid of: {self.name}", who)
        shed(play, who, self.name)
