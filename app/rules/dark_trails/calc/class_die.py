"""The Gloom, Deadeye, Lucha and Chi dice, and the moves that ride on them (pp. 27-41)."""

from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.model.effects import Effects, Gain
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter

STUNT_FACE = 3


def sides(who: Fighter) -> int:
    return row.die or 0 if (row := who.attainment) else 0


def standing_face(who: Fighter, clock: int, fighting: bool) -> int | None:
    """What the die has already shown this round."""
    if fighting and isinstance(who, Character) and who.class_roll and who.class_roll[0] == clock:
        return who.class_roll[1]
    return None


def stunt_effects(who: Fighter, aim: Aim, doubled: bool) -> Effects:
    """What a declared move does. One of the player's own making is for the judge to narrate."""
    die = aim.class_die(who)
    effects = die.stunts.get(aim.stunt or "", ()) if die else ()
    return tuple(
        effect.model_copy(update={"rounds": str(2 * int(effect.rounds))})
        if doubled and isinstance(effect, Gain) and effect.rounds and effect.rounds.isdigit()
        else effect
        for effect in effects
    )
