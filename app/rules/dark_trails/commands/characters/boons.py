"""Spending Boons outside a roll, and the judge's gift of chips (p. 66)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import action_die
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.engine.attacks.ammunition import deck_of
from app.rules.dark_trails.engine.chips import AHEAD, spend_boons
from app.rules.dark_trails.model.pieces.fighters import Character


class SpendBoon(Act):
    """Reshuffle, cancel a Hex, help an ally, or step the next initiative, save, crit or fumble."""

    type: Literal["spend_boon"] = "spend_boon"
    use: Literal["reshuffle", "cancel_hex", "help", "initiative", "fumble", "crit", "save"]
    ally: Id | None = None

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        result = play.begin("", who)
        play.deed = f"{who.called}’s Boon"
        spend_boons(play, who, 1)
        if self.use == "reshuffle":
            deck = deck_of(play, who)
            if not deck.out and not deck.secret:
                raise Refusal("The Gun Deck is already whole.")
            deck.out, result.title = frozenset(), f"{who.called} reshuffles the Gun Deck"
        elif self.use == "cancel_hex":
            if not who.hexes:
                raise Refusal(f"{who.called} has no Hex to cancel.")
            who.hexes -= 1
            result.title = f"{who.called} buys off a Hex"
        elif self.use == "help":
            if self.ally in (None, who.id):
                raise Refusal("Pick an ally to help.")
            ally = play.find(Character, living(play, self.ally or "").id)
            conditions.gain(play, ally, "helped")
            result.title = f"{who.called} lends {ally.called} a hand"
        else:
            conditions.gain(play, who, AHEAD[self.use])
            result.title = f"{who.called} courts Lady Luck"


class GiveChips(Command):
    """Hand out Boons or Hexes."""

    type: Literal["give_chips"] = "give_chips"
    subject: Id
    chip: action_die.Chip
    count: Annotated[int, Field(ge=1, le=20)] = 1

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        chips = action_die.chips_words(self.chip, self.count)
        play.begin(f"The judge gives {who.called} {chips}", who)
        setattr(who, self.chip, getattr(who, self.chip) + self.count)
