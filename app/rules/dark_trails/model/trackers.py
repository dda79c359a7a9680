"""What the judge's trackers store: clocks, chases, poker, mounts, journeys and scenes played."""

from dataclasses import dataclass
from typing import Literal

from app.rules.core.dice import CHAIN, step
from app.rules.core.modifiers import Term
from app.rules.core.state import Piece
from app.rules.dark_trails.model.careers import OnTheChain
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.encounters import Pace
from app.rules.dark_trails.model.pieces.fighters import Band, Character, Fighter, Foe
from app.rules.scenes import model as scenes

Gait = Literal["walk", "trot", "gallop"]
ON_THE_RUN = Term("On the run", steps=-2, rule="chase")


@dataclass(frozen=True, slots=True)
class Drawn:
    day: int  # of the journey, from 1
    among: str
    scene: str


@dataclass(kw_only=True)
class Calendar(Piece):
    KIND = "Calendar"

    id: str = "calendar"
    journey: str
    began: int  # the game clock's day
    convention: bool = False
    weeks: int = 0  # drawn so far
    drawn: tuple[Drawn, ...] = ()

    @property
    def secret(self) -> bool:
        return True


@dataclass(kw_only=True)
class Clock(Piece):
    """With no size it is a plain tally, and with no pace only the judge moves it."""

    KIND = "Clock"
    NOUN = "clock"

    name: str
    count: int = 0
    size: int | None = None
    pace: Pace | None = None
    hidden: bool = False
    driver: str | None = None  # the foe without whom it stops
    counts_damage: bool = False  # the damage that its driver has taken is added
    sends_away: bool = False  # its driver's gang leaves once it is full
    needs: str | None = None  # a kind of foe, without whom it stops too
    ask: str | None = None  # once it is full, the judge is asked whom `then` befalls
    then: Effects = ()
    blaze: bool = False  # a burning thing: its count is a place on the dice chain (p. 72)
    scene: str | None = None  # the name of the scene that started it

    @property
    def secret(self) -> bool:
        return self.hidden

    def counted(self, driver: Foe | None) -> int:
        wounds = driver.max_hp - driver.hp if driver and self.counts_damage else 0
        return min(self.count + wounds, self.size or 10**9)

    def reading(self, driver: Foe | None = None) -> str:
        count = self.counted(driver)
        if self.blaze:
            return (
                "out" if not count else "burnt away" if count == self.size else f"d{CHAIN[count]}"
            )
        return f"{count} of {self.size}" if self.size else str(count)


@dataclass(kw_only=True)
class Saddle(Piece):
    """What a rider last rode. They are on it while they have the condition "mounted"."""

    KIND = "Saddle"

    horseman: bool
    war_trained: bool
    will: int
    attack: int
    damage: str
    breed: str = "horse"
    quality: str = "average"
    gait: Gait = "trot"
    ac: int = 14
    max_hp: int = 14
    wounds: int = 0
    wounded_on: int = 0  # the game clock's day

    def hp_on(self, day: int) -> int:
        """A mount mends a hit point a day."""
        return self.max_hp - max(0, self.wounds - max(0, day - self.wounded_on))


def saddle_id(rider: str) -> str:
    return f"saddle-{rider}"


@dataclass(frozen=True, slots=True)
class Lead:
    """How far apart the two sides of a chase are, in dice (p. 72)."""

    dice: int

    @property
    def band(self) -> Band | None:
        """None is out of range. A pursuer who is ahead is as close as one who is level."""
        return next(iter(list(Band)[max(0, self.dice) :]), None)

    def __str__(self) -> str:
        return f"{self.band} range" if self.band else "out of range"


Distance = int | Lead | None  # feet, a chase's lead, or unknown


@dataclass(kw_only=True)
class Chase(Piece):
    KIND = "Chase"
    NOUN = "chase"

    id: str = "chase"
    quarry: str
    pursuer: str
    quarry_die: OnTheChain
    pursuer_die: OnTheChain
    to_escape: int
    posse_flees: bool = False
    runners: frozenset[str] = frozenset()  # with none, everybody is in it

    @property
    def lead(self) -> Lead:
        return Lead(CHAIN.index(self.quarry_die) - CHAIN.index(self.pursuer_die))

    def runs(self, fighter_id: str) -> bool:
        return not self.ending and (not self.runners or fighter_id in self.runners)

    def flees(self, who: Fighter) -> bool:
        return isinstance(who, Character) == self.posse_flees

    def slow(self, quarry: bool) -> None:
        """A side that is struck drops a die."""
        if quarry:
            self.quarry_die = step(self.quarry_die, -1)
        else:
            self.pursuer_die = step(self.pursuer_die, -1)

    @property
    def ending(self) -> str | None:
        if self.pursuer_die == CHAIN[-1]:
            return f"Caught: {self.quarry}"
        if self.lead.dice >= self.to_escape or self.quarry_die == CHAIN[-1]:
            return f"Clean away: {self.quarry}"
        return None

    @property
    def standing(self) -> str:
        dice = f"{self.quarry} d{self.quarry_die}, {self.pursuer} d{self.pursuer_die}"
        return self.ending or f"{dice}: {self.lead}"


@dataclass(kw_only=True)
class Chronicle(scenes.Chronicle):
    KIND = "Chronicle"

    prices: int = 1  # what the scene on show has multiplied the store's prices by
    exposed: frozenset[tuple[str, str]] = frozenset()  # (character, scene): met the weird
    met: frozenset[tuple[str, str, int]] = frozenset()  # (character, horror, nth meeting)


@dataclass(kw_only=True)
class Whisper(Piece):
    """What a character has been told, on their owner's screen until it is put away."""

    KIND = "Whisper"

    hearer: str
    text: str
