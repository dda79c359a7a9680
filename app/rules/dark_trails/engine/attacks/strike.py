"""One shot or blow, from the card to the consequences (pp. 61-65)."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Offer, Outcome, Result, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import action_die, aiming, attack_odds, class_die, sheet
from app.rules.dark_trails.calc.aiming import Aim, Move
from app.rules.dark_trails.calc.ranges import friends_in_melee
from app.rules.dark_trails.calc.sides import allies, in_melee_with
from app.rules.dark_trails.engine import checks, chips, conditions, harm, special_abilities
from app.rules.dark_trails.engine.attacks import class_rolls, wards
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.book import CHARTS, Flag, Trait, Wound
from app.rules.dark_trails.model.cards import BLACK_JOKER, MISFIRES, RED_JOKER, face_bonus
from app.rules.dark_trails.model.effects import Damage, Mishap
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.pieces import Band, Character, Fighter, Foe, Question

CAUSES = {
    Wound.BLUNT: "Beaten",
    Wound.FIREARMS: "Shot",
    Wound.PIERCING: "Run through",
    Wound.SLASHING: "Cut down",
    Wound.WRESTLING: "Broken",
}
# Charts call for attacks that can call for charts, so the chain is cut off at this depth.
DEEPEST = 4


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
    result = play.results[-1]
    card = wards.second_card(play, attacker, card)
    if card in MISFIRES:
        result.outcome = Outcome.MISFIRE
        _joker_or_one(play, attacker, "hexes", card == BLACK_JOKER)
        fumble(play, attacker, target, aim, "fumble-firearms", depth)
        return result
    plan = aiming.plan(attacker, target, aim)
    roll = play.roll(
        Purpose.ATTACK, attacker, result.title, "d20", [*plan.terms, *face_bonus(card)], plan.ac
    )
    roll.target, roll.veiled = target.id, isinstance(target, Foe) and target.veiled
    face = class_rolls.add_to(play, attacker, aim, roll, Fact.ATTACK)
    class_rolls.add_deed_die(play, attacker, aim, roll)
    if aim.stunt and not (wanted and face >= class_die.STUNT_FACE):
        aim = replace(aim, stunt=None)
        play.note(f"The move takes a {class_die.STUNT_FACE} on the class die")
    plan = plan._replace(ac=roll.against or 0)
    result.outcome = roll.outcome = aiming.verdict(plan, card, roll.die, roll.total)
    if (aim.conjured or not wanted) and roll.outcome is Outcome.FUMBLE:
        result.outcome = roll.outcome = Outcome.MISS
    conditions.use_up(attacker, aiming.ATTACK | aim.facts, target)
    conditions.use_up(target, {Fact.ATTACKED, *aim.facts}, attacker)
    if wanted:
        if roll.outcome is Outcome.MISS and roll.die.face > plan.fumble_faces:
            chips.make_offer(play, attacker, roll, attack_odds.of_a_reroll(plan, card, roll))
        if card == RED_JOKER:
            _joker_or_one(play, attacker, "boons", joker=True)
        else:
            chips.earn_chips(play, attacker, roll)
    if wards.intervene(play, attacker, target, aim, roll, depth):
        return result
    if roll.outcome.good:
        _land(play, attacker, target, aim, card, roll, depth)
    elif roll.outcome is Outcome.FUMBLE:
        fumble(play, attacker, target, aim, f"fumble-{'ranged' if aim.band else 'melee'}", depth)
    elif wanted:
        _miss(play, attacker, target, aim, card, depth)
    wards.strike_back(play, attacker, target)
    return result


def _joker_or_one(play: Play, who: Fighter, chip: action_die.Chip, joker: bool) -> None:
    if isinstance(who, Character):
        count = play.roll(Purpose.CHIPS, who, "Joker", "d3").total if joker else 1
        chips.give(play, who, chip, count)


def _land(
    play: Play,
    attacker: Fighter,
    target: Fighter,
    aim: Aim,
    card: str | None,
    hit: Roll,
    depth: int,
) -> None:
    moment = Moment(target, attacker, CAUSES[aim.chart], attacker, aim, hit.total, depth)
    if forsaken := target.flagged(Flag.TAKES_WIDER_CRITS, attacker):
        conditions.deepen(target, forsaken)
    if aim.move in (Move.TRIP, Move.DISARM):
        _stunt(play, attacker, aim, moment)
        if checks.passes(play, target, Test.REF, hit.total):
            play.note(f"{target.called} holds firm")
        elif aim.move is Move.TRIP:
            conditions.gain(play, target, "prone")
        else:
            apply_effects(play, moment, (Mishap(weapon="dropped"),))
        return
    if str(aim.dice) == "0":
        apply_effects(play, moment, aim.weapon.on_hit)
        return
    terms = aiming.damage_terms(attacker, target, aim) + face_bonus(card)
    roll = play.roll(Purpose.DAMAGE, attacker, "Damage", aim.dice, terms)
    face = class_rolls.add_to(play, attacker, aim, roll, Fact.DAMAGE)
    conditions.use_up(attacker, {Fact.DAMAGE, *aim.facts}, target)
    damage = roll.total = max(1, roll.total)
    steps = sum(term.steps for term in roll.modifiers)
    most = max(1, aim.dice.stepped(steps).most + sum(term.bonus for term in roll.modifiers))
    if damage < most and (marked := target.flagged(Flag.TAKES_MAXIMUM, attacker)):
        roll.modifiers.append(Term(marked.label, most - damage))
        damage = roll.total = most
    moment.short_of_full = max(0, most - damage)
    special_abilities.soften(play, target, aim, hit, roll)
    wards.soften(play, moment, roll)
    if not (damage := roll.total):
        play.note(f"{target.called} is unharmed")
        _stunt(play, attacker, aim, moment)
        return
    subdual = aim.move is Move.SUBDUE or Trait.STUN in aim.weapon.traits
    moment.subdual = subdual
    harm.hurt(play, target, damage, moment.cause, subdual)
    if aim.weapon.spread and aim.band is Band.SHORT:
        _splash(play, attacker, target, max(1, damage // 2))
    apply_effects(play, moment, aim.weapon.on_hit)
    doubled = False
    if hit.outcome is Outcome.CRIT:
        apply_effects(play, moment, aim.weapon.on_crit)
        die = 16 if target.flagged(Flag.TAKES_D16_CRITS, attacker) else None
        doubled = crit(play, moment, die, waivable=bool(aim.stunt) and aim.chart is Wound.WRESTLING)
    if doubled:
        again = face + sum(die.face for die in roll.dice if not die.dropped)
        harm.hurt(play, target, again, moment.cause, subdual)
    _stunt(play, attacker, aim, moment, doubled)


def _stunt(play: Play, attacker: Fighter, aim: Aim, moment: Moment, doubled: bool = False) -> None:
    if aim.stunt:
        play.note(f"It comes off{', doubled' if doubled else ''}: {aim.stunt}")
        apply_effects(play, moment, class_die.stunt_effects(attacker, aim, doubled))


def _splash(play: Play, attacker: Fighter, target: Fighter, damage: int) -> None:
    """At short range a shotgun catches all within 5 ft of its target for half (p. 14)."""
    for caught in in_melee_with(play, target):
        if caught is not attacker:
            harm.hurt(play, caught, damage, "Caught in a shotgun blast")
    if allies(play, target):
        text = f"Who else stands within 5 ft of {target.called}? The blast deals them {damage}."
        play.add(Question(id=play.new_id(), text=text, then=(Damage(damage=str(damage)),)))


def crit(play: Play, moment: Moment, die: int | None = None, waivable: bool = False) -> bool:
    """Roll on the crit chart of the moment's weapon, against its bearer. True if it is waived."""
    wielder, aim = moment.wielder, moment.aim
    if wielder is None or aim is None or moment.depth > DEEPEST:
        return False
    facts = {Fact.CRIT}
    # Luck helps whoever deals a crit, and has no say in one that they bring on their own side.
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
    apply_effects(play, replace(moment, depth=moment.depth + 1), row.effects)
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


def _miss(
    play: Play, attacker: Fighter, target: Fighter, aim: Aim, card: str | None, depth: int
) -> None:
    if aim.weapon.on_miss:
        moment = Moment(attacker, target, aim.weapon.name, attacker, aim)
        apply_effects(play, moment, aim.weapon.on_miss)
    if attacker.flagged(Flag.MISSES_HEX) and isinstance(attacker, Character):
        chips.give(play, attacker, "hexes")
    if doomed := attacker.flagged(Flag.FUMBLES_WIDER):
        conditions.deepen(attacker, doomed)
    near = play.all(Fighter, lambda f: f.conditions and f.standing and not f.secret)
    near = [who for who in near if who.allied(attacker) and who is not attacker]
    for ally in near:
        if blocking := ally.flagged(Flag.IN_THE_WAY, target):
            ally.conditions -= {blocking}
            play.note(f"{ally.called} is in the way")
            moment = Moment(ally, attacker, "Struck by a friend", attacker, aim)
            apply_effects(play, moment, (Damage(damage="weapon"),))
            return
    snagged = [ally for ally in near if any(c.id == "entangled" for c in ally.conditions)]
    at_risk = [ally for ally in snagged if ally.flagged(Flag.TANGLED_UP, target)]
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
    strike(play, attacker, ally, aim, card, depth + 1, wanted=False)
