"""A download's `licences` folder: a list of all that is in it, and each part's own texts."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from bootstrap import ROOT

PUBLIC_DOMAIN = "blessing"  # SQLite's, which has no text to pass on


@dataclass
class Part:
    name: str
    version: str
    licence: str  # its short name, if the part gives one
    texts: dict[Path, Path]  # by the name that each gets


def write(parts, folder):
    lines = set()
    for part in parts:
        if not part.texts and part.licence != PUBLIC_DOMAIN:
            sys.exit(f"{part.name} came with no licence text, so it cannot be passed on.")
        for name, text in part.texts.items():
            _copy(text, folder / f"{part.name}-{part.version}" / name)
        licence = "public domain" if part.licence == PUBLIC_DOMAIN else part.licence
        lines.add(f"{part.name} {part.version}" + (f" ({licence})" if licence else ""))
    for text in (ROOT / "app/static").rglob("*.txt"):  # those of the fonts and scripts
        _copy(text, folder / "trailhand" / text.name)
    _copy(ROOT / "NOTICE", folder / "trailhand/NOTICE.txt")
    heading = "This download holds Trailhand and these parts. Their licences are in the folders."
    contents = "\n".join([heading, "", *sorted(lines, key=str.lower), ""])
    (folder / "contents.txt").write_text(contents, encoding="utf-8")


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
