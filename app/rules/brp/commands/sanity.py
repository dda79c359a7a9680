"""Sanity, and the lighter losses of an Explorer (p. 40)."""

from typing import Literal

from app.rules.brp.calc import sheet
from app.rules.brp.commands.checks import Rolled
from app.rules.brp.engine import harm, rolls, stress
from app.rules.brp.engine.rolls import Chance, Ways
from app.rules.brp.model.book import Loss
from app.rules.brp.model.pieces import Character, Condition, Ill, Options, Scene
from app.rules.brp.model.purposes import OwnPurpose
from app.rules.core.command import Command, Id, Sender
from app.rules.core.entry import Outcome
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal

SHOCK = 5  # lost at once, this much may unhinge


def require_sanity(play: Play) -> None:
    if not play.one(Options).sanity:
        raise Refusal("Sanity is switched off in this campaign.")


def stakes(who: Character, loss: str, options: Options) -> tuple[str, str, str]:
    """What they lose on a success, a failure and a fumble."""
    passed, failed = loss.split("/")
    if who.heroic:
        return "0", passed, failed if options.heroic_fumble else passed
    return passed, failed, failed


def face_madness(play: Play, who: Character, loss: str, ways: Ways = rolls.PLAIN) -> str:
    """Make a Sanity check, and say in a sentence how it went."""
    require_sanity(play)
    result = play.begin(f"{who.called}’s Sanity check", who)
    outcome = rolls.check(play, who, "sanity", ways)
    passed, failed, fumbled = stakes(who, loss, play.one(Options))
    dice = passed if outcome.good else fumbled if outcome is Outcome.FUMBLE else failed
    points = min(who.sanity, rolls.number(play, who, dice, "Sanity lost", OwnPurpose.STRESS_LOSS))
    if not points:
        play.note("No Sanity lost")
        return f"{who.called} keeps a clear head."
    play.note(f"Sanity {who.sanity} to {who.sanity - points}")
    who.sanity, who.haunted = who.sanity - points, True
    if not who.sanity:
        result.stamp = "Insane"
        play.note(f"{who.called} is permanently insane, and in the judge’s hands")
    elif points >= SHOCK:
        understood = rolls.check(play, who, "int", helped=False).good
        result.rolls[-1].offer = None  # failing this one is the good result
        if understood:
            name = f"Insane: {stress.react(play, who).lower()}"
            ends = play.one(Scene).clock + rolls.number(play, who, "d10+4", "Rounds")
            harm.afflict(play, who, Condition(Ill.INSANE, name, ends))
            result.stamp = "Unhinged"
        play.note("They understand all too well" if understood else "Their mind shuts it out")
    result.highlight("story", said := f"{who.called} loses {points} Sanity.")
    return said


def regain(play: Play, who: Character, dice: str) -> None:
    before = who.sanity
    who.sanity = min(sheet.max_sanity(who), before + rolls.number(play, who, dice, "Sanity"))
    play.note(f"Sanity {before} to {who.sanity}")


class SanityCheck(Rolled):
    """A Sanity check for one character, rolled at once."""

    type: Literal["sanity_check"] = "sanity_check"
    loss: Loss = "0/1D6"
    sender = Sender.JUDGE

    def chance(self, play: Play) -> Chance:
        require_sanity(play)
        return self.rated(play, "sanity")

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        play.text = face_madness(play, who, self.loss, self)
        play.deed = f"{who.called}’s Sanity check"


class RestoreSanity(Command):
    """A reward for evil thwarted, or the fruit of counsel."""

    type: Literal["restore_sanity"] = "restore_sanity"
    subject: Id
    amount: Amount = "d6"

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        play.begin(f"{who.called} takes heart", who)
        regain(play, who, self.amount)
