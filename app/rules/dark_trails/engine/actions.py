"""Taking one's action for the round (p. 61). Whose turn it is only warns."""

from dataclasses import replace

from app.rules.common.acting import heed
from app.rules.core.dice import CHAIN
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.acting import Action, attacks_a_round, hindrance
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.scenery.sight.aiming import heed_ground, heed_touch

ORDINALS = ("First", "Second", "Third")
ACTED = "acted with dice to spare"  # in `Play.cache`


def living(play: Play, fighter_id: str) -> Fighter:
    who = play.find(Fighter, fighter_id)
    if not who.alive:
        raise Refusal(f"{who.name} is {who.status}.")
    who.require_in_play()
    return who


def when(play: Play) -> tuple[int, str]:
    """The clock and the side to act, if any. A replay gets them as they first were."""
    scene = play.one(Scene)
    return play.recall("clock", scene.clock), play.recall("turn", scene.turn or "")


def attempt(
    play: Play, who: Fighter, action: Action = Action.PLAIN, target: Fighter | None = None
) -> None:
    """Do something that does not use up the turn. Call it once its result is open."""
    heed(play, who, hindrance(who, action, target, lambda: play.all(Fighter)))
    if target and Action.ATTACK in action:
        heed_ground(play, who, target, Action.MELEE in action)
    play.actors.append(who.id)


def take_action(
    play: Play, who: Fighter, action: Action = Action.PLAIN, target: Fighter | None = None
) -> None:
    attempt(play, who, action, target)
    clock, turn = when(play)
    if not _use_extra_action(who) and turn:
        if turn != who.side and not who.secret:
            play.warn("Out of turn")
        elif who.acted == clock:
            play.warn("A second action this round")
        elif (row := who.attainment) and row.action_dice[1:]:
            play.cache.setdefault(ACTED, set()).add(who.id)
        who.acted = clock
    # A replay must not clear an attack that was readied after the original action.
    if isinstance(who, Character) and play.recall(f"readied/{who.id}", int(bool(who.readied))):
        who.readied = None
    ended = (Until.NEXT_ACTION, Until.NEXT_ATTACK if Action.ATTACK in action else None)
    who.conditions -= {c for c in who.conditions if c.until in ended}


def hand_to(play: Play, who: Fighter, other: Fighter) -> None:
    """Where they stand matters only in a fight. Otherwise it is bookkeeping."""
    if who.alive and when(play)[1]:
        heed_touch(play, who, other)


def _use_extra_action(who: Fighter) -> bool:
    """Spend an extra action if they have one. Its roll is on a d16, until their next action."""
    extra = {condition for condition in who.conditions if condition.id == "extra-action"}
    stale = {condition for condition in who.conditions if condition.id == "on-a-d16"}
    if extra or stale:
        who.conditions = who.conditions - extra - stale | {replace(c, id="on-a-d16") for c in extra}
    return bool(extra)


def spend_personality(play: Play, who: Character, points: int) -> None:
    """Personality is paid before the roll, which so uses the lowered modifier (p. 21)."""
    if points > who.personality:
        raise Refusal(f"{who.called} has only {who.personality} Personality to spend.")
    if points:
        play.note(f"Personality {who.personality} to {who.personality - points}, until they sleep")
        who.personality, who.spent = who.personality - points, who.spent + points


def spend_action_die(who: Fighter) -> None:
    """A foe has not had its turn until it has used every action die that it still has."""
    if isinstance(who, Foe):
        who.spent = who.spent + 1 if who.spent + 1 < attacks_a_round(who) else 0
        if who.spent:
            who.acted = -1


def offer_the_next_die(play: Play) -> None:
    """After a command, let each character who acted and has an action die left act again."""
    for who in (play.get(Character, one) for one in sorted(play.cache.pop(ACTED, ()))):
        if not (who and who.attainment):
            continue
        dice, scene = who.attainment.action_dice, play.one(Scene)
        used = {condition for condition in who.conditions if condition.id == "further-action"}
        who.conditions -= used
        taken = 1 + max((condition.serial for condition in used), default=0)
        if (
            taken < len(dice)
            and who.standing
            and (scene.turn, scene.clock) == (who.side, who.acted)
        ):
            steps = CHAIN.index(dice[taken]) - CHAIN.index(dice[0])
            further = Condition(
                "further-action", Until.TIME, ends=scene.clock, ends_after=scene.turn,
                serial=taken, name=f"{ORDINALS[taken]} action",
                modifiers=(Modifier(when=frozenset({Fact.ACTION}), steps=steps),) * bool(steps),
            )  # fmt: skip
            who.conditions, who.acted = who.conditions | {further}, -1
            play.note(f"{who.called} has another action, on a d{dice[taken]}")


def leave_melee(play: Play, who: Fighter) -> None:
    for fighter in (who, *play.all(Fighter, lambda other: other.engaged == who.id)):
        fighter.engaged = None
