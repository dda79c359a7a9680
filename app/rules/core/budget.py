"""How much work one command may do. It is counted, so every machine refuses the same things.

A step is about a microsecond.
"""

# Each allows so many steps, and so many more for every character and foe in the campaign.
COMMAND, COMMAND_A_FIGHTER = 40_000, 1000
# A chain has a smaller budget of its own. It is one list of effects with all that they set off,
# or the passing of time for one fighter.
CHAIN, CHAIN_A_FIGHTER = 20_000, 150
DEEPEST = 24  # effects within effects

# What things cost, in steps, with the storing and drawing of them.
LINE = 12
ROLL = 20
DIE = 2
EFFECT = 12
READING = 80  # of a chart's row
PIECES_A_STEP = 4  # in a search of the state
