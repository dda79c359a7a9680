"""Cutting a map's picture into tiles, and painting the fog into them. Call it off the loop."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import Lock

from app.rules.core.refusal import Missing
from app.rules.scenery.grounds.plans import Ready
from app.rules.scenery.pieces import Map
from app.rules.scenery.tiling import Box, Tile, boxes
from app.store import pictures

FOG = (11, 8, 5)
GROUND = (185, 160, 112)  # what shows through a picture with holes
READY_GROUNDS = Path(__file__).with_name("grounds")
_CUTTING = Lock()  # seven phones ask for the same map at once


def ready_ground(name: Ready, small: bool = False) -> bytes:
    return (READY_GROUNDS / f"{name}{'-small' if small else ''}.webp").read_bytes()


@lru_cache(maxsize=16)
def _cut(folder: Path, campaign: str, picture_id: str, ready: Ready | None) -> dict[Box, bytes]:
    """Kept as JPEG, which is a tenth of the pixels' size and quick to write."""
    from PIL import Image  # only here, to keep start-up quick

    name = pictures.file_name(picture_id)
    body = ready_ground(ready) if ready else pictures.read(folder, campaign, name)
    if body is None:
        raise Missing("There is no such picture.")
    whole, cut = Image.open(BytesIO(body), formats=["WEBP"]), {}
    for box in boxes(*whole.size):
        piece, file = whole.crop(box).convert("RGBA"), BytesIO()
        flat = Image.new("RGB", piece.size, GROUND)
        flat.paste(piece, mask=piece)
        flat.save(file, "JPEG", quality=82)
        cut[box] = file.getvalue()
    return cut


def painted(folder: Path, campaign: str, ground: Map, tile: Tile) -> bytes:
    from PIL import Image

    with _CUTTING:
        body = _cut(folder, campaign, ground.picture or "", ground.ready).get(tile.box)
    if body is None:
        raise Missing("That map does not fit its picture.")
    if not tile.covered:
        return body
    image, file = Image.open(BytesIO(body)), BytesIO()
    for box in tile.covered:
        image.paste(FOG, box)
    image.save(file, "JPEG", quality=82)
    return file.getvalue()
