"""The shape of a power and of its tables, in the book's files and in a judge's packs alike."""

from enum import StrEnum, auto
from typing import Annotated, Any, Literal, Self, cast

from pydantic import Field, model_validator

from app.rules.adventures.charts import WrittenChart, WrittenRow
from app.rules.core.command import Key, Line, Name, Text
from app.rules.core.content import Frozen
from app.rules.dark_trails.model.effects import Consult, Effect, Effects, Scaled, nested

# The tables of `content/magic/` that any power may consult.
SHARED = frozenset(
    {"minor-corruption", "major-corruption", "greater-corruption", "strange-eyes", "cracked-skin"}
    | {"mercurial", "flesh-fruit", "atonement"}
)


class Kind(StrEnum):
    SPELL = auto()
    MIRACLE = auto()
    RECIPE = auto()
    CONTRAPTION = auto()


class Failure(StrEnum):
    PLAIN = auto()
    LOST = auto()  # for 24 hours
    JAMMED = auto()  # until an action's repair
    BROKEN = auto()  # until hours of repair


class Band(WrittenRow[Effect]):
    """A row of a power's results, or of any table of magic."""

    effects: Effects = ()
    name: str = ""
    fails: Failure | None = None
    tells: Literal["unluckiest", "cleverest"] | None = None  # who is told this row in private
    # How long the power lasts. With neither, one round.
    rounds: Scaled | None = None
    turns: Scaled | None = None


class Table(WrittenChart[Effect]):
    """A chart whose end rows also take the totals beyond them."""

    rows: Annotated[tuple[Band, ...], Field(min_length=1, max_length=1000)]
    luck: Literal["add", "subtract", "corruption"] | None = None
    kept: bool = False  # a manifestation that is rolled once, on learning

    def row(self, total: int, moved: int = 0) -> Band:
        return cast(Band, super().row(total, moved))


class Power(Table):
    """A spell, miracle, recipe or contraption. Its rows are the results of its casting check."""

    id: Key
    short_name: Name | None = None  # for a button
    kind: Kind
    level: Annotated[int, Field(ge=1, le=9)] = 1
    text: Text = ""
    range: Line | None = None
    repair: int = 12  # a broken contraption's DC
    lends: bool = False  # works on an ally, for a point of Luck or a Boon
    quickens_repairs: bool = False
    catches_ledges: bool = False  # in a fall, on a DC 16 Reflex save
    # Its own tables. Those whose key begins "manifestation" are rolled when it works.
    tables: Annotated[dict[str, Table], Field(max_length=12)] = Field(default={})

    @model_validator(mode="before")
    @classmethod
    def _fill_in_tables(cls, written: Any) -> Any:
        if not isinstance(written, dict) or not isinstance(written.get("tables"), dict):
            return written
        tables = {
            key: {
                "id": f"{written.get('id')}-{key}",
                "name": str(key).replace("-", " ").capitalize(),
                "page": written.get("page", 0),
            }
            | table
            if isinstance(table, dict)
            else table
            for key, table in written["tables"].items()
        }
        return written | {"tables": tables}

    @model_validator(mode="after")
    def _can_be_cast(self) -> Self:
        if all(row.fails for row in self.rows):
            raise ValueError("some row must be a success")
        if not self.row(1).fails:
            raise ValueError("the row for a natural 1 must be a failure")
        tables: list[Table] = [self, *self.tables.values()]
        for table in tables:
            for number, row in enumerate(table.rows, 1):
                for effect in nested(row.effects):
                    if isinstance(effect, Consult) and effect.consult not in {
                        *self.tables,
                        *SHARED,
                    }:
                        place = f"{table.name}, row #{number}"
                        raise ValueError(f"{place}: there is no table “{effect.consult}”")
        return self

    @property
    def first_success(self) -> int:
        """The lowest total that works."""
        return next(row.roll.low or 1 for row in self.rows if not row.fails)

    @property
    def manifestations(self) -> dict[str, Table]:
        return {key: t for key, t in self.tables.items() if key.startswith("manifestation")}


QuirkRule = Literal[
    "diamond", "guess", "blood", "hair", "leech", "wager", "free", "master", "lizards", "band"
]


class Quirk(Band):
    """A row of the mercurial table. Its `effects` follow every casting, good or bad."""

    plain: bool = False  # it does nothing, so no screen mentions it
    before: Effects = ()
    bonus: int = 0  # to the check
    steps: int = 0
    only_if: str = ""  # it applies only when the player says that this is so
    # A one-off in the casting check itself. See `calc/casting_plans.py`.
    rule: QuirkRule | None = None


class Mercurial(Table):
    rows: tuple[Quirk, ...]


class Batch(Band):
    """What a mundane recipe yields when one of this row's cards is flipped."""

    doses: int = 1
    cures: bool = False


class Compound(Table):
    """A mundane recipe. Its rows are the mishap, the plain cards, jack, king, queen and joker."""

    text: Text
    verb: str
    # How its targets are chosen. With none, it goes on one patient.
    prompt: str = ""
    up_to: Literal["1", "all"] = "1"
    ranges: tuple[int, int, int] | None = None  # if it is thrown
    rows: tuple[Batch, ...]


class Ailment(Frozen):
    """Conditions that `dice` healing dice cure, or as many doses of the best poultice (p. 48)."""

    name: str
    dice: int
    conditions: frozenset[str]
