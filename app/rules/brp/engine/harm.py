"""Wounds, healing, death, and gaining and losing conditions."""

from typing import Literal

from app.rules.brp.calc import sheet
from app.rules.brp.engine import questions, rolls
from app.rules.brp.model.pieces import HOUR, Character, Condition, Fighter, Foe, Ill, Options, Scene
from app.rules.core.play import Play
from app.rules.core.words import counted

FAINT = 2  # hit points


def afflict(play: Play, who: Fighter, condition: Condition) -> None:
    """Give a condition, in place of any of its kind. Custom ones differ by their names."""

    def kind(one: Condition) -> object:
        return one.name if one.id is Ill.CUSTOM else (one.id, one.saps)

    others = (old for old in who.conditions if kind(old) != kind(condition))
    _set_conditions(play, who, (*others, condition))


def end_conditions(play: Play, who: Fighter, *ended: Condition) -> None:
    _set_conditions(play, who, tuple(one for one in who.conditions if one not in ended))


def relieve(who: Fighter, *ills: Ill) -> None:
    """End these conditions. Only for those, such as a wound's, that change no maximum."""
    who.conditions = tuple(condition for condition in who.conditions if condition.id not in ills)


def _set_conditions(play: Play, who: Fighter, conditions: tuple[Condition, ...]) -> None:
    """Hit points and Stress follow a maximum that a condition lowers, and come back with it."""
    most_hp = sheet.max_hp(who)
    most_stress = sheet.max_stress(who) if isinstance(who, Character) else 0
    if ended := {one.name for one in who.conditions} - {one.name for one in conditions}:
        questions.drop_about(play, who, ended)
    who.conditions = conditions
    if isinstance(who, Character):
        before = who.stress
        who.stress, who.sapped_stress = _follow(
            who.stress, who.sapped_stress, most_stress, sheet.max_stress(who)
        )
        if who.stress != before and play.one(Options).stress:
            play.note(f"{who.called}: Stress {before} to {who.stress}")
    hp, who.sapped_hp = _follow(who.hp, who.sapped_hp, most_hp, sheet.max_hp(who))
    if hp < who.hp:
        wound(play, who, who.hp - hp, "Withered away", blow=False)
    elif hp > who.hp:
        mend(play, who, hp - who.hp)


def _follow(points: int, sapped: int, old_most: int, most: int) -> tuple[int, int]:
    """A pool's points, and how many stay sapped, once its maximum has moved."""
    if most < old_most:
        return min(points, most), sapped + max(0, points - most)
    back = min(sapped, most - old_most)
    return min(points + back, most), sapped - back


def in_the_open(play: Play, who: Fighter, title: str) -> None:
    """What a hidden foe does is secret, but what it does to somebody is not."""
    if play.results[-1].secret and not who.secret:
        play.begin(title, who)


def knock_out(play: Play, who: Fighter) -> None:
    if not who.has(Ill.UNCONSCIOUS):
        hours = rolls.number(play, who, "d6", "Hours unconscious")
        afflict(
            play,
            who,
            Condition(Ill.UNCONSCIOUS, "Unconscious", play.one(Scene).clock + hours * HOUR),
        )
        play.note(f"{who.called} falls unconscious")
        play.results[-1].stamp, play.results[-1].triumph = "Out cold", isinstance(who, Foe)


def take_out(who: Fighter, end: Literal["dead", "transformed"], fate: str) -> None:
    who.end, who.fate, who.conditions, who.sapped_hp = end, fate, (), 0
    if isinstance(who, Character):
        who.stress, who.sapped_stress = who.stress + who.sapped_stress, 0


def kill(play: Play, who: Fighter, fate: str) -> None:
    take_out(who, "dead", fate)
    play.note(f"{who.called} is dead")
    play.results[-1].stamp, play.results[-1].triumph = "Slain", isinstance(who, Foe)
    if not who.secret:
        play.results[-1].slain.append(who.id)


def wound(play: Play, who: Fighter, points: int, fate: str, blow: bool = True) -> None:
    """Take off hit points that are past the armour already. All harm comes through here.

    Only a `blow` can be a major wound, or be given First Aid.
    """
    if points <= 0 or not who.alive:
        return
    rolls.tell(play, who, f"{who.called}: {who.hp} to {who.hp - points} hp")
    if who.hp == sheet.max_hp(who):
        who.hurt_since = None
    who.hp -= points
    play.count_wound(who, 0 if rolls.veiled(who) else points)  # or it would show their armour
    if blow:
        who.wounds = (*who.wounds, points)
    if who.hp <= 0 and isinstance(who, Foe):
        kill(play, who, fate)
    elif who.hp <= 0:
        who.fate, play.results[-1].stamp = fate, "Dying"
        play.note(f"{who.called} dies when the round ends, unless brought back to 1 hit point")
    elif who.hp <= FAINT:
        knock_out(play, who)
    elif blow and points >= sheet.major_wound(who) and not who.has(Ill.MAJOR_WOUND):
        afflict(
            play, who, Condition(Ill.MAJOR_WOUND, "Major wound", play.one(Scene).clock + who.hp + 1)
        )
        play.note("A major wound")
        left = counted(who.hp, "round")
        rolls.tell(play, who, f"Without First Aid they collapse {left} after this one")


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
