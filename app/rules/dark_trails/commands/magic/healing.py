"""Divine healing, cures, atonement and sacrifice (pp. 47-49)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id
from app.rules.core.dice import Purpose
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.engine.actions import living, take_action
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.engine.one_offs import atonement
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.goods import POULTICE
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.powers import Ailment, Band
from app.rules.posse.items import without_item
from app.rules.scenery.sight.aiming import heed_touch

Kinship = Literal["same", "adjacent", "opposite"]
# Healing dice, by the lowest total of each row and how near the patient's Path is.
DICE: dict[int | None, dict[Kinship, int]] = {
    12: {"same": 2, "adjacent": 1, "opposite": 1},
    14: {"same": 3, "adjacent": 2, "opposite": 1},
    20: {"same": 4, "adjacent": 3, "opposite": 2},
    22: {"same": 5, "adjacent": 4, "opposite": 3},
}
# The ability that each broken bone costs a point of, until magic mends it (p. 73).
BONES = {"broken-arm": Ability.STRENGTH, "broken-leg": Ability.AGILITY}


def kinship(healer: Character, patient: Fighter) -> Kinship:
    ours, theirs = healer.path, patient.path
    if ours * theirs > 0 or ours == theirs:
        return "same"
    return "opposite" if ours * theirs else "adjacent"


def hit_die(patient: Fighter) -> int:
    if isinstance(patient, Foe):
        return next((pool.sides for pool in parse(patient.hit_dice).pools), 8)
    return patient.career.hit_die if patient.career and patient.level else 4


def require_living_flesh(patient: Fighter) -> None:
    if patient.gifted(Gift.DEAD_HEAD):  # p. 55
        raise Refusal(f"Only stitching mends {patient.called}.")


def ailment_of(condition: Condition) -> Ailment | None:
    ailments = magic_tables.ailments()
    if condition.charm and condition.charm.ailment:
        return ailments[condition.charm.ailment]
    for ailment in ailments.values():
        if condition.id in ailment.conditions:
            return ailment
    return ailments["broken-limb"] if condition.until in (Until.DOCTOR, Until.MAGIC) else None


def diagnose(patient: Fighter, cure: str) -> tuple[Ailment, Condition | None]:
    """`cure` is a condition of theirs, or a kind of ailment that only the story knows of."""
    if cure in magic_tables.ailments():
        kind = magic_tables.ailments()[cure]
        return kind, next((c for c in patient.suffers() if ailment_of(c) is kind), None)
    condition = conditions.borne(patient, cure)
    if (ailment := ailment_of(condition)) is None:
        raise Missing(f"Healing does not cure that: {condition.label}.")
    return ailment, condition


def cure(play: Play, patient: Fighter, ailment: Ailment, condition: Condition | None) -> None:
    if condition is None or not conditions.lift_aloud(play, patient, condition.__eq__):
        play.note(f"{patient.called} is cured: {ailment.name.lower()}")
    elif ability := BONES.get(condition.id):
        patient.set_score(ability, patient.score(ability) + 1)
        play.note(f"{patient.called}: {ability.capitalize()} back to {patient.score(ability)}")


def lay_hands(play: Play, who: Character, patient: Fighter, band: Band, cures: str | None) -> None:
    path = kinship(who, patient)
    dice = DICE[band.roll.low][path]
    earned = f"{path.capitalize()} Path: {counted(dice, 'die', 'dice')}"
    if cures:
        ailment, condition = diagnose(patient, cures)
        play.note(f"{earned}, of the {ailment.dice} needed")
        if dice >= ailment.dice:
            cure(play, patient, ailment, condition)
        return
    most = max(1, patient.level)
    # A foe's Hit Dice are the judge's to know.
    capped = f", and {patient.called}’s level allows {most}" * (dice > most)
    play.note(earned + capped * isinstance(patient, Character))
    terms = sheet.terms(patient, {Fact.HEALED})
    roll = play.roll(Purpose.EFFECT, who, "Healing", f"{min(dice, most)}d{hit_die(patient)}", terms)
    restored = harm.heal(play, patient, max(1, roll.total))
    play.text = f"{who.called} heals {patient.called} for {restored}."
    if not restored:
        play.text = f"{who.called} lays hands on {patient.called}, who regains no hit points."
    atonement.pay_blood_price(play, who, restored)


def is_blasphemy(play: Play, patient: Fighter) -> bool:
    """It is blasphemy to heal somebody who has unhealed spellburn (p. 79)."""
    held = play.get(Caster, caster_id(patient.id))
    return bool(held and held.burned)


class ApplyPoultice(Act):
    """Use up one of a medical assistant's poultices, which heals d2 (p. 13)."""

    type: Literal["apply_poultice"] = "apply_poultice"
    target: Id

    def resolve(self, play: Play) -> None:
        who, patient = play.find(Character, self.subject), living(play, self.target)
        name = next((item.name for item in who.items if item.id == POULTICE), None)
        if name is None:
            raise Refusal(f"{who.called} has no poultice.")
        require_living_flesh(patient)
        whom = "their own wounds" if who is patient else patient.called
        play.begin(f"{who.called} puts a poultice on {whom}", who, patient)
        take_action(play, living(play, who.id))
        heed_touch(play, who, patient)
        who.items, _ = without_item(who.items, name, 1, who.called)
        terms = sheet.terms(patient, {Fact.HEALED})
        points = harm.number(play, patient, "d2", "Healing", terms=terms)
        harm.heal(play, patient, max(1, points))


class Atone(Command):
    """Count a revelator's atonement as served: its penalties end, and grace is restored."""

    type: Literal["atone"] = "atone"
    subject: Id

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        play.deed = f"{who.called}’s atonement"
        play.begin(f"{who.called} has atoned", who)
        served = conditions.lift_aloud(play, who, lambda condition: condition.id == "atoning")
        if not served and casters.caster(play, who).fall_range == 1:
            raise Refusal(f"{who.called} has nothing to atone for.")
        casters.restore_grace(play, who)


class Sacrifice(Command):
    """Narrow a revelator's fall-from-grace range, for a good deed or for `dollars` given away."""

    type: Literal["sacrifice"] = "sacrifice"
    subject: Id
    points: Annotated[int, Field(ge=1, le=3)] = 1
    dollars: Annotated[float, Field(ge=0, le=10_000_000)] = 0

    def resolve(self, play: Play) -> None:
        who, cents = casters.able(play, self.subject), round(100 * self.dollars)
        if casters.caster(play, who).fall_range == 1:
            raise Refusal(f"{who.called} is already in full grace.")
        if cents > who.cents:
            raise Refusal(f"{who.called} has only ${who.cents / 100:,.2f} to give.")
        who.cents -= cents
        play.deed = f"{who.called}’s sacrifice"
        play.begin(
            f"{who.called} makes a sacrifice" + f" of ${cents / 100:,.2f}" * bool(cents), who
        )
        casters.move_fall_range(play, who, -self.points)
