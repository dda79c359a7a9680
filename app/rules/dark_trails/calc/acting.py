"""Whether a creature may take an action, and against whom. Commands and buttons both ask here."""

import enum
from collections.abc import Iterable, Sequence

from app.rules.common.acting import Hindrance, share_of
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.sides import front_rank
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces import Character, Fighter, Foe


class Action(enum.Flag):
    """What a hindrance needs to know about an action."""

    PLAIN = 0
    ATTACK = enum.auto()
    BOTH_HANDS = enum.auto()


def attack_with(aims: Sequence[Aim]) -> Action:
    return Action.ATTACK | (Action.BOTH_HANDS if aims[1:] else Action.PLAIN)


def can_act(who: Fighter) -> bool:
    """Whether they get a turn at all."""
    return who.standing and not who.flagged(Flag.NO_ACTIONS)


def hindrance(who: Fighter, action: Action = Action.PLAIN) -> Hindrance | None:
    if not can_act(who):
        cause = who.flagged(Flag.NO_ACTIONS)
        why = cause.label.lower() if cause else who.status
        return Hindrance(f"{who.called} cannot act ({why})")
    if Action.BOTH_HANDS in action and (arm := who.flagged(Flag.ONE_HANDED)):
        return Hindrance(f"{who.called} cannot use both hands ({arm.label.lower()})")
    for condition in who.suffers():
        if Flag.COMPELLED in condition.kind.flags or condition.id == "prone":
            return Hindrance(f"{who.called} acts though {condition.label.lower()}", bars=False)
    return None


def quarry(foe: Foe, posse: Iterable[Character]) -> Character | None:
    """Whom a foe attacks unless the judge says otherwise: its last target, else the front rank."""
    standing = [who for who in posse if who.standing]
    last = next((who for who in standing if who.id == foe.aim), None)
    return last or share_of(front_rank(standing), foe.number)
