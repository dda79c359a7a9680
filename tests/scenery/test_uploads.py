"""What becomes of a file that a judge uploads."""

import asyncio
import struct
import zlib

import pytest
from PIL import Image, PngImagePlugin
from sqlmodel import select

from app.pictures import uploads
from app.pictures.convert import Unfit, convert
from app.rules.core.refusal import Refusal
from app.rules.scenery import handouts
from app.store.tables import PictureRow
from tests.running import ROOT
from tests.scenery.pictures import SAND, opened, plain, saved, street, universal_vtt


@pytest.fixture
def converted(tmp_path):
    def run(file):
        (tmp_path / "upload").write_bytes(file)
        return convert(tmp_path), opened((tmp_path / "full.webp").read_bytes())

    return run


def near(found, expected):
    return all(abs(a - b) <= 8 for a, b in zip(found, expected, strict=True))


def claiming(width, height):
    """A PNG whose header gives this size."""
    file, header = plain(), b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        *(("RGB", kind) for kind in ("PNG", "JPEG", "WEBP", "AVIF", "BMP")),
        *(("P", "GIF"), ("P", "PNG"), ("RGBA", "PNG"), ("CMYK", "JPEG")),
    ],
)
def test_a_picture_comes_out_the_same_however_it_was_saved(converted, mode, kind):
    image = Image.new("RGB", (64, 48), SAND)
    _, full = converted(saved(image.quantize() if mode == "P" else image.convert(mode), kind))
    assert (full.format, full.size) == ("WEBP", (64, 48))
    assert near(full.convert("RGB").getpixel((9, 9)), SAND)


def test_sixteen_bit_grey_keeps_its_shade_and_holes_stay_holes(converted):
    assert near(converted(saved(Image.new("I;16", (9, 9), 2**15)))[1].getpixel((1, 1)), [128] * 3)
    assert converted(saved(Image.new("RGBA", (9, 9))))[1].getpixel((1, 1))[3] == 0


def test_a_photo_is_turned_upright_and_loses_what_it_says_of_itself(converted):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    _, full = converted(saved(Image.new("RGB", (64, 48)), "JPEG", exif=exif))
    assert full.size == (48, 64) and not full.getexif()


def test_a_photo_with_an_odd_tag_or_with_broken_ones_is_still_read(converted):
    turned = struct.pack("<HHI4s", 0x0112, 3, 1, b"\6")
    resolution_as_text = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    tags = b"Exif\0\0II*\0\x08\0\0\0\2\0" + turned + resolution_as_text + bytes(4)
    image = Image.new("RGB", (64, 48))
    assert converted(saved(image, "JPEG", exif=tags))[1].size == (48, 64)
    assert converted(saved(image, "PNG", exif=b"Exif\0\0nonsense"))[1].size == (64, 48)


def test_a_png_with_megabytes_of_edit_history_is_read(converted):
    history = PngImagePlugin.PngInfo()
    history.add_itxt("XML:com.adobe.xmp", "<edit/>" * 300_000, zip=True)
    assert converted(saved(Image.new("RGB", (64, 48)), pnginfo=history))[1].size == (64, 48)


def press_profile(lightness):
    """An ICC profile by which every mix of inks but black prints as one grey, of this L*."""
    ramp, identity = (
        bytes(range(256)),
        struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9))),
    )
    corners = bytes([round(lightness * 2.55), 128, 128, 0, 128, 128]) * 8
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_a_picture_for_print_is_shown_as_its_profile_says(converted):
    cyan = Image.new("CMYK", (64, 48), (255, 0, 0, 0))
    _, full = converted(saved(cyan, "JPEG", icc_profile=press_profile(50)))
    assert near(full.getpixel((9, 9)), [119] * 3)  # L* 50 in sRGB
    _, full = converted(saved(cyan, "JPEG", icc_profile=b"broken"))
    assert near(full.getpixel((9, 9)), (0, 255, 255))


def test_a_cropped_universal_vtt_file_keeps_its_grid_where_it_was(game):
    async def chunks():
        yield (ROOT / "tests/inputs/uvtt-cropped-origin.dd2vtt").read_bytes()

    picture = game.wait(uploads.upload(game.table, "Crypt", chunks(), asyncio.Lock()))
    ground = game[game.do("add_map", image=picture.id).subject]
    assert (ground.left, ground.top, ground.square) == (20, 20, 40)


def test_a_hundred_megapixels_are_scaled_for_phones(converted):
    found, full = converted(saved(Image.new("L", (25_000, 4_000), 90), "JPEG"))
    assert full.size == (found["width"], found["height"]) == (4096, 655)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_universal_vtt_file_gives_its_picture_and_its_squares_across(converted, encoding):
    found, _ = converted(f"\n{universal_vtt()}".replace("\n", "\r\n").encode(encoding))
    grid = {"width": 1000, "height": 600, "columns": 20, "margins": [0, 0]}
    assert {key: found[key] for key in grid} == grid


UNFIT = {
    "an empty file": b"",
    "no picture": b"<svg xmlns='http://www.w3.org/2000/svg'><script/></svg>",
    "HEIC": b"\0\0\0\x18ftypheic" + bytes(99),
    "picture is damaged": street()[:-900],
    "20,000 by 20,000 pixels": claiming(20_000, 20_000),
    "VTT file is damaged": universal_vtt().encode()[:-9],
    "lacks the image": b'{"resolution": {}}',
    "0 squares wide": universal_vtt(columns=0).encode(),
    "That is no picture": universal_vtt(b"words").encode(),
}


@pytest.mark.parametrize("words", UNFIT)
def test_anything_else_is_refused_with_its_cause(converted, words):
    with pytest.raises(Unfit, match=words):
        converted(UNFIT[words])


def test_an_upload_past_the_quota_leaves_nothing_and_a_deletion_makes_room(game, monkeypatch):
    async def chunks():
        yield plain()

    def upload():
        return game.wait(uploads.upload(game.table, "Sand", chunks(), asyncio.Lock()))

    def files():
        with game.table.store.session() as session:
            rows = session.exec(select(PictureRow).filter_by(campaign=game.table.campaign.id))
            return len(rows.all())

    first = upload()
    monkeypatch.setattr(handouts, "QUOTA", first.weight + 1)
    with pytest.raises(Refusal, match="would not fit"):
        upload()
    assert files() == 2
    game.wait(uploads.delete(game.table, first.id))
    assert files() == 0 and upload().name == "Sand"
