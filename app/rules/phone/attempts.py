"""Try something: a player's own words and a roll, pinned until the judge rules on them."""

from dataclasses import dataclass
from typing import Literal

from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Command, Id
from app.rules.core.entry import Roll
from app.rules.core.lens import Lens
from app.rules.core.play import ORDERS_PER_ENTRY, Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece

VERDICTS = {"works": "It works", "costs": "It works, at a cost", "fails": "It fails"}


@dataclass(kw_only=True)
class Attempt(Piece):
    """A character has one at most, so a new one takes the place of the last."""

    KIND = "Attempt"
    NOUN = "attempt"

    subject: str
    words: str
    rolled: str  # "Agility check 14"
    verdict: str = ""  # the judge's, once it is given

    @property
    def seq(self) -> int:
        """Of the entry that made it."""
        return self.order // ORDERS_PER_ENTRY


def title(who: BaseCharacter, words: str) -> str:
    return f"{who.called} tries “{words}”"


def pin(play: Play, who: BaseCharacter, words: str, test: str, roll: Roll) -> None:
    """Leave the roll for the judge, and give the entry its headline."""
    rolled = f"{test} {roll.total}"
    if roll.against is not None:
        rolled += f" against {roll.against}"
    if roll.outcome:
        rolled += f" ({roll.outcome})"
    play.add(Attempt(id=f"attempt-{who.id}", subject=who.id, words=words, rolled=rolled))
    play.results[-1].title = f"{who.called} tries something"
    play.note(f"“{words}”")
    play.text, play.deed = f"{title(who, words)}: {rolled}.", f"{who.called}’s attempt"


class RuleOnAttempt(Command):
    """Say how what the `subject` last tried turns out."""

    type: Literal["rule_on_attempt"] = "rule_on_attempt"
    subject: Id
    verdict: Literal["works", "costs", "fails"]

    def resolve(self, play: Play) -> None:
        who = play.find(BaseCharacter, self.subject)
        tried = play.find(Attempt, f"attempt-{who.id}")
        if tried.verdict:
            raise Refusal("The judge has ruled on that already.")
        tried.verdict = VERDICTS[self.verdict]
        play.begin(f"{VERDICTS[self.verdict]}: {title(who, tried.words)}", who)
        play.deed = f"the ruling on {who.called}’s attempt"


def attempts(see: Lens, ruled: bool = False) -> list[Attempt]:
    """Those that wait for a ruling, or that have had one, oldest first."""
    wanted = (one for one in see.all(Attempt) if bool(one.verdict) == ruled)
    return [one for one in wanted if see.get(BaseCharacter, one.subject)]
