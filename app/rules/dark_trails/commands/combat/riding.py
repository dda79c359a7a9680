"""Mounted combat: manoeuvres and mishaps (pp. 74-75)."""

from typing import Literal

from app.rules.core.command import Act, Command, Id, Line
from app.rules.core.dice import Purpose
from app.rules.core.entry import Die, Outcome
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds, tally
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.rehearsal import Rehearsed, foresee
from app.rules.dark_trails.calc import aiming, sheet
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.commands.judge.hazards import Hazard
from app.rules.dark_trails.engine import conditions, harm, protections, riding
from app.rules.dark_trails.engine.actions import attempt, living, take_action
from app.rules.dark_trails.engine.riding import MANOEUVRES, MISHAPS
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.goods import LIVERY
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.trackers import Gait

Feat = Literal[
    "armless", "comanche", "low", "scoop", "quick", "shot", "struck", "mount-struck", "gunfire",
    "rein",
]  # fmt: skip


class MountUp(Hazard, Command):
    """Put riders on mounts, whose speed and initiative they then use."""

    type: Literal["mount_up"] = "mount_up"
    breed: Id | None = None  # left out: the first that each owns, else a horse
    quality: Id = "average"
    horseman: bool = False  # trained by their occupation, and so rolls a d20
    war_trained: bool = False

    def resolve(self, play: Play) -> None:
        for who in self.victims(play, "In the saddle"):
            own = [] if self.breed else riding.owned(who)
            breed, quality = own[0] if own else (self.breed or "horse", self.quality)
            riding.seat(play, who, breed, quality, self.war_trained).horseman |= self.horseman


class Mount(Act):
    """Get on a mount that is among one's gear. It takes the action."""

    type: Literal["mount"] = "mount"
    item: Line

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        items = who.items if isinstance(who, Character) else ()
        wanted = next((LIVERY.get(item.id) for item in items if item.name == self.item), None)
        if wanted is None:
            raise Missing(f"{who.called} has no mount called “{self.item}”.")
        play.begin(f"{who.called} mounts", who)
        take_action(play, who)
        riding.seat(play, who, *wanted, war_trained=False)


class Ride(Act, Rehearsed):
    """Change gait, try a manoeuvre, roll against a mishap, or rein in a mount that has bolted."""

    type: Literal["ride"] = "ride"
    feat: Feat | None = None
    gait: Gait | None = None  # left out: as it was

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        saddle = riding.saddle_of(play, who)
        saddle.gait = self.gait or saddle.gait
        if self.feat is None:
            play.begin(f"{who.called} rides at a {saddle.gait}", who)
            attempt(play, who)
            return
        move = (MANOEUVRES | MISHAPS).get(self.feat)
        title = f"{who.called}: {move.name.lower() if move else 'rein in'}"
        play.deed = play.begin(title, who).title
        if self.feat in MISHAPS:  # these befall the rider, whatever their state
            play.actors.append(who.id)
            riding.mishap(play, who, saddle, self.feat)
            return
        attempt(play, who, Action.PLAIN if move else Action.RECOVER)
        if move is None:
            riding.struggle(play, who, saddle)
        elif riding.passes(play, who, saddle, move.test, move.dc):
            if move.gains:
                rounds = harm.number(play, who, move.rounds, "Rounds")
                conditions.gain(play, who, move.gains, rounds)
        elif not riding.passes(play, who, saddle, Test.AGILITY, 10):
            riding.throw(play, who, saddle.gait)


class Dismount(Act):
    """Get down. It takes the action, unless it is `quick`, after that manoeuvre."""

    type: Literal["dismount"] = "dismount"
    quick: bool = False

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        riding.saddle_of(play, who)
        play.begin(f"{who.called} dismounts", who)
        riding.unseat(play, who)
        (attempt if self.quick else take_action)(play, who)


class Trample(Act, Rehearsed):
    """A war-trained mount's own attack, once a round, under a trained rider."""

    type: Literal["trample"] = "trample"
    target: Id

    def resolve(self, play: Play) -> None:
        who, target = living(play, self.subject), living(play, self.target)
        saddle = riding.saddle_of(play, who)
        if not (saddle.war_trained and saddle.horseman):
            raise Refusal("Trampling takes a mount trained for war, and a trained rider.")
        if who is target:
            raise Refusal(f"{who.called} cannot be their own target.")
        result = play.begin(f"{who.called}’s mount tramples {target.called}", who, target)
        attempt(play, who, Action.ATTACK | Action.MELEE, target)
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
            Purpose.ATTACK,
            who,
            result.title,
            "d20",
            [Term("Mount", saddle.attack, rule="mounted")],
            ac,
        )
        roll.target, roll.veiled = target.id, veiled
        result.outcome = roll.outcome = verdict(roll.die, roll.total)
        if roll.outcome.good:
            softer = protections.softer_dice(target)
            damage = play.roll(Purpose.DAMAGE, who, "Damage", saddle.damage, softer).total
            trampling = Harm(Kind.IMPACT, "Trampled", max(1, damage), who, wound=Wound.BLUNT)
            harm.deal(play, target, trampling)
