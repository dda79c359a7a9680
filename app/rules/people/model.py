"""A person as the judge writes them down, and the piece for one who has come to the table."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.common.pieces import Actor
from app.rules.core.command import Id, Name, Text
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount

Phrase = Annotated[
    str, StringConstraints(max_length=200), AfterValidator(lambda text: " ".join(text.split()))
]
Cents = Annotated[int, Field(ge=0, le=10_000_000)]


class Attitude(StrEnum):
    FRIENDLY = auto()
    CIVIL = auto()
    WARY = auto()
    COLD = auto()
    HOSTILE = auto()


class Numbers(Frozen):
    """What somebody fights with. Each that is left out comes from their creature."""

    ac: Annotated[int, Field(ge=0, le=99)] | None = None  # in BRP, armour points
    hp: Annotated[int, Field(ge=1, le=999)] | None = None
    attack: Name | None = None
    # A bonus in Dark Trails, and a percentage in BRP.
    to_hit: Annotated[int, Field(ge=-30, le=200)] | None = None
    damage: Amount | None = None


class Profile(Frozen):
    """All that is written about a person, whether prepared, rolled or typed at the table."""

    name: Name
    trade: Phrase = ""
    want: Phrase = ""
    voice: Phrase = ""
    attitude: Attitude = Attitude.WARY
    portrait: Id | None = None  # a picture
    notes: Text = ""
    creature: Phrase = ""  # a name in the bestiary. Left blank, they fight as ordinary folk
    numbers: Numbers = Numbers()
    wage: Cents = 0  # a day, while they are hired


@dataclass(frozen=True, slots=True)
class Meeting:
    clock: int
    scene: str  # its title, if one was being played
    told: bool = False  # whether the players have been shown that title


@dataclass(kw_only=True)
class Person(Actor):
    """No rule of combat finds one. To fight, they are given a foe or a character as `fighter`.

    Their portrait and tokens are the scenery's pieces, as anybody's are.
    """

    KIND = "Person"
    NOUN = "person"

    trade: str = ""
    want: str = ""
    voice: str = ""
    attitude: Attitude = Attitude.WARY
    creature: str = ""
    numbers: Numbers = Numbers()  # noqa: RUF009 - it is frozen
    wage: int = 0  # in cents a day
    source: str | None = None  # the prepared person that they were made from
    here: bool = True
    known: bool = False
    met: Meeting | None = None  # the first time
    fighter: str | None = None
    hp: int | None = None  # what they had left when they last fought
    hired: bool = False
    tested: bool = False  # their morale has held as a hireling
    dead: bool = False

    @property
    def secret(self) -> bool:
        return not self.known

    @property
    def alive(self) -> bool:
        return not self.dead
