"""The rules that a judge may set for a campaign."""

from dataclasses import dataclass

from app.rules.core import state


@dataclass(kw_only=True)
class Options(state.Options):
    KIND = "Options"

    boon_on_top_face: bool = True
    long_guns_slow: bool = True
    folk_limit: int = 4
    start_level: int = 0
    path_penalty: bool = False
    daily_grace: bool = False
    price_multiplier: float = 1
