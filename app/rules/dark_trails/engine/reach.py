"""Whom a foe's special ability reaches by itself."""

from app.rules.core.play import Play
from app.rules.dark_trails.calc.sides import within
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.special_abilities import Reach, SpecialAbility


def reached(play: Play, foe: Foe, special: SpecialAbility) -> list[Fighter]:
    def marks(condition: Condition) -> bool:
        ours = condition.id == special.among and condition.source in (None, foe.id)
        return ours and not charms.waits(play, condition)

    if special.reach is Reach.ITSELF:
        return [foe]
    folk: list[Fighter] = [*play.all(Character, lambda who: who.standing)]
    folk = [who for who in folk if not who.flagged(Flag.ABSENT)]
    if special.within:
        folk = [who for who in folk if within(play, foe, who, special.within)]
    if special.among:
        folk = [who for who in folk if any(map(marks, who.conditions))]
    return sorted(folk, key=lambda who: who.luck)[:1] if special.reach is Reach.UNLUCKIEST else folk
