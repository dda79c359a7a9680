"""What magic conjures: attacks with no weapon behind them, and creatures."""

from dataclasses import replace

from app.rules.core.entry import Outcome
from app.rules.core.modifiers import bonus, steps
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails.calc import aiming, sheet
from app.rules.dark_trails.calc.sides import chase_lead, distance_to
from app.rules.dark_trails.engine import foes
from app.rules.dark_trails.engine.attacks import strike
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, number, scaled
from app.rules.dark_trails.model.book import Trait, Weapon, Wound
from app.rules.dark_trails.model.effects import Bolt, Damage, Summon, nested
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact
from app.rules.dark_trails.model.pieces.fighters import Band, Carried, Fighter, Foe
from app.rules.dark_trails.model.trackers import ON_THE_RUN
from app.rules.scenery.sight.aiming import shelter


def bolt(play: Play, moment: Moment, effect: Bolt) -> None:
    attacker, target = moment.other, moment.bearer
    if attacker is None or not attacker.standing or moment.depth > strike.DEEPEST:
        return
    title = f"{attacker.called}’s {effect.bolt.lower()} at {target.called}"
    opened = play.results[-1]
    if opened.rolls or opened.target != target.id:
        opened = play.begin(title, attacker, target)
    opened.title = title
    aim = _aim(moment, effect, attacker, target)
    if aim.band and not aim.mundane and (ward := target.immunity("magic missiles")):
        play.note(f"{ward} turns it aside", secret=target.secret)
        return
    feet = distance_to(play, attacker.id, target.id)
    if lead := chase_lead(play, attacker.id):
        if aim.band and not lead.band:
            play.warn("The chase has them out of range")
        band = aim.band and (lead.band or Band.LONG)
        aim = replace(aim, band=band, extra=(*aim.extra, ON_THE_RUN))
    elif effect.ranges and feet:
        if (band := aiming.band_at(aim.weapon, feet)) is None:
            play.warn(f"{feet} ft is past its reach of {effect.ranges[-1]} ft")
        aim = replace(aim, band=band or Band.LONG)
    aim = replace(aim, shelter=shelter(play, attacker.id, target.id))
    outcome = strike.strike(play, attacker, target, aim, None, moment.depth + 1).outcome
    if outcome and outcome.good:
        hit = replace(moment, depth=moment.depth + 1, aimed=effect.damage == "0")
        apply_effects(play, hit, effect.then)
    # `strike` rolls no crit for a bolt with no damage dice. One whose effects hurt gets it here.
    harmful = effect.damage == "0" and any(isinstance(e, Damage) for e in nested(effect.then))
    if outcome is Outcome.CRIT and harmful:
        strike.crit(play, replace(moment, wielder=attacker, aim=aim, dc=opened.rolls[0].total))


def _aim(moment: Moment, effect: Bolt, attacker: Fighter, target: Fighter) -> "aiming.Aim":
    dice, level = scaled(moment, effect.damage)
    if moment.raised:
        dice = str(parse(dice).stepped(steps(moment.raised)))
    weapon = Weapon(
        name=effect.bolt,
        damage={Wound(effect.wound): f"{dice}+{bonus(level)}" if level and "d" in dice else dice},
        traits=frozenset({Trait.NATURAL, Trait.OWN} if effect.melee else {Trait.OWN}),
        ranges=effect.ranges,
    )
    skill = None
    if effect.using is not None:
        terms = {
            "intelligence": sheet.ability(attacker, Ability.INTELLIGENCE),
            "level": scaled(moment, "CL")[1],
        }
        skill = tuple(term for name in effect.using for term in terms[name])
    ac = effect.ac
    if ac is not None:
        wards = sheet.condition_terms(target, {Fact.AC}, attacker)
        ac += bonus(term for condition, term in wards if condition.id == "enchanted")
    mundane = moment.casting is not None and moment.casting.mundane
    return aiming.Aim(
        Carried("conjured", bonus=effect.bonus, custom=weapon),
        None if effect.melee else Band.MEDIUM,
        into_melee=False if mundane else None,  # the judge says whom a miss catches
        extra=tuple(moment.raised),
        conjured=True,
        mundane=mundane,
        skill=skill,
        ac=ac,
    )


def summon(play: Play, moment: Moment, effect: Summon) -> None:
    who = moment.bearer
    hp = str(min(999, effect.hp_times * who.max_hp)) if effect.hp == "hit_points" else effect.hp
    fort, ref, will = effect.saves or (
        max(-30, min(bonus(sheet.save_terms(who, save)), 30)) for save in SAVES
    )
    count = max(1, min(number(play, moment, who, effect.count, "How many"), 250))
    hit_dice, deed = hp if parse(hp).pools else "1", play.deed
    model = Foe(
        id="", name=effect.summon, kind=effect.summon, gang=play.new_id(), base_ac=effect.ac,
        hp=1, max_hp=1, hit_dice=hit_dice, level=foes.hit_dice_level(hit_dice),
        weapons=(foes.natural_attack(effect.attack, effect.damage, effect.bonus),),
        notes=effect.notes, fearless=True, aim=who.id, action_dice=(20,) * effect.actions,
        rulings={
            Fact.INITIATIVE: effect.initiative, Fact.FORT: fort, Fact.REF: ref, Fact.WILL: will,
            Fact.SPEED: effect.feet - 30,
        },
    )  # fmt: skip
    foes.muster(play, model, [hp], count)
    play.deed = deed
    play.begin(f"{who.called} has company", who)  # a public result, for what follows
