"""A class's own abilities, each one button on the sheet (pp. 23-55)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Id, Name
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.rehearsal import Rehearsed, foresee
from app.rules.core.words import counted
from app.rules.dark_trails.calc import action_die, check_plans
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.commands.combat import contests
from app.rules.dark_trails.commands.magic.tinkering import quickened
from app.rules.dark_trails.engine import checks, chips, conditions
from app.rules.dark_trails.engine.actions import living, spend_personality, take_action
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model.careers import Feat
from app.rules.dark_trails.model.effects import Fall
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Check, Question
from app.rules.dark_trails.model.pieces.scene import HOUR
from app.rules.scenery.sight.aiming import heed_touch

Complexity = Literal["basic", "advanced", "complex", "alien"]
Time = tuple[str, str]
# p. 25: the DC, then the time for a minor repair, a major one, and building it new.
TINKERING: dict[Complexity, tuple[int, Time, Time, Time | None]] = {
    "basic": (8, ("d3", "hour"), ("d6", "hour"), ("d4", "day")),
    "advanced": (14, ("d5", "hour"), ("d12", "hour"), ("d8", "day")),
    "complex": (20, ("d12", "hour"), ("d24", "hour"), ("d12", "day")),
    "alien": (25, ("d3", "day"), ("d4", "week"), None),
}
MOST_TOWNS = 500


class UseFeat(Act, Rehearsed):
    """Use a class ability. A `target` is the mark who resists, or the spirit given last rites."""

    type: Literal["feat"] = "feat"
    feat: Id
    target: Id | None = None
    dc: check_plans.Dc | None = None
    boons: check_plans.Boons = 0
    passengers: Annotated[int, Field(ge=0, le=20)] = 0
    hours: Annotated[int, Field(ge=1, le=24)] = 1  # of stitching
    complexity: Complexity = "basic"
    major: bool = False  # a repair of something that no longer works at all
    town: Name | None = None  # for Fame, which is rolled once in each town
    judges_fields = frozenset({"dc"})

    def resolve(self, play: Play) -> None:
        who = play.find(Character, living(play, self.subject).id)
        feat = who.feats.get(self.feat)
        if feat is None:
            raise Missing(f"{who.called} has no such ability.")
        target = living(play, self.target) if self.target else None
        if target is who:
            raise Refusal("It takes two.")
        result = play.begin(f"{who.called}: {feat.name.lower()}", who, target)
        play.deed = f"{who.called}’s {feat.name.lower()}"
        take_action(play, who)
        passengers = self.passengers if feat.passengers else 0
        spend_personality(play, who, feat.cost + passengers)
        match feat.special:
            case "tinker":
                self._tinker(play, who, feat)
            case "fame":
                _fame(play, who, self.town)
            case "stitch":
                _stitch(play, who, self.hours)
            case "last_rites":
                _last_rites(play, who, target)
            case None if feat.test:
                dc = self.dc or (feat.dc and feat.dc + passengers)
                self._roll(play, who, feat, Check(feat.test, dc, topic=feat.topic), target)
        _leave_behind(play, who, feat, result.outcome)
        if result.outcome:
            play.text = f"{result.title}, a {result.outcome}."

    def _roll(
        self, play: Play, who: Character, feat: Feat, check: Check, mark: Fighter | None
    ) -> None:
        if feat.contested and not mark:
            mark = Foe(id="mark", name="The mark", kind="", gang="", hp=1, max_hp=1, base_ac=10)
        if not (mark and feat.against):
            checks.roll_check(play, who, check, self.boons, chips=play.seat.judge)
            return
        chips.spend_boons(play, who, self.boons)
        own = (who, check, action_die.boon_steps(self.boons))
        contests.contest(play, own, (mark, Check(feat.against), ()), chips=play.seat.judge)

    def _tinker(self, play: Play, who: Character, feat: Feat) -> None:
        dc, minor, major, build = TINKERING[self.complexity]
        time = build if feat.topic is Fact.CONSTRUCTION else major if self.major else minor
        if time is None:
            raise Refusal("No mortal can build an alien machine. It can only be repaired.")
        check = Check(feat.test or Test.INTELLIGENCE, self.dc or dc, topic=feat.topic)
        self._roll(play, who, feat, check, None)
        length = play.roll(Purpose.EFFECT, who, "Time", time[0]).total
        play.note(f"The {self.complexity} job takes {counted(length, time[1])}")
        if feat.topic is Fact.REPAIR and quickened(casters.caster(play, who)):
            play.note(f"The Servo Arm halves that to {length / 2:g} {time[1]}{'s' * (length != 2)}")


def _leave_behind(play: Play, who: Character, feat: Feat, outcome: Outcome | None) -> None:
    if feat.gains:
        rounds = feat.rounds and feat.rounds * (who.level if feat.each_level else 1)
        conditions.gain(play, who, feat.gains, rounds)
    if feat.ends:
        conditions.lift_aloud(play, who, lambda condition: condition.id == feat.ends)
    crosses = feat.toggles if outcome is not Outcome.FAILURE else None
    if crosses and not conditions.lift_aloud(play, who, lambda c: c.id == crosses):
        conditions.gain(play, who, crosses)


def _fame(play: Play, who: Character, town: str | None) -> None:
    """Fame is rolled on entering a new town. The result is kept if the town is named (p. 35)."""
    if town and (heard := who.towns.get(town.casefold())) is not None:
        raise Refusal(f"That is settled: {town} {'knows' if heard else 'does not know'} the mask.")
    if town and len(who.towns) >= MOST_TOWNS:
        raise Refusal(f"Fame is kept for {MOST_TOWNS} towns at most. Leave the name out.")
    fame = who.attainment.fame if who.attainment else 0
    foresee(play, lambda: check_plans.odds_of_check(min(fame, 100) / 100))
    known = play.roll(Purpose.EFFECT, who, f"Fame, on {fame} or less", "d100").total <= fame
    play.results[-1].outcome = Outcome.SUCCESS if known else Outcome.FAILURE
    play.note("The town knows the mask: meals are free" if known else "Nobody here knows the mask")
    if town:
        who.towns = who.towns | {town.casefold(): known}


def _stitch(play: Play, who: Character, hit_dice: int) -> None:
    if who.hp >= who.max_hp:
        raise Refusal(f"{who.called} has nothing to stitch.")
    if who.bears("stitching"):
        raise Refusal(f"{who.called} is already stitching. The judge lets the time pass.")
    friends = (ally for ally in allies(play, who) if isinstance(ally, Character))
    medic = next((ally for ally in friends if ally.medic), None)
    if medic:
        play.note(f"{medic.called} halves the time")
    rounds = hit_dice * HOUR // (2 if medic else 1)
    conditions.gain(play, who, Condition("stitching", count=hit_dice), rounds)


def _last_rites(play: Play, who: Character, spirit: Fighter | None) -> None:
    play.note("The obol is placed, and returns to their palm a round later")
    if spirit:
        heed_touch(play, who, spirit)
        text = f"Is {spirit.called} a spirit, and willing to go with {who.called}’s last rites?"
        gone = (Fall(fall="gone"),)
        play.add(Question(id=play.new_id(), text=text, then=gone, bearer=spirit.id))
