"""A scene as it is prepared, and the pieces that record how it is played."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.rules.core.command import Name
from app.rules.core.content import Frozen
from app.rules.core.state import Piece
from app.rules.scenes.text import gist

LONGEST_TEXT = 30_000
NO_CHAPTER = "Your own"
SceneText = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
Chapter = Annotated[str, StringConstraints(max_length=60)]


@dataclass(frozen=True, slots=True)
class BeatChip:
    """What the page needs to know of a beat, in a game that has them."""

    name: str
    sort: Literal["foes", "check", "dice", "item", "xp", "other"]
    opens: bool
    needs_ticks: bool
    gives: bool  # loot or XP, so it asks before it is played twice


class ScenePage(Frozen):
    name: Name
    chapter: Chapter = ""
    text: SceneText = ""  # Markdown, with > before what is read aloud, and [[chips]]
    map: Name | None = None  # its id or name: it is laid out as the scene opens
    foes_come: Literal["on a click", "as it opens", "hidden"] = "on a click"  # those in its chips
    distance: Annotated[int, Field(ge=1, le=10_000)] | None = None  # to the foes, with no map

    @property
    def label(self) -> str:
        """What stands over its name."""
        return self.chapter

    @property
    def filed_under(self) -> str:
        return self.chapter or NO_CHAPTER

    @property
    def aside(self) -> str:
        """What follows its name in a list."""
        return ""

    @property
    def gist(self) -> str:
        return gist(self.markdown)

    @property
    def has_opening(self) -> bool:
        return self.foes_come != "on a click" or any(beat.opens for beat in self.beat_chips)

    @property
    def opens_with_foes(self) -> bool:
        beats = (beat.opens and beat.sort == "foes" for beat in self.beat_chips)
        return self.foes_come == "as it opens" or any(beats)

    @property
    def markdown(self) -> str:
        """The whole page."""
        return self.text

    @property
    def beat_chips(self) -> tuple[BeatChip, ...]:
        return ()


@dataclass(kw_only=True)
class Chronicle(Piece):
    """The judge's record of the scenes played."""

    KIND = "Chronicle"

    id: str = "chronicle"
    showing: str | None = None
    played: frozenset[str] = frozenset()
    beats: frozenset[int] = frozenset()  # those played of the scene on show

    @property
    def secret(self) -> bool:
        return True


@dataclass(kw_only=True)
class ReadAloud(Piece):
    """All that players know of the scene on show. It exists only once a passage is shown."""

    KIND = "ReadAloud"

    id: str = "read-aloud"
    title: str
    passages: tuple[str, ...]  # copies, in Markdown, so that later edits give nothing away
    seq: int  # of the entry that showed the last of them
