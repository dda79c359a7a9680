"""Slips of the fingers: "tkaes", "damge", "looses"."""

from functools import lru_cache

from app.rules.bar.english import KEYWORDS
from app.rules.bar.nouns import CREATURES, NOT_THINGS, THINGS
from app.rules.core.words import singular

KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
LONG_WORD = 7  # any wrong letter in this is a slip, where in a short word it makes another word
# These are words in their own right.
NO_SLIPS = frozenset(
    ("heaps", "grip", "lick", "hose", "our", "part", "pose", "gin", "roles", "hers")
)


def is_slip(typed: str, word: str) -> bool:
    """One letter is left out, put in, swapped with the next or wrong, and it is not the first."""
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(word)) == 1
    got, meant = typed[at:], word[at:]
    if got == meant[1::-1] + meant[2:]:
        return True
    beside = got[0] + meant[0] in KEYBOARD or meant[0] + got[0] in KEYBOARD
    wrong = got[1:] == meant[1:] and (beside or len(word) >= LONG_WORD)
    return at > 0 and (wrong or got[1:] == meant or got == meant[1:])


@lru_cache(1024)
def keyword(typed: str) -> str | None:
    """The one that this is a slip for. A name is never guessed at."""
    if len(typed) < 3 or typed in NO_SLIPS or singular(typed) in THINGS | NOT_THINGS | CREATURES:
        return None
    return next((word for word in KEYWORDS.split() if is_slip(typed, word)), None)
