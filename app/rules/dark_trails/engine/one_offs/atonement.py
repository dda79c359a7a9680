"""Atonement 11, the blood price: what a revelator heals they suffer, until rest mends it."""

from app.rules.core.play import Play
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.pieces.fighters import Fighter


def pay_blood_price(play: Play, who: Fighter, restored: int) -> None:
    if not (price := who.flagged("blood_price")):
        return
    if restored:
        before = who.hp
        harm.deal(play, who, Harm(Kind.PRICE, "Paid the blood price", restored, magic=True))
        _change_debt(play, who, before - who.hp)
    if price.ends is None:
        conditions.lift_aloud(play, who, price.__eq__)


def rest(play: Play, who: Fighter, hit_points: int) -> None:
    _change_debt(play, who, -hit_points)


def _change_debt(play: Play, who: Fighter, by: int) -> None:
    debts = conditions.lift(play, who, lambda c: "heals_naturally" in c.kind.flags)
    if (owed := sum(debt.pool for debt in debts) + by) > 0:
        text = f"Only rest mends the last {owed} of their hit points."
        debt = Gain(gain="blood-debt", name="Blood debt", text=text, pool=str(owed))
        apply_effects(play, Moment(who, None, ""), (debt,))
