"""`see.scenes` in templates, and the scenes' share of the API's view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.rules.adventures.pieces import Adventure
from app.rules.adventures.shelf import key_for, shelf
from app.rules.bar.readings import Readings
from app.rules.common.pieces import BaseFoe, BaseScene
from app.rules.core.lens import Lens
from app.rules.core.words import has_words
from app.rules.scenery import map_views
from app.rules.scenes import chips, text
from app.rules.scenes.chips import Chip
from app.rules.scenes.model import Chronicle, ReadAloud, ScenePage

MOST_OFFERED = 3


def shown(see: Lens) -> ReadAloud | None:
    return see.get(ReadAloud, ReadAloud.id)


def fighting(see: Lens) -> bool:
    return see.one(BaseScene).fighting


def foes_left(see: Lens) -> int:
    return len(see.ids(BaseFoe))


def chronicle(see: Lens) -> Chronicle:
    return see.get(Chronicle, Chronicle.id) or Chronicle()


@dataclass(slots=True)
class Written:
    key: str
    scene: ScenePage
    thing: str | None  # its piece, unless it comes with the game
    adventure: str | None


def written(see: Lens, key: str | None) -> Written | None:
    known = see(shelf)
    if not (key and (scene := known.all("scenes").get(key))):
        return None
    piece = known.piece("scenes", key)
    return Written(key, scene, piece.id if piece else None, piece.adventure if piece else None)


def on_show(see: Lens) -> Written | None:
    return see(written, see(chronicle).showing)


def map_of(see: Lens, key: str) -> str | None:
    """The id of the map that playing this scene would lay out."""
    if not ((found := see(written, key)) and found.scene.map):
        return None
    wanted, maps = found.scene.map.casefold(), see(map_views.maps)
    named = (one.id for one in maps if wanted in (one.id.casefold(), (one.name or "").casefold()))
    return next(named, None)


def blocks(see: Lens, markdown: str) -> list[text.Block]:
    return text.blocks(markdown)


def chips_of(see: Lens, key: str) -> list[str]:
    found = see(written, key)
    return text.chips(found.scene.markdown) if found else []


def beat_numbers(see: Lens, key: str | None) -> dict[str, int]:
    """The beat that each of a scene's chips names, if it names one."""
    if not (key and (found := see(written, key))):
        return {}
    beats = reversed(list(enumerate(found.scene.beat_chips)))
    numbers = {key_for(beat.name): number for number, beat in beats}
    return {w: numbers[key_for(w)] for w in see(chips_of, key) if key_for(w) in numbers}


def chip_reader(read_line: Callable[[Lens, str], Readings]) -> Callable[..., Chip | None]:
    """The view `chip`: a name, or else a line for this game's command bar."""

    def chip(see: Lens, words: str, seat: str, adventure: str | None = None) -> Chip | None:
        if (found := see(chips.named, words, seat, adventure)) or not see.judge:
            return found
        line = see(read_line, words)
        if line.a_thing and line.sort in (None, "check"):  # the skill is "shotgun roll"
            return Chip("item", key_for(words))
        if line.sort:
            return Chip(line.sort, sure=bool(line.sure))
        made = see(shelf).find(words, None, adventure)  # such as a power, which no click can play
        return Chip("thing", made.piece.id, "Open it in Prep") if made and made.piece else None

    return chip


def running_order(see: Lens, planned: tuple[str, ...]) -> list[str]:
    """The campaign's own scenes, adventure by adventure, and then those that the game plans."""
    mine = see(shelf).prepared("scenes")
    adventures = list(dict.fromkeys(one.adventure for one in mine))
    keys = [one.key for one in sorted(mine, key=lambda one: adventures.index(one.adventure))]
    return list(dict.fromkeys([*keys, *planned]))


def neighbours(see: Lens, planned: tuple[str, ...]) -> tuple[Written | None, Written | None]:
    """The scenes before and after the one on show."""
    key, keys = see(chronicle).showing, see(running_order, planned)
    if key not in keys:
        keys = list(see(shelf).all("scenes"))
    if key not in keys:
        return None, None
    at, padded = keys.index(key), [None, *keys, None]
    return see(written, padded[at]), see(written, padded[at + 2])


def adventure_of(see: Lens, key: str | None) -> str:
    """The name of a scene's adventure, if the campaign has scenes in more than one."""
    found, homes = see(written, key), {one.adventure for one in see(shelf).prepared("scenes")}
    home = see.get(Adventure, found.adventure) if found and len(homes) > 1 else None
    return home.name if home else ""


def coming_up(see: Lens, planned: tuple[str, ...]) -> list[Written]:
    played = see(chronicle).played
    keys = [key for key in see(running_order, planned) if key not in played]
    return [found for key in keys[:MOST_OFFERED] if (found := see(written, key))]


def found(see: Lens, query: str) -> dict[str, list[Written]]:
    """The scenes that match a search, by chapter, with the campaign's own first."""
    chapters: dict[str, list[Written]] = {}
    for key in see(running_order, tuple(see(shelf).all("scenes"))):
        one = see(written, key)
        assert one
        if has_words(query, one.scene.name, one.scene.label, one.scene.markdown):
            chapters.setdefault(one.scene.filed_under, []).append(one)
    return chapters


VIEWS = (
    shown, fighting, foes_left, chronicle, written, on_show, blocks, chips_of, beat_numbers,
    neighbours, coming_up, found, map_of, adventure_of,
)  # fmt: skip


def api_view(see: Lens) -> dict[str, Any]:
    read = see(shown)
    return {"read_aloud": {"title": read.title, "passages": read.passages} if read else None}
