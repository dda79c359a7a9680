"""Things into and out of the posse's wagon. Each game says how its characters carry them."""

from typing import Annotated, Literal, Protocol, TypeVar

from pydantic import Field

from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Act, Command, Id, Line, Sender
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.posse import ledger
from app.rules.posse.fund import taker
from app.rules.posse.items import Item, item_words, with_item, without_item
from app.rules.posse.ledger import Fund

MOST_WEAPONS = 100
Count = Annotated[int, Field(ge=1, le=9999)]


def load(play: Play, item: Item) -> str:
    fund = play.one_or_new(Fund)
    fund.wagon = with_item(fund.wagon, item)
    return item_words(item)


def unload(play: Play, name: str, count: int | None) -> Item:
    fund = play.one_or_new(Fund)
    fund.wagon, item = without_item(fund.wagon, name, count, f"The {play.hooks.wagon}")
    return item


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Weapon = TypeVar("Weapon", bound=HasId)


def rack_keys(weapons: tuple[Weapon, ...]) -> list[str]:
    """Each weapon's id, with a number from the second of a kind on: "club", "club.2"."""
    ids = [weapon.id for weapon in weapons]
    return [f"{key}.{n + 1}" if (n := ids[:at].count(key)) else key for at, key in enumerate(ids)]


def off_the_rack(weapons: tuple[Weapon, ...], key: str) -> tuple[Weapon, tuple[Weapon, ...]]:
    """The weapon with this key, and the rest."""
    if key not in (keys := rack_keys(weapons)):
        raise Missing("There is no such weapon to take.")
    at = keys.index(key)
    return weapons[at], weapons[:at] + weapons[at + 1 :]


class Shift(Act):
    item: Line | None = None  # by name
    count: Count | None = None  # left out: all
    weapon: Id | None = None

    def move(self, play: Play, who: BaseCharacter) -> str:
        """Move it, and say what it was."""
        raise NotImplementedError


class Stow(Shift):
    """From a character to the wagon."""

    type: Literal["stow"] = "stow"

    def resolve(self, play: Play) -> None:
        who = play.find(BaseCharacter, self.subject)
        result = play.begin("", who)
        said = f"{who.called} stows {self.move(play, who)}"
        result.title = f"{said} in the {play.hooks.wagon}"
        ledger.record(play, said)


class Unstow(Shift):
    """From the wagon to a character."""

    type: Literal["unstow"] = "unstow"

    def resolve(self, play: Play) -> None:
        who = taker(play, self.subject)
        result = play.begin("", who)
        said = f"{who.called} takes {self.move(play, who)}"
        result.title = f"{said} from the {play.hooks.wagon}"
        ledger.record(play, said)


class StockWagon(Command):
    """Write something found into the wagon, or strike off what is `used` up."""

    type: Literal["stock_wagon"] = "stock_wagon"
    item: Line
    count: Count = 1
    used: bool = False
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        if self.used:
            said = f"uses up {item_words(unload(play, self.item, self.count))} from"
        else:
            item = play.hooks.new_item(play, Item(self.item, self.count))
            said = f"puts {load(play, item)} in"
        result = play.begin(f"{play.seat.name} {said} the {play.hooks.wagon}")
        ledger.record(play, result.title)
        if not self.used:
            result.highlight("loot", item_words(Item(self.item, self.count)))
