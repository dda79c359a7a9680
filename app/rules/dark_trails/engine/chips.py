"""Earning and spending Boons and Hexes, and offering second thoughts (pp. 8, 66)."""

from math import ceil

from app.rules.core.entry import Offer, Roll
from app.rules.core.odds import at_least
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.action_die import Chip, chips_words, is_botch, is_top, luck_die
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.options import Options

# The rolls that a Boon can be put on beforehand, and the condition that holds it meanwhile.
AHEAD = {"initiative": "quick", "fumble": "steady", "crit": "deadly", "save": "braced"}


def give(play: Play, who: Fighter, chip: Chip, count: int = 1) -> None:
    setattr(who, chip, getattr(who, chip) + count)
    play.note(f"{who.called} gains {chips_words(chip, count)}", secret=who.secret)


def earn_chips(play: Play, who: Fighter, roll: Roll) -> None:
    if not isinstance(who, Character):
        return
    if roll.under:
        lucky = roll.die.face == 1
    elif play.one(Options).boon_on_top_face:
        lucky = is_top(roll.die)
    else:
        lucky = roll.die.sides == roll.die.face == 20
    if lucky or is_botch(roll):
        give(play, who, "boons" if lucky else "hexes")


def spend_boons(play: Play, who: Fighter, count: int) -> None:
    if count > who.boons:
        held = chips_words("boons", who.boons) if who.boons else "no Boons"
        raise Refusal(f"{who.called} has {held} to spend.")
    if count:
        who.boons -= count
        play.note(f"{who.called} spends {chips_words('boons', count)}")
        if not who.boons:
            who.conditions -= _favours(who)


def _favours(who: Fighter) -> set[Condition]:
    return {condition for condition in who.conditions if condition.id == "lucky-foe"}


def boons_serve(who: Fighter, target: Fighter) -> bool:
    """The Boons that a fumble hands a foe are for use against the fumbler (pp. 135-139)."""
    favours = _favours(who) if isinstance(who, Foe) else set()
    return not favours or any(favour.concerns(target) for favour in favours)


def make_offer(
    play: Play,
    who: Fighter,
    roll: Roll,
    again: float | None = None,
    free: bool = False,
    luck: bool = True,
) -> None:
    """After a failure, offer only what could turn it and is there to be spent.

    `again` is the chance that a second throw would succeed, and `luck` whether adding could.
    """
    if not isinstance(who, Character) or who.hireling or roll.against is None or is_botch(roll):
        return
    offer, short, mojo = Offer(), roll.against - roll.total, luck_die(who)
    can_burn = luck and not roll.under and not any(tweak.points for tweak in play.tweaks(roll.key))
    reachable = roll.under or roll.die.sides >= 20 or roll.die.sides - roll.die.face >= short
    if roll.veiled:
        offer.blind = can_burn and who.luck > 0
    elif can_burn and 0 < short <= who.luck * (mojo or 1):
        offer.points = short
        if mojo:  # as many dice as would do it on an average throw
            offer.points, offer.point_die = min(who.luck, ceil(2 * short / (mojo + 1))), mojo
            offer.points_odds = at_least(short, offer.points, mojo)
    if (who.boons or free) and (roll.veiled or (reachable and again != 0)):
        offer.reroll, offer.free = True, free
        offer.reroll_odds = None if roll.veiled else again
    if not play.one(Options).odds:
        offer.points_odds = offer.reroll_odds = None
    roll.offer = offer if offer != Offer() else None
