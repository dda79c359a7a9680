"""Who a line can name: characters, foes, gangs and players, each by any part of a name."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from app.rules.bar.english import ORDINALS
from app.rules.bar.tokens import keys
from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.lens import Lens
from app.rules.core.state import Piece, Seat
from app.rules.core.words import plural
from app.rules.people.model import Person

Key = tuple[str, ...]
# How well a phrase fits a name. Only the best fits count.
WHOLE, PART, PLAYER = range(3)


@dataclass(frozen=True, slots=True)
class Member:
    """No more than is needed to name somebody, so that a wound changes nothing here."""

    id: str
    name: str
    called: str
    alive: bool
    kind: str = ""  # a foe's
    number: int = 0
    hidden: bool = False
    player: str = ""
    away: bool = False
    hireling: bool = False

    @property
    def typed(self) -> str:
        """A name that fits nobody else."""
        return max(self.name, self.called, key=len)


FUND = Member("fund", "The fund", "The fund", alive=True)


@dataclass(frozen=True, slots=True)
class Named:
    """Those whom a phrase fits. It means one of them, unless it names a `group`."""

    members: tuple[Member, ...]
    group: bool = False
    hand: tuple[Member, ...] = ()  # the characters of a player with that name


def _member(see: Lens, piece_id: str) -> Member | None:
    who = see.get(Piece, piece_id)
    if isinstance(who, BaseFoe):
        return Member(who.id, who.name, who.called, who.alive, who.kind, who.number, who.hidden)
    if not isinstance(who, BaseCharacter):
        return None
    seat = see.get(Seat, who.seat)
    player = seat.name if seat and not seat.judge else ""
    return Member(
        who.id, who.name, who.called, who.alive, player=player, away=who.away, hireling=who.hireling
    )


def members(see: Lens) -> tuple[Member, ...]:
    ids = (*see.ids(BaseCharacter, absent_too=True), *see.ids(BaseFoe))
    return tuple(found for key in ids if (found := see(_member, key)))


def persons(see: Lens) -> dict[str, str]:
    """The name of each who is not in a fight against the posse, by id."""
    return {who.id: who.name for who in see.all(Person) if who.hired or not who.fighter}


def person_called(see: Lens, word: str) -> str | None:
    return next((name for name in see(persons).values() if word in keys(name)), None)


def likeliest(among: list[Member]) -> tuple[Member, ...]:
    """The living before the dead, and those in the open before the hidden."""
    living = [who for who in among if who.alive and not who.away] or among
    return tuple([who for who in living if not who.hidden] or living)


def _runs(key: Key) -> list[Key]:
    spans = ((a, b) for a in range(len(key)) for b in range(a + 1, len(key) + 1))
    return [key[a:b] for a, b in spans if not key[a].isdigit()]


class Roster:
    def __init__(self, everybody: tuple[Member, ...]) -> None:
        self.members = everybody
        self.posse = tuple(m for m in everybody if m.alive and not m.kind and not m.away)
        self.foes = likeliest([m for m in everybody if m.alive and m.kind])
        fits: dict[Key, dict[int, list[Member]]] = defaultdict(lambda: defaultdict(list))
        gangs: dict[Key, list[Member]] = defaultdict(list)
        for who in everybody:
            for key, fit in self._names(who).items():
                fits[key][fit].append(who)
            for key in _runs(keys(plural(who.kind))) if who.kind else ():
                if key[-1] == keys(plural(who.kind))[-1]:
                    gangs[key].append(who)
            if who.player and who.alive:
                for key in {keys(who.player), keys(who.player)[:1]}:
                    fits[key][PLAYER].append(who)
        self.names = {
            key: Named(likeliest(by_fit[min(by_fit)]), hand=tuple(by_fit.get(PLAYER, ())))
            for key, by_fit in fits.items()
        }
        for key, gang in gangs.items():
            if key not in fits or all(who.kind for who in self.names[key].members):
                self.names[key] = Named(likeliest(gang), group=True)

    @staticmethod
    def _names(who: Member) -> dict[Key, int]:
        name = keys(who.name)
        apart = keys(who.name.replace("’", " ").replace("'", " "))  # "o dell"
        names = dict.fromkeys(
            (*_runs(name), *(k for k in _runs(apart) if len(k[0]) > 1 or k[1:])), PART
        )
        if 0 < who.number <= 10:
            names[ORDINALS.split()[who.number - 1], *keys(who.kind)] = PART
        if who.number:
            names[*keys(who.kind), "number", str(who.number)] = PART
            names |= {(*run, str(who.number)): PART for run in _runs(keys(who.kind)) if run[1:]}
        return names | {name: WHOLE, keys(who.typed): WHOLE}

    def beginning(self, word: str, number: str = "") -> Named | None:
        """Those with a name that starts so, or that is this without a possessive's apostrophe."""
        if not number and word.endswith("s") and (owner := self.names.get((word[:-1],))):
            return owner
        among = [m for m in self.members if not number or (m.number and str(m.number) == number)]
        starts = [m for m in among if any(k.startswith(word) for k in keys(m.name))]
        return Named(likeliest(starts)) if starts else None

    def numbered(self, kind: str, number: int) -> Member | None:
        like = [who for who in self.members if (who.kind, who.number) == (kind, number)]
        return next(iter(likeliest(like)), None)


roster_of = lru_cache(16)(Roster)
