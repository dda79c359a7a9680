"""Rolling a birth sign, and the choices that one gives (p. 11)."""

from typing import Literal

from app.rules.core.command import Act
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.birth_signs import special
from app.rules.dark_trails.model.book import BIRTH_SIGNS, Special
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Character


def roll_sign(play: Play, who: Character) -> None:
    luck = [Term("Luck", who.birth_luck, rule="birth-sign")]
    rolled = play.roll(Purpose.CREATION, who, "Birth sign", "d30", luck).total
    who.birth_sign = max(1, min(rolled, 30))


class PickSave(Act):
    """Pick the save that the Jackalope's sign modifies. The pick holds until it is changed."""

    type: Literal["pick_save"] = "pick_save"
    save: Literal["fort", "ref", "will"]

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if special(who) is not Special.PICKED_SAVE:
            raise Refusal(f"{who.called}’s birth sign has no save to pick.")
        if who.sign_uses and not play.seat.judge:
            raise Refusal(f"{who.called} has made today’s pick.")
        who.picked_save, who.sign_uses = Test(self.save), 1
        play.begin(f"{who.called}’s sign is on {self.save.capitalize()} saves today", who)


class RerollSign(Act):
    """Roll again a birth sign that does nothing in this edition."""

    type: Literal["reroll_sign"] = "reroll_sign"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if special(who) is not Special.INERT:
            raise Refusal(f"{who.called}’s birth sign is theirs for life.")
        result = play.begin("", who)
        roll_sign(play, who)
        result.title = f"{who.called}’s sign is now {BIRTH_SIGNS[who.birth_sign or 1].name}"
