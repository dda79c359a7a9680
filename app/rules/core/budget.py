"""How much work one command may do. It is counted, so every machine refuses the same things.

A step is about a microsecond.
"""

STEPS = 50_000
STEPS_A_FIGHTER = 300  # more for each character and foe, so that a large fight can go on
DEEPEST = 24  # effects that bring on effects

# What things cost, in steps, with the storing and drawing of them.
LINE = 12
ROLL = 20
DIE = 2
EFFECT = 12
PIECES_A_STEP = 4  # in a search of the state
