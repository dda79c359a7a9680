"""Grit checks, holding off madness, and the end of an adventure (pp. 67-70)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id
from app.rules.core.entry import Outcome
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.engine.grit import face_fear, grit_check, set_grit
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Foe, Status
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check

HitDice = Annotated[int, Field(ge=0, le=90)]


class GritCheck(Command):
    """Roll one character's Grit check at once. `call` asks the players to roll."""

    type: Literal["grit_check"] = "grit_check"
    subject: Id
    hit_dice: HitDice | None = None
    dc: check_plans.Dc | None = None
    source: Id | None = None

    def _facing(self, play: Play) -> tuple[Character, Check]:
        who = living(play, self.subject)
        if not isinstance(who, Character):
            raise Refusal("Foes have no Grit. Check their morale instead.")
        source = play.find(Foe, self.source) if self.source else None
        return who, grit_check(self.hit_dice, self.dc, source)

    def odds(self, play: Play) -> Odds:
        if self.source and not play.seat.judge:  # the odds would reveal the foe's Hit Dice
            raise Forbidden("Only the judge can name the source.")
        return check_plans.odds_of_check(check_plans.chance(*self._facing(play), play.one(Options)))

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
            calm = Condition("composed", name=madness.label, holds_off=madness.key)
            conditions.gain(play, who, calm)


class EndAdventure(Command):
    """Refill everyone's Grit. Whoever reached 0 loses a point for good first."""

    type: Literal["end_adventure"] = "end_adventure"

    def resolve(self, play: Play) -> None:
        play.begin("The adventure is over")
        play.deed = "the adventure’s end"
        refill_grit(play)


def refill_grit(play: Play) -> None:
    for who in play.all(Character, lambda who: who.alive, absent_too=True):
        if who.broke or not who.grit:
            who.max_grit = max(0, who.max_grit - 1)
            play.note(f"{who.called}’s full Grit drops to {who.max_grit} for good")
        set_grit(play, who, who.max_grit)
        who.broke, who.faced = False, frozenset()
        if not who.max_grit:
            who.status, who.fate = Status.INSANE, "Went insane"
            play.note(f"{who.name} is taken to the sanitarium")
