"""The characters who have lately died, for the tombstones on their phones and on the TV."""

from dataclasses import dataclass, replace

from app.rules.common.pieces import BaseCharacter
from app.rules.core.entry import Entry
from app.rules.core.state import State

TV_SECONDS = 10  # a tombstone has at least this long on the TV, whatever happens next


@dataclass(frozen=True, slots=True)
class Death:
    who: str
    entry: Entry  # that killed them
    # Of the latest entry that bears on it: the killing, an offer declined, or the body rolled.
    seq: int
    at: float
    on_tv: bool = True


def after(deaths: tuple[Death, ...], entry: Entry, state: State) -> tuple[Death, ...]:
    """The deaths as this entry leaves them. An undo or a revival takes one off the list."""
    died = [one.id for one in entry.toll if one.dead]
    kept = []
    for death in deaths:
        if death.who in died or death.who not in state or state[death.who].alive:
            continue
        if death.who in entry.actors:
            death = Death(death.who, death.entry, entry.seq, entry.at)
        elif death.on_tv and entry.public and entry.at - death.at >= TV_SECONDS:
            death = replace(death, on_tv=False)  # not for a secret, which that would give away
        kept.append(death)
    folk = (who for who in map(state.get, died) if isinstance(who, BaseCharacter))
    new = [Death(who.id, entry, entry.seq, entry.at) for who in folk if not who.alive]
    return (*kept, *new)
