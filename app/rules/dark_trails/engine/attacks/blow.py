"""One shot or blow in progress, as each step of `strike.py` sees it."""

from dataclasses import dataclass, field

from app.rules.core.entry import Roll
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.pieces.fighters import Fighter


@dataclass(slots=True)
class Blow:
    attacker: Fighter
    target: Fighter
    aim: Aim
    card: str | None
    depth: int  # how many charts or strays led to it
    roll: Roll = field(init=False)  # the attack roll, once it is thrown

    @property
    def hits(self) -> bool:
        return bool(self.roll.outcome and self.roll.outcome.good)

    @property
    def in_hand(self) -> bool:
        return bool(self.attacker.weapons) and self.attacker.weapons[0].id == self.aim.carried.id

    def moment(self, cause: str) -> Moment:
        """For effects whose bearer is the target."""
        attacker = self.attacker
        return Moment(self.target, attacker, cause, attacker, self.aim, self.roll.total, self.depth)
