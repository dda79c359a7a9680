"""A person's fighter: the foe or the hireling that stands in for them while they fight."""

from copy import copy
from dataclasses import fields
from typing import cast

from app.rules.adventures.shelf import Found, shelf_of
from app.rules.common.casualties import FIGHTERS, Health
from app.rules.common.characters import take_away
from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe, BaseScene
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.people import presence
from app.rules.people.model import Numbers, Person
from app.rules.people.particulars import BaseKeptFoe, creature_called, kept_id, particulars
from app.rules.scenery.pieces import Map, Portrait, Token, portrait_id, token_id

# The fields, of either game, that somebody hired again does not get back from their old sheet.
PASSING = frozenset(
    ("id", "order", "seat", "name", "hp", "status", "conditions", "acted", "advanced", "moved",
     "cover", "aim", "engaged", "spent", "readied", "attacks", "defences", "wounds", "hurt_since")
)  # fmt: skip


def creature_of(play: Play, name: str) -> Found:
    if found := creature_called(shelf_of(play), name):
        return found
    raise Missing(f"The bestiary has no “{name}”. Choose another creature for their numbers.")


def keep(play: Play, person: Person, foe: BaseFoe) -> None:
    """Store a person's foe between fights, unhurt, since the person carries the wounds."""
    game = particulars(play)
    game.set_numbers(unhurt := copy(foe), Numbers())
    if kept := play.get(game.kept, kept_id(person.id)):
        kept.foe = unhurt
    else:
        play.add(game.kept(id=kept_id(person.id), foe=unhurt))


def as_foe(play: Play, person: Person) -> BaseFoe:
    """As they last fought, wounds and all, or else as their numbers say. It is not yet added."""
    game = particulars(play)
    if kept := play.get(game.kept, kept_id(person.id)):
        foe: BaseFoe = copy(kept.foe)
    else:
        foe = game.make_foe(play, creature_of(play, person.creature))
        game.set_numbers(foe, person.numbers)
        keep(play, person, foe)
    foe.id, foe.name, foe.kind = play.new_id(), person.name, person.name
    foe.number, foe.hidden, foe.acted = 0, False, -1
    health = cast(Health, foe)
    health.hp = min(health.hp, person.hp or health.hp)
    return foe


def put_sheet_away(play: Play, person: Person, who: BaseCharacter) -> None:
    if kept := play.get(BaseKeptFoe, kept_id(person.id)):
        particulars(play).take_back(foe := copy(kept.foe), who)
        keep(play, person, foe)
        kept.hand, kept.renumbered = copy(who), False


def take_sheet_out(play: Play, person: Person, who: BaseCharacter) -> None:
    """Somebody who is hired again has all that they left with."""
    kept = play.get(BaseKeptFoe, kept_id(person.id))
    if kept is None or kept.hand is None:
        return
    lasting = [field.name for field in fields(who) if field.name not in PASSING]
    for name in particulars(play).belongings if kept.renumbered else lasting:
        setattr(who, name, getattr(kept.hand, name))


def heal_with_time(play: Play) -> None:
    """People who are out of a fight heal as the clock runs."""
    for old, new in list(play.touched()):
        if not (isinstance(old, BaseScene) and isinstance(new, BaseScene)) or new.fighting:
            continue
        for person in play.all(Person, _is_healing) if new.clock > old.clock else ():
            kept = play.get(BaseKeptFoe, kept_id(person.id))
            if kept and person.hp:
                hp = person.hp + new.clock // kept.HEALS_IN - old.clock // kept.HEALS_IN
                person.hp = hp if hp < kept.foe.hp else None


def _is_healing(person: Person) -> bool:
    return person.alive and bool(person.hp) and not person.fighter


def hand_over(play: Play, giver: Actor, taker: Actor) -> None:
    """The one takes the other's face, and their place on every map."""
    if face := play.get(Portrait, portrait_id(giver.id)):
        if own := play.get(Portrait, portrait_id(taker.id)):
            own.picture = face.picture
        else:
            play.add(Portrait(id=portrait_id(taker.id), picture=face.picture))
    for ground in play.all(Map):
        if token := play.get(Token, token_id(ground.id, giver.id)):
            play.add(Token(id=token_id(ground.id, taker.id), x=token.x, y=token.y))
            play.put(token.id, None)


def step_in(play: Play, person: Person, fighter: Actor) -> None:
    person.fighter, person.hired, person.here = fighter.id, isinstance(fighter, BaseCharacter), True
    presence.meet(play, person)
    hand_over(play, person, fighter)


def _without_fighter(play: Play, person: Person, fighter: Actor) -> None:
    person.fighter, person.hired = None, False
    kept, left = play.get(BaseKeptFoe, kept_id(person.id)), max(1, cast(Health, fighter).hp)
    person.hp = left if kept and left < kept.foe.hp else None


def step_out(play: Play, person: Person, fighter: Actor) -> None:
    _without_fighter(play, person, fighter)
    hand_over(play, fighter, person)
    take_away(play, [fighter.id])


def follow_fighters(play: Play) -> None:
    """People share their fighters' names and fates. The table calls this after every command."""
    heal_with_time(play)
    altered = {
        new.id: new
        for old, new in play.touched()
        if isinstance(old, FIGHTERS) and isinstance(new, FIGHTERS)
        if old.alive != new.alive or old.name != new.name
    }
    gone = {old.id: old for old in play.removed() if isinstance(old, FIGHTERS)}
    if not (altered or gone):
        return
    for person in play.all(Person, lambda one: one.fighter in altered or one.fighter in gone):
        if fighter := altered.get(person.fighter or ""):
            person.name, person.dead = fighter.name, not fighter.alive
            person.fate = fighter.fate if person.dead else ""
            person.hired = fighter.alive and isinstance(fighter, BaseCharacter)
        else:
            _without_fighter(play, person, gone[person.fighter or ""])
            person.here = False
