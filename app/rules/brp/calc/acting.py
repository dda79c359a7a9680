"""Whether a creature may take an action, and against whom. Commands and buttons both ask here."""

from collections.abc import Sequence

from app.rules.brp.calc.sheet import StressLevel, lost, stress_level
from app.rules.brp.model.pieces import Character, Fighter, Foe, Ill
from app.rules.common.acting import Hindrance, share_of
from app.rules.core.words import counted

INCAPACITIES = {Ill.INSANE: "temporarily insane", Ill.STUNNED: "stunned", Ill.HELPLESS: "helpless"}


def incapacity(who: Fighter) -> str:
    """Why they can neither act nor defend themselves, if that is so."""
    if not who.standing:
        return who.status
    for condition in who.conditions:
        if condition.id in INCAPACITIES:
            return INCAPACITIES[condition.id]
    traumatised = isinstance(who, Character) and stress_level(who) is StressLevel.TRAUMATISED
    return "traumatised" if traumatised else ""


def may_rally(who: Fighter, clock: int) -> bool:
    return (
        isinstance(who, Character)
        and incapacity(who) == "traumatised"
        and (who.episode_ends or 0) <= clock
    )


def hindrance(who: Fighter, rallying_at: int | None = None) -> Hindrance | None:
    """For any action, or with the clock given, for the roll that ends a traumatic episode."""
    if why := lost(who):
        return Hindrance(f"{who.called} is {why}, and in the judge’s hands until treated")
    if why := incapacity(who):
        if rallying_at is None or why != "traumatised" or not isinstance(who, Character):
            return Hindrance(f"{who.called} is {why}")
        if (left := (who.episode_ends or 0) - rallying_at) > 0:
            return Hindrance(f"The episode still has {counted(left, 'round')} to run")
    if who.has(Ill.CONTROLLED) and isinstance(who, Character):
        return Hindrance(f"{who.called} is controlled, and in the judge’s hands")
    return None


def quarry(foe: Foe, party: Sequence[Character], picked: str | None) -> Character | None:
    """The judge's pick, else the foe's last target, else its share of those standing."""
    living = {who.id: who for who in party if who.alive}
    standing = {who.id: who for who in party if who.standing}
    chosen = living.get(picked or "") or standing.get(foe.quarry)
    return chosen or share_of([*(standing or living).values()], foe.number)
