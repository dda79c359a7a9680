"""People arriving, being met, and leaving."""

from app.rules.common.pieces import BaseScene
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.people.model import Meeting, Person, Profile
from app.rules.scenery.pieces import Picture, Portrait, portrait_id

MOST_PEOPLE = 500


def add_person(play: Play, profile: Profile, source: str | None = None) -> Person:
    """Somebody who is here, and not yet met."""
    if len(play.all(Person)) >= MOST_PEOPLE:
        raise Refusal(f"A campaign holds {MOST_PEOPLE} people at most. Forget some first.")
    written = {name: value for name, value in profile if name != "portrait"}
    person = play.add(Person(id=play.new_id(), source=source, **written))
    if (picture := play.get(Picture, profile.portrait)) and not picture.gone:
        play.add(Portrait(id=portrait_id(person.id), picture=picture.id))
    return person


def meet(play: Play, person: Person) -> None:
    person.known = True
    person.met = person.met or Meeting(play.one(BaseScene).clock, "")


def bring_in(play: Play, profile: Profile, source: str | None = None, known: bool = True) -> Person:
    """Bring a prepared person here. One who has come before returns as they were left."""
    before = play.all(Person, lambda person: source and person.source == source)
    person = before[0] if before else add_person(play, profile, source)
    call_in(play, person, known)
    return person


def call_in(play: Play, person: Person, known: bool) -> None:
    if person.dead:
        raise Refusal(f"{person.name} is dead.")
    stranger, person.here = not person.known, True
    if known:
        meet(play, person)
    met_now = stranger and known
    play.begin(f"The posse meets {person.name}" if met_now else f"{person.name} is here", person)
    play.deed = f"the coming of {person.name}"


def leave_with_scene(play: Play) -> None:
    """Everybody stays behind but the hirelings, and those who are still fighting."""
    for person in play.all(Person, lambda one: one.here and (one.dead or not one.fighter)):
        person.here = False
