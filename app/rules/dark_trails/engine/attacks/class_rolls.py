"""Rolling the class die into an attack or its damage (pp. 27-41)."""

from app.rules.core.dice import Purpose
from app.rules.core.entry import Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.class_die import behind, sides, standing_face
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.pieces import Character, Fighter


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
