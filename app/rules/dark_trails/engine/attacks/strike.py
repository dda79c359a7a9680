"""One shot or blow, from the card to the consequences (pp. 61-65)."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Offer, Outcome, Result, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import action_die, aiming, attack_odds, class_die, sheet
from app.rules.dark_trails.calc.aiming import Aim, Move
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.calc.sides import allies, friends_in_melee, within_five_feet
from app.rules.dark_trails.engine import checks, chips, conditions, harm, protections, riding
from app.rules.dark_trails.engine.attacks import class_rolls
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.one_offs import (
    contraptions,
    corruption,
    mercurial,
    miracles,
    ricochet,
)
from app.rules.dark_trails.model.book import CHARTS, Trait, Wound
from app.rules.dark_trails.model.cards import BLACK_JOKER, MISFIRES, RED_JOKER, face_bonus
from app.rules.dark_trails.model.effects import Damage, Mishap, OneOff
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import GunJinx
from app.rules.dark_trails.model.pieces.fighters import Band, Character, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.purposes import OwnPurpose
from app.rules.dark_trails.model.trackers import Chase
from app.rules.scenery.sight.lines import CLEAR

CAUSES = {
    Wound.BLUNT: "Beaten",
    Wound.FIREARMS: "Shot",
    Wound.PIERCING: "Run through",
    Wound.SLASHING: "Cut down",
    Wound.WRESTLING: "Broken",
}
# Charts call for attacks that can call for charts, so the chain is cut off at this depth.
DEEPEST = 4

# Magic's steps in each phase, in order. A step that gives an outcome overrules the roll and ends
# its phase. What lessens the damage is in `protections.py`.
Phase = Sequence[Callable[[Play, Blow], Outcome | None]]
AFTER_THE_CARD: Phase = (ricochet.second_card,)
AFTER_THE_ROLL: Phase = (
    corruption.slippery_hands,
    miracles.come_into_sight,
    ricochet.draw_the_bullet,
    ricochet.swerve,
    mercurial.chrome_skin,
    contraptions.magnet,
    miracles.unseen,
    ricochet.deflect,
)
AFTER_THE_BLOW: Phase = (miracles.strike_back,)


def strike(
    play: Play,
    attacker: Fighter,
    target: Fighter,
    aim: Aim,
    card: str | None = None,
    depth: int = 0,
    wanted: bool = True,
) -> Result:
    """Resolve an attack into the open result. A stray or a ricochet is not `wanted`."""
    result, blow = play.results[-1], Blow(attacker, target, aim, card, depth)
    _run_phase(AFTER_THE_CARD, play, blow)
    if blow.card in MISFIRES:
        result.outcome = Outcome.MISFIRE
        _give_chips_for_card(play, blow, "hexes")
        fumble(play, attacker, target, aim, "fumble-firearms", depth)
    else:
        _hit_or_miss(play, blow, wanted)
    _run_phase(AFTER_THE_BLOW, play, blow)
    return result


def _hit_or_miss(play: Play, blow: Blow, wanted: bool) -> None:
    attacker, target, aim, result = blow.attacker, blow.target, blow.aim, play.results[-1]
    outcome = result.outcome = _roll_to_hit(play, blow, wanted)
    overruled = _run_phase(AFTER_THE_ROLL, play, blow)
    if overruled and not (overruled.good and outcome.good):
        outcome = result.outcome = blow.roll.outcome = overruled
        blow.roll.offer = None
    if overruled is Outcome.MISS:  # turned aside, so it neither fumbles nor strays
        return
    if outcome.good:
        at_mount = aim.move is Move.AT_MOUNT and target.bears("mounted")
        (_wound_mount if at_mount else _wound_target)(play, blow)
        _slow_in_a_chase(play, attacker, target)
        if target.bears("mounted") and not at_mount:
            riding.rider_struck(play, target)
    elif outcome is Outcome.FUMBLE:
        chart = "fumble-ranged" if aim.band else "fumble-melee"
        fumble(play, attacker, target, aim, chart, blow.depth)
    elif wanted and not _hits_a_shield(play, blow):
        _miss(play, attacker, target, blow.aim, blow.card, blow.depth)


def _hits_a_shield(play: Play, blow: Blow) -> bool:
    """A missile that misses a foe may hit one of those who shield it, if it beats their AC."""
    for special in blow.target.working if blow.aim.band and blow.roll.die.face > 1 else ():
        kind = special.shielded_by
        if kind and (shields := protections.shields_of(play, blow.target, kind)):
            shield = play.pick(blow.target, shields)
            if blow.roll.total >= sheet.armor_class(shield, blow.aim.facts, blow.attacker):
                play.note(f"It swerves into {shield.called}")
                swerved = copy(blow)
                swerved.target = shield
                _wound_target(play, swerved)
                return True
    return False


def _run_phase(phase: Phase, play: Play, blow: Blow) -> Outcome | None:
    if not (blow.attacker.conditions or blow.target.conditions or play.get(GunJinx, GunJinx.id)):
        return None  # no magic is at work
    return next(filter(None, (step(play, blow) for step in phase)), None)


def _roll_to_hit(play: Play, blow: Blow, wanted: bool) -> Outcome:
    attacker, target, aim, card = blow.attacker, blow.target, blow.aim, blow.card
    plan, title = aiming.plan(attacker, target, aim), play.results[-1].title
    terms = [*plan.terms, *face_bonus(card)]
    if aim.feet and aim.band in aiming.RANGE and isinstance(attacker, Character):
        band = aiming.RANGE[aim.band]  # a foe's distance might tell where it hides
        terms = [replace(band, note=f"{aim.feet} ft") if one == band else one for one in terms]
    about = f"{target.id}/{blow.depth}"
    roll = blow.roll = play.roll(
        Purpose.ATTACK, attacker, title, "d20", terms, plan.ac, about=about
    )
    roll.target, roll.veiled = target.id, isinstance(target, Foe) and target.veiled
    if cover := aiming.cover_words(target, aim):
        play.note(cover)
    face = _add_class_die(play, blow, roll, Fact.ATTACK)
    if aim.weapon.deed_die:  # a stat block from DCC may give a die as part of the bonus
        deed = play.roll(
            OwnPurpose.CLASS_DIE, attacker, "Deed die", f"d{aim.weapon.deed_die}"
        ).total
        roll.modifiers.append(Term("Deed die", deed, rule="attack"))
        roll.total += deed
    if aim.stunt and not (wanted and face >= class_die.STUNT_FACE):
        blow.aim = replace(aim, stunt=None)
        play.note(f"The move takes a {class_die.STUNT_FACE} on the class die")
    plan = plan._replace(ac=roll.against or 0)
    roll.outcome = aiming.verdict(plan, card, roll.die, roll.total)
    if (aim.conjured or not wanted) and roll.outcome is Outcome.FUMBLE:
        roll.outcome = Outcome.MISS
    if attacker.conditions or target.conditions:
        conditions.use_up(attacker, aiming.ATTACK | aim.facts, target)
        conditions.use_up(target, {Fact.ATTACKED, *aim.facts}, attacker)
    if wanted:
        if roll.outcome is Outcome.MISS and roll.die.face > plan.fumble_faces:
            chips.make_offer(play, attacker, roll, attack_odds.of_a_reroll(plan, card, roll))
        if card == RED_JOKER:
            _give_chips_for_card(play, blow, "boons")
        else:
            chips.earn_chips(play, attacker, roll)
    return roll.outcome


def _add_class_die(play: Play, blow: Blow, roll: Roll, fact: Fact) -> int:
    die = blow.aim.class_die(blow.attacker)
    return class_rolls.add(play, blow.attacker, die, roll) if die and fact in die.adds_to else 0


def _give_chips_for_card(play: Play, blow: Blow, chip: action_die.Chip) -> None:
    """A joker is worth 1d3 Boons or Hexes, and any other misfire one Hex (p. 63)."""
    who, joker = blow.attacker, blow.card in (RED_JOKER, BLACK_JOKER)
    if isinstance(who, Character):
        count = play.roll(OwnPurpose.CHIPS, who, "Joker", "d3").total if joker else 1
        chips.give(play, who, chip, count)


def _slow_in_a_chase(play: Play, attacker: Fighter, target: Fighter) -> None:
    chase = play.get(Chase, "chase")
    if chase and chase.runs(target.id) and not (attacker.secret or target.secret):
        chase.slow(chase.flees(target))
        play.note(f"A hit on the run. {chase.standing}")


def _wound_mount(play: Play, blow: Blow) -> None:
    attacker, rider, aim = blow.attacker, blow.target, blow.aim
    terms = aiming.damage_terms(attacker, rider, aim) + face_bonus(blow.card)
    roll = play.roll(Purpose.DAMAGE, attacker, "Damage", aim.dice, terms)
    _add_class_die(play, blow, roll, Fact.DAMAGE)
    if blow.roll.outcome is Outcome.CRIT:
        text = f"{rider.called}’s mount takes a critical hit. Does it go down, and throw them?"
        thrown = (OneOff(one_off="unhorsed"),)
        play.add(Question(id=play.new_id(), text=text, then=thrown, bearer=rider.id))
    riding.mount_struck(play, rider, max(1, roll.total))


def _wound_target(play: Play, blow: Blow) -> None:
    attacker, target, aim, hit = blow.attacker, blow.target, blow.aim, blow.roll
    named = isinstance(target, Character) and not attacker.secret  # the cause goes on a tombstone
    cause = f"{CAUSES[aim.chart]} by {attacker.name}" if named else CAUSES[aim.chart]
    moment = Moment(target, attacker, cause, attacker, aim, hit.total, blow.depth)
    moment.kind = Kind.AFTERMATH
    if forsaken := target.flagged("takes_wider_crits", attacker):
        conditions.deepen(target, forsaken)
    if aim.move in (Move.TRIP, Move.DISARM):
        _apply_stunt(play, attacker, aim, moment)
        if checks.passes(play, target, Test.REF, hit.total):
            play.note(f"{target.called} holds firm")
        elif aim.move is Move.TRIP:
            conditions.gain(play, target, "prone")
        else:
            apply_effects(play, moment, (Mishap(weapon="dropped"),))
        return
    on_hit = aim.weapon.on_hit + tuple(e for special in attacker.working for e in special.on_hit)
    if str(aim.dice) == "0":
        apply_effects(play, moment, on_hit)
        return
    terms = aiming.damage_terms(attacker, target, aim) + face_bonus(blow.card)
    roll = play.roll(Purpose.DAMAGE, attacker, "Damage", aim.dice, terms)
    face = _add_class_die(play, blow, roll, Fact.DAMAGE)
    if attacker.conditions:
        conditions.use_up(attacker, {Fact.DAMAGE, *aim.facts}, target)
    steps = sum(term.steps for term in roll.modifiers)
    most = max(1, aim.dice.stepped(steps).most + sum(term.bonus for term in roll.modifiers))
    damage = roll.at_least(1)
    if damage < most and (marked := target.flagged(Flag.TAKES_MAXIMUM, attacker)):
        roll.modifiers.append(Term(marked.label, most - damage, rule=f"condition:{marked.id}"))
        damage = roll.total = most
    moment.short_of_full = max(0, most - damage)
    moment.subdual = aim.move is Move.SUBDUE or Trait.STUN in aim.weapon.traits
    dealt = Harm(Kind.BLOW, moment.cause, damage, attacker, aiming.is_magic(attacker, aim))
    dealt.wound, dealt.subdual, dealt.roll = aim.chart, moment.subdual, roll
    dealt.ranged, dealt.crit = aim.band is not None, hit.outcome is Outcome.CRIT
    harm.deal(play, target, dealt)
    if not roll.total:
        play.note(f"{target.called} is unharmed")
        _apply_stunt(play, attacker, aim, moment)
        return
    if aim.weapon.spread and aim.band is Band.SHORT:
        _splash(play, target, dealt, max(1, roll.total // 2))
    if on_hit:
        apply_effects(play, moment, on_hit)
    doubled = False
    if hit.outcome is Outcome.CRIT:
        apply_effects(play, moment, aim.weapon.on_crit)
        die = 16 if target.flagged("takes_d16_crits", attacker) else None
        doubled = crit(play, moment, die, waivable=bool(aim.stunt) and aim.chart is Wound.WRESTLING)
    if doubled:
        again = face + sum(die.face for die in roll.dice if not die.dropped)
        harm.deal(play, target, harm.of(moment, again))
    _apply_stunt(play, attacker, aim, moment, doubled)


def _apply_stunt(
    play: Play, attacker: Fighter, aim: Aim, moment: Moment, doubled: bool = False
) -> None:
    if aim.stunt:
        play.note(f"It comes off{', doubled' if doubled else ''}: {aim.stunt}")
        apply_effects(play, moment, class_die.stunt_effects(attacker, aim, doubled))


def _splash(play: Play, target: Fighter, shot: Harm, damage: int) -> None:
    """At short range a shotgun catches all within 5 ft of its target for half (p. 14)."""
    beside, unplaced = within_five_feet(play, target)
    for caught in beside:
        if caught is not shot.source:
            splash = Harm(Kind.IMPACT, "Caught in a shotgun blast", damage, shot.source, shot.magic)
            harm.deal(play, caught, replace(splash, wound=shot.wound))
    if unplaced:
        text = f"Who else stands within 5 ft of {target.called}? The blast deals them {damage}."
        pellets = Damage(damage=str(damage), kind="impact", wound="firearms", magic=shot.magic)
        play.add(Question(id=play.new_id(), text=text, then=(pellets,)))


def crit(play: Play, moment: Moment, die: int | None = None, waivable: bool = False) -> bool:
    """Roll on the crit chart of the moment's weapon, against its bearer. True if it is waived."""
    wielder, aim = moment.wielder, moment.aim
    if wielder is None or aim is None or moment.depth > DEEPEST:
        return False
    facts = {Fact.CRIT}
    # Luck adds to a crit on an enemy, but not to one on oneself or an ally.
    earned = not wielder.allied(moment.bearer)
    terms = sheet.ability(wielder, Ability.LUCK) + sheet.terms(wielder, facts) if earned else []
    roll = play.roll(Purpose.CRIT, wielder, "Crit", f"d{die or wielder.crit_die}", terms)
    if earned:
        conditions.use_up(wielder, facts)
    if waivable:
        if any(tweak.waive for tweak in play.tweaks(roll.key)):
            return True
        roll.offer, roll.target = Offer(waive=True), moment.bearer.id
    row = play.look_up(CHARTS[f"crit-{aim.chart}"], wielder, roll.total, roll)
    apply_effects(play, replace(moment, depth=moment.depth + 1, kind=Kind.AFTERMATH), row.effects)
    return False


def fumble(play: Play, who: Fighter, target: Fighter, aim: Aim, chart: str, depth: int) -> None:
    if depth > DEEPEST:
        return
    terms = sheet.ability(who, Ability.LUCK, -1) + sheet.terms(who, {Fact.FUMBLE})
    roll = play.roll(Purpose.FUMBLE, who, "Fumble", f"d{who.fumble_die}", terms)
    conditions.use_up(who, {Fact.FUMBLE})
    row = play.look_up(CHARTS[chart], who, roll.total, roll)
    cause = "A misfire" if aim.shot else "A fumble"
    apply_effects(play, Moment(who, target, cause, who, aim.plain, 0, depth + 1), row.effects)
    if who.flagged("drops_on_fumbles"):
        apply_effects(play, Moment(who, target, cause), (Mishap(weapon="dropped"),))


def _could_be_struck(who: Fighter) -> bool:
    """Whether a condition could put them in the path of a friend's miss."""
    return (
        bool(who.bears("entangled") or who.flagged("in_the_way"))
        and who.standing
        and not who.secret
    )


def _miss(
    play: Play, attacker: Fighter, target: Fighter, aim: Aim, card: str | None, depth: int
) -> None:
    if aim.move is Move.AT_MOUNT:  # a stray is rolled against a friend, and not the mount
        aim = replace(aim, move=None, ac=None)
    if aim.weapon.on_miss:
        moment = Moment(attacker, target, aim.weapon.name, attacker, aim)
        apply_effects(play, moment, aim.weapon.on_miss)
    if attacker.flagged("misses_hex") and isinstance(attacker, Character):
        chips.give(play, attacker, "hexes")
    if doomed := attacker.flagged("fumbles_wider"):
        conditions.deepen(attacker, doomed)
    near = play.all(Fighter, lambda f: f.conditions and _could_be_struck(f))
    near = [who for who in near if who.allied(attacker) and who is not attacker]
    for ally in near:
        if blocking := ally.flagged("in_the_way", target):
            ally.conditions -= {blocking}
            play.note(f"{ally.called} is in the way")
            moment = Moment(ally, attacker, "Struck by a friend", attacker, aim)
            apply_effects(play, moment, (Damage(damage="weapon", strong=True),))
            return
    snagged = [ally for ally in near if ally.bears("entangled")]
    at_risk = [ally for ally in snagged if ally.flagged("tangled_up", target)]
    if aim.band and aim.into_melee is not False:
        engaged = friends_in_melee(play, attacker, target)
        at_risk += engaged or (allies(play, attacker) if aim.into_melee else [])
    stray(play, attacker, [who for who in at_risk if who is not attacker], aim, card, depth)


def stray(
    play: Play, attacker: Fighter, at_risk: list[Fighter], aim: Aim, card: str | None, depth: int
) -> None:
    """Half of all misses into a melee go for a friend, with the same card (p. 64)."""
    if not at_risk:
        return
    if play.roll(Purpose.EFFECT, attacker, "Stray, on 50 or less", "d100").total > 50:
        play.note("It goes wide of their friends")
        return
    ally = play.pick(attacker, at_risk)
    play.begin(f"{attacker.called}’s attack strays at {ally.called}", attacker, ally)
    strike(play, attacker, ally, replace(aim, shelter=CLEAR), card, depth + 1, wanted=False)
