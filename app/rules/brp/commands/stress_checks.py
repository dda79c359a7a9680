"""Stress checks, rallying, counselling and treatment."""

from typing import Literal

from app.rules.brp.calc import sheet
from app.rules.brp.calc.acting import hindrance
from app.rules.brp.calc.sheet import StressLevel
from app.rules.brp.commands.checks import Rolled
from app.rules.brp.engine import rolls
from app.rules.brp.engine.rolls import Chance
from app.rules.brp.engine.stress import face_stress, fracture, prolong, require_stress
from app.rules.brp.model.book import DISORDERS, Loss
from app.rules.brp.model.pieces import Character, Options, Scene
from app.rules.brp.model.purposes import OwnPurpose
from app.rules.common.acting import heed
from app.rules.core.command import Command, Id, Sender
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import minus


def _come_round(who: Character, stress: int) -> None:
    who.fractured, who.episode_ends, who.reaction = False, None, ""
    who.stress = min(sheet.max_stress(who), max(who.stress, stress))


class StressCheck(Rolled):
    """A Stress check for one character, rolled at once."""

    type: Literal["stress_check"] = "stress_check"
    loss: Loss = "0/1D6"
    sender = Sender.JUDGE

    def chance(self, play: Play) -> Chance:
        require_stress(play)
        return self.rated(play, "stress")

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        play.text = face_stress(play, who, self.loss, self)
        play.deed = f"{who.called}’s Stress check"


def _traumatised(play: Play, character_id: str) -> Character:
    require_stress(play)
    who = rolls.character(play, character_id)
    level = sheet.stress_level(who)
    if level is StressLevel.FRACTURED:
        raise Refusal(f"{who.called} is fractured, and needs a therapist or an institution.")
    if level is not StressLevel.TRAUMATISED:
        raise Refusal(f"{who.called} is not traumatised.")
    return who


class Rally(Rolled):
    """The POW × 5 roll that may end a traumatic episode, once its rounds have run."""

    type: Literal["rally"] = "rally"

    def chance(self, play: Play) -> Chance:
        return self.rated(play, "pow")

    def resolve(self, play: Play) -> None:
        who = _traumatised(play, self.subject)
        play.begin(f"{who.called} fights for control", who)
        play.actors.append(who.id)
        heed(play, who, hindrance(who, play.one(Options), rallying_at=play.one(Scene).clock))
        outcome = rolls.check(play, who, "pow", self)
        if outcome.good:
            brink = -sheet.max_stress(who) - 1
            _come_round(who, brink + rolls.number(play, who, "d6+1", "Clear of the brink"))
            play.note(f"The episode is over, at Stress {minus(who.stress)}")
        elif outcome is Outcome.FUMBLE:
            fracture(play, who)
        else:
            prolong(play, who)
        play.text = f"{who.called} fights for control, and is {sheet.stress_level(who)}."
        play.deed = f"{who.called}’s POW roll"


class Counsel(Rolled):
    """Psychology ends the trauma of somebody who is safe and back at positive Stress."""

    type: Literal["counsel"] = "counsel"
    target: Id
    test: Id = "psychology"
    judges_fields = frozenset({"modifier", "test"})

    def chance(self, play: Play) -> Chance:
        return self.rated(play, self.test)

    def resolve(self, play: Play) -> None:
        patient = _traumatised(play, self.target)
        if self.subject == self.target:
            raise Refusal("That takes somebody else to talk to.")
        if play.one(Scene).fighting or patient.stress <= 0:
            raise Refusal(f"{patient.called} must first rest in safety until Stress is above 0.")
        if self.attempt(play, f"talks {patient.called} down", patient).good:
            _come_round(patient, patient.stress)
            play.note(f"{patient.called} is calm again")


class Treat(Command):
    """Professional care, or the judge's word, ends a fracture or an episode."""

    type: Literal["treat"] = "treat"
    subject: Id

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        if sheet.stress_level(who) in (StressLevel.CALM, StressLevel.SHAKEN):
            raise Refusal(f"{who.called} is neither traumatised nor fractured.")
        _come_round(who, 0)
        play.begin(f"{who.called} is treated, and comes back to themselves", who)
        play.deed = f"{who.called}’s treatment"


class DisorderCheck(Rolled):
    """The Stress roll after a fracture. Failing it leaves a lasting disorder."""

    type: Literal["disorder_check"] = "disorder_check"
    sender = Sender.JUDGE

    def chance(self, play: Play) -> Chance:
        require_stress(play)
        return self.rated(play, "stress")

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        if not self.attempt(play, "faces what happened").good:
            roll = play.roll(OwnPurpose.MADNESS, who, "Disorder", "d100")
            disorder = play.look_up(DISORDERS, who, roll.total, roll).effects[0]
            who.disorders = tuple(dict.fromkeys((*who.disorders, disorder)))
