"""A function for each command, which sets the scene and gives its fields.

The undo test and the `everything` benchmark send them. Each is given the driver, a player's seat,
her character and a foe, and must work however many others are at the table.
"""

from importlib import import_module
from pkgutil import iter_modules

OWNERS = {
    "maps": None,
    "people": None,
    "phone": None,
    "posse": None,
    "scenes": None,
    "shared": None,
    "sight": None,
    "prep": None,
    "brp": "brp",
}  # by module; the others are all for Dark Trails


def example(game, kind, mara, ada, foe):
    """Set the scene for a command of this kind, and give its fields."""
    system = game.table.game.id
    for module in (import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)):
        owner = OWNERS.get(module.__name__.rpartition(".")[2], "dark-trails")
        if owner in (None, system) and kind in vars(module):
            return vars(module)[kind](game, mara, ada, foe)
    raise LookupError(f"The command {kind} of {system} has no function in tests/examples.")
