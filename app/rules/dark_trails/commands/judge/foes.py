"""Bringing foes to the table, and clearing them off it."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common import foes
from app.rules.core.command import Command, Id, Name, Several
from app.rules.core.notation import Amount, parse
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import full_scores
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.foes import (
    hit_dice_level,
    muster,
    name_apart,
    natural_attack,
    spares,
)
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model.book import WEAPONS, Size, WeaponId
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.pieces.fighters import Carried, Cover, Foe, Status

Bonus = Annotated[int, Field(ge=-30, le=30)]
ArmorClass = Annotated[int, Field(ge=0, le=99)]


class AddFoe(foes.NewFoes):
    """Add a foe, or a gang of them. `hp` may be dice, which are rolled for each."""

    type: Literal["add_foe"] = "add_foe"
    name: Name
    ac: ArmorClass
    hp: Amount
    count: Annotated[int, Field(ge=1, le=250)] = 1
    hit_dice: Amount | None = None
    weapons: Annotated[tuple[WeaponId, ...], Field(max_length=20), Several] = ()
    attack: Name | None = None  # one of its own, such as "Bite"
    damage: Amount = "d4"
    ranged: bool = False
    bonus: Bonus = 0  # to hit, with every attack
    initiative: Bonus = 0
    fort: Bonus = 0
    ref: Bonus = 0
    will: Bonus = 0
    size: Size = Size.MAN_SIZED
    cover: Cover = Cover.NONE
    fans: bool = False
    last: bool = False
    fearless: bool = False
    spirit: bool = False  # un-dead, or a native of the spirit world

    def resolve(self, play: Play) -> None:
        if parse(self.hp).most < 1:
            raise Refusal("A foe needs at least 1 hit point.")
        hit_dice = self.hit_dice or (self.hp if parse(self.hp).pools else "1")
        model = Foe(
            id="", name=self.name, kind=self.name, gang=play.new_id(), base_ac=self.ac,
            hp=1, max_hp=1,
            hit_dice=hit_dice, level=hit_dice_level(hit_dice),
            weapons=self._weapons(), cover=self.cover, notes=self.notes, hidden=self.hidden,
            veiled=self.veiled, fans=self.fans, last=self.last, fearless=self.fearless,
            spirit=self.spirit, size=self.size,
            rulings={
                Fact.INITIATIVE: self.initiative,
                Fact.FORT: self.fort, Fact.REF: self.ref, Fact.WILL: self.will,
            },
        )  # fmt: skip
        muster(play, model, [self.hp], self.count)

    def _weapons(self) -> tuple[Carried, ...]:
        carried = [
            Carried(weapon_id, loaded=weapon.load, spare=spares(weapon), bonus=self.bonus)
            for weapon_id in self.weapons
            for weapon in [WEAPONS[weapon_id]]
        ]
        if self.attack or not carried:
            own = natural_attack(self.attack or "Attack", self.damage, self.bonus, self.ranged)
            carried.append(own)
        return tuple(carried)


class Reinforce(Command):
    """Add more to a gang, fresh and alike."""

    type: Literal["reinforce"] = "reinforce"
    subject: Id  # any member
    count: Annotated[int, Field(ge=1, le=250)] = 1

    def resolve(self, play: Play) -> None:
        like = play.find(Foe, self.subject)
        gang = play.all(Foe, lambda foe: foe.gang == like.gang)
        fresh = tuple(
            Carried(c.id, c.kind.load, max(c.spare, spares(c.kind)), bonus=c.bonus, custom=c.custom)
            for c in like.weapons
        )
        model = replace(
            like, status=Status.UP, conditions=frozenset(), weapons=fresh, sapped={}, fate="",
            aim=None, engaged=None, acted=-1, boons=0, spent=0,
        )  # fmt: skip
        for ability in Ability:
            model.set_score(ability, full_scores.full_score(like, ability))
        first = max(1, *(foe.number for foe in gang)) + 1
        muster(play, model, [str(like.max_hp)], self.count, first)


class Reveal(Command):
    """Bring a whole hidden gang into the open."""

    type: Literal["reveal"] = "reveal"
    subject: Id  # any member

    def resolve(self, play: Play) -> None:
        first = play.find(Foe, self.subject)
        gang = play.all(Foe, lambda foe: foe.gang == first.gang and foe.hidden)
        if not gang:
            raise Refusal("They are all in the open already.")
        taken = {foe.name for foe in play.all(Foe, lambda foe: foe.alive and not foe.hidden)}
        for foe in gang:
            foe.hidden = False
        if any(foe.name in taken for foe in gang):
            name_apart(play, gang)
        foes.announce(play, gang)


class ClearFoes(foes.ClearFoes):
    """Take foes off the table: those named, else the fallen, or with `all` everyone in sight."""

    all: bool = False

    def cleared_by_default(self, foe: Foe) -> bool:
        return not foe.hidden and (self.all or not foe.standing)

    def resolve(self, play: Play) -> None:
        gone = self.clear(play)
        tallies.put_away(play, lambda clock: clock.driver in gone)
        for foe_id in sorted(gone):
            conditions.release(play, foe_id)
