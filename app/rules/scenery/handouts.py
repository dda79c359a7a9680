"""Showing pictures: handouts, portraits, and the join code on the TV."""

from typing import Literal

from app.rules.adventures.renaming import rename_scenery
from app.rules.core.command import Command, Id, Ids, Name, Sender, require_own
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.rules.core.words import listed
from app.rules.scenery.lookups import the_actor, the_picture
from app.rules.scenery.pieces import ALL, HeldUp, Map, Picture, Portrait, TvSet, portrait_id
from app.rules.scenery.sight.pieces import plan_id

MOST_PICTURES, QUOTA = 500, 100 * 10**6  # bytes as stored, for each campaign


def keep_picture(play: Play, picture: Picture) -> None:
    kept = play.all(Picture, lambda other: not other.gone)
    if len(kept) >= MOST_PICTURES or sum(one.weight for one in (picture, *kept)) > QUOTA:
        raise Refusal(
            f"A campaign holds {MOST_PICTURES} pictures and {QUOTA // 10**6} MB of them at most, "
            "and this one would not fit. Delete some first."
        )
    play.begin(f"The judge uploads {play.add(picture).name}", secret=True)


def keep_portrait(play: Play, picture: Picture, subject: str) -> list[str]:
    """Discards, and gives, the pictures sent for them before that nothing else uses."""
    picture.sent_for, own = the_actor(play, subject).id, portrait_id(subject)
    used = {face.picture for face in play.all(Portrait, lambda face: face.id != own)}
    used |= {ground.picture or "" for ground in play.all(Map)}
    earlier = play.all(Picture, lambda old: old.sent_for == subject and not old.gone)
    unused = [old for old in earlier if old.id not in used and not old.shown_to]
    for old in unused:
        old.gone = True
    keep_picture(play, picture)
    play.put(own, Portrait(id=own, picture=picture.id))
    return [old.id for old in unused]


def discard_picture(play: Play, picture_id: str) -> None:
    picture = the_picture(play, picture_id)
    if maps := play.all(Map, lambda ground: ground.picture == picture_id):
        raise Refusal(f"That is the picture of the map {maps[0].name}. Remove the map first.")
    picture.gone = True
    play.put(plan_id(picture.id), None)
    play.begin(f"The judge deletes {picture.name}", secret=True)


def _showable(play: Play, picture_id: str) -> Picture:
    if maps := play.all(Map, lambda ground: ground.picture == picture_id and ground.foggy):
        mend = "Switch its sight off" if maps[0].sighted else "Lift it"
        raise Refusal(f"That would show what is under the fog of {maps[0].name}. {mend} first.")
    return the_picture(play, picture_id)


class ShowHandout(Command):
    """Hold a picture up to these `seats`, or to everyone and the TV. They keep it afterwards."""

    type: Literal["show_handout"] = "show_handout"
    image: Id
    seats: Ids = ()

    def resolve(self, play: Play) -> None:
        picture, held = _showable(play, self.image), play.one_or_new(HeldUp)
        seats = [play.find(Seat, seat) for seat in dict.fromkeys(self.seats)]
        audience = [seat.id for seat in seats] or [ALL]
        picture.shown_to |= set(audience)
        showing = dict.fromkeys(audience, (picture.id, play.new_id()))
        held.handouts = (held.handouts if seats else {}) | showing
        whom = listed(seat.name for seat in seats) or "everyone"
        play.begin(f"The judge shows {whom} a handout", secret=bool(seats))
        play.subject, play.deed = picture.id, "the handout"
        play.private, play.to = True, tuple(seat.id for seat in seats)


def clear_the_tv(play: Play) -> None:
    """Lower what is held up to everyone, as a new map, scene or fight needs the screen."""
    if (held := play.get(HeldUp, HeldUp.id)) and ALL in held.handouts:
        held.handouts = {to: it for to, it in held.handouts.items() if to != ALL}


class PutAway(Command):
    """Lower every handout, so that the TV shows the map again. Players keep their copies."""

    type: Literal["put_away"] = "put_away"

    def resolve(self, play: Play) -> None:
        held = play.one_or_new(HeldUp)
        play.begin("The judge puts the handout away", secret=ALL not in held.handouts)
        held.handouts = {}


class WithdrawHandout(Command):
    """Take a handout back from everyone who has it."""

    type: Literal["withdraw_handout"] = "withdraw_handout"
    image: Id

    def resolve(self, play: Play) -> None:
        picture, held = the_picture(play, self.image), play.one_or_new(HeldUp)
        picture.shown_to = frozenset()
        held.handouts = {to: it for to, it in held.handouts.items() if it[0] != picture.id}
        play.begin(f"The judge takes back {picture.name}", secret=True)


class NamePicture(Command):
    """Give a picture the title under which players keep it."""

    type: Literal["name_picture"] = "name_picture"
    image: Id
    name: Name

    def resolve(self, play: Play) -> None:
        picture = the_picture(play, self.image)
        others = play.all(Picture, lambda it: it is not picture and not it.gone)
        names = {name for it in others for name in (it.name, it.title)}
        names |= {picture.name, *(it.name for it in play.all(Map))}
        if picture.title and picture.title not in names:  # or its chips still name something
            rename_scenery(play, picture.title, self.name, is_map=False)
        picture.title = self.name
        play.begin(f"The judge names a picture {self.name}", secret=True)


class SetPortrait(Command):
    """Give these characters or foes a face, seen by all who know of them. No `image` removes it."""

    type: Literal["set_portrait"] = "set_portrait"
    subjects: Ids
    image: Id | None = None
    sender = Sender.ANYONE
    judges_fields = frozenset({"image"})

    def authorize(self, play: Play) -> None:
        super().authorize(play)
        for subject in () if play.seat.judge else self.subjects:
            require_own(play, subject)

    def resolve(self, play: Play) -> None:
        if not self.subjects:
            raise Refusal("Choose whose portrait it is.")
        picture = _showable(play, self.image) if self.image else None
        for subject in self.subjects:
            own = portrait_id(the_actor(play, subject).id)
            play.put(own, Portrait(id=own, picture=picture.id) if picture else None)
        play.begin(f"{play.seat.name} changes a portrait", secret=play.seat.judge)
        play.deed = "the portrait"


class ShowQr(Command):
    """Switch the join code on or off, on the TV or on the judge's Table."""

    type: Literal["show_qr"] = "show_qr"
    on: bool
    where: Literal["tv", "table"] = "tv"
    undoable = False  # or an undo could show the invite again, perhaps on a live stream

    def resolve(self, play: Play) -> None:
        if self.where == "tv":
            play.one_or_new(TvSet).qr = self.on
        else:
            play.one_or_new(TvSet).qr_for_judge = self.on
        screen = "TV" if self.where == "tv" else "Table"
        play.begin(f"The {screen} {'shows' if self.on else 'hides'} the join code", secret=True)
