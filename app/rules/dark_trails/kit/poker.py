"""Poker with 5d14: 1 is an ace, 11 to 13 the court, and 14 is wild (p. 163)."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Ids, Name
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.core.state import Piece
from app.rules.core.words import listed
from app.rules.dark_trails import checks
from app.rules.dark_trails.actions import living
from app.rules.dark_trails.facts import Fact, Test
from app.rules.dark_trails.kit.encounters import Commas
from app.rules.dark_trails.pieces import Check

WILD, ACE = 14, 14  # as a face, and as a rank
FACES = {1: "A", 11: "J", 12: "Q", 13: "K", 14: "★"}
HANDS = (
    "High card", "One pair", "Two pair", "Three of a kind", "Straight", "Full house",
    "Four of a kind", "Five of a kind",
)  # fmt: skip
SHAPES = {(1,): 0, (2, 1): 1, (2, 2): 2, (3, 1): 3, (3, 2): 5, (4, 1): 6, (5,): 7}
MOST_HANDS = 12


def _plain_value(ranks: tuple[int, ...]) -> tuple[int, ...]:
    groups = sorted(Counter(ranks).items(), key=lambda group: group[::-1], reverse=True)
    order = [rank for rank, _ in groups]
    if len(order) < 5:
        return SHAPES[tuple(count for _, count in groups[:2])], *order
    if order == [ACE, 5, 4, 3, 2]:
        return 4, 5
    return (4, order[0]) if order[0] - order[-1] == 4 else (0, *order)


@cache
def value(faces: tuple[int, ...]) -> tuple[int, ...]:
    """The best hand's place in HANDS, then what breaks ties. Dice have no suits, so no flushes."""
    ranks = tuple(ACE if face == 1 else face for face in faces if face != WILD)
    wilds = combinations_with_replacement(range(2, ACE + 1), 5 - len(ranks))
    return max(_plain_value(ranks + taken_as) for taken_as in wilds)


@dataclass(frozen=True, slots=True)
class Hand:
    name: str
    faces: Annotated[tuple[int, ...], Field(min_length=5, max_length=5)]
    holder: str | None = None
    cheated: bool = False

    @property
    def value(self) -> tuple[int, ...]:
        return value(tuple(sorted(self.faces)))

    @property
    def cards(self) -> list[str]:
        return [FACES.get(face, str(face)) for face in self.faces]

    @property
    def called(self) -> str:
        return HANDS[self.value[0]]


@dataclass(kw_only=True)
class Poker(Piece):
    KIND = "Poker"
    NOUN = "poker game"

    id: str = "poker"
    hands: tuple[Hand, ...] = ()

    @property
    def standing(self) -> str:
        top = max(hand.value for hand in self.hands)
        best = [hand for hand in self.hands if hand.value == top]
        verb = "tie" if best[1:] else "leads"
        return f"{listed(hand.name for hand in best)} {verb}: {best[0].called.lower()}"


class DealPoker(Command):
    """Deal a hand to each of the `subjects`, and to the `others` by name."""

    type: Literal["deal_poker"] = "deal_poker"
    subjects: Ids = ()
    others: Annotated[tuple[Name, ...], Field(max_length=MOST_HANDS), Commas] = ()

    def resolve(self, play: Play) -> None:
        folk = [living(play, subject) for subject in dict.fromkeys(self.subjects)]
        if any(who.secret for who in folk):
            raise Refusal("Reveal them before they sit down to cards.")
        seated = [(who.called, who.id) for who in folk] + [(name, None) for name in self.others]
        if not 2 <= len(seated) <= MOST_HANDS:
            raise Refusal(f"Poker takes from 2 to {MOST_HANDS} hands.")
        game = play.add(Poker())
        play.begin("A hand of poker")
        for name, holder in seated:
            dice = play.roll(Purpose.EFFECT, None, name, "5d14").dice
            hand = Hand(name, tuple(die.face for die in dice if not die.dropped), holder)
            game.hands += (hand,)
            play.note(f"{name}: {' '.join(hand.cards)}, {hand.called.lower()}")
        play.text = f"Poker. {game.standing}."


class CheatAtPoker(Act, Rehearsed):
    """A Luck check, once a hand. Passing rolls one die again, and failing is noticed."""

    type: Literal["cheat_at_poker"] = "cheat_at_poker"
    die: Annotated[int, Field(ge=0, le=4)]

    def resolve(self, play: Play) -> None:
        who, game = living(play, self.subject), play.get(Poker, "poker")
        hand = next((hand for hand in game.hands if hand.holder == who.id), None) if game else None
        if game is None or hand is None:
            raise Refusal(f"{who.called} holds no cards.")
        if hand.cheated:
            raise Refusal(f"{who.called} has tried that once this hand already.")
        play.begin(f"{who.called} palms a card", who)
        play.actors.append(who.id)
        luck = checks.roll_check(play, who, Check(Test.LUCK, topic=Fact.CHEATING), chips=False)
        faces = list(hand.faces)
        if luck.outcome is Outcome.SUCCESS:
            faces[self.die] = play.roll(Purpose.EFFECT, who, "New card", "d14").total
        else:
            play.note("Somebody at the table saw that")
        new = replace(hand, faces=tuple(faces), cheated=True)
        game.hands = tuple(new if old is hand else old for old in game.hands)
        play.note(game.standing)


class EndPoker(Command):
    """Put the cards away."""

    type: Literal["end_poker"] = "end_poker"

    def resolve(self, play: Play) -> None:
        game = play.find(Poker, "poker")
        play.put(game.id, None)
        play.begin(f"The hand is over. {game.standing.replace(' leads:', ' wins:')}")
