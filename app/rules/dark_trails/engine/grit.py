"""Grit, Fear and Madness (pp. 67-70)."""

from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term, bonus
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import signed
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.action_die import is_botch, is_top
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.book import CHARTS
from app.rules.dark_trails.model.facts import Ability, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Foe
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.purposes import OwnPurpose


def grit_check(hit_dice: int | None, dc: int | None, source: Foe | None = None) -> Check:
    """The DC is 8 + Hit Dice unless one is given. With a DC alone, Hit Dice are the DC - 8."""
    if hit_dice is None:
        if source is None and dc is None:
            raise Refusal("A Grit check needs the horror’s Hit Dice, or a DC.")
        hit_dice = source.level if source else max(0, (dc or 0) - 8)
    gang = source.gang if source else None
    return Check(Test.GRIT, dc or 8 + hit_dice, loss=max(1, hit_dice), source=gang)


def face_fear(play: Play, who: Character, check: Check, boons: int = 0) -> Roll:
    roll = checks.roll_check(play, who, check, boons)
    charms.set_off(play, who, "on_grit")
    gang = play.all(Foe, lambda foe: foe.gang == check.source)
    if roll.outcome is Outcome.SUCCESS:
        who.faced |= {foe.kind for foe in gang}
        if is_top(roll.die):
            set_grit(play, who, min(who.max_grit, who.grit + 1))
            conditions.gain(play, who, Condition("emboldened", versus=check.source))
        return roll
    had_grit = who.grit > 0
    set_grit(play, who, max(0, who.grit - check.loss * (2 if is_botch(roll) else 1)))
    if is_botch(roll):
        conditions.gain(play, who, Condition("cowed", versus=check.source))
    margin = max(0, (roll.against or 0) - roll.total)
    terms = _ill_luck(who, 1)
    working = "".join(f", {term.label} {signed(term.bonus)}" for term in terms)
    play.note(f"Fear {margin + bonus(terms)}: failed by {margin}{working}")
    row = play.look_up(CHARTS["fear"], who, margin + bonus(terms))
    scene = Moment(who, None, "Died of fright", dc=check.dc or 0, versus=check.source)
    apply_effects(play, scene, row.effects)
    if had_grit and not who.grit and who.alive:
        go_mad(play, who)
    return roll


def _ill_luck(who: Character, each: int) -> list[Term]:
    luck = [
        Term(t.label, t.bonus * each, rule="luck") for t in sheet.ability(who, Ability.LUCK, -1)
    ]
    return luck + ([Term("Hexes", who.hexes * each, rule="hex")] if who.hexes else [])


def set_grit(play: Play, who: Character, grit: int) -> None:
    if grit != who.grit:
        play.note(f"{who.called}: Grit {who.grit} to {grit}")
    who.grit = grit


def lose_grit(play: Play, who: Character, points: int) -> None:
    """A loss with no Fear result. Reaching 0 still brings Madness."""
    had_grit = who.grit > 0
    set_grit(play, who, max(0, who.grit - points))
    if had_grit and not who.grit:
        go_mad(play, who)


def go_mad(play: Play, who: Character) -> None:
    who.broke = True
    roll = play.roll(OwnPurpose.MADNESS, who, "Madness", "d100", _ill_luck(who, 10))
    row = play.look_up(CHARTS["madness"], who, roll.total, roll)
    conditions.gain(play, who, "breakdown")
    apply_effects(play, Moment(who, None, "Went mad"), row.effects)
