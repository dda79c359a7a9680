"""The chance on each button that makes a check or a contest. It is blank where there is none."""

from pydantic import ValidationError

from app.rules.core.command import Act
from app.rules.core.entry import Outcome
from app.rules.core.lens import Lens
from app.rules.core.odds import percent
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import InSight, rehearse
from app.rules.core.state import Seat
from app.rules.dark_trails.commands.characters.feats import UseFeat
from app.rules.dark_trails.commands.characters.grit_checks import Resist
from app.rules.dark_trails.commands.characters.recovery import Recover, RollTheBody
from app.rules.dark_trails.commands.combat.contests import Conceal, Grapple
from app.rules.dark_trails.commands.combat.riding import Ride, Trample
from app.rules.dark_trails.commands.combat.weapon_care import Reload, RepairWeapon
from app.rules.dark_trails.commands.hooks import HOOKS
from app.rules.dark_trails.commands.judge.poker import CheatAtPoker
from app.rules.dark_trails.commands.magic.tinkering import WorkOn
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.options import Options

BUTTONS: dict[str, type[Act]] = {
    kind.model_fields["type"].default: kind
    for kind in (
        CheatAtPoker, Conceal, Grapple, Recover, Reload, RepairWeapon, Resist, Ride, RollTheBody,
        Trample, UseFeat, WorkOn,
    )
}  # fmt: skip


def chance(see: Lens, kind: str, subject: str, *fields: tuple[str, object]) -> str:
    """The chance that the command succeeds or hits, as a percentage."""
    if not see.one(Options).odds or not see.get(Fighter if see.judge else Character, subject):
        return ""
    try:
        command = BUTTONS[kind].model_validate({"subject": subject, **dict(fields)})
        odds = rehearse(command, InSight(see), Seat(id="", name="", judge=see.judge), HOOKS)
    except (Refusal, ValidationError):
        return ""
    return percent(sum(share for outcome, share in odds.items() if Outcome(outcome).good))
