"""The dice chain, and the one source of every face, card and random pick."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import TypeVar

from app.rules.core.refusal import Refusal

CHAIN = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30)  # the sizes that a die steps through

Drawn = TypeVar("Drawn", int, str)
Tape = dict[str, int | str]


class Purpose(StrEnum):
    """What a roll is for, in any game. Each game declares more in its `purposes.py`."""

    FREE = "free"
    CREATION = "creation"
    INITIATIVE = "initiative"
    ATTACK = "attack"
    DAMAGE = "damage"
    CRIT = "crit"
    FUMBLE = "fumble"
    EFFECT = "effect"
    CHECK = "check"


def step(sides: int, steps: int) -> int:
    """Move a die along the chain. Net all steps first: the ends clamp only once."""
    if sides == 2 and steps > 0:  # d2 lies one step under the chain, and nothing drops to it
        sides, steps = 3, steps - 1
    if not steps or sides not in CHAIN:
        return sides
    return CHAIN[max(0, min(CHAIN.index(sides) + steps, len(CHAIN) - 1))]


class Dice:
    """Draws for one command: from the tape of an earlier run, then the table, then chance.

    Every draw goes on the tape under its key, so that a replay gets the same again. Table dice
    that the earlier run left `unused`, such as the damage die of a miss, wait for the replay.
    """

    def __init__(
        self,
        random: Random,
        table: Mapping[str, Sequence[int | str]] | None = None,
        tape: Tape | None = None,
        unused: Mapping[str, Sequence[int | str]] | None = None,
    ) -> None:
        self.tape: Tape = dict(tape or {})
        self.used_table = False
        self.overruled: list[str] = []
        self._random = random
        self._typed_now = {purpose: drawn for purpose, drawn in (table or {}).items() if drawn}
        faces = {**(unused or {}), **self._typed_now}
        self.unused = {purpose: list(drawn) for purpose, drawn in faces.items() if drawn}
        self._server_drew = False

    def throw(self, purpose: str, key: str, sides: int) -> int:
        return self._draw(purpose, f"{key}/d{sides}", range(1, sides + 1))

    def flip(self, purpose: str, key: str, left: Sequence[str]) -> str:
        """One of those that are left in a deck."""
        return self._draw(purpose, key, left)

    def pick(self, key: str, among: Sequence[Drawn]) -> Drawn:
        return self._draw("", key, among)

    def forget_earlier(self, purpose: str) -> None:
        """A reroll takes no face that was already known when it was paid for."""
        if purpose not in self._typed_now:
            self.unused.pop(purpose, None)

    def new_id(self, key: str) -> str:
        return str(self.tape.setdefault(key, f"{self._random.getrandbits(48):012x}"))

    def _draw(self, purpose: str, key: str, among: Sequence[Drawn]) -> Drawn:
        drawn = self.tape.get(key)
        if drawn is None or drawn not in among:
            drawn = self._from_table(purpose, among)
        if drawn is None:
            self._server_drew = True
            drawn = self._random.choice(among)
        self.tape[key] = drawn
        return among[among.index(drawn)]

    def _from_table(self, purpose: str, among: Sequence[Drawn]) -> int | str | None:
        if not self.unused.get(purpose):
            return None
        drawn = self.unused[purpose].pop(0)
        if drawn in among:
            self.used_table = True
            return drawn
        fault = (
            f"{drawn} is already out of the deck"
            if isinstance(drawn, str)
            else f"The {purpose} die is a d{len(among)}, which has no {drawn}"
        )
        if not self._server_drew and purpose in self._typed_now:
            raise Refusal(f"{fault}.")
        # A refusal now would be a free second try at what the server has drawn.
        self.overruled.append(f"{fault}, so the server drew instead.")
        return None
