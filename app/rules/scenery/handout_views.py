"""What each seat may see of the pictures and the notes."""

from dataclasses import dataclass

from app.rules.common.pieces import Actor
from app.rules.core.lens import Lens
from app.rules.core.state import Seat
from app.rules.scenery.pieces import (
    ALL,
    HeldUp,
    Map,
    NotePage,
    Picture,
    Portrait,
    TvSet,
    portrait_id,
)


@dataclass(slots=True)
class PictureView:
    id: str
    name: str
    width: int
    height: int
    weight: int | None = None  # the rest is the judge's alone
    shown_to: tuple[str, ...] = ()
    fogged: bool = False


def _under_fog(see: Lens) -> frozenset[str | None]:
    return frozenset(ground.picture for ground in see.all(Map) if ground.foggy)


def _visible(see: Lens, picture_id: str) -> Picture | None:
    """A map's picture is kept from the players while it has fog, whatever else it is."""
    found = see.get(Picture, picture_id)
    if found is None or found.gone or (not see.judge and picture_id in see(_under_fog)):
        return None
    return found


def pictures(see: Lens, seat: str) -> list[PictureView]:
    """A player's handouts, or all that the judge has uploaded. The newest is first."""
    found = []
    for picture in (_visible(see, picture_id) for picture_id in reversed(see.ids(Picture))):
        if picture and (see.judge or picture.shown_to & {ALL, seat}):
            # A file's own name could be a spoiler.
            name = picture.title or (picture.name if see.judge else "Handout")
            found.append(view := PictureView(picture.id, name, picture.width, picture.height))
            if see.judge:
                view.weight, view.shown_to = picture.weight, tuple(sorted(picture.shown_to))
                view.fogged = picture.id in see(_under_fog)
    return found


def held_up(see: Lens, seat: str) -> tuple[PictureView, str] | None:
    """The handout before this seat's eyes, and an id of that showing."""
    held = see.get(HeldUp, HeldUp.id)
    showing = held and (held.handouts.get(seat) or held.handouts.get(ALL))
    if not showing:
        return None
    return next(((one, showing[1]) for one in see(pictures, seat) if one.id == showing[0]), None)


def holding_up(see: Lens) -> bool:
    held = see.get(HeldUp, HeldUp.id)
    return bool(see.judge and held and held.handouts)


def portrait(see: Lens, subject: str) -> str | None:
    found = see.get(Portrait, portrait_id(subject))
    return (
        found.picture
        if found and see.get(Actor, subject) and _visible(see, found.picture)
        else None
    )


def portrayed_by(see: Lens, picture_id: str) -> list[str]:
    """All who have this picture as their portrait."""
    return [
        subject
        for subject in see.ids(Actor, absent_too=True)
        if see(portrait, subject) == picture_id
    ]


def portrait_choices(see: Lens, among: tuple[str, ...]) -> list[tuple[str, str]]:
    """Who could be given a portrait, as ids and a name. Zombies 1 to 20 can share one."""
    alike: dict[str, list[tuple[str, str]]] = {}
    for who in filter(None, (see.get(Actor, subject) for subject in among)):
        name = who.name
        alike.setdefault(name.rstrip("0123456789 ") or name, []).append((who.id, name))
    groups = [
        (" ".join(subject for subject, _ in members), f"Every {name}")
        for name, members in alike.items()
        if members[1:]
    ]
    return groups + [one for members in alike.values() for one in members]


def _faces(see: Lens) -> list[str]:
    hung = set(see.ids(Portrait))
    subjects = (one for one in see.ids(Actor, absent_too=True) if portrait_id(one) in hung)
    return [picture for subject in subjects if (picture := see(portrait, subject))]


def fetchable(see: Lens, seat: str) -> tuple[str, ...]:
    """The ids of every picture that this seat may download."""
    handouts = (picture.id for picture in see(pictures, seat))
    return tuple(dict.fromkeys((*handouts, *see(_faces))))


def qr_for_judge(see: Lens) -> bool:
    return (see.get(TvSet, TvSet.id) or TvSet()).qr_for_judge


def qr_on(see: Lens) -> bool:
    found = see.get(TvSet, TvSet.id)
    return bool(found and found.qr)


@dataclass(slots=True)
class NoteView:
    id: str
    title: str
    text: str
    author: str
    author_name: str
    shared: bool
    version: int


def notes(see: Lens, seat: str) -> list[NoteView]:
    """The shared ones and the seat's own. The judge does not read a player's private notes."""
    found = []
    for note in see.all(NotePage):
        if note.shared or note.author == seat:
            author = see.get(Seat, note.author)
            found.append(
                NoteView(
                    note.id, note.title, note.text, note.author, author.name if author else "",
                    note.shared, note.version,
                )
            )  # fmt: skip
    return found
