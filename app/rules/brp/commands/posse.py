"""What BRP adds to the wagon and days in town."""

import re
from dataclasses import replace

from app.rules.brp.calc import sheet
from app.rules.brp.calc.weapon_names import armour_called, weapon_called
from app.rules.brp.commands.clock import AdvanceClock
from app.rules.brp.model.book import ARMOURS
from app.rules.brp.model.pieces import Carried, Character, Rack
from app.rules.common.pieces import BaseCharacter
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.posse import town, wagon
from app.rules.posse.items import Item, Items, item_words, with_item, without_item

NAME_IT = "Name an item or a weapon."
COUNTED = re.compile(r"(.+?) [×x] ?([1-9]\d{0,3})")


def item_of(words: str) -> Item:
    return Item(found[1], int(found[2])) if (found := COUNTED.fullmatch(words)) else Item(words)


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
    who.weapons = (*(held for held in who.weapons if held.id != weapon.id), weapon)
    return True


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
