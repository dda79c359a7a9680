"""Fights, rounds and hours, and all that runs out or mends as they pass."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import sheet
from app.rules.brp.calc.acting import incapacity
from app.rules.brp.calc.turns import up_now
from app.rules.brp.commands import creature_powers
from app.rules.brp.commands.people import KeptFoe
from app.rules.brp.commands.readying import LooseReadied
from app.rules.brp.engine import harm, rolls, stress
from app.rules.brp.model.pieces import (
    DAY,
    HOUR,
    MINUTE,
    WEEK,
    Character,
    Fighter,
    Foe,
    Ill,
    Options,
    Scene,
    Status,
)
from app.rules.common.turns import PassTurn
from app.rules.core.command import Act, Command, Id
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import State, every
from app.rules.core.words import counted, minus, some_of
from app.rules.people.model import Person
from app.rules.people.particulars import kept_id
from app.rules.phone.moving import set_distance
from app.rules.scenery.handouts import clear_the_tv
from app.rules.scenery.setups import play_begins

UNITS = {"rounds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY}
LONGEST = 365 * DAY


def pass_time(play: Play, rounds: int, safe: bool = False) -> None:
    scene = play.one(Scene)
    then, scene.clock = scene.clock, scene.clock + rounds
    for who in play.all(Fighter, lambda who: who.alive):
        result = play.begin(who.name, who)
        _suffer(play, who, then, scene.clock)
        if who.alive:
            _rest(play, who, then, scene.clock, safe)
        if not result.notes:
            play.results.pop()
        elif all(note.secret for note in result.notes):
            result.secret = True
        elif not who.alive and len(result.notes) == 1:
            result.title, result.notes = result.notes[0].text, []
        if isinstance(who, Foe) and not who.shielded:
            creature_powers.expose(play, who, rounds)


def _suffer(play: Play, who: Fighter, then: int, now: int) -> None:
    if who.status is Status.DYING:
        harm.kill(play, who, who.fate or "Died of wounds")
        return
    if who.has(Ill.BLEEDING):
        stops = min(c.ends or now for c in who.conditions if c.id is Ill.BLEEDING)
        bled = min(who.hp, min(now, stops) - then)
        play.results[-1].title = f"{who.called} bleeds"
        harm.wound(play, who, bled, "Bled to death", blow=False)
        if who.alive and who.hp <= 0 and now - then > bled:
            harm.kill(play, who, who.fate)
    for condition in who.conditions:
        if condition.ends is not None and condition.ends <= now:
            harm.end_conditions(play, who, condition)
            if condition.id is not Ill.MAJOR_WOUND:
                play.note(f"Over: {condition.name}")
            elif now - condition.ends < HOUR:
                harm.knock_out(play, who)
            else:
                play.note(f"{who.called} collapses from the major wound, and comes round later")
    ends = who.episode_ends if isinstance(who, Character) and play.one(Options).stress else None
    if who.alive and then < (ends or 0) <= now:
        play.note(f"{who.called} may now roll POW×5 to come out of it")


def _rest(play: Play, who: Fighter, then: int, now: int, safe: bool) -> None:
    most = sheet.max_power(who)
    if who.power < most and not (isinstance(who, Foe) and not who.shielded):
        points, who.power_carry = divmod(who.power_carry + most * (now - then), DAY)
        before, who.power = who.power, min(most, who.power + points)
        if who.power > before:
            rolls.tell(play, who, f"Power points {before} to {who.power}")
    if safe and isinstance(who, Character):
        before = who.stress
        stress.recover(who, now - then)
        if who.stress > before and play.one(Options).stress:
            play.note(f"Stress {minus(before)} to {minus(who.stress)}")
    _heal(play, who, then, now)


def _heal(play: Play, who: Fighter, then: int, now: int) -> None:
    """1D3 for each full week since they were first hurt."""
    if who.hp >= sheet.max_hp(who):
        who.hurt_since = who.hurt_since if who.sapped_hp else None
        return
    since = then if who.hurt_since is None else who.hurt_since
    weeks = (now - since) // WEEK
    who.hurt_since = since + weeks * WEEK
    if weeks:
        harm.mend(play, who, rolls.number(play, who, f"{weeks}d3", "Natural healing"))


def _fight(play: Play) -> Scene:
    scene = play.one(Scene)
    if not scene.fighting:
        raise Refusal("There is no fight on.")
    return scene


def _foes_named(play: Play, since: int) -> str:
    """For the recap. It leaves out the hidden, and the dead who have done nothing since then."""
    foes = play.all(Foe, lambda foe: not foe.secret and (foe.alive or foe.acted >= since))
    for person in play.all(Person, lambda one: not one.secret and not one.fighter):
        kept = play.get(KeptFoe, kept_id(person.id))
        foes += [kept.foe] if kept and kept.foe.acted >= since else []  # they yielded
    kinds = Counter(foe.kind for foe in foes)
    return some_of([f"{kind} ×{n}" if n > 1 else kind for kind, n in kinds.items()]) if foes else ""


class StartFight(Command):
    """Begin counting rounds. Everybody acts in order of DEX."""

    type: Literal["start_fight"] = "start_fight"

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        if scene.fighting:
            raise Refusal("A fight is on already.")
        scene.began = scene.clock
        clear_the_tv(play)
        play_begins(play)
        result = play.begin("A fight begins")
        if foes := _foes_named(play, scene.clock):
            result.highlight("story", f"The party faces {foes}.")
        play.deed = "the start of the fight"


class NewRound(Command):
    """End the round: the dying die, wounds bleed and episodes run down."""

    type: Literal["new_round"] = "new_round"
    settles = True

    def resolve(self, play: Play) -> None:
        title = f"Round {_fight(play).round + 1}"
        play.begin(title)
        pass_time(play, 1)
        play.deed = f"the start of {title.lower()}"


class NextTurn(PassTurn):
    """Pass over whoever is up, or start the next round if nobody is."""

    def resolve(self, play: Play) -> None:
        scene = _fight(play)
        who = up_now(play.all(Fighter), play.one(Options), scene.clock)
        self.require_current(scene.round, who.id if who else "")
        if who:
            Hold(subject=who.id).resolve(play)
        else:
            NewRound().resolve(play)


class Hold(Act):
    """Let one's turn go by, or spend it on something that needs no roll."""

    type: Literal["hold"] = "hold"

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        who.acted = _fight(play).clock
        play.begin(f"{who.called}’s turn passes", who)
        play.actors.append(who.id)
        play.deed = f"the end of {who.called}’s turn"


class EndFight(Command):
    """Stop counting rounds. This ends the round too."""

    type: Literal["end_fight"] = "end_fight"
    settles = True

    def resolve(self, play: Play) -> None:
        scene = _fight(play)
        foes, rounds = _foes_named(play, scene.began or 0), counted(scene.round, "round")
        scene.began = None
        set_distance(play, None)
        for who in play.all(Character, lambda who: who.readied, absent_too=True):
            who.readied = ""
        story = f"It took {rounds}{f', against {foes}' * bool(foes)}."
        play.begin("The fight is over").highlight("story", story)
        pass_time(play, 1)
        play.deed = "the end of the fight"


def follow_up(state: State) -> Command | None:
    """A readied action goes off. A round ends when all have acted, unless somebody would die."""
    scene, options = state["scene"], state["options"]
    assert isinstance(options, Options)
    if not isinstance(scene, Scene) or not scene.fighting:
        return None
    fighters = every(state, Fighter)
    if up := up_now(fighters, options, scene.clock):
        return LooseReadied() if isinstance(up, Character) and up.readied else None
    if any(who.status is Status.DYING for who in fighters):
        return None
    return NewRound() if any(who.acted == scene.clock for who in fighters) else None


class AdvanceClock(Command):
    """Let time pass. Stress comes back only if it is spent `safe` from every threat (p. 11)."""

    type: Literal["advance_clock"] = "advance_clock"
    length: Annotated[int, Field(ge=1, le=1000)] = 1
    unit: Literal["rounds", "minutes", "hours", "days"] = "hours"
    safe: bool = False
    settles = True

    def resolve(self, play: Play) -> None:
        rounds = self.length * UNITS[self.unit]
        if rounds > LONGEST:
            raise Refusal("Let a year pass at most, at a time.")
        if play.one(Scene).fighting and (self.safe or self.unit != "rounds"):
            raise Refusal("End the fight first.")
        time = counted(self.length, self.unit[:-1])
        play.begin(f"{time} pass{'es' * (self.length == 1)}{' in safety' * self.safe}")
        pass_time(play, rounds, self.safe)
        play.deed = f"the passing of {time}"


class Transform(Command):
    """A Rh'knaus spends eight hours infusing a willing or helpless victim (p. 50)."""

    type: Literal["transform"] = "transform"
    subject: Id
    target: Id
    humanoid: bool = True

    def _pair(self, play: Play) -> tuple[Foe, Fighter]:
        foe, victim = rolls.living(play, self.subject), rolls.living(play, self.target)
        if not isinstance(foe, Foe) or foe.creature != "rhknaus":
            raise Refusal("Only a Rh’knaus can do that.")
        if isinstance(victim, Foe) and victim.creature == "rhknaus":
            raise Refusal(f"{victim.name} is a Rh’knaus already.")
        return foe, victim

    def odds(self, play: Play) -> Odds:
        """The victim's, as things stand now."""
        return creature_powers.victim_odds(*self._pair(play), play.one(Options))

    def resolve(self, play: Play) -> None:
        foe, victim = self._pair(play)
        if play.one(Scene).fighting:
            raise Refusal("That takes eight hours. End the fight first.")
        play.begin(f"{victim.called} hangs eight hours in the jaws of {foe.name}", victim, foe)
        if not incapacity(victim, play.one(Options)):
            play.warn(f"{victim.called} must be willing, or held helpless")
        creature_powers.infuse(play, foe, victim, self.humanoid)
        pass_time(play, 8 * HOUR)
        play.deed = "the transformation"


class NewNight(Command):
    """Start a session, which has a recap of its own."""

    type: Literal["new_night"] = "new_night"

    def resolve(self, play: Play) -> None:
        play.begin("A new night begins")
        play.deed = "the new night"
