"""The Gloom, Deadeye, Lucha and Chi dice, and the moves that ride on them (pp. 27-41)."""

from app.rules.core.dice import Purpose
from app.rules.core.entry import Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.actions import when
from app.rules.dark_trails.aiming import Aim
from app.rules.dark_trails.careers import ClassDie
from app.rules.dark_trails.effects import Effects, Gain
from app.rules.dark_trails.facts import Fact
from app.rules.dark_trails.pieces import Character, Fighter

STUNT_FACE = 3


def behind(who: Fighter, aim: Aim) -> ClassDie | None:
    """The class die that goes with this attack."""
    die = career.class_die if (career := who.career) else None
    return die if die and die.adds_to and die.when <= aim.facts and sides(who) else None


def sides(who: Fighter) -> int:
    return row.die or 0 if (row := who.attainment) else 0


def enchanted(who: Fighter, aim: Aim) -> bool:
    """Whether the attack counts as magical."""
    return bool((die := behind(who, aim)) and die.enchants)


def standing_face(who: Fighter, clock: int, fighting: bool) -> int | None:
    """What the die has already shown this round."""
    if fighting and isinstance(who, Character) and who.class_roll and who.class_roll[0] == clock:
        return who.class_roll[1]
    return None


def add_to(play: Play, who: Fighter, aim: Aim, roll: Roll, fact: Fact) -> int:
    """Add the die to an attack or a damage roll, if it goes there, and give its face.

    It joins after the roll is thrown, so that a second thought can reroll it alone.
    """
    die = behind(who, aim)
    if die is None or fact not in die.adds_to:
        return 0
    label, (clock, turn), face = f"{die.name} die", when(play), None
    if Fact.ATTACK in die.adds_to:  # then one throw serves the whole round
        earlier = (r for result in play.results for r in result.rolls if r.subject == who.id)
        face = next((r.total for r in earlier if r.label == label), None)
        face = face or standing_face(who, clock, bool(turn))
    face = face or play.roll(Purpose.CLASS_DIE, who, label, f"d{sides(who)}").total
    if turn and isinstance(who, Character):
        who.class_roll = clock, face
    roll.modifiers.append(Term(label, face))
    roll.total += face
    return face


def add_deed_die(play: Play, who: Fighter, aim: Aim, roll: Roll) -> None:
    """A stat block from DCC may give a die as part of an attack's bonus."""
    if aim.weapon.deed_die:
        face = play.roll(Purpose.CLASS_DIE, who, "Deed die", f"d{aim.weapon.deed_die}").total
        roll.modifiers.append(Term("Deed die", face))
        roll.total += face


def stunt_effects(who: Fighter, aim: Aim, doubled: bool) -> Effects:
    """What a declared move does. One of the player's own making is for the judge to narrate."""
    die = behind(who, aim)
    effects = die.stunts.get(aim.stunt or "", ()) if die else ()
    return tuple(
        effect.model_copy(update={"rounds": str(2 * int(effect.rounds))})
        if doubled and isinstance(effect, Gain) and effect.rounds and effect.rounds.isdigit()
        else effect
        for effect in effects
    )
