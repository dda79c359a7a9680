"""Burning Luck, and rerolling with a Boon (pp. 10, 62, 66)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.amending import Index, chosen_roll
from app.rules.core.command import Amend, Id, Sender, require_own
from app.rules.core.dice import Purpose
from app.rules.core.entry import Entry, Roll
from app.rules.core.play import Play, Tweak
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import action_die
from app.rules.dark_trails.model.facts import Source
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.purposes import OwnPurpose

ACTION_DICE = (Purpose.ATTACK, Purpose.CHECK, Purpose.INITIATIVE)
BURNABLE = (*ACTION_DICE, Purpose.DAMAGE)
REROLLABLE = (*BURNABLE, Purpose.CRIT, Purpose.FUMBLE, OwnPurpose.MADNESS, OwnPurpose.CLASS_DIE)


def can_burn(roll: Roll) -> bool:
    return roll.purpose in BURNABLE and not roll.under and not _botched(roll) and not _burned(roll)


def can_reroll(roll: Roll) -> bool:
    return roll.purpose in REROLLABLE and not _botched(roll) and roll.about != Source.BURNED_LUCK


def _botched(roll: Roll) -> bool:
    return roll.purpose in ACTION_DICE and action_die.is_botch(roll)


def _burned(roll: Roll) -> bool:
    return any(term.source == Source.BURNED_LUCK for term in roll.modifiers)


def _roller(play: Play, roll: Roll, lender: str | None = None) -> Character:
    who = play.get(Character, roll.subject)
    if who is None:
        raise Refusal("Only a character’s own roll can be changed that way.")
    require_own(play, lender or who.id)
    return who


class BurnLuck(Amend):
    """Add Luck to a roll, point for point. A gambler rolls Mojo dice, and can be a `lender`."""

    type: Literal["burn_luck"] = "burn_luck"
    points: Annotated[int, Field(ge=1, le=99)]
    lender: Id | None = None
    roll: Index | None = None
    sender = Sender.ANYONE

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        roll = chosen_roll(named, latest, self.roll)
        who = _roller(play, roll, self.lender)
        if self.lender:
            lender = play.find(Character, self.lender)
            if not (lender.standing and action_die.luck_die(lender)):
                raise Refusal(f"{lender.called} cannot lend Luck.")
        if _burned(roll):
            raise Refusal("Luck can be burned once on a roll.")
        if not can_burn(roll):
            what = (
                "a Luck check" if roll.under else "a natural 1" if _botched(roll) else "that roll"
            )
            raise Refusal(f"Burning Luck cannot change {what}.")
        return Tweak(roll.key, who.id, points=self.points, lender=self.lender)


class Reroll(Amend):
    """Spend a Boon to throw a roll again. The card stays, and the new result stands."""

    type: Literal["reroll"] = "reroll"
    free: bool = (
        False  # no Boon: a guardian angel's reroll of a save, or a clover's of a spell's die
    )
    roll: Index | None = None
    sender = Sender.ANYONE

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        roll = chosen_roll(named, latest, self.roll)
        who = _roller(play, roll)
        offered = self.free and roll.offer and roll.offer.free
        if not (offered or can_reroll(roll)):
            what = f"A natural {roll.die.face}" if _botched(roll) else "That roll"
            raise Refusal(f"{what} cannot be rerolled.")
        if self.free and not offered:
            raise Refusal("No guardian angel or clover is watching over that roll.")
        return Tweak(roll.key, who.id, reroll=True, free=self.free)


class KeepMove(Amend):
    """On a crit with a signature move, pass up the chart and double the move (p. 133)."""

    type: Literal["keep_move"] = "keep_move"
    sender = Sender.ANYONE

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        for roll in latest.rolls:
            if roll.offer and roll.offer.waive:
                return Tweak(roll.key, _roller(play, roll).id, waive=True)
        raise Refusal("That entry has no crit to trade for a signature move.")
