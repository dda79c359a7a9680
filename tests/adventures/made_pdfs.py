"""PDFs that are made to order, for the tests and the benchmarks."""

from textwrap import wrap

FONTS = {"plain": "Times-Roman", "bold": "Times-Bold", "italic": "Times-Italic"}
ALOUD = "You come over the ridge and see a chapel with its door hanging by one hinge. " * 3
PROSE = "The floor is rotten, and whoever crosses it must make a DC 12 Reflex save or fall. " * 4
BLOCK = (
    "Dust hound {} (3): Init +2; Atk bite +3 melee (1d6); AC 13; HD 2d8; hp 9 each; MV 40'; "
    "Act 1d20; SV Fort +2, Ref +3, Will +0; AL N."
)


def line(words, x, y, font="plain", size=10):
    escaped = words.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font} {size} Tf {x} {792 - y} Td ({escaped}) Tj ET\n"


def pdf(pages, jpeg=None, trailer="", padding=0):
    """Each page is its drawing orders. `jpeg` is a picture's bytes, width and height: /Map Do."""
    fonts = "".join(f"/{k}<</Type/Font/Subtype/Type1/BaseFont/{v}>>" for k, v in FONTS.items())
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    picture, width, height = jpeg or (b"", 1, 1)
    image = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceRGB/BitsPerComponent 8"

    def stream(body, more=""):
        return f"<<{more}/Length {len(body)}>>stream\n".encode() + body + b"\nendstream"

    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        stream(picture, f"{image}/Filter/DCTDecode"),
        stream(b"0" * padding),
    ]
    for number, page in enumerate(pages):
        uses = f"/Resources<</Font<<{fonts}>>/XObject<</Map 3 0 R>>>>/Contents {6 + 2 * number} 0 R"
        objects += [f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]{uses}>>".encode()]
        objects += [stream(page.encode("cp1252"))]
    file, places = bytearray(b"%PDF-1.4\n"), ""
    for number, body in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n".encode() + body + b"\nendobj\n"
    size = len(objects) + 1
    end = f"trailer<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF"
    return bytes(file) + f"xref\n0 {size}\n0000000000 65535 f \n{places}{end}".encode()


def column(number, x):
    """One area, which fills a column."""
    drawn, y = line(f"Area {number}: The Chapel Yard", x, 110, "bold", 13), 130
    parts = [(ALOUD, "italic"), *[(PROSE, "plain")] * 5, (BLOCK.format(number), "plain")]
    for words, font in parts:
        for wrapped in wrap(words, 55):
            drawn, y = drawn + line(wrapped, x, y, font), y + 12
        y += 6
    return drawn


def module(count):
    """Pages in two columns, with the right one drawn first, a running head and a number."""
    pages = [
        column(2 * n, 320) + column(2 * n - 1, 54) + line(f"Dry Bones - {n}", 54, 760, size=8)
        for n in range(1, count + 1)
    ]
    return [line("Dry Bones", 240, 80, "bold", 24) + pages[0], *pages[1:]]
