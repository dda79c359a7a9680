"""What Prep stores: a piece for each adventure, and one for each thing in it."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import Field

from app.rules.core.command import Key, Name, Text
from app.rules.core.content import Frozen
from app.rules.core.state import Piece

OWN = "own-pack"  # the id of the adventure that takes whatever is kept during play
OWN_NAME = "The judge’s own"


@dataclass(kw_only=True)
class Adventure(Piece):
    KIND = "Adventure"
    NOUN = "adventure"

    name: Name
    scenery: frozenset[str] = frozenset()  # the ids of its maps and pictures
    pack_text: str = ""  # the pack that it began as, with its author's comments

    @property
    def secret(self) -> bool:
        return True


@dataclass(kw_only=True)
class Prepared(Piece):
    """One thing in an adventure. Each `Kind` makes a subclass, whose `value` is its model."""

    SECTION: ClassVar[str]  # the id of its kind
    OPEN: ClassVar[bool]
    LINKED = frozenset({"value", "revision"})

    adventure: str
    key: Key  # what commands and other things call it
    value: Any
    revision: int = 1  # a save must name the one that it began from
    place: float = 0  # among those of its kind in its adventure

    @property
    def name(self) -> str:
        return str(self.value.name)

    @property
    def secret(self) -> bool:
        return not self.OPEN


class Item(Frozen):
    """Something to find or to hand out, that is no weapon."""

    name: Name
    text: Text = ""
    dollars: Annotated[float, Field(ge=0, le=1_000_000, title="Worth")] = 0
