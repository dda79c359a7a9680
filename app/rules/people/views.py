"""Who is here and who is known: `see.people` in templates, and their share of the API's view."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from app.rules.adventures.shelf import shelf
from app.rules.core.lens import Lens
from app.rules.people.model import Meeting, Person, Profile
from app.rules.scenery.handout_views import portrait
from app.rules.scenery.troupe import Figure


@dataclass(slots=True)
class Face:
    """All that players are told of somebody whom they have met."""

    id: str
    name: str
    trade: str
    portrait: str | None
    met: Meeting | None
    here: bool
    hired: bool
    dead: bool
    fate: str

    @property
    def initials(self) -> str:
        first, *rest = self.name.split()
        return first[0] + (rest[-1][0] if rest else "")


def face(see: Lens, person_id: str) -> Face | None:
    who = see.get(Person, person_id)
    if who is None:
        return None
    met = replace(who.met, scene="") if who.met and not (who.met.told or see.judge) else who.met
    return Face(
        who.id, who.name, who.trade, see(portrait, who.id), met, who.here, who.hired, who.dead,
        who.fate,
    )  # fmt: skip


def card(see: Lens, person_id: str) -> Person | None:
    """The whole person, which is the judge's alone."""
    return see.get(Person, person_id) if see.judge else None


def _faces(see: Lens, people: list[Person]) -> list[Face]:
    return [found for who in people if (found := see(face, who.id))]


def present(see: Lens) -> list[Face]:
    """Those who can be talked to: not the dead, nor any who are fighting the posse."""
    here = [who for who in see.all(Person) if who.here and who.alive]
    return _faces(see, [who for who in here if who.hired or not who.fighter])


def known(see: Lens) -> list[Face]:
    """Everyone whom the posse has met, here or gone, living or dead."""
    return _faces(see, [who for who in see.all(Person) if who.known])


def cards(see: Lens) -> list[Person]:
    return see.all(Person) if see.judge else []


def not_yet_come(see: Lens) -> list[tuple[str, Profile]]:
    """The prepared people who have never been at the table, with their keys."""
    come = {who.source for who in see(cards)}
    return [(it.key, it.value) for it in see(shelf).prepared("people") if it.id not in come]


def on_foot(see: Lens) -> tuple[str, ...]:
    """Those with a token of their own. A foe's or a hireling's is their fighter's."""
    return tuple(who.id for who in see.all(Person) if who.here and not who.fighter)


def figure(see: Lens, person_id: str) -> Figure | None:
    who = see.get(Person, person_id)
    if who is None:
        return None
    look = {"drawer": "person", "who": who.id} if see.judge else {}
    state: Literal["up", "dead"] = "up" if who.alive else "dead"
    return Figure(who.name, who.seat, foe=False, state=state, hidden=who.secret, look=look)


def bestiary(see: Lens) -> list[tuple[str, str]]:
    """Each creature's key and name."""
    return [(key, kind.name) for key, kind in see(shelf).all("creatures").items()]


VIEWS = (face, card, cards, present, known, not_yet_come, bestiary)


def api_view(see: Lens) -> dict[str, Any]:
    def shown(who: Face) -> dict[str, Any]:
        public = {name: getattr(who, name) for name in Face.__slots__}
        if (whole := see(card, who.id)) is None:
            return public
        secrets = ("want", "voice", "attitude", "notes", "creature", "numbers", "wage", "known")
        return public | {name: getattr(whole, name) for name in (*secrets, "fighter", "hp")}

    return {"people": [shown(who) for who in _faces(see, see.all(Person))]}
