"""Rolling ability, skill and Luck checks, and saving throws (pp. 10, 58-59, 75)."""

from collections.abc import Sequence

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import foresee
from app.rules.dark_trails.calc import birth_signs
from app.rules.dark_trails.calc.birth_signs import angel
from app.rules.dark_trails.calc.check_plans import (
    chance,
    facts_of,
    foregone,
    is_immune,
    is_save,
    name_of,
    odds_of_check,
    passing_faces,
    plan,
    verdict,
)
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.chips import earn_chips, make_offer, spend_boons
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Mishap
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check


def use_angel(play: Play, who: Fighter) -> None:
    if not isinstance(who, Character) or not angel(who):
        raise Refusal(f"{who.called} has no reroll left today.")
    who.sign_uses += 1
    play.note("A guardian angel steps in" if who.birth_luck > 0 else "A devil jogs the die")


def roll_check(
    play: Play,
    who: Fighter,
    check: Check,
    boons: int = 0,
    extra: Sequence[Term] = (),
    chips: bool = True,
) -> Roll:
    under, save = check.test is Test.LUCK, is_save(check)
    spend_boons(play, who, boons)
    foresee(play, lambda: odds_of_check(chance(who, check, play.one(Options), boons, extra)))
    die, terms, against = plan(who, check, play.one(Options), boons)
    terms += () if under else extra  # a Luck check rolls under, so it takes no bonus

    def meddled(face: int) -> bool:
        if meddles := save and birth_signs.devil_meddles(who, face):
            use_angel(play, who)
        return meddles

    label = f"{who.called}’s {name_of(check.test)}"
    roll = play.roll(Purpose.CHECK, who, label, die, terms, against, meddled, check.test)
    roll.under = under
    roll.outcome = verdict(roll.die, roll.total, roll.against, under)
    if is_immune(who, check):
        roll.outcome, chips = Outcome.SUCCESS, False
        play.note(f"Poison does nothing to {who.called}", secret=who.secret)
    if settled := foregone(who, check):
        roll.outcome, chips = settled[0], False
        play.note(f"The die cannot change it: {settled[1]}", secret=who.secret)
    if not under:
        conditions.use_up(who, facts_of(check))
    if roll.outcome is Outcome.FAILURE and roll.against is not None and not settled:
        sides = roll.die.sides
        passing = passing_faces(sides, roll.total - roll.die.face, roll.against, under)
        make_offer(play, who, roll, len(passing) / sides, free=save and birth_signs.angel(who) > 0)
    slippery = who.all_flagged("slippery") if Fact.PHYSICAL in facts_of(check) else []
    if any(roll.die.face <= hands.pool for hands in slippery):
        apply_effects(play, Moment(who, None, ""), (Mishap(weapon="dropped"),))
    if chips:
        earn_chips(play, who, roll)
    if play.results[-1].lead is roll:
        play.results[-1].outcome = roll.outcome
    return roll


def passes(play: Play, who: Fighter, test: Test, dc: int, topic: Fact | None = None) -> bool:
    return roll_check(play, who, Check(test, dc, topic=topic)).outcome is Outcome.SUCCESS


def summary(who: Fighter, check: Check, roll: Roll) -> str:
    name = name_of(check.test)
    if roll.outcome is None:
        return f"{who.called}’s {name} comes to {roll.total}."
    verb = "passes" if roll.outcome is Outcome.SUCCESS else "fails"
    return f"{who.called} {verb} the {name} with {roll.total}."
