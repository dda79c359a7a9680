"""Using a foe's special ability, and switching it off."""

from typing import Literal

from app.rules.core.command import Command, Id, Ids, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.dark_trails.commands.judge.hazards import Dynamite
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.engine.reach import reached
from app.rules.dark_trails.engine.special_abilities import use
from app.rules.dark_trails.model.pieces.fighters import Foe
from app.rules.dark_trails.model.special_abilities import Reach, SpecialAbility


def _named(foe: Foe, name: str) -> SpecialAbility:
    for special in foe.specials:
        if special.name == name:
            return special
    raise Missing(f"{foe.called} has no ability called “{name}”.")


def _revise(foe: Foe, old: SpecialAbility, **changes: object) -> None:
    new = old.model_copy(update=changes)
    foe.specials = tuple(new if special is old else special for special in foe.specials)


class UseSpecial(Command):
    """A foe uses a special ability, on the `targets` or on those whom it reaches by itself."""

    type: Literal["use_special"] = "use_special"
    subject: Id
    special: Name
    targets: Ids = ()
    cover: bool = True  # from dynamite: they can dive for it, and so may save for half

    def resolve(self, play: Play) -> None:
        foe = play.find(Foe, actions.living(play, self.subject).id)
        special = _named(foe, self.special)
        if special.dynamite == 0:
            raise Refusal(f"{foe.called} has no dynamite left.")
        if not special.usable:
            raise Refusal(f"{special.name} is not something to use.")
        if foe.hidden and special.reach is not Reach.ITSELF:
            raise Refusal(f"Reveal {foe.called} first.")
        victims = [actions.living(play, target) for target in dict.fromkeys(self.targets)]
        if not victims and special.reach is not Reach.PICKED:
            victims = reached(play, foe, special)
        if not victims:
            raise Refusal(f"Pick whom {special.name} is used on.")
        play.deed = play.begin(f"{foe.called}: {special.name}", foe).title
        if not special.free:
            actions.take_action(play, foe)
            actions.spend_action_die(foe)
        if special.dynamite:
            _revise(foe, special, dynamite=special.dynamite - 1)
            Dynamite(subjects=tuple(who.id for who in victims), cover=self.cover).resolve(play)
        if special.effects:
            use(play, foe, special, victims)


class SwitchSpecial(Command):
    """Switch a foe's special ability off, or on again."""

    type: Literal["switch_special"] = "switch_special"
    subject: Id
    special: Name
    off: bool

    def resolve(self, play: Play) -> None:
        foe = play.find(Foe, self.subject)
        old = _named(foe, self.special)
        _revise(foe, old, off=self.off)
        play.begin(f"{foe.called}: {old.name} is {'off' if self.off else 'on'}", foe, secret=True)
