"""An adventure as its preview gives it, and the command that keeps it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.rules.adventures import keeping
from app.rules.adventures.commands import NewThing, PrepCommand, add_things
from app.rules.core.command import Command, Id, Name
from app.rules.core.content import Frozen
from app.rules.core.play import Play
from app.rules.core.words import listed
from app.rules.scenery.pieces import Picture
from app.rules.scenes.model import Chapter, SceneText

Some = Field(max_length=keeping.MOST_THINGS)


class FoundCheck(Frozen):
    test: str
    dc: int | None = None


class FoundScene(Frozen):
    """Its last three fields only report what its text has."""

    name: Name
    chapter: Chapter = ""
    text: SceneText = ""
    read_aloud: str | None = None
    checks: tuple[FoundCheck, ...] = ()
    foes: tuple[str, ...] = ()


class FoundCreature(Frozen):
    """All of it is in `value`, as Prep keeps it."""

    name: Name
    ac: int | None = None
    hit_dice: str | None = None
    value: dict[str, Any]


class FoundChart(Frozen):
    name: Name
    rows: int = 0  # as printed
    value: dict[str, Any]


class FoundPerson(Frozen):
    name: Name
    trade: str = ""
    notes: str = ""


class FoundPicture(Frozen):
    id: Id
    name: Name


class FoundAdventure(Frozen):
    name: Name
    scenes: Annotated[tuple[FoundScene, ...], Some]
    creatures: Annotated[tuple[FoundCreature, ...], Some] = ()
    charts: Annotated[tuple[FoundChart, ...], Some] = ()
    people: Annotated[tuple[FoundPerson, ...], Some] = ()
    pictures: Annotated[tuple[FoundPicture, ...], Some] = ()
    left_out: tuple[str, ...] = ()  # page numbers and running heads
    warnings: tuple[str, ...] = ()

    def things(self) -> list[NewThing]:
        """Charts come before scenes, so that a chip names the chart where both have its name."""
        things = [
            NewThing(kind="creatures", value=it.value | {"name": it.name}) for it in self.creatures
        ]
        things += [
            NewThing(kind="charts", value=it.value | {"name": it.name}) for it in self.charts
        ]
        things += [NewThing(kind="people", value=it.model_dump()) for it in self.people]
        pages = (it.model_dump(include={"name", "chapter", "text"}) for it in self.scenes)
        return things + [NewThing(kind="scenes", value=page) for page in pages]


class AddAdventures(PrepCommand):
    """Keep the `items` of a preview of `adventures`, each as a new adventure."""

    type: Literal["add_adventures"] = "add_adventures"
    items: Annotated[tuple[FoundAdventure, ...], Field(min_length=1, max_length=5)]

    def prepare(self, play: Play) -> str:
        for found in self.items:
            adventure = keeping.add_adventure(play, found.name)
            add_things(play, adventure.id, found.things())
            pictures = (play.get(Picture, it.id) for it in found.pictures)
            adventure.scenery = frozenset(it.id for it in pictures if it and not it.gone)
            play.subject = adventure.id
        return f"adding {listed(f'“{found.name}”' for found in self.items)}"


COMMANDS: tuple[type[Command], ...] = (AddAdventures,)
