"""Taking a weapon up, and spending its ammunition (pp. 63, 146-147)."""

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.book import WEAPONS, Trait
from app.rules.dark_trails.model.pieces import Carried, Fighter, Repair

MOST_WEAPONS = 20


def arm(who: Fighter, carried: Carried) -> None:
    if len(who.weapons) >= MOST_WEAPONS:
        raise Refusal(f"Nobody can carry more than {MOST_WEAPONS} weapons.")
    who.weapons += (carried,)


def issue(play: Play, who: Fighter, weapon_id: str) -> Carried:
    """A new weapon: loaded, with 1d12 rounds or arrows to spare (p. 14)."""
    weapon = WEAPONS[weapon_id]
    spare = 0
    if weapon.gun or Trait.MISSILE in weapon.traits:
        spare = play.roll(Purpose.CREATION, who, "Spare ammunition", "d12").total
    return Carried(weapon_id, loaded=weapon.load, spare=spare)


def draw(who: Fighter, index: int) -> None:
    if index:
        who.weapons = (who.weapons[index], *who.weapons[:index], *who.weapons[index + 1 :])


def let_fly(who: Fighter, index: int, rounds: int = 1) -> None:
    """Spend what one ranged attack takes."""
    carried = who.weapons[index]
    if carried.kind.load:
        bolts = 0 if carried.kind.gun else rounds
        loaded, scattered = carried.loaded - rounds, carried.scattered + bolts
        who.rearm(index, loaded=loaded, scattered=scattered, reloading=0)
    elif carried.spare:
        who.rearm(index, spare=carried.spare - 1, scattered=carried.scattered + 1)
    elif Trait.THROWN in carried.kind.traits and Trait.RETURNING not in carried.kind.traits:
        who.rearm(index, state=Repair.DROPPED)
