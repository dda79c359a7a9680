"""What the Occulis does with its eyes (p. 46), and what ails and spreads the Rh'knaus (p. 50)."""

from dataclasses import replace
from typing import Literal

from app.rules.brp.calc import d100, sheet
from app.rules.brp.calc.sheet import Rating
from app.rules.brp.commands.checks import Rolled, resisting
from app.rules.brp.commands.foes import hatch
from app.rules.brp.engine import blows, harm, questions, rolls
from app.rules.brp.engine.blows import Aim
from app.rules.brp.engine.rolls import Chance, Ways, spend_turn
from app.rules.brp.model.book import EYES, EyeId, Ruling, Stat, Weapon
from app.rules.brp.model.pieces import HOUR, MINUTE, Condition, Fighter, Foe, Ill, Options, Scene
from app.rules.core.command import Id, Sender
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.scenery.measuring import gap
from app.rules.scenery.pieces import FEET
from app.rules.scenery.sight.aiming import heed_ground, heed_unseen_range

RAYS_A_ROUND, LEVELS, LARGEST = 3, 9, 27
FEW_HOURS = 8
LASTS = 15 * MINUTE
MAGICAL = (Ill.CONTROLLED, Ill.CHANGED, Ill.LIFTED, Ill.DIMINISHED)
HARMLESS = ("dispel", "illusion", "speak-to-mind")  # nobody dodges these
Sapped = Literal["str", "con", "siz", "dex"]


def aim_eye(
    who: Foe, target: Fighter, power: str, options: Options, clock: int, ways: Ways = rolls.PLAIN
) -> Aim:
    eye = EYES[power]
    ray = Weapon(name=eye.name, skill="projection", damage="3d6", kind="missile", range=eye.range)
    aimed = blows.aim(who, target, ray, options, clock, ways)
    return replace(aimed, guard=None) if power in HARMLESS or target.id == who.id else aimed


class EyeRay(Rolled):
    """One Projection roll both aims and casts. The greater eye's powers need no target."""

    type: Literal["eye_ray"] = "eye_ray"
    power: EyeId
    target: Id | None = None
    characteristic: Sapped = "str"  # for Diminish
    sender = Sender.JUDGE
    gives_way = True

    def occulis(self, play: Play) -> Foe:
        who, eye = rolls.living(play, self.subject), EYES[self.power]
        if not isinstance(who, Foe) or who.creature != "occulis":
            raise Refusal("Only an Occulis has such eyes.")
        if not eye.greater and self.power not in who.eyes:
            raise Refusal(f"{who.name} has no {eye.name} eye.")
        if not eye.greater and who.has(Ill.CHANGED):  # p. 47
            raise Refusal(f"{who.name} has only its greater eye while it is changed.")
        return who

    def chance(self, play: Play) -> Chance:
        self.occulis(play)
        return self.rated(play, "projection")

    def aimed(self, play: Play) -> Aim:
        who = self.occulis(play)
        if self.target is None:
            raise Refusal(f"{EYES[self.power].name} needs a target.")
        target, clock = rolls.living(play, self.target), play.one(Scene).clock
        return aim_eye(who, target, self.power, play.one(Options), clock, self)

    def odds(self, play: Play) -> Odds:
        return super().odds(play) if EYES[self.power].greater else self.aimed(play).odds

    def resolve(self, play: Play) -> None:
        eye = EYES[self.power]
        if eye.greater:
            if self.attempt(play, f"opens its greater eye: {eye.name}").good:
                play.note(eye.text)
            return
        aimed = self.aimed(play)
        who, target = aimed.who, aimed.target
        title = f"{who.called} turns its {eye.name} eye on {target.called}"
        result = rolls.begin_deed(play, who, title, target)
        heed_ground(play, who, target)
        heed_unseen_range(play, who, target, eye.range * FEET["m"])
        spend_turn(play, who, RAYS_A_ROUND)
        if (apart := gap(play, who.id, target.id)) and apart.metres > eye.range:
            play.warn(f"{eye.name} reaches only {eye.range} m")
        landed = blows.exchange(play, aimed)
        play.deed = f"the {eye.name} ray"
        play.text = f"{title}{'' if landed.good else ', and misses'}."
        if result.stamp:
            play.text = blows.tell_of(aimed, landed, result.stamp, 0)
        if landed.good:
            self._take_effect(play, aimed)

    def _take_effect(self, play: Play, aimed: Aim) -> None:
        who, target, ends = aimed.who, aimed.target, play.one(Scene).clock + LASTS
        if self.power in ("blast", "wound"):
            points = play.roll(Purpose.DAMAGE, who, "Damage", aimed.weapon.damage).total
            blows.land(play, aimed, points, pierces=self.power == "wound")
            return
        if self.power in HARMLESS:
            play.note(EYES[self.power].text)
            if self.power == "dispel":
                _dispel(play, target)
            return
        if self.power in ("change", "lift") and target.score(Stat.SIZ) > LARGEST:
            play.note(f"{target.called} is too large for it")
            return
        if self.power == "control" and _withstands(play, target, Stat.POW, who):
            play.note(f"{target.called} throws it off")
            return
        stat = Stat(self.characteristic)
        condition = {
            "change": Condition(Ill.CHANGED, "Changed", ends),
            "lift": Condition(Ill.LIFTED, "Lifted", ends),
            "control": Condition(Ill.CONTROLLED, "Controlled", ends),
            "diminish": Condition(
                Ill.DIMINISHED, f"{stat.upper()} −{LEVELS}", ends, 0, stat, LEVELS
            ),
        }[self.power]
        harm.in_the_open(play, target, f"Something takes hold of {target.called}")
        play.note(f"{target.called}: {condition.name} for 15 minutes")
        play.results[-1].highlight("story", f"{target.called} is {condition.id}.")
        harm.afflict(play, target, condition)
        if question := _left_open(target, condition):
            questions.ask_about_condition(play, target, condition.name, question)


def _left_open(target: Fighter, condition: Condition) -> str:
    if condition.saps is Stat.STR and any(held.kind.ranged for held in target.weapons):  # p. 47
        return f"At STR {target.score(Stat.STR)}, can they still use their ranged weapon?"
    return {
        Ill.CHANGED: "What do they become, and what can it do?",
        Ill.CONTROLLED: "What are they made to do? Their turns are yours to play.",
        Ill.LIFTED: "Where are they held, and what can they reach? They cannot dodge.",
    }.get(condition.id, "")


def _dispel(play: Play, target: Fighter) -> None:
    """Its area is the target's whole side."""
    for who in play.all(Fighter, lambda who: who.allied(target)):
        if ended := [one for one in who.conditions if one.id in MAGICAL]:
            if play.results[-1].secret != who.secret or who is not target:
                play.begin(f"The magic on {who.called} ends", who)
            play.note(f"Over: {', '.join(one.name for one in ended)}")
            harm.end_conditions(play, who, *ended)
    title = f"Dispel sweeps over {target.called}"
    if isinstance(target, Foe):
        text = "If it is a supernatural being, is it banished?"
        questions.ask_judge(play, target, title, text, Ruling.BANISHED)
    elif any(who.spells and who.alive for who in play.all(Fighter, target.allied)):
        questions.ask_judge(play, target, title, "Which of the party’s own spells does it end?")


def resistance_to(
    foe: Fighter, who: Fighter, stat: Stat, options: Options, worn: int = 0
) -> Chance:
    return rolls.chance_of(who, resisting(who, stat, (foe, Stat.POW), worn), options)


def _withstands(play: Play, who: Fighter, stat: Stat, foe: Fighter, worn: int = 0) -> bool:
    chance = resistance_to(foe, who, stat, play.one(Options), worn)
    return rolls.level(rolls.throw(play, who, chance, veil=rolls.veiled(foe))).good


def victim_odds(foe: Fighter, victim: Fighter, options: Options) -> Odds:
    return d100.check_odds(resistance_to(foe, victim, Stat.CON, options, victim.infusions).percent)


def infuse(play: Play, foe: Foe, victim: Fighter, humanoid: bool) -> None:
    """The end of eight hours in a Rh'knaus's jaws: the victim's CON against its POW."""
    result = play.results[-1]
    withstood = _withstands(play, victim, Stat.CON, foe, victim.infusions)
    result.outcome = result.rolls[-1].outcome
    if withstood:
        victim.infusions += 1
        play.note(f"{victim.called} holds on, but resists with 1 CON less next time")
        return
    result.stamp = "Transformed"
    harm.take_out(victim, "transformed", f"Became {'a Rh’knaus' if humanoid else 'Rh’knaus spawn'}")
    harm.in_the_open(play, victim, f"{victim.called} is lost")
    play.note(f"{victim.called}: {victim.fate}")
    spawn = hatch(play, "rhknaus", f"What was {victim.called}"[:60], rolled=False)
    spawn.hidden, spawn.veiled = foe.hidden, foe.veiled
    if not humanoid:  # the fanzine gives spawn no figures, so they keep their own
        spawn.kind, spawn.scores = "Rh’knaus spawn", victim.scores
        spawn.hp, spawn.power = sheet.max_hp(spawn), sheet.max_power(spawn)


def expose(play: Play, foe: Foe, rounds: int) -> None:
    """More than a few hours of it are summed up."""
    first, power, hp = len(play.results), foe.power, foe.hp
    _endure(play, foe, rounds)
    if len(hours := play.results[first:]) > FEW_HOURS:
        del play.results[first:]
        result = play.begin(f"{foe.name} endures {len(hours)} hours unshielded", foe, secret=True)
        result.stamp, result.slain = hours[-1].stamp, hours[-1].slain
        play.note(f"Power points {power} to {foe.power}, HP {hp} to {foe.hp}")


def _endure(play: Play, foe: Foe, rounds: int) -> None:
    """Each hour unshielded is a harder check, against power points and then hit points (p. 51)."""
    hours = range(foe.exposed // HOUR, (foe.exposed + rounds) // HOUR)
    foe.exposed += rounds
    for hour in hours:
        if not foe.alive:
            return
        stat, times = Stat.POW if foe.power > 0 else Stat.CON, max(1, 5 - hour)
        test = Rating("exposure", f"{stat.upper()}×{times}", times * foe.score(stat))
        result = play.begin(f"{foe.name} endures hour {hour + 1} unshielded", foe, secret=True)
        chance = rolls.chance_of(foe, test, play.one(Options))
        result.outcome = rolls.level(rolls.throw(play, foe, chance))
        if result.outcome in (Outcome.FAILURE, Outcome.FUMBLE):
            points = rolls.number(play, foe, "d6", "Lost")
            if stat is Stat.POW:
                play.note(f"Power points {foe.power} to {max(0, foe.power - points)}")
                foe.power = max(0, foe.power - points)
            else:
                harm.wound(play, foe, points, "Burned away by our world", blow=False)
