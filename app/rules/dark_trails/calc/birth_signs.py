"""The birth signs that do more than add to a roll (p. 11)."""

from app.rules.dark_trails.model.book import BIRTH_SIGNS, Special
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter


def special(who: Fighter) -> Special | None:
    if isinstance(who, Character) and who.birth_sign and who.birth_luck:
        return BIRTH_SIGNS[who.birth_sign].special
    return None


def angel(who: Fighter) -> int:
    """Rerolls of saves left today: positive for a guardian angel, negative for a devil."""
    if not isinstance(who, Character) or special(who) is not Special.ANGEL:
        return 0
    return max(0, abs(who.birth_luck) - who.sign_uses) * (1 if who.birth_luck > 0 else -1)


def devil_meddles(who: Fighter, face: int) -> bool:
    return angel(who) < 0 and face % 2 == 1
