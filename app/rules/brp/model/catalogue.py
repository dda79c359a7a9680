"""What a judge can prepare for BRP."""

from app.rules.adventures.charts import BLANK, WrittenChart, with_id
from app.rules.adventures.kinds import ITEMS, PEOPLE, Catalogue, Kind
from app.rules.brp.model import book, gear
from app.rules.brp.model.book import Creature, Stat
from app.rules.scenes.model import ScenePage

_ORDINARY = {"stock": dict.fromkeys(Stat, 11), "skills": {}, "text": ""}

SCENES = Kind("scenes", "scene", ScenePage)
CREATURES = Kind("creatures", "creature", Creature, lambda: book.CREATURES, _ORDINARY)
CHARTS = Kind("charts", "chart", WrittenChart[None], blank=BLANK, fill_in=with_id)

CATALOGUE = Catalogue(
    kinds=(SCENES, PEOPLE, CREATURES, ITEMS, CHARTS),
    holders=gear.holders,
    saved=gear.saved,
    name_fields={"creatures": ("creature",)},
    checks=tuple(skill.name for skill in book.SKILLS.values() if skill.group != "alien"),
    folder=book.CONTENT / "adventures",
)
