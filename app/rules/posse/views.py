"""Who rides tonight, and what the posse holds: `see.company` in templates."""

from dataclasses import asdict, dataclass
from typing import Any

from pydantic import ValidationError

from app.rules.common.pieces import BaseCharacter
from app.rules.core.lens import Lens
from app.rules.core.mistakes import first_mistake
from app.rules.people.model import Person
from app.rules.posse.items import Item
from app.rules.posse.ledger import Fund
from app.rules.posse.money import in_cents
from app.rules.posse.town import Bill, DaysInTown, bill


@dataclass(slots=True)
class Rider:
    id: str
    name: str
    called: str
    seat: str
    shares: bool


@dataclass(slots=True)
class Load:
    """Something that can go into or out of the wagon, with the fields that name it."""

    name: str
    fields: dict[str, str]
    count: int = 1
    note: str = ""


def loads(items: tuple[Item, ...]) -> list[Load]:
    return [Load(item.name, {"item": item.name}, item.count, item.note) for item in items]


def _rider(see: Lens, character_id: str) -> Rider | None:
    who = see.get(BaseCharacter, character_id)
    if who is None or not who.alive:
        return None
    return Rider(who.id, who.name, who.called, who.seat, who.takes_a_share)


def riders(see: Lens, seat: str | None = None) -> list[Rider]:
    """The living characters in play tonight, or all of one seat's, in play or not."""
    found = (see(_rider, key) for key in see.ids(BaseCharacter, absent_too=bool(seat)))
    return [who for who in found if who and seat in (None, who.seat)]


def purse(see: Lens, character_id: str) -> int:
    who = see.get(BaseCharacter, character_id)
    return who.cents if who else 0


def fund(see: Lens) -> Fund:
    return see.get(Fund, Fund.id) or Fund()


def wagon(see: Lens) -> list[Load]:
    return loads(see(fund).wagon)


def town_bill(see: Lens, days: str | None, lodging: str | None) -> Bill | str:
    """For the form being filled in: what the stay would cost, or what is wrong with it."""
    if not see.judge:
        return ""
    try:
        asked = DaysInTown.model_validate({"days": days or 1, "lodging": lodging})
    except ValidationError as error:
        return first_mistake(error, DaysInTown)
    held = see(fund)
    folk = [who for r in see(riders) if r.shares and (who := see.get(BaseCharacter, r.id))]
    rate = held.lodging if asked.lodging is None else in_cents(asked.lodging)
    return bill(asked.days, rate, held.cents, folk, see.all(Person))


VIEWS = (riders, purse, fund, wagon, town_bill)


def api_view(see: Lens) -> dict[str, Any]:
    held = asdict(see(fund))
    return {"fund": {name: held[name] for name in ("cents", "lodging", "wagon", "ledger")}}
