"""The one way into the effect interpreter.

Effects hurt, strike and give conditions, and those can have effects in turn. So the interpreter
imports the rules, and the rules reach it only through the play's hooks, which `game.py` fills in.
"""

from app.rules.core.play import Play
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Effects


def apply_effects(play: Play, moment: Moment, effects: Effects) -> None:
    if effects:
        play.hooks.apply_effects(play, moment, effects)
