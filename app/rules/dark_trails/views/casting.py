"""The casting controls: a caster's buttons, one power's panel, and a power's questions."""

from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from app.rules.core import modifiers
from app.rules.core.dice import step
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import Term
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import casting_plans
from app.rules.dark_trails.calc.casting_plans import Plan, Setting, Wish
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.commands.magic import healing
from app.rules.dark_trails.commands.magic.casting import Cast
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.engine.magic.choices import EVERYBODY
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Pick
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import HEALING, Caster, Known, Upkeep, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import HOUR
from app.rules.dark_trails.model.powers import Band, Kind, Power, Quirk
from app.rules.dark_trails.views.field import gangs, posse
from app.rules.dark_trails.views.fighters import Brief, brief, clock, steady_sheet, vitals
from app.rules.scenery import map_views
from app.rules.scenery.measuring import gap
from app.rules.scenery.sight import blast_views
from app.rules.scenery.sight.aiming import lost_to_view, met


def holdings(see: Lens, character_id: str) -> Caster:
    found = see.get(Caster, caster_id(character_id))
    return found or Caster(id=caster_id(character_id))


def _setting(see: Lens, who: Character, known: Known) -> Setting:
    """Allies and foes are read only for spells that depend on them, to save redrawing."""
    allies: list[Character] = []
    if any(quirk.rule == "leech" for quirk in casting_plans.quirks_of(known)):
        standing = (see.get(Character, one.id) for one in see(posse) if one.standing)
        allies = [ally for ally in standing if ally and ally.id != who.id]
    foes: frozenset[str] = frozenset()
    if who.flagged("while_it_lives"):
        seen = (foe for gang in see(gangs) for foe in gang.members if not foe.hidden)
        foes = frozenset(foe.kind or "" for foe in seen if foe.alive)
    return Setting(see(clock), allies, foes)


def _chance(plan: Plan, odds: list[tuple[Band, float]]) -> float:
    return sum(chance for band, chance in odds if casting_plans.outcome(plan, band).good)


def state_of(known: Known, now: int) -> str:
    """Why a power is not simply ready, in a word or two."""
    if known.lost_until > now:
        return f"Lost, {time_words(known.lost_until - now)}"
    if known.work_ends is not None:
        job = "Study" if known.upkeep is Upkeep.FOREIGN else "Repair"
        left = known.work_ends - now
        return f"{job}, {time_words(max(left, HOUR))}" if left > 0 else f"{job} done"
    words = {Upkeep.READY: "", Upkeep.IDLE: "Not prayed for", Upkeep.FOREIGN: "Not attuned"}
    return words.get(known.upkeep, known.upkeep.capitalize())


@dataclass(slots=True)
class PowerButton:
    id: str
    name: str
    state: str
    chance: float | None = None
    falls: str = ""


def power_buttons(see: Lens, character_id: str) -> list[PowerButton]:
    who, held = see(steady_sheet, character_id), see(holdings, character_id)
    buttons = []
    for known in casters.repertoire(who, held) if who else ():
        assert who
        if known.upkeep is Upkeep.IDLE:
            continue
        power, setting = known.power, _setting(see, who, known)
        button = PowerButton(
            known.id, power.short_name or power.name, state_of(known, setting.clock)
        )
        if power.kind is Kind.MIRACLE:
            button.falls = casters.range_words(held.fall_range)
        try:
            plan = casting_plans.plan(who, held, known, Wish(), setting)
        except Refusal:
            button.state = button.state or (
                "Barred" if casting_plans.fault(who, known, setting) else "Needs blood"
            )
        else:
            if see.one(Options).odds:
                button.chance = _chance(plan, casting_plans.band_odds(plan, known, setting))
        buttons.append(button)
    return buttons


@dataclass(slots=True)
class GrantButton:
    condition: str
    index: int
    name: str
    free: bool  # it takes no action, so it need not wait for their turn
    single: bool  # it takes one foe, so the Act screen's target will do
    seldom: bool  # granted by a lasting corruption, so shown on the sheet and not under Act


def grant_buttons(see: Lens, character_id: str) -> list[GrantButton]:
    who, buttons = see(steady_sheet, character_id), []
    for condition in who.suffers() if who else ():
        for index, grant in enumerate(condition.charm.grants if condition.charm else ()):
            first = grant.effects[0] if grant.effects else None
            single = isinstance(first, Pick) and (first.pick, first.up_to) == ("foes", "1")
            seldom = grant.free and condition.id == "changed"
            buttons.append(
                GrantButton(condition.key, index, grant.name, grant.free, single, seldom)
            )
    return buttons


@dataclass(slots=True)
class Burn:
    ability: Ability
    score: int
    points: int
    less: str  # the look's `burn` with a point fewer of this, and with one more
    more: str


@dataclass(slots=True)
class Panel:
    """One power, with all that the look has chosen about casting it."""

    power: Power
    state: str
    quirks: list[Quirk]
    command: dict[str, Any] | None = None  # None when it cannot be cast, and `problem` says why
    problem: str = ""
    work: str = ""  # the repair or study that a contraption needs before it can be used
    burns: list[Burn] = field(default_factory=list)
    patient: str | None = None
    cures: list[tuple[str, str, int]] = field(default_factory=list)
    heals: str = ""
    # For mercurial row 81: each ally, whether they are near, and the look's `far` that changes it.
    leeched: list[tuple[str, bool, str]] = field(default_factory=list)
    die: int = 20
    terms: tuple[Term, ...] = ()
    falls: str = ""
    chance: float | None = None
    bands: list[tuple[Band, float | None]] = field(default_factory=list)


def _burns(who: Character, typed: str) -> list[Burn]:
    given = [int(n) if n.isdecimal() else 0 for n in [*typed.split("-"), "", ""][:3]]
    points = [min(n, max(0, who.score(a) - 1)) for a, n in zip(casters.BODILY, given, strict=True)]

    def moved(place: int, by: int) -> str:
        return "-".join(str(n + by * (index == place)) for index, n in enumerate(points))

    return [
        Burn(ability, who.score(ability), points[place], moved(place, -1), moved(place, 1))
        for place, ability in enumerate(casters.BODILY)
    ]


def _neediest(see: Lens, who: Character) -> str:
    def health(one: Brief) -> float:
        card = see(vitals, one.id)
        return card.hp / card.max_hp if card else 1

    worst = min(see(patients, HEALING), key=health, default=None)
    return worst.id if worst and health(worst) < 1 else who.id


def patients(see: Lens, power_id: str) -> list[Brief]:
    """Those whom a power can be used on. Divine healing is no use to a tommyknocker (p. 55)."""

    def mends(one: Brief) -> bool:
        who = see(steady_sheet, one.id)
        return who is not None and not (power_id == HEALING and who.gifted(Gift.DEAD_HEAD))

    return [one for one in see(posse) if one.alive and mends(one)]


def cures_for(see: Lens, character_id: str) -> list[tuple[str, str, int]]:
    """Each condition of theirs that healing can cure: its key, its name, and the dice it takes."""
    who = see(steady_sheet, character_id)
    found = ((c, healing.ailment_of(c)) for c in (who.suffers() if who else ()) if c.serial >= 0)
    return [(c.key, c.label, ailment.dice) for c, ailment in found if ailment]


def _tend(see: Lens, panel: Panel, who: Character, look: Look) -> dict[str, Any]:
    chosen = see(brief, look.get("patient"))
    fallback = _neediest(see, who) if panel.power.id == HEALING else who.id
    panel.patient = chosen.id if chosen and chosen.alive else fallback
    fields: dict[str, Any] = {"target": panel.patient}
    patient = see(steady_sheet, panel.patient)
    if panel.power.id == HEALING and patient:
        panel.cures = see(cures_for, patient.id)
        dice = f"{max(1, patient.level)}d{healing.hit_die(patient)}"
        panel.heals = f"{healing.kinship(who, patient).capitalize()} Path, and {dice} at most."
        if see(holdings, patient.id).burned:
            panel.heals += " They have bled for a spell, so it is blasphemy to try."
        if any(key == look.get("cure") for key, _, _ in panel.cures):
            fields["cure"] = look["cure"]
    return fields


def _work(known: Known, now: int) -> str:
    if known.upkeep is Upkeep.JAMMED:
        return "Free the jam"
    if known.upkeep not in (Upkeep.BROKEN, Upkeep.FOREIGN) or (known.work_ends or 0) > now:
        return ""
    if known.upkeep is Upkeep.BROKEN:
        return "Begin repairs" if known.work_ends is None else "Make the repair check"
    return "Begin the study" if known.work_ends is None else "Burn 1 Luck to attune it"


def casting_panel(see: Lens, character_id: str, look: Look) -> Panel | None:
    who, held = see(steady_sheet, character_id), see(holdings, character_id)
    known = who and next(
        (k for k in casters.repertoire(who, held) if k.id == look.get("pick")), None
    )
    if not who or not who.alive or not known:
        return None
    power, setting = known.power, _setting(see, who, known)
    panel = Panel(power, state_of(known, setting.clock), casting_plans.quirks_of(known))
    panel.work, panel.bands = _work(known, setting.clock), [(band, None) for band in power.rows]
    command: dict[str, Any] = {"type": "cast", "subject": who.id, "power": known.id}
    omens = [quirk.roll.low for quirk in panel.quirks if quirk.only_if]
    command["boons"] = look.get("dare", 0)
    command["omen"] = [
        row for row, key in zip(omens, ("omen", "omen2"), strict=False) if key in look
    ]
    if setting.allies:
        command["far"] = far = [a.id for a in setting.allies if a.id in look.get("far", "").split()]
        panel.leeched = [
            (ally.called, ally.id not in far, " ".join(sorted({*far} ^ {ally.id})))
            for ally in setting.allies
        ]
        setting = replace(setting, allies=[a for a in setting.allies if a.id not in far])
    if power.kind is Kind.SPELL:
        panel.burns = _burns(who, look.get("burn", ""))
        command["spellburn"] = {burn.ability.value: burn.points for burn in panel.burns}
    if known.id == HEALING or power.lends:
        command |= _tend(see, panel, who, look)
        setting = replace(setting, patient=see(steady_sheet, command["target"]))
    try:
        plan = casting_plans.plan(who, held, known, Cast.model_validate(command).wish, setting)
    except (Refusal, ValidationError) as refusal:
        panel.problem = (
            str(refusal) if isinstance(refusal, Refusal) else "Those choices do not fit."
        )
        return panel
    panel.command, panel.terms = command, plan.terms
    panel.die = step(20, modifiers.steps(plan.terms))
    panel.falls = casters.range_words(plan.fall_range) if plan.fall_range else ""
    if see.one(Options).odds:
        odds = casting_plans.band_odds(plan, known, setting)
        panel.bands, panel.chance = [*odds], _chance(plan, odds)
    return panel


@dataclass(slots=True)
class ChoiceView:
    seat: str
    text: str
    options: list[str] = field(default_factory=list)
    most: int | None = None  # None: as many as are caught
    shared: bool = False  # the same target may be picked more than once
    candidates: list[Brief] = field(default_factory=list)
    likely: list[str] = field(default_factory=list)
    thrown: bool = False  # it is aimed at the first of those named


def _in_reach(
    see: Lens, who: Character, effect: Pick, first: list[Brief], rest: list[Brief]
) -> list[str]:
    """The map rules out those too far off, and shows the friends whom a burst would catch."""
    if not effect.within:
        return [one.id for one in first]
    found = []
    for one in first + rest:
        apart = gap(see, who.id, one.id)
        if one.id != who.id and (apart.feet <= effect.within if apart else one in first):
            found.append(one.id)
    return found


def _marked(see: Lens) -> list[str]:
    """Those whom the blast, cone or line on the map catches."""
    shown = see(map_views.on_table)
    blast = see(blast_views.blast, shown) if shown else None
    return blast.caught if blast else []


def power_choice(see: Lens, question_id: str) -> ChoiceView | None:
    asked = see.get(Question, question_id)
    if asked is None or asked.choice is None or asked.closed:
        return None
    who, effect, most = see.get(Character, asked.bearer), asked.choice.effect, asked.choice.most
    if who is None:
        return None
    if not isinstance(effect, Pick):
        return ChoiceView(who.seat, asked.text, [grant.name for grant in effect.choose])
    foes = [foe for gang in see(gangs) for foe in gang.members if foe.alive and not foe.hidden]
    foes = [foe for foe in foes if not lost_to_view(see, foe.id)]
    foes.sort(key=lambda foe: foe.id != who.aim)
    friends = [one for one in see(posse) if one.alive and one.id != who.id]
    first = friends if effect.pick == "allies" else foes
    rest = [one for one in see(posse) if one.alive] if effect.pick == "anyone" else []
    likely = _in_reach(see, who, effect, first, rest)
    likely = [key for key in likely if not met(see, who.id, key).blocked]
    caught = [one.id for one in first + rest if one.id in _marked(see)] if most >= EVERYBODY else []
    likely = caught or likely[: 1 if effect.repeat or effect.thrown else most]
    limit = most if most < EVERYBODY else None
    return ChoiceView(
        who.seat, asked.text, [], limit, effect.repeat, first + rest, likely, bool(effect.thrown)
    )


def power_choices(see: Lens, seat: str) -> list[str]:
    asked = ((key, see(power_choice, key)) for key in see.ids(Question))
    return [key for key, choice in asked if choice and choice.seat == seat]
