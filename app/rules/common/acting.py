"""What every game does about a creature that may not act, and how foes share out their targets."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden
from app.rules.core.state import Kind, Piece


@dataclass(frozen=True, slots=True)
class Hindrance:
    """Why a creature may not, or should not, take an action."""

    text: str  # a sentence without its full stop
    bars: bool = True  # if not, it is only a warning, for a player too


def heed(play: Play, who: Piece, hindrance: Hindrance | None) -> None:
    """Refuse a player an action that is barred. Otherwise warn, and let it go ahead."""
    # A second thought replays the action, and what has befallen them since does not count.
    text = play.recall(play.key("hindrance", who), hindrance.text if hindrance else "")
    if hindrance and hindrance.bars and hindrance.text == text and not play.seat.judge:
        raise Forbidden(f"{text}.")
    if text:
        play.warn(text)


def refusal(hindrance: Hindrance | None, judge: bool) -> str:
    """What `heed` would refuse this audience with, so that a button can say so beforehand."""
    return f"{hindrance.text}." if hindrance and hindrance.bars and not judge else ""


def nearest_of(targets: Sequence[Kind], far: Sequence[str]) -> Kind | None:
    """Whom a foe makes for when all are too `far`, which lists the nearest first."""
    by_id = {who.id: who for who in targets}
    if by_id and by_id.keys() <= set(far):
        return next(by_id[key] for key in far if key in by_id)
    return None


def share_of(targets: Sequence[Kind], number: int) -> Kind | None:
    """The target that falls to the foe with this number in its gang."""
    return targets[max(0, number - 1) % len(targets)] if targets else None
