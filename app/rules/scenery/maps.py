"""Making a map, changing its grid, and putting it on the table."""

from typing import Literal

from app.rules.adventures.renaming import rename_scenery
from app.rules.core.command import Command, Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece
from app.rules.scenery.fog import PATCHES, all_covered
from app.rules.scenery.grid import Cells
from app.rules.scenery.handouts import clear_the_tv
from app.rules.scenery.lookups import the_map, the_picture
from app.rules.scenery.pieces import Drawing, Map, OnTable, Place, Scale, Squares, Token
from app.rules.scenery.setups import play_begins
from app.rules.scenery.sight.pieces import FloorPlan, plan_id
from app.rules.scenery.sight.plans import follow_plan
from app.rules.scenery.tokens import spot
from app.rules.scenery.troupe import Unit

MOST_MAPS = 100
USUAL_COLUMNS = 30
BLANK_SQUARE = 64  # pixels
USUAL_SCALE = {"ft": 5.0, "m": 2.0}


def _free_name(play: Play, name: str, own: str = "") -> str:
    """Menus and chips know a map only by its name, so a second of one name is numbered."""
    taken = {one.name.casefold() for one in play.all(Map) if one.id != own}
    names = (name, *(f"{name[:56].rstrip()} {n}" for n in range(2, len(taken) + 2)))
    return next(one for one in names if one.casefold() not in taken)


class AddMap(Command):
    """Make a map of an uploaded `image`, or of blank ground. It is shown unless `show` is false."""

    type: Literal["add_map"] = "add_map"
    name: Name | None = None
    image: Id | None = None
    columns: Squares | None = None  # left out: a Universal VTT file's own, else 30
    rows: Squares = 20  # of blank ground
    scale: Scale | None = None
    unit: Unit = "ft"
    fog: bool = False
    walls: bool = True  # whether to take those of a Universal VTT file, and its lights
    show: bool = True

    def make(self, play: Play, blank_square: int = BLANK_SQUARE) -> Map:
        if len(play.all(Map)) >= MOST_MAPS:
            raise Refusal(f"A campaign can have {MOST_MAPS} maps. Remove one first.")
        picture = the_picture(play, self.image) if self.image else None
        fitted = self.columns or (picture.columns if picture else USUAL_COLUMNS)
        columns = fitted or USUAL_COLUMNS
        width, height = round(columns * blank_square), round(self.rows * blank_square)
        if picture:
            width, height = picture.width, picture.height
        ground = Map(
            id=play.new_id(),
            name=_free_name(play, self.name or (picture.name if picture else "Open ground")),
            picture=self.image or None,
            width=width,
            height=height,
            columns=columns,
            scale=self.scale or USUAL_SCALE[self.unit],
            unit=self.unit,
            # A patch of fog is half a square, or the smallest allowed if the grid is only a guess.
            patch=max(1, width / fitted / 2 if fitted else 0, max(width, height) / PATCHES),
        )
        if picture and not self.columns:
            ground.left, ground.top = (margin * ground.square for margin in picture.margins)
        play.subject = play.add(ground).id
        if picture and self.walls and (plan := play.get(FloorPlan, plan_id(picture.id))):
            follow_plan(play, ground, plan, width / (picture.columns or columns))
        if self.fog and not ground.sighted:  # sight hides it already, and fog would overrule that
            ground.fog = all_covered(ground)
        return ground

    def resolve(self, play: Play) -> None:
        ground = self.make(play)
        if self.show:
            ShowMap(map=ground.id).resolve(play)
        else:
            play.begin(f"The judge prepares a map: {ground.name}", secret=True)


class ChangeMap(Command):
    """Rename a map, fit its grid, or switch `sight` or `dark`.

    Tokens and fog stay in place, except that tokens step to the middles of other `cells`.
    """

    type: Literal["change_map"] = "change_map"
    map: Id | None = None
    name: Name | None = None
    columns: Squares | None = None
    scale: Scale | None = None
    unit: Unit | None = None
    grid: bool | None = None
    cells: Cells | None = None
    left: Place | None = None
    top: Place | None = None
    sight: bool | None = None
    dark: bool | None = None

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        changes = self.model_dump(exclude={"id", "type", "table", "map"}, exclude_none=True)
        reshaped = self.cells not in (None, ground.cells)
        if self.name not in (None, ground.name):
            changes["name"] = _free_name(play, changes["name"], ground.id)
            rename_scenery(play, ground.name, changes["name"], is_map=True)
        vars(ground).update(changes)
        for token in play.all(Token, lambda one: reshaped and one.id.startswith(f"{ground.id}-")):
            token.x, token.y = spot(ground, token.x, token.y, size=token.size)
        play.begin("The judge adjusts the map", secret=not shown)
        play.deed = "adjusting the map"


class ShowMap(Command):
    """Put a map on the table. With none, the table is cleared, and the map keeps its tokens."""

    type: Literal["show_map"] = "show_map"
    map: Id | None = None

    def resolve(self, play: Play) -> None:
        ground = the_map(play, self.map)[0] if self.map else None
        play.one_or_new(OnTable).map = ground.id if ground else None
        if ground:
            clear_the_tv(play)
        if ground and ground.id != play.subject:  # one that is shown as it is made is still bare
            play_begins(play)
        play.begin("The judge lays out a map" if ground else "The judge puts the map away")


class RemoveMap(Command):
    """Remove a map with its tokens and drawings. Its picture is kept."""

    type: Literal["remove_map"] = "remove_map"
    map: Id

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        play.begin(f"The judge removes the map {ground.name}", secret=True)
        if shown:
            ShowMap().resolve(play)
        placed = play.all(Piece, lambda piece: piece.id.startswith(f"{ground.id}-"))
        for piece in (ground, *placed, *play.all(Drawing, lambda line: line.map == ground.id)):
            play.put(piece.id, None)
