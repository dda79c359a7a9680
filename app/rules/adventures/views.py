"""`see.prep` in templates. All of it is the judge's alone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from pydantic import BaseModel

from app.rules.adventures import uses
from app.rules.adventures.counts import NUMBERS, SPELT
from app.rules.adventures.kinds import Json, Kind
from app.rules.adventures.pieces import OWN, Adventure, Prepared
from app.rules.adventures.shelf import key_for, keys_of, shelf
from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.lens import Lens
from app.rules.core.words import has_words, plural, some_of
from app.rules.scenery.pieces import Map, Picture, Setup, setup_id
from app.rules.scenes import text

NEWEST = "newest"
COUNTED = re.compile(rf"(?:(\d*d?\d+|{SPELT})\s+)?(.*)", re.IGNORECASE)
NUMBERED = re.compile(
    r"(?i)\d|(?:part|chapter|act|book|level|day|episode) (?:\d+|[IVX]+|one|two|three)\b|[IVX]+[.:]"
)
# The kinds that a chip can name, and the button of the editor that offers each.
OFFERED_BY = {
    "people": "person", "creatures": "foes", "items": "item", "weapons": "item", "charts": "chart",
    "scenes": "scene",
}  # fmt: skip
DICE = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")


def kinds(see: Lens) -> dict[str, Kind[Any]]:
    return {kind.id: kind for kind in see.catalogue.kinds}


def adventures(see: Lens) -> list[Adventure]:
    return see.all(Adventure)


def thing(see: Lens, thing_id: str) -> Prepared | None:
    return see.get(Prepared, thing_id) if see.judge else None


def has_namesake(see: Lens, thing_id: str) -> bool:
    """Whether its adventure has another of its kind that a chip could not tell from it."""
    found = see(thing, thing_id)
    assert found
    names = [key_for(it.name) for it in see(shelf).prepared(found.SECTION, found.adventure)]
    return found.SECTION != "scenes" and names.count(key_for(found.name)) > 1


def _playing(see: Lens) -> str | None:
    """The id of the prepared scene that is on show."""
    known = see(shelf)
    piece = known.piece("scenes", known.showing) if known.showing else None
    return piece.id if piece else None


def opened(see: Lens, adventure_id: str, thing_id: str) -> tuple[str | None, str | None]:
    """The adventure and the thing to show. Either id may be blank, stale or "newest".

    "newest-3" is the first of the three newest things.
    """
    known, things = see.ids(Adventure), see.ids(Prepared)
    if not known:
        return None, None
    if things and (newest := re.fullmatch(rf"{NEWEST}(?:-([1-9]\d{{0,3}}))?", thing_id or "")):
        thing_id = things[-int(newest[1] or 1) :][0]
    if chosen := see(thing, thing_id):
        return chosen.adventure, chosen.id
    playing = see(thing, see(_playing) or "")
    if adventure_id not in known:
        adventure_id = playing.adventure if playing and adventure_id != NEWEST else known[-1]
    if playing and playing.adventure == adventure_id:
        return adventure_id, playing.id
    listed = (it for kind in see(kinds) for it in see(shelf).prepared(kind, adventure_id))
    return adventure_id, next((it.id for it in listed), None)


@dataclass(slots=True)
class Row:
    id: str
    name: str
    chapter: str = ""
    fight: bool = False
    playing: bool = False


def _words_of(value: BaseModel) -> list[str]:
    return [field for field in vars(value).values() if isinstance(field, str)]


def _creatures(see: Lens) -> dict[str, str]:
    """The name of each, by the keys of that name and of its plural, or of an earlier name."""
    found = see(shelf).all("creatures")
    earlier = {said: it.name for key, it in found.items() for said in keys_of(key)}
    return earlier | {said: it.name for it in found.values() for said in keys_of(it.name)}


@dataclass(frozen=True, slots=True)
class Gang:
    count: str  # a number, dice, or nothing for as many as usual
    one: str
    many: str
    spelt: str = ""  # its count, if that is in words


def gangs(see: Lens, scene_id: str) -> list[Gang]:
    """The chips of a scene that begin with a creature, as "3 wolves at 40 ft" does."""
    scene, found = see(thing, scene_id), []
    for chip in text.chips(scene.value.markdown) if scene else ():
        count, rest = next(COUNTED.finditer(chip)).groups("")
        words = key_for(rest).split("-")
        names = ("-".join(words[:end]) for end in range(len(words), 0, -1))
        if creature := next(filter(None, map(see(_creatures).get, names)), None):
            spelt = count.lower() if count.lower() in NUMBERS else ""
            found.append(Gang(str(NUMBERS.get(spelt, count)), creature, plural(creature), spelt))
    return found


def has_fight(see: Lens, scene_id: str) -> bool:
    scene = see(thing, scene_id)
    beats = scene.value.beat_chips if scene else ()
    return bool(see(gangs, scene_id)) or any(beat.sort == "foes" for beat in beats)


def fight(see: Lens, scene_id: str) -> str:
    """A hash of all that the scene's forecast depends on: foes, beats, distance and posse."""
    scene, known = see(thing, scene_id), see(shelf)
    assert scene
    foes = [
        (gang, found.value)
        for gang in see(gangs, scene_id)
        if (found := known.find(gang.one, ["creatures"], scene.adventure))
    ]
    beats, posse = getattr(scene.value, "beats", ()), see.ids(BaseCharacter)
    return f"{abs(hash(repr((scene_id, foes, beats, scene.value.distance, posse)))):x}"


def rows(see: Lens, adventure: str | None, kind: str, query: str = "") -> list[Row]:
    found = see(shelf).prepared(kind, adventure or OWN) if see.judge else []
    found = [it for it in found if has_words(query, *_words_of(it.value))]
    if kind != "scenes":
        return [Row(it.id, it.name) for it in found]
    return [
        Row(it.id, it.name, it.value.chapter, see(has_fight, it.id), it.id == see(_playing))
        for it in found
    ]


@dataclass(slots=True)
class Chapter:
    id: str  # which outlasts a move of its scenes, so that it stays unfolded
    name: str  # blank for loose scenes
    rows: list[Row]
    number: int = 0  # none where the chapters' names have numbers of their own


def chapters(see: Lens, adventure: str | None, query: str = "") -> list[Chapter]:
    """In the order that they are played."""
    found, times = [], Counter[str]()
    for name, run in groupby(see(rows, adventure, "scenes", query), lambda row: row.chapter):
        times[key := key_for(name)] += 1
        found.append(Chapter(f"{key}-{times[key]}", name, list(run)))
    named = [it for it in found if it.name]
    if not any(NUMBERED.match(it.name) for it in named):
        for number, chapter in enumerate(named, 1):
            chapter.number = number
    return found


def position(see: Lens, scene_id: str) -> tuple[int, int, str | None]:
    """A scene's number in its chapter, how many that has, and the scene after it."""
    scene = see(thing, scene_id)
    assert scene
    runs = ([row.id for row in one.rows] for one in see(chapters, scene.adventure, ""))
    run = next(ids for ids in runs if scene_id in ids)
    every = [row.id for row in see(rows, scene.adventure, "scenes", "")]
    return run.index(scene_id) + 1, len(run), [*every, None][every.index(scene_id) + 1]


def to_copy(see: Lens, kind: str, adventure: str | None, query: str) -> list[tuple[str, str, str]]:
    """The key and name of each that is not in this adventure, and where it comes from."""
    known, homes = see(shelf), {one.id: one.name for one in see(adventures)}
    home_of = {it.key: it.adventure for it in known.prepared(kind)}
    found = [
        (key, value.name, homes.get(home_of.get(key, ""), "The book"))
        for key, value in (known.all(kind) if see.judge else {}).items()
        if home_of.get(key, "") != adventure and has_words(query, value.name)
    ]
    return sorted(found, key=lambda one: (one[0] not in home_of, one[1].casefold()))


def scenery(
    see: Lens, adventure_id: str | None, sort: str, inside: bool = True, query: str = ""
) -> list[Row]:
    """The "maps" or the "handouts" that are in an adventure, or those that are not."""
    adventure = see.get(Adventure, adventure_id)
    own = adventure.scenery if adventure else frozenset()
    maps = see.all(Map) if see.judge else []
    if sort == "maps":
        return [
            Row(it.id, it.name)
            for it in maps
            if (it.id in own) == inside and has_words(query, it.name)
        ]
    ground = {it.picture for it in maps} - own
    pictures = (see.get(Picture, key) for key in see.ids(Picture) if key not in ground)
    kept = (it for it in pictures if see.judge and it and not it.gone)
    return [
        Row(it.id, it.name) for it in kept if (it.id in own) == inside and has_words(query, it.name)
    ]


def played_on(see: Lens, map_id: str) -> bool:
    return see.get(Setup, setup_id(map_id)) is not None


def completions(see: Lens, adventure: str | None) -> list[tuple[str, ...]]:
    """What may follow [[, the adventure's own things first: a name, its sort, and foes' plural."""
    known = see(shelf)
    own = [(it.name, kind) for kind in OFFERED_BY for it in known.prepared(kind, adventure)]
    rest = [(it.name, kind) for kind in OFFERED_BY for it in known.all(kind).values()]
    found = [(name, OFFERED_BY[kind]) for name, kind in own]
    for inside in (True, False):
        found += [(row.name, "handout") for row in see(scenery, adventure, "handouts", inside)]
        found += [(row.name, "map") for row in see(scenery, adventure, "maps", inside)]
    found += [(check, "check") for check in known.catalogue.checks]
    found += [(dice, "dice") for dice in DICE]
    found += [(name, OFFERED_BY[kind]) for name, kind in rest]
    once = dict.fromkeys(found if see.judge else ())
    return [(name, sort, plural(name)) if sort == "foes" else (name, sort) for name, sort in once]


def _mentions(see: Lens) -> dict[str, list[str]]:
    """By a key or a map's id, the scenes that name it."""
    found = defaultdict(list)
    for scene in see(shelf).prepared("scenes"):
        for said in {*uses.in_chips(scene), key_for(scene.value.map or "")}:
            found[said].append(scene.name)
    return dict(found)


def warning(see: Lens, name: str, piece_id: str = "") -> str:
    """For a button outside Prep that removes something: a sentence on what uses it, if any."""
    said = (*keys_of(name), piece_id)
    scenes = list(dict.fromkeys(it for key in said for it in see(_mentions).get(key, ())))
    return f"It is used by {some_of(scenes)}. " if scenes else ""


def _foe(see: Lens, foe_id: str) -> tuple[str, ...]:
    """What tells which creature it is, while it lives. A wound changes nothing here."""
    foe = see.get(BaseFoe, foe_id)
    if not (foe and foe.alive):
        return ()
    if foe.prepared and see.get(Prepared, foe.prepared):
        return (foe.prepared,)
    return foe.kind, getattr(foe, "stat_block", "") or foe.kind


def at_the_table(see: Lens, creature_id: str) -> bool:
    found = see(thing, creature_id)
    own = {found.id, found.name, found.value.stat_block} if found else set()
    return any(own.intersection(see(_foe, key)) for key in see.ids(BaseFoe))


def editing(see: Lens, thing_id: str) -> Json:
    """What the page's script fills the fields from, and saves against."""
    found = see(thing, thing_id)
    assert found
    value = found.value.model_dump(mode="json", by_alias=True)
    # A pack's scene may have words outside its text. They move into it at the first save.
    folded = [name for name in ("cue", "notes") if found.SECTION == "scenes" and value.get(name)]
    if folded:
        value["text"] = found.value.markdown
    about = {"id": found.id, "kind": found.SECTION, "adventure": found.adventure}
    row = [it.id for it in see(shelf).prepared(found.SECTION, found.adventure)]
    about["next"] = [*row, ""][row.index(found.id) + 1]
    return about | {"revision": found.revision, "value": value, "folded": folded}


VIEWS = (
    kinds, adventures, thing, opened, gangs, has_fight, fight, rows, chapters, position, to_copy,
    scenery, completions, warning, at_the_table, editing, has_namesake, played_on,
)  # fmt: skip
