"""Paying for a second thought: Luck burned, or a Boon (pp. 10, 62, 66)."""

from app.rules.common.amending import note_ruling
from app.rules.core.modifiers import Term
from app.rules.core.play import Play, Tweak
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import action_die, check_plans
from app.rules.dark_trails.engine import checks, chips, conditions
from app.rules.dark_trails.model.facts import Source
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.purposes import OwnPurpose


def pay(play: Play, tweak: Tweak) -> list[Term]:
    """Spend the Luck, Boon or free reroll, when the replay reaches the roll that it changes."""
    who = play.get(Character, tweak.lender or tweak.payer)
    if who is None:
        note_ruling(play, tweak)
    elif tweak.points:
        return [_burn(play, who, tweak.points)]
    elif tweak.free and check_plans.was_save(play.results[-1].rolls[-1]):
        checks.use_angel(play, who)
    elif tweak.free:
        conditions.lift(play, who, lambda condition: "clover" in condition.kind.flags)
        play.note("The clover buys a reroll")
    elif tweak.reroll:
        chips.spend_boons(play, who, 1)
    return []


def _burn(play: Play, who: Character, points: int) -> Term:
    if points > who.luck:
        raise Refusal(f"{who.called} has only {who.luck} Luck to burn.")
    play.note(f"{who.called} burns {points} Luck, {who.luck} to {who.luck - points}")
    who.luck, who.burned = who.luck - points, who.burned + points
    if die := action_die.luck_die(who):
        dice = f"{points}d{die}"
        mojo = play.roll(OwnPurpose.CLASS_DIE, who, "Mojo dice", dice, about=Source.BURNED_LUCK)
        return Term(mojo.label, mojo.total, source=Source.BURNED_LUCK, rule="mojo")
    return Term("Luck burned", points, source=Source.BURNED_LUCK, rule="burn-luck")
