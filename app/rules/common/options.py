"""Changing a campaign's options. Each game adds its own house rules to both classes."""

from typing import Literal

from app.rules.core.command import Command
from app.rules.core.content import Frozen
from app.rules.core.mistakes import label_at
from app.rules.core.play import Play
from app.rules.core.state import Options
from app.rules.core.words import set_to


class OptionValues(Frozen):
    table_dice: bool | None = None
    odds: bool | None = None


class SetOptions(Command):
    """Change the campaign's options."""

    type: Literal["set_options"] = "set_options"
    values: OptionValues

    def resolve(self, play: Play) -> None:
        play.begin("The judge changes the options")
        play.deed = "the change of options"
        for name, value in self.values.model_dump(exclude_none=True).items():
            setattr(play.one(Options), name, value)
            play.note(set_to(label_at(type(self.values), [name]), self.worded(name, value)))

    def worded(self, name: str, value: object) -> object:
        """A choice as the options screen gives it."""
        return value
