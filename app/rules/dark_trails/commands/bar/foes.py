"""A typed line of foes: "3 bandits ac 12 hp 2d6 colt-navy +1", "20 zombies bite +2 1d4"."""

import re
from typing import Any

from app.rules.bar.steps import make
from app.rules.bar.tokens import AMOUNT
from app.rules.bar.vocabulary import NewFoes
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.judge.bestiary import BringFoes
from app.rules.dark_trails.commands.judge.foes import AddFoe, Reinforce
from app.rules.dark_trails.model.book import WEAPONS, Trait

STATS = {"ac": "ac|armou?r class", "hp": "hp|hit points", "hit_dice": "hd|hit dice"}
PLAIN = {"ac": 10, "hp": "d8"}
# "colt-navy", "colt navy" or "clubs"
WEAPON = "|".join(key.replace("-", "[- ]") for key in sorted(WEAPONS, key=len, reverse=True))


def numbers_in(text: str) -> tuple[dict[str, Any], str]:
    fields: dict[str, Any] = {}
    text = text.replace(" knives", " knife")

    def cut(pattern: str) -> re.Match[str] | None:
        nonlocal text
        if found := re.search(pattern, text, re.IGNORECASE):
            text = f"{text[: found.start()]} ; {text[found.end() :]}"
        return found

    first = re.search(rf"(?i)\b(?:({AMOUNT}) ?)?(?:{'|'.join(STATS.values())})(?![a-z])", text)
    for key, words in STATS.items():
        ways = [rf"\b(?:{words})[ :=]*({AMOUNT})\b", rf"\b({AMOUNT}) ?(?:{words})\b"]
        before, after = reversed(ways) if first and first[1] else ways  # "12 ac 5 hp"
        if found := cut(before) or cut(after):
            fields[key] = found[1].lower()
    if "d" in fields.get("hit_dice", ""):
        fields.setdefault("hp", fields["hit_dice"])
    for flag in ("hidden", "veiled", "last", "fearless", "fans"):
        if cut(rf"(?:[ ,]|^(?=hidden |veiled )){flag}\b"):
            fields[flag], text = True, text.removeprefix(" ; ").lstrip()
    if found := cut(rf"[ ;]({WEAPON}|[a-z-]+) ([+-]\d+)(?: \(?({AMOUNT})\)?)?"):
        name, fields["bonus"] = found[1].lower().replace(" ", "-"), found[2]
        if _is_the_books(name, found[3]):
            fields["weapons"] = [name]
        else:
            fields |= {"attack": found[1].capitalize(), "damage": found[3]}
    while found := cut(rf"(?<=.)[ ,](?:armed )?(?:with )?(?:an? )?({WEAPON})s?(?![\w-])"):
        fields.setdefault("weapons", []).append(found[1].lower().replace(" ", "-"))
    return fields, text


def _is_the_books(name: str, damage: str | None) -> bool:
    """Whether it names the book's weapon. With other damage a club does not. A gun is refused."""
    weapon = WEAPONS.get(name)
    if weapon is None or damage is None or parse(damage) in map(parse, weapon.damage.values()):
        return weapon is not None
    if weapon.gun or Trait.MISSILE in weapon.traits:
        usual = " or ".join(weapon.damage.values())
        raise Refusal(f"The {weapon.name} does {usual}, not {damage}. Leave the damage out.")
    return False


def bring(see: Lens, wanted: NewFoes) -> tuple[Command, str]:
    count, numbers = wanted.count, wanted.numbers
    if wanted.like and not numbers:
        return make(Reinforce, subject=wanted.like.id, count=count), ", like those here"
    hidden = ", hidden" * ("hidden" in numbers)
    if wanted.key and numbers.keys() <= {"hidden", "veiled"}:
        command = make(BringFoes, foe=wanted.key, count=count, **numbers)
        return command, f", from the bestiary{hidden}"
    fields = PLAIN | numbers
    command = make(AddFoe, name=wanted.name, count=count, **fields)
    return command, f": AC {fields['ac']}, {fields['hp']} hp{hidden}"
