"""What each game tells the Journal of its dead."""

from dataclasses import dataclass


@dataclass(slots=True)
class Grave:
    id: str
    name: str
    seat: str
    trade: str
    fate: str
    day: str = ""
    epitaph: str = ""
    risen: bool = False
