"""Rolling somebody new."""

from collections.abc import Container, Sequence
from pathlib import Path

from app.rules.common.pieces import Actor
from app.rules.core.content import Frozen, load
from app.rules.core.play import Play
from app.rules.people.model import Attitude, Person, Profile

VOICES = load(Path(__file__).parent / "content" / "voices.yaml", tuple[str, ...])
ATTITUDES = (
    *[Attitude.FRIENDLY] * 2, *[Attitude.CIVIL] * 3, *[Attitude.WARY] * 3, Attitude.COLD,
    Attitude.HOSTILE,
)  # fmt: skip


class Names(Frozen):
    """Names that go together. They say nothing of anybody's trade, want or voice."""

    given: tuple[str, ...]
    family: tuple[str, ...]


class Strangers(Frozen):
    names: tuple[Names, ...]
    trades: dict[str, tuple[str, ...]]  # by the name of the creature whose numbers they have
    wants: tuple[str, ...]


def _pick(play: Play, among: Sequence[str], used: Container[str]) -> str:
    """A row comes up twice only once the whole table has been used."""
    return play.dice.pick(play.key("stranger"), [row for row in among if row not in used] or among)


def _name(play: Play, tables: Strangers) -> str:
    used = {word for who in play.all(Actor, absent_too=True) for word in who.name.split()}
    given = _pick(play, [name for names in tables.names for name in names.given], used)
    family = next(names.family for names in tables.names if given in names.given)
    return f"{given} {_pick(play, family, used)}"


def roll_stranger(play: Play, tables: Strangers) -> Profile:
    others = play.all(Person)
    creatures = {trade: creature for creature, trades in tables.trades.items() for trade in trades}
    trade = _pick(play, list(creatures), {who.trade for who in others})
    return Profile(
        name=_name(play, tables),
        trade=trade,
        want=_pick(play, tables.wants, {who.want for who in others}),
        voice=_pick(play, VOICES, {who.voice for who in others}),
        attitude=Attitude(_pick(play, ATTITUDES, ())),
        creature=creatures[trade],
    )
