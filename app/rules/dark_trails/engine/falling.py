"""Falls, and the bones that they break (p. 73)."""

from app.rules.core.play import Play
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces.fighters import Fighter


def drop(play: Play, who: Fighter, feet: int) -> None:
    crash(play, who, Harm(Kind.FALL, "Fell", feet=feet), f"{feet // 10}d6", "Damage")


def crash(play: Play, who: Fighter, impact: Harm, dice: str, label: str) -> None:
    """Each 6 breaks a bone, which costs a point of Strength or Agility."""
    roll = harm.roll_and_deal(play, who, impact, dice, label)
    if not impact.points:
        return
    for _ in (die for die in roll.dice if die.face == 6 and not die.dropped and who.alive):
        ability = Ability(play.dice.pick(play.key("bone", who), ("strength", "agility")))
        if who.score(ability):
            harm.deal(play, who, Harm(Kind.FALL, impact.cause, takes=ability, lasts="for good"))
            conditions.gain(play, who, f"broken-{'arm' if ability is Ability.STRENGTH else 'leg'}")
