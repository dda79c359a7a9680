"""Easy and Difficult rolls, and the way that BRP rounds."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    DIFFICULT = auto()

    def of(self, chance: int) -> int:
        if self is Difficulty.NORMAL:
            return chance
        return chance * 2 if self is Difficulty.EASY else nearest(chance, 2)


def nearest(number: int, divisor: int) -> int:
    """Halves go up, where Python's own rounding would go to the even number."""
    return (2 * number + divisor) // (2 * divisor)
