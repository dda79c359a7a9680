"""A row of magic taking effect: a power's band, or a roll on one of its tables."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import casting_plans, sheet
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, duration
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.effects import Consult, Gain
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.magic import Caster, Casting, Known, caster_id
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.powers import SHARED, Band, Power, Table

# A pack's tables can consult each other in a loop, so one result reads this many at most.
MOST_READINGS = 16


def known_by(play: Play, casting: Casting) -> Known | None:
    held = play.get(Caster, caster_id(casting.source or casting.caster))
    found = held.knows(casting.power) if held else None
    return found or (Known(casting.power) if casting.power in magic_tables.powers() else None)


def read(play: Play, table: Table, who: Fighter, total: int) -> Band:
    row = play.look_up(table, who, total)
    assert isinstance(row, Band)
    return row


def apply_row(play: Play, moment: Moment, row: Band) -> None:
    casting = moment.casting
    assert casting
    casting = replace(casting, name=row.name or casting.name, text=row.text)
    apply_effects(play, replace(moment, casting=casting, picked={}), row.effects)


def work(play: Play, moment: Moment, known: Known, band: Band) -> Casting:
    """Apply a successful band and its manifestations. Gives the casting, with its end time."""
    casting, who, power = moment.casting, moment.bearer, known.power
    assert casting
    rounds = duration(play, moment, who, band)
    casting = replace(casting, ends=None if rounds is None else play.one(Scene).clock + rounds)
    moment = replace(moment, casting=casting)
    apply_row(play, moment, band)
    for key, table in power.manifestations.items():
        kept = dict(known.looks).get(key)
        if kept is None:
            roll_on(play, moment, table)
        elif table.row(kept).effects:
            apply_row(play, moment, table.row(kept))
    return casting


def luck_terms(who: Fighter, table: Table, level: int = 1) -> list[Term]:
    if table.luck != "corruption":
        return sheet.ability(who, Ability.LUCK, 1 if table.luck == "add" else -1) * bool(table.luck)
    good_luck = [term for term in sheet.ability(who, Ability.LUCK) if term.bonus > 0]  # p. 86
    return [
        Term("Spell level", -level, rule="corruption"),
        *good_luck,
        *sheet.terms(who, {Fact.CORRUPTION}),
    ]


def roll_on(
    play: Play,
    moment: Moment,
    table: Table,
    dice: str | None = None,
    terms: list[Term] | None = None,
    purpose: str = Purpose.EFFECT,
) -> None:
    who = moment.bearer
    if len(play.results[-1].charts) >= MOST_READINGS:
        return
    if moment.casting is None:
        moment = replace(moment, casting=Casting("", table.name, who.id, max(1, who.level)))
    if len(table.rows) == 1:
        row = play.look_up(table, who, 1)
    else:
        terms = luck_terms(who, table) if terms is None else terms
        roll = play.roll(purpose, who, table.name, table.thrown(dice), terms)
        row = play.look_up(table, who, roll.total, roll)
    assert isinstance(row, Band)
    apply_row(play, moment, row)


def _prolong_quirks(play: Play, moment: Moment, known: Known) -> None:
    """Give again the mercurial conditions that last with the power, once its result is picked."""
    for quirk in casting_plans.quirks_of(known):
        gains = (effect for effect in quirk.effects if isinstance(effect, Gain))
        untimed = (g for g in gains if not (g.rounds or g.turns or g.hours or g.days))
        lasting = tuple(gain for gain in untimed if charms.lasts_with_the_power(moment, gain))
        apply_row(play, moment, quirk.model_copy(update={"effects": lasting}))


def consult(play: Play, moment: Moment, effect: Consult) -> None:
    known = known_by(play, moment.casting) if moment.casting else None
    if known and effect.consult == known.id:  # read the same power's table at a set result
        band = read(play, known.power, moment.bearer, int(effect.dice or 1))
        _prolong_quirks(play, replace(moment, casting=work(play, moment, known, band)), known)
        return
    power: Power | None = known.power if known else None
    table = power.tables.get(effect.consult) if power else None
    if table is None and effect.consult in SHARED:
        table = magic_tables.table(effect.consult)
    if table:
        terms = [] if effect.dice else luck_terms(moment.bearer, table, power.level if power else 1)
        roll_on(play, moment, table, effect.dice, terms)
