"""The two pure halves of an attack (pp. 61-64, 143): what goes into the roll, and the verdict."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.core.dice import CHAIN
from app.rules.core.entry import Die, Outcome
from app.rules.core.modifiers import Term
from app.rules.core.notation import Expression, parse
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.action_die import boon_steps, is_top
from app.rules.dark_trails.model.book import Trait, Weapon, Wound
from app.rules.dark_trails.model.cards import MISFIRES, RED_JOKER
from app.rules.dark_trails.model.careers import Bond, ClassDie
from app.rules.dark_trails.model.facts import Ability, Fact, Source
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Band, Carried, Cover, Fighter, Foe
from app.rules.scenery.sight.lines import CLEAR, Obstacle

BOTH_HANDS = frozenset({Trait.TWO_HANDED, Trait.LONG})
RANGE = {
    Band.SHORT: Term("Short range", 1, rule="range"),
    Band.LONG: Term("Long range", -1, rule="range"),
}


class Move(StrEnum):
    CHARGE = auto()
    TRIP = auto()
    DISARM = auto()
    SUBDUE = auto()
    PAIRED = auto()  # one attack with a pair of weapons
    PISTOL_WHIP = auto()
    AT_MOUNT = auto()  # at the animal under a rider


MOVES = {
    Move.CHARGE: Term("Charge", steps=1, rule="charge"),
    Move.DISARM: Term("Disarm", -2, rule="trait:disarm"),
    Move.PAIRED: Term("Paired", steps=1, rule="trait:paired"),
}


@dataclass(frozen=True, slots=True)
class Aim:
    """How one attack is made."""

    carried: Carried
    band: Band | None = None  # None in melee
    wound: Wound | None = None
    move: Move | None = None
    boons: int = 0
    extra: tuple[Term, ...] = ()
    can_crit: bool = True
    barrels: int = 1
    off_hand: bool = False
    stunt: str | None = None  # a trick shot, signature move or martial art, as declared
    into_melee: bool | None = None  # None: judged from who has traded blows
    conjured: bool = False  # made by a power, so it cannot fumble
    mundane: bool = False  # a thrown compound, which is conjured but no magic
    skill: tuple[Term, ...] | None = None  # in place of the ability and the class's bonus
    ac: int | None = None  # in place of the target's
    shelter: Obstacle = CLEAR  # what the map or the judge puts before the target
    feet: int | None = field(default=None, compare=False)  # what gave the band, for its note

    @property
    def weapon(self) -> Weapon:
        return self.carried.kind

    @property
    def shot(self) -> bool:
        return self.weapon.gun and self.band is not None

    @property
    def plain(self) -> "Aim":
        """The same weapon, held the same way, with nothing spent or risked on it."""
        move = self.move if self.weapon.gun else None
        return Aim(self.carried, self.band, self.wound, move, off_hand=self.off_hand)

    @property
    def chart(self) -> Wound:
        if self.move is Move.PISTOL_WHIP:
            return Wound.BLUNT
        return self.wound or next(iter(self.weapon.damage))

    @property
    def dice(self) -> Expression:
        weapon = self.weapon
        if self.move is Move.PISTOL_WHIP:
            return parse(weapon.as_club or "d3")
        dice = weapon.damage[self.chart]
        if weapon.spread and self.band:
            dice = weapon.spread[list(Band).index(self.band)]
        return parse(f"({dice})*{self.barrels}" if self.barrels > 1 else dice)

    @property
    def facts(self) -> set[Fact]:
        facts = {Fact.RANGED if self.band else Fact.MELEE}
        if not self.off_hand:
            facts.add(Fact.WEAPON_HAND)
        if self.off_hand or not BOTH_HANDS.isdisjoint(self.weapon.traits):
            facts.add(Fact.OFF_HAND)
        if self.shot:
            facts.add(Fact.GUN)
        if Trait.NATURAL in self.weapon.traits:
            facts.add(Fact.UNARMED)
        elif not self.conjured:
            facts.add(Fact.HANDLING)
        if self.weapon.metal:
            facts.add(Fact.METAL)
        if self.carried.bonded:
            facts.add(Fact.BONDED)
        if self.conjured and not self.mundane:
            facts.add(Fact.MAGIC)
        return facts

    def class_die(self, who: Fighter) -> ClassDie | None:
        """The Gloom, Deadeye, Lucha or Chi die that goes with this attack."""
        die, row = who.career and who.career.class_die, who.attainment
        return die if die and row and row.die and die.adds_to and die.when <= self.facts else None


def is_magic(attacker: Fighter, aim: Aim) -> bool:
    enchanted = aim.weapon.plus or Fact.MAGIC in aim.facts
    return bool(enchanted or ((die := aim.class_die(attacker)) and die.enchants))


def _plus(aim: Aim) -> list[Term]:
    weapon = aim.weapon
    return [Term(weapon.name, weapon.plus, rule="attack")] if weapon.plus else []


class Plan(NamedTuple):
    terms: tuple[Term, ...]
    ac: int
    crit_faces: int  # how many of the top faces crit
    fumble_faces: int
    every_hit_crits: bool


class Guard(NamedTuple):
    """The target's half of a plan."""

    openings: tuple[Term, ...]
    ac: int
    crit_faces: int
    every_hit_crits: bool


ATTACK = frozenset({Fact.ROLL, Fact.ACTION, Fact.PHYSICAL, Fact.SIGHT, Fact.ATTACK})


def at_mount(aim: Aim, ac: int) -> Aim:
    """Of two weapons, only the first is turned on the mount."""
    return replace(aim, ac=ac) if aim.move is Move.AT_MOUNT else aim


def band_at(weapon: Weapon, feet: int) -> Band | None:
    """The range band at this distance, or None if it is out of range."""
    bands = zip(Band, weapon.ranges or (), strict=False)
    return next((band for band, reach in bands if feet <= reach), None)


def own_terms(attacker: Fighter, target: Fighter, aim: Aim) -> tuple[Term, ...]:
    """The attacker's half of a plan. The target matters only to a `versus` condition."""
    facts = aim.facts
    terms = sheet.ability(attacker, Ability.AGILITY if aim.band else Ability.STRENGTH)
    if aim.carried.bonus:
        terms.append(
            Term(aim.weapon.short_name or aim.weapon.name, aim.carried.bonus, rule="attack")
        )
    terms += _plus(aim)
    terms += sheet.terms(attacker, ATTACK | facts, target) + sheet.unfamiliar(attacker, aim.carried)
    if aim.skill is not None:
        usual = (Source.ABILITY, Source.CLASS)
        terms = [*aim.skill, *(term for term in terms if term.source not in usual)]
    if isinstance(attacker, Foe) and (die := attacker.action_dice[attacker.spent]) != 20:
        terms.append(
            Term("Action die", steps=CHAIN.index(die) - CHAIN.index(20), rule="action-die")
        )
    if attacker.bears("mounted") and not attacker.bears(
        "high-ground"
    ):  # one row of the table, p. 143
        terms.append(Term("Mounted", 1, rule="mounted"))
    if aim.band in RANGE:
        terms.append(RANGE[aim.band])
    if aim.move in MOVES:
        terms.append(MOVES[aim.move])
    return (*terms, *boon_steps(aim.boons), *aim.extra)


def guard_of(target: Fighter, facts: Set[Fact], attacker: Fighter | None) -> Guard:
    forsaken = target.flagged("takes_wider_crits", attacker)
    return Guard(
        openings=tuple(_openings(target, {Fact.ATTACKED, *facts}, attacker)),
        ac=sheet.armor_class(target, facts, attacker),
        crit_faces=forsaken.count if forsaken else 1,
        every_hit_crits=any(
            target.flagged(flag, attacker) for flag in (Flag.TAKES_CRITS, "takes_d16_crits")
        ),
    )


def plan(
    attacker: Fighter,
    target: Fighter,
    aim: Aim,
    own: tuple[Term, ...] | None = None,
    guard: Guard | None = None,
) -> Plan:
    """A caller that compares many attacks passes in the halves that it already has."""
    own = own_terms(attacker, target, aim) if own is None else own
    guard = guard or guard_of(target, aim.facts, attacker)
    doomed = attacker.flagged("fumbles_wider")
    crit_faces = guard.crit_faces + _across_the_veil(attacker, target, aim)
    return Plan(
        terms=own + guard.openings,
        ac=aim.ac or guard.ac + _more_cover(target, aim),
        crit_faces=crit_faces if aim.can_crit else 0,
        fumble_faces=doomed.count if doomed else 1,
        every_hit_crits=guard.every_hit_crits,
    )


def _more_cover(target: Fighter, aim: Aim) -> int:
    """AC beyond the target's own cover. Cover does not stack, and is no help in melee (p. 62)."""
    if aim.shelter is CLEAR or not aim.band:
        return 0
    more = sheet.COVER[Cover(aim.shelter.cover)] - sheet.COVER[target.cover]
    return more if aim.shelter.ruled else max(0, more)


def cover_words(target: Fighter, aim: Aim) -> str:
    """The cover that the map or the judge gives. Blank if the target's own is better."""
    if aim.shelter is CLEAR or not aim.band or aim.ac:
        return ""
    given = sheet.COVER[Cover(aim.shelter.cover)]
    if aim.shelter.ruled or given >= max(1, sheet.COVER[target.cover]):
        return aim.shelter.words + (f": +{given} AC" if given else "")
    return ""


def _across_the_veil(attacker: Fighter, target: Fighter, aim: Aim) -> bool:
    """A soul-aegis crits on a 19 too, in the spirit world or against its natives (p. 52)."""
    if not aim.carried.bonded or attacker.bond is not Bond.SOUL_AEGIS:
        return False
    return bool(attacker.flagged("in_spirit_world")) or (isinstance(target, Foe) and target.spirit)


def damage_terms(attacker: Fighter, target: Fighter, aim: Aim) -> list[Term]:
    strength = (
        [] if aim.band or aim.skill is not None else sheet.ability(attacker, Ability.STRENGTH)
    )
    own = sheet.terms(attacker, {Fact.DAMAGE, *aim.facts}, target)
    return [
        *strength,
        *_plus(aim),
        *own,
        *boon_steps(aim.boons),
        *_openings(target, {Fact.WOUNDED, *aim.facts}, attacker),
    ]


def _openings(target: Fighter, facts: Set[Fact], attacker: Fighter | None) -> list[Term]:
    found = sheet.terms(target, facts, attacker)
    return [replace(term, label=f"Target {term.label.lower()}", source="") for term in found]


def verdict(plan: Plan, card: str | None, die: Die, total: int) -> Outcome:
    if card in MISFIRES:
        return Outcome.MISFIRE
    if card == RED_JOKER:
        return Outcome.CRIT
    if die.face <= plan.fumble_faces:
        return Outcome.MISS if card else Outcome.FUMBLE  # a safe card rules out a fumble
    if total < plan.ac and not is_top(die):
        return Outcome.MISS
    natural = die.sides >= 20 and die.face > die.sides - plan.crit_faces
    return Outcome.CRIT if natural or plan.every_hit_crits else Outcome.HIT
