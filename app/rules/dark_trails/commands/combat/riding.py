"""Mounted combat: manoeuvres and mishaps (pp. 74-75)."""

from typing import Literal, NamedTuple

from app.rules.core.command import Act, Command, Id
from app.rules.core.dice import Purpose
from app.rules.core.entry import Die, Outcome
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds, tally
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed, foresee
from app.rules.core.words import an
from app.rules.dark_trails.calc import aiming, sheet
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.commands.judge.hazards import Hazard
from app.rules.dark_trails.engine import checks, conditions, harm, protections
from app.rules.dark_trails.engine.actions import attempt, living, take_action
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.facts import Ability, Fact, Modifier, Test
from app.rules.dark_trails.model.goods import STOCK
from app.rules.dark_trails.model.library import named
from app.rules.dark_trails.model.pieces import Check, Condition, Fighter
from app.rules.dark_trails.model.trackers import Saddle, saddle_id

GAITS = {"walk": "d4", "trot": "2d4", "gallop": "3d4"}  # the damage of a fall at each gait
IN_THE_SADDLE = ("mounted", "hands-free", "comanche-style", "riding-low", "bolting")


class Move(NamedTuple):
    name: str
    dc: int
    test: Test = Test.AGILITY
    gains: str | None = None
    rounds: str = "d5"


MANOEUVRES = {
    "armless": Move("Steer with the knees", 10, gains="hands-free"),
    "comanche": Move("Comanche style", 15, gains="comanche-style", rounds="5"),
    "low": Move("Ride low", 6, gains="riding-low"),
    "scoop": Move("Scoop something up", 13),
    "quick": Move("Quick mount or dismount", 8),
}
MISHAPS = {
    "shot": Move("Steady a shot", 10),
    "struck": Move("Rider struck", 10),
    "mount-struck": Move("Mount struck", 12, Test.PERSONALITY),
    "gunfire": Move("Gunfire by its ear", 10, Test.PERSONALITY),
}
Feat = Literal[
    "armless", "comanche", "low", "scoop", "quick", "shot", "struck", "mount-struck", "gunfire",
    "rein",
]  # fmt: skip


def mounted(who: Fighter) -> bool:
    return any(condition.id == "mounted" for condition in who.conditions)


def _saddle(play: Play, who: Fighter) -> Saddle:
    saddle = play.get(Saddle, saddle_id(who.id))
    if saddle is None or not mounted(who):
        raise Refusal(f"{who.called} is not in the saddle.")
    return saddle


def _unseat(play: Play, who: Fighter) -> None:
    conditions.lift(play, who, lambda condition: condition.id in IN_THE_SADDLE)


class MountUp(Hazard, Command):
    """Put riders on mounts, whose speed and initiative they then use."""

    type: Literal["mount_up"] = "mount_up"
    breed: Id = "horse"
    quality: Id = "average"
    horseman: bool = False  # trained by their occupation, and so rolls a d20
    war_trained: bool = False

    def resolve(self, play: Play) -> None:
        breed = named(STOCK.mounts, self.breed, "mount")
        quality = named(STOCK.qualities, self.quality, "quality of mount")
        grade, walk = quality.grade, breed.speeds[0] + quality.speeds[0]
        for who in self.victims(play, "In the saddle"):
            _unseat(play, who)
            bonuses = {
                Fact.SPEED: walk - sheet.speed(who),
                Fact.INITIATIVE: breed.initiative + grade - who.modifier(Ability.AGILITY),
                Fact.RIDING: int(self.war_trained),
            }
            modifiers = (Modifier(when=frozenset({f}), bonus=n) for f, n in bonuses.items() if n)
            name = f"Riding {an(breed.name.lower())}"
            conditions.gain(play, who, Condition("mounted", name=name, modifiers=tuple(modifiers)))
            play.add(
                Saddle(
                    id=saddle_id(who.id), horseman=self.horseman, war_trained=self.war_trained,
                    will=breed.will + grade, attack=breed.attack + grade,
                    damage=f"d{breed.damage_die}{breed.damage_bonus + grade:+}",
                )
            )  # fmt: skip


class Ride(Act, Rehearsed):
    """Try a manoeuvre, roll against a mishap, or rein in a mount that has bolted."""

    type: Literal["ride"] = "ride"
    feat: Feat
    gait: Literal["walk", "trot", "gallop"] = "trot"

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        saddle, move = _saddle(play, who), (MANOEUVRES | MISHAPS).get(self.feat)
        play.deed = play.begin(
            f"{who.called}: {move.name.lower() if move else 'rein in'}", who
        ).title
        if self.feat in MISHAPS:  # these befall the rider, whatever their state
            play.actors.append(who.id)
        else:
            attempt(play, who, Action.PLAIN if move else Action.RECOVER)
        if move is None:
            self._struggle(play, who, saddle)
        elif self._passes(play, who, saddle, move.test, move.dc):
            if move.gains:
                conditions.gain(
                    play, who, move.gains, harm.number(play, who, move.rounds, "Rounds")
                )
        elif self.feat == "shot":
            conditions.gain(play, who, "unsteady-aim")
        elif self.feat == "gunfire":
            self._struggle(play, who, saddle)
        elif self.feat in MISHAPS or not self._passes(play, who, saddle, Test.AGILITY, 10):
            self._throw(play, who, GAITS[self.gait])

    def _passes(self, play: Play, who: Fighter, saddle: Saddle, test: Test, dc: int) -> bool:
        check = Check(test, dc, saddle.horseman, Fact.RIDING)
        return checks.roll_check(play, who, check, chips=play.seat.judge).outcome is Outcome.SUCCESS

    def _struggle(self, play: Play, who: Fighter, saddle: Saddle) -> None:
        """Personality against the mount's Will. A mount that wins runs, or throws its rider."""
        will = play.roll(Purpose.EFFECT, who, "Mount’s Will", "d20", [Term("Will", saddle.will)])
        check = Check(Test.PERSONALITY, will.total + 1, topic=Fact.RIDING)
        if checks.roll_check(play, who, check, chips=False).outcome is Outcome.SUCCESS:
            conditions.lift(play, who, lambda condition: condition.id == "bolting")
            play.note("The mount settles")
        elif play.roll(Purpose.EFFECT, who, "Bolts, on 50 or less", "d100").total <= 50:
            conditions.gain(play, who, "bolting")
        else:
            self._throw(play, who, GAITS["gallop"])

    def _throw(self, play: Play, who: Fighter, dice: str) -> None:
        _unseat(play, who)
        harm.roll_and_deal(play, who, Harm(Kind.FALL, "Thrown"), dice, "Fall")
        conditions.gain(play, who, "prone")


class Dismount(Act):
    """Get down. It takes the action, unless it is `quick`, after that manoeuvre."""

    type: Literal["dismount"] = "dismount"
    quick: bool = False

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        _saddle(play, who)
        play.begin(f"{who.called} dismounts", who)
        _unseat(play, who)
        (attempt if self.quick else take_action)(play, who)


class Trample(Act, Rehearsed):
    """A war-trained mount's own attack, once a round, under a trained rider."""

    type: Literal["trample"] = "trample"
    target: Id

    def resolve(self, play: Play) -> None:
        who, target = living(play, self.subject), living(play, self.target)
        saddle = _saddle(play, who)
        if not (saddle.war_trained and saddle.horseman):
            raise Refusal("Trampling takes a mount trained for war, and a trained rider.")
        if who is target:
            raise Refusal(f"{who.called} cannot be their own target.")
        result = play.begin(f"{who.called}’s mount tramples {target.called}", who, target)
        attempt(play, who, Action.ATTACK, target)
        ac = sheet.armor_class(target, {Fact.MELEE}, who)
        veiled = getattr(target, "veiled", False)
        hooves = aiming.Plan((), ac, crit_faces=0, fumble_faces=1, every_hit_crits=False)

        def verdict(die: Die, total: int) -> Outcome:
            return Outcome.HIT if aiming.verdict(hooves, None, die, total).good else Outcome.MISS

        def odds() -> Odds:
            if veiled and not play.seat.judge:
                raise Refusal(f"There is no telling how hard {target.called} is to hit.")
            return tally(verdict(Die(20, face), face + saddle.attack) for face in range(1, 21))

        foresee(play, odds)
        roll = play.roll(
            Purpose.ATTACK, who, result.title, "d20", [Term("Mount", saddle.attack)], ac
        )
        roll.target, roll.veiled = target.id, veiled
        result.outcome = roll.outcome = verdict(roll.die, roll.total)
        if roll.outcome.good:
            softer = protections.softer_dice(target)
            damage = play.roll(Purpose.DAMAGE, who, "Damage", saddle.damage, softer).total
            trampling = Harm(Kind.IMPACT, "Trampled", max(1, damage), who, wound=Wound.BLUNT)
            harm.deal(play, target, trampling)
