"""A stat block, as the bestiary keeps it."""

import re
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Key, Line, Name, Several, Text
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount, parse
from app.rules.dark_trails.model.book import DeedDie, Size, Wound
from app.rules.dark_trails.model.careers import OnTheChain
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.special_abilities import SpecialAbility

Bonus = Annotated[int, Field(ge=-99, le=99)]
Page = Annotated[int, Field(ge=0, le=9999)]
Feet = Annotated[int, Field(ge=1, le=10_000)]
MOST_IN_A_GANG = 250


class FoeAttack(Frozen):
    """An attack with a `weapon` takes its load, ranges and damage, unless `damage` is given."""

    name: Name
    bonus: Bonus = 0
    deed_die: DeedDie = None
    damage: Amount | None = None  # with none, and no weapon, a hit does only its effects
    ranged: bool = False
    ranges: tuple[Feet, Feet, Feet] | None = None  # of a ranged attack with no weapon
    one_in: Annotated[int, Field(ge=1, le=250)] = 1  # of a gang, who have it
    weapon: Key | None = None
    wound: Wound | None = None  # left out: judged from the name
    on_hit: Effects = ()
    on_crit: Effects = ()


class Creature(Frozen):
    name: Name
    page: Page = 0
    count: Amount = "1"
    init: Literal["last"] | Bonus = 0
    ac: Annotated[int, Field(ge=0, le=99)] = 10
    hit_dice: Amount = "d8"
    # One number for each of a gang, used in turn. With none, the Hit Dice are rolled.
    hp: Annotated[
        tuple[Annotated[int, Field(ge=1, le=999)], ...], Field(max_length=MOST_IN_A_GANG), Several
    ] = ()
    size: Size = Size.MAN_SIZED
    move: Line | None = None
    action_dice: Annotated[tuple[OnTheChain, ...], Field(min_length=1, max_length=12)] = (20,)
    fort: Bonus = 0
    ref: Bonus = 0
    will: Bonus = 0
    attacks: Annotated[tuple[FoeAttack, ...], Field(max_length=12)] = ()
    specials: Annotated[tuple[SpecialAbility, ...], Field(max_length=20)] = ()
    crit_die: OnTheChain = 6
    fumble_die: OnTheChain = 14
    path: Annotated[int, Field(ge=-4, le=4)] = 0  # Damned under 0, Righteous over it
    leader: bool = False  # its fall tests the others' morale
    fearless: bool = False  # never checks morale
    spirit: bool = False  # un-dead, or a native of the spirit world
    gear: Annotated[str, Field(max_length=200)] = ""  # a list, with commas, for Loot to hand on
    notes: Text = ""
    stat_block: Text = ""  # as it was pasted
    dismissed: Annotated[tuple[Text, ...], Field(max_length=100)] = ()  # its words, not to suggest

    @property
    def usual_hp(self) -> int:
        """As printed, or else with each Hit Die a little over its middle."""
        middling, _ = parse(self.hit_dice).roll(lambda sides: sides // 2 + 1)
        return self.hp[0] if self.hp else max(1, middling)

    @property
    def feet(self) -> int:
        """Its speed: the first number of its move."""
        found = re.search(r"\d{1,3}", self.move or "")
        return int(found[0]) if found else 30
