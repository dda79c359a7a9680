"""Trailhand's own wheel, and the wheels that uv.lock names, checked against its hashes."""

import os
import re
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

from bootstrap import ROOT

from bundling.licences import Part
from bundling.targets import PYTHON

LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying|notice)", re.IGNORECASE)


def _run(uv, *arguments):
    subprocess.run([uv, "--quiet", *arguments], cwd=ROOT, check=True)


def build_wheel(uv, scratch):
    _run(uv, "build", "--wheel", "--out-dir", scratch)
    (wheel,) = scratch.glob("*.whl")
    return wheel


def install_locked(uv, target, site, scratch, *groups):
    """Give the parts that went into the folder."""
    locked = scratch / "requirements.txt"
    _run(uv, "export", "--locked", "--no-emit-project", *groups, "--output-file", locked)
    _run(
        uv, "pip", "install", "--requirements", locked, "--target", site, "--require-hashes",
        "--only-binary", ":all:", "--link-mode", "copy",
        "--python-version", PYTHON, "--python-platform", target.wheels,
    )  # fmt: skip
    shutil.rmtree(site / "bin", ignore_errors=True)  # scripts that name this machine's Python
    (site / ".lock").unlink(missing_ok=True)
    return [_part(found) for found in distributions(path=[str(site)])]


def install(uv, target, wheel, site, scratch):
    parts = install_locked(uv, target, site, scratch, "--no-dev")
    with ZipFile(wheel) as ours:  # an installer would record where the wheel was
        ours.extractall(site)
    return parts


def share(kept, other):
    """Drop from the other folder each package that is the same in both, and point it there."""

    def contents(package):
        files = (path for path in package.rglob("*") if path.is_file())
        return {path.relative_to(package): path.read_bytes() for path in files}

    for package in list(other.iterdir()):
        if package.is_dir() and contents(package) == contents(kept / package.name):
            shutil.rmtree(package)
    (other / "shared.pth").write_text(f"{os.path.relpath(kept, other)}\n", encoding="utf-8")


def _part(found):
    files = [file for file in found.files if LICENCE_FILE.search(file.as_posix())]
    texts = {Path(*file.parts[2 if len(file.parts) > 2 else 1 :]): file.locate() for file in files}
    return Part(found.name, found.version, found.metadata.get("License-Expression", ""), texts)
