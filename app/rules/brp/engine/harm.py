"""Wounds, healing, death, and gaining and losing conditions."""

from app.rules.brp.calc import sheet
from app.rules.brp.engine import rolls
from app.rules.brp.model.pieces import HOUR, Condition, Fighter, Foe, Ill, Scene
from app.rules.core.play import Play
from app.rules.core.words import counted

FAINT = 2  # hit points


def afflict(who: Fighter, condition: Condition) -> None:
    who.conditions = (*(old for old in who.conditions if old.name != condition.name), condition)
    sheet.within_maxima(who)


def relieve(who: Fighter, *ills: Ill) -> None:
    who.conditions = tuple(condition for condition in who.conditions if condition.id not in ills)


def in_the_open(play: Play, who: Fighter, title: str) -> None:
    """What a hidden foe does is secret, but what it does to somebody is not."""
    if play.results[-1].secret and not who.secret:
        play.begin(title, who)


def knock_out(play: Play, who: Fighter) -> None:
    if not who.has(Ill.UNCONSCIOUS):
        hours = rolls.number(play, who, "d6", "Hours unconscious")
        afflict(
            who, Condition(Ill.UNCONSCIOUS, "Unconscious", play.one(Scene).clock + hours * HOUR)
        )
        play.note(f"{who.called} falls unconscious")
        play.results[-1].stamp, play.results[-1].triumph = "Out cold", True


def kill(play: Play, who: Fighter, fate: str) -> None:
    who.end, who.fate, who.conditions = "dead", fate, ()
    play.note(f"{who.called} is dead")
    play.results[-1].stamp, play.results[-1].triumph = "Slain", True
    if not who.secret:
        play.results[-1].slain.append(who.id)


def wound(play: Play, who: Fighter, points: int, fate: str, treatable: bool = True) -> None:
    """Take off hit points that are past the armour already."""
    if points <= 0 or not who.alive:
        return
    rolls.tell(play, who, f"{who.called}: {who.hp} to {who.hp - points} hp")
    who.hp -= points
    play.count_wound(who, 0 if rolls.veiled(who) else points)  # or it would show their armour
    if treatable:
        who.wounds = (*who.wounds, points)
    if who.hp <= 0 and isinstance(who, Foe):
        kill(play, who, fate)
    elif who.hp <= 0:
        who.fate, play.results[-1].stamp = fate, "Dying"
        play.note(f"{who.called} dies when the round ends, unless brought back to 1 hit point")
    elif who.hp <= FAINT:
        knock_out(play, who)
    elif points >= sheet.major_wound(who) and not who.has(Ill.MAJOR_WOUND):
        afflict(who, Condition(Ill.MAJOR_WOUND, "Major wound", play.one(Scene).clock + who.hp + 1))
        play.note("A major wound")
        rolls.tell(play, who, f"Without First Aid they collapse after {counted(who.hp, 'round')}")


def mend(play: Play, who: Fighter, points: int) -> None:
    before, who.hp = who.hp, min(sheet.max_hp(who), who.hp + points)
    rolls.tell(play, who, f"{who.called}: {before} to {who.hp} hp")
    play.count_wound(who, points, healed=True)
    if who.hp == sheet.max_hp(who):
        who.wounds = ()
        relieve(who, Ill.MAJOR_WOUND, Ill.BLEEDING, Ill.UNCONSCIOUS)
    elif who.hp > FAINT:
        relieve(who, Ill.UNCONSCIOUS)
    elif before <= 0 < who.hp:
        knock_out(play, who)
