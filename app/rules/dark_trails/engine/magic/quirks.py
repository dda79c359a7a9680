"""Mercurial magic (pp. 79-85): rolled when a spell is learned, and felt at every casting."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import casting_plans, check_plans
from app.rules.dark_trails.calc.casting_plans import Plan, Prelude, Setting
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, spellburn, workings
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.effects import Consult, Gain, Grant
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import Known
from app.rules.dark_trails.model.pieces import Character, Scene

TWICE = {99: "d100", 100: "4d20"}


def roll_quirks(play: Play, who: Character, given: int | None = None) -> tuple[int, ...]:
    table, luck = magic_tables.mercurial(), 10 * who.modifier(Ability.LUCK)

    def rolled(dice: str) -> int:
        terms = [Term("Luck", luck)] if luck else []
        return max(1, min(play.roll(Purpose.CREATION, who, table.name, dice, terms).total, 100))

    totals = [given or rolled("d100")]
    if dice := TWICE.get(totals[0]):
        totals = []
        while len(totals) < 2:
            total = rolled(dice)
            if total not in TWICE and all(table.row(total) is not table.row(t) for t in totals):
                totals.append(total)
    for total in totals:
        play.look_up(table, who, total)
    return tuple(totals)


def prelude(
    play: Play,
    moment: Moment,
    who: Character,
    known: Known,
    plan: Plan,
    setting: Setting,
) -> Prelude:
    """The throws that `plans._gambles` gives the odds of."""
    found = Prelude()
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
        # Not a `check`, so that the caster's own stays the first.
        save = play.roll(Purpose.EFFECT, ally, f"{ally.called}’s Will save", die, terms, dc)
        save.outcome = check_plans.verdict(save.die, save.total, dc, False)
        conditions.use_up(ally, check_plans.facts_of(casting_plans.LEECH))
        if save.outcome is Outcome.FAILURE:
            loss = harm.number(play, ally, f"{plan.power.level}d3", "Leeched")
            found += casting_plans.leeched(loss >= ally.hp)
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
    """After the spell, good or bad. For these rows, a spell with no duration lasts a round."""
    casting, table = moment.casting, magic_tables.mercurial()
    assert casting
    moment = replace(
        moment, casting=replace(casting, ends=casting.ends or play.one(Scene).clock + 1)
    )
    for quirk in plan.quirks:
        if quirk.roll.low == quirk.roll.high and moment.bearer.alive:
            row = workings.read(play, table, moment.bearer, quirk.roll.low or 1)
            workings.apply_row(play, moment, row)
    if guessed and plan.has("guess") and casting.success:
        again = Consult(consult=casting.power, dice=str(casting.total))
        grant = Grant(name=f"{plan.power.name} again", effects=(again,), free=True)
        text = "The spell casts itself again each round, with the same result."
        echo = Gain(gain="enchanted", name="Déjà vu", text=text, rounds="1d3", grants=(grant,))
        apply_effects(play, moment, (echo,))
