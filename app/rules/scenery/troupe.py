"""What a game tells the map and the TV, through the views that `Game` names."""

from dataclasses import dataclass, field
from typing import Literal

from app.rules.common.pieces import Actor, BaseFoe
from app.rules.core.lens import Lens

Unit = Literal["ft", "m"]


@dataclass(slots=True)
class Troupe:
    """The ids of all who can have a token, as far as this audience knows of them."""

    characters: tuple[str, ...]
    foes: tuple[str, ...]
    unit: Unit  # of a new map
    call: dict[str, str]  # the look of the judge's call for a roll
    people: tuple[str, ...]


@dataclass(slots=True)
class Figure:
    """A character or a foe as its token shows it."""

    name: str
    seat: str
    foe: bool
    state: Literal["up", "down", "dead"]
    hurt: bool = False
    health: tuple[int, int] | None = None  # now and at most; None where that is secret
    troubles: tuple[str, ...] = ()
    acting: bool = False
    hidden: bool = False
    short: str = ""  # their name at the table, if it is not their whole name
    speed: float | None = None  # in feet. None for those who do not fight
    # The look that opens it: the judge's sheet, or a player's own character or target.
    look: dict[str, str] = field(default_factory=dict)

    @property
    def number(self) -> str:
        """Its place in a gang."""
        *kind, last = self.name.split()
        return last[:3] if self.foe and kind and last.isdecimal() else ""

    @property
    def called(self) -> str:
        return self.name.rsplit(maxsplit=1)[0] if self.number else self.short or self.name

    @property
    def band(self) -> str:
        """What it has in common with the rest of its hand, or its kind."""
        return self.called if self.foe else self.seat

    @property
    def initials(self) -> str:
        """ "HC" for Hattie Crane, and "Z12" for Zombie 12."""
        first, *rest = self.name.split()
        if not rest:
            return first[:2]
        return first[0] + (rest[-1][:3] if rest[-1].isdecimal() else rest[-1][0])


def figure_of(
    see: Lens, who: Actor, standing: bool, health: tuple[int, int], aim: dict[str, str]
) -> Figure:
    """All but its troubles and its turn. `aim` is the look with which a player targets a foe."""
    foe = isinstance(who, BaseFoe)
    look = {"target": who.id, **aim} if foe else {"who": who.id}
    return Figure(
        name=who.name,
        seat=who.seat,
        foe=foe,
        state="up" if standing else "down" if who.alive else "dead",
        hurt=health[0] < health[1],
        health=health if see.judge or not foe else None,
        hidden=who.secret,
        short=who.called,
        look={"drawer": "sheet", "who": who.id} if see.judge else look,
    )


@dataclass(slots=True)
class Billing:
    """Who is up and who is next. Outside a fight there is only the heading."""

    time: str
    round: int = 0
    up: str = ""
    coming: str = ""
    seat: str | None = None  # whose turn it is, for the cue on their phone

    @property
    def heading(self) -> str:
        return f"Round {self.round}" if self.round else self.time
