"""Text that two people can edit. Neither saves over the other's words without having seen them."""

import re
from typing import Annotated

from pydantic import Field

from app.rules.core.command import Command, Id, Text
from app.rules.core.refusal import Refusal
from app.rules.core.words import label

WORD = re.compile(r"[^\s\0\ufffd]+")  # a page may change line ends, and shows NUL as U+FFFD


class Rewrite(Command):
    """`was` gives, by field, the text that the sender began from. Without it, the new text wins."""

    was: Annotated[dict[Id, Text], Field(max_length=8)] = Field(default_factory=dict)

    def rewritten(self, name: str, present: str) -> str:
        """What this field's text is to be. One that the sender left alone stays as it is."""
        new: str | None = getattr(self, name)
        was = self.was.get(name)
        if new is None or new == was:
            return present
        if was is not None and WORD.findall(present) not in map(WORD.findall, (was, new)):
            raise Refusal(f"Somebody else changed “{label(name)}” meanwhile, so nothing was saved.")
        return new
