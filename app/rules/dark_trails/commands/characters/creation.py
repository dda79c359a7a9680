"""Rolling up a character (pp. 9-14)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.common import characters
from app.rules.core.command import Command, Id, Name, Sender, Several
from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.rules.core.words import listed
from app.rules.dark_trails.calc.levels import BOOK_XP
from app.rules.dark_trails.commands.characters import birth_sign_choices, levelling, nights_end
from app.rules.dark_trails.commands.magic import learning
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.engine.initiative import join_fight
from app.rules.dark_trails.model.book import NAMES, OCCUPATIONS, WeaponId
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.goods import identified
from app.rules.dark_trails.model.pieces.fighters import Character, Status
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.posse.items import Item

Score = Annotated[int, Field(ge=0, le=40)]
HitPoints = Annotated[int, Field(ge=1, le=999)]


class AddCharacter(Command):
    """Make a character. Whatever is left out is rolled."""

    type: Literal["add_character"] = "add_character"
    name: Name | None = None
    seat: Id | None = None
    class_: Annotated[Id | None, Field(alias="class")] = None
    level: Annotated[int, Field(ge=0, le=20)] | None = None  # left out: 1 with a class, else 0
    abilities: dict[Ability, Score] = Field(default={})
    hp: HitPoints | None = None
    birth_sign: Annotated[int, Field(ge=1, le=30)] | None = None
    occupation: Annotated[int, Field(ge=1, le=100)] | None = None
    weapons: Annotated[tuple[WeaponId, ...], Field(max_length=20), Several] | None = None
    powers: learning.PowerIds | None = None  # may include mundane recipes
    sender = Sender.ANYONE
    judges_fields = frozenset(
        {"seat", "class_", "level", "abilities", "hp", "birth_sign", "occupation", "weapons"}
        | {"powers"}
    )

    def resolve(self, play: Play) -> None:
        seat = characters.open_seat(play, self.seat)
        if not play.seat.judge and not _room(play, seat):
            raise Refusal(f"A player can run {play.one(Options).folk_limit} characters at most.")
        if not play.seat.judge and _room(play, seat) <= len(_retired(play, seat)):
            raise Refusal("Retiring a character makes no room for another. Ask the judge for one.")
        who = self.roll_up(play, seat)
        play.text = f"{who.name}, {who.trade.lower()}, joins the posse."
        play.deed = f"adding {who.called}"
        if play.one(Scene).fighting:
            join_fight(play, seat.id)

    def roll_up(self, play: Play, seat: Seat) -> Character:
        posse = play.all(Character, absent_too=True)
        characters.require_room(posse, play.seat)
        name = self.name or _fresh_name(play, {other.called for other in posse})
        who = Character(
            id=play.new_id(), seat=seat.id, name=name, occupation="",
            hp=1, max_hp=1, grit=0, max_grit=0,
        )  # fmt: skip
        result = play.begin(name, play.add(who))
        who.rank = max((other.rank + 1 for other in posse if other.seat == seat.id), default=0)

        def given_or(value: int | None, label: str, dice: str) -> int:
            return play.roll(Purpose.CREATION, who, label, dice).total if value is None else value

        for ability in Ability:
            who.set_score(
                ability, given_or(self.abilities.get(ability), ability.capitalize(), "3d6")
            )
        who.grit = who.max_grit = (who.stamina + who.personality) // 2
        who.birth_luck, who.birth_sign = who.modifier(Ability.LUCK), self.birth_sign
        if who.birth_luck and not who.birth_sign:
            birth_sign_choices.roll_sign(play, who)
        who.hp = who.max_hp = self.hp or levelling.roll_hit_points(play, who, 4)
        self._take_up_trade(play, who, given_or(self.occupation, "Occupation", "d100"))
        if self.class_:
            self._start_in_class(play, who, self.class_)
        elif self.level is not None:
            who.level = self.level
        elif start := play.one(Options).start_level:
            who.xp, who.newcomer = BOOK_XP[start], True
        learning.endow(play, who, self.powers)
        result.title = f"{name}, {who.trade.lower()}"
        return who

    def _start_in_class(self, play: Play, who: Character, class_id: str) -> None:
        career, level = (
            levelling.take_class(play, who, class_id),
            1 if self.level is None else self.level,
        )
        if level not in career.levels:
            raise Refusal(
                f"The {career.name.lower()} has levels 1 to {max(career.levels)}, not {level}."
            )
        for _ in range(level):
            levelling.take_level(play, who)
        who.hp = who.max_hp = self.hp or who.max_hp
        levelling.roll_wealth(play, who)
        levelling.adopt_signature(play, who, [carried.id for carried in who.weapons])

    def _take_up_trade(self, play: Play, who: Character, row: int) -> None:
        def rolled(amount: str, label: str) -> int:
            return harm.number(play, who, amount, label, Purpose.CREATION)

        trade = OCCUPATIONS[row]
        who.occupation, who.medic = trade.name, trade.medical
        goods = trade.goods.format(trade.goods_dice and rolled(trade.goods_dice, "Goods"))
        supply = Item(trade.supply, rolled(trade.supply_count, "Goods"))
        who.items = tuple(identified(item) for item in (Item(goods), supply) if item.name)
        who.cents = 100 * (rolled("d4", "Dollars") + rolled(trade.dollars, "Dollars"))
        carried = (trade.weapon,) if self.weapons is None else self.weapons
        for weapon in carried:
            ammunition.arm(who, ammunition.issue(play, who, weapon))
        if self.weapons is None and (more := rolled(trade.weapon_count, "Weapons") - 1):
            who.set_spare(0, more)


def _fresh_name(play: Play, taken: set[str]) -> str:
    """Prefer an unused given name, since the screens call characters by their given names."""
    unused = [name for name in NAMES.given if name not in taken]
    given = play.dice.pick(play.key("name"), unused or NAMES.given)
    return f"{given} {play.dice.pick(play.key('name'), NAMES.family)}"


def _retired(play: Play, seat: Seat) -> list[Character]:
    return play.all(Character, lambda who: who.seat == seat.id and who.status is Status.RETIRED)


def _room(play: Play, seat: Seat) -> int:
    living = play.all(Character, lambda who: who.seat == seat.id and who.alive, absent_too=True)
    return max(0, play.one(Options).folk_limit - len(living))


class Deal(Command):
    """Fill a seat's hand with townsfolk, or deal one character where play starts at a level.

    A player is dealt once, and after that asks the judge.
    """

    type: Literal["deal"] = "deal"
    seat: Id | None = None
    sender = Sender.ANYONE
    judges_fields = frozenset({"seat"})

    def resolve(self, play: Play) -> None:
        seat = characters.open_seat(play, self.seat)
        dealt = play.all(Character, lambda who: who.seat == seat.id, absent_too=True)
        if not play.seat.judge and dealt:
            raise Refusal("You have been dealt your hand. Ask the judge for a fresh one.")
        if not (room := _room(play, seat)):
            raise Refusal(f"{seat.name}’s hand is full.")
        play.begin(f"{seat.name} is dealt a hand")
        nights_end.bury(play, seat.id)
        count = 1 if play.one(Options).start_level else room
        folk = [AddCharacter().roll_up(play, seat) for _ in range(count)]
        play.text = f"{seat.name} is dealt {listed(who.called for who in folk)}."
        play.deed = f"{seat.name}’s hand"
        if play.one(Scene).fighting:
            join_fight(play, seat.id)


class GiveCharacter(characters.GiveCharacter):
    """Hand a character to another seat."""

    def resolve(self, play: Play) -> None:
        super().resolve(play)
        if play.one(Scene).fighting:
            join_fight(play, play.find(Character, self.subject).seat)
