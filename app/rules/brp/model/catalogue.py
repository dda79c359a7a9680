"""What a judge can prepare for BRP."""

from app.rules.adventures.kinds import ITEMS, PEOPLE, Catalogue, Kind
from app.rules.brp.model import book
from app.rules.brp.model.book import Creature, Stat
from app.rules.scenes.model import ScenePage

_ORDINARY = {
    "dice": dict.fromkeys(Stat, "3d6"), "stock": dict.fromkeys(Stat, 11), "major_wound": 6,
    "armour": 0, "weapons": [], "skills": {}, "text": "",
}  # fmt: skip

SCENES = Kind("scenes", "scene", ScenePage)
CREATURES = Kind("creatures", "creature", Creature, lambda: book.CREATURES, _ORDINARY)

CATALOGUE = Catalogue(kinds=(SCENES, PEOPLE, CREATURES, ITEMS))
