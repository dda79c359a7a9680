"""People arriving, being met, and leaving."""

from dataclasses import replace

from app.rules.adventures.shelf import shelf_of
from app.rules.common.pieces import Actor, BaseScene
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.people.model import Meeting, Person, Profile
from app.rules.scenery.pieces import OnTable, Picture, Portrait, portrait_id, token_id
from app.rules.scenes.model import Chronicle, ReadAloud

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


def _scene_title(play: Play) -> str:
    record = play.get(Chronicle, Chronicle.id)
    scene = record and record.showing and shelf_of(play).all("scenes").get(record.showing)
    return scene.name if scene else ""


def meet(play: Play, person: Person) -> None:
    """Call it with a result open that the players will see."""
    person.known = True
    if person.met is None:
        told = play.get(ReadAloud, ReadAloud.id) is not None
        person.met = Meeting(play.one(BaseScene).clock, _scene_title(play), told)
        play.results[-1].highlight("person", ", ".join(filter(None, (person.name, person.trade))))


def introduce(play: Play, person: Person) -> None:
    play.begin(f"The {play.one(BaseScene).BAND} meets {person.name}").subject = person.id
    meet(play, person)


def tell_where(play: Play, title: str) -> None:
    """Once players are shown a scene's title, they know it as the place where they met people."""
    for person in play.all(Person, lambda one: one.met and one.met.scene == title):
        person.met = person.met and replace(person.met, told=True)


def bring_in(play: Play, profile: Profile, source: str | None = None, known: bool = True) -> Person:
    """Bring a prepared person here. One who has come before returns as they were left."""
    before = play.all(Person, lambda person: source and person.source == source)
    person = before[0] if before else add_person(play, profile, source)
    call_in(play, person, known)
    return person


def call_in(play: Play, person: Person, known: bool) -> None:
    if person.dead:
        raise Refusal(f"{person.name} is dead.")
    was_here, person.here = person.here, True
    if known and not person.known:
        introduce(play, person)
    else:
        play.begin(f"{person.name} is here", person, secret=was_here)
    play.deed = f"the coming of {person.name}"


def leave(play: Play, person: Person) -> None:
    """Their tokens on maps that are not on the table stay, ready for a later scene."""
    person.here = False
    if (table := play.get(OnTable, OnTable.id)) and table.map:
        play.put(token_id(table.map, person.id), None)


def leave_with_scene(play: Play) -> None:
    """Everybody stays behind but the hirelings, and those who are still fighting."""
    for person in play.all(Person, lambda one: one.here):
        if person.dead or play.get(Actor, person.fighter) is None:
            leave(play, person)
