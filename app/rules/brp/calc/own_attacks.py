"""A creature's own attacks: what one is like, by its name, and how a foe carries it."""

import re

from app.rules.brp.calc import sheet
from app.rules.brp.model.book import CONTENT, WEAPONS, Attack, Weapon, WeaponId
from app.rules.brp.model.pieces import Carried, Foe
from app.rules.core.content import load

LIKE = {sheet.id_of(it.name): key for key, it in WEAPONS.items() if it.kind != "natural"} | {
    sheet.id_of(word): key
    for key, words in load(CONTENT / "likenesses.yaml", dict[WeaponId, str]).items()
    for word in f"{words}, {WEAPONS[key].name}".split(",")
}
WORDS = re.compile(rf"\b({'|'.join(sorted(LIKE, key=len, reverse=True))})(?:e?s)?\b")
CALIBRE = r"(?<![\w.])(?:\.\d{2,3}(?:-\d\d)?|\d{1,2}(?:\.\d\d?)? ?mm|\d\d[- ]?(?:gauge|ga|g))\b"
MODEL = r"\b(?!D\d)[A-Z]{1,3}-?\d{1,4}(?:[A-Z]\d?)?\b"  # "M16", "AK-47"
# Weaker signs, for a name with no such word.
SIGNS = {
    "shotgun": re.compile(r"(?i)\b\d\d[- ]?ga?\b"),
    "rifle": re.compile(r"(?i)\.30\b|\.303|\b(?:ak|m-?1[46]?\b|winchester|enfield|springfield)"),
    "pistol": re.compile(
        rf"{CALIBRE}|{MODEL}|(?i:gun\b|\b(?:firearms?|auto|automatic|flintlock|colt|glock|beretta"
        r"|webley|mauser|browning|walther|magnum)\b)"
    ),
    "fist": re.compile(r"(?i)\b(?:fighting|brawl|unarmed|martial arts)\b"),
}
USUAL = {"firearm": "pistol", "missile": "rock"}  # for the range of one that is given none
THROWN = re.compile(r"(?i)\b(?:thrown?|throwing|hurled)\b")


def likeness(name: str) -> str | None:
    """A weapon's id. The last word that is known decides, so "sword-like claws" are claws."""
    for part in (re.split(r"\(| with | of | or ", name)[0], name):
        if known := WORDS.findall(sheet.id_of(part)):
            like = LIKE[known[-1]]
            return "rock" if THROWN.search(name) and not WEAPONS[like].ranged else like
    hinted = (key for key, signs in SIGNS.items() if signs.search(name))
    return "rock" if THROWN.search(name) else next(hinted, None)


def attack_called(name: str, skill: int, damage: str, otherwise: str = "fist") -> Attack:
    """It has the kind, range and hit points of the weapon that it is like."""
    like = WEAPONS[likeness(name) or otherwise]
    attack = Attack(name=name, skill=skill, damage=damage, kind=like.kind, range=like.range)
    return attack.model_copy(update={"hp": like.hp or attack.hp})


def arm(foe: Foe, attacks: tuple[Attack, ...]) -> None:
    """Commands name a weapon by one of the book's ids, so each borrows one that is free."""
    own: list[Carried] = []
    for attack in attacks:
        taken = {held.id for held in (*own, *foe.weapons)}
        # The rules know these two ids: everybody has fists, and a shield stops missiles.
        taken |= {"fist"} if attack.kind != "natural" else set()
        like = "fist" if attack.kind == "natural" else likeness(attack.name)
        wanted = (like, *(key for key in WEAPONS if key != "shield"))
        if key := next((key for key in wanted if key and key not in taken), None):
            skill = sheet.learn(foe, attack.name, attack.skill).id
            fields = dict(attack) | {"skill": skill, "hp": attack.hp * (attack.kind == "melee")}
            if not attack.range and (usual := USUAL.get(attack.kind)):
                fields["range"] = WEAPONS[like or usual].range or WEAPONS[usual].range
            own.append(Carried(key, custom=Weapon(**fields)))
    foe.weapons = (*own, *foe.weapons)
