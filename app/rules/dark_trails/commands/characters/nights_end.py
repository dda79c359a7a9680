"""The end of a night's play: XP, Paths, Luck, and Boot Hill (pp. 15-17)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Ids
from app.rules.core.content import load
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import paths
from app.rules.dark_trails.calc.levels import BOOK_XP
from app.rules.dark_trails.commands.characters import levelling
from app.rules.dark_trails.commands.characters.grit_checks import refill_grit
from app.rules.dark_trails.model.book import CONTENT
from app.rules.dark_trails.model.cards import Deck
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.pieces.fighters import Character, Status
from app.rules.phone.shown import epitaph_of

EPITAPHS = load(CONTENT / "epitaphs.yaml", list[str])


def epitaph(who: Character) -> str:
    return epitaph_of(who, EPITAPHS)


def bury(play: Play, seat: str | None = None) -> None:
    for who in play.all(Character, lambda who: not who.alive and seat in (None, who.seat)):
        who.buried = True


class EndNight(Command):
    """Close a session. `paths` moves each a step: 1 toward Righteous, −1 toward Damned.

    `deeds` names those who were true to their Path. With `funnel_over`, all can take level 1,
    and Grit refills as after any adventure. Every Gun Deck is shuffled for the next session.
    """

    type: Literal["end_night"] = "end_night"
    xp: levelling.Award = 0
    paths: Annotated[dict[Id, Annotated[int, Field(ge=-1, le=1)]], Field(max_length=1000)] = Field(
        default={}
    )
    deeds: Ids = ()
    funnel_over: bool = False

    def resolve(self, play: Play) -> None:
        for subject in (*self.paths, *self.deeds):
            play.find(Character, subject)
        play.begin("The night is over" + (f", with {self.xp} XP each" if self.xp else ""))
        play.deed = "the night’s end"
        for who in play.all(Character, lambda who: not who.hireling):
            points = self.xp if who.alive else 0
            if self.funnel_over and not who.career:
                points = max(points, BOOK_XP[1] - who.xp)
            levelling.award(play, who, points)
            if who.alive:
                _reckon(play, who, self.paths.get(who.id, 0), who.id in self.deeds)
            if who.learning:
                who.signature, who.learning = who.learning, ()
        if self.funnel_over:
            refill_grit(play)
        for deck in play.all(Deck):
            deck.out = frozenset()  # p. 63
        bury(play)


def _reckon(play: Play, who: Character, shift: int, deed: bool) -> None:
    before = who.path
    if abs(before) == paths.END and not shift and not deed:
        shift = -1 if before > 0 else 1  # at either end, a Path slips back unless kept up
    who.path = max(-paths.END, min(before + shift, paths.END))
    if who.path != before:
        play.note(f"{who.called}: {paths.path_words(who.path)}")
    if deed and (who.path or who.gifted(Gift.BALANCE)):
        who.luck += 1
        play.note(f"{who.called}: Luck {who.luck - 1} to {who.luck}")
    elif deed:
        play.warn(f"{who.called} walks the line, which earns no Luck")


class Retire(Act):
    """Leave the trail alive, as a funnel's spare survivors do. Setting hit points undoes it."""

    type: Literal["retire"] = "retire"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if not who.standing:
            raise Refusal(f"{who.name} is {who.status}.")
        who.status, who.fate, who.buried = Status.RETIRED, "Hung up their spurs", True
        who.readied = None
        play.begin(f"{who.name} hangs up their spurs", who)
