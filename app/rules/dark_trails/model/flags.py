"""What a condition can do that a modifier cannot say. `Fighter.flagged` asks for one."""

from enum import StrEnum, auto
from typing import Literal

Immunity = Literal[
    "fire", "lightning", "acid", "poison", "suffocation", "slashing", "magic missiles", "spells",
    "death", "surprise", "disarming",
]  # fmt: skip


class Flag(StrEnum):
    """The flags that suit any condition."""

    NO_ACTIONS = auto()
    COMPELLED = auto()  # any action but recovering brings a warning, and a gang's member does none
    HELD = auto()  # can only try to break free
    MUST_RECOVER = auto()  # can only use the condition's remedy
    MUST_FLEE = auto()
    MUST_ATTACK = auto()
    FIXATED = auto()  # attacks nobody but the other, for as long as the other stands
    SHUNS = auto()  # will not attack the other
    DRAWS_ATTACKS = auto()  # foes attack the bearer first
    DRAWS_FIRE = auto()  # likewise, but only foes that are shooting
    IGNORED = auto()  # foes leave the bearer alone
    ABSENT = auto()  # nobody can attack the bearer
    ALOFT = auto()  # nobody can reach the bearer in melee, nor the bearer them
    NO_WEAPONS = auto()
    IN_THE_DARK = auto()  # their checks have the fact `dark`
    SEES_INVISIBLE = auto()
    LOSES_AN_ATTACK = auto()
    NEEDS_HELP = auto()  # their own first aid cannot end it
    NO_SPEECH = auto()
    NO_THOUGHT = auto()
    FLAT_FOOTED = auto()
    HALF_SPEED = auto()
    NO_SPEED = auto()
    ONE_HANDED = auto()  # a creature with only claws and fangs loses an attack instead
    SPELLS_DEATH = auto()  # whoever bears it when its time runs out dies
    TAKES_MAXIMUM = auto()
    TAKES_CRITS = auto()
    NO_SPELLS = auto()
    NO_MIRACLES = auto()
    NO_HEALING = auto()  # they cannot lay on hands
    NO_ELIXIRS = auto()
    SOAKS = auto()  # its pool is temporary hit points
    FLAMMABLE = auto()  # fire does a d6 more, and catches half the time
    CUSHIONS_FALLS = auto()  # a DC 10 Reflex save for no damage, or else half. Its pool: most feet
    STOPS_FALLS = auto()  # likewise, with no damage and no save
    WAITS = auto()  # its `each_round` skips the round in which it is gained
    FADES = auto()  # its damage dice go down a step each round
    UNTIL_NEXT_DRAW = auto()  # ends when one of a journey's random encounters is played
    UNTIL_REPAIRED = auto()  # ends when the contraption that caused it is repaired


# Each switches on code that was written for one row or power of the book. Search for its name.
OneOffFlag = Literal[
    "takes_d16_crits", "takes_wider_crits", "fumbles_wider", "misses_hex",  # crits and fumbles
    "in_the_way", "tangled_up", "named",  # fumbles, fear and madness
    "oiled", "in_spirit_world", "stitching",  # classes
    "unseen", "bold", "unfaithful", "thorns", "rebounds",  # Blind Faith and Divine Shield
    "cats", "cheats_death", "passes_on",  # Nine Lives
    "deflects", "deflects_aimed", "deflects_surely", "draws_a_bullet",  # Ricochet
    "deflects_heavy", "reflects", "reflects_surely",  # Ricochet and the Duster
    "constricts",  # the Ophidian Tonic
    "attracts", "jinxes_guns", "slippery", "expecting", "horns", "bullet_teeth",  # corruption
    "bulletproof", "endless_rounds", "until_another", "lost_with_it",  # mercurial magic
    "while_it_lives", "strays", "bad_dreams", "bald", "clover", "spoils_casting", "hard_to_revive",
    "drops_on_fumbles", "heals_naturally", "side_steps",
    "magnetic", "blood_price", "misdirected",  # the Servo Arm, and atonement
]  # fmt: skip
