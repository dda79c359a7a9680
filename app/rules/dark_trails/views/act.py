"""The Act screen: what the big button would do, and its chances."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from typing import Any

from pydantic import ValidationError

from app.rules.common.acting import refusal
from app.rules.core import modifiers
from app.rules.core.dice import step
from app.rules.core.entry import Outcome
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import Term
from app.rules.core.odds import percent
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import aiming, attack_odds, class_die, weapons
from app.rules.dark_trails.calc.acting import Action, attack_with, can_act, hindrance
from app.rules.dark_trails.calc.aiming import Aim, Move
from app.rules.dark_trails.calc.check_plans import MOST_BOONS
from app.rules.dark_trails.commands.combat import steps
from app.rules.dark_trails.commands.combat.attack import Attack, is_ranged, most_shots, move_fault
from app.rules.dark_trails.commands.combat.weapon_care import Draw
from app.rules.dark_trails.engine import riding
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.cards import Deck, deck_id
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.pieces.fighters import (
    Band,
    Carried,
    Character,
    Fighter,
    Foe,
    Repair,
)
from app.rules.dark_trails.model.trackers import Saddle, saddle_id
from app.rules.dark_trails.views.field import options, setting
from app.rules.dark_trails.views.fighters import WeaponView, clock, weapon_view
from app.rules.dark_trails.views.targets import (
    Target,
    as_far_as,
    chosen_target,
    marks,
    quarry,
    stride,
    unhurt,
)
from app.rules.scenery.measuring import gap
from app.rules.scenery.sight.aiming import OUT_OF_REACH, caution, in_the_way, met

# What the screen lets one choose about an attack, by the command's own field names.
CHOICES = (
    "boons",
    "range",
    "shots",
    "off_hand",
    "thrown",
    "move",
    "damage_type",
    "into_melee",
    "stunt",
    "cover",
)
MOST_COMPARED = 8


@dataclass(slots=True)
class Act:
    weapon: str
    gun: bool
    target: Target | None
    verb: str
    command: dict[str, Any] | None = None  # None when nothing can be done, and `problem` says why
    problem: str = ""
    dice: list[int] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    band: str = ""
    ac: int | None = None
    cover: str = ""  # what the map or the judge adds to that
    class_die: str = ""
    closing: str = ""  # how it first closes in, with no map
    short: int = 0  # by how many feet that still leaves it out of reach
    caution: str = ""  # what the map has against it, though it may be tried
    # Chances are kept as rounded text, so a change too small to show redraws nothing.
    odds: list[str] = field(default_factory=list)  # to hit, for each shot or blow
    crit: str = ""
    misfire: str = ""
    bar: tuple[tuple[str, str], ...] = ()  # hit, miss, and misfire or fumble, for the first
    boon_odds: str = ""  # for the first to hit, with one more Boon

    @property
    def needs_range(self) -> bool:
        return self.caution == OUT_OF_REACH


def _stance(see: Lens, fighter_id: str) -> Fighter | None:
    """A target with the fields that no odds depend on blanked, so a wound redraws no odds."""
    who = copy(see.get(Fighter, fighter_id))
    if who:
        who.hp = who.max_hp = who.acted = 0
        who.aim, who.engaged, who.notes = None, None, ""
        who.weapons = who.weapons if who.flagged("oiled") else ()  # oil needs empty hands
    return who


def _in_hand(who: Fighter, weapon_id: str | None) -> Carried:
    usable = [carried for carried in who.weapons if carried.state is not Repair.RUINED]
    if weapon_id == "unarmed" or not usable or (who.barehanded and not weapon_id):
        return weapons.fists(who)
    chosen = [carried for carried in usable if carried.id == weapon_id]
    return who.weapons[weapons.index_of(who, (chosen or usable)[0].id)]


def held(see: Lens, fighter_id: str, weapon_id: str | None) -> WeaponView | None:
    who = see.get(Fighter if see.judge else Character, fighter_id)
    return weapon_view(who, _in_hand(who, weapon_id)) if who else None


def takes_a_throw(see: Lens, fighter_id: str, target_id: str, weapon_id: str | None) -> bool:
    """Whether the map has the target beyond a blow with this weapon, but within a throw of it."""
    who = see.get(Fighter if see.judge else Character, fighter_id)
    weapon = _in_hand(who, weapon_id).kind if who else None
    if not weapon or is_ranged(weapon, False) or not is_ranged(weapon, True):
        return False
    apart = gap(see, fighter_id, target_id)
    return bool(apart and not apart.in_reach and apart.feet <= (weapon.ranges or [inf])[-1])


def longest_throw(see: Lens, fighter_id: str, weapon_id: str | None) -> int:
    """In feet, or 0 if it is not for throwing."""
    who = see.get(Fighter if see.judge else Character, fighter_id)
    weapon = _in_hand(who, weapon_id).kind if who else None
    return weapon.ranges[-1] if weapon and weapon.ranges and is_ranged(weapon, True) else 0


def _ranges(carried: Carried, look: Look) -> tuple[int, ...] | None:
    return () if "off_hand" in look else carried.kind.ranges


@lru_cache(1024)
def _attack(weapon: str, chosen: Look) -> Attack:
    """An attack with these choices. The ids are dummies, since `aims` does not read them."""
    return Attack.model_validate({"subject": "a", "target": "b", "weapon": weapon} | chosen)


def _refused(see: Lens, who: Fighter, action: Action, target: Fighter | None = None) -> str:
    def everyone() -> Iterator[Fighter]:
        return filter(None, (see(_stance, fighter_id) for fighter_id in see.ids(Fighter)))

    said = refusal(hindrance(who, action, target, everyone), see.judge)
    if target and Action.ATTACK in action and not said:
        return refusal(in_the_way(met(see, who.id, target.id), who, target), see.judge)
    return said


def _chosen(see: Lens, look: Look) -> Look:
    return look.only(*(name for name in CHOICES if see.judge or name not in Attack.judges_fields))


def barred(see: Lens, fighter_id: str, action: str = "plain", target_id: str | None = None) -> str:
    """Why this audience would be refused an `Action` of this name, if it would."""
    who = None if see.judge else see.get(Character, fighter_id)
    target = see(_stance, target_id) if target_id else None
    return _refused(see, who, Action[action.upper()], target) if who else ""


def _grip(carried: Carried) -> Action:
    """What holding this weapon asks of one's hands."""
    traits = carried.kind.traits
    both = Action.BOTH_HANDS if traits & {Trait.TWO_HANDED, Trait.LONG} else Action.PLAIN
    return both if Trait.NATURAL in traits else both | Action.WEAPON


def _other_weapon(see: Lens, who: Fighter) -> steps.Step:
    """In place of a weapon that they cannot hold, one that they can, or else their fists."""
    for other in who.weapons:
        serves = not weapons.fault(who, other) or steps.upkeep(who, other)
        if serves and not _refused(see, who, _grip(other)):
            draw = Draw(subject=who.id, weapon=weapons.key_of(who, other))
            return steps.Step(f"Draw the {other.kind.short_name or other.kind.name}", draw)
    return steps.Step("Use fists", Draw(subject=who.id, weapon="unarmed"))


def act(see: Lens, fighter_id: str, look: Look) -> Act | None:
    who = see.get(Fighter, fighter_id)
    if who is None or (isinstance(who, Foe) and not see.judge):
        return None
    carried = _in_hand(who, look.get("weapon"))
    target = chosen_target(see, who, look, not is_ranged(carried.kind, "thrown" in look))
    view = Act(carried.kind.name, carried.kind.gun, target, "Strike")
    chosen = _chosen(see, look)
    if problem := see(barred, who.id):
        rival = see(_stance, target.id) if target else None
        out = steps.way_out(who, rival) if can_act(who) else None
        view.verb, view.command = (out.verb, out.sent) if out else ("Cannot act", None)
        view.problem = problem
        return view
    if problem := _refused(see, who, _grip(carried)):
        view.problem = problem
        if not look.get("weapon"):
            instead = _other_weapon(see, who)
            view.verb, view.command = instead.verb, instead.sent
        return view
    clubbing = chosen.get("move") == Move.PISTOL_WHIP and carried.state is Repair.READY
    pressed = chosen.get("boons", "")
    boons = min(int(pressed), who.boons, MOST_BOONS) if pressed.isdecimal() else 0
    needed = steps.upkeep(who, carried, boons) or steps.change_of_weapon(who, carried)
    if needed and not clubbing:
        view.verb, view.command, view.problem = needed.verb, needed.sent, needed.problem
        return view
    if carried.kind.gun or is_ranged(carried.kind, "thrown" in chosen):
        view.verb = "Fire" if carried.kind.gun else "Let fly"
    other = see(_stance, target.id) if target else None
    if target is None or other is None:
        view.problem = "Nobody to attack."
        return view
    command = {"type": "attack", "subject": who.id, "target": target.id, "weapon": carried.id}
    try:
        attack = _attack(carried.id, chosen)
        attack.require_fit(other)
        feet = see(as_far_as, who.id, target.id, _ranges(carried, look))
        left = see(stride, who.id, target.id)
        aims = [aim for _, aim in attack.aims(who, feet, left, met(see, who.id, target.id))]
        if way := attack.approach(who, feet, left):
            view.closing, view.short = way.words("ft"), way.short
        if attack.move is Move.AT_MOUNT:
            saddle = riding.require_saddle(other, see.get(Saddle, saddle_id(other.id)))
            aims = [aiming.at_mount(aim, saddle.ac) for aim in aims]
    except Refusal as refused:
        view.problem = str(refused)
        return view
    except ValidationError:
        view.problem = "Those choices make no attack."
        return view
    if problem := _refused(see, who, attack_with(aims), other):
        view.problem = problem
        return view
    plans = [_plan(see, who, other, aim) for aim in aims]
    view.command, view.terms, view.band = command | chosen, list(plans[0].terms), aims[0].band or ""
    view.cover = aiming.cover_words(other, aims[0])
    longest = carried.kind.ranges[-1] if carried.kind.ranges and not attack.range else 0
    view.caution = caution(see, who.id, target.id, not aims[0].band, longest)
    view.dice = [step(20, modifiers.steps(plan.terms)) for plan in plans]
    if not aims[0].band:
        view.verb = "Strike"
    if see.judge or not (isinstance(other, Foe) and other.veiled):
        view.ac = plans[0].ac
    if die := aims[0].class_die(who):
        view.class_die = f"{die.name} d{class_die.sides(who)}"
    if see(options).odds:
        _add_odds(see, view, who, other, aims, plans[0], fanned=not attack.off_hand)
    return view


def aimed(see: Lens, fighter_id: str, look: Look) -> tuple[Target | None, str]:
    """At whom, and in which range band."""
    now = see(act, fighter_id, look)
    return (now.target, now.band) if now else (None, "")


def _prospects(see: Lens, who: Fighter, shooting: bool) -> tuple[attack_odds.Left, int | None]:
    """What the odds need of the table: the cards left, and the class die if it has been thrown."""
    deck = see.get(Deck, deck_id(who.seat)) if shooting else None
    thrown = isinstance(who, Character) and who.class_roll
    face = class_die.standing_face(who, see(clock), see(setting)[0]) if thrown else None
    return attack_odds.cards_left(deck.out) if deck else attack_odds.FULL, face


def _add_odds(
    see: Lens,
    view: Act,
    who: Fighter,
    target: Fighter,
    aims: list[Aim],
    plan: aiming.Plan,
    fanned: bool,
) -> None:
    first, (left, face) = aims[0], _prospects(see, who, any(aim.shot for aim in aims))
    found = attack_odds.of_attacks(who, target, aims, left, face, fanned, plan)
    view.misfire = percent(found[0][Outcome.MISFIRE]) if first.shot else ""
    if view.ac is None:  # all else would give a veiled AC away
        return
    view.odds = [percent(attack_odds.landing(odds)) for odds in found]
    view.crit = percent(found[0][Outcome.CRIT])
    spoilt = Outcome.MISFIRE if first.shot else Outcome.FUMBLE
    view.bar = (
        ("hit", view.odds[0]),
        *((str(one), percent(found[0][one])) for one in (Outcome.MISS, spoilt)),
    )
    if who.boons > first.boons:
        bolder = replace(first, boons=first.boons + 1)
        plan = _plan(see, who, target, bolder)
        view.boon_odds = percent(
            attack_odds.landing(attack_odds.of_one(who, bolder, plan, left, face))
        )


def _guard(see: Lens, target_id: str, facts: frozenset[Fact]) -> aiming.Guard | None:
    """The target's half of a plan, cached for all attackers. None if it differs between them."""
    target = see(_stance, target_id)
    if target is None or any(c.versus or c.id == "invisible" for c in target.conditions):
        return None
    return aiming.guard_of(target, facts, None)


def _plan(see: Lens, who: Fighter, target: Fighter, aim: Aim) -> aiming.Plan:
    return aiming.plan(who, target, aim, guard=see(_guard, target.id, frozenset(aim.facts)))


def _chances(see: Lens, who: Fighter, target_ids: list[str], look: Look) -> Iterator[str]:
    """The first attack's chance to hit each target. Blank if it is veiled or out of reach."""
    carried, grudging = _in_hand(who, look.get("weapon")), any(c.versus for c in who.conditions)
    ranges, last = _ranges(carried, look), None
    for target_id in target_ids:
        target, feet = see(_stance, target_id), see(as_far_as, who.id, target_id, ranges)
        veiled = isinstance(target, Foe) and target.veiled and not see.judge
        between = met(see, who.id, target_id)
        if (
            target is None
            or veiled
            or (between.blocked and not see.judge)
            or look.get("move") == Move.AT_MOUNT
        ):
            yield ""
            continue
        if grudging or last != (feet, between):
            try:
                attack = _attack(carried.id, _chosen(see, look))
                _, aim = attack.aims(who, feet, see(stride, who.id, target_id), between)[0]
            except (Refusal, ValidationError):
                yield ""
                continue
            own, facts = aiming.own_terms(who, target, aim), frozenset(aim.facts)
            last = (feet, between)
            left, face = _prospects(see, who, aim.shot)
        plan = aiming.plan(who, target, aim, own, see(_guard, target_id, facts))
        yield percent(attack_odds.landing(attack_odds.of_one(who, aim, plan, left, face)))


def target_odds(see: Lens, fighter_id: str, look: Look) -> dict[str, str]:
    """A character's chance against each foe, where there are a few to choose among."""
    standing = see(marks, False)
    who = see.get(Character, fighter_id) if 1 < len(standing) <= MOST_COMPARED else None
    found = _chances(see, who, [t.id for t in standing], look) if who and see(options).odds else ()
    return {target.key: chance for target, chance in zip(standing, found, strict=False) if chance}


def foe_odds(see: Lens, foe_id: str) -> str:
    """The chance that the weapon in a foe's hand hits its quarry."""
    foe, mark = see(unhurt, foe_id), see(quarry, foe_id)
    return next(_chances(see, foe, [mark.id], Look())) if foe and mark and see(options).odds else ""


def foe_buttons(see: Lens, foe_id: str) -> list[tuple[steps.Step, WeaponView | None]]:
    foe, mark = see(unhurt, foe_id), see(quarry, foe_id)
    target = mark and see(_stance, mark.id)
    if not foe or not target:
        return []
    feet = see(as_far_as, foe.id, target.id, None)
    found = steps.foe_steps(foe, target, feet, see(stride, foe.id, target.id))
    return [(one, weapon_view(foe, one.carried) if one.carried else None) for one in found]


@dataclass(slots=True)
class Ways:
    """The other ways to attack with a weapon."""

    moves: list[Move]
    shots: int
    barrels: bool
    throwable: bool
    wounds: list[str]
    off_hand: list[WeaponView]
    stunt: str  # what their class calls a declared move, if they can make one with it
    stunts: list[str]


def ways(see: Lens, fighter_id: str, weapon_id: str) -> Ways | None:
    who = see.get(Fighter, fighter_id)
    if who is None or (isinstance(who, Foe) and not see.judge):
        return None
    carried = _in_hand(who, weapon_id)
    weapon, both_hands = carried.kind, {Trait.TWO_HANDED, Trait.LONG}
    others = [
        other
        for other in who.weapons
        if other is not carried and not other.kind.traits & both_hands
    ]
    one_handed = bool(_refused(see, who, Action.BOTH_HANDS))
    out = {Move.PAIRED: one_handed, Move.CHARGE: _refused(see, who, Action.CHARGE)}
    moves = [move for move in Move if not out.get(move)]
    hand_free = not (one_handed or weapon.traits & both_hands)
    barrels = Trait.DOUBLE_BARREL in weapon.traits
    die = Aim(carried, Band.MEDIUM if is_ranged(weapon, False) else None).class_die(who)
    return Ways(
        stunt=die.stunt if die else "",
        stunts=list(die.stunts) if die else [],
        moves=[m for m in moves if not move_fault(who, carried, m, is_ranged(weapon, False, m))],
        shots=1 if one_handed and not barrels else most_shots(who, carried),
        barrels=barrels,
        throwable=Trait.THROWN in weapon.traits and Trait.MISSILE not in weapon.traits,
        wounds=list(weapon.damage),
        off_hand=[weapon_view(who, other) for other in others if hand_free],
    )


def flourishes(see: Lens, fighter_id: str, weapon_id: str | None) -> tuple[int, str]:
    """The ways that get buttons of their own: how many shots can be fanned, and a class's move."""
    who = see.get(Character, fighter_id)
    found = see(ways, fighter_id, weapon_id or "") if who and (who.career or who.fans) else None
    return (1 if found.barrels else found.shots, found.stunt) if found else (1, "")
