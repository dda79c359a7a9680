"""Whether a creature may take an action, and against whom. Commands and buttons both ask here."""

from collections.abc import Container, Sequence

from app.rules.brp.calc.sheet import StressLevel, level_in_play, lost
from app.rules.brp.model.pieces import Character, Condition, Fighter, Foe, Ill, Options
from app.rules.common.acting import Hindrance, nearest_of, share_of
from app.rules.core.words import counted

INCAPACITIES = {Ill.INSANE: "temporarily insane", Ill.STUNNED: "stunned", Ill.HELPLESS: "helpless"}


def conditions_in_play(who: Fighter, options: Options) -> list[Condition]:
    return [one for one in who.conditions if options.sanity or one.id is not Ill.INSANE]


def incapacity(who: Fighter, options: Options) -> str:
    """Why they can neither act nor defend themselves, if that is so."""
    if not who.standing:
        return who.status
    for condition in conditions_in_play(who, options):
        if condition.id in INCAPACITIES:
            return INCAPACITIES[condition.id]
    traumatised = (
        isinstance(who, Character) and level_in_play(who, options) is StressLevel.TRAUMATISED
    )
    return StressLevel.TRAUMATISED if traumatised else ""


def may_rally(who: Fighter, options: Options, clock: int) -> bool:
    return (
        isinstance(who, Character)
        and incapacity(who, options) is StressLevel.TRAUMATISED
        and (who.episode_ends or 0) <= clock
    )


def hindrance(who: Fighter, options: Options, rallying_at: int | None = None) -> Hindrance | None:
    """What bars them from acting, or with `rallying_at` from the roll that ends an episode."""
    if why := lost(who, options):
        return Hindrance(f"{who.called} is {why}, and in the judge’s hands until treated")
    if why := incapacity(who, options):
        in_episode = why is StressLevel.TRAUMATISED
        if rallying_at is None or not in_episode or not isinstance(who, Character):
            return Hindrance(f"{who.called} is {why}")
        if (left := (who.episode_ends or 0) - rallying_at) > 0:
            return Hindrance(f"The episode still has {counted(left, 'round')} to run")
    if who.has(Ill.CONTROLLED) and isinstance(who, Character):
        return Hindrance(f"{who.called} is controlled, and in the judge’s hands")
    return None


def in_judges_hands(who: Fighter, options: Options) -> bool:
    return bool(lost(who, options)) or who.has(Ill.CONTROLLED)


def quarry(
    foe: Foe,
    party: Sequence[Character],
    picked: str | None,
    walled: Container[str] = (),
    far: Sequence[str] = (),
) -> Character | None:
    """The judge's pick, else the foe's last target, else its share of those standing.

    Those behind a wall come last, and then those too `far`, of whom it takes the nearest.
    """
    living = {who.id: who for who in party if who.alive}
    standing = {who.id: who for who in party if who.standing}
    for last_resort in (walled, set(far)):
        standing = {key: who for key, who in standing.items() if key not in last_resort} or standing
    nearest = nearest_of([*standing.values()], far)
    chosen = living.get(picked or "") or nearest or standing.get(foe.quarry)
    return chosen or share_of([*(standing or living).values()], foe.number)
