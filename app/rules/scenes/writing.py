"""Writing a scene from the Table."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.rules.adventures import keeping
from app.rules.adventures.pieces import OWN, Prepared
from app.rules.adventures.shelf import key_for, shelf_of
from app.rules.common.rewriting import Rewrite
from app.rules.core.command import Id, Key, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.scenes.model import Chapter, SceneText


def own_scene(play: Play, key: str) -> Prepared:
    if (found := shelf_of(play).piece("scenes", key)) is None:
        raise Missing(f"There is no scene of your own called “{key}” in this campaign.")
    return found


def say_saved(play: Play, name: str) -> None:
    play.begin(f"The scene “{name}” is saved", secret=True)
    play.deed = f"the change to “{name}”"


class KeepScene(Rewrite):
    """Start a scene of one's own, or change the words of the one named in `scene`."""

    type: Literal["keep_scene"] = "keep_scene"
    name: Name
    text: SceneText | None = None
    chapter: Chapter | None = None
    scene: Key | None = None
    was: Annotated[dict[Id, SceneText], Field(max_length=8)] = Field(default_factory=dict)

    words: ClassVar[tuple[str, ...]] = ("name", "chapter", "text")

    def resolve(self, play: Play) -> None:
        if self.scene:
            old = own_scene(play, self.scene)
            new = {field: self.rewritten(field, getattr(old.value, field)) for field in self.words}
            keeping.change_fields(play, old, new)
        else:
            mine = shelf_of(play).prepared("scenes", OWN)
            if any(key_for(one.name) == key_for(self.name) for one in mine):
                raise Refusal(f"You already have a scene called “{self.name}”.")
            new = {field: self.rewritten(field, "") for field in self.words}
            keeping.add(play, keeping.catalogue_of(play).kind("scenes"), new)
        say_saved(play, new["name"])
