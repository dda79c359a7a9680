"""A check or a save that nobody called for (pp. 58-59)."""

from typing import Literal

from app.rules.core.command import Act, Line
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.check_plans import (
    Boons,
    Dc,
    Helpers,
    Topic,
    chance,
    help_from,
    name_of,
    odds_of_check,
)
from app.rules.dark_trails.engine.actions import attempt, living, take_action
from app.rules.dark_trails.engine.checks import roll_check, summary
from app.rules.dark_trails.model.facts import SAVES, Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.phone import attempts


class MakeCheck(Act):
    """Roll a check or a save. One that the judge did not send or call for earns no chips."""

    type: Literal["check"] = "check"
    test: Test
    dc: Dc | None = None
    trained: bool = True
    topic: Topic | None = None
    boons: Boons = 0
    helpers: Helpers = 0
    judges_fields = frozenset({"dc"})

    def _check(self) -> Check:
        if self.test is Test.GRIT:
            raise Refusal("A Grit check needs a horror to face, so the judge calls for it.")
        return Check(self.test, self.dc, self.trained, Fact(self.topic) if self.topic else None)

    def odds(self, play: Play) -> Odds:
        who, helped = living(play, self.subject), help_from(self.helpers)
        return odds_of_check(chance(who, self._check(), play.one(Options), self.boons, helped))

    def resolve(self, play: Play) -> None:
        check, who = self._check(), living(play, self.subject)
        play.begin(f"{who.called}’s {name_of(self.test)}", who)
        if self.test in (*SAVES, Test.LUCK):  # allowed even to those who cannot act
            play.actors.append(who.id)
        else:
            action = Action.THOUGHT if self.test is Test.INTELLIGENCE else Action.PLAIN
            attempt(play, who, action | Action.SPEECH if self.topic == "social" else action)
        roll = roll_check(play, who, check, self.boons, help_from(self.helpers), play.seat.judge)
        play.text, play.deed = summary(who, check, roll), roll.label


class TrySomething(MakeCheck):
    """Say in `words` what a character does, and roll for it. In a fight it is their action."""

    type: Literal["try_something"] = "try_something"  # type: ignore[assignment]
    words: Line

    def resolve(self, play: Play) -> None:
        check, who = self._check(), play.find(Character, living(play, self.subject).id)
        play.begin(attempts.title(who, self.words), who)
        take_action(play, who, Action.THOUGHT if self.test is Test.INTELLIGENCE else Action.PLAIN)
        roll = roll_check(play, who, check, self.boons, help_from(self.helpers), play.seat.judge)
        attempts.pin(play, who, self.words, name_of(self.test), roll)
