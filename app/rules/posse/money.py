"""Money is stored in cents, and typed and shown in dollars."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field


def _as_typed(value: object) -> object:
    """A person may type "$1,250.50"."""
    if not isinstance(value, str):
        return value
    if THOUSANDS.fullmatch(bare := value.replace("$", "").strip()):
        return bare.replace(",", "")
    return bare


MOST = 10**7
THOUSANDS = re.compile(r"-?\d{1,3}(,\d{3})+(\.\d*)?")  # so that "2,50" is not taken for 250
Typed = BeforeValidator(_as_typed)
Dollars = Annotated[Decimal, Field(gt=0, le=MOST, decimal_places=2), Typed]
DollarsOrNothing = Annotated[Decimal, Field(ge=0, le=MOST, decimal_places=2), Typed]
SignedDollars = Annotated[Decimal, Field(ge=-MOST, le=MOST, decimal_places=2), Typed]


def in_cents(amount: Decimal) -> int:
    return int(100 * amount)


def dollars(cents: int) -> str:
    return f"{'−' * (cents < 0)}${abs(cents) / 100:,.2f}"
