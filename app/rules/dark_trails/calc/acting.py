"""Whether a creature may take an action, and against whom. Commands and buttons both ask here."""

import enum
from collections.abc import Callable, Container, Iterable, Sequence

from app.rules.common.acting import Hindrance, nearest_of, share_of
from app.rules.dark_trails.calc.aiming import Aim, Move
from app.rules.dark_trails.calc.sides import front_rank
from app.rules.dark_trails.calc.weapons import has_a_shot
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import Scene

# Gives all the fighters. It is called only when a condition needs them, which is seldom.
Everyone = Callable[[], Iterable[Fighter]]


class Action(enum.Flag):
    """What a hindrance needs to know about an action."""

    PLAIN = 0
    ATTACK = enum.auto()
    MELEE = enum.auto()
    WEAPON = enum.auto()
    BOTH_HANDS = enum.auto()
    CHARGE = enum.auto()
    WITHDRAW = enum.auto()
    RECOVER = enum.auto()
    BREAK_FREE = enum.auto()
    SELF_AID = enum.auto()
    THOUGHT = enum.auto()
    SPEECH = enum.auto()
    CAST = THOUGHT | SPEECH


def attack_with(aims: Sequence[Aim]) -> Action:
    """Several aims are a fan or two weapons, and either takes both hands (pp. 31, 64)."""
    first, action = aims[0], Action.ATTACK
    long = first.weapon.traits & {Trait.TWO_HANDED, Trait.LONG}
    if first.band is None:
        action |= Action.MELEE
    if Trait.NATURAL not in first.weapon.traits:
        action |= Action.WEAPON
    if aims[1:] or first.move is Move.PAIRED or long:
        action |= Action.BOTH_HANDS
    return action | Action.CHARGE if first.move is Move.CHARGE else action


def can_act(who: Fighter) -> bool:
    """Whether they get a turn at all."""
    return who.standing and not who.flagged(Flag.NO_ACTIONS)


def still_to_act(who: Fighter, clock: int) -> bool:
    return who.acted != clock and not who.secret and can_act(who)


def yet_to_act(scene: Scene, who: Fighter) -> bool:
    """Whether their turn in this round is still to come, or has come and is unused."""
    order = [slot.side for slot in scene.initiative]
    coming = order[order.index(scene.turn) :] if scene.turn in order else []
    begun = who.acted == scene.clock or (isinstance(who, Foe) and who.spent)
    return who.side in coming and not begun


def attacks_a_round(foe: Foe) -> int:
    """One for each action die, less those lost to wounds (p. 126)."""
    lost = foe.all_flagged(Flag.LOSES_AN_ATTACK)
    if foe.weapons and all(Trait.NATURAL in carried.kind.traits for carried in foe.weapons):
        lost = [*lost, *foe.all_flagged(Flag.ONE_HANDED)]
    return len(foe.action_dice) - len(lost)


def hindrance(
    who: Fighter,
    action: Action = Action.PLAIN,
    target: Fighter | None = None,
    everyone: Everyone = tuple,
) -> Hindrance | None:
    """What bars them from this action, or else what it should be warned about."""
    if not can_act(who):
        cause = who.flagged(Flag.NO_ACTIONS)
        why = cause.label.lower() if cause else who.status
        return Hindrance(f"{who.called} cannot act ({why})")
    for condition in who.suffers():
        if bar := _bar(who, condition, action, target, everyone):
            return Hindrance(f"{who.called} {bar} ({condition.label.lower()})")
    if target and Action.ATTACK in action and (away := _out_of_reach(who, action, target)):
        return Hindrance(f"{who.called} cannot reach {target.called} ({away.label.lower()})")
    for condition in who.suffers():
        if _disobeyed(who, condition, action):
            return Hindrance(f"{who.called} acts though {condition.label.lower()}", bars=False)
    if Action.BOTH_HANDS in action and _holds_the_reins(who):
        return Hindrance(f"{who.called} needs a hand for the reins", bars=False)
    if target and Action.ATTACK in action and (spared := target.flagged(Flag.IGNORED, who)):
        text = f"{who.called} would leave {target.called} alone ({spared.label.lower()})"
        return None if who.allied(target) else Hindrance(text, bars=False)
    return None


def stuck(who: Fighter) -> str:
    """Why they cannot go anywhere by themselves, if that is so."""
    cause = who.flagged(Flag.NO_ACTIONS) or who.flagged(Flag.HELD) or who.flagged(Flag.NO_SPEED)
    if who.alive and cause:
        return f"{who.called} cannot move ({cause.label.lower()})"
    return "" if who.standing else f"{who.called} cannot move ({who.status})"


def _holds_the_reins(who: Fighter) -> bool:
    """Steering with the knees frees both hands (pp. 74-75). So does a halt, so this only warns."""
    return isinstance(who, Character) and who.bears("mounted") and not who.bears("hands-free")


def _out_of_reach(who: Fighter, action: Action, target: Fighter) -> Condition | None:
    aloft = target.flagged(Flag.ALOFT) or who.flagged(Flag.ALOFT)
    return target.flagged(Flag.ABSENT) or (aloft if Action.MELEE in action else None)


def _bar(
    who: Fighter, condition: Condition, action: Action, target: Fighter | None, everyone: Everyone
) -> str:
    flags = condition.kind.flags
    if Flag.HELD in flags and Action.BREAK_FREE not in action:
        return "can only try to break free"
    if Flag.MUST_RECOVER in flags and not action & (Action.RECOVER | Action.BREAK_FREE):
        return f"must {(condition.kind.remedy or 'recover').lower()} first"
    if Flag.ONE_HANDED in flags and Action.BOTH_HANDS in action:
        return "cannot use both hands"
    if Flag.NO_WEAPONS in flags and Action.WEAPON in action:
        return "cannot hold a weapon"
    if Flag.NO_SPEED in flags and action & (Action.CHARGE | Action.WITHDRAW):
        return "cannot move"
    if Flag.NEEDS_HELP in flags and Action.SELF_AID in action:
        return "needs somebody else’s help"
    if Flag.NO_THOUGHT in flags and Action.THOUGHT in action:
        return "cannot think that through"
    if Action.ATTACK not in action:
        return ""
    if isinstance(who, Foe) and flags & {Flag.LOSES_AN_ATTACK, Flag.ONE_HANDED}:
        return "has lost that attack" if who.spent >= attacks_a_round(who) else ""
    if target is None or condition.versus is None:
        return ""
    if Flag.SHUNS in flags and condition.concerns(target):
        return f"will not attack {target.called}"
    if Flag.FIXATED in flags and not condition.concerns(target):
        for other in everyone():
            if other.standing and not other.secret and condition.concerns(other):
                return f"must attack {other.called}"
    return ""


def _disobeyed(who: Fighter, condition: Condition, action: Action) -> bool:
    """These only warn, since it takes a person to say whether they had any choice."""
    flags = condition.kind.flags
    if action & (Action.RECOVER | Action.BREAK_FREE):
        return False
    cornered = who.flagged(Flag.NO_SPEED)
    return (
        Flag.COMPELLED in flags
        or (Flag.MUST_FLEE in flags and Action.WITHDRAW not in action and not cornered)
        or (Flag.MUST_ATTACK in flags and Action.ATTACK not in action)
        or (Flag.NO_SPEECH in flags and Action.SPEECH in action)
    )


def quarry(
    foe: Foe, posse: Iterable[Character], walled: Container[str] = (), far: Sequence[str] = ()
) -> Character | None:
    """Whom a foe attacks, unless the judge says otherwise.

    Those behind a wall come last, and then those too `far`, of whom it takes the nearest.
    """
    standing = [who for who in posse if who.standing]
    for last_resort in (walled, set(far)):
        standing = [who for who in standing if who.id not in last_resort] or standing
    fair = [who for who in standing if not _passed_over(foe, who)] or standing
    lures = (Flag.DRAWS_ATTACKS, Flag.DRAWS_FIRE) if has_a_shot(foe) else (Flag.DRAWS_ATTACKS,)
    first = (
        [who for who in fair if foe.conditions and _towards(foe, Flag.FIXATED, who)]
        or [who for who in fair if who.conditions and any(who.flagged(it, foe) for it in lures)]
        or [who for who in fair if not who.luck]  # p. 65
    )
    last = next((who for who in first or fair if who.id == foe.aim), None)
    return nearest_of(first or fair, far) or last or share_of(first or front_rank(fair), foe.number)


def _towards(foe: Foe, flag: Flag, who: Fighter) -> bool:
    return any(c.versus is not None and c.concerns(who) for c in foe.all_flagged(flag))


def _passed_over(foe: Foe, who: Fighter) -> bool:
    if not (foe.conditions or who.conditions):  # as is usual, and every foe asks of everyone
        return False
    if _out_of_reach(foe, Action.ATTACK if has_a_shot(foe) else Action.MELEE, who):
        return True
    return _towards(foe, Flag.SHUNS, who) or bool(who.flagged(Flag.IGNORED, foe))
