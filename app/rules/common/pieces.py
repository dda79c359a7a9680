"""What characters, foes, scenes and calls have in every game. Each game adds its own fields."""

from dataclasses import dataclass

from app.rules.core.state import Owned


@dataclass(kw_only=True)
class Actor(Owned):
    """A character or a foe. Only these have tokens and portraits."""

    name: str
