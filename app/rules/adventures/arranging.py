"""Prep's commands for an adventure's chapters, maps and handouts."""

from typing import Literal

from app.rules.adventures import keeping
from app.rules.adventures.commands import PrepCommand
from app.rules.adventures.pieces import OWN, Adventure, Prepared
from app.rules.adventures.shelf import shelf_of
from app.rules.core.command import Command, Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.scenery.grounds.laying import AddGround
from app.rules.scenery.grounds.plans import Ready
from app.rules.scenery.lookups import the_map, the_picture
from app.rules.scenery.maps import AddMap
from app.rules.scenery.troupe import Unit


class ChangeChapter(PrepCommand):
    """Give a chapter another `name`, or `move` it past its neighbour."""

    type: Literal["change_chapter"] = "change_chapter"
    adventure: Id
    chapter: Name
    name: Name | None = None
    move: Literal["earlier", "later"] | None = None

    def prepare(self, play: Play) -> str:
        scenes = shelf_of(play).prepared("scenes", play.find(Adventure, self.adventure).id)
        chapters = list(dict.fromkeys(it.value.chapter for it in scenes))
        if self.chapter not in chapters:
            raise Missing(f"There is no chapter “{self.chapter}” in that adventure.")
        if self.move:
            at = chapters.index(self.chapter)
            chapters.insert(max(0, at + (1 if self.move == "later" else -1)), chapters.pop(at))
            moved = sorted(scenes, key=lambda it: chapters.index(it.value.chapter))
            for scene, was_there in zip(moved, scenes, strict=True):
                play.find(Prepared, scene.id).place = was_there.place
        for scene in scenes:
            if self.name and scene.value.chapter == self.chapter:
                keeping.change_fields(play, scene, {"chapter": self.name})
        return f"{'renaming' if self.name else 'moving'} a chapter"


class AddScenery(PrepCommand):
    """Put a `map`, or an uploaded `image`, in an adventure. `as_map` makes a map of it."""

    type: Literal["add_scenery"] = "add_scenery"
    adventure: Id = OWN
    map: Id | None = None
    image: Id | None = None
    as_map: bool = False
    ground: Ready | None = None  # a ready ground to make a map of
    fog: bool = False
    unit: Unit = "ft"

    def prepare(self, play: Play) -> str:
        if self.ground:
            AddGround(ground=self.ground, unit=self.unit, posse=False, show=False).resolve(play)
        elif self.as_map:
            AddMap(image=self.image, fog=self.fog, unit=self.unit, show=False).resolve(play)
        elif self.map:
            play.subject = the_map(play, self.map)[0].id
        elif self.image:
            play.subject = the_picture(play, self.image).id
        else:
            raise Refusal("Choose a map or a picture.")
        keeping.adventure_in(play, self.adventure).scenery |= {play.subject or ""}
        return "adding a map" if self.ground or self.as_map or self.map else "adding a handout"


class RemoveScenery(PrepCommand):
    """Take a map or a picture out of an adventure. It stays in the campaign."""

    type: Literal["remove_scenery"] = "remove_scenery"
    adventure: Id
    piece: Id

    def prepare(self, play: Play) -> str:
        adventure = play.find(Adventure, self.adventure)
        if self.piece not in adventure.scenery:
            raise Missing(f"{adventure.name} has no such map or picture.")
        adventure.scenery -= {self.piece}
        return "taking out a map or a handout"


COMMANDS: tuple[type[Command], ...] = (ChangeChapter, AddScenery, RemoveScenery)
