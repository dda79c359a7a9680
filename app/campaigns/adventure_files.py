"""An adventure as one file: a zip of its pieces and their pictures."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from app.campaigns.creation import ID
from app.live.audience import Audience, TableReader
from app.pictures import uploads
from app.rules.adventures import carrying
from app.rules.adventures.pieces import Adventure
from app.rules.core.entry import Entry
from app.rules.core.mistakes import explain
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Piece
from app.rules.games import GAMES
from app.rules.scenery.pieces import Picture
from app.store import pictures
from app.store.export import ADVENTURE_MANIFEST
from app.store.export import MANIFEST as CAMPAIGN_MANIFEST
from app.table.table import Table
from app.upgrades.steps import current_version, upgraded_campaign

FORMAT, MANIFEST = "trailhand-adventure", ADVENTURE_MANIFEST
LARGEST_FILE, LARGEST_MANIFEST = 120 * 2**20, 16 * 2**20
DAMAGED = "That file is damaged, or is not a Trailhand adventure. Nothing was opened."


@dataclass
class Unpacked:
    pieces: list[Piece]
    files: dict[str, bytes]  # pictures, by the name that they are stored under


async def save(table: Table, adventure_id: str) -> tuple[str, bytes]:
    """Its name, and the file."""
    adventure = table.state.get(adventure_id)
    if not isinstance(adventure, Adventure):
        raise Missing("There is no such adventure in this campaign.")
    pieces = carrying.gathered(table.state, table.game.catalogue, adventure)
    return adventure.name, await asyncio.to_thread(_zipped, table, pieces)


def _zipped(table: Table, pieces: Sequence[Piece]) -> bytes:
    manifest = {"format": FORMAT, "version": current_version(), "system": table.game.id}
    rows = [{"kind": it.KIND, "piece": from_json(table.codec.dump(it) or "")} for it in pieces]
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo(MANIFEST), to_json(manifest | {"pieces": rows}), ZIP_DEFLATED)
        for picture in (piece for piece in pieces if isinstance(piece, Picture)):
            for name in uploads.file_names(picture.id):
                body = pictures.read(table.store.folder, table.campaign.id, name)
                if body is None:
                    raise Missing(f"The picture {picture.name} has just been deleted. Try again.")
                archive.writestr(ZipInfo(f"pictures/{name}"), body, ZIP_STORED)
    return file.getvalue()


def _unpacked(table: Table, file: bytes) -> Unpacked:
    archive = ZipFile(BytesIO(file))
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE + LARGEST_MANIFEST:
        raise Refusal(f"That file unpacks to more than {LARGEST_FILE // 2**20} MB, the limit.")
    # One that was unpacked and zipped again may have gained a folder.
    members = {Path(member.filename).name: member for member in archive.infolist()}
    if CAMPAIGN_MANIFEST in members:
        raise Refusal("That is a whole campaign. Import it on the start page.")
    if members[MANIFEST].file_size > LARGEST_MANIFEST:
        raise Refusal(f"That adventure has over {LARGEST_MANIFEST // 2**20} MB of text, the limit.")
    manifest = json.loads(archive.read(members[MANIFEST]))
    if manifest["format"] != FORMAT:
        raise Refusal(DAMAGED)
    if manifest["version"] > current_version() or manifest["system"] not in GAMES:
        raise Refusal("That adventure is from a newer Trailhand. Upgrade to open it.")
    if (theirs := GAMES[manifest["system"]]) is not table.game:
        raise Refusal(f"That adventure is for {theirs.name}, and not {table.game.name}.")
    stored = [(row["kind"], row["piece"]) for row in manifest["pieces"]]
    rows = upgraded_campaign(table.game.id, manifest["version"], stored).rows
    # New ids let a file open twice in one campaign. Foes who came together share one as `gang`.
    ids = (f"{piece['id']} {piece.get('gang')}" for _, piece in rows)
    old = {found for text in ids for found in carrying.RANDOM_ID.findall(text)}
    new = {was: secrets.token_hex(8) for was in old}
    pieces = [_piece(table, kind, to_json(piece).decode(), new) for kind, piece in rows]
    if not (carrying.belong_together(pieces) and all(ID.fullmatch(it.id) for it in pieces)):
        raise Refusal(DAMAGED)
    _require_drawable(table, pieces)
    names = {
        name: was_named
        for was, now in new.items()
        for name, was_named in zip(uploads.file_names(now), uploads.file_names(was), strict=True)
    }
    files = uploads.imported(pieces, lambda name: archive.read(members[names[name]]))
    for picture in (piece for piece in pieces if isinstance(piece, Picture)):
        picture.weight = sum(len(files[name]) for name in uploads.file_names(picture.id))
    return Unpacked(pieces, files)


def _piece(table: Table, kind: str, body: str, new_ids: dict[str, str]) -> Piece:
    if kind not in table.codec.piece_kinds:
        raise Refusal("That adventure holds something that this Trailhand lacks. Upgrade it.")
    renewed = carrying.RANDOM_ID.sub(lambda found: new_ids.get(found[0], found[0]), body)
    try:
        return table.codec.piece(kind, renewed)
    except ValidationError as error:
        mistake, noun = error.errors()[0], table.codec.piece_kinds[kind].NOUN
        cause = explain(mistake, str(mistake["loc"][-1]) if mistake["loc"] else "")
        raise Refusal(f"That file has a damaged {noun}, so nothing was opened. {cause}") from None


def _require_drawable(table: Table, pieces: Sequence[Piece]) -> None:
    """This finds what the fields' types cannot, such as a foe's weapon that the game lacks."""
    trial = copy(table)
    trial.state = table.state | {piece.id: piece for piece in pieces}
    Audience(TableReader(trial), judge=True)(table.game.api_view)


def _read(table: Table, file: bytes) -> Unpacked:
    try:
        return _unpacked(table, file)
    except Refusal:
        raise
    except Exception as error:  # a damaged file can raise almost anything
        raise Refusal(DAMAGED) from error


async def open_file(table: Table, seat: str, file: bytes, anyway: bool) -> Entry:
    found = await asyncio.to_thread(_read, table, file)
    campaign, command = (
        table.campaign.id,
        carrying.OpenAdventure(pieces=found.pieces, anyway=anyway),
    )
    if table.closed:
        raise Missing("This campaign is no longer open.")
    # The bytes go first, so that no piece is ever without them.
    await table.store.change(lambda session: pictures.add(session, campaign, found.files))
    try:
        return await table.perform(seat, command)
    except Refusal:
        await table.store.change(lambda session: pictures.drop(session, campaign, found.files))
        raise
