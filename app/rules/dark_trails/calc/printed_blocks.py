"""A stat block as it was printed: an item of its preview, and the creature that it makes."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, TypeAdapter

from app.rules.core.command import Text
from app.rules.core.words import singular
from app.rules.dark_trails.calc.lookalikes import BY_NAME, gun_like, ranged_like
from app.rules.dark_trails.model.book import WEAPONS
from app.rules.dark_trails.model.creatures import Creature, FoeAttack
from app.rules.dark_trails.model.effects import Ask, Save
from app.rules.dark_trails.model.facts import Test

MOST_BLOCKS = 500
SAVE = re.compile(r"DC ?(\d{1,2}) (fort|ref|will)|(fort|ref|will)\w* (?:save )?DC ?(\d{1,2})", re.I)
# Matches the word as the creature's own trait, not as what it turns or hunts.
UNDEAD = re.compile(
    r"(?:^|[,;.] ?|\b(?:is|are|as|standard|usual|normal) )un-?dead"
    r"(?= ?(?:$|[,;.:(]|and\b|traits|immunit|qualit))",
    re.IGNORECASE,
)


@dataclass
class ReadAttack:
    name: Text
    bonus: int
    kind: Literal["melee", "ranged"] | None
    damage: str | None
    detail: Text = ""  # all that its brackets held
    deed_die: int | None = None

    def planned(self) -> FoeAttack:
        ranged = self.kind == "ranged" or bool(ranged_like(self.name) and not self.kind)
        weapon = BY_NAME.get(self.name.lower()) or gun_like(self.name)
        if weapon and (WEAPONS[weapon].gun != ranged or not self.damage):
            weapon = None
        on_hit = []
        if save := SAVE.search(self.detail):
            ruling = Ask(ask=f"failed the save against {self.name}: {self.detail[:200]}")
            test, dc = Test((save[2] or save[3]).lower()), int(save[1] or save[4])
            on_hit.append(Save(save=test, dc=dc, failed=(ruling,)))
        return FoeAttack(
            name=(self.name[:1].upper() + self.name[1:])[:60],
            bonus=self.bonus,
            deed_die=self.deed_die,
            damage=self.damage,
            ranged=ranged,
            weapon=weapon,
            on_hit=tuple(on_hit),
        )


@dataclass
class StatBlock:
    """A stat block as printed. A field is None if it was missing or could not be read."""

    name: Text
    count: int | str = 1
    init: int | Literal["last"] | None = None
    ac: int | None = None
    hit_dice: str | None = None
    hp: list[int] = field(default_factory=list)
    move: str | None = None
    action_dice: list[str] = field(default_factory=list)
    fort: int | None = None
    ref: int | None = None
    will: int | None = None
    attacks: list[ReadAttack] = field(default_factory=list)
    special: Text = ""
    path: str = ""
    gear: str = ""
    notes: list[str] = field(default_factory=list)  # fields that say more than their numbers; prose
    unread: list[str] = field(default_factory=list)
    original: str = ""

    @property
    def undead(self) -> bool:
        traits = re.sub(r"\([^()]*\)", "", self.special)
        return bool(UNDEAD.search(traits) or re.match(r"(?i)un-?dead (?!hunt|slay)", self.name))

    def creature(self) -> Creature:
        """With a plain value for all that is missing."""
        hit_dice = self.hit_dice or "1"
        if hit_dice.isdigit() and not self.hp:
            hit_dice = f"{min(max(int(hit_dice), 1), 99)}d8"
        return Creature(
            name=(self.name if self.count == 1 else singular(self.name).strip() or self.name)[:60],
            count=str(self.count),
            init=self.init or 0,
            ac=10 if self.ac is None else self.ac,
            hit_dice=hit_dice,
            hp=tuple(self.hp),
            move=self.move,
            action_dice=tuple(int(die[1:]) for die in self.action_dice) or (20,),
            fort=self.fort or 0,
            ref=self.ref or 0,
            will=self.will or 0,
            attacks=tuple(attack.planned() for attack in self.attacks),
            fearless=self.undead,
            spirit=self.undead,
            gear=self.gear,
            notes="\n".join(filter(None, [self.special, *self.notes])),
            stat_block=self.original,
        )


_BLOCK = TypeAdapter(StatBlock)


def _from_preview(sent: object) -> object:
    previewed = isinstance(sent, dict) and not {"original", "unread"}.isdisjoint(sent)
    return _BLOCK.validate_python(sent).creature() if previewed else sent


CreatureOrBlock = Annotated[
    Creature, BeforeValidator(_from_preview, json_schema_input_type=Creature | StatBlock)
]
