"""Weapons in hand: which one, and whether it is fit to use (pp. 63, 146-147)."""

from app.rules.core.notation import parse
from app.rules.core.refusal import Missing
from app.rules.dark_trails.model.book import WEAPONS, Trait
from app.rules.dark_trails.model.pieces.fighters import Carried, Character, Fighter, Repair

FISTS = Carried("unarmed")
REMEDIES = {
    Repair.DROPPED: "is on the ground. Pick it up first",
    Repair.STUCK: "is stuck. Pull it free first",
    Repair.FOULED: "is fouled. Clean it first",
    Repair.BROKEN: "is broken. Repair it first",
    Repair.RUINED: "is ruined",
}


def has_a_shot(who: Fighter) -> bool:
    held = who.weapons[0] if who.weapons else FISTS
    return (held.kind.gun or Trait.MISSILE in held.kind.traits) and not fault(who, held)


def fists(who: Fighter) -> Carried:
    career = who.career
    return Carried("unarmed", custom=career.unarmed) if career and career.unarmed else FISTS


def needs_no_rounds(who: Fighter, carried: Carried) -> bool:
    """Whether mercurial row 38 gives this gun or bow endless ammunition."""
    shoots = carried.kind.load or Trait.MISSILE in carried.kind.traits
    return bool(shoots and who.conditions and who.flagged("endless_rounds"))


def fault(who: Fighter, carried: Carried, ranged: bool = True) -> str | None:
    """Why this weapon cannot be used, if it cannot."""
    weapon, whose = carried.kind, f"{who.called}’s {carried.kind.name}"
    if carried.state is not Repair.READY:
        return f"{whose} {REMEDIES[carried.state]}."
    if needs_no_rounds(who, carried):
        return None
    if ranged and weapon.load and not carried.loaded:
        return f"{whose} is empty. {_to_load(who, carried)}."
    if not weapon.load and Trait.MISSILE in weapon.traits and not carried.spare:
        advice = " Pick up what fell first." * bool(scattered(who, carried))
        return f"{whose} has no ammunition left.{advice}"
    return None


def _to_load(who: Fighter, carried: Carried) -> str:
    if who.spare(carried):
        return "Reload first"
    return "Pick up what fell first" if scattered(who, carried) else "No rounds are left"


def scattered(who: Fighter, carried: Carried) -> int:
    """What lies on the ground that this weapon could use."""
    calibre = carried.kind.calibre
    if calibre and isinstance(who, Character):
        return sum(other.scattered for other in who.weapons if other.kind.calibre is calibre)
    return carried.scattered


def needs_reloading(who: Fighter, carried: Carried) -> bool:
    empty = carried.kind.load > 0 and not carried.loaded and not needs_no_rounds(who, carried)
    return empty and who.spare(carried) > 0 and carried.state is Repair.READY


def key_of(who: Fighter, carried: Carried) -> str:
    """Its id, and a number if they carry more of its kind: `colt-navy.2`."""
    alike = [other for other in who.weapons if other.id == carried.id]
    place = next((n for n, other in enumerate(alike, 1) if other is carried), 1)
    return f"{carried.id}.{place}" if alike[1:] else carried.id


def named(who: Fighter, key: str) -> list[int]:
    """The places of all their weapons with this id, or of the one with this key."""
    weapon_id, _, place = key.partition(".")
    alike = (i for i, carried in enumerate(who.weapons) if carried.id == weapon_id)
    return [index for n, index in enumerate(alike, 1) if place in ("", str(n))]


def index_of(who: Fighter, weapon_id: str, other_than: int | None = None) -> int:
    """Its place among their weapons. Of two alike, one that is fit to use comes first."""
    found = [index for index in named(who, weapon_id) if index != other_than]
    if not found:
        name = WEAPONS[weapon_id].name if weapon_id in WEAPONS else "such weapon"
        raise Missing(f"{who.called} has no {'second ' * (other_than is not None)}{name}.")
    fit = [index for index in found if not fault(who, who.weapons[index])] if found[1:] else ()
    return (fit or found)[0]


def in_hand(who: Fighter) -> int | None:
    """The weapon that they could drop or break."""
    carried = who.held or FISTS
    held = carried.state in (Repair.READY, Repair.FOULED)
    return 0 if held and Trait.NATURAL not in carried.kind.traits else None


def plus(who: Fighter) -> int:
    """The magical plus of their first weapon. A foe's `bonus` is its own skill instead."""
    first = who.weapons[0] if who.weapons else FISTS
    return max(0, first.kind.plus + first.bonus * isinstance(who, Character))


def at_the_ready(who: Fighter) -> Carried:
    """What they could hurt somebody with at this moment."""
    return who.held if who.held and not fault(who, who.held) else fists(who)


def deadliest(who: Fighter) -> int | None:
    """The place of the weapon that can do the most damage, of those that are fit to use."""

    def most(index: int) -> int:
        return max(parse(dice).most for dice in who.weapons[index].kind.damage.values())

    fit = (index for index, carried in enumerate(who.weapons) if not fault(who, carried))
    return max(fit, key=most, default=None)


def for_melee(who: Fighter) -> Carried:
    for carried in () if who.barehanded else who.weapons:
        weapon = carried.kind
        if carried.state is Repair.READY and not weapon.gun and Trait.MISSILE not in weapon.traits:
            return carried
    return fists(who)
