"""Characters who were rolled up elsewhere."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from app.rules.common.characters import open_seat
from app.rules.core.command import Command, Id, Name, Text
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.state import Seat
from app.rules.core.words import counted, listed
from app.rules.dark_trails.calc.lookalikes import patterned_on, ranged_like
from app.rules.dark_trails.commands.characters.creation import AddCharacter, HitPoints, Score
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.engine.foes import wound_of
from app.rules.dark_trails.engine.initiative import join_fight
from app.rules.dark_trails.model.book import OCCUPATIONS, WEAPONS, Weapon
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.goods import identified
from app.rules.dark_trails.model.library import key_for, library
from app.rules.dark_trails.model.pieces.fighters import Carried, Character
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.posse.items import Item

MOST_CHARACTERS = 500
TRADES = {key_for(trade.name): row for row, trade in OCCUPATIONS.items()}
ARMS = {key_for(weapon.name).replace("-", ""): key for key, weapon in WEAPONS.items()}


class Arm(Frozen):
    name: Name
    damage: Amount
    ranged: bool = False  # a gun or a bow is known by its name

    @property
    def in_the_book(self) -> str | None:
        return ARMS.get(key_for(self.name).replace("-", ""))

    def improvised(self, play: Play, who: Character) -> Carried:
        """A weapon not in the book. A ranged one copies the nearest that is, bar its damage."""
        key = f"own-{key_for(re.sub(r'[(].*', '', self.name))}"
        # "Awl (as dart)" works as a dart, and "Bow saw (as club)" as a club.
        like = ranged_like(self.name.rpartition("(as ")[2]) or (self.ranged and "throwing-knife")
        if not like:
            weapon = Weapon(name=self.name, damage={wound_of(self.name): self.damage})
            return Carried(key, custom=weapon)
        weapon = patterned_on(like, self.name, self.damage)
        return replace(ammunition.issue(play, who, like), id=key, custom=weapon)


def _joined(notes: object) -> object:
    """Join notes that a preview gives as a list of lines."""
    return "\n".join(map(str, notes)) if isinstance(notes, list) else notes


class Arrival(Frozen):
    name: Name | None = None
    occupation: Name | None = None
    abilities: dict[Ability, Score]
    hp: HitPoints
    career: Name | None = None  # counts only if this campaign has such a class and level
    level: Annotated[int, Field(ge=0, le=99)] = 0
    weapons: Annotated[tuple[Arm, ...], Field(max_length=10)] = ()
    items: Annotated[tuple[Name, ...], Field(max_length=30)] = ()
    notes: Annotated[Text, BeforeValidator(_joined, json_schema_input_type=Text | list[str])] = ""
    unread: tuple[str, ...] = Field(default=(), exclude=True)  # sent by a preview, and ignored

    def arrive(self, play: Play, seat: Seat) -> Character:
        class_id = key_for(self.career or "")
        career = library(play).classes.get(class_id)
        trained = {"class": class_id, "level": self.level}
        trade = TRADES.get(key_for(self.occupation or ""))
        who = AddCharacter.model_validate(
            {"name": self.name, "abilities": self.abilities, "hp": self.hp}
            | {"occupation": trade or (1 if self.occupation else None)}
            | {"weapons": [arm.in_the_book for arm in self.weapons if arm.in_the_book]}
            | (trained if career and self.level in career.levels else {"level": 0})
        ).roll_up(play, seat)
        if self.occupation and not trade:
            who.occupation, who.items = self.occupation, ()
            play.results[-1].title = f"{who.name}, {who.trade.lower()}"
        who.items = tuple(identified(Item(name)) for name in dict.fromkeys(self.items)) or who.items
        who.notes = self.notes
        for arm in self.weapons:
            if not arm.in_the_book:
                ammunition.arm(who, arm.improvised(play, who))
        return who


class ImportCharacters(Command):
    """Add characters as the `characters` preview read them. Grit and birth signs are made here."""

    type: Literal["import_characters"] = "import_characters"
    characters: tuple[Arrival, ...] = Field(
        min_length=1,
        max_length=MOST_CHARACTERS,
        validation_alias=AliasChoices("characters", "items"),
    )
    seat: Id | None = None

    def resolve(self, play: Play) -> None:
        seat = open_seat(play, self.seat)
        result = play.begin("")
        folk = [arrival.arrive(play, seat) for arrival in self.characters]
        names = counted(len(folk), "character") if folk[4:] else listed(w.called for w in folk)
        result.title = f"{names} {'join' if folk[1:] else 'joins'} the posse"
        play.subject, play.deed = folk[0].id, f"adding {names}"
        if play.one(Scene).fighting:
            join_fight(play, seat.id)
