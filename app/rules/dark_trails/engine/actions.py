"""Taking one's action for the round (p. 61). Whose turn it is only warns."""

from dataclasses import replace

from app.rules.common.acting import heed
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.acting import Action, attacks_a_round, hindrance
from app.rules.dark_trails.engine import action_dice
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.scenery.sight.aiming import heed_ground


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
        else:
            action_dice.note_action(play, who)
        who.acted = clock
    # A replay must not clear an attack that was readied after the original action.
    if isinstance(who, Character) and play.recall(f"readied/{who.id}", int(bool(who.readied))):
        who.readied = None
    ended = (Until.NEXT_ACTION, Until.NEXT_ATTACK if Action.ATTACK in action else None)
    who.conditions -= {c for c in who.conditions if c.until in ended}


def _use_extra_action(who: Fighter) -> bool:
    """Its d16 waits for the action's roll. If nothing is rolled, the next action drops it."""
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


def leave_melee(play: Play, who: Fighter) -> None:
    for fighter in (who, *play.all(Fighter, lambda other: other.engaged == who.id)):
        fighter.engaged = None
