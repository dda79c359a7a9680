"""A tomb to try: three Explorers against an Occulis and its servant."""

from app.rules.brp.calc import sheet
from app.rules.brp.commands.creation import AddCharacter
from app.rules.brp.commands.foes import AddCreature
from app.rules.brp.model.book import Setting, Stat
from app.rules.brp.model.pieces import Options
from app.rules.core.play import Play

# A name, a profession, armour, a trait, and the seven scores in the usual order.
PARTY = (
    ("Kessa of Ur", "warrior", "hard-leather", "Brave", (19, 15, 14, 11, 12, 14, 10)),
    ("Odo Sevenkeys", "thief", "jerkin", "Greedy", (11, 12, 10, 14, 13, 19, 13)),
    ("Ysolde Vane", "wizard", "none", "Curious", (9, 12, 11, 19, 16, 13, 14)),
)


def set_up_tomb(play: Play) -> None:
    play.begin("The seal of the astrologers’ tomb gives way")
    play.one(Options).setting = Setting.TOMBS
    for name, profession, armour, trait, scores in PARTY:
        given = dict(zip(Stat, scores, strict=True))
        who = AddCharacter(name=name, profession=profession, characteristics=given).roll_up(play)
        who.wears = armour
        sheet.learn(who, trait, 60, "trait")
    AddCreature(creature="occulis").resolve(play)
    AddCreature(creature="rhknaus").resolve(play)
    del play.results[1:]
    play.text, play.subject = "", None
