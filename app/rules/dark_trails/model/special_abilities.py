"""A foe's special ability, as data. `engine/special_abilities.py` makes it work."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Name, Text
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount
from app.rules.dark_trails.model.book import ConditionId, Wound
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.flags import Immunity


class Armor(Frozen):
    """Takes something off a weapon's damage: `less` if given, else half or all of it."""

    against: frozenset[Wound] = frozenset(Wound)
    less: Amount | None = None
    half: bool = False
    unless_crit: bool = False
    unless_magic: bool = False


class Reach(StrEnum):
    PICKED = auto()  # or, when somebody falls, the fallen
    EVERYONE = auto()  # every standing character
    UNLUCKIEST = auto()
    ITSELF = auto()


class SpecialAbility(Frozen):
    name: Name
    text: Text = ""
    armor: tuple[Armor, ...] = ()
    immune_to: frozenset[Immunity] = frozenset()
    resists: frozenset[Literal["fire", "lightning", "acid", "poison"]] = frozenset()  # takes half
    shielded_by: Name | None = None  # foes of this name take the missiles that hit it
    regenerates: Amount | None = None  # each round, unless burnt
    despite_fire: bool = False  # it regenerates even then
    burns: Amount | None = None  # its damage from fire each round
    on_hit: Effects = ()  # with any of its attacks
    effects: Effects = ()  # `to: other` means the foe itself
    magic: bool = False  # its effects meet wards against magic
    reach: Reach = Reach.PICKED
    within: Annotated[int, Field(ge=1, le=10_000)] | None = None  # feet, of those that it reaches
    among: ConditionId | None = None  # it reaches only those with this condition
    opposed: Test | None = None  # the foe rolls this, and the total is the effects' "same" DC
    each_round: bool = False  # the effects happen by themselves as each round ends
    on_arrival: bool = False  # they happen as it comes to the table, too
    # They happen when it falls "itself", when "a character" dies, or when a foe of this name falls.
    when_falls: Name | None = None
    breaks_at_half: bool = False  # its gang is routed, with no roll, once half are down
    dynamite: Annotated[int, Field(ge=0, le=999)] | None = None  # sticks left to throw
    free: bool = False  # using it takes no action die
    off: bool = False

    @property
    def usable(self) -> bool:
        return bool(self.effects or self.dynamite) and not (self.when_falls or self.off)

    @property
    def passive(self) -> bool:
        if self.when_falls or self.breaks_at_half or self.on_arrival or self.off:
            return True
        return any(
            (
                self.armor,
                self.on_hit,
                self.immune_to,
                self.resists,
                self.shielded_by,
                self.regenerates,
                self.burns,
                self.each_round,
            )
        )
