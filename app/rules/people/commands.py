"""Bringing people to the table, and changing their cards."""

from typing import Literal

from app.rules.adventures.shelf import shelf_of
from app.rules.common.characters import take_away
from app.rules.common.pieces import Actor
from app.rules.common.rewriting import Rewrite
from app.rules.core.command import Command, Id, Line, Name, Text
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.people import presence
from app.rules.people.model import Attitude, Person, Phrase, Profile
from app.rules.people.particulars import kept_id, particulars
from app.rules.people.strangers import roll_stranger
from app.rules.posse.money import DollarsOrNothing, in_cents


def require_no_fighter(person: Person) -> None:
    if person.fighter and person.dead:
        raise Refusal(f"{person.name} fell in a fight. Use their sheet, or clear the body away.")
    if person.hired:
        raise Refusal(f"{person.name} is hired. Use their sheet, or dismiss them first.")
    if person.fighter:
        raise Refusal(f"{person.name} is a foe. Use their sheet, or have them yield first.")


def rename(play: Play, person: Person, name: str) -> None:
    if name != person.name:
        play.begin(f"{person.name} goes by {name}", person)
        person.name = name
        if fighter := play.get(Actor, person.fighter):
            fighter.name = name


class SomebodyNew(Command):
    """Roll a stranger, whom the posse meets. With `person`, roll their name, want and voice."""

    type: Literal["somebody_new"] = "somebody_new"
    person: Id | None = None
    known: bool = True

    def resolve(self, play: Play) -> None:
        rolled = roll_stranger(play, particulars(play).strangers(play))
        if self.person is None:
            presence.bring_in(play, rolled, known=self.known)
            return
        person = play.find(Person, self.person)
        person.want, person.voice = rolled.want, rolled.voice
        rename(play, person, rolled.name)
        play.begin(f"{person.name} has a new want and voice", person, secret=True)


class AddPerson(Command):
    """Somebody whom the judge makes up on the spot."""

    type: Literal["add_person"] = "add_person"
    name: Name
    trade: Phrase = ""
    want: Phrase = ""
    voice: Phrase = ""
    attitude: Attitude = Attitude.WARY
    notes: Text = ""
    known: bool = True

    def resolve(self, play: Play) -> None:
        written = {name: value for name, value in self if name in Profile.model_fields}
        presence.bring_in(play, Profile(**written), known=self.known)


class BringPerson(Command):
    """Call back a `person` who has been at the table, or bring in one who is `prepared`."""

    type: Literal["bring_person"] = "bring_person"
    person: Id | None = None
    prepared: Line | None = None  # a name or a key
    known: bool = True

    def resolve(self, play: Play) -> None:
        if self.person:
            presence.call_in(play, play.find(Person, self.person), self.known)
        elif self.prepared is None:
            raise Refusal("Choose whom to bring in.")
        elif (found := shelf_of(play).find(self.prepared, ["people"])) is None:
            raise Missing(f"Nobody called “{self.prepared}” has been prepared.")
        else:
            source = found.piece.id if found.piece else found.key
            presence.bring_in(play, found.value, source, self.known)


class ChangePerson(Rewrite):
    """Set what is given. Players are told only of meetings, names, comings, goings and deaths."""

    type: Literal["change_person"] = "change_person"
    person: Id
    name: Name | None = None
    trade: Phrase | None = None
    want: Phrase | None = None
    voice: Phrase | None = None
    notes: Text | None = None
    attitude: Attitude | None = None
    wage: DollarsOrNothing | None = None
    known: bool | None = None
    here: bool | None = None
    dead: bool | None = None

    def resolve(self, play: Play) -> None:
        person = play.find(Person, self.person)
        name = self.rewritten("name", person.name)
        for field in ("trade", "want", "voice", "notes"):
            setattr(person, field, self.rewritten(field, getattr(person, field)))
        rename(play, person, name)
        if self.wage is not None:
            person.wage = in_cents(self.wage)
        self._move(play, person)
        if self.attitude not in (None, person.attitude):
            person.attitude = self.attitude or person.attitude
            play.begin(f"{person.name} turns {person.attitude}", person, secret=True)
        if not play.results:
            play.begin(f"The judge changes {person.name}’s card", person, secret=True)
        play.put_open_first()
        play.deed = f"the change to {person.name}"

    def _move(self, play: Play, person: Person) -> None:
        if self.known is False and person.known:
            require_no_fighter(person)
            person.known = False
        if self.dead not in (None, person.dead):
            require_no_fighter(person)
            person.dead, person.fate = not person.dead, ""
            play.begin(f"{person.name} is {'dead' if person.dead else 'alive after all'}", person)
        if self.here and not person.here:
            presence.call_in(play, person, known=bool(self.known))
        elif self.known and not person.known:
            presence.introduce(play, person)
        if self.here is False and person.here:
            if not person.dead:
                require_no_fighter(person)
            presence.leave(play, person)
            play.begin(f"{person.name} leaves", person, secret=person.dead)


class ForgetPerson(Command):
    """Take somebody out of the campaign, and out of the Journal."""

    type: Literal["forget_person"] = "forget_person"
    person: Id

    def resolve(self, play: Play) -> None:
        person = play.find(Person, self.person)
        require_no_fighter(person)
        play.begin(f"The judge forgets {person.name}", secret=True)
        take_away(play, [person.id])
        play.put(kept_id(person.id), None)
