"""Characters and foes as they are shown."""

from copy import copy
from dataclasses import dataclass

from app.rules.core.lens import Lens
from app.rules.core.modifiers import bonus
from app.rules.core.words import signed
from app.rules.dark_trails.calc import full_scores, sheet, weapons
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.commands.characters.recovery import BY_AID, mends
from app.rules.dark_trails.engine.initiative import initiative_terms
from app.rules.dark_trails.model.book import BIRTH_SIGNS, Trait, Weapon
from app.rules.dark_trails.model.cards import CARDS, MISFIRES, Deck, deck_id
from app.rules.dark_trails.model.effects import Damage, Until
from app.rules.dark_trails.model.facts import SAVES, Ability
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import (
    Carried,
    Character,
    Condition,
    Cover,
    Fighter,
    Foe,
    Repair,
    Status,
)
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.scene import Scene

GONE = (Repair.DROPPED, Repair.STUCK, Repair.RUINED)
ENDINGS = {
    Until.USED: "next roll",
    Until.NEXT_ACTION: "until they act",
    Until.NEXT_ATTACK: "until they attack",
    Until.AID: "until aided",
    Until.DOCTOR: "until treated",
    Until.MAGIC: "until magic heals it",
}


@dataclass(slots=True)
class Brief:
    """What a list needs of a fighter. It has no hit points, so a wound redraws no list."""

    id: str
    name: str
    called: str
    side: str
    kind: str | None  # None for a character
    number: int  # a foe's in its gang, a character's in the marching order
    status: Status
    alive: bool
    standing: bool
    hidden: bool
    buried: bool


@dataclass(slots=True)
class ConditionView:
    id: str
    key: str
    label: str
    text: str
    left: str
    remedy: str
    madness: str
    unnamed: bool  # a phobia or a disorder that the table has yet to name


@dataclass(slots=True)
class WeaponView:
    id: str
    key: str  # tells two of a kind apart
    name: str
    short_name: str
    damage: str
    deals: str  # in words, with what a hit adds: "1 + d6 fire"
    gun: bool
    ranged: bool
    load: int
    loaded: int
    spare: int
    supply: str  # "3 spare", or of things to throw "3 left"
    scattered: int
    reloading: int
    state: Repair
    at_hand: bool  # neither on the ground nor used up
    bonus: int
    defensive: bool
    bonded: bool


@dataclass(slots=True)
class FighterView:
    id: str
    name: str
    called: str
    status: Status
    alive: bool
    fate: str
    hurt: bool
    needs_aid: bool
    ac: int | None
    ac_varies: bool  # by the sort of attack
    cover: Cover
    conditions: list[ConditionView]


@dataclass(slots=True)
class Numbers:
    """A sheet's numbers: open for a character, the judge's alone for a foe."""

    hp: int
    max_hp: int
    level: int
    abilities: dict[Ability, int]
    full: dict[Ability, int]  # of those that are down for now
    saves: dict[str, int]
    initiative: int
    speed: int
    boons: int
    hexes: int
    crit_die: int
    fumble_die: int
    fans: bool
    weapons: list[WeaponView]


@dataclass(slots=True)
class Person:
    seat: str
    occupation: str
    grit: int
    max_grit: int
    birth_sign: str
    sign_card: str
    birth_luck: int
    cents: int
    body: bool
    readied: bool


def clock(see: Lens) -> int:
    return see.one(Scene).clock


def brief(see: Lens, fighter_id: str | None) -> Brief | None:
    who = see.get(Fighter, fighter_id)
    if who is None:
        return None
    kind = who.kind if isinstance(who, Foe) else None
    number = who.number if isinstance(who, Foe) else getattr(who, "rank", 0)
    return Brief(
        who.id, who.name, who.called, who.side, kind, number, who.status, who.alive, who.standing,
        who.secret, isinstance(who, Character) and who.buried,
    )  # fmt: skip


def fighter(see: Lens, fighter_id: str) -> FighterView | None:
    who = see.get(Fighter, fighter_id)
    if who is None:
        return None
    veiled = isinstance(who, Foe) and who.veiled and not see.judge
    return FighterView(
        id=who.id,
        name=who.name,
        called=who.called,
        status=who.status,
        alive=who.alive,
        fate=who.fate,
        hurt=who.hp < who.max_hp,
        needs_aid=who.alive and any(mends(BY_AID, condition) for condition in who.conditions),
        ac=None if veiled else sheet.armor_class(who),
        ac_varies=not veiled and bool(sheet.other_armor_classes(who)),
        cover=who.cover,
        conditions=[_condition(see, condition) for condition in who.suffers()],
    )


def _condition(see: Lens, condition: Condition) -> ConditionView:
    kind, left = condition.kind, ENDINGS.get(condition.until, "")
    if condition.ends is not None:
        left = time_words(condition.ends - see(clock))
    elif condition.shake:
        left = f"until a DC {condition.shake.dc} {condition.shake.test.capitalize()} roll"
    counted_down = condition.pool and kind.flags & {Flag.SOAKS, "cats"}
    detail = condition.bleed or (f"({condition.pool})" if counted_down else "")
    return ConditionView(
        id=condition.id,
        key=condition.key,
        label=f"{condition.label} {detail}".rstrip(),
        text=kind.text,
        left=left,
        remedy=(kind.remedy or "Recover") if condition.until is Until.EFFORT else "",
        madness=kind.name if "named" in kind.flags else "",
        unnamed="named" in kind.flags and condition.modifiers is None,
    )


def added_damage(weapon: Weapon) -> str:
    """What every hit deals besides, as " + d6 fire"."""
    hits = (one for one in weapon.on_hit if isinstance(one, Damage) and one.to == "bearer")
    return "".join(f" + {one.damage} {one.kind or ''}".rstrip() for one in hits)


def weapon_view(who: Fighter, carried: Carried) -> WeaponView:
    weapon = carried.kind
    damage = "/".join(dict.fromkeys(weapon.spread or weapon.damage.values()))
    added = f" {signed(weapon.plus)}" * bool(weapon.plus) + added_damage(weapon)
    return WeaponView(
        id=carried.id,
        key=weapons.key_of(who, carried),
        name=weapon.name,
        short_name=weapon.short_name or weapon.name,
        damage=damage,
        deals=damage + (added or " damage" * damage.isdecimal()),
        gun=weapon.gun,
        ranged=weapon.gun or Trait.MISSILE in weapon.traits,
        load=weapon.load,
        loaded=carried.loaded,
        spare=who.spare(carried),
        supply=f"{who.spare(carried)} {'left' if weapon.counted else 'spare'}",
        scattered=carried.scattered,
        reloading=carried.reloading,
        state=carried.state,
        at_hand=carried.state not in GONE and not (weapon.counted and not carried.spare),
        bonus=carried.bonus,
        defensive=Trait.DEFENSIVE in weapon.traits,
        bonded=carried.bonded,
    )


def numbers(see: Lens, fighter_id: str) -> Numbers | None:
    who = see.get(Fighter if see.judge else Character, fighter_id)
    if who is None:
        return None
    return Numbers(
        hp=who.hp,
        max_hp=who.max_hp,
        level=who.level,
        abilities={ability: who.score(ability) for ability in Ability},
        full=full_scores.lowered(who, see.get(Caster, caster_id(who.id))),
        saves={save: bonus(sheet.save_terms(who, save)) for save in SAVES},
        initiative=bonus(initiative_terms(who, see.one(Options))),
        speed=sheet.speed(who),
        boons=who.boons,
        hexes=who.hexes,
        crit_die=who.crit_die,
        fumble_die=who.fumble_die,
        fans=who.fans,
        weapons=see(arms, fighter_id),
    )


def person(see: Lens, character_id: str) -> Person | None:
    who = see.get(Character, character_id)
    if who is None:
        return None
    sign = BIRTH_SIGNS[who.birth_sign] if who.birth_sign else None
    return Person(
        seat=who.seat,
        occupation=who.occupation,
        grit=who.grit,
        max_grit=who.max_grit,
        birth_sign=f"{sign.name}: {sign.text}" if sign else "",
        sign_card=f"sign:{who.birth_sign}",
        birth_luck=who.birth_luck,
        cents=who.cents,
        body=who.body,
        readied=who.readied is not None,
    )


def secrets(see: Lens, foe_id: str | None) -> Foe | None:
    """A foe, for the judge alone. What a blow changes is blanked, so a blow redraws nothing."""
    foe = copy(see.get(Foe, foe_id)) if see.judge else None
    if foe:
        foe.hp, foe.acted, foe.aim, foe.engaged, foe.weapons = 0, 0, None, None, ()
    return foe


def deck(see: Lens, seat: str) -> tuple[int, int] | None:
    """The cards left, and how many of those misfire."""
    found = see.get(Deck, deck_id(seat))
    return (len(CARDS) - len(found.out), len(MISFIRES - found.out)) if found else None


@dataclass(slots=True)
class Vitals:
    """The numbers on a small card. A foe has no trade, and shows no Grit or Luck."""

    hp: int
    max_hp: int
    luck: int
    grit: int
    trade: str


def vitals(see: Lens, fighter_id: str) -> Vitals | None:
    who = see.get(Fighter if see.judge else Character, fighter_id)
    if isinstance(who, Character):
        return Vitals(who.hp, who.max_hp, who.luck, who.grit, who.trade)
    return Vitals(who.hp, who.max_hp, who.luck, 0, "") if who else None


def arms(see: Lens, fighter_id: str) -> list[WeaponView]:
    """Their weapons, the one in hand first."""
    who = see.get(Fighter if see.judge else Character, fighter_id)
    if who is None:
        return []
    hands = () if who.held else (weapons.fists(who),)
    return [weapon_view(who, carried) for carried in (*hands, *who.weapons)]


def chips(see: Lens, fighter_id: str) -> tuple[int, int] | None:
    found = see.get(Fighter if see.judge else Character, fighter_id)
    return (found.boons, found.hexes) if found else None


def remedies(see: Lens, fighter_id: str) -> list[ConditionView]:
    """The conditions that an action of their own would end."""
    who = see(fighter, fighter_id)
    return [condition for condition in who.conditions if condition.remedy] if who else []


def steady_sheet(see: Lens, character_id: str) -> Character | None:
    """A character with hit points, weapons and turn blanked, so a shot redraws no buttons."""
    who = copy(see.get(Character, character_id))
    if who:
        who.hp = who.acted = 0
        who.aim, who.engaged, who.weapons, who.readied = None, None, (), None
        who.rounds = {}
    return who
