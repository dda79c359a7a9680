"""Tokens, links and invites."""

import hashlib
import hmac
import re
import secrets

from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE

# No 0, O, 1, I or L: an invite gets read out across a room.
LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
INVITE_LENGTH, TOKEN_LENGTH = 8, 32


class Unknown(Refusal):
    """No key or token was given, or a wrong one."""


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_LENGTH * 3 // 4)


def new_link(maker: str) -> str:
    """A token that ends in its maker's seat id. All of it is hashed, so that cannot be altered."""
    return new_token() + maker


def maker_of(link: str) -> str:
    return link[TOKEN_LENGTH:] or JUDGE


def same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(hashed(one), hashed(other))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def invite_for(host_key: str, salt: str) -> str:
    """Derived each time, so that the judge can show it again and no backup holds it."""
    number = int.from_bytes(hmac.digest(host_key.encode(), salt.encode(), "sha256"))
    return "".join(
        LETTERS[number // len(LETTERS) ** n % len(LETTERS)] for n in range(INVITE_LENGTH)
    )


def tidy_invite(typed: str) -> str:
    """People type it with spaces, dashes and small letters, or paste the whole link."""
    return re.sub(r"[\W_]", "", typed.strip().rstrip("/").rpartition("/")[2]).upper()
