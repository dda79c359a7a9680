"""What people need from a game: its tables for strangers, and the way that it makes fighters."""

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from app.rules.adventures.shelf import Found, Shelf
from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.play import Play
from app.rules.core.state import Piece
from app.rules.people.model import Numbers
from app.rules.people.strangers import Strangers

ORDINARY = "Townsperson"  # the creature of somebody who has been given none
Foe = TypeVar("Foe", bound=BaseFoe)


@dataclass(kw_only=True)
class BaseKeptFoe(Piece):
    """A person's weapons and numbers between fights, where no rule of combat can find them.

    A map's `Setup` keeps its foes in these too.
    """

    HEALS_IN: ClassVar[int]  # the rounds in which a person gets a hit point back

    foe: Any
    hand: Any = None  # their sheet, when they were last a hireling
    renumbered: bool = False  # the judge has set their numbers since then

    @property
    def secret(self) -> bool:
        return True


def kept_id(person_id: str) -> str:
    return f"kept-{person_id}"


def creature_called(shelf: Shelf, name: str) -> Found | None:
    return shelf.find(name or ORDINARY, ["creatures"])


class Particulars(Generic[Foe]):
    kept: type[BaseKeptFoe]
    belongings: tuple[str, ...]  # the fields of a hireling's sheet that new numbers leave alone

    def strangers(self, play: Play) -> Strangers:
        raise NotImplementedError

    def make_foe(self, play: Play, creature: Found) -> Foe:
        """An unhurt foe that is not yet on the table."""
        raise NotImplementedError

    def set_numbers(self, foe: Foe, numbers: Numbers) -> None:
        """Set those that are given, and leave the foe unhurt."""
        raise NotImplementedError

    def enter(self, play: Play, foe: Foe) -> None:
        """Follow a foe's coming to the table, as by giving it a place in a fight."""

    def stand_down(self, play: Play, foe: Foe) -> Numbers:
        """End all that belongs to the fight, and give the foe's armour and full hit points."""
        raise NotImplementedError

    def make_hireling(self, play: Play, foe: Foe, trade: str) -> BaseCharacter:
        """Put a character with this foe's numbers on the table."""
        raise NotImplementedError

    def take_back(self, foe: Foe, who: Any) -> None:
        """Give their foe the weapons and full hit points that they had as the hireling `who`."""
        raise NotImplementedError

    def release(self, play: Play, who: BaseCharacter) -> None:
        """End whatever hangs on a hireling who is about to leave the posse."""

    def keeps_nerve(self, play: Play, who: BaseCharacter) -> bool:
        """Roll a hireling's morale into the open result."""
        raise NotImplementedError


def particulars(play: Play) -> Particulars[Any]:
    found: Particulars[Any] = play.hooks.people
    return found
