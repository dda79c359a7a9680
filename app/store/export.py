"""A campaign as one file: a zip of a manifest, its pieces, log and pictures, and no tokens."""

import json
import sqlite3
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pydantic_core import ValidationError, from_json

from app.store.database import DATABASE, StoreError, reading
from app.upgrades.steps import current_version

FORMAT, MANIFEST = "trailhand-campaign", "campaign.json"
ADVENTURE_MANIFEST = "adventure.json"
LARGEST_FILE, LARGEST_UNPACKED = 200 * 2**20, 2**30


class BadExport(Exception):
    """The file cannot be imported. The message is a sentence."""


DAMAGED = "That file is damaged, or is not a Trailhand export. Nothing was imported."


@dataclass
class Export:
    name: str
    system: str
    version: int
    pieces: Iterator[dict[str, Any]]  # kind, piece
    entries: Iterator[dict[str, Any]]  # struck_by, entry
    picture: Callable[[str], bytes]


def write_export(folder: Path, campaign_id: str, file: BinaryIO) -> None:
    with reading(folder / DATABASE) as database:

        def rows(query: str) -> sqlite3.Cursor:
            return database.execute(query, (campaign_id,))

        campaign = rows("SELECT name, system, version FROM campaign WHERE id = ?").fetchone()
        if campaign is None:
            raise StoreError(f"There is no campaign “{campaign_id}”.")
        manifest = {"format": FORMAT, "version": campaign[2]}
        manifest |= {"name": campaign[0], "system": campaign[1]}
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            pieces = rows("SELECT kind, body FROM piece WHERE campaign = ?")
            lines = (f'{{"kind":"{kind}","piece":{body}}}' for kind, body in pieces)
            manifest["pieces"] = _write_lines(archive, "pieces", lines)
            entries = rows("SELECT struck_by, body FROM entry WHERE campaign = ? ORDER BY seq")
            lines = (f'{{"struck_by":{by or "null"},"entry":{body}}}' for by, body in entries)
            manifest["entries"] = _write_lines(archive, "entries", lines)
            for name, body in rows("SELECT name, body FROM picture WHERE campaign = ?"):
                archive.writestr(ZipInfo(f"pictures/{name}"), body, ZIP_STORED)
            # A ZipInfo has a fixed date. With a name alone, a clock set before 1980 would fail.
            archive.writestr(ZipInfo(MANIFEST), json.dumps(manifest), ZIP_DEFLATED)


def _write_lines(archive: ZipFile, name: str, lines: Iterator[str]) -> int:
    count = 0
    with archive.open(f"{name}.jsonl", "w", force_zip64=True) as member:
        for line in lines:
            member.write(f"{line}\n".encode())
            count += 1
    return count


@dataclass
class Bookmark:
    """What is being read, for the message if it turns out to be damaged."""

    place: str = ""


@contextmanager
def refused_if_damaged() -> Iterator[Bookmark]:
    """Turn any error into a `BadExport`, since a damaged file can raise almost anything."""
    bookmark = Bookmark()
    try:
        yield bookmark
    except (BadExport, StoreError):
        raise
    except Exception as error:
        placed = f"That export is damaged, in {bookmark.place}. Nothing was imported."
        if isinstance(error, ValidationError | KeyError):  # a field, kind or id that is unknown
            placed += " If it comes from a newer Trailhand, upgrade this one."
        raise BadExport(placed if bookmark.place else DAMAGED) from error


def read_export(file: bytes, bookmark: Bookmark) -> Export:
    """Call it, and read the lines, within `refused_if_damaged`."""
    archive = ZipFile(BytesIO(file))
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise BadExport("That file unpacks to more than 1 GiB, which is over the limit.")
    if any(Path(name).name == ADVENTURE_MANIFEST for name in archive.namelist()):
        raise BadExport(
            "That is an adventure, which opens inside a campaign. Start one or go to one, "
            "then in Prep press the adventure’s name and Open a file."
        )
    # Safari unpacks what it downloads, and zipping that again puts it in a folder.
    found, *others = (name for name in archive.namelist() if Path(name).name == MANIFEST)
    if others:
        raise BadExport("That file holds more than one campaign. Zip and import each by itself.")
    bookmark.place = MANIFEST
    manifest = json.loads(archive.read(found))
    if manifest["format"] != FORMAT:
        raise BadExport(DAMAGED)
    if manifest["version"] > current_version():
        raise BadExport("That export is from a newer Trailhand. Upgrade to import it.")
    pieces, entries = (
        _lines(archive, f"{found.removesuffix(MANIFEST)}{name}.jsonl", manifest[name], bookmark)
        for name in ("pieces", "entries")
    )
    pictures = f"{found.removesuffix(MANIFEST)}pictures/"
    return Export(
        manifest["name"],
        manifest["system"],
        manifest["version"],
        pieces,
        entries,
        lambda name: archive.read(pictures + name),
    )


def _lines(
    archive: ZipFile, name: str, expected: int, bookmark: Bookmark
) -> Iterator[dict[str, Any]]:
    bookmark.place = name
    # For speed: zipfile's own buffer is shorter than most lines.
    with BufferedReader(archive.open(name), 2**18) as lines:  # type: ignore[type-var]
        for number, line in enumerate(lines, 1):
            bookmark.place = f"line {number} of {name}"
            if line.strip():
                expected -= 1
                yield from_json(line.removeprefix(BOM_UTF8))
    if expected:
        raise ValueError("It has more or fewer lines than the manifest says.")
    bookmark.place = ""
