"""Which readers each game has. A preview's page is the macro of its kind's name."""

from collections.abc import Callable, Sequence
from typing import Any

from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import State
from app.rules.core.words import listed
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.importers.characters import read_characters
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.importers.tables import read_tables
from app.rules.dark_trails.model import library

# Given the text, the name of its file, and the campaign.
Reader = Callable[[str, str, State], Sequence[Any]]


def _plain(read: Callable[[str], Sequence[Any]]) -> Reader:
    return lambda text, file, state: read(text)


def _read_pack(text: str, file: str, state: State) -> list[own_content.ReadPack]:
    pack = own_content.checked(text, library.library_in(state), file)
    return [own_content.ReadPack(name=pack.name, contents=pack.contents, text=text)]


READERS: dict[str, dict[str, Reader]] = {
    "dark-trails": {
        "stat-blocks": _plain(read_stat_blocks),
        "characters": _plain(read_characters),
        "tables": _plain(read_tables),
        "packs": _read_pack,
    },
}


def read(game: str, kind: str, text: str, file: str, state: State) -> Sequence[Any]:
    readers = READERS.get(game, {})
    if kind not in readers:
        others = f" It reads {listed(readers)}." if readers else ""
        raise Missing(f"This game has no reader for “{kind[:40]}”.{others}")
    if not text.strip():
        raise Refusal("There is nothing there to read. Paste some text, or choose a file.")
    return readers[kind](text, file, state)


def pack_file(state: State, pack_id: str) -> tuple[str, str]:
    """A pack's name and text."""
    found = state.get(pack_id)
    if not isinstance(found, library.Shelved):
        raise Missing("There is no such pack in this campaign.")
    return found.pack.name, found.text
