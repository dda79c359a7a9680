"""All that stands between harm and its victim: immunities, creatures' armour and magical wards."""

from collections.abc import Callable, Set

from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term, bonus
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet, twists
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance, number
from app.rules.dark_trails.engine.magic import casters, charms
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.effects import Damage, Twist, Who
from app.rules.dark_trails.model.facts import Fact, Source
from app.rules.dark_trails.model.pieces import DAY, Condition, Fighter, Foe

PROOF = {Kind.FIRE: Twist.FIREPROOF, Kind.POISON: Twist.POISONPROOF}


def immune(who: Fighter, kind: Kind) -> bool:
    return kind in PROOF and twists.twisted(who, PROOF[kind]) is not None


def softer_dice(who: Fighter, magic: bool = False) -> list[Term]:
    """What wards take off a damage roll before it is thrown. A blow's is in `aiming.py`."""
    found = sheet.condition_terms(who, {Fact.WOUNDED, *[Fact.MAGIC] * magic}, None)
    return [term for condition, term in found if condition.charm]


def _cut(play: Play, who: Fighter, harm: Harm, name: str, points: int) -> None:
    if not (points := min(points, harm.points)):
        return
    harm.points -= points
    if harm.roll:
        harm.roll.modifiers.append(Term(name, -points))
        harm.roll.total -= points
    else:
        play.note(f"{name} spares {who.called} {points}", secret=who.secret)


def immunity(play: Play, who: Fighter, harm: Harm) -> None:
    if immune(who, harm.kind):
        play.note(f"{harm.kind.name.capitalize()} does nothing to {who.called}", secret=who.secret)
        harm.points = 0


def bullet_shield(play: Play, who: Fighter, harm: Harm) -> None:
    for special in who.working if harm.ranged else ():
        if harm.points and special.shielded_by and (shields := _shields(play, special.shielded_by)):
            shield = play.pick(who, shields)
            play.note(f"It swerves into {shield.called}")
            stray = Harm(Kind.AFTERMATH, "Took another’s bullet", harm.points, harm.source)
            harm.passed_on.append((shield, stray))
            _cut(play, who, harm, special.name, harm.points)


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
            _cut(play, who, harm, special.name, max(0, points))


def holy_fire(play: Play, who: Fighter, harm: Harm) -> None:
    """Divine Shield's flames also guard everybody whom the same casting shields."""
    for shield in who.conditions:
        casting = shield.charm.casting if shield.charm and shield.id == "enchanted" else None
        caster = play.get(Fighter, casting.caster) if casting else None
        flames = twists.all_twisted(caster, Twist.THORNS) if caster else []
        if any(charms.same_casting(shield, flame) for flame in flames):
            burn = Damage(damage="d3", to=Who.OTHER)
            apply_effects(play, Moment(who, harm.source, "Holy fire"), (burn,))
            return


def uncuttable(play: Play, who: Fighter, harm: Harm) -> None:
    if harm.wound is Wound.SLASHING and (ward := twists.twisted(who, Twist.BLADEPROOF)):
        _cut(play, who, harm, ward.label, harm.points)


def rebound(play: Play, who: Fighter, harm: Harm) -> None:
    ward = twists.twisted(who, Twist.REBOUNDS)
    if ward and harm.source and harm.roll and chance(play, who, of="Rebound"):
        points = harm.points
        if Twist.CATS not in twists.of(ward).twists:  # only Divine Shield leaves Strength out
            points -= bonus(term for term in harm.roll.modifiers if term.source == Source.ABILITY)
        back = Harm(Kind.EFFECT, "Their own blow", max(1, points), who, magic=True)
        harm.passed_on.append((harm.source, back))
        _cut(play, who, harm, ward.label, harm.points)


def pass_to_a_friend(play: Play, who: Fighter, harm: Harm) -> None:
    ward, half = twists.twisted(who, Twist.PASSES_ON), harm.points // 2
    if ward and half and (friends := allies(play, who)):
        share = Harm(Kind.EFFECT, "A friend’s ward", half, who, magic=True)
        harm.passed_on.append((play.pick(who, friends), share))
        _cut(play, who, harm, ward.label, half)


def nine_lives(play: Play, who: Fighter, harm: Harm) -> None:
    cheats = twists.twisted(who, Twist.CHEATS_DEATH)  # read first, as the last cat ends the spell
    if (ward := twists.twisted(who, Twist.CATS)) and _spend_a_cat(play, ward):
        _cut(play, who, harm, ward.label, harm.points - max(1, harm.points // 2))
    spare = who.hp + sum(twists.of(c).pool for c in twists.all_twisted(who, Twist.SOAKS))
    if cheats and 0 < spare <= harm.points:
        _cut(play, who, harm, cheats.label, harm.points - spare + 1)
        feet = play.roll(Purpose.EFFECT, who, "Feet", "d100").total
        play.note(f"{who.called} cheats death, and is suddenly {feet} ft away")
        who.engaged = None


def _spend_a_cat(play: Play, ward: Condition) -> bool:
    """Everybody whom one casting guards shares the caster's nine cats."""
    for who in charms.sharing(play, ward):
        for cats in twists.all_twisted(who, Twist.CATS):
            if charms.same_casting(cats, ward) and (left := twists.of(cats).pool):
                charms.revise(who, cats, pool=left - 1)
                if left == 1:
                    charms.end_for_all(play, ward, Twist.CATS)
                return True
    return False


def temporary_hit_points(play: Play, who: Fighter, harm: Harm) -> None:
    for condition in twists.all_twisted(who, Twist.SOAKS) if harm.takes == "hp" else ():
        charm = twists.of(condition)
        if not (taken := min(harm.points, charm.pool)):
            continue
        harm.points, left = harm.points - taken, charm.pool - taken
        play.note(f"{condition.label}: {charm.pool} to {left}", secret=who.secret)
        if left:
            charms.revise(who, condition, pool=left)
            continue
        conditions.lift(play, who, condition.__eq__)
        if Twist.LOST_WITH_IT in charm.twists and charm.casting:
            casters.lose(play, who, charm.casting.power, DAY)


# In the order that harm meets them, each with the kinds of harm that it concerns.
PROTECTIONS: tuple[tuple[Callable[[Play, Fighter, Harm], None], Set[Kind]], ...] = (
    (immunity, PROOF.keys()),
    (bullet_shield, {Kind.BLOW}),
    (armor, {Kind.BLOW, Kind.IMPACT, Kind.BLAST}),
    (holy_fire, {Kind.BLOW}),
    (uncuttable, {Kind.BLOW, Kind.IMPACT}),
    (rebound, {Kind.BLOW}),
    (pass_to_a_friend, {Kind.BLOW}),
    (nine_lives, {Kind.BLOW}),
    (temporary_hit_points, set(Kind)),
)
