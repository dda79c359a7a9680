"""What BRP adds to the wagon and days in town, and buying and handing over gear."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import sheet
from app.rules.brp.calc.weapon_names import (
    ARMS,
    STATE,
    SUITS,
    armour_called,
    as_spare,
    weapon_called,
)
from app.rules.brp.commands.clock import AdvanceClock
from app.rules.brp.model.book import ARMOURS
from app.rules.brp.model.gear import as_one, item_of, rewritten, things_in
from app.rules.brp.model.pieces import Carried, Character, Rack
from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Act, Id, Line
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import capital
from app.rules.posse import fund, ledger, town, wagon
from app.rules.posse.items import MOST_LETTERS, Item, Items, item_words, with_item, without_item
from app.rules.posse.money import Dollars, in_cents

NAME_IT = "Name an item or a weapon."


def gear_of(who: Character) -> Items:
    """A sheet's gear is plain text. Each line is one item, such as "Torch × 3"."""
    lines = filter(None, (" ".join(line.split()) for line in who.gear.splitlines()))
    return tuple(map(item_of, lines))


def _written(items: Items) -> str:
    return "\n".join(map(item_words, items))


def worn(who: Character) -> list[str]:
    return ([ARMOURS[who.wears].name] if who.wears in ARMOURS else []) + ["Helmet"] * who.helmet


def _put_on(play: Play, who: Character, armour: str) -> bool:
    if who.helmet if armour == "helmet" else who.wears in ARMOURS:
        has = "a helmet" if armour == "helmet" else worn(who)[0].lower()
        play.note(f"{who.called} wears {has} already, so this is under gear. Change on the sheet")
        return False
    if armour == "helmet":
        who.helmet = True
    else:
        who.wears = armour
    play.note(f"{who.called} puts it on: armour {sheet.armour(who)}")
    return True


def take_up(play: Play, who: Character, name: str, weapon: Carried | None = None) -> bool:
    """Ready a thing that they have got, if it is a weapon or armour of a kind that they lack."""
    if armour := armour_called(name):
        return _put_on(play, who, armour)
    if not (weapon := weapon or weapon_called(name)):
        return False
    if any(held.id == weapon.id and not held.broken for held in who.weapons):
        play.note(f"{who.called} carries such a weapon already, so this is a spare, under gear")
        return False
    put_away(play, who, weapon.id)
    who.weapons += (weapon,)
    return True


def put_away(play: Play, who: Character, key: str) -> None:
    """Their weapon of this kind, if they have one, goes under gear to make way for another."""
    if old := next((held for held in who.weapons if held.id == key), None):
        who.weapons = tuple(held for held in who.weapons if held is not old)
        _write_down(who, Item(as_spare(old)))
        play.note(f"{as_spare(old)} goes under gear")


def _write_down(who: Character, item: Item) -> None:
    line = item_words(replace(item, name=as_one(item.name) or item.name))
    if len(who.gear) + len(line) >= MOST_LETTERS:
        raise Refusal(f"Nobody’s list of gear can run past {MOST_LETTERS:,} letters.")
    who.gear = f"{who.gear.rstrip()}\n{line}".lstrip()


def receive(play: Play, who: Character, item: Item, weapon: Carried | None = None) -> None:
    """Take one up if it can be, and write the rest down."""
    left = item.count - take_up(play, who, item.name, weapon)
    if weapon and left == item.count and as_spare(weapon) != item.name:
        _write_down(who, Item(as_spare(weapon)))
        left -= 1
    if left:
        _write_down(who, replace(item, count=left))


def _unpack(who: Character, fits: Callable[[str], object]) -> str | None:
    """Take the first such thing out of their gear, and give its name."""
    name = next((item.name for item in things_in(who.gear) if fits(item.name)), None)
    if name:
        _part_with(who, name, 1)
    return name


def change_armour(who: Character, old: str, new: str) -> None:
    """Each is an id, "helmet" or "none". What comes off goes under gear, and the new leaves it."""
    if old != new:
        _unpack(who, lambda name: armour_called(name) == new)
        if old != "none":
            _write_down(who, Item(ARMOURS[old].name if old in ARMOURS else "Helmet"))


def draw_spare(who: Character, key: str) -> Carried | None:
    """A whole weapon of this kind, out of their gear."""
    name = _unpack(
        who, lambda it: (held := weapon_called(it)) and held.id == key and not held.broken
    )
    return weapon_called(name) if name else None


def _in_hand(who: Character) -> list[Carried]:
    return [held for held in who.weapons if held.kind.kind != "natural"]


def carried(who: Character) -> list[str]:
    """The names of all that they could part with."""
    gear = (item.name for item in things_in(who.gear))
    return list(dict.fromkeys([*(held.kind.name for held in _in_hand(who)), *worn(who), *gear]))


def _part_with(who: Character, name: str, count: int) -> Carried | None:
    """Spares go before what is in hand or worn. It gives the weapon in hand, if that goes."""
    owed = count

    def fewer(item: Item) -> Item:
        nonlocal owed
        taken = min(owed, item.count) if item.name == name else 0
        owed -= taken
        return replace(item, count=item.count - taken)

    who.gear = rewritten(who.gear, fewer)
    weapon = next((held for held in _in_hand(who) if owed and held.kind.name == name), None)
    if owed > bool(weapon or name in worn(who)):
        raise Refusal(f"{who.called} has {'fewer than that' if count > 1 else f'no “{name}”'}.")
    if weapon:
        who.weapons = tuple(held for held in who.weapons if held is not weapon)
    elif owed and name == "Helmet":
        who.helmet = False
    elif owed:
        who.wears = "none"
    return weapon


class Give(Act):
    """Hand a weapon, armour or gear `to` a character, by its name. With no `to`, it is used up."""

    type: Literal["give"] = "give"
    item: Line
    count: wagon.Count = 1
    to: Id | None = None

    def resolve(self, play: Play) -> None:
        if self.to == self.subject:
            raise Refusal("It takes two.")
        who = play.find(Character, self.subject)
        # "Shotgun" will do for "Shotgun (broken)", if they have no other.
        like = [name for name in carried(who) if as_one(STATE.sub("", name)) == as_one(self.item)]
        item = Item(min(like, key=len, default=self.item), self.count)
        heir = play.find(Character, fund.taker(play, self.to).id) if self.to else None
        known = self.count == 1 and (item.name in ARMS or item.name.casefold() in SUITS)
        thing = f"the {self.item.lower()}" if known else item_words(item)
        deed = f"gives {thing} to {heir.called}" if heir else f"parts with {thing}"
        play.begin(f"{who.called} {deed}", who)
        weapon = _part_with(who, item.name, self.count)
        if heir:
            receive(play, heir, item, weapon)


class Buy(Act):
    """Buy anything, by its name. The books have no prices, so `dollars` is what the judge asks."""

    type: Literal["buy"] = "buy"
    item: Line
    count: wagon.Count = 1
    dollars: Annotated[Dollars, Field(title="Price for all")]  # for them all
    fund: bool = False  # the party pays

    def resolve(self, play: Play) -> None:
        who = play.find(Character, fund.taker(play, self.subject).id)
        item = Item(capital(self.item), self.count)
        ledger.buy(play, who, item, in_cents(self.dollars), self.fund)
        receive(play, who, item)


class Stow(wagon.Stow):
    """A line of a character's gear, or a weapon, into the wagon."""

    def move(self, play: Play, who: BaseCharacter) -> str:
        assert isinstance(who, Character)
        if self.item:
            rest, item = without_item(gear_of(who), self.item, self.count, who.called)
            who.gear = _written(rest)
            return wagon.load(play, item)
        if not self.weapon:
            raise Refusal(NAME_IT)
        held, rack = (
            next((one for one in who.weapons if one.id == self.weapon), None),
            play.one_or_new(Rack),
        )
        if held is None:
            raise Missing(f"{who.called} does not carry that weapon.")
        if len(rack.weapons) >= wagon.MOST_WEAPONS:
            raise Refusal(f"The {play.hooks.wagon} holds {wagon.MOST_WEAPONS} weapons at most.")
        who.weapons = tuple(one for one in who.weapons if one is not held)
        rack.weapons += (held,)
        return f"the {held.kind.name.lower()}"


class Unstow(wagon.Unstow):
    """An item or a weapon, from the wagon to a character."""

    def move(self, play: Play, who: BaseCharacter) -> str:
        assert isinstance(who, Character)
        if self.item:
            item = wagon.unload(play, self.item, self.count)
            if left := item.count - take_up(play, who, item.name):
                who.gear = _written(with_item(gear_of(who), replace(item, count=left)))
            return item_words(item)
        if not self.weapon:
            raise Refusal(NAME_IT)
        rack = play.one_or_new(Rack)
        held, rack.weapons = wagon.off_the_rack(rack.weapons, self.weapon)
        if any(one.id == held.id for one in who.weapons):
            raise Refusal(f"{who.called} carries one of those already.")
        who.weapons += (held,)
        return f"the {held.kind.name.lower()}"


class DaysInTown(town.DaysInTown):
    """Days in town, spent in safety. The fund pays."""

    def rest(self, play: Play) -> None:
        AdvanceClock(length=self.days, unit="days", safe=True).resolve(play)
