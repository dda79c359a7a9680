"""What is carried: adding to it, dropping it, and handing it on."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Id, Line
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import listed, some_of
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.goods import dollars
from app.rules.dark_trails.model.pieces import Carried, Character, Fighter, Item, Repair

MOST_ITEMS = 200
MOST_LETTERS = 10_000  # over all their items' names and notes, which undo stores whole
Count = Annotated[int, Field(ge=1, le=9999)]


def stow(who: Character, item: Item) -> None:
    for index, old in enumerate(who.items):
        if old.name == item.name and replace(old, count=item.count) == item:
            more = replace(old, count=old.count + item.count)
            who.items = (*who.items[:index], more, *who.items[index + 1 :])
            return
    if len(who.items) >= MOST_ITEMS:
        raise Refusal(f"Nobody can carry more than {MOST_ITEMS} different things.")
    if sum(len(one.name) + len(one.note) for one in (*who.items, item)) > MOST_LETTERS:
        raise Refusal(f"Nobody’s list of gear can run past {MOST_LETTERS:,} letters.")
    who.items += (item,)


def take_out(who: Fighter, name: str, count: int | None) -> Item:
    """Remove `count` of an item from their sheet, or all of it if that is None."""
    for index, old in enumerate(who.items if isinstance(who, Character) else ()):
        if old.name == name and isinstance(who, Character):
            taken = min(count or old.count, old.count)
            rest = (replace(old, count=old.count - taken),) if taken < old.count else ()
            who.items = (*who.items[:index], *rest, *who.items[index + 1 :])
            return replace(old, count=taken)
    raise Missing(f"{who.called} has no “{name}”.")


def item_words(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} × {item.count}"


def _portable(carried: Carried) -> bool:
    return not carried.kind.traits & {Trait.NATURAL, Trait.OWN}


def _disarm(who: Fighter, index: int) -> Carried:
    carried = who.weapons[index]
    if not _portable(carried):
        raise Refusal(f"{who.called} cannot part with that.")
    who.weapons = who.weapons[:index] + who.weapons[index + 1 :]
    state = Repair.READY if carried.state is Repair.DROPPED else carried.state
    # A foe's attack bonus and a ghost iron's bond do not pass with the weapon.
    bonus = carried.bonus if isinstance(who, Character) else 0
    return replace(carried, state=state, bonus=bonus, bonded=False, reloading=0)


class AddItem(Act):
    """Write something onto the sheet."""

    type: Literal["add_item"] = "add_item"
    name: Line
    count: Count = 1
    note: Line | None = None

    def resolve(self, play: Play) -> None:
        who, item = play.find(Character, self.subject), Item(self.name, self.count, self.note or "")
        stow(who, item)
        play.begin(f"{who.called} gets {item_words(item)}", who)


class Give(Act):
    """Hand an item, a weapon or money `to` a character. With no `to`, it is used up or spent."""

    type: Literal["give"] = "give"
    to: Id | None = None
    item: Line | None = None  # by name
    count: Count | None = None  # left out: all of it
    weapon: Id | None = None
    dollars: Annotated[Decimal, Field(gt=0, le=10**7, decimal_places=2)] | None = None

    def resolve(self, play: Play) -> None:
        who, told = play.find(Fighter, self.subject), []
        heir = _heir(play, who, self.to) if self.to else None
        if self.item:
            item = take_out(who, self.item, self.count)
            told.append(item_words(item))
            if heir:
                stow(heir, item)
        if self.weapon:
            carried = _disarm(who, weapons.index_of(who, self.weapon))
            told.append(f"the {carried.kind.name}")
            if heir:
                ammunition.arm(heir, carried)
        if cents := int(100 * (self.dollars or 0)):
            pay(who, cents)
            told.append(dollars(cents))
            if heir:
                heir.cents += cents
        if not told:
            raise Refusal("Name an item, a weapon or a sum.")
        verb = f"gives {heir.called}" if heir else "parts with"
        play.begin(f"{who.called} {verb} {listed(told)}", who)


def pay(who: Fighter, cents: int) -> None:
    purse = who.cents if isinstance(who, Character) else 0
    if cents > purse:
        raise Refusal(f"That is {dollars(cents)}, and {who.called} has {dollars(purse)}.")
    if isinstance(who, Character):
        who.cents -= cents


def _heir(play: Play, who: Fighter, to: str) -> Character:
    if to == who.id:
        raise Refusal("It takes two.")
    return play.find(Character, living(play, to).id)


def estate(who: Fighter) -> bool:
    """Whether there is anything to pass on."""
    return any(map(_portable, who.weapons)) or (
        isinstance(who, Character) and bool(who.items or who.cents)
    )


class PassGear(Act):
    """Hand on all that a character has, or loot a foe."""

    type: Literal["pass_gear"] = "pass_gear"
    to: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        heir, told = _heir(play, who, self.to), []
        if not estate(who):
            raise Refusal(f"{who.called} has nothing to pass on.")
        for carried in filter(_portable, who.weapons):
            ammunition.arm(heir, _disarm(who, who.weapons.index(carried)))
            told.append(carried.kind.name)
        if isinstance(who, Character):
            for item in who.items:
                stow(heir, item)
                told.append(item_words(item))
            told += [dollars(who.cents)] if who.cents else []
            heir.cents, who.cents, who.items = heir.cents + who.cents, 0, ()
        play.begin(f"{heir.called} takes {who.called}’s gear", who)
        play.note(some_of(told, 30))
