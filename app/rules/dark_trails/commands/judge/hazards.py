"""Fire, falls, dynamite, drowning, cold, heat and drink (pp. 72-74)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Ids
from app.rules.core.content import Frozen
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term
from app.rules.core.notation import Amount, parse
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, listed
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import checks, conditions, falling, harm, protections
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.engine.time import clock
from app.rules.dark_trails.engine.time.passing import EXPOSURES
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import HOUR, Scene
from app.rules.scenery.blasts import caught_on_the_table

STRUCTURES = {"railroad": 15, "building": 12, "fortified building": 10, "safe": 8}
DRUNK = ("tipsy", "inebriated", "smashed")


class Hazard(Frozen):
    subjects: Ids = ()

    def victims(self, play: Play, title: str) -> Iterator[Fighter]:
        """Each of them, with a result of their own open."""
        caught = [living(play, subject) for subject in dict.fromkeys(self.subjects)]
        if not caught:
            raise Refusal("Tick who that is for.")
        seen = [who.called for who in caught if not who.secret]
        whom = counted(len(seen), "of them", "of them") if seen[4:] else listed(seen)
        if seen:
            play.text = f"{title}: {whom}."
        for who in sorted(caught, key=lambda who: who.secret):
            play.begin(f"{title}: {who.called}", who)
            yield who


class SetFire(Hazard, Command):
    """Flames deal damage, and half the time whoever they touch catches fire."""

    type: Literal["set_fire"] = "set_fire"
    damage: Amount = "d6"

    def resolve(self, play: Play) -> None:
        for who in self.victims(play, "Fire"):
            own_terms = who.flagged(Flag.FLAMMABLE) or any(s.burns for s in who.working)
            harm.roll_and_deal(play, who, Harm(Kind.FIRE, "Burned"), self.damage)
            if own_terms or who.immunity(Kind.FIRE):
                continue
            if play.roll(Purpose.EFFECT, who, "Catches, on 50 or less", "d100").total <= 50:
                conditions.gain(play, who, "on-fire")


class TakeAFall(Hazard, Command):
    """1d6 for each full 10 feet."""

    type: Literal["fall"] = "fall"
    feet: Annotated[int, Field(ge=10, le=1000)]

    def resolve(self, play: Play) -> None:
        for who in self.victims(play, f"A fall of {self.feet} ft"):
            falling.drop(play, who, self.feet)


class Dynamite(Hazard, Command):
    """A blast catches the `subjects`. If a `structure` falls, it falls on those `inside`."""

    type: Literal["dynamite"] = "dynamite"
    sticks: Annotated[int, Field(ge=1, le=100)] = 1
    cover: bool = True  # they can dive for it, and so may save for half
    walls: Annotated[int, Field(ge=0, le=20)] = 0  # and floors, between them and the blast
    structure: Literal["railroad", "building", "fortified building", "safe"] | None = None
    floors: Annotated[int, Field(ge=1, le=20)] = 1
    inside: bool = False
    caught: bool = False  # it also takes all whom the blast on the map catches

    def resolve(self, play: Play) -> None:
        if self.caught:
            marked = [key for key in caught_on_the_table(play) if play.get(Fighter, key)]
            named = {"subjects": (*self.subjects, *marked), "caught": False}
            self.model_copy(update=named).resolve(play)
            return
        title = f"{counted(self.sticks, 'stick')} of dynamite, {30 + 20 * self.sticks} ft across"
        blast = play.begin(title)
        dice = parse("6d6").stepped(self.sticks - 1)
        damage = play.roll(Purpose.DAMAGE, None, "Damage", dice).total
        falls = False
        if self.structure:
            dc = STRUCTURES[self.structure] + self.sticks
            falls = play.roll(Purpose.EFFECT, None, "Its save", "d20", (), dc).total < dc
            play.note(f"The {self.structure} {'is wrecked' if falls else 'holds'}")
        walls = [Term("Walls", self.walls, rule="dynamite")] if self.walls else []
        for who in self.victims(play, "The blast") if self.subjects else ():
            saved = (self.cover or bool(walls)) and checks.roll_check(
                play, who, Check(Test.REF, 12), extra=walls
            ).outcome is Outcome.SUCCESS
            points = damage
            if softer := protections.softer_dice(who):  # a ward calls for a roll of their own
                points = max(0, play.roll(Purpose.DAMAGE, who, "Damage", dice, softer).total)
            points //= 1 + saved
            harm.deal(play, who, Harm(Kind.BLAST, "Blown up", points, wound=Wound.BLUNT))
            if falls and self.inside and who.alive:
                falling.crash(
                    play, who, Harm(Kind.IMPACT, "Buried"), f"{self.floors}d8", "Collapse"
                )
                if who.alive and not checks.passes(play, who, Test.REF, 10):
                    conditions.gain(play, who, "under-rubble")
        play.text, play.deed = f"{blast.title}: {damage} damage.", "the dynamite"


class Expose(Hazard, Command):
    """Begin drowning, cold or heat, each of which saps more Stamina every time. Or end them."""

    type: Literal["expose"] = "expose"
    to: Literal["water", "cold", "heat", "safety"]

    def resolve(self, play: Play) -> None:
        titles = {"water": "No air", "cold": "Bitter cold", "heat": "No water", "safety": "Safe"}
        for who in self.victims(play, titles[self.to]):
            if self.to == "safety":
                if conditions.lift(play, who, lambda condition: condition.id in EXPOSURES):
                    play.note(f"{who.called} is out of danger", secret=who.secret)
                    if Ability.STAMINA in who.sapped:
                        conditions.gain(play, who, "recovering")
                continue
            conditions.lift(play, who, lambda condition: condition.id == "recovering")
            if self.to != "water":
                conditions.gain(play, who, "freezing" if self.to == "cold" else "parched")
            elif who.immunity(Kind.SUFFOCATION):
                play.note(f"{who.called} has no need to breathe")
            elif not who.bears("holding-breath", "drowning"):
                conditions.gain(play, who, "holding-breath", who.stamina)


class Drink(Hazard, Command):
    """Drink for so many stages, an hour each, or half that if `slammed`. The clock moves on."""

    type: Literal["drink"] = "drink"
    stages: Annotated[int, Field(ge=1, le=3)] = 1
    slammed: bool = False
    dc: check_plans.Dc | None = None  # a Fortitude save holds off one stage

    def resolve(self, play: Play) -> None:
        if play.one(Scene).fighting:
            raise Refusal("Drinking takes an hour or so. End the fight first.")
        reached = {}
        for who in self.victims(play, "Drinks"):
            had = conditions.lift(play, who, lambda condition: condition.id in DRUNK)
            stage = max((DRUNK.index(condition.id) + 1 for condition in had), default=0)
            save = Check(Test.FORT, self.dc, topic=Fact.ALCOHOL)
            held = self.dc and checks.roll_check(play, who, save).outcome is Outcome.SUCCESS
            reached[who.id] = min(stage + self.stages - bool(held), len(DRUNK))
        clock.advance(play, self.stages * HOUR // (1 + self.slammed))
        for subject, stage in reached.items():
            if stage:
                who = play.find(Fighter, subject)
                play.begin(f"{who.called} feels it", who)
                conditions.gain(play, who, DRUNK[stage - 1], HOUR)
