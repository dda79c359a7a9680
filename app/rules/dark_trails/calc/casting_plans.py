"""The two pure halves of casting (p. 78): what goes into the check, and the verdict for a face."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from app.rules.core import modifiers
from app.rules.core.dice import step
from app.rules.core.entry import Die, Outcome
from app.rules.core.modifiers import Term
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc import action_die, check_plans, sheet
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.effects import Gain, Pick, Save, nested
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import HEALING, Caster, Known, Upkeep
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.powers import Band, Kind, Power, Quirk

LEECH = Check(Test.WILL, 13, topic=Fact.MAGIC)
UNFIT = {
    Upkeep.IDLE: "was not prayed for today",
    Upkeep.JAMMED: "is jammed. Repair it first",
    Upkeep.BROKEN: "is broken. Repair it first",
    Upkeep.FOREIGN: "still answers to its maker. Study and attune it first",
}


@dataclass(frozen=True, slots=True)
class Wish:
    """What the caster declares before the roll."""

    spellburn: Mapping[Ability, int] = field(default_factory=dict)
    boons: int = 0
    omen: bool | tuple[int, ...] = False  # the mercurial rows whose circumstance holds, or all

    def vouches_for(self, quirk: Quirk) -> bool:
        return self.omen if isinstance(self.omen, bool) else quirk.roll.low in self.omen


@dataclass(frozen=True, slots=True)
class Setting:
    clock: int
    allies: Sequence[Character] = ()  # standing, and within 50 ft
    foes: frozenset[str] = frozenset()  # the kinds that are alive
    patient: Fighter | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    power: Power
    facts: frozenset[Fact]
    terms: tuple[Term, ...]
    quirks: tuple[Quirk, ...]
    fall_range: int = 0  # the faces that fall from grace; a miracle has at least one
    recalled: bool = False
    focus: float = 1  # the chance that nothing spoils the casting

    def has(self, rule: str) -> bool:
        return any(quirk.rule == rule for quirk in self.quirks)


@dataclass(frozen=True, slots=True)
class Prelude:
    """What a mercurial row's own dice did before the check."""

    terms: tuple[Term, ...] = ()
    as_twenty: bool = False
    miscast: bool = False

    def __add__(self, other: "Prelude") -> "Prelude":
        either = self.as_twenty or other.as_twenty, self.miscast or other.miscast
        return Prelude(self.terms + other.terms, *either)


WON_WAGER = Prelude((Term("Won the wager", 4, rule="mercurial"),))
LIZARD = Prelude((Term("A lizard", steps=1, rule="mercurial"),))
LAST_LIZARD = Prelude(miscast=True)


def leeched(drained: bool) -> Prelude:
    return Prelude((Term("Leeched", steps=1, rule="mercurial"),), as_twenty=drained)


def drains(loss: int, ally: Fighter) -> bool:
    return loss >= ally.hp + sum(ward.pool for ward in ally.all_flagged(Flag.SOAKS))


def quirks_of(known: Known) -> list[Quirk]:
    rows = (magic_tables.mercurial().row(total) for total in known.quirks)
    return [row for row in rows if isinstance(row, Quirk)]


def fault(who: Character, known: Known, setting: Setting) -> str | None:
    """Why this power cannot be used now, whatever is spent on it."""
    power = known.power
    if known.upkeep in UNFIT:
        return f"{power.name} {UNFIT[known.upkeep]}."
    if known.lost_until > setting.clock and power.kind is not Kind.SPELL:
        return f"{power.name} is lost for {time_words(known.lost_until - setting.clock)} more."
    bars = {Kind.SPELL: Flag.NO_SPELLS, Kind.MIRACLE: Flag.NO_MIRACLES}
    bar = Flag.NO_HEALING if known.id == HEALING else bars.get(power.kind)
    for condition in who.all_flagged(bar) if bar else ():
        if "while_it_lives" not in condition.kind.flags or condition.name in setting.foes:
            return f"{who.called} cannot use {power.name}: {condition.label}."
    return None


def plan(who: Character, held: Caster, known: Known, wish: Wish, setting: Setting) -> Plan:
    if problem := fault(who, known, setting):
        raise Refusal(problem)
    if wish.boons > who.boons:
        raise Refusal(f"{who.called} has {action_die.chips_words('boons', who.boons)} to spend.")
    power, miracle = known.power, known.power.kind is Kind.MIRACLE
    quirks = tuple(
        quirk for quirk in quirks_of(known) if wish.vouches_for(quirk) or not quirk.only_if
    )
    terms = own_terms(who, known)
    recalled = known.lost_until > setting.clock
    terms += [_spellburn(who, power, wish, recalled, quirks), *action_die.boon_steps(wish.boons)]
    for quirk in quirks:
        terms.append(Term(quirk.name, quirk.bonus, quirk.steps, rule="mercurial"))
        if quirk.rule == "hair":
            bald = who.flagged("bald")
            terms.append(
                Term("No hair to burn", -2, rule="mercurial")
                if bald
                else Term(quirk.name, 4, rule="mercurial")
            )
    if setting.patient and (drained := setting.patient.flagged("hard_to_revive")):
        terms.append(Term(drained.label, steps=-1, rule="mercurial"))
    counting = tuple(term for term in terms if term.bonus or term.steps)
    focus = _focus(who) if power.kind is Kind.SPELL else 1
    return Plan(power, _facts(known), counting, quirks, held.fall_range * miracle, recalled, focus)


def _focus(who: Character) -> float:
    """The chance of passing each save that guards a casting, as against row 89's bite."""
    focus = 1.0
    for save in (effect for c in who.suffers() if c.charm for effect in c.charm.on_cast):
        if isinstance(save, Save) and save.save != "object" and save.dc != "same":
            gains = (gain for gain in save.failed if isinstance(gain, Gain))
            if any("spoils_casting" in gain.flags for gain in gains):
                focus *= check_plans.chance(who, Check(save.save, save.dc), Options()) or 0
    return focus


def _facts(known: Known) -> frozenset[Fact]:
    facts = frozenset({Fact.ROLL, Fact.ACTION, Fact.CASTING})
    return facts | {Fact.HEALING} if known.id == HEALING else facts


def own_terms(who: Character, known: Known) -> list[Term]:
    """What the caster brings to every check with this power."""
    miracle = known.power.kind is Kind.MIRACLE
    terms = sheet.ability(who, Ability.PERSONALITY if miracle else Ability.INTELLIGENCE)
    terms += [Term("Level", who.level, rule="casting"), *sheet.terms(who, _facts(known))]
    return [*terms, *_same_power(who, known), *_against_one_foe(who, known)]


def _against_one_foe(who: Character, known: Known) -> Iterator[Term]:
    """Targets are picked after the check, so any power that can strike a foe counts (p. 67)."""
    for condition in who.suffers():
        own = [m for m in condition.kind.modifiers if condition.versus and Fact.CASTING in m.when]
        if own and known.id != HEALING and _strikes_foes(known.power):
            yield from (
                modifier.term(condition.label, rule=f"condition:{condition.id}") for modifier in own
            )


def _strikes_foes(power: Power) -> bool:
    effects = (effect for row in power.rows for effect in nested(row.effects))
    return any(isinstance(effect, Pick) and effect.pick != "allies" for effect in effects)


def _same_power(who: Character, known: Known) -> Iterator[Term]:
    for condition in who.suffers():
        if condition.casting and condition.casting.power == known.id:
            own = (m for m in condition.kind.modifiers if Fact.SAME_POWER in m.when)
            yield from (
                modifier.term(condition.label, rule=f"condition:{condition.id}") for modifier in own
            )


def _spellburn(
    who: Character, power: Power, wish: Wish, recalled: bool, quirks: Sequence[Quirk]
) -> Term:
    points = sum(wish.spellburn.values())
    if points and power.kind is not Kind.SPELL:
        raise Refusal(f"Spellburn works only on spells, and {power.name} is a {power.kind}.")
    for ability, burned in wish.spellburn.items():
        if burned and burned >= who.score(ability):
            most = counted(max(0, who.score(ability) - 1), "point")
            raise Refusal(f"{who.called} can burn {most} of {ability.capitalize()} at most.")
    if recalled and not points:
        raise Refusal(f"{power.name} is lost. A point of spellburn calls it back for one casting.")
    if points <= recalled and any(quirk.rule == "blood" for quirk in quirks):
        raise Refusal(f"{power.name} needs {'another' if recalled else 'a'} point of spellburn.")
    return Term("Spellburn", points - recalled, rule="spellburn")


@dataclass(frozen=True, slots=True)
class Verdict:
    total: int  # at which the power's table is read
    fall: int = 0  # the face, if it falls from grace


def verdict(plan: Plan, prelude: Prelude, die: Die, total: int) -> Verdict:
    if prelude.miscast or (die.face <= max(1, plan.fall_range) and not prelude.as_twenty):
        return Verdict(1, fall=die.face if plan.fall_range else 0)
    if prelude.as_twenty:
        total += max(0, 20 - die.face)
    if prelude.as_twenty or action_die.is_top(die):
        total = max(total, plan.power.first_success)
    return Verdict(max(2, total))


def outcome(plan: Plan, band: Band) -> Outcome:
    return Outcome.FAILURE if band.fails or plan.has("diamond") else Outcome.SUCCESS


def _gambles(plan: Plan, known: Known, setting: Setting) -> Iterator[dict[Prelude, float]]:
    """For each mercurial throw before the check, its possible results and their chances."""
    if plan.has("wager"):
        yield {WON_WAGER: 1 / 2, Prelude(): 1 / 2}
    if plan.has("lizards"):
        last = float(known.tally == 1) if known.tally else 1 / 8
        yield {LAST_LIZARD: last, LIZARD: 1 - last}
    for ally in setting.allies if plan.has("leech") else ():
        _, terms, dc = check_plans.plan(ally, LEECH)
        sides, bonus = step(20, modifiers.steps(terms)), modifiers.bonus(terms)
        saves = [
            check_plans.verdict(Die(sides, n), n + bonus, dc, False) for n in range(1, sides + 1)
        ]
        fails = saves.count(Outcome.FAILURE) / sides
        losses = [sum(faces) for faces in product((1, 2, 3), repeat=plan.power.level)]
        drained = sum(drains(loss, ally) for loss in losses) / len(losses)
        yield {
            Prelude(): 1 - fails,
            leeched(False): fails * (1 - drained),
            leeched(True): fails * drained,
        }


def band_odds(plan: Plan, known: Known, setting: Setting) -> list[tuple[Band, float]]:
    """The chance of each band. They add up to less than 1 if the casting can be spoilt."""
    preludes = {Prelude(): plan.focus}
    for gamble in _gambles(plan, known, setting):
        joined: dict[Prelude, float] = {}
        for (so_far, first), (added, second) in product(preludes.items(), gamble.items()):
            joined[so_far + added] = joined.get(so_far + added, 0) + first * second
        preludes = joined
    chances = dict.fromkeys((band.roll for band in plan.power.rows), 0.0)
    for prelude, chance in preludes.items():
        terms = plan.terms + prelude.terms
        sides, bonus = step(20, modifiers.steps(terms)), modifiers.bonus(terms)
        totals = (verdict(plan, prelude, Die(sides, n), n + bonus) for n in range(1, sides + 1))
        for span, faces in Counter(plan.power.row(found.total).roll for found in totals).items():
            chances[span] += chance * faces / sides
    return [(band, chances[band.roll]) for band in plan.power.rows]
