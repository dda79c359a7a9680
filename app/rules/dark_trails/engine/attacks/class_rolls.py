"""Rolling the class die into an attack or its damage (pp. 27-41)."""

from app.rules.core.entry import Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc.class_die import sides, standing_face
from app.rules.dark_trails.calc.rule_cards import class_card
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.model.careers import ClassDie
from app.rules.dark_trails.model.facts import Fact, Source
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.purposes import OwnPurpose


def add(play: Play, who: Fighter, die: ClassDie, roll: Roll) -> int:
    """Add the die to a roll already thrown, so that a second thought can reroll it alone."""
    label, (clock, turn), face = f"{die.name} die", when(play), None
    if Fact.ATTACK in die.adds_to:  # then one throw serves the whole round
        earlier = (r for result in play.results for r in result.rolls if r.subject == who.id)
        face = next((r.total for r in earlier if r.about == Source.CLASS_DIE), None)
        face = face or standing_face(who, clock, bool(turn))
    dice = f"d{sides(who)}"
    face = face or play.roll(OwnPurpose.CLASS_DIE, who, label, dice, about=Source.CLASS_DIE).total
    if turn and isinstance(who, Character):
        who.class_roll = clock, face
    card = class_card(who.class_id, ["die"]) if isinstance(who, Character) else "attack"
    roll.modifiers.append(Term(label, face, rule=card))
    roll.total += face
    return face
