"""Turns an upload into pictures fit for phones: `python convert.py FOLDER`.

It runs as a process of its own, so that no table waits for it and its memory is given back.
It reads FOLDER/upload, writes full.webp and small.webp beside it, and prints JSON.
"""

import base64
import json
import re
import struct
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from app.pictures.floor_plans import floor_plan

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP")
MOST_PIXELS = 150_000_000
MOST_METADATA = 64 * 2**20  # Photoshop leaves megabytes of edit history in a PNG
FULL, SMALL = 4096, 320  # the longer side; phones cannot be trusted to draw more than the first
TAKEN = "Trailhand takes PNG, JPEG, WebP, GIF, AVIF, BMP and Universal VTT files."
HEIC = (
    "That is a HEIC photo, which Trailhand cannot read. Open it in Preview or Photos, and export "
    "it as a JPEG."
)
DAMAGED = "That picture is damaged or cut short. Save it again, and upload the new file."


class Unfit(Exception):
    """The message is a sentence for the judge."""


def _universal_vtt(file: bytes) -> tuple[bytes, dict[str, Any], Any]:
    """Its picture, its grid in squares (`pixels_per_grid` can be wrong), and all of its parts."""
    try:
        parts = json.loads(file)
    except (ValueError, RecursionError):
        raise Unfit("That Universal VTT file is damaged or cut short. Export it again.") from None
    try:
        picture = base64.b64decode(parts["image"].rpartition(",")[2])
        columns = float(parts["resolution"]["map_size"]["x"])
        origin = parts["resolution"].get("map_origin") or {}
        # A cropped map begins partway through a square.
        margins = [-float(origin.get(axis, 0)) % 1 for axis in "xy"]
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Unfit(
            "That file lacks the image or the resolution.map_size of a Universal VTT file."
        ) from None
    if not 1 <= columns <= 250:
        raise Unfit(f"That map is {columns:g} squares wide, and a map can be 1 to 250.")
    return picture, {"columns": columns, "margins": [m if m < 1 else 0 for m in margins]}, parts


def _plan(parts: Any, image: Image.Image) -> dict[str, Any] | None:
    try:
        return floor_plan(parts, *image.size)
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError):
        raise Unfit(
            "The walls, doors or lights of that Universal VTT file are damaged. Export it again."
        ) from None


def _opened(file: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # our own limit follows, with a clearer message
    PngImagePlugin.MAX_TEXT_CHUNK = MOST_METADATA
    try:
        image = Image.open(BytesIO(file), formats=FORMATS)
    except UnidentifiedImageError:
        if file[4:11] == b"ftyphei":
            raise Unfit(HEIC) from None
        raise Unfit(f"That is {'no picture' if file else 'an empty file'}. {TAKEN}") from None
    if image.width * image.height > MOST_PIXELS:
        raise Unfit(
            f"That picture is {image.width:,} by {image.height:,} pixels, and the limit is "
            f"{MOST_PIXELS // 10**6} megapixels. Export it smaller."
        )
    return image


def _orientation(image: Image.Image) -> object:
    """Cameras write all sorts of broken tags, so this is the only one that is read."""
    try:
        return image.getexif().get(ExifTags.Base.Orientation, 1)
    except (SyntaxError, ValueError, struct.error):
        return 1


def _in_screen_colours(image: Image.Image) -> Image.Image:
    """A picture made for print says in its profile what its inks look like."""
    if image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            shown = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB")
            return shown or image
    return image


def _converted(image: Image.Image) -> Image.Image:
    image.draft("RGB", (FULL, FULL))  # a JPEG can be read at a fraction of its size
    orientation, image = _orientation(image), _in_screen_colours(image)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((FULL, FULL), Image.Resampling.LANCZOS, reducing_gap=1.5)
    image.info.clear()
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def convert(folder: Path) -> dict[str, Any]:
    file = (folder / "upload").read_bytes()
    grid, parts = dict[str, Any](), None
    if re.match(rb"[\s\x00\xbb\xbf\xef\xfe\xff]*\{", file[:1000]):  # JSON, in any encoding
        file, grid, parts = _universal_vtt(file)
    try:
        image = _opened(file)
        # Of all that a file says about itself, such as where a photo was taken, only this is kept.
        colours = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
        image = _converted(image)
    except (Unfit, MemoryError):
        raise
    except Exception:  # a decoder can raise anything at all on a broken file
        raise Unfit(DAMAGED) from None
    found = {"width": image.width, "height": image.height, **grid}
    if parts:
        found["plan"] = _plan(parts, image)
    image.save(folder / "full.webp", quality=82, method=2, icc_profile=colours)
    image.thumbnail((SMALL, SMALL))
    image.save(folder / "small.webp", quality=82, icc_profile=colours)
    return found | {"small": {"width": image.width, "height": image.height}}


if __name__ == "__main__":
    try:
        print(json.dumps(convert(Path(sys.argv[1]))))
    except Unfit as unfit:
        print(json.dumps({"unfit": str(unfit)}))
