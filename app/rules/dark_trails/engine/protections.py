"""All that stands between harm and its victim: immunities, creatures' armour and magical wards."""

from collections.abc import Callable, Set

from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.effects.moment import Moment, number
from app.rules.dark_trails.engine.magic import casters, charms, workings
from app.rules.dark_trails.engine.one_offs import miracles, nine_lives
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import Caster, Upkeep, caster_id
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import Kind as PowerKind
from app.rules.scenery.measuring import gap

BURNING = ("on-fire", "alight", "tinder")
SPELLPROOF = "The spell does nothing to it"


def softer_dice(who: Fighter, magic: bool = False) -> list[Term]:
    """What wards take off a damage roll before it is thrown. A blow's is in `aiming.py`."""
    facts = {Fact.WOUNDED, *[Fact.MAGIC] * magic}
    found = sheet.condition_terms(who, facts, None)
    return sheet.item_terms(who, facts) + [term for condition, term in found if condition.charm]


def immunity(play: Play, who: Fighter, harm: Harm) -> None:
    if who.immunity(harm.kind):
        play.note(f"{harm.kind.capitalize()} does nothing to {who.called}", secret=who.secret)
        harm.points = 0


def resistance(play: Play, who: Fighter, harm: Harm) -> None:
    special = next((it for it in who.working if harm.kind.value in it.resists), None)
    if special and harm.takes == "hp":
        harm.cut(play, who, special.name, harm.points // 2)


def spellproof(play: Play, who: Fighter, moment: Moment) -> bool:
    """Asked before each effect of a power, since more than harm is kept off."""
    if not (moment.casting and who.immunity("spells")):
        return False
    known = workings.known_by(play, moment.casting)
    if known is None or known.power.kind not in (PowerKind.SPELL, PowerKind.MIRACLE):
        return False
    if not any(note.text == SPELLPROOF for note in play.results[-1].notes):
        play.note(SPELLPROOF, secret=who.secret)
    return True


def catches_fire(who: Fighter) -> bool:
    """Whether they burn readily, and are not burning yet."""
    ready = who.flagged(Flag.FLAMMABLE) or any(special.burns for special in who.working)
    return bool(ready) and not who.bears(*BURNING)


def flammable(play: Play, who: Fighter, harm: Harm) -> None:
    if (soaked := who.flagged(Flag.FLAMMABLE)) and catches_fire(who):
        harm.points += play.roll(Purpose.EFFECT, who, soaked.label, "d6").total


def broken_fall(play: Play, who: Fighter, harm: Harm) -> None:
    """The Cordial, the Duster and hovering soften a fall, and a Servo Arm may catch a ledge."""
    if harm.takes != "hp":
        return
    stops, cushions = (
        next((c for c in who.all_flagged(flag) if not c.pool or harm.feet <= c.pool), None)
        for flag in (Flag.STOPS_FALLS, Flag.CUSHIONS_FALLS)
    )
    held = play.get(Caster, caster_id(who.id)) if harm.feet else None
    arms = [k for k in (held.known if held else ()) if k.power.catches_ledges]
    if stops:
        harm.cut(play, who, stops.label, harm.points)
    elif arms and arms[0].upkeep is Upkeep.READY and checks.passes(play, who, Test.REF, 16):
        harm.cut(play, who, arms[0].power.name, harm.points)
    elif cushions:
        left = 0 if checks.passes(play, who, Test.REF, 10) else max(1, harm.points // 2)
        harm.cut(play, who, cushions.label, harm.points - left)


def bullet_shield(play: Play, who: Fighter, harm: Harm) -> None:
    for special in who.working if harm.ranged else ():
        if (
            harm.points
            and special.shielded_by
            and (shields := shields_of(play, who, special.shielded_by))
        ):
            shield = play.pick(who, shields)
            play.note(f"It swerves into {shield.called}")
            stray = Harm(Kind.AFTERMATH, "Took another’s bullet", harm.points, harm.source)
            harm.passed_on.append((shield, stray))
            harm.cut(play, who, special.name, harm.points)


def shields_of(play: Play, who: Fighter, kind: str) -> list[Foe]:
    """The foes of this kind, but for those whom a map puts more than 10 ft away (p. 152)."""
    found = play.all(Foe, lambda foe: foe.kind == kind and foe.standing and not foe.hidden)
    near = [foe.id for foe in found if not (to := gap(play, who.id, foe.id)) or to.feet <= 10]
    then = play.recall(f"shields/{who.id}", " ".join(near)).split()
    return [foe for foe in found if foe.id in then]


def armor(play: Play, who: Fighter, harm: Harm) -> None:
    for special in who.working if harm.takes == "hp" else ():
        for layer in special.armor:
            pierced = (layer.unless_crit and harm.crit) or (layer.unless_magic and harm.magic)
            if harm.kind is Kind.AFTERMATH:  # a crit's extra damage meets only armour that halves
                pierced = pierced or not layer.half
            if harm.wound not in layer.against or pierced or not harm.points:
                continue
            points = harm.points // 2 if layer.half else harm.points
            if layer.less:
                points = number(play, Moment(who, None, ""), who, layer.less, special.name)
            harm.cut(play, who, special.name, max(0, points))


def weapon_immunity(play: Play, who: Fighter, harm: Harm) -> None:
    if harm.wound and (ward := who.immunity(harm.wound)):
        harm.cut(play, who, ward, harm.points)


def temporary_hit_points(play: Play, who: Fighter, harm: Harm) -> None:
    for condition in who.all_flagged(Flag.SOAKS) if harm.takes == "hp" else ():
        if not (taken := min(harm.points, condition.pool)):
            continue
        harm.points, left = harm.points - taken, condition.pool - taken
        play.note(f"{condition.label}: {condition.pool} to {left}", secret=who.secret)
        if left:
            charms.revise(who, condition, pool=left)
            continue
        conditions.lift(play, who, condition.__eq__)
        if "lost_with_it" in condition.kind.flags and condition.casting:
            casters.lose(play, who, condition.casting.power, DAY)


def cannot_die(play: Play, who: Fighter, harm: Harm) -> None:
    """Leaves the last hit point, and the last point of each score."""
    if not (ward := who.immunity("death")) or harm.takes == "max_hp":
        return
    if isinstance(harm.takes, Ability):
        spare = who.score(harm.takes) - 1
    else:
        spare = who.hp - 1 if harm.takes == "hp" else 0
    if harm.points > spare:
        harm.points = max(0, spare)
        play.note(f"{who.called}: {ward}", secret=True)


# In the order that harm meets them, each with the kinds of harm that it concerns.
PROTECTIONS: tuple[tuple[Callable[[Play, Fighter, Harm], None], Set[Kind]], ...] = (
    (immunity, set(Kind)),
    (flammable, {Kind.FIRE}),
    (resistance, {Kind.FIRE, Kind.LIGHTNING, Kind.ACID, Kind.POISON}),
    (broken_fall, {Kind.FALL}),
    (bullet_shield, {Kind.BLOW}),
    (armor, {Kind.BLOW, Kind.AFTERMATH, Kind.IMPACT, Kind.BLAST, Kind.FIRE, Kind.ACID}),
    (miracles.holy_fire, {Kind.BLOW}),
    (weapon_immunity, {Kind.BLOW, Kind.IMPACT}),
    (miracles.rebound, {Kind.BLOW}),
    (nine_lives.pass_to_a_friend, {Kind.BLOW, Kind.AFTERMATH}),
    (nine_lives.cats, set(Kind) - {Kind.FALL}),
    (temporary_hit_points, set(Kind)),
    (cannot_die, set(Kind) - {Kind.JUDGE}),
)
