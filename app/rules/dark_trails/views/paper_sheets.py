"""A character as a printed sheet has them: every sum worked out, and nothing that will pass."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from app.rules.core.lens import Lens
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.words import counted, signed
from app.rules.dark_trails.calc import (
    aiming,
    casting_plans,
    check_plans,
    class_die,
    full_scores,
    sheet,
    weapons,
)
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.commands.combat.attack import is_ranged
from app.rules.dark_trails.commands.magic.healing import DICE
from app.rules.dark_trails.engine.initiative import initiative_terms
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.careers import Bond, Career, ClassDie, Feat, Gift
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact
from app.rules.dark_trails.model.goods import LIVERY, STOCK
from app.rules.dark_trails.model.magic import HEALING, Known
from app.rules.dark_trails.model.pieces.fighters import (
    Band,
    Carried,
    Character,
    Cover,
    Repair,
)
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.powers import Power, Quirk
from app.rules.dark_trails.views.casting import holdings, state_of
from app.rules.dark_trails.views.fighters import (
    ConditionView,
    WeaponView,
    added_damage,
    clock,
    fighter,
    weapon_view,
)

BONDS = {Bond.GHOST_IRON: "Ghost iron", Bond.SOUL_AEGIS: "Soul-aegis"}
SOUL_AEGIS = (
    "It mends itself, and regrows a shot each round. It crits on 19 against spirits and the "
    "un-dead, who need a DC 13 Will save to attack its bearer."
)
FANNING = "Fire a single-action gun up to its rate of fire, each shot 1d worse than the last."
GIFTS = {
    Gift.MOJO: ("Mojo", "Each Luck burned or lent buys a Mojo die. A point a level returns daily."),
    Gift.BALANCE: ("Balance", "+2 with people while walking the line."),
    Gift.DEAD_HEAD: (
        "Dead already",
        "Needs no air and ignores poison. Only stitching heals. Rises from death, for 1 Stamina.",
    ),
}
# Those that only steer the code are left off the sheet.
TRAITS = {
    Trait.DEFENSIVE: "defensive", Trait.DISARM: "disarms", Trait.PAIRED: "paired",
    Trait.SLOW: "slow", Trait.STUN: "stuns", Trait.TRIP: "trips",
    Trait.TWO_HANDED: "two-handed", Trait.LONG: "two-handed", Trait.RETURNING: "returns",
    Trait.SINGLE_ACTION: "single action", Trait.DOUBLE_BARREL: "two barrels",
}  # fmt: skip
ON_PAPER = {Fact.GUN: "gun", Fact.MELEE: "melee", Fact.UNARMED: "bare-handed"}


@dataclass(slots=True)
class WeaponLine:
    weapon: WeaponView
    bond: str  # "Ghost iron", "Soul-aegis" or nothing
    attack: str
    damage: str
    details: list[str]
    spare: str


@dataclass(slots=True)
class Move:
    name: str
    rule: str  # the roll, the cost or the sum: what no sheet can do without
    about: str = ""


@dataclass(slots=True)
class PowerLine:
    power: Power
    check: str
    state: str
    side_effects: list[Quirk]


@dataclass(slots=True)
class PaperSheet:
    abilities: dict[Ability, int]
    ac: int
    saves: dict[str, str]
    initiative: str
    speed: int
    weapons: list[WeaponLine]
    moves: list[Move]
    powers: list[PowerLine]
    healing: PowerLine | None
    healing_dice: dict[str, str]  # by the check's total: same, adjacent and opposite Path
    cures: dict[str, int]  # the dice that each ailment takes
    lasting: list[ConditionView]  # counted in the sums above
    passing: list[ConditionView]  # not counted, and neither are the lowered scores
    lowered: dict[Ability, int]  # as they stand for now
    mounts: dict[str, str]  # the numbers of each, by its name in their gear


def paper_sheet(see: Lens, character_id: str) -> PaperSheet | None:
    now, shown = see.get(Character, character_id), see(fighter, character_id)
    if now is None or shown is None:
        return None
    held, options = see(holdings, character_id), see.one(Options)
    who = replace(full_scores.rested(now, held), cover=Cover.NONE, barehanded=True)
    lasting = {condition.key for condition in who.conditions}
    powers = {k.id: _power_line(who, k, see(clock)) for k in casters.repertoire(who, held)}
    healing = powers.pop(HEALING, None)
    return PaperSheet(
        abilities={ability: who.score(ability) for ability in Ability},
        ac=sheet.armor_class(who),
        saves={save: _sum(sheet.save_terms(who, save)) for save in SAVES},
        initiative=_sum(initiative_terms(who, options)),
        speed=sheet.speed(who),
        weapons=[_weapon_line(who, one, options) for one in (*who.weapons, weapons.fists(who))],
        moves=list(_moves(who)),
        powers=list(powers.values()),
        healing=healing,
        healing_dice={
            band.printed: "/".join(map(str, DICE[band.roll.low].values()))
            for band in magic_tables.healing().rows
            if not band.fails
        },
        cures={ailment.name: ailment.dice for ailment in magic_tables.ailments().values()},
        lasting=[condition for condition in shown.conditions if condition.key in lasting],
        passing=[condition for condition in shown.conditions if condition.key not in lasting],
        lowered={a: now.score(a) for a in Ability if now.score(a) != who.score(a)},
        mounts={item.name: _mount(item.id) for item in who.items if item.id in LIVERY},
    )


def _sum(terms: Iterable[Term], zero: str = "+0") -> str:
    """Such as "+2 −1d"."""
    terms = list(terms)
    words = [signed(bonus(terms))] if bonus(terms) else []
    words += [f"{signed(steps(terms))}d"] if steps(terms) else []
    return " ".join(words) or zero


def _attack_and_damage(who: Character, aim: Aim) -> tuple[str, str]:
    nobody = replace(who, conditions=frozenset())  # a target that adds nothing
    die = aim.class_die(who)
    added = dict.fromkeys(die.adds_to if die else (), f" +d{class_die.sides(who)}")
    attack = _sum(aiming.own_terms(who, nobody, aim)) + added.get(Fact.ATTACK, "")
    damage = _sum(aiming.damage_terms(who, nobody, aim), "") + added.get(Fact.DAMAGE, "")
    own = f"{weapon_view(who, aim.carried).damage} {damage.strip()}".strip()
    return attack, own + added_damage(aim.weapon)


def _weapon_line(who: Character, carried: Carried, options: Options) -> WeaponLine:
    weapon, ranged = carried.kind, is_ranged(carried.kind, False)
    details = ["/".join(weapon.damage)] if not weapon.gun else []
    if weapon.ranges:
        details.append(f"range {'/'.join(map(str, weapon.ranges))} ft")
    if not ranged and is_ranged(weapon, True):
        details.append("thrown {}, {}".format(*_attack_and_damage(who, Aim(carried, Band.MEDIUM))))
    if weapon.load:
        details += [f"rate of fire {weapon.rate_of_fire}"]
        details += [f"reload {counted(weapon.reload, 'round')}"]
    details += dict.fromkeys(words for trait, words in TRAITS.items() if trait in weapon.traits)
    in_hand = _sum(initiative_terms(replace(who, weapons=(carried,), barehanded=False), options))
    if in_hand != _sum(initiative_terms(who, options)):
        details.append(f"initiative {in_hand}")
    if carried.state not in (Repair.READY, Repair.DROPPED):
        details.append(carried.state)
    attack, damage = _attack_and_damage(who, Aim(carried, Band.MEDIUM if ranged else None))
    spare = _spare(who, carried)
    bond = BONDS[who.bond] if carried.bonded and who.bond else ""
    return WeaponLine(weapon_view(who, carried), bond, attack, damage, details, spare)


def _spare(who: Character, carried: Carried) -> str:
    """Rounds that fit several guns are counted once, beside the first."""
    calibre, count = carried.kind.calibre, who.spare(carried)
    alike = [one for one in who.weapons if calibre and one.kind.calibre is calibre]
    if count and alike and alike[0] is not carried:
        return "shared"
    return weapon_view(who, carried).supply if count else ""


def _mount(mount_id: str) -> str:
    breed, quality = STOCK.mounts[LIVERY[mount_id][0]], STOCK.qualities[LIVERY[mount_id][1]]
    speed, dice = breed.speeds[0] + quality.speeds[0], max(1, breed.hit_dice + quality.grade)
    return f"{speed} ft, AC {breed.ac}, {dice}d8 hp, Will {signed(breed.will + quality.grade)}"


def _moves(who: Character) -> Iterator[Move]:
    if career := who.career:
        yield from _class_moves(who, career)
    if who.fans:
        yield Move("Fan the hammer", FANNING)


def _class_moves(who: Character, career: Career) -> Iterator[Move]:
    if die := career.class_die:
        yield from _die_moves(die, class_die.sides(who), career.bond)
    if career.bond is Bond.SOUL_AEGIS:
        yield Move(BONDS[career.bond], SOUL_AEGIS)
    yield from (Move(*GIFTS[gift]) for gift in GIFTS if gift in career.gifts)
    for feat in career.feats.values():
        yield Move(feat.name, _feat_rule(who, feat), feat.text)


def _die_moves(die: ClassDie, sides: int, bond: Bond | None) -> Iterator[Move]:
    rule = f"d{sides}."
    if die.adds_to:
        kind = "".join(f"{words} " for fact, words in ON_PAPER.items() if fact in die.when)
        where = f" with the {BONDS[bond].lower()}" if bond and Fact.BONDED in die.when else ""
        rolls = " and ".join(sorted(die.adds_to))
        once = ", rolled once a round" if Fact.ATTACK in die.adds_to else ""
        rule = f"d{sides}{once}, adds to {'' if where else kind}{rolls} rolls{where}."
    yield Move(f"{die.name} die", rule + " Those attacks are magical." * die.enchants)
    if die.stunt:
        named = []
        for name, effects in die.stunts.items():
            gains = [
                effect.gain + f" {effect.rounds} rd" * bool(effect.rounds)
                for effect in effects
                if isinstance(effect, Gain)
            ]
            named.append(f"{name} ({', '.join(gains)})" if gains else name)
        rule = f"Declare it, then hit with {class_die.STUNT_FACE}+ on that die."
        yield Move(die.stunt, f"{rule} Such as: {'; '.join(named).lower()}." if named else rule)


def _feat_rule(who: Character, feat: Feat) -> str:
    words = []
    if feat.test:
        die, terms, _ = check_plans.plan(who, Check(feat.test, topic=feat.topic))
        against = f" against {feat.against.capitalize()}" if feat.against else ""
        words.append(f"{die} {_sum(terms)}{against}" + f", DC {feat.dc}" * bool(feat.dc))
    if feat.special == "fame" and who.attainment:
        words.append(f"{who.attainment.fame}%")
    if feat.cost:
        words.append(f"costs {feat.cost} Personality")
    if feat.passengers:
        words.append("1 more to both for each passenger")
    if feat.rounds and feat.each_level:
        words.append(f"lasts {counted(feat.rounds * who.level, 'round')}")
    return f"{'; '.join(words)}." if words else ""


def _power_line(who: Character, known: Known, now: int) -> PowerLine:
    quirks = casting_plans.quirks_of(known)
    terms = casting_plans.own_terms(who, known)
    terms += [Term(quirk.name, quirk.bonus, quirk.steps) for quirk in quirks if not quirk.only_if]
    felt = [quirk for quirk in quirks if not quirk.plain]
    return PowerLine(known.power, _sum(terms), state_of(known, now), felt)
