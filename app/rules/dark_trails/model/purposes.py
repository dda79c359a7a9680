"""What Dark Trails rolls for beyond every game's purposes, and so what table dice can say."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from app.rules.core.command import Several, table_dice
from app.rules.core.mistakes import must_be


class OwnPurpose(StrEnum):
    CLASS_DIE = auto()
    CHIPS = auto()  # a joker's d3
    MADNESS = auto()
    ATONEMENT = auto()


Card = Annotated[
    str,
    BeforeValidator(lambda card: str(card).upper()),
    StringConstraints(pattern=r"^(([2-9JQKA]|10)[SHDC]|RJ|BJ)$"),
    must_be("a rank and a suit, such as QH or 10S, or RJ or BJ for a joker"),
]
TABLE_DICE = table_dice(
    OwnPurpose, cards=Annotated[tuple[Card, ...], Field(max_length=500, title="Card"), Several]
)
