"""The facts that say which modifiers a roll takes, and the abilities behind them (p. 10)."""

from enum import StrEnum, auto
from typing import Literal

from app.rules.core import modifiers


class Fact(StrEnum):
    ROLL = auto()  # any roll of the action die: attacks, checks, saves, initiative
    ACTION = auto()  # attacks, ability and skill checks, casting
    PHYSICAL = auto()  # attacks, Reflex saves, and Strength, Agility and Stamina checks
    SIGHT = auto()  # attacks, and checks to spot something
    HANDLING = auto()  # attacks with a weapon, reloading, and checks that take nimble fingers
    DARK = auto()  # any check by somebody who is in the dark

    ATTACK = auto()
    DAMAGE = auto()
    ATTACKED = auto()  # an attack roll against the bearer
    WOUNDED = auto()  # a damage roll against the bearer
    MELEE = auto()
    RANGED = auto()
    GUN = auto()
    UNARMED = auto()
    WEAPON_HAND = auto()
    OFF_HAND = auto()  # the second of two weapons. One that takes both hands has both facts
    BONDED = auto()  # with a ghost iron or a soul-aegis
    METAL = auto()  # with a bullet or a metal weapon
    CRIT = auto()
    FUMBLE = auto()
    INITIATIVE = auto()
    AMBUSHED = auto()  # the initiative of a side that was sprung upon

    CHECK = auto()
    STRENGTH = auto()
    PERSONALITY = auto()
    SAVE = auto()
    FORT = auto()
    REF = auto()
    WILL = auto()
    GRIT = auto()

    AC = auto()
    SPEED = auto()
    HIT_POINTS = auto()
    LANGUAGES = auto()

    # What a check or save is about.
    SOCIAL = auto()
    SURPRISE = auto()
    SEARCH = auto()
    STEALTH = auto()
    TRAPS = auto()
    MIMICRY = auto()
    RIDING = auto()
    POISON = auto()
    ALCOHOL = auto()
    HEALING = auto()
    HEALED = auto()
    CASTING = auto()
    SAME_POWER = auto()  # casting the power that brought the condition on
    MAGIC = auto()
    UNDAMNED = auto()  # the magic comes from somebody who is known not to be Damned
    CORRUPTION = auto()
    REPAIR = auto()
    CONSTRUCTION = auto()
    DEAD_SPEAK = auto()
    CHEATING = auto()
    CRIME = auto()
    SHOWMANSHIP = auto()
    INVESTIGATION = auto()
    NAVIGATION = auto()
    SIDE_STEP = auto()
    CLIMBING = auto()
    CACTUS = auto()
    GRAPPLE = auto()
    GRAPPLED = auto()  # resisting a grapple, or breaking free
    TOWNSFOLK = auto()  # dealings with the law-abiding
    CRIMINALS = auto()


class Modifier(modifiers.Modifier[Fact]):
    always: Literal["passes", "fails"] | None = None  # settles a check, whatever the die shows


class Ability(StrEnum):
    STRENGTH = auto()
    AGILITY = auto()
    STAMINA = auto()
    PERSONALITY = auto()
    INTELLIGENCE = auto()
    LUCK = auto()


class Test(StrEnum):
    """Whatever is rolled on a d20 against a DC, or under Luck."""

    STRENGTH = auto()
    AGILITY = auto()
    STAMINA = auto()
    PERSONALITY = auto()
    INTELLIGENCE = auto()
    LUCK = auto()
    FORT = auto()
    REF = auto()
    WILL = auto()
    GRIT = auto()


SAVES = {Test.FORT: Ability.STAMINA, Test.REF: Ability.AGILITY, Test.WILL: Ability.PERSONALITY}


class Source(StrEnum):
    """Where a modifier came from, or what a roll is about, for a rule to find it again."""

    ABILITY = auto()
    CLASS = auto()
    CLASS_DIE = auto()
    BURNED_LUCK = auto()
