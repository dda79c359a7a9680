"""Small helpers for the sentences in the log."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

CHIP = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
SHORT_FORMS = {
    "ac": "AC", "dc": "DC", "hp": "HP", "xp": "XP", "init": "initiative", "max": "full",
    "count": "how many",
}  # fmt: skip
ENDINGS = {
    "human": "humans", "shaman": "shamans", "man": "men", "wolf": "wolves", "thief": "thieves",
    "ch": "ches", "sh": "shes", "x": "xes",
}  # fmt: skip
# A stem and its plural ending, and the ending that one of them has.
SINGULARS = {
    ("m", "en"): "an",
    ("wol|thie|dwar|el|al", "ves"): "f",
    ("kni|wi", "ves"): "fe",
    (r"\b[ml]", "ice"): "ouse",
    ("g", "eese"): "oose",
    ("child|ox", "r?en"): "",
    (r"zombie|junkie|pixie|nixie|brownie|collie|rookie|genie|apache|comanche|\baxe", "s"): "",
    ("", "ies"): "y",
    ("ch|sh|ss|x|ado|ito|alo|ero", "es"): "",
    ("[^su]", "s"): "",
}
# Letters that are more than a plain one with an accent, as an English keyboard would spell them.
RESPELT = {
    "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ð": "d", "đ": "d", "þ": "th", "ħ": "h",
    "\u0131": "i", "ŋ": "ng", "ŧ": "t", "ə": "e",
}  # fmt: skip
UNTYPED = re.compile(f"['’‘\u02bb\u02bc\u0300-\u036f{''.join(RESPELT)}]")
# It goes by sound: an hour and an 8-gauge, but a unicorn and a one-eyed jack.
VOWEL_SOUND = re.compile(
    r"(?i)(?!uni[^dmn]|u[^aeioun][aeiou]|eu|one\b)[aeiou]"
    r"|hour|hon[eo][rsu]|heir|8|1[18]\b"
)


def minus(figure: object) -> str:
    """A number or dice, with a true minus sign for each hyphen."""
    return str(figure).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def some_of(words: Sequence[str], most: int = 12) -> str:
    """A list that is never long: "Ada, Cole and 9 more"."""
    return listed(words if len(words) <= most else [*words[:most], f"{len(words) - most} more"])


def plural(noun: str) -> str:
    """Good enough for a group's name: Jackals, Harpies, Gunmen, Broken wolves.

    A name that does not end in an English-looking word is left as it is.
    """
    if not re.search(r"\b[A-Za-z]+$", noun):
        return noun
    for ending, many in ENDINGS.items():
        if noun.lower().endswith(ending):
            return noun[: len(noun) + 1 - len(ending)] + many[1:]
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun if noun.endswith("s") else f"{noun}s"


def singular(name: str) -> str:
    """Good enough for "3 wolves", "2 gunmen" and "20 zombies"."""
    head, of, rest = name.partition(" of ")
    if of:
        return f"{singular(head)} of {rest}"
    for ending, one in SINGULARS.items():
        if found := re.search(f"({ending[0]}){ending[1]}$", name, re.IGNORECASE):
            return name[: found.end(1)] + one
    return name


def an(noun: str) -> str:
    """With its article: a gambler, an occultist."""
    return f"{'an' if VOWEL_SOUND.match(noun) else 'a'} {noun}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def label(name: str) -> str:
    """A field's name or an id as words: "max_hp" is "Full HP"."""
    return capital(" ".join(SHORT_FORMS.get(word, word) for word in re.split("[_-]", name)).strip())


def set_to(name: str, new: object, old: object = None) -> str:
    """A change, for the log: "HP 10 to 7", "Odds: off"."""
    if isinstance(new, bool):
        return f"{name}: {'on' if new else 'off'}"
    shown = f"{new:g}" if isinstance(new, float) else new
    return f"{name}: {shown}" if old is None else f"{name} {old} to {shown}"


def folded(text: str) -> str:
    """Without case, accents or apostrophes: Núñez is nunez, and Ælfrida is aelfrida."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return UNTYPED.sub(lambda found: RESPELT.get(found[0], ""), letters)


def has_words(query: str, *texts: str) -> bool:
    """Whether every word of a search is somewhere in these texts."""
    whole = folded(" ".join(texts)) if query else ""
    return all(word in whole for word in folded(query).split())
