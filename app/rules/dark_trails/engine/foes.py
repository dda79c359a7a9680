"""Putting foes on the table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from app.rules.common.foes import announce, number_in_name, numbered, require_room
from app.rules.core.dice import Purpose
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.initiative import join_fight
from app.rules.dark_trails.model.book import Trait, Weapon, Wound
from app.rules.dark_trails.model.pieces.fighters import Carried, Foe
from app.rules.dark_trails.model.pieces.scene import Scene

MOST_FOES = 1000


def wound_of(attack: str) -> Wound:
    """Claws slash, teeth and horns pierce, and the rest is blunt."""
    name = attack.lower()
    if any(word in name for word in ("claw", "talon", "slash", "blade", "axe", "sword", "sab")):
        return Wound.SLASHING
    piercing = ("bite", "fang", "sting", "horn", "gore", "spear", "arrow", "knife", "dagger")
    return Wound.PIERCING if any(word in name for word in piercing) else Wound.BLUNT


def natural_attack(name: str, damage: str, bonus: int, ranged: bool = False) -> Carried:
    traits = {Trait.NATURAL, Trait.MISSILE} if ranged else {Trait.NATURAL}
    own = Weapon(name=name, damage={wound_of(name): damage}, traits=frozenset(traits))
    return Carried("attack", spare=999 * ranged, bonus=bonus, custom=own)


def hit_dice_level(hit_dice: str) -> int:
    pools = parse(hit_dice).pools
    return pools[0].count if pools else parse(hit_dice).most


def spares(weapon: Weapon) -> int:
    return 12 if weapon.gun or Trait.MISSILE in weapon.traits else 0


def name_apart(play: Play, foes: Sequence[Foe]) -> None:
    """Number their names on from others of the kind. Each `number` stays a place in the gang."""
    first, own = foes[0], {foe.id for foe in foes}
    like = play.all(Foe, lambda foe: foe.kind == first.kind and foe.id not in own)
    # Numbering on from hidden ones would give them away.
    like = [foe for foe in like if first.hidden or not foe.hidden]
    if like and (first.number or any(foe.alive for foe in like)):
        start = max(number_in_name(foe.name, foe.kind) or 1 for foe in like) + 1
        for number, foe in enumerate(foes, max(start, first.number)):
            foe.name = numbered(foe.kind, number)


def muster(play: Play, model: Foe, hp: Sequence[str], count: int, first: int = 1) -> list[Foe]:
    """Copies of a foe, numbered unless there is only the one. They take the hit points in turn."""
    require_room(play, count, MOST_FOES)
    numbers = range(first, first + count) if first + count > 2 else [0]
    foes = [
        play.add(replace(model, id=play.new_id(), name=numbered(model.kind, n), number=n))
        for n in numbers
    ]
    name_apart(play, foes)
    announce(play, foes)
    if parse(hp[0]).pools:
        play.begin("Hit points", secret=True)
    for foe, points in zip(foes, cycle(hp)):
        foe.hp = foe.max_hp = max(1, harm.number(play, foe, points, foe.name, Purpose.CREATION))
    if play.one(Scene).fighting:
        join_fight(play, model.gang)
    return foes
