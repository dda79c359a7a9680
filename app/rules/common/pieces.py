"""What characters, foes, scenes and calls have in every game. Each game adds its own fields."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import ClassVar, Protocol, TypeVar

from app.rules.core.refusal import Refusal
from app.rules.core.state import Owned, Piece
from app.rules.core.words import some_of

TITLES = (
    "the", "doc", "dr", "mr", "mrs", "ms", "miss", "old", "young", "big", "little", "sir", "lady",
    "lord", "father", "brother", "sister", "reverend", "captain", "professor", "doctor", "prof",
    "rev", "parson", "pastor", "preacher", "deacon", "elder", "mother", "ma", "pa", "aunt",
    "auntie", "uncle", "granny", "widow", "madam", "madame", "mister", "judge", "sheriff",
    "marshal", "deputy", "general", "colonel", "col", "major", "capt", "lieutenant", "lt",
    "sergeant", "sgt", "corporal", "private", "chief", "saint", "st", "el", "la", "los", "las",
    "le", "doña", "dona", "señor", "senor", "señora", "senora", "señorita", "senorita", "hermano",
    "hermana", "padre", "madre", "fray", "sor", "tío", "tio", "tía", "monsieur", "herr", "frau",
)  # fmt: skip


@dataclass(kw_only=True)
class Actor(Owned):
    """A character, a foe or a person. Only these have tokens and portraits."""

    NOUN = "fighter"

    name: str
    notes: str = ""
    fate: str = ""  # how they met their end
    acted: int = -1  # the clock when they last took their action
    advanced: int = 0  # towards the other side, in a fight with no map
    moved: tuple[int, int] = (0, 0)  # the clock when they last moved, and how far in that round
    lantern: float = 0  # how many feet it shines on a dark map
    night_sight: float = 0  # in feet

    @property
    def called(self) -> str:
        return self.name

    @property
    def standing(self) -> bool:
        return self.alive

    @property
    def squares(self) -> int:
        """How wide their token is."""
        return 1

    def require_in_play(self) -> None:
        if self.sitting_out:
            raise Refusal(f"{self.called} is sitting out. The judge can deal them back in.")

    def allied(self, other: "Actor") -> bool:
        """Whether both are characters, or both foes."""
        return isinstance(self, BaseFoe) == isinstance(other, BaseFoe)


Who = TypeVar("Who", bound=Actor)


class Claimant(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def hireling(self) -> bool: ...


Sharer = TypeVar("Sharer", bound=Claimant)


def sharing(folk: Iterable[Sharer], named: Container[str] = ()) -> list[Sharer]:
    """Those who share in money, loot or an award. A hireling does only if the judge names them."""
    return [who for who in folk if not who.hireling or who.id in named]


@dataclass(kw_only=True)
class BaseCharacter(Actor):
    NOUN = "character"
    DERIVED = frozenset({"namesake"})

    # 0 if nobody else has their given name. Else their place among those of their whole name.
    namesake: int = 0
    hireling: bool = False  # stands in for a person whom the posse has hired
    cents: int = 0
    epitaph: str = ""
    away: bool = False  # as their seat is
    left: int = 0  # the clock when they last sat out

    @property
    def sitting_out(self) -> bool:
        return self.away and self.alive

    @property
    def takes_a_share(self) -> bool:
        return self.alive and bool(sharing([self]))

    def postpone(self, rounds: int) -> None:
        """Put off all of theirs that runs on the clock, by the time that they sat out."""
        raise NotImplementedError

    @property
    def called(self) -> str:
        """The given name, unless that is only a title, as in "Doc Holt", or is shared."""
        if self.namesake:
            return self.name if self.namesake == 1 else f"{self.name} {self.namesake}"
        first = self.name.split()[0]
        return self.name if first.lower().rstrip(".") in TITLES else first

    @property
    def dying(self) -> bool:
        """Whether a few rounds without help could be the death of them."""
        raise NotImplementedError


def dying_words(folk: Iterable[BaseCharacter]) -> str:
    """What to tell a judge who is about to let time pass, if anything."""
    names = [who.called for who in folk if who.dying]
    return f"{some_of(names, 5)} may die without help." if names else ""


@dataclass(kw_only=True)
class BaseFoe(Actor):
    NOUN = "foe"

    kind: str  # "Zombie", for Zombie 7
    number: int = 0
    hidden: bool = False  # players get no sign that it exists
    veiled: bool = False  # players see it, but not the numbers to beat
    prepared: str = ""  # the id of the creature in Prep that it came from

    @property
    def secret(self) -> bool:
        return self.hidden


@dataclass(kw_only=True)
class BaseScene(Piece):
    """The clock, and the fight if there is one."""

    BAND: ClassVar[str] = "posse"  # what the game calls the players' characters together

    id: str = "scene"
    clock: int = 0  # in rounds. Each game's default is its starting time
    distance: int | None = None  # between the sides, in the game's unit

    @property
    def fighting(self) -> bool:
        raise NotImplementedError


@dataclass(kw_only=True)
class BaseQuestion(Piece):
    NOUN = "question"

    text: str = ""
    waiting: frozenset[str] = frozenset()  # the characters who have yet to roll
