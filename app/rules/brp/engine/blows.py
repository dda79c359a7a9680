"""An attack against a parry or a dodge, and the damage that gets through."""

from dataclasses import dataclass, replace
from typing import Literal

from app.rules.brp.calc import d100, reach, sheet
from app.rules.brp.calc.acting import incapacity
from app.rules.brp.engine import harm, rolls
from app.rules.brp.engine.rolls import Chance, Ways
from app.rules.brp.model.book import Stat, Weapon
from app.rules.brp.model.difficulty import Difficulty
from app.rules.brp.model.pieces import Carried, Fighter, Foe, Ill, Options, Scene
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term
from app.rules.core.notation import parse
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.phone import moving
from app.rules.scenery.measuring import Reader, gap
from app.rules.scenery.sight.lines import CLEAR, Obstacle

Band = Literal["short", "medium", "long"]
RANGES: tuple[Band, ...] = ("short", "medium", "long")
BANDS = {"short": ("Point blank", Difficulty.EASY), "long": ("Long range", Difficulty.DIFFICULT)}
HALF_HIDDEN = ("half", "full")  # the fanzine has no rule for cover, so this is a house ruling
SILK_SNAPS = 91  # p. 52
EACH_FURTHER_DEFENCE = -30
SHIELD_AGAINST_MISSILES = 30


@dataclass(frozen=True, slots=True)
class Guard:
    chance: Chance
    parry: Carried | None = None  # or else it is a dodge

    @property
    def verb(self) -> str:
        return "Parry" if self.parry else "Dodge"


def guard_of(who: Fighter, against: Weapon, options: Options, clock: int) -> Guard | None:
    """The defence that they make by themselves, as their standing order has it."""
    if who.defence == "none" or incapacity(who, options) or against.kind == "firearm":
        return None
    made = who.defences.at(clock)
    tired = (
        [Term(f"Defence {made + 1} this round", EACH_FURTHER_DEFENCE * made, rule="defence")]
        if made
        else []
    )
    shifts = [("Against a missile", Difficulty.DIFFICULT)] if against.ranged else []
    dodge = sheet.rating(who, "dodge")
    # Help asked for with Dodge is for this, as nobody chooses when to dodge.
    dodging = Guard(rolls.chance_of(who, dodge, options, shifts=shifts, penalties=tired))
    guards = [] if who.has(Ill.LIFTED) else [dodging]
    for held in who.weapons:
        if held.kind.hp and not held.broken and (not against.ranged or held.id == "shield"):
            test = sheet.rating(who, held.kind.skill)
            if against.ranged:
                test = replace(test, percent=SHIELD_AGAINST_MISSILES)
            guards.append(Guard(rolls.unbidden(who, test, options, tired), held))
    wanted = [
        guard for guard in guards if who.defence == ("parry" if guard.parry else "dodge")
    ] or guards
    best = max(wanted, key=lambda guard: guard.chance.percent, default=None)
    return best if best and best.chance.percent else None


def has_weak_spot(who: Fighter) -> bool:
    """An Occulis has bone on its head and nothing on its body (p. 45)."""
    return isinstance(who, Foe) and who.creature == "occulis"


def measured(state: Reader, who: Fighter, target: Fighter, weapon: Weapon) -> Band:
    """The band that the map gives, or else the distance between the sides."""
    if not (weapon.ranged and weapon.range):
        return "medium"
    on_map = gap(state, who.id, target.id)
    metres = on_map.metres if on_map else moving.off_the_map(state, who, target)
    if on_map.in_reach if on_map else metres and metres <= reach.ARMS_REACH:
        return "short"
    return "long" if metres and metres > weapon.range else "medium"


@dataclass(frozen=True, slots=True)
class Aim:
    """All that goes into one attack."""

    who: Fighter
    target: Fighter
    weapon: Weapon
    chance: Chance
    guard: Guard | None
    weak_spot: bool = False

    @property
    def odds(self) -> Odds:
        return d100.blow_odds(
            self.chance.percent, self.guard.chance.percent if self.guard else None
        )


def aim(
    who: Fighter,
    target: Fighter,
    weapon: Weapon,
    options: Options,
    clock: int,
    ways: Ways = rolls.PLAIN,
    band: Band = "medium",
    weak_spot: bool = False,
    met: Obstacle = CLEAR,
) -> Aim:
    weak_spot = weak_spot and has_weak_spot(target)
    shifts = [BANDS[band]] if weapon.ranged and band in BANDS else []
    if weapon.ranged and met.cover in HALF_HIDDEN:
        shifts.append((met.words, Difficulty.DIFFICULT))
    shifts += [("At the body", Difficulty.DIFFICULT)] if weak_spot else []
    if who.score(Stat.STR) < weapon.needs_str or who.score(Stat.DEX) < weapon.needs_dex:
        shifts.append(("Too weak or clumsy for it", Difficulty.DIFFICULT))
    chance = rolls.chance_of(who, sheet.rating(who, weapon.skill), options, ways, shifts)
    guard = None if who.secret else guard_of(target, weapon, options, clock)  # nobody sees it come
    return Aim(who, target, weapon, chance, guard, weak_spot)


def exchange(play: Play, aimed: Aim, held: Carried | None = None) -> Outcome:
    """Roll the attack and any defence, and say what lands."""
    who, target, guard, result = aimed.who, aimed.target, aimed.guard, play.results[-1]
    attack = rolls.throw(play, who, aimed.chance, Purpose.ATTACK, held=held)
    attack.target, level, answer = target.id, rolls.level(attack), None
    if isinstance(who, Foe):
        who.quarry = target.id
    if attack.offer:
        attack.offer.reroll_odds = None if rolls.veiled(target) else d100.good(aimed.odds)
    if level.good and guard:
        defence = rolls.throw(play, target, guard.chance, held=guard.parry)
        how = f"{guard.parry.kind.name.lower()} parry" if guard.parry else "dodge"
        defence.label, answer = f"{target.called}’s {how}", rolls.level(defence)
        if defence.offer:  # the chance of turning the blow altogether
            odds = d100.check_odds(defence.against or 0)
            enough = (one for one in d100.LEVELS if not d100.blow(level, one).good)
            defence.offer.reroll_odds = sum(odds[one] for one in enough)
        scene = play.one(Scene)
        if scene.fighting:
            target.defences = target.defences.more(scene.clock)
        margin = d100.rank(level) - d100.rank(answer)
        if margin <= 0:
            result.stamp = "Parried" if guard.parry else "Dodged"
        if guard.parry:
            _strain(play, target, guard.parry, defence, 2 * margin if answer.good else 0)
            if held and margin < 0:
                _strain(play, who, held, None, -margin)
    if held:
        _strain(play, who, held, attack)
    result.outcome = attack.outcome = d100.blow(level, answer)
    return result.outcome


def _strain(play: Play, who: Fighter, held: Carried, roll: Roll | None, points: int = 0) -> None:
    snaps = held.kind.silk and roll is not None and roll.die.face >= SILK_SNAPS
    points = max(0, points) if held.kind.hp else 0
    if not snaps and not points:
        return
    worn = replace(
        held, wear=held.wear + points, broken=snaps or held.wear + points >= held.kind.hp
    )
    who.weapons = tuple(worn if other.id == held.id else other for other in who.weapons)
    what = "breaks" if worn.broken else f"takes {counted(points, 'point')}"
    play.note(f"{who.called}’s {held.kind.name.lower()} {what}")


def spend_shot(play: Play, who: Fighter, weapon_id: str) -> None:
    for held in who.weapons:
        if held.id == weapon_id and held.shots:
            spent = replace(held, shots=held.shots - 1)
            who.weapons = tuple(spent if other is held else other for other in who.weapons)
            play.note(f"{counted(held.shots - 1, 'shot')} left")


def bonus_dice(who: Fighter, weapon: Weapon) -> str:
    return "" if weapon.silk or weapon.kind == "firearm" else sheet.damage_bonus(who)


def roll_damage(play: Play, aimed: Aim, landed: Outcome) -> int:
    who, weapon = aimed.who, aimed.weapon
    # A special adds the weapon's most, unless its own special is to open a vein.
    mighty = landed is Outcome.CRIT or (landed is Outcome.SPECIAL and not weapon.bleeds)
    most = [Term("Full weapon damage", parse(weapon.damage).most, rule="attack")] if mighty else []
    points = play.roll(Purpose.DAMAGE, who, "Damage", weapon.damage, most).total
    if dice := bonus_dice(who, weapon):
        sign = -1 if dice[0] == "-" else 1
        label = f"Damage {'bonus' if sign > 0 else 'penalty'}{', to be halved' * weapon.ranged}"
        extra = play.roll(Purpose.DAMAGE, who, label, dice[1:]).total
        points += sign * (d100.half_up(extra) if weapon.ranged else extra)
    return max(0, points)


def land(play: Play, aimed: Aim, points: int, pierces: bool) -> int:
    """Take off the armour, and wound with the rest."""
    who, target = aimed.who, aimed.target
    armour = 0 if pierces or aimed.weak_spot else sheet.armour(target)
    if aimed.weapon.silk:
        armour = d100.half_up(armour)
    through = max(0, points - armour)
    harm.in_the_open(play, target, f"Something unseen hits {target.called} for {through}")
    if armour:
        stopped = f"{points} damage, less {armour} armour, is {through}"
        play.note(stopped, secret=rolls.veiled(target))
    elif pierces and sheet.armour(target):
        play.note("Armour is no help", secret=rolls.veiled(target))
    harm.wound(play, target, through, "Slain" if who.secret else f"Slain by {who.name}")
    return through


def tell_of(aimed: Aim, landed: Outcome, stamp: str, points: int) -> str:
    who, target = aimed.who.called, aimed.target.called
    if landed.good:
        return f"{who} {'critically ' * (landed is Outcome.CRIT)}hits {target} for {points}."
    if stamp and aimed.guard:
        return f"{target} {'parries' if aimed.guard.parry else 'dodges'} {who}."
    return f"{who} {'fumbles at' if landed is Outcome.FUMBLE else 'misses'} {target}."


def opponents(play: Play, subject: str, target: str) -> tuple[Fighter, Fighter]:
    if subject == target:
        raise Refusal("Choose somebody else to attack.")
    return rolls.living(play, subject), rolls.living(play, target)
