"""The judge's rows of a class's table. They are kept in an adventure, and go in its file."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from app.rules.adventures import keeping
from app.rules.adventures.commands import PrepCommand
from app.rules.adventures.kinds import as_written
from app.rules.adventures.pieces import OWN
from app.rules.adventures.shelf import shelf_of
from app.rules.core.command import Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import levels
from app.rules.dark_trails.calc.levels import Row, Xp
from app.rules.dark_trails.model.careers import Career, Level, Sides
from app.rules.dark_trails.model.catalogue import CLASSES
from app.rules.dark_trails.model.library import library, named

ClassId = Annotated[Id, Field(alias="class")]


def _career(play: Play, class_id: str) -> Career:
    return named(library(play).classes, class_id, "class")


def _written(table: Mapping[int, Level]) -> dict[str, object]:
    return {"levels": {level: as_written(row) for level, row in sorted(table.items())}}


def keep_table(play: Play, class_id: str, table: Mapping[int, Level], adventure: str) -> str:
    """Change the class where it is kept. One of the book's is first copied to this adventure."""
    if piece := shelf_of(play).piece(CLASSES.id, class_id):
        keeping.change_fields(play, piece, _written(table))
        return piece.id
    changed = CLASSES.read(class_id, as_written(_career(play, class_id)) | _written(table))
    return keeping.add_all(play, adventure, [(CLASSES, class_id, changed)])[0].id


class AddLevels(PrepCommand):
    """Give rows to a `class`, or make a new class of them with a `name` and a `hit_die`."""

    type: Literal["add_levels"] = "add_levels"
    items: Annotated[tuple[Row, ...], Field(min_length=1, max_length=20)]
    class_: Annotated[Id | None, Field(alias="class")] = None
    name: Name | None = None
    hit_die: Sides = 8
    adventure: Id = OWN

    def prepare(self, play: Play) -> str:
        if self.name:
            new = {"name": self.name, "hit_die": self.hit_die}
            if any(row.die for row in self.items):
                new["class_die"] = {"name": "Class"}
            written = new | _written(levels.with_rows({}, self.items))
            play.subject = keeping.add(play, CLASSES, written, self.adventure).id
            return f"adding “{self.name}”"
        if self.class_ is None:
            raise Refusal("Say which class these levels are for, or give a new class a name.")
        career = _career(play, self.class_)
        table = levels.with_rows(career.levels, self.items)
        play.subject = keep_table(play, self.class_, table, self.adventure)
        return f"the {career.name.lower()}’s levels"


class SetLevel(PrepCommand):
    """Add or change one `row` of a class's table."""

    type: Literal["set_level"] = "set_level"
    class_: ClassId
    row: Row
    adventure: Id = OWN

    def prepare(self, play: Play) -> str:
        career, row = _career(play, self.class_), self.row
        if row.level in career.levels:  # a house rule too keeps what is not typed
            typed = row.model_dump(exclude_none=True)
            row = levels.row_at(career.levels, row.level).model_copy(update=typed)
        table = levels.with_rows(career.levels, [row])
        play.subject = keep_table(play, self.class_, table, self.adventure)
        return f"the {career.name.lower()}’s level {row.level}"


class ExtendLevels(PrepCommand):
    """Carry a class's table on to level 10 by its pattern, as a house rule."""

    type: Literal["extend_levels"] = "extend_levels"
    class_: ClassId
    adventure: Id = OWN

    def prepare(self, play: Play) -> str:
        career = _career(play, self.class_)
        if not (rows := levels.by_the_pattern(career.levels)):
            raise Refusal(f"The {career.name.lower()}’s table reaches level 10 already.")
        table = levels.with_rows(career.levels, rows)
        play.subject = keep_table(play, self.class_, table, self.adventure)
        return f"the {career.name.lower()}’s house levels"


class SetThresholds(PrepCommand):
    """Set the `xp` that levels take, by level from 2 up, for a class or for `every_class`."""

    type: Literal["set_thresholds"] = "set_thresholds"
    class_: ClassId
    xp: Annotated[dict[Annotated[int, Field(ge=2, le=20)], Xp], Field(min_length=1, title="XP")]
    every_class: bool = False
    adventure: Id = OWN

    def prepare(self, play: Play) -> str:
        career = _career(play, self.class_)
        if beyond := self.xp.keys() - career.levels.keys():
            raise Refusal(f"The {career.name.lower()} has no level {min(beyond)} yet.")
        chosen = library(play).classes if self.every_class else {self.class_: career}
        for class_id, one in chosen.items():
            table = dict(one.levels)
            for level in self.xp.keys() & table.keys():
                if levels.xp_at(one.levels, level) != self.xp[level]:
                    table[level] = table[level].model_copy(update={"xp": self.xp[level]})
            levels.require_rising(table)
            if table != one.levels:
                keep_table(play, class_id, table, self.adventure)
        return "the XP thresholds"
