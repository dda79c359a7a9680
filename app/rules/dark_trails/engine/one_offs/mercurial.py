"""Mercurial magic (pp. 79-85): rolled when a spell is learned, and felt at every casting."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Offer, Outcome
from app.rules.core.modifiers import Term, bonus
from app.rules.core.play import Play
from app.rules.core.words import listed
from app.rules.dark_trails.calc import casting_plans, check_plans, full_scores, sheet
from app.rules.dark_trails.calc.casting_plans import Plan, Prelude, Setting
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import checks, chips, conditions, foes, harm
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, charms, choices, spellburn, workings
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model import cards, magic_tables
from app.rules.dark_trails.model.effects import Consult, Damage, Fright, Gain, Lose, Who
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.magic import Known
from app.rules.dark_trails.model.pieces.fighters import (
    Character,
    Condition,
    Cover,
    Fighter,
    Foe,
    Repair,
)
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import DAY, Scene

TWICE = {99: "d100", 100: "4d20"}
LITTLE_DOUBLE, GROWN_DOUBLE = "Little double", "Grown double"


def roll_quirks(play: Play, who: Character, given: int | None = None) -> tuple[int, ...]:
    table, luck = magic_tables.mercurial(), 10 * full_scores.rested(who).modifier(Ability.LUCK)

    def rolled(dice: str) -> int:
        terms = [Term("Luck", luck, rule="mercurial")] if luck else []
        return max(1, min(play.roll(Purpose.CREATION, who, table.name, dice, terms).total, 100))

    totals = [given or rolled("d100")]
    if dice := TWICE.get(totals[0]):
        totals = []
        while len(totals) < 2:
            total = rolled(dice)
            if total not in TWICE and all(table.row(total) is not table.row(t) for t in totals):
                totals.append(total)
    # Beside a row that does something, one that does nothing would contradict it.
    plain = [row for row in table.rows if row.plain]
    for total in [total for total in totals if table.row(total) not in plain] or totals[:1]:
        play.look_up(table, who, total)
    return tuple(totals)


def prelude(
    play: Play, moment: Moment, who: Character, known: Known, plan: Plan, setting: Setting
) -> Prelude:
    """What mercurial rows roll before the check. `casting_plans.py` has the odds of the same."""
    found = Prelude()
    conditions.lift(play, who, lambda c: _is_clover(c, known.id))  # one left from the last casting
    for quirk in plan.quirks:
        apply_effects(play, moment, quirk.before)
    if plan.has("wager"):
        found += _wager(play, who)
    if plan.has("lizards"):
        lizards = known.tally or harm.number(play, who, "d8", "Lizards")
        casters.caster(play, who).revise(known.id, tally=lizards - 1)
        play.note(f"A lizard bursts, leaving {lizards - 1}")
        found += casting_plans.LAST_LIZARD if lizards == 1 else casting_plans.LIZARD
    for ally in setting.allies if plan.has("leech") else ():
        die, terms, dc = check_plans.plan(ally, casting_plans.LEECH)
        # Rolled as an effect, so that the casting stays the entry's first check.
        save = play.roll(Purpose.EFFECT, ally, f"{ally.called}’s Will save", die, terms, dc)
        save.outcome = check_plans.verdict(save.die, save.total, dc, False)
        conditions.use_up(ally, check_plans.facts_of(casting_plans.LEECH))
        if save.outcome is Outcome.FAILURE:
            loss = harm.number(play, ally, f"{plan.power.level}d3", "Leeched")
            drained = casting_plans.drains(loss, ally)
            found += casting_plans.leeched(drained)
            if drained:
                conditions.gain(play, ally, "leeched-dry")
            harm.deal(play, ally, Harm(Kind.PRICE, "Leeched by a friend’s spell", loss, magic=True))
    return found


def _wager(play: Play, who: Character) -> Prelude:
    if play.roll(Purpose.EFFECT, who, "The imp’s coin, won on 2", "d2").total == 2:
        return casting_plans.WON_WAGER
    flesh = dict.fromkeys(casters.BODILY, 0)
    for _ in range(4):
        fullest = max(flesh, key=lambda ability: who.score(ability) - flesh[ability])
        flesh[fullest] += who.score(fullest) - flesh[fullest] > 1
    spellburn.burn(play, who, flesh)
    return Prelude()


def follow(play: Play, moment: Moment, plan: Plan, guessed: bool) -> None:
    """Apply the rows that follow any casting. To them, an instant spell lasts one round."""
    casting, table = moment.casting, magic_tables.mercurial()
    assert casting
    ends = casting.ends or play.one(Scene).clock + 1
    moment = replace(moment, casting=replace(casting, ends=ends, steps=0))
    for quirk in plan.quirks:
        if not quirk.plain and moment.bearer.alive:
            row = workings.read(play, table, moment.bearer, quirk.roll.low or 1)
            workings.apply_row(play, moment, row)
    if guessed and plan.has("guess") and casting.success:
        again = Consult(consult=casting.power, dice=str(casting.total))
        text = "The spell casts itself again each round, with the same result."
        echo = Gain(gain="enchanted", name="Déjà vu", text=text, rounds="1d3", each_round=(again,))
        apply_effects(play, moment, (echo,))


def spoilt(play: Play, who: Fighter) -> bool:
    """Set off what their conditions do to a casting. Row 89's bite can spoil it."""
    charms.set_off(play, who, "on_cast")
    broken = conditions.lift(play, who, lambda c: "spoils_casting" in c.kind.flags)
    return bool(broken) or not who.alive


def _is_clover(condition: Condition, spell: str) -> bool:
    casting = condition.casting
    return "clover" in condition.kind.flags and casting is not None and casting.power == spell


def offer_clover(play: Play, who: Fighter, spell: str) -> None:
    """Row 86: offer to throw again any die of this spell that the command has rolled."""
    if not any(_is_clover(condition, spell) for condition in who.conditions):
        return
    for roll in (roll for result in play.results if not result.secret for roll in result.rolls):
        # The spell's damage and durations are rolled in the name of whoever suffers them.
        of_spell = roll.purpose == Purpose.EFFECT and roll.against is None
        if roll.dice and (of_spell or (roll.subject == who.id and not check_plans.was_save(roll))):
            roll.subject = who.id
            roll.offer = replace(roll.offer or Offer(), reroll=True, free=True)


def no_life_to_steal(play: Play, moment: Moment) -> None:
    """Row 21: with no animal to pay for it, the spell is not aimed and leaves nothing behind."""
    casting = moment.casting
    play.note("Nothing dies for the spell, so it fails")
    choices.drop_open(play, moment.bearer)
    for who in play.all(Fighter, lambda who: who.conditions):
        conditions.lift_aloud(play, who, lambda c: charms.same_casting(c.casting, casting))


def double_escapes(play: Play, moment: Moment) -> None:
    """Row 69: the little double leaves the table."""
    maker = moment.bearer.id
    doubles = play.all(Foe, lambda foe: foe.kind == LITTLE_DOUBLE and foe.alive)
    if own := [foe for foe in doubles if foe.aim == maker] or doubles:
        play.note(tallies.send_away(play, own[-1:]), secret=own[-1].hidden)


def double_returns(play: Play, moment: Moment) -> None:
    """Row 69: it comes back Damned, with all of its maker's numbers."""
    who, plain = moment.bearer, replace(moment.bearer, conditions=frozenset(), cover=Cover.NONE)
    added = {Fact(save): sheet.terms(plain, facts) for save, facts in sheet.SAVE_FACTS.items()}
    added[Fact.ATTACK] = sheet.terms(plain, {Fact.ATTACK})
    powers = listed(known.power.name for known in casters.caster(play, who).known)
    twin = Foe(
        id="", name=GROWN_DOUBLE, kind=GROWN_DOUBLE, gang=play.new_id(), hp=1, max_hp=1,
        base_ac=sheet.armor_class(plain) - who.modifier(Ability.AGILITY), level=who.level,
        path=-1, aim=who.id, crit_die=who.crit_die, fumble_die=who.fumble_die,
        weapons=tuple(replace(carried, spare=who.spare(carried)) for carried in who.weapons),
        rulings={fact: bonus(terms) for fact, terms in added.items()},
        notes=f"{who.name}’s twin, out to kill them. It knows {powers}.",
    )  # fmt: skip
    for ability in Ability:
        twin.set_score(ability, full_scores.full_score(who, ability, casters.caster(play, who)))
    foes.muster(play, twin, [str(who.max_hp)], 1)


def exploding_guns(play: Play, moment: Moment) -> None:
    """Row 2: each loaded gun is ruined, and deals half a shot."""
    who = moment.bearer
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun and carried.loaded and carried.state is not Repair.DROPPED:
            who.rearm(index, loaded=0, state=Repair.RUINED)
            play.note(f"{who.called}’s {carried.kind.name} blows apart")
            shot = next(iter(carried.kind.damage.values()))
            apply_effects(play, moment, (Damage(damage=shot, half=True),))


def strength_drain(play: Play, moment: Moment) -> None:
    """Row 37: a point of Strength for each casting, and at 1 the spell is lost."""
    who = moment.bearer
    apply_effects(play, moment, (Lose(lose=Ability.STRENGTH, points="1", floor=1),))
    if who.strength <= 1 and moment.casting:
        casters.lose(play, who, moment.casting.power, DAY * harm.number(play, who, "d3", "Days"))


def sisters(play: Play, moment: Moment) -> None:
    """Row 87: Boons or Hexes for all. The card is from a fresh deck, not a Gun Deck."""
    who, lucky = moment.bearer, True
    known = workings.known_by(play, moment.casting) if moment.casting else None
    if known and known.casts > 1:
        poker = [card for card in cards.CARDS if not card.endswith("J")]
        card = play.dice.flip("cards", play.key("sisters", who), poker)
        play.results[-1].card, lucky = card, card[-1] in "HD"
    play.note("Lady Luck calls" if lucky else "Lady Calamity comes instead")
    for friend in play.all(Character, lambda one: one.alive):
        chips.give(play, friend, "boons" if lucky else "hexes")


def cultists(play: Play, moment: Moment) -> None:
    """Row 93: a cult counts the castings, which only the judge is told."""
    known = workings.known_by(play, moment.casting) if moment.casting else None
    if known is None:
        return
    who = moment.bearer
    hunted_at = known.hunted_at or play.dice.pick(play.key("cult", who), range(1, 13))
    casters.caster(play, who).revise(known.id, hunted_at=hunted_at)
    play.note(f"The cult has felt {known.casts} of {hunted_at} castings", secret=True)
    if known.casts == hunted_at:
        text = f"The cult has found {who.called}, and waits in the next town."
        play.add(Question(id=play.new_id(), text=text, bearer=who.id))


def cthulhu(play: Play, moment: Moment) -> None:
    """Row 95: each casting costs 2 Grit, which `casters.dawn` gives back."""
    who = moment.bearer
    if isinstance(who, Character):
        held = casters.caster(play, who)
        held.grit_owed += min(2, who.grit)
        held.revise(moment.casting.power if moment.casting else "", haunts=True)
        apply_effects(play, moment, (Fright(fright="2"),))


def chrome_skin(play: Play, blow: Blow) -> Outcome | None:
    if not (blow.aim.shot and blow.target.flagged("bulletproof")):
        return None
    play.note(f"The bullet skips off {blow.target.called}")
    if blow.roll.die.face == 1:
        apply_effects(play, blow.moment("A ricochet"), (Damage(damage="weapon", to=Who.OTHER),))
    return Outcome.MISS


def end_with_a_spell(play: Play, who: Fighter, spell: str) -> None:
    """Beast Speech ends with any other spell. One who casts at all is rid of their double."""
    for old in who.all_flagged("until_another"):
        if old.casting and old.casting.power != spell:
            conditions.lift_aloud(play, who, old.__eq__)
    conditions.lift(play, who, lambda c: "while_it_lives" in c.kind.flags)


def good_nights(play: Play, who: Fighter, nights: int) -> int:
    """Row 96: a night's sleep counts only with a Will save."""
    if who.flagged("bad_dreams"):
        nights = sum(checks.passes(play, who, Test.WILL, 8) for _ in range(min(nights, 30)))
        if not nights:
            play.note(f"{who.called} dreams of red sand, and wakes no better")
    return nights
