"""Poker with 5d14: 1 is an ace, 11 to 13 the court, and 14 is wild (p. 163)."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Ids, Name
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.dark_trails.engine import checks
from app.rules.dark_trails.engine.actions import attempt, living
from app.rules.dark_trails.model.encounters import Commas
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.poker import Hand, Poker

MOST_HANDS = 12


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
        attempt(play, who)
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
