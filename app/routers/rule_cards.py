"""Rule cards, which a page fetches one at a time."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from app.live.audience import Audience, TableReader
from app.live.templates import macro
from app.routers.access import Seated
from app.rules.common.pieces import BaseCharacter
from app.rules.core.lens import Lens, Look
from app.rules.core.state import Seat
from app.rules.rule_cards.search import search

router = APIRouter(prefix="/campaigns/{campaign}/rules", include_in_schema=False)
Typed = Annotated[str, Query(max_length=200)]
TEMPLATE = "rule_cards/card.html"


def _own_character(see: Lens, seat: Seat) -> str:
    """Whose numbers a player gets when the term names nobody."""
    found = () if seat.judge else see.all(BaseCharacter, absent_too=True)
    return next((who.id for who in found if who.seat == seat.id and who.alive), "")


@router.get("")
async def rule_card(request: Request, caller: Seated, card: Typed = "", of: Typed = "") -> Response:
    """The rest of the query is the page's look, for a card that shows odds against its target."""
    look = Look({key: value[:64] for key, value in request.query_params.items()})
    book = caller.table.game.rulebook
    with caller.working():
        see = Audience(TableReader(caller.table), caller.seat.judge)
        cards = book.cards(see)
        if card not in cards:
            return HTMLResponse(macro(TEMPLATE, "blank")(book, bool(card)))
        who = of or _own_character(see, caller.seat)
        shown, numbers = book.applied(see, card, cards[card], who, look)
        return HTMLResponse(macro(TEMPLATE, "card")(book, cards, shown, numbers, who))


@router.get("/search")
async def found_cards(caller: Seated, find: Typed = "") -> Response:
    with caller.working():
        see = Audience(TableReader(caller.table), caller.seat.judge)
        cards = caller.table.game.rulebook.cards(see)
        return HTMLResponse(macro(TEMPLATE, "found")(cards, search(cards, find), find))
