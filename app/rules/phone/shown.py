"""What each game's views tell the phone's shared screens, which call them by the same names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from app.rules.common.pieces import BaseCharacter
from app.rules.core.lens import Lens

MOST_HURT = 4  # that a waiting phone lists, unless more are down


@dataclass(slots=True)
class QuickRoll:
    """A check that takes one tap, from `quick_rolls`."""

    test: str
    name: str
    modifier: str  # "+2", or "60%"
    score: int | None = None  # None for a save or a skill
    barred: bool = False
    full: int | None = None  # the score's, while it is down


@dataclass(slots=True)
class Ally:
    """How a character is faring, from `ally`."""

    id: str
    called: str
    seat: str
    hp: int
    max_hp: int
    down: bool
    troubles: str
    dying: str = ""  # how long they have, if they need first aid to live

    @property
    def urgency(self) -> tuple[bool, bool, float]:
        """The worst off sort first."""
        return not self.dying, not self.down, self.hp / max(1, self.max_hp)


@dataclass(slots=True)
class Trouble:
    """From `in_trouble`. It has no hit points, so most wounds leave it as it was."""

    worst: list[str]  # their ids, the worst off first
    more_hurt: int
    unhurt: int


def trouble_finder(ally: Callable[[Lens, str], Ally | None]) -> Callable[[Lens], Trouble]:
    """Makes a game's `in_trouble`, from its `ally`."""

    def in_trouble(see: Lens) -> Trouble:
        folk = see.each(ally, BaseCharacter)
        bad = sorted(
            (one for one in folk if one.down or one.hp < one.max_hp), key=attrgetter("urgency")
        )
        worst = bad[: max(MOST_HURT, sum(one.down for one in bad))]
        return Trouble([one.id for one in worst], len(bad) - len(worst), len(folk) - len(bad))

    return in_trouble


@dataclass(slots=True)
class ReadiedAction:
    """What goes off on a character's turn, from `readied`."""

    title: str
    detail: str = ""
    odds: str = ""


@dataclass(slots=True)
class Headstone:
    """From `headstone`."""

    name: str
    called: str
    trade: str
    fate: str
    epitaph: str


def epitaph_of(who: BaseCharacter, stock: Sequence[str]) -> str:
    """Their player's words, or else always the same one of the game's."""
    return who.epitaph or stock[sum(who.id.encode()) % len(stock)]
