"""Losing and regaining Stress, and what a shock brings on."""

from app.rules.brp.calc import sheet
from app.rules.brp.calc.sheet import StressLevel
from app.rules.brp.engine import questions, rolls
from app.rules.brp.engine.rolls import Ways
from app.rules.brp.model.book import REACTIONS
from app.rules.brp.model.pieces import DAY, Character, Options, Scene
from app.rules.brp.model.purposes import OwnPurpose
from app.rules.core.entry import Outcome
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, minus


def require_stress(play: Play) -> None:
    if not play.one(Options).stress:
        raise Refusal("Stress is switched off in this campaign.")


def face_stress(play: Play, who: Character, loss: str, ways: Ways = rolls.PLAIN) -> str:
    """Make a Stress check, and say in a sentence how it went."""
    require_stress(play)
    play.begin(f"{who.called}’s Stress check", who)
    outcome, (passed, failed) = rolls.check(play, who, "stress", ways), loss.split("/")
    if outcome in (Outcome.CRITICAL, Outcome.FUMBLE):  # pp. 6-7
        points = 0 if outcome.good else max(0, parse(failed).most)
    else:
        dice = passed if outcome.good else failed
        points = rolls.number(play, who, dice, "Stress lost", OwnPurpose.STRESS_LOSS)
    if not points:
        play.note("No Stress lost")
        return f"{who.called} holds steady."
    return lose(play, who, points)


def lose(play: Play, who: Character, points: int) -> str:
    """Say in a sentence how it leaves them. The recap has that, if it changes their level."""
    result, before = play.results[-1], sheet.stress_level(who)
    _suffer(play, who, points)
    said = f"{who.called} loses {points} Stress, and is {sheet.stress_level(who)}."
    if sheet.stress_level(who) is not before:
        result.highlight("story", said)
    return said


def _suffer(play: Play, who: Character, points: int) -> None:
    play.note(f"Stress {minus(who.stress)} to {minus(who.stress - points)}")
    who.stress -= points
    reached = sheet.level_of(who.stress, sheet.max_stress(who))  # by the maximum as it was
    if reached is StressLevel.SHAKEN and who.episode_ends is None:
        play.note(f"Shaken: {minus(who.stress)}% on every roll")
    if who.fractured or reached in (StressLevel.CALM, StressLevel.SHAKEN):
        return
    if who.episode_ends is None:
        who.scars += 1
        play.note(f"Maximum Stress drops to {sheet.max_stress(who)} for good")
        who.reaction, play.results[-1].stamp = react(play, who), "Traumatised"
        if reached is StressLevel.TRAUMATISED:
            prolong(play, who)
    if reached is StressLevel.FRACTURED:
        fracture(play, who)


def react(play: Play, who: Character) -> str:
    roll = play.roll(OwnPurpose.MADNESS, who, "Reaction", "d10")
    reaction = play.look_up(REACTIONS, who, roll.total, roll).effects[0]
    if reaction.ask:
        title = f"{who.called}: {reaction.name.lower()}"
        asked = questions.ask_judge(play, who, title, reaction.ask, *reaction.choices)
        asked.of_reaction = True
    return reaction.name


def prolong(play: Play, who: Character) -> None:
    rounds = rolls.number(play, who, "d10+4", "Rounds")
    who.episode_ends = play.one(Scene).clock + rounds
    play.note(f"{who.reaction or 'Traumatised'} for {counted(rounds, 'round')}")


def fracture(play: Play, who: Character) -> None:
    who.fractured, who.episode_ends, who.reaction = True, None, react(play, who)
    play.results[-1].stamp = "Fractured"
    play.note(f"{who.called} is in the judge’s hands until treated")


def recover(who: Character, rounds: int) -> None:
    """Time out of all danger gives back a 24th of the maximum each hour."""
    most = sheet.max_stress(who)
    points, who.stress_carry = divmod(who.stress_carry + most * rounds, DAY)
    who.stress = min(most, who.stress + points)
    if who.stress == most:
        who.stress_carry = 0
