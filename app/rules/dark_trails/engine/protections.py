"""All that stands between harm and its victim: immunities, creatures' armour and magical wards."""

from collections.abc import Callable, Set

from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.effects.moment import Moment, number
from app.rules.dark_trails.engine.magic import casters, charms
from app.rules.dark_trails.engine.one_offs import miracles, nine_lives
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces import DAY, Fighter, Foe


def softer_dice(who: Fighter, magic: bool = False) -> list[Term]:
    """What wards take off a damage roll before it is thrown. A blow's is in `aiming.py`."""
    found = sheet.condition_terms(who, {Fact.WOUNDED, *[Fact.MAGIC] * magic}, None)
    return [term for condition, term in found if condition.charm]


def immunity(play: Play, who: Fighter, harm: Harm) -> None:
    if who.immunity(harm.kind):
        play.note(f"{harm.kind.capitalize()} does nothing to {who.called}", secret=who.secret)
        harm.points = 0


def bullet_shield(play: Play, who: Fighter, harm: Harm) -> None:
    for special in who.working if harm.ranged else ():
        if harm.points and special.shielded_by and (shields := _shields(play, special.shielded_by)):
            shield = play.pick(who, shields)
            play.note(f"It swerves into {shield.called}")
            stray = Harm(Kind.AFTERMATH, "Took another’s bullet", harm.points, harm.source)
            harm.passed_on.append((shield, stray))
            harm.cut(play, who, special.name, harm.points)


def _shields(play: Play, kind: str) -> list[Foe]:
    return play.all(Foe, lambda foe: foe.kind == kind and foe.standing and not foe.hidden)


def armor(play: Play, who: Fighter, harm: Harm) -> None:
    for special in who.working:
        for layer in special.armor:
            pierced = (layer.unless_crit and harm.crit) or (layer.unless_magic and harm.magic)
            if harm.wound not in layer.against or pierced or not harm.points:
                continue
            points = harm.points // 2 if layer.half else harm.points
            if layer.less:
                points = number(play, Moment(who, None, ""), who, layer.less, special.name)
            harm.cut(play, who, special.name, max(0, points))


def weapon_immunity(play: Play, who: Fighter, harm: Harm) -> None:
    if harm.wound and (ward := who.immunity(harm.wound)):
        harm.cut(play, who, ward.label, harm.points)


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


# In the order that harm meets them, each with the kinds of harm that it concerns.
PROTECTIONS: tuple[tuple[Callable[[Play, Fighter, Harm], None], Set[Kind]], ...] = (
    (immunity, set(Kind)),
    (bullet_shield, {Kind.BLOW}),
    (armor, {Kind.BLOW, Kind.IMPACT, Kind.BLAST}),
    (miracles.holy_fire, {Kind.BLOW}),
    (weapon_immunity, {Kind.BLOW, Kind.IMPACT}),
    (miracles.rebound, {Kind.BLOW}),
    (nine_lives.pass_to_a_friend, {Kind.BLOW}),
    (nine_lives.cats, {Kind.BLOW}),
    (temporary_hit_points, set(Kind)),
)
