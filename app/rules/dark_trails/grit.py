"""Grit, Fear and Madness (pp. 67-70)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term, bonus
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.core.words import signed
from app.rules.dark_trails import aftermath, checks, conditions, sheet
from app.rules.dark_trails.action_die import is_botch, is_top
from app.rules.dark_trails.actions import living
from app.rules.dark_trails.book import CHARTS
from app.rules.dark_trails.facts import Ability, Test
from app.rules.dark_trails.moment import Moment
from app.rules.dark_trails.pieces import Character, Check, Condition, Foe, Options, Status

HitDice = Annotated[int, Field(ge=0, le=90)]


def grit_check(hit_dice: int | None, dc: int | None, source: Foe | None = None) -> Check:
    """Hit Dice give the DC and the loss. A printed DC replaces the first, or implies both."""
    if hit_dice is None:
        if source is None and dc is None:
            raise Refusal("A Grit check needs the horror’s Hit Dice, or a DC.")
        hit_dice = source.level if source else max(0, (dc or 0) - 8)
    gang = source.gang if source else None
    return Check(Test.GRIT, dc or 8 + hit_dice, loss=max(1, hit_dice), source=gang)


def face_fear(play: Play, who: Character, check: Check, boons: int = 0) -> Roll:
    roll = checks.roll_check(play, who, check, boons)
    gang = play.all(Foe, lambda foe: foe.gang == check.source)
    if roll.outcome is Outcome.SUCCESS:
        who.faced |= {foe.kind for foe in gang}
        if is_top(roll.die):
            _set_grit(play, who, min(who.max_grit, who.grit + 1))
            conditions.gain(play, who, Condition("emboldened", versus=check.source))
        return roll
    had_grit = who.grit > 0
    _set_grit(play, who, max(0, who.grit - check.loss * (2 if is_botch(roll) else 1)))
    if is_botch(roll):
        conditions.gain(play, who, Condition("cowed", versus=check.source))
    margin = max(0, (roll.against or 0) - roll.total)
    terms = _ill_luck(who, 1)
    working = "".join(f", {term.label} {signed(term.bonus)}" for term in terms)
    play.note(f"Fear {margin + bonus(terms)}: failed by {margin}{working}")
    row = play.look_up(CHARTS["fear"], who, margin + bonus(terms))
    scene = Moment(who, None, "Died of fright", dc=check.dc or 0, versus=check.source)
    aftermath.apply(play, scene, row.effects)
    if had_grit and not who.grit and who.alive:
        go_mad(play, who)
    return roll


def _ill_luck(who: Character, each: int) -> list[Term]:
    luck = [Term(t.label, t.bonus * each) for t in sheet.ability(who, Ability.LUCK, -1)]
    return luck + ([Term("Hexes", who.hexes * each)] if who.hexes else [])


def _set_grit(play: Play, who: Character, grit: int) -> None:
    if grit != who.grit:
        play.note(f"{who.called}: Grit {who.grit} to {grit}")
    who.grit = grit


def lose_grit(play: Play, who: Character, points: int) -> None:
    """A loss with no Fear result. Reaching 0 still brings Madness."""
    had_grit = who.grit > 0
    _set_grit(play, who, max(0, who.grit - points))
    if had_grit and not who.grit:
        go_mad(play, who)


def go_mad(play: Play, who: Character) -> None:
    who.broke = True
    roll = play.roll(Purpose.MADNESS, who, "Madness", "d100", _ill_luck(who, 10))
    row = play.look_up(CHARTS["madness"], who, roll.total, roll)
    conditions.gain(play, who, "breakdown")
    aftermath.apply(play, Moment(who, None, "Went mad"), row.effects)


class GritCheck(Command):
    """Roll one character's Grit check at once. `call` asks the players to roll."""

    type: Literal["grit_check"] = "grit_check"
    subject: Id
    hit_dice: HitDice | None = None
    dc: checks.Dc | None = None
    source: Id | None = None

    def _facing(self, play: Play) -> tuple[Character, Check]:
        who = living(play, self.subject)
        if not isinstance(who, Character):
            raise Refusal("Foes have no Grit. Check their morale instead.")
        source = play.find(Foe, self.source) if self.source else None
        return who, grit_check(self.hit_dice, self.dc, source)

    def odds(self, play: Play) -> Odds:
        if self.source and not play.seat.judge:  # they would give away its Hit Dice
            raise Forbidden("Only the judge can name the source.")
        return checks.odds_of_check(checks.chance(*self._facing(play), play.one(Options)))

    def resolve(self, play: Play) -> None:
        who, check = self._facing(play)
        play.deed = play.begin(f"{who.called}’s Grit check", who).title
        play.actors.append(who.id)
        play.text = checks.summary(who, check, face_fear(play, who, check))


class Resist(Act, Rehearsed):
    """A Will save on meeting a phobia's source, or to hold off a disorder for the encounter."""

    type: Literal["resist"] = "resist"
    condition: Id

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        madness = conditions.borne(who, self.condition)
        if madness.kind.resist is None:
            raise Refusal(f"{madness.label} is not a phobia or a disorder.")
        play.begin(f"{who.called} struggles with {madness.label}", who)
        play.actors.append(who.id)
        roll = checks.roll_check(
            play, who, Check(Test.WILL, madness.kind.resist), chips=play.seat.judge
        )
        passed = roll.outcome is Outcome.SUCCESS
        if madness.kind.triggers and not passed:
            conditions.gain(play, who, madness.kind.triggers)
        elif not madness.kind.triggers and passed:
            conditions.gain(play, who, Condition("composed", name=madness.label))


class EndAdventure(Command):
    """Refill everyone's Grit. Whoever reached 0 loses a point for good first."""

    type: Literal["end_adventure"] = "end_adventure"

    def resolve(self, play: Play) -> None:
        play.begin("The adventure is over")
        play.deed = "the adventure’s end"
        for who in play.all(Character, lambda who: who.alive):
            if who.broke or not who.grit:
                who.max_grit = max(0, who.max_grit - 1)
                play.note(f"{who.called}’s full Grit drops to {who.max_grit} for good")
            _set_grit(play, who, who.max_grit)
            who.broke, who.faced = False, frozenset()
            if not who.max_grit:
                who.status, who.fate = Status.INSANE, "Went insane"
                play.note(f"{who.name} is taken to the sanitarium")
