"""Changing a sheet: the judge's say over any number, and a player's over their own things."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import sheet
from app.rules.brp.commands.creation import Score
from app.rules.brp.commands.posse import change_armour, draw_spare, put_away
from app.rules.brp.engine import harm
from app.rules.brp.engine.rolls import Percent, character
from app.rules.brp.model.book import ARMOURS, WEAPONS, ArmourId, EyeId, Stat, WeaponId
from app.rules.brp.model.pieces import (
    Carried,
    Character,
    Defence,
    Draft,
    Fighter,
    Foe,
    Ill,
    Nature,
    Options,
    QiRule,
)
from app.rules.common import characters, editing
from app.rules.core.command import Act, Command, Id, Line, Name, Several, Text
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted

MOST_NAMED = 100
Count = Annotated[int, Field(ge=0, le=999)]
Most = Annotated[int, Field(ge=1, le=999)]
Signed = Annotated[int, Field(ge=-999, le=999)]


class Values(editing.Values):
    # Three of the characteristics share their names with Python's types.
    str_: Score | None = Field(None, alias="str", title="STR")
    con: Score | None = Field(None, title="CON")
    siz: Score | None = Field(None, title="SIZ")
    int_: Score | None = Field(None, alias="int", title="INT")
    pow_: Score | None = Field(None, alias="pow", title="POW")
    dex: Score | None = Field(None, title="DEX")
    app: Score | None = Field(None, title="APP")
    edu: Score | None = Field(None, title="EDU")
    max_hp: Most | None = None
    hp: Signed | None = None
    major_wound: Most | None = None
    max_power: Most | None = None
    power: Count | None = None
    max_stress: Most | None = Field(None, title="Max Stress")
    stress: Signed | None = None
    sanity: Annotated[int, Field(ge=0, le=99)] | None = None
    qi: Count | None = None
    qi_points: Count | None = None
    ac: Count | None = Field(None, title="Armour")
    eyes: Annotated[tuple[EyeId, ...], Field(max_length=11), Several] | None = None
    hidden: bool | None = None
    veiled: bool | None = Field(None, title="Numbers veiled")
    shielded: bool | None = None


def totals(who: Fighter, rule: QiRule) -> dict[str, Callable[[], int]]:
    """What is worked out and not stored."""
    found = {
        "max_hp": lambda: sheet.max_hp(who),
        "major_wound": lambda: sheet.major_wound(who),
        "max_power": lambda: sheet.max_power(who),
        "qi": lambda: sheet.qi(who, rule),
        "ac": lambda: sheet.armour(who),
    }
    if isinstance(who, Character):
        found["max_stress"] = lambda: sheet.max_stress(who)
    return found


class Edit(editing.Edit):
    """Set any number. Editing Stress starts no episode, and costs no Maximum Stress."""

    values: Values

    def set_value(self, play: Play, who: Fighter, name: str, value: int) -> object:
        derived = totals(who, play.one(Options).qi)
        old: object
        if name in derived:
            old = derived[name]()
            sheet.set_total(who, name, derived[name], value)
        elif name in list(Stat):
            old, who.scores = who.scores[Stat(name)], {**who.scores, Stat(name): value}
        else:
            old = super().set_value(play, who, name, value)
        most = f"max_{name}"
        if most in derived and value > derived[most]():
            sheet.set_total(who, most, derived[most], value)
        return old

    def pools(self, play: Play, who: Fighter) -> dict[str, int]:
        derived = totals(who, play.one(Options).qi)
        found: dict[str, int] = {}
        for name in ("hp", "power", "stress"):
            if most := derived.get(f"max_{name}"):
                found |= {name: getattr(who, name), f"max_{name}": most()}
        return found

    def settle(self, play: Play, who: Fighter) -> None:
        sheet.within_maxima(who)
        if self.values.hp is not None and who.hp > 0:
            who.end, who.fate = None, ""
            if who.hp > harm.FAINT:
                harm.relieve(who, Ill.UNCONSCIOUS)
        if isinstance(who, Foe):
            if who.alive and who.hp <= 0:
                harm.kill(play, who, "Slain")
            if self.values.shielded is False and who.creature != "rhknaus":
                raise Refusal("Only a Rh’knaus needs shielding from our world.")
            if who.shielded:
                who.exposed = 0


class SetSkill(Command):
    """Set the rating of a skill, trait or allegiance, by its name. Without one, strike it out."""

    type: Literal["set_skill"] = "set_skill"
    subject: Id
    name: Name
    percent: Percent | None = None
    nature: Nature = "skill"

    def resolve(self, play: Play) -> None:
        who, key = play.find(Fighter, self.subject), sheet.id_of(self.name)
        if self.percent is not None:
            if len(who.knacks) >= MOST_NAMED and key not in who.skills:
                raise Refusal(f"A sheet holds {MOST_NAMED} skills of its own at most.")
            old = sheet.find_rating(who, key)
            new = sheet.learn(who, self.name, self.percent, self.nature)
            title = f"{new.name} {f'{old.percent}% to ' if old else ''}{new.percent}%"
        else:
            old = sheet.rating(who, key)
            title = f"{old.name} {old.percent}% is struck out"
            if any(held.custom and held.custom.skill == key for held in who.weapons):
                raise Refusal(f"{who.called} needs that skill for its attack.")
            who.skills = {other: kept for other, kept in who.skills.items() if other != key}
            who.knacks = {other: kept for other, kept in who.knacks.items() if other != key}
            who.expertise = {other: kept for other, kept in who.expertise.items() if other != key}
            if isinstance(who, Character):
                who.ticks, who.lessons = who.ticks - {key}, who.lessons - {key}
                if who.asking == key:
                    who.asking, who.aid = "", frozenset()
        sheet.within_maxima(who)
        play.begin(f"{who.called}: {title}", who, secret=isinstance(who, Foe))


class SetSpell(Command):
    """Teach a spell of any name, or take it away."""

    type: Literal["set_spell"] = "set_spell"
    subject: Id
    name: Name
    remove: bool = False

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        others = tuple(spell for spell in who.spells if spell != self.name)
        if len(others) >= MOST_NAMED:
            raise Refusal(f"A sheet holds {MOST_NAMED} spells at most.")
        who.spells = others if self.remove else (*others, self.name)
        title = f"{who.called} {'forgets' if self.remove else 'learns'} {self.name}"
        play.begin(title, who, secret=isinstance(who, Foe))


class Equip(Act):
    """Take up or drop a weapon, change armour, or give a standing order for defence."""

    type: Literal["equip"] = "equip"
    take: WeaponId | None = None  # a fresh one, if theirs was worn or broken
    drop: WeaponId | None = None
    armour: ArmourId | None = None
    helmet: bool | None = None
    defence: Defence | None = None

    def fresh(self, play: Play, who: Fighter, key: str) -> Carried:
        """A spare if they need one and have one. A worn one is replaced by its like."""
        old = next((held for held in who.weapons if held.id == key), None)
        needs = not old or old.broken
        if needs and isinstance(who, Character) and (spare := draw_spare(who, key)):
            put_away(play, who, key)
            return spare
        if old and (old.wear or old.broken):
            return Carried(key, custom=old.custom)
        if old and old.custom and isinstance(who, Character):
            put_away(play, who, key)
        return Carried(key)

    def resolve(self, play: Play) -> None:
        who, done = play.find(Fighter, self.subject), []
        result = play.begin(who.called, who, secret=isinstance(who, Foe))
        names = {held.id: held.kind.name for held in who.weapons}
        taken = self.take and self.fresh(play, who, self.take)
        who.weapons = tuple(held for held in who.weapons if held.id not in (self.take, self.drop))
        if taken:
            who.weapons += (taken,)
            done.append(f"takes up: {taken.kind.name}")
        if self.drop:
            done.append(f"drops: {names.get(self.drop, WEAPONS[self.drop].name)}")
        if self.armour:
            if isinstance(who, Character):
                change_armour(who, who.wears, self.armour)
            who.wears = self.armour
            done.append(
                f"wears: {ARMOURS[who.wears].name if who.wears in ARMOURS else 'no armour'}"
            )
        if self.helmet is not None:
            if isinstance(who, Character):
                change_armour(
                    who, *("helmet" if on else "none" for on in (who.helmet, self.helmet))
                )
            who.helmet = self.helmet
            done.append(f"{'puts on' if self.helmet else 'takes off'} a helmet")
        if self.defence:
            who.defence = self.defence
            ways = {"best": "defend as best they can", "none": "make no defence"}
            done.append(f"will {ways.get(self.defence, self.defence)}")
        if not done:
            raise Refusal("Say what to change.")
        result.title = f"{who.called} {'; '.join(done)}"


class CountShots(Act):
    """Say how many shots a character has for a ranged weapon. Without `shots`, stop counting."""

    type: Literal["count_shots"] = "count_shots"
    weapon: WeaponId
    shots: Count | None = None

    def resolve(self, play: Play) -> None:
        who, weapon = character(play, self.subject), WEAPONS[self.weapon]
        if not weapon.ranged or all(held.id != self.weapon for held in who.weapons):
            raise Refusal(f"{who.called} carries no such ranged weapon.")
        who.weapons = tuple(
            replace(held, shots=self.shots) if held.id == self.weapon else held
            for held in who.weapons
        )
        left = "shots are not counted" if self.shots is None else counted(self.shots, "shot")
        play.begin(f"{who.called}’s {weapon.name.lower()}: {left}", who)


class Describe(editing.Describe):
    """Rename one's own character, or keep their notes, gear and epitaph."""

    gear: Text | None = None
    epitaph: Line | None = None

    def set_own_fields(self, play: Play, who: Fighter) -> str | None:
        if not isinstance(who, Character):
            return None
        who.gear = self.rewritten("gear", who.gear)
        who.epitaph = self.rewritten("epitaph", who.epitaph)
        return f"{who.called}’s stone reads “{who.epitaph}”" if self.epitaph else None


class RemoveCharacter(characters.RemoveCharacter):
    """Take a character off the table, or tear up one that is half made."""

    def name(self, play: Play) -> str:
        draft = play.get(Draft, self.subject)
        return draft.name if draft else super().name(play)
