"""What BRP rolls for beyond every game's purposes, and so what table dice can say."""

from enum import StrEnum, auto

from app.rules.core.command import table_dice


class OwnPurpose(StrEnum):
    MADNESS = auto()
    STRESS_LOSS = auto()  # of Sanity too


TABLE_DICE = table_dice(OwnPurpose)
