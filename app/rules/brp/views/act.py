"""What the big button would do, given all that this browser has chosen, and at what odds."""

from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from app.rules.brp.calc import acting, d100, reach, sheet
from app.rules.brp.commands import checks, creature_powers, sanity
from app.rules.brp.engine import blows, rolls
from app.rules.brp.engine.rolls import Chance, Ways
from app.rules.brp.model.book import EYES, Stat
from app.rules.brp.model.difficulty import Difficulty
from app.rules.brp.model.pieces import Character, Count, Fighter, Foe, Options, Scene
from app.rules.brp.views.field import foes, party
from app.rules.brp.views.fighters import Brief, brief, known, ratings
from app.rules.common.acting import refusal
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds
from app.rules.core.refusal import Refusal
from app.rules.people.model import Person
from app.rules.scenery.pieces import FEET
from app.rules.scenery.sight.aiming import (
    caution,
    in_the_way,
    lost_to_view,
    met,
    past_unseen_range,
    too_far,
    walled,
)
from app.rules.scenery.sight.lines import DEGREES

COMPLEMENTS = ("complements", "second", "third")  # the look's names for them


@dataclass(slots=True)
class Plan:
    test: str
    name: str
    percent: int
    terms: tuple[Term, ...]
    odds: Odds | None
    command: dict[str, Any] = field(default_factory=dict)
    ways: dict[str, Any] = field(default_factory=dict)  # the part of the command that augments
    guard: str = ""
    closing: str = ""  # how an attack first closes in, with no map
    short: int = 0  # by how many metres that still leaves it out of reach
    problem: str = ""  # why it would be refused
    band: str = ""  # of a missile
    caution: str = ""  # what the map has against it

    @property
    def good(self) -> float | None:
        return d100.good(self.odds) if self.odds else None


def _ways(who: Fighter, test: str, options: Options, look: Look) -> Ways:
    """A choice left over from another character or skill is dropped."""
    chosen = {name: look[name] for name in ("difficulty", "surprise") if name in look}
    expert = look.get("expert") if look.get("expert") in who.expertise.get(test, ()) else None
    others = [look[name] for name in COMPLEMENTS if look.get(name, test) != test]
    try:
        ways = Ways.model_validate({**chosen, "expert": expert, "complements": others})
        rolls.chance_of(who, sheet.rating(who, test), options, ways)
    except (Refusal, ValidationError):
        return rolls.PLAIN
    return ways


def _plan(chance: Chance, odds: Odds | None, ways: Ways, **command: Any) -> Plan:
    chosen, test = ways.model_dump(exclude_defaults=True), chance.test
    return Plan(test.id, test.name, chance.percent, chance.terms, odds, command | chosen, chosen)


def roll_plan(
    see: Lens,
    fighter_id: str,
    test: str,
    look: Look | None = None,
    called: Difficulty | None = None,
    modifier: int = 0,
) -> Plan | None:
    """`called` and `modifier` are what the judge has set, if it is they who ask."""
    who, options = known(see, fighter_id), see.one(Options)
    rating = sheet.find_rating(who, test) if who else None
    if who is None or rating is None:
        return None
    ways = _ways(who, test, options, look or Look())
    ways = ways.model_copy(update={"difficulty": called, "modifier": modifier}) if called else ways
    chance = rolls.chance_of(who, rating, options, ways)
    odds = d100.check_odds(chance.percent) if options.odds else None
    return _plan(chance, odds, ways, type="check", subject=who.id, test=test)


def struggle_plan(see: Lens, fighter_id: str, test: str, look: Look) -> Plan | None:
    """The resistance roll or opposed roll that is being set up, once enough of it is chosen."""
    who, options = known(see, fighter_id), see.one(Options)
    rival, typed = see.get(Fighter, look.get("rival")), look.get("against", "")
    if who and (person := see.get(Person, look.get("rival"))):
        return _against_a_person(see, who, person, test, look)
    if who is None or not (rival or (typed.isdecimal() and int(typed) <= 500)):
        return None
    other = {"target": rival.id} if rival else {"against": int(typed)}
    shown = options.odds and (see.judge or not rolls.veiled(rival))
    if look.get("more") == "resist":
        ours, theirs = (_stat(look.get(name)) for name in ("ours", "theirs"))
        ways = _ways(who, ours, options, look)
        rating = checks.resisting(
            who, ours, (rival, theirs) if rival else int(typed), poison="poison" in look
        )
        chance = rolls.chance_of(who, rating, options, ways)
        odds = d100.check_odds(chance.percent) if shown else None
        fields = {"characteristic": ours, "theirs": theirs, "poison": "poison" in look}
        plan = _plan(chance, odds, ways, type="resist", subject=who.id, **fields, **other)
        return plan if see.judge or not rolls.veiled(rival) else replace(plan, percent=0, terms=())
    own = see(roll_plan, who.id, look.get("ours", test), look)
    if own is None:
        return None
    answer = sheet.find_rating(rival, _answer(look, own.test)) if rival else None
    if rival and answer is None:
        return None
    percent = rolls.unbidden(rival, answer, options).percent if rival and answer else int(typed)
    command = own.command | other | {"type": "contest", "theirs": answer and answer.id}
    return replace(
        own, command=command, odds=d100.opposed_odds(own.percent, percent) if shown else None
    )


def _against_a_person(
    see: Lens, who: Fighter, person: Person, test: str, look: Look
) -> Plan | None:
    """Their numbers are only worked out by the roll, so there are no odds."""
    if look.get("more") == "resist":
        ours, theirs = (_stat(look.get(name)) for name in ("ours", "theirs"))
        ways = _ways(who, ours, see.one(Options), look).model_dump(exclude_defaults=True)
        command = {"type": "resist", "subject": who.id, "characteristic": ours, "theirs": theirs}
        return Plan(ours, ours.upper(), 0, (), None, command | ways | {"target": person.id})
    own = see(roll_plan, who.id, look.get("ours", test), look)
    if own is None:
        return None
    other = {"type": "contest", "target": person.id, "theirs": _answer(look, own.test)}
    return replace(own, command=own.command | other, odds=None)


def _answer(look: Look, test: str) -> str:
    return look.get("theirs") or checks.ANSWERS.get(test, test)


def _stat(name: str | None) -> Stat:
    return next((stat for stat in Stat if stat == name), Stat.STR)


def _stance(see: Lens, fighter_id: str) -> Fighter | None:
    """A fighter as of round 0, without what a blow changes but no odds depend on.

    It comes out equal after most attacks, which spares working out every button again.
    """
    who = see.get(Fighter, fighter_id)
    if who is None:
        return None
    defences = Count(0, who.defences.at(see.one(Scene).clock))
    who = replace(who, hp=min(who.hp, 1), wounds=(), acted=-1, attacks=Count(), defences=defences)
    who.hurt_since = None
    return replace(who, ticks=frozenset()) if isinstance(who, Character) else who


def _striker(see: Lens, fighter_id: str) -> Fighter | None:
    who = see(_stance, fighter_id)
    told = who and (see.judge or isinstance(who, Character))
    return replace(who, defences=Count()) if who and told else None


def _blow_plan(see: Lens, aimed: blows.Aim, ways: Ways, **command: Any) -> Plan:
    told = see.judge or not rolls.veiled(aimed.target)
    odds = aimed.odds if told and see.one(Options).odds else None
    plan = _plan(aimed.chance, odds, ways, subject=aimed.who.id, target=aimed.target.id, **command)
    if told and aimed.guard:
        plan.guard = f"{aimed.guard.verb} {aimed.guard.chance.percent}%"
    return plan


def attack_plan(
    see: Lens, fighter_id: str, target_id: str, weapon_id: str, look: Look | None = None
) -> Plan | None:
    who, target, look = see(_striker, fighter_id), see(_stance, target_id), look or Look()
    held = next((held for held in sheet.arms(who) if held.id == weapon_id), None) if who else None
    if who is None or target is None or held is None:
        return None
    options, weak_spot = see.one(Options), "weak_spot" in look
    ways = _ways(who, held.kind.skill, options, look)
    picked = next((band for band in blows.RANGES if band == look.get("range")), None)
    band = picked or blows.measured(see, who, target, held.kind)
    ruled = next((one for one in DEGREES if see.judge and one == look.get("cover")), None)
    between = met(see, who.id, target.id)
    aimed = blows.aim(
        who, target, held.kind, options, 0, ways, band, weak_spot, between.overruled(ruled)
    )
    extras = {"range": picked, "cover": ruled, "weak_spot": aimed.weak_spot}
    given = {name: value for name, value in extras.items() if value}
    plan = _blow_plan(see, aimed, ways, type="attack", weapon=held.id, **given)
    plan.band = band if held.kind.ranged else ""
    plan.caution = caution(see, who.id, target.id, not held.kind.ranged)
    feet = 0 if picked or plan.caution else reach.range_in_feet(held.kind)
    if feet and see(past_unseen_range, who.id, target.id, feet):
        plan.caution = "long range"
    if problem := refusal(in_the_way(between, who, target), see.judge):
        return replace(plan, problem=problem, odds=None)
    if not picked and (way := reach.approach(see, who, target, held.kind)):
        plan.closing, plan.short = way.words("m"), way.short
    return plan


def ray_plan(see: Lens, foe_id: str, target_id: str, power: str) -> Plan | None:
    who, target = see(_striker, foe_id), see(_stance, target_id)
    if not isinstance(who, Foe) or target is None or power not in EYES:
        return None
    aimed = creature_powers.aim_eye(who, target, power, see.one(Options), 0)
    plan = _blow_plan(see, aimed, rolls.PLAIN, type="eye_ray", power=power)
    feet = EYES[power].range * FEET["m"]
    return replace(plan, caution=caution(see, who.id, target.id, feet=feet))


def targets(see: Lens, of_a_foe: bool) -> list[Brief]:
    if of_a_foe:
        return see(party)
    return [foe for foe in see(foes) if not (foe.hidden or lost_to_view(see, foe.id))]


def likely_target(see: Lens, fighter_id: str, weapon_id: str) -> str | None:
    """Until one is chosen: the first whom the map lets this weapon reach, or else the first."""
    who = see(_stance, fighter_id)
    held = sheet.arms(who) if who else ()
    melee = any(one.id == weapon_id and not one.kind.ranged for one in held)
    living = [one.id for one in see(targets, isinstance(who, Foe)) if one.alive]
    clear = (one for one in living if not caution(see, fighter_id, one, melee))
    return next(clear, living[0]) if living else None


def has_weak_spot(see: Lens, fighter_id: str) -> bool:
    who = see.get(Fighter, fighter_id)
    return who is not None and blows.has_weak_spot(who)


def quarry(see: Lens, foe_id: str, picked: str | None) -> Brief | None:
    foe, folk = known(see, foe_id), (see(_stance, who.id) for who in see(party))
    characters = [who for who in folk if isinstance(who, Character)]
    if not isinstance(foe, Foe):
        return None
    unreached = see(walled, foe_id), see(too_far, foe_id, reach.range_on_a_map(foe))
    found = acting.quarry(foe, characters, picked, *unreached)
    return see(brief, found.id) if found else None


def barred(see: Lens, fighter_id: str) -> str:
    """Why this audience would be refused any action of theirs, if it would."""
    who = see.get(Fighter, fighter_id)
    return refusal(acting.hindrance(who, see.one(Options)), see.judge) if who else ""


@dataclass(slots=True)
class Complement:
    id: str
    name: str
    bonus: int
    chosen: bool
    look: dict[str, str]  # after tapping it


def complements(see: Lens, fighter_id: str, test: str, look: Look) -> list[Complement]:
    """Traits and allegiances first, then the skills that they have studied."""
    rule = see.one(Options).complements
    lines = [line for line in see(ratings, fighter_id) if line.trained and line.id != test]
    natures = {line.id: line.nature for line in lines}
    now = [look[name] for name in COMPLEMENTS if look.get(name) in natures]
    found = []
    for line in sorted(lines, key=lambda line: (line.nature == "skill", -line.percent)):
        if line.id in now:
            after = [key for key in now if key != line.id]
        elif rule == "each":
            after = [*(key for key in now if natures[key] != line.nature), line.id]
        else:
            after = [*now, line.id][-2 if rule == "surprise" and "surprise" in look else -1 :]
        tapped = dict(zip(COMPLEMENTS, (*after, "", "", ""), strict=False))
        found.append(
            Complement(line.id, line.name, d100.fifth(line.percent), line.id in now, tapped)
        )
    return found


def sanity_stakes(see: Lens, character_id: str, loss: str) -> str:
    who = see.get(Character, character_id)
    return "/".join(sanity.stakes(who, loss, see.one(Options))[:2]) if who else loss
