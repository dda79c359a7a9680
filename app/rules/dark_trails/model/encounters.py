"""A prepared scene and a journey, as data. `scenes.py` and `journeys.py` play them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from app.rules.core.command import Key, Line, Name, Several, Text
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount
from app.rules.dark_trails.model.book import ConditionId
from app.rules.dark_trails.model.creatures import Page
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Cover
from app.rules.dark_trails.model.special_abilities import SpecialAbility
from app.rules.scenes.model import NO_CHAPTER, BeatChip, ScenePage

Pace = Literal["rounds", "hours", "days"]
Keys = Annotated[tuple[Key, ...], Field(max_length=100), Several]
OneOrMore = BeforeValidator(lambda given: [given] if isinstance(given, dict) else given)
Commas = BeforeValidator(
    lambda given: [p for p in given.split(",") if p.strip()] if isinstance(given, str) else given
)
MOST_BEATS = 30


class ClockPlan(Frozen):
    name: Name
    size: Amount | None = None
    pace: Pace | None = None
    hidden: bool = False
    ask: Line | None = None  # once it is full, the judge is asked whom `then` befalls
    then: Effects = ()


class FoesClock(ClockPlan):
    """A clock that goes with a foe, and stops when that foe falls."""

    counts_damage: bool = False
    sends_away: bool = False  # the foe's gang leaves once it is full
    needs: Name | None = None  # it also stops while no foe of this name is alive


class Entrance(Frozen):
    """Foes from the bestiary, and how they differ from their stat block this time."""

    foe: Key
    count: Amount | None = None
    ac: Annotated[int, Field(ge=0, le=99)] | None = None
    hp: Annotated[int, Field(ge=1, le=999)] | None = None
    cover: Cover = Cover.NONE
    hidden: bool = False
    veiled: bool = False
    without: tuple[Name, ...] = ()  # attacks that it lacks, and abilities that start switched off
    effects: Effects = ()  # on each, as it comes
    plus: Annotated[tuple[SpecialAbility, ...], Field(max_length=4)] = ()  # for this scene only
    clocks: Annotated[tuple[FoesClock, ...], Field(max_length=4)] = ()


class PlannedCall(Frozen):
    test: Test
    dc: Annotated[int, Field(ge=1, le=100)] | None = None
    text: Line | None = None  # players see this
    trained: bool = True
    topic: Fact | None = None
    hit_dice: Annotated[int, Field(ge=0, le=90)] | None = None  # for Grit
    familiar: Key | None = None  # +1 for each earlier call that gave them this same key
    failed: Effects = ()
    passed: Effects = ()
    tells: Key | None = None  # a chart: each who passes is told a row of it in private


class Loot(Frozen):
    dollars: Annotated[float, Field(ge=0, le=1_000_000)] = 0
    items: Annotated[tuple[Name, ...], Field(max_length=30), Commas] = ()
    weapons: Keys = ()
    rounds: Annotated[int, Field(ge=0, le=999)] = 0  # spare, with each weapon that takes them

    @property
    def things(self) -> tuple[str, ...]:
        return (*self.weapons, *self.items)


class Beat(Frozen):
    """One button of a scene. Its parts happen in the order of these fields."""

    name: Line
    opens: bool = False  # played along with the scene itself
    who: Literal["all", "lowest_luck", "front_rank", "ticked"] = "all"
    unluckiest_of: ConditionId | None = None  # in place of `who`: one who has this condition
    foes: Annotated[tuple[Entrance, ...], Field(max_length=20), OneOrMore] = ()
    distance: Annotated[int, Field(ge=1, le=10_000)] | None = None
    clock: ClockPlan | None = None
    stops: Name | None = None  # the clock that it puts away
    fight: Literal["even", "posse surprised", "foes surprised"] | None = None
    call: PlannedCall | None = None
    effects: Effects = ()
    chart: Key | None = None
    loot: Loot | None = None
    xp: Annotated[int, Field(ge=0, le=1000)] = 0
    path: Literal[-1, 0, 1] = 0  # 1 is a step towards Righteousness
    weird: bool = False  # it counts as an exposure to the weird

    @property
    def needs_ticks(self) -> bool:
        return self.who == "ticked" or bool(self.loot and self.loot.things)

    @property
    def chip(self) -> BeatChip:
        about = self.opens, self.needs_ticks, bool(self.loot or self.xp)
        if self.foes or self.fight:
            return BeatChip(self.name, "foes", *about)
        if self.call or self.chart:
            return BeatChip(self.name, "check" if self.call else "dice", *about)
        return BeatChip(self.name, "item" if self.loot else "xp" if self.xp else "other", *about)


class Encounter(ScenePage):
    page: Page = 0
    group: Name = NO_CHAPTER
    cue: Annotated[str, Field(max_length=300)] = ""
    notes: Text = ""
    convention: bool = False
    prices: Annotated[int, Field(ge=1, le=10)] = 1  # multiplies the store's, while it is on show
    repeats: bool = False  # a journey may draw it more than once
    beats: Annotated[tuple[Beat, ...], Field(max_length=MOST_BEATS)] = ()

    @property
    def label(self) -> str:
        chapter = "" if self.filed_under == NO_CHAPTER else self.filed_under
        return " · ".join(filter(None, (chapter, f"p. {self.page}" if self.page else "")))

    @property
    def filed_under(self) -> str:
        return self.chapter or self.group

    @property
    def aside(self) -> str:
        marks = (f"p. {self.page}" if self.page else "", "convention pick" * self.convention)
        return ", ".join(filter(None, marks))

    @property
    def markdown(self) -> str:
        return "\n\n".join(filter(None, (self.cue, self.text, self.notes)))

    @property
    def beat_chips(self) -> tuple[BeatChip, ...]:
        return tuple(beat.chip for beat in self.beats)


class Week(Frozen):
    name: Name
    scenes: Keys = ()


class Journey(Frozen):
    """Weeks of fixed scenes. Each week also draws one scene from each list, on a d7 day."""

    name: Name
    page: Page = 0
    weeks: Annotated[tuple[Week, ...], Field(min_length=1, max_length=52)]
    draws: Annotated[dict[Name, Keys], Field(max_length=7)] = Field(default={})
    charts: Keys = ()  # the calendar has a button to roll each
