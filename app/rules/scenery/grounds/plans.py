"""Each ready ground's walls and lamps, in squares. Its picture is painted from the same plan."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from app.rules.core.content import Frozen, load

Ready = Literal["street", "saloon", "canyon", "mine", "camp"]
SQUARE = 80  # pixels


def _pairs(written: str) -> list[tuple[str, str]]:
    numbers = written.split()
    return list(zip(numbers[::2], numbers[1::2], strict=True))


Run = Annotated[tuple[tuple[float, float], ...], BeforeValidator(_pairs)]
Runs = tuple[Run, ...]


class Plan(Frozen):
    name: str
    text: str
    columns: int
    rows: int
    start: tuple[float, float]  # where the posse is set down
    dark: bool = False
    lamps: tuple[tuple[float, float, float], ...] = ()
    # These three stop sight, and differ only in how they are painted.
    wall: Runs = ()
    rock: Runs = ()
    canvas: Runs = ()
    # These three are low walls. `cover` is the outline of furniture, such as a wagon.
    low: Runs = ()
    boulders: Runs = ()
    cover: Runs = ()
    window: Runs = ()
    door: Runs = ()
    locked: Runs = ()
    secret: Runs = ()


@cache
def plans() -> dict[Ready, Plan]:
    return load(Path(__file__).with_name("plans.yaml"), dict[Ready, Plan])
