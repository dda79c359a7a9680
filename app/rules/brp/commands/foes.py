"""Bringing foes to the table: typed on the spot, or from the bestiary (pp. 44-52)."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.adventures import updating
from app.rules.adventures.shelf import shelf_of
from app.rules.brp.calc import sheet
from app.rules.brp.calc.own_attacks import arm, attack_called
from app.rules.brp.calc.skill_names import by_our_names
from app.rules.brp.commands.creation import Score, Weapons
from app.rules.brp.engine import rolls
from app.rules.brp.engine.rolls import Percent
from app.rules.brp.model import catalogue
from app.rules.brp.model.book import CREATURES, EYES, WEAPONS, Creature, Stat
from app.rules.brp.model.pieces import Foe, Options
from app.rules.common.foes import NewFoes, announce, numbered, require_room
from app.rules.core.command import Key, Name
from app.rules.core.dice import Purpose
from app.rules.core.notation import Amount, parse
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal

MOST_FOES = 500
USUAL_EYES = 6
Points = Annotated[int, Field(ge=0, le=99)]


def _set_hp(foe: Foe, hp: int) -> None:
    sheet.set_total(foe, "max_hp", lambda: sheet.max_hp(foe), max(1, hp))


def _fresh(play: Play, foe: Foe) -> Foe:
    foe.hp, foe.power = sheet.max_hp(foe), sheet.max_power(foe)
    return play.add(foe)


def creature_of(play: Play, key: str) -> Creature:
    if found := shelf_of(play).all(catalogue.CREATURES).get(key):
        return found
    raise Missing(f"There is no creature “{key}” in this campaign.")


def _take_numbers(foe: Foe, kind: Creature) -> None:
    foe.weapons, foe.spells = sheet.issued(kind.weapons), kind.spells
    foe.skills, foe.knacks, foe.rulings = {}, {}, {"ac": kind.armour}
    for skill, percent in by_our_names(kind.skills).items():
        sheet.learn(foe, skill, percent)
    arm(foe, kind.attacks)
    if foe.rolled:
        return
    foe.scores = kind.stock
    if kind.hp:
        _set_hp(foe, kind.hp)
    if kind.major_wound is not None:
        sheet.set_total(foe, "major_wound", lambda: sheet.major_wound(foe), kind.major_wound)


def hatch(play: Play, creature: str, name: str, rolled: bool) -> Foe:
    """A creature of the bestiary. Any dice go to the open result."""
    kind = creature_of(play, creature)
    foe = Foe(
        id=play.new_id(), name=name, kind=kind.name, scores=kind.stock,
        creature=creature if creature in CREATURES else None, rolled=rolled and bool(kind.dice),
    )  # fmt: skip
    _take_numbers(foe, kind)
    if foe.rolled:
        foe.scores = {
            stat: rolls.number(play, foe, dice, stat.upper(), Purpose.CREATION)
            for stat, dice in kind.dice.items()
        }
    if creature == "occulis":
        dice = "2d4+1" if rolled else str(USUAL_EYES)
        for _ in range(rolls.number(play, foe, dice, "Lesser eyes", Purpose.CREATION)):
            free = [key for key, eye in EYES.items() if not eye.greater and key not in foe.eyes]
            foe.eyes = tuple(sorted((*foe.eyes, play.dice.pick(play.key("eye", foe), free))))
    return _fresh(play, foe)


class Muster(NewFoes):
    """What every way of adding foes shares."""

    count: Annotated[int, Field(ge=1, le=50)] = 1
    villain: bool = False  # has Qi points, as a hero does (p. 20)

    def one(self, play: Play, name: str) -> Foe:
        raise NotImplementedError

    def muster(self, play: Play, kind: str) -> None:
        require_room(play, self.count, MOST_FOES)
        # Numbering on from hidden ones would give them away.
        like = play.all(Foe, lambda foe: foe.kind == kind and (self.hidden or not foe.hidden))
        first = max((foe.number or 1 for foe in like), default=0) + 1
        dice, foes = play.begin("The judge’s dice", secret=True), []
        for number in range(first, first + self.count) if like or self.count > 1 else [0]:
            foes.append(foe := self.one(play, numbered(kind, number)))
            foe.kind, foe.number, foe.notes = kind, number, self.notes
            foe.hidden, foe.veiled = self.hidden, self.veiled
            foe.qi_points = sheet.full_qi(foe, play.one(Options).qi) if self.villain else 0
        announce(play, foes)
        play.results = [play.results[-1], dice] if dice.rolls else play.results[-1:]


class AddFoe(Muster):
    """Add a foe, or several. `ac` is armour points, and `hp` may be dice."""

    type: Literal["add_foe"] = "add_foe"
    name: Name
    ac: Points = 0
    hp: Amount | None = None
    characteristics: dict[Stat, Score] = Field(default_factory=dict)
    weapons: Weapons = ()
    attack: Name | None = None  # one of its own, such as "Claws"
    damage: Amount = "d6"
    skill: Percent = 40  # with every attack
    dodge: Percent | None = None

    def one(self, play: Play, name: str) -> Foe:
        foe = Foe(
            id=play.new_id(), name=name, kind=self.name, rulings={"ac": self.ac},
            scores=dict.fromkeys(Stat, 10) | self.characteristics,
            weapons=sheet.issued(self.weapons),
        )  # fmt: skip
        if self.attack or not self.weapons:
            foe.weapons = tuple(held for held in foe.weapons if held.id != "fist")
            arm(foe, (attack_called(self.attack or "Attack", self.skill, self.damage),))
        foe.skills |= {WEAPONS[key].skill: self.skill for key in self.weapons}
        if self.dodge is not None:
            foe.skills |= {"dodge": self.dodge}
        if self.hp:
            _set_hp(foe, rolls.number(play, foe, self.hp, f"{name}’s hit points", Purpose.CREATION))
        return _fresh(play, foe)

    def resolve(self, play: Play) -> None:
        if self.hp and parse(self.hp).most < 1:
            raise Refusal("A foe needs at least 1 hit point.")
        self.muster(play, self.name)


class AddCreature(Muster):
    """Add a creature of the bestiary: the stock specimen, or one that is rolled."""

    type: Literal["add_creature"] = "add_creature"
    creature: Key
    rolled: bool = False
    silk: bool = False  # a Rh'knaus's stiffened armour

    def one(self, play: Play, name: str) -> Foe:
        foe = hatch(play, self.creature, name, self.rolled)
        if source := shelf_of(play).piece("creatures", self.creature):
            foe.prepared = source.id
        if self.silk and self.creature == "rhknaus":
            foe.wears = "silk"
        return foe

    def resolve(self, play: Play) -> None:
        self.muster(play, creature_of(play, self.creature).name)


class UpdateFoes(updating.UpdateFoes):
    """Give the foes at the table their creature's changed numbers. They keep their wounds."""

    def update(self, play: Play, creature: Creature, foes: list[Foe]) -> None:
        for foe in foes:
            lost, spent = sheet.max_hp(foe) - foe.hp, sheet.max_power(foe) - foe.power
            had = {held.kind.name: held for held in foe.weapons}
            _take_numbers(foe, creature)
            foe.weapons = tuple(
                replace(had.get(held.kind.name, held), id=held.id, custom=held.custom)
                for held in foe.weapons
            )
            foe.hp = max(1, sheet.max_hp(foe) - lost)
            foe.power = max(1, sheet.max_power(foe) - spent)
