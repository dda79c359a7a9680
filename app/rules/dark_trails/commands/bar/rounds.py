"""Ammunition in a typed line: "give josefa 12 bullets", "amos finds 6 rifle rounds"."""

import re

from app.rules.bar.roster import Member
from app.rules.bar.steps import Action
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.characters.gear import rounds_words
from app.rules.dark_trails.model.book import Calibre
from app.rules.dark_trails.model.pieces.fighters import Character

NAMES = re.compile(
    rf"(?i)({'|'.join(Calibre)}) (?:round|bullet|cartridge|shell)s?"
    r"|bullets|cartridges|(shells)|rounds of ammo|ammo"
)


def is_named(name: str) -> bool:
    return NAMES.fullmatch(name) is not None


def giving(see: Lens, who: Member, name: str, count: int) -> Action:
    """Plain bullets are for the first gun that they carry, or else for a pistol."""
    said, sheet = NAMES.fullmatch(name), see.get(Character, who.id)
    assert said
    if count == 1 and name.lower().endswith(("s", "ammo")):
        raise Refusal(f"Say how many, as in “12 {name.lower()}”.")
    carried = (one.kind.calibre for one in (sheet.weapons if sheet else ()))
    usual = Calibre.SHOTGUN if said[2] else next(filter(None, carried), Calibre.PISTOL)
    calibre = Calibre(said[1].lower()) if said[1] else usual

    def give(play: Play) -> None:
        taker, words = play.find(Character, who.id), rounds_words(calibre, count)
        taker.add_rounds(calibre, count)
        result = play.begin(f"{taker.called} gets {words}", taker)
        result.highlight("loot", f"{words}, to {taker.called}")

    return give
