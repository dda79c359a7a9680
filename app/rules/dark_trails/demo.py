"""A gunfight to try: four townsfolk against the Coldwater gang."""

from app.rules.core.play import Play
from app.rules.dark_trails.commands.characters.creation import AddCharacter
from app.rules.dark_trails.commands.judge.foes import AddFoe
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces.fighters import Cover
from app.rules.dark_trails.model.pieces.scene import Scene

# A name, a row of the occupation table, and the six scores in the book's order.
POSSE = (
    ("Hattie Crane", 21, (9, 16, 12, 11, 10, 11)),
    ("Opal Reyes", 30, (11, 13, 13, 12, 9, 9)),
    ("Gus Harlow", 45, (13, 10, 14, 8, 11, 14)),
    ("Birdie Voss", 88, (16, 9, 14, 13, 8, 12)),
)
GANG = (
    AddFoe(
        name="Deacon Coldwater", ac=11, hp="11", hit_dice="2d8", bonus=2, initiative=2, will=2,
        weapons=("colt-navy", "bowie-knife"), cover=Cover.HALF, fans=True,
    ),
    AddFoe(name="Rustler", count=3, ac=10, hp="d4+2", weapons=("colt-police", "club")),
)  # fmt: skip


def set_up_gunfight(play: Play) -> None:
    play.begin("The Coldwater gang rides into town")
    for name, occupation, scores in POSSE:
        abilities = dict(zip(Ability, scores, strict=True))
        recipe = AddCharacter(name=name, occupation=occupation, abilities=abilities)
        recipe.roll_up(play, play.seat).boons = 1
    for foe in GANG:
        foe.resolve(play)
    play.one(Scene).distance = 15
