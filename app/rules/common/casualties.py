"""An entry's toll: who was hurt, healed or killed, worked out from what its command changed."""

import re
from collections import defaultdict
from typing import Protocol, cast

from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.play import Play, Wound
from app.rules.core.toll import Casualty

# A status that is missing here is told by its own name.
STATUSES = {"up": "back up", "bleeding": "bleeding out", "retired": ""}
FIGHTERS = (BaseCharacter, BaseFoe)


def blamed(cause: str) -> str:
    """The end of a wound's headline, from the words meant for a headstone: " (a falling beam)"."""
    source = re.fullmatch(r"(?:Killed by|Died \w+) (.+)", cause)
    return f" ({source[1]})" if source else ""


class Health(Protocol):
    """What the fighters of every game have."""

    hp: int
    status: str


def take_toll(play: Play, edited: bool) -> list[Casualty]:
    """Characters come first. Hit points that the judge `edited` are left to the edit's own text."""
    wounds: dict[str, list[Wound]] = defaultdict(list)
    for wound in play.wounds:
        wounds[wound.who].append(wound)
    toll = []
    touched = [(old, new) for old, new in play.touched() if isinstance(new, FIGHTERS)]
    for old, new in sorted(touched, key=lambda pair: (isinstance(pair[1], BaseFoe), pair[1].order)):
        before, after = cast(Health, old), cast(Health, new)
        if before.status == after.status and before.hp == after.hp and new.id not in wounds:
            continue
        one = Casualty(new.id, new.called, secret=new.secret)
        if before.status != after.status:
            one.status = STATUSES.get(after.status, str(after.status))
        if not new.alive:
            one.fate = new.fate
        elif edited:
            pass
        elif isinstance(new, BaseFoe):
            _foes_wound(one, play, after.hp - before.hp, wounds[new.id])
        else:
            _characters_wound(one, before.hp, after.hp, wounds[new.id])
        if one.status or one.wound:
            toll.append(one)
    if not edited and all(r.secret for r in play.results) and any(not one.secret for one in toll):
        play.begin("Something happens")  # its cause is secret, but everybody sees what it did
    return toll


def _characters_wound(one: Casualty, before: int, after: int, wounds: list[Wound]) -> None:
    if after > before and any(wound.healed for wound in wounds):  # levelling up is not healing
        one.wound, one.points = "healed", after - before
    elif after < before:
        # Hit points stop at 0, but the toll gives the whole damage, to match the roll.
        whole = sum(wound.points for wound in wounds if not wound.healed) if after == 0 else 0
        one.wound, one.points = "hurt", max(before - after, whole)


def _foes_wound(one: Casualty, play: Play, change: int, wounds: list[Wound]) -> None:
    """Gives the damage dealt. The change in hit points would give away how many the foe had."""
    seen = [wound for wound in wounds if not wound.secret]
    told = seen or wounds
    if change < 0 or any(not wound.healed for wound in told):
        one.wound, one.points = "hurt", sum(w.points for w in told if not w.healed)
    elif change > 0 and told:
        one.wound = "healed"
    named = any(not r.secret and one.id in (r.subject, r.target) for r in play.results)
    if one.status and not seen and not one.secret:
        one.points = 0
    one.secret |= not (one.status or seen or (named and not wounds))
