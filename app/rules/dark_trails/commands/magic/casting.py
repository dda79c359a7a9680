"""Using any spell, miracle, recipe or contraption: the check, then success or failure."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.acting import Hindrance, heed
from app.rules.core.command import Act, Id, Ids
from app.rules.core.dice import Purpose
from app.rules.core.entry import Offer, Outcome, Result, Roll
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.dark_trails.calc import action_die, casting_plans
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.casting_plans import Plan, Setting, Verdict, Wish
from app.rules.dark_trails.calc.check_plans import Boons
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.commands.magic import brewing, healing
from app.rules.dark_trails.engine import actions, chips, conditions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, charms, choices, workings
from app.rules.dark_trails.engine.magic.spellburn import burn, pay_luck
from app.rules.dark_trails.engine.one_offs import mercurial
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.effects import Choose, Consult, Grant
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import HEALING, Casting, Known, Upkeep
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import Band, Failure, Kind
from app.rules.dark_trails.model.purposes import OwnPurpose
from app.rules.scenery.sight.aiming import heed_touch

VERBS = {
    Kind.SPELL: "casts",
    Kind.MIRACLE: "calls down",
    Kind.RECIPE: "brews",
    Kind.CONTRAPTION: "charges",
}
BREAKDOWNS = {Failure.JAMMED: Upkeep.JAMMED, Failure.BROKEN: Upkeep.BROKEN}
Points = Annotated[int, Field(ge=0, le=99)]


class Cast(Act):
    """Use a power: cast a spell, call a miracle, brew a recipe, or make a Gear check.

    Targets are a question afterwards. Only `healing` and the Wound Stitcher take a `target`.
    The first point of spellburn calls a lost spell back, and adds nothing.
    """

    type: Literal["cast"] = "cast"
    power: Id
    spellburn: dict[Literal["strength", "agility", "stamina"], Points] = Field(default={})
    boons: Boons = 0
    target: Id | None = None  # the patient; left out, the caster
    cure: Id | None = None  # a condition, to be healed in place of hit points
    pay: Literal["luck", "boon"] | None = None  # for the Stitcher; left out, a Boon if there is one
    # The circumstance that the spell's mercurial row names holds. Of two rows, list which.
    omen: bool | Annotated[tuple[int, ...], Field(max_length=2)] = False
    far: Ids = ()  # the allies more than 50 ft off, for mercurial row 81
    guess: Annotated[int, Field(ge=1, le=30)] | None = None  # for mercurial row 68
    by_band: bool = False  # for odds: the chance of each band, not of success and failure

    @property
    def wish(self) -> Wish:
        burned = {Ability(name): points for name, points in self.spellburn.items()}
        return Wish(burned, self.boons, self.omen)

    def _planned(self, play: Play) -> tuple[Character, Known, Plan, Setting]:
        who = casters.able(play, self.subject)
        held = casters.caster(play, who)
        known = casters.known(who, held, self.power)
        setting = Setting(
            actions.when(play)[0],
            [
                ally
                for ally in allies(play, who)
                if isinstance(ally, Character) and ally.id not in self.far
            ],
            frozenset(foe.kind for foe in play.all(Foe, lambda foe: foe.alive and not foe.secret)),
            play.get(Fighter, self.target),
        )
        return who, known, casting_plans.plan(who, held, known, self.wish, setting), setting

    def odds(self, play: Play) -> Odds:
        _, known, plan, setting = self._planned(play)
        found: Odds = {} if self.by_band else {Outcome.SUCCESS.value: 0, Outcome.FAILURE.value: 0}
        for band, chance in casting_plans.band_odds(plan, known, setting):
            key = band.printed if self.by_band else casting_plans.outcome(plan, band).value
            found[key] = found.get(key, 0) + chance
        if plan.focus < 1:
            key = "spoilt" if self.by_band else Outcome.FAILURE.value
            found[key] = found.get(key, 0) + 1 - plan.focus
        return found

    def resolve(self, play: Play) -> None:
        who, known, plan, setting = self._planned(play)
        power, patient = plan.power, self._patient(play, who, known)
        title = f"{who.called} {VERBS[power.kind]} {power.name}"
        if known.id == HEALING:
            title = (
                f"{who.called} lays hands on {'themselves' if patient is who else patient.called}"
            )
        result = play.begin(title, who, None if patient is who else patient)
        play.deed = f"{who.called}’s {power.name}"
        self._prepare(play, who, known, plan, patient)
        casting = Casting(known.id, power.name, who.id, max(1, who.level))
        moment = Moment(who, None, power.name, casting=casting)
        prelude = mercurial.prelude(play, moment, who, known, plan, setting)
        terms = plan.terms + prelude.terms
        roll = play.roll(Purpose.CHECK, who, play.deed, "d20", terms, power.first_success)
        result.rolls.insert(0, result.rolls.pop())
        if power.kind is Kind.SPELL and mercurial.spoilt(play, who):
            result.outcome = roll.outcome = Outcome.FAILURE
            conditions.use_up(who, plan.facts)
            play.text = f"{title}, and the casting is spoilt."
            return
        verdict = casting_plans.verdict(plan, prelude, roll.die, roll.total)
        band = play.look_up(power, who, verdict.total, roll)
        assert isinstance(band, Band)
        if prelude.as_twenty:
            chips.give(play, who, "boons")
        else:
            chips.earn_chips(play, who, roll)
        _judge(play, who, plan, result, roll, verdict, band)
        casting = replace(casting, total=verdict.total, success=roll.outcome is Outcome.SUCCESS)
        casting = replace(casting, steps=int(casting.success and plan.has("band")))
        moment = replace(moment, casting=casting, dc=verdict.total)
        if casting.success:
            casting = self._succeed(play, moment, who, known, plan, patient, roll, band)
        else:
            victim = patient if power.lends else who
            _fail(play, replace(moment, bearer=victim), who, plan, verdict, band)
        if known.id == HEALING and healing.is_blasphemy(play, patient):
            play.note(f"Blasphemy: {patient.called} has bled for a spell")
            if not verdict.fall:  # one attempt widens the range once
                casters.move_fall_range(play, who, 1)
        mercurial.follow(play, replace(moment, casting=casting), plan, self.guess == roll.die.face)
        mercurial.offer_clover(play, who, known.id)

    def _patient(self, play: Play, who: Character, known: Known) -> Fighter:
        patient = actions.living(play, self.target) if self.target else who
        if patient is not who and not (known.id == HEALING or known.power.lends):
            raise Refusal(f"{known.power.name} takes no target. It asks for any after the check.")
        if self.cure and known.id != HEALING:
            raise Refusal("Only divine healing can be aimed at a condition.")
        if known.id == HEALING:
            healing.require_living_flesh(patient)
        if self.cure:
            healing.diagnose(patient, self.cure)
        return patient

    def _prepare(
        self, play: Play, who: Character, known: Known, plan: Plan, patient: Fighter
    ) -> None:
        """Spend the action, Boons, spellburn and Luck, which are gone whatever the roll."""
        choices.drop_open(play, who)
        (actions.attempt if plan.has("free") else actions.take_action)(play, who, Action.CAST)
        heed_touch(play, who, patient)
        if _second_spell(play, who, known):
            play.warn("A second spell this round")
        chips.spend_boons(play, who, self.boons)
        burn(play, who, self.wish.spellburn)
        if plan.recalled:
            play.note("The first point calls the spell back, for this casting")
        if plan.power.lends and patient is not who:
            if self.pay == "boon" or (self.pay is None and who.boons):
                chips.spend_boons(play, who, 1)
            else:
                pay_luck(play, who)
        casters.caster(play, who).revise(
            known.id, casts=known.casts + 1, last_cast=actions.when(play)[0]
        )
        if plan.power.kind is Kind.SPELL:
            mercurial.end_with_a_spell(play, who, known.id)

    def _succeed(
        self, play: Play, moment: Moment, who: Character, known: Known, plan: Plan,
        patient: Fighter, roll: Roll, band: Band,
    ) -> Casting:  # fmt: skip
        casting, power = moment.casting, plan.power
        assert casting
        if power.kind is Kind.RECIPE:
            brewing.charge(play, who, known, casting.total, band)
            return casting
        bearer = _recipient(play, who, plan, patient, roll)
        if bearer is None:
            return casting
        if known.id == HEALING:
            healing.lay_hands(play, who, bearer, band, self.cure if bearer is patient else None)
            return casting
        moment = replace(
            moment, bearer=bearer, casting=replace(casting, astray=bearer is not patient)
        )
        lower = [row for row in power.rows[: power.rows.index(band) + 1] if not row.fails]
        if plan.has("master") and len(lower) > 1 and bearer is who:
            options = (
                Grant(
                    name=f"Result {row.printed}",
                    effects=(Consult(consult=power.id, dice=str(row.roll.low)),),
                )
                for row in reversed(lower)
            )
            choices.ask(play, moment, Choose(choose=tuple(options)))
            return casting
        return replace(workings.work(play, moment, known, band), astray=False)


def _second_spell(play: Play, who: Character, known: Known) -> bool:
    """The action that an effortless spell leaves free is not for casting (p. 84)."""
    clock, turn = actions.when(play)
    earlier = [k for k in casters.caster(play, who).known if turn and k.last_cast == clock]
    quirks = (quirk for k in (known, *earlier) for quirk in casting_plans.quirks_of(k))
    return bool(earlier) and any(quirk.rule == "free" for quirk in quirks)


def _judge(
    play: Play, who: Character, plan: Plan, result: Result, roll: Roll, verdict: Verdict, band: Band
) -> None:
    result.outcome = roll.outcome = casting_plans.outcome(plan, band)
    conditions.use_up(who, plan.facts)
    if band.fails and verdict.total > 1:
        chips.make_offer(play, who, roll)
    elif verdict.fall and who.boons and not action_die.is_botch(roll):
        roll.offer = Offer(reroll=True)  # Luck cannot change the face, but a Boon can
    ending = "" if roll.outcome is Outcome.SUCCESS else ", and fails"
    if verdict.fall:
        result.stamp, ending = "Fallen", ", and falls from grace"
    play.text = f"{result.title} with {roll.total}{ending}."


def _recipient(
    play: Play, who: Character, plan: Plan, patient: Fighter, roll: Roll
) -> Fighter | None:
    """Whom it lands on, which a curse can change."""
    if plan.power.kind is Kind.MIRACLE and roll.die.face % 2 and who.flagged("misdirected"):
        among: list[Fighter] = [*play.all(Foe, lambda foe: foe.standing and not foe.secret)]
    elif plan.power.kind is Kind.SPELL and roll.total % 2 and who.flagged("strays"):
        among = allies(play, who) or [who]
    else:
        return patient
    found = play.pick(who, among) if among else None
    play.note(f"It goes astray, to {found.called if found else 'nobody'}")
    return found


def _fail(
    play: Play, moment: Moment, who: Character, plan: Plan, verdict: Verdict, band: Band
) -> None:
    power = plan.power
    if band.fails is Failure.LOST or not band.fails:  # or the diamond quirk spoilt a good roll
        casters.lose(play, who, power.id, DAY)
    elif band.fails in BREAKDOWNS:
        casters.caster(play, who).revise(power.id, upkeep=BREAKDOWNS[band.fails], work_ends=None)
    if band.fails:
        workings.apply_row(play, moment, band)
    if verdict.fall or (power.kind is Kind.MIRACLE and power.id != HEALING):
        casters.move_fall_range(play, who, 1)
    if verdict.fall:
        dice = f"{verdict.fall}d4"
        workings.roll_on(
            play, moment, magic_tables.table("atonement"), dice, purpose=OwnPurpose.ATONEMENT
        )


def _count_use(play: Play, who: Character, condition: Condition, grant: Grant) -> None:
    charm, (clock, fighting) = condition.charm, actions.when(play)
    assert charm
    if grant.once:
        charms.revise(who, condition, grants=tuple(g for g in charm.grants if g is not grant))
    elif grant.every and fighting:
        last, times = charm.used
        often = "a round" if grant.every == 1 else f"in {grant.every} rounds"
        too_soon = Hindrance(f"{condition.label} allows that once {often}")
        heed(play, who, too_soon if times and clock < last + grant.every else None)
        charms.revise(who, condition, used=(clock, 1))


class UseGrant(Act):
    """Do something that a condition allows, such as a conjured attack. It asks for any targets
    that are not given."""

    type: Literal["use_grant"] = "use_grant"
    condition: Id
    grant: Annotated[int, Field(ge=0, le=99)] = 0
    targets: Ids = ()

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        condition = conditions.borne(who, self.condition)
        charm = condition.charm
        if charm is None or self.grant >= len(charm.grants):
            raise Missing(f"{condition.label} allows nothing of the kind.")
        grant, moment = charm.grants[self.grant], charms.moment_of(play, who, condition)
        if moment.casting:
            source = moment.casting.source or moment.casting.caster
            moment.casting = replace(moment.casting, caster=who.id, source=source, astray=False)
        play.deed = play.begin(f"{who.called}: {grant.name.lower()}", who).title
        choices.drop_open(play, who)
        (actions.attempt if grant.free else actions.take_action)(play, who)
        _count_use(play, who, condition, grant)
        if grant.uses:
            charms.use_one(play, who, condition.key, self.grant)
        apply_effects(play, moment, grant.effects)
        choices.answer_at_once(play, who, self.targets)
        if moment.casting:
            mercurial.offer_clover(play, who, moment.casting.power)
