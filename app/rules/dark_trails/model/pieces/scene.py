"""The scene as it is stored: the clock, the distance between the sides, and whose turn it is."""

from dataclasses import dataclass

from app.rules.common.pieces import BaseScene

# The clock counts rounds of ten seconds (p. 59).
TURN, HOUR, DAY = 60, 360, 8640
COMBAT_TURN = 10
END_OF_ROUND = "end of round"


@dataclass(frozen=True, slots=True)
class Slot:
    side: str
    total: int
    agility: int = 0
    roll_off: int = 0
    last: bool = False


@dataclass(kw_only=True)
class Scene(BaseScene):
    KIND = "Scene"

    clock: int = 8 * HOUR
    began: int = 0
    slots: frozenset[Slot] = frozenset()
    turn: str | None = None
    LINKED = frozenset({"clock", "began", "turn"})

    @property
    def fighting(self) -> bool:
        return self.turn is not None

    @property
    def round(self) -> int:
        return self.clock - self.began + 1

    @property
    def initiative(self) -> list[Slot]:
        return sorted(self.slots, key=lambda s: (s.last, -s.total, -s.agility, -s.roll_off, s.side))
