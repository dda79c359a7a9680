"""How many characters a campaign holds, and how many a player can make for themselves."""

from collections.abc import Sequence

from app.rules.core.refusal import Refusal
from app.rules.core.state import Owned, Seat

MOST_CHARACTERS = 1000
MOST_EVER_A_SEAT = 40  # the dead too, so that no player can fill the campaign


def require_room(folk: Sequence[Owned], maker: Seat) -> None:
    """`folk` are all the campaign's characters."""
    if len(folk) >= MOST_CHARACTERS:
        raise Refusal(
            f"A campaign holds {MOST_CHARACTERS} characters at most. The judge can remove some."
        )
    if not maker.judge and sum(who.seat == maker.id for who in folk) >= MOST_EVER_A_SEAT:
        raise Refusal(f"You have had {MOST_EVER_A_SEAT} characters. Ask the judge for another.")
