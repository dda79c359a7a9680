"""Whom an effect is aimed at, and whether a branch's test holds for them."""

from app.rules.core.play import Play
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.calc.acting import yet_to_act
from app.rules.dark_trails.calc.sides import allies, in_melee_with
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.effects import Who
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import HEALING
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.scene import Scene

FOR_THE_LIVING = (
    fx.Gain,
    fx.Save,
    fx.Lose,
    fx.Chips,
    fx.FreeAttack,
    fx.Crit,
    fx.Heal,
    fx.Fright,
    fx.Choose,
    fx.Bolt,
)


def needs_the_living(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Ask):
        return not (effect.anybody or effect.posthumous)
    return isinstance(effect, FOR_THE_LIVING)


def reaches_anyone(play: Play, bearer: Fighter, who: Who) -> bool:
    """Whether a condition's effect with this aim has somebody besides its bearer to fall on."""
    return who is Who.EVERYONE or (who in (Who.ALLY, Who.ALLIES) and bool(allies(play, bearer)))


def at_work(play: Play, effects: fx.Effects) -> fx.Effects:
    """The effects, less those that wait for a fight while there is none."""
    if play.one(Scene).fighting:
        return effects
    found: fx.Effects = ()
    for effect in effects:
        if isinstance(effect, fx.Branch) and effect.when == "fighting":
            found += effect.otherwise
        else:
            found += (effect,)
    return found


def named(play: Play, moment: Moment, who: Who) -> list[Fighter]:
    if who is Who.BEARER:
        return [moment.bearer]
    if who is Who.OTHER:
        return [moment.other] if moment.other else []
    if who is Who.WIELDER:
        return [moment.wielder] if moment.wielder else []
    if who is Who.EVERYONE:
        return play.all(Fighter, lambda anyone: anyone.standing and not anyone.secret)
    if who is Who.ALLIES:
        return allies(play, moment.bearer)
    if who not in moment.picked:
        friend = moment.other if who is Who.OTHERS_ALLY else moment.bearer
        enemy = moment.bearer if who is Who.OTHERS_ALLY else moment.other
        among = allies(play, friend) if friend else []
        among = [ally for ally in among if ally is not enemy]
        # Allies who are in melee with the enemy come first.
        close = [ally for ally in in_melee_with(play, enemy) if ally in among] if enemy else []
        moment.picked[who] = [play.pick(moment.bearer, close or among)] if among else []
        if not among:
            play.note("Nobody else is near enough to suffer for it")
    return moment.picked[who]


def holds(play: Play, moment: Moment, branch: fx.Branch, who: Fighter) -> bool:
    armed = weapons.in_hand(who) is not None
    if who is moment.wielder and moment.aim:
        armed = Trait.NATURAL not in moment.aim.weapon.traits
    match branch.when:
        case "coin":
            return chance(play, who, branch.chance)
        case "armed":
            return armed
        case "shooter":
            if who is moment.wielder and moment.aim:
                return moment.aim.band is not None
            return weapons.has_a_shot(who)
        case "has_ally":
            return bool(allies(play, who))
        case "thrown":
            return moment.aim is not None and Trait.THROWN in moment.aim.weapon.traits
        case "upright":
            return not who.flagged(Flag.NO_SPEED)
        case "yet_to_act":
            return yet_to_act(play.one(Scene), who)
        case "gun":
            return armed and who.weapons[0].kind.gun and who.weapons[0].loaded > 0
        case "bears":
            return any(c.goes_by(branch.condition) for c in who.conditions)
        case "outlives":
            ties = [c for c in who.conditions if branch.condition and c.goes_by(branch.condition)]
            rivals = play.all(Fighter, lambda f: f.standing and any(c.concerns(f) for c in ties))
            return bool(ties) and not rivals
        case "fighting":
            return play.one(Scene).fighting
        case "magical":
            return armed and bool(weapons.plus(who) or who.weapons[0].bonded)
        case "hurt":
            return who.hp < who.max_hp
        case "sapped":
            return Ability.STAMINA in who.sapped
        case "success":
            return moment.casting is not None and moment.casting.success
        case "healing":
            return moment.casting is not None and moment.casting.power == HEALING
    value = moment.tally if branch.when == "tally" else who.stamina
    return branch.at_least <= value and (branch.at_most is None or value <= branch.at_most)
