"""Takes the text and pictures out of a PDF: `python -m app.pdf.extract FOLDER`.

It runs as a process of its own, since PDFium is not safe in threads and a bad file can hang it.
It reads FOLDER/upload, writes each picture beside it, and prints an `Extracted` as JSON.
"""

import ctypes
import hashlib
import json
import math
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from app.pdf.layout import markdown_of
from app.pdf.pages import MOST_PAGES, MOST_PICTURES, Document, Extracted, Line, Page, Placed, Run
from app.pictures.convert import FULL, MOST_PIXELS, SMALL, Unfit
from app.rules.core.words import counted

MOST_LETTERS = 2_000_000
PICTURE_SECONDS = 40
SHORTEST_SIDE = 100  # of a picture, in pixels and in points. Anything less is an ornament
LOCKED = "That PDF is locked with a password. Open it, save a copy without one, and upload that."
BROKEN = "That PDF is damaged or cut short. Download or save it again, and upload the new file."
SCAN = (
    "That PDF is a scan: its pages are pictures, with no text to read. "
    "Run it through a program that recognises text (OCR), and upload the result."
)
BOLD = re.compile(rb"(?i)bold|black|heavy|demi")
ITALIC = re.compile(rb"(?i)ital|obli|[a-z-]it$")
ITALIC_FLAG = 64
WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")  # those two mark a hyphen that ends a line


def _style(text: Any, at: int) -> tuple[float, str]:
    """A letter's size in points, and the Markdown that marks its font."""
    name, flags, matrix = ctypes.create_string_buffer(200), ctypes.c_int(), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(text, at, name, len(name), flags)
    raw.FPDFText_GetMatrix(text, at, matrix)
    slanted = abs(matrix.c) > abs(matrix.d) / 10 and not matrix.b
    italic = bool(ITALIC.search(name.value) or flags.value & ITALIC_FLAG or slanted)
    size = raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c * (not slanted), matrix.d)
    return round(abs(size), 1), "**" * bool(BOLD.search(name.value)) + "*" * italic


def _lines(page: Any) -> list[Line]:
    """In the order that they are drawn. A wide gap begins a new run, as a change of font does."""
    page_text = page.get_textpage()
    text, height = page_text.raw, page.get_height()
    codes = (raw.FPDFText_GetUnicode(text, at) for at in range(page_text.count_chars()))
    letters = "".join(
        chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes
    )
    lines: list[Line] = []
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    for word in WORD.finditer(letters):
        raw.FPDFText_GetCharOrigin(text, word.start(), x, y)
        raw.FPDFText_GetLooseCharBox(text, word.end() - 1, box)
        size, marks = _style(text, word.start() + (len(word[0]) > 2))
        words, left, down = (
            word[0].replace("\x02", "-").replace("\ufffe", "-"),
            x.value,
            height - y.value,
        )
        last = lines[-1].runs[-1] if lines else None
        run = Run(words, round(left, 1), round(max(left, box.right), 1), size, marks)
        if not last or abs(down - lines[-1].y) > max(size, last.size) * 0.55 or left < last.left:
            lines.append(Line(round(down, 1), [run]))
        elif (last.size, last.marks) == (size, marks) and left - last.right < size * 0.9:
            last.words, last.right = f"{last.words} {words}", run.right
        else:
            lines[-1].runs.append(run)
    return lines


def _bounds(drawn: Any, height: float) -> tuple[float, float, float, float]:
    left, bottom, right, top = drawn.get_bounds()
    return round(left, 1), round(height - top, 1), round(right, 1), round(height - bottom, 1)


def _save(image: Image.Image, folder: Path, name: str) -> tuple[int, int]:
    image = image.convert("RGB")
    image.thumbnail((FULL, FULL))
    size = image.size
    image.save(folder / f"{name}-full.webp", quality=82, method=0)
    image.thumbnail((SMALL, SMALL))
    image.save(folder / f"{name}-small.webp", quality=82, method=0)
    return size


def _pictures(page: Any, read: Page) -> Iterator[tuple[Any, Placed]]:
    """Not those that lie under text, which are paper or a box's background."""
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        left, top, right, bottom = _bounds(drawn, read.height)
        wide, high = drawn.get_px_size()
        shown = SHORTEST_SIDE if drawn.level else min(right - left, bottom - top)
        over = (
            line
            for line in read.lines
            if top < line.y < bottom and left <= line.left and line.right <= right
        )
        under_text = sum(len(line.words) for line in over if len(line.words) > 30) > 200
        if min(wide, high, shown) >= SHORTEST_SIDE and wide * high < MOST_PIXELS and not under_text:
            name = hashlib.sha256(drawn.get_data()).hexdigest()[:16]
            yield drawn, Placed(name, top, left)


def _save_pictures(pdf: Any, document: Document, folder: Path) -> None:
    """One that is on three pages or more is an ornament."""
    pages = Counter(name for page in document.pages for name in {it.id for it in page.pictures})
    deadline = time.monotonic() + PICTURE_SECONDS
    saving: dict[str, Future[tuple[int, int]]] = {}
    wanted = {name for name, count in pages.items() if count < 3}
    with ThreadPoolExecutor(2) as pool:
        for number, read in enumerate(document.pages):
            for drawn, placed in _pictures(pdf[number], read) if read.pictures else ():
                late = len(saving) >= MOST_PICTURES or time.monotonic() > deadline
                if placed.id not in wanted or placed.id in saving or late:
                    continue
                for earlier in list(saving.values())[-2:-1]:  # so that few are in memory at once
                    earlier.result()
                try:
                    image = drawn.get_bitmap().to_pil().copy()
                except pdfium.PdfiumError:
                    continue
                saving[placed.id] = pool.submit(_save, image, folder, placed.id)
    document.sizes = {name: saved.result() for name, saved in saving.items()}
    document.pictures_left_out = len(wanted) - len(saving)


def extract(folder: Path) -> Document:
    with pdfium.PdfDocument(folder / "upload") as pdf:
        if len(pdf) > MOST_PAGES:
            raise Unfit(
                f"That PDF has {len(pdf):,} pages, and the limit is {MOST_PAGES}. Split it up."
            )
        document, letters, drawn_on = Document(), 0, False
        for page in pdf:
            read = Page(page.get_width(), page.get_height(), _lines(page))
            shapes = page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
            read.shapes = [
                _bounds(shape, read.height) for _, shape in zip(range(400), shapes, strict=False)
            ]
            read.pictures = [placed for _, placed in _pictures(page, read)]
            drawn_on = (
                drawn_on or bool(read.shapes) or any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
            )
            document.pages.append(read)
            letters += sum(len(line.words) for line in read.lines)
            if letters > MOST_LETTERS:
                raise Unfit(f"That PDF has over {MOST_LETTERS:,} letters. Bring it in parts.")
            page.close()
        # A scan may have a stamp or a page number in real text.
        if drawn_on and all(
            sum(len(line.words) for line in it.lines) < 60 for it in document.pages
        ):
            raise Unfit(SCAN)
        if not letters:
            raise Unfit("That PDF’s pages are blank.")
        _save_pictures(pdf, document, folder)
    return document


def _warnings(document: Document) -> Iterator[str]:
    if bare := sum(not page.lines for page in document.pages):
        yield f"{counted(bare, 'page')} had no text to read."
    if more := document.pictures_left_out:
        yield f"{counted(more, 'picture')} stayed behind. A PDF gives {MOST_PICTURES} at most."


def main(folder: Path) -> dict[str, Any]:
    try:
        document = extract(folder)
        warnings = list(_warnings(document))  # before the running heads are taken out
        return asdict(Extracted(*markdown_of(document), warnings, document.sizes))
    except Unfit as unfit:
        return {"unfit": str(unfit)}
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        return {"unfit": LOCKED if locked else BROKEN}


if __name__ == "__main__":
    print(json.dumps(main(Path(sys.argv[1]))))
