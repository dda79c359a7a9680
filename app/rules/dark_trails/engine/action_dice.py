"""A character's second and third action dice, which only a table past the book's can give."""

from app.rules.core.dice import CHAIN
from app.rules.core.play import Play
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Fact, Modifier
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene

ORDINALS = ("First", "Second", "Third")
ACTED = "acted with dice to spare"  # in `Play.cache`


def note_action(play: Play, who: Fighter) -> None:
    """They are taking an action of their turn, which has yet to be rolled."""
    if (row := who.attainment) and row.action_dice[1:]:
        play.cache.setdefault(ACTED, set()).add(who.id)


def offer_the_next(play: Play) -> None:
    """Once a command is over, whoever has a die left is still to act, on that die."""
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
