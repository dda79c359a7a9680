"""Reading an adventure, step by step. Words that no step understands stay in a scene's text."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import count
from typing import Any

from pydantic import BaseModel

from app.rules.adventures.keeping import MOST_THINGS
from app.rules.adventures.kinds import Catalogue, as_written
from app.rules.adventures.shelf import key_for, shelf, shelf_in
from app.rules.bar.whole_state import WholeState
from app.rules.common.game import Game
from app.rules.core.refusal import Refusal
from app.rules.core.state import State
from app.rules.core.words import capital, some_of
from app.rules.importers.adventures import outline, writing
from app.rules.importers.adventures.aloud import with_passages
from app.rules.importers.adventures.blocks import Block
from app.rules.importers.adventures.charts import with_charts
from app.rules.importers.adventures.chips import Chips, Foe
from app.rules.importers.adventures.creatures import with_creatures
from app.rules.importers.adventures.headings import with_headings
from app.rules.importers.adventures.items import (
    FoundAdventure,
    FoundChart,
    FoundCreature,
    FoundPicture,
    FoundScene,
)
from app.rules.importers.adventures.markup import source_of
from app.rules.importers.adventures.outline import Section
from app.rules.importers.adventures.paragraphs import paragraphs_of
from app.rules.importers.adventures.people import people_in
from app.rules.importers.adventures.run_ins import without_run_ins
from app.rules.importers.adventures.running_heads import without_running_heads
from app.rules.importers.adventures.scattered_rows import with_scattered_charts

MOST_LINES = 60_000
TOO_MUCH = "That is more than a campaign can hold. Bring it a few chapters at a time."


def read_adventure(
    text: str, game: Game, state: State, pictures: Sequence[str] = ()
) -> FoundAdventure:
    """`pictures` are the ids of those that came with it."""
    source = source_of(text)
    if len(source.lines) > MOST_LINES:
        raise Refusal(TOO_MUCH)
    lines = without_running_heads(source.lines, source.left_out)
    if not lines:
        raise Refusal("There is nothing there to read. Paste some text, or choose a file.")
    blocks = paragraphs_of(with_charts(lines, game.in_print), game.in_print)
    blocks = with_creatures(with_scattered_charts(blocks), game.in_print)
    blocks = with_headings(without_run_ins(blocks))
    title = outline.take_title(blocks)
    name = writing.as_title(title or source.title) or "A pasted adventure"
    sections = outline.scenes_of(outline.sections_of(with_passages(blocks)))
    unplaced = (source.front_matter, title if title.casefold() != name.casefold() else "")
    sections[0].blocks += [Block(words) for words in unplaced if words]
    if len(sections) + sum(it.kind in ("creature", "chart") for it in blocks) > MOST_THINGS:
        raise Refusal(TOO_MUCH)

    creatures, foes = _creatures(sections, game.catalogue, state)
    charts = _charts(sections)
    named = {key: f"{name[:46]}, picture {number}" for number, key in enumerate(pictures, 1)}
    see = WholeState(_with_things(state, game.catalogue, sections), game.catalogue)
    prose = (block.words for it in sections for block in it.blocks if block.kind == "text")
    people = people_in(prose, {key_for(it.name) for it in see(shelf).things})
    chips = Chips(game.in_print, game.read_line, see, foes, [it.name for it in people])
    scenes = [it for section in sections for it in writing.scenes_from(section, chips, named)]
    return FoundAdventure(
        name=name,
        scenes=_in_chapters(scenes, name),
        creatures=creatures,
        charts=tuple(_with_chips(chart, chips) for chart in charts),
        people=people,
        pictures=tuple(FoundPicture(id=key, name=called) for key, called in named.items()),
        left_out=tuple(dict.fromkeys(filter(None, source.left_out))),
        warnings=_to_accept(creatures, game),
    )


def _to_accept(creatures: Sequence[FoundCreature], game: Game) -> tuple[str, ...]:
    kind = game.catalogue.kind("creatures")
    names = [it.name for it in creatures if game.forms.waiting(kind.read("it", it.value))]
    words = "do nothing in a fight or a forecast until you accept them, under Creatures."
    return (f"The abilities suggested for {some_of(names)} {words}",) if names else ()


def _free_name(name: str, is_free: Callable[[str], bool]) -> str:
    others = (f"{name[:52]} {chr(ord('A') + n % 26) * (1 + n // 26)}" for n in count(1))
    return name if is_free(name) else next(filter(is_free, others))


def _numbers(creature: BaseModel) -> dict[str, Any]:
    """What makes it the same creature, where a book prints it twice."""
    words = {"name", "notes", "text", "stat_block", "dismissed", "gear"}
    return creature.model_dump(exclude={"count", "hp", *words})


def _creatures(
    sections: list[Section], catalogue: Catalogue, state: State
) -> tuple[tuple[FoundCreature, ...], list[Foe]]:
    """Chips go by name, so another creature of the same name is told apart: "Wolf B"."""
    taken = {key_for(it.name): it.value for it in shelf_in(state, catalogue).prepared("creatures")}
    kept, foes = dict[str, Any](), dict[str, Foe]()
    for section in sections:
        for block in (it for it in section.blocks if it.kind == "creature"):
            creature, numbers = block.thing, _numbers(block.thing)

            def is_free(name: str, numbers: dict[str, Any] = numbers) -> bool:
                return key_for(name) not in taken or _numbers(taken[key_for(name)]) == numbers

            bare = writing.as_name(re.sub(r" \(.*", "", creature.name))
            name = _free_name(capital(bare) or "Nameless foe", is_free)
            first = kept.setdefault(key_for(name), creature.model_copy(update={"name": name}))
            taken[key_for(name)] = first
            block.thing = creature.model_copy(
                update={"name": first.name, "stat_block": first.stat_block}
            )
            foe = foes.setdefault(first.name, Foe(first.name, getattr(first, "count", "1"), False))
            foe.placed |= not (block.in_appendix or section.is_bestiary)
    found = (
        FoundCreature(
            name=it.name,
            ac=getattr(it, "ac", None),
            hit_dice=re.sub("^d", "1d", getattr(it, "hit_dice", "")) or None,
            value=as_written(it),
        )
        for it in kept.values()
    )
    return tuple(found), list(foes.values())


def _charts(sections: list[Section]) -> tuple[FoundChart, ...]:
    found: dict[str, FoundChart] = {}
    for section in sections:
        for table in (it.thing for it in section.blocks if it.kind == "chart"):
            name = writing.as_name(table.name) or f"{writing.as_name(section.name)[:54]} chart"
            table.name = _free_name(name, lambda name: key_for(name) not in found)
            value = as_written(table.chart())
            del value["id"]
            found[key_for(table.name)] = FoundChart(
                name=table.name, rows=len(table.rows), value=value
            )
    return tuple(found.values())


def _with_chips(chart: FoundChart, chips: Chips) -> FoundChart:
    rows = [row | {"text": chips.in_row(row["text"])} for row in chart.value["rows"]]
    return chart.model_copy(update={"value": chart.value | {"rows": rows}})


def _with_things(state: State, catalogue: Catalogue, sections: Collection[Section]) -> State:
    """The campaign with the names that this adventure would add, to try its chips against."""
    things: dict[tuple[str, str], Any] = {}
    for section in sections:
        names = [section.name, *(it.thing.name for it in section.blocks if it.kind == "chart")]
        for name in filter(None, map(writing.as_name, names)):
            things["scenes", name] = catalogue.kind("scenes").model(name=name)
        things |= {
            ("creatures", it.thing.name): it.thing for it in section.blocks if it.kind == "creature"
        }
    pieces = (
        catalogue.kind(kind).piece(id=f"read-{n}", adventure="read", key=f"read-{n}", value=value)
        for n, ((kind, _), value) in enumerate(things.items())
    )
    return {**state, **{piece.id: piece for piece in pieces}}


def _in_chapters(scenes: list[FoundScene], title: str) -> tuple[FoundScene, ...]:
    """The outline gathers scenes by chapter, so each run of those with none is given its own."""
    found, run = [], "" if any(it.chapter for it in scenes) else title
    for scene in scenes:
        run = "" if scene.chapter else run or scene.name
        found.append(scene.model_copy(update={"chapter": scene.chapter or run}))
    return tuple(found)
