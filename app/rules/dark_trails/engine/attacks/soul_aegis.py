"""A sin-eater's own weapon, which mends itself and daunts the restless dead (p. 52)."""

from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.engine import checks
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.careers import Bond
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe, Repair
from app.rules.dark_trails.model.pieces.scene import TURN, Scene

QUIVER = 12  # the book gives a quiver no size, so it is the most that one starts with


def _bears_one(who: Fighter) -> bool:
    return who.bond is Bond.SOUL_AEGIS and any(carried.bonded for carried in who.weapons)


def reform(play: Play, then: int, now: int) -> None:
    """A bullet or an arrow comes back each round of a fight, and each turn outside one."""
    regrown = now - then if play.one(Scene).fighting else now // TURN - then // TURN
    for who in play.all(Character, lambda who: regrown and who.alive and _bears_one(who)):
        for index, carried in enumerate(who.weapons):
            if not carried.bonded:
                continue
            if carried.state in (Repair.BROKEN, Repair.RUINED):
                who.rearm(index, state=Repair.READY, repair_dc=0)
            if carried.kind.load:
                who.rearm(index, loaded=min(carried.kind.load, carried.loaded + regrown))
            elif Trait.MISSILE in carried.kind.traits and carried.spare < QUIVER:
                who.rearm(index, spare=min(QUIVER, carried.spare + regrown))


def dare(play: Play, attacker: Foe, target: Fighter) -> tuple[Fighter, Term | None]:
    """A spirit that fails a Will save attacks somebody else, or else at −1d in melee."""
    if not _bears_one(target):
        return target, None
    play.begin(f"{attacker.called} faces {target.called}’s soul-aegis", attacker)
    if checks.passes(play, attacker, Test.WILL, 13):
        return target, None
    if others := [who for who in allies(play, target) if not _bears_one(who)]:
        play.note("It turns on easier prey")
        return play.pick(attacker, others), None
    return target, Term("Dread of the soul-aegis", steps=-1, rule="soul-aegis")
