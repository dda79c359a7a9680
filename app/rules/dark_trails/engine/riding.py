"""Mounts: getting on one, staying on it, and its wounds and frights (pp. 74-75, 141)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import an, some_of
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import checks, conditions, harm
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.facts import Ability, Fact, Modifier, Test
from app.rules.dark_trails.model.goods import LIVERY, STOCK
from app.rules.dark_trails.model.library import named
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import DAY, Scene
from app.rules.dark_trails.model.trackers import Saddle, saddle_id
from app.rules.posse.items import Item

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


def mounted(who: Fighter) -> bool:
    return who.bears("mounted")


def require_saddle(who: Fighter, saddle: Saddle | None) -> Saddle:
    if saddle is None or not mounted(who):
        raise Refusal(f"{who.called} is not in the saddle.")
    return saddle


def saddle_of(play: Play, who: Fighter) -> Saddle:
    return require_saddle(who, play.get(Saddle, saddle_id(who.id)))


def _under(play: Play, who: Fighter) -> Saddle | None:
    return play.get(Saddle, saddle_id(who.id)) if mounted(who) else None


def owned(who: Fighter) -> list[tuple[str, str]]:
    """The breed and quality of each mount among their gear."""
    items = who.items if isinstance(who, Character) else ()
    return [LIVERY[item.id] for item in items if item.id in LIVERY]


def seat(play: Play, who: Fighter, breed_id: str, quality_id: str, war_trained: bool) -> Saddle:
    """Put them on a mount. If it is the one that they last rode, it keeps training and wounds."""
    breed = named(STOCK.mounts, breed_id, "mount")
    quality = named(STOCK.qualities, quality_id, "quality of mount")
    grade, saddle = quality.grade, play.get(Saddle, saddle_id(who.id))
    same = saddle and (saddle.breed, saddle.quality) == (breed_id, quality_id)
    if not (saddle and same and saddle.wounds < saddle.max_hp):
        dice = f"{max(1, breed.hit_dice + grade)}d8"
        saddle = Saddle(
            id=saddle_id(who.id), horseman=bool(saddle and saddle.horseman), war_trained=False,
            will=breed.will + grade, attack=breed.attack + grade,
            damage=f"d{breed.damage_die}{breed.damage_bonus + grade:+}",
            breed=breed_id, quality=quality_id, ac=breed.ac,
            max_hp=harm.number(play, who, dice, "Mount’s hit points", Purpose.CREATION),
        )  # fmt: skip
        play.add(saddle)
    saddle.war_trained |= war_trained
    unseat(play, who)
    bonuses = {
        Fact.SPEED: breed.speeds[0] + quality.speeds[0] - sheet.speed(who),
        Fact.INITIATIVE: breed.initiative + grade - who.modifier(Ability.AGILITY),
        Fact.RIDING: int(saddle.war_trained),
    }
    modifiers = tuple(Modifier(when=frozenset({f}), bonus=n) for f, n in bonuses.items() if n)
    name = f"Riding {an(breed.name.lower())}"
    conditions.gain(play, who, Condition("mounted", name=name, modifiers=modifiers))
    return saddle


def unseat(play: Play, who: Fighter) -> None:
    conditions.lift(play, who, lambda condition: condition.id in IN_THE_SADDLE)


def give_up(play: Play, who: Fighter, items: Iterable[Item]) -> None:
    """Dismount one who has just parted with these, if their mount was among them."""
    if saddle := _under(play, who):
        ridden = (saddle.breed, saddle.quality)
        if ridden not in owned(who) and any(LIVERY.get(item.id) == ridden for item in items):
            unseat(play, who)
            play.note(f"{who.called} dismounts")


def passes(play: Play, who: Fighter, saddle: Saddle, test: Test, dc: int) -> bool:
    check = Check(test, dc, saddle.horseman, Fact.RIDING)
    return checks.roll_check(play, who, check, chips=play.seat.judge).outcome is Outcome.SUCCESS


def throw(play: Play, who: Fighter, gait: str) -> None:
    unseat(play, who)
    play.note(f"{who.called} is thrown from the saddle", secret=who.secret)
    harm.roll_and_deal(play, who, Harm(Kind.FALL, "Thrown"), GAITS[gait], "Fall")
    conditions.gain(play, who, "prone")


def struggle(play: Play, who: Fighter, saddle: Saddle) -> None:
    """Personality against the mount's Will. A mount that wins runs, or throws its rider."""
    will = play.roll(
        Purpose.EFFECT, who, "Mount’s Will", "d20", [Term("Will", saddle.will, rule="mounted")]
    )
    check = Check(Test.PERSONALITY, will.total + 1, topic=Fact.RIDING)
    if checks.roll_check(play, who, check, chips=False).outcome is Outcome.SUCCESS:
        conditions.lift(play, who, lambda condition: condition.id == "bolting")
        play.note("The mount settles")
    elif play.roll(Purpose.EFFECT, who, "Bolts, on 50 or less", "d100").total <= 50:
        conditions.gain(play, who, "bolting")
    else:
        throw(play, who, "gallop")


def mishap(play: Play, who: Fighter, saddle: Saddle, which: str) -> None:
    move = MISHAPS[which]
    if passes(play, who, saddle, move.test, move.dc):
        return
    if which == "shot":
        conditions.gain(play, who, "unsteady-aim")
    elif which == "gunfire":
        struggle(play, who, saddle)
    else:
        throw(play, who, saddle.gait)


def _befall(play: Play, who: Fighter, saddle: Saddle, which: str) -> None:
    play.begin(f"{who.called}: {MISHAPS[which].name.lower()}", who)
    mishap(play, who, saddle, which)


def rider_struck(play: Play, who: Fighter) -> None:
    if (saddle := _under(play, who)) and who.standing:
        _befall(play, who, saddle, "struck")
    elif saddle:
        unseat(play, who)


def thrown_words(riders: Iterable[Fighter]) -> str:
    """A sentence to add to a headline, about those of these riders who are now on the ground."""
    names = [who.called for who in riders if who.alive and not who.secret and not mounted(who)]
    return f" {some_of(names)} {'are' if names[1:] else 'is'} unhorsed." if names else ""


def gunfire(play: Play, who: Fighter) -> None:
    """A shot from the saddle frightens a mount that is not trained for war."""
    if (saddle := _under(play, who)) and who.standing and not saddle.war_trained:
        _befall(play, who, saddle, "gunfire")


def mount_struck(play: Play, who: Fighter, damage: int) -> None:
    """Any hit spooks an untrained mount, and a trained one only as it falls to half."""
    saddle, day = saddle_of(play, who), play.one(Scene).clock // DAY
    before = saddle.hp_on(day)
    left = max(0, before - damage)
    saddle.wounds, saddle.wounded_on = saddle.max_hp - left, day
    play.note(f"{who.called}’s mount takes {damage}", secret=who.secret)
    play.note(f"Its hp {before} to {left}", secret=not isinstance(who, Character))
    if not left:
        play.begin(f"{who.called}’s mount is dead", who)
        _strike_off(who, saddle)
        throw(play, who, saddle.gait)
    elif not saddle.war_trained or 2 * left <= saddle.max_hp < 2 * before:
        _befall(play, who, saddle, "mount-struck")


def _strike_off(who: Fighter, saddle: Saddle) -> None:
    """Take a dead mount out of its owner's gear."""
    if isinstance(who, Character):
        dead = (saddle.breed, saddle.quality)
        item = next((one for one in who.items if LIVERY.get(one.id) == dead), None)
        left = (replace(one, count=one.count - (one is item)) for one in who.items)
        who.items = tuple(one for one in left if one.count)


def unhorsed(play: Play, moment: Moment) -> None:
    if saddle := _under(play, moment.bearer):
        throw(play, moment.bearer, saddle.gait)


def din(play: Play, moment: Moment) -> None:
    """The Thundermaker: every mount saves on Will DC 14, an ox at +1, or flees (p. 174)."""
    for who in play.all(Fighter, lambda who: who.standing and not who.secret):
        if saddle := _under(play, who):
            will = [Term("Will", 1 if saddle.breed == "ox" else saddle.will, rule="mounted")]
            if play.roll(Purpose.EFFECT, who, f"{who.called}’s mount", "d20", will, 14).total < 14:
                conditions.gain(play, who, "bolting", harm.number(play, who, "d6", "Rounds"))
