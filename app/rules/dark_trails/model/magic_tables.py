"""The book's powers and tables of magic, read when they are first wanted."""

from functools import cache

from app.rules.core.charts import Chart
from app.rules.core.content import load
from app.rules.dark_trails.model.book import CHARTS, CONTENT
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.powers import SHARED, Ailment, Compound, Mercurial, Power, Table

MAGIC = CONTENT / "magic"


@cache
def powers() -> dict[str, Power]:
    found = [load(path, Power) for path in sorted(CONTENT.glob("powers/*.yaml"))]
    return {power.id: power for power in found}


@cache
def healing() -> Power:
    """Divine healing, which is rolled like a miracle."""
    return load(MAGIC / "healing.yaml", Power)


@cache
def mercurial() -> Mercurial:
    return load(MAGIC / "mercurial.yaml", Mercurial)


@cache
def table(table_id: str) -> Table:
    return mercurial() if table_id == "mercurial" else load(MAGIC / f"{table_id}.yaml", Table)


@cache
def compounds() -> dict[str, Compound]:
    return {found.id: found for found in load(MAGIC / "compounds.yaml", list[Compound])}


@cache
def ailments() -> dict[str, Ailment]:
    return load(MAGIC / "ailments.yaml", dict[str, Ailment])


@cache
def charts() -> dict[str, Chart[Effect]]:
    """Every chart of the book that stands by itself: those of combat, then those of magic."""
    return CHARTS | {table_id: table(table_id) for table_id in sorted(SHARED)}
