"""conda-forge's Python for a target, without what Trailhand has no use for."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from bootstrap import TOOLS

from bundling.licences import Part
from bundling.targets import PYTHON

# Build tools, Tk, terminal libraries, and what every such system has already.
UNUSED_PACKAGES = {
    "_openmp_mutex", "ld_impl_linux-64", "libgcc", "libgomp", "libnsl", "libpython", "libxcrypt",
    "ncurses", "packaging", "pip", "readline", "setuptools", "tk", "tzdata", "ucrt", "vc",
    "vcomp14", "wheel", "zstd",
}  # fmt: skip
WANTED = re.compile(
    rf"""bin/python{PYTHON} | lib/python{PYTHON}/.* | lib/[^/]*\.(so|dylib)[.\d]* | ssl/cacert.pem
    | python.exe | (Library/bin/)?[^/]*\.dll | (DLLs|Lib)/.*""",
    re.VERBOSE,
)
UNUSED_FILES = re.compile(
    r"""(^|/)(
        (__pycache__ | config-[^/]* | curses | ensurepip | idlelib | lib2to3 | pydoc_data | test
            | tkinter | turtledemo | venv)/
        | (_crypt | _ctypes_test | _curses\w* | _test\w* | _tkinter | _xx\w* | nis | readline
            | xx\w* | libpython[\d.]* | concrt140 | msvcp140_\w* | vcamp140 | vccorlib140)\.
    ) | \.(pdb|ico)$""",
    re.VERBOSE,
)
# The oldest systems that the downloads are for. The solver would otherwise ask this machine.
SYSTEMS = {"CONDA_OVERRIDE_GLIBC": "2.28", "CONDA_OVERRIDE_OSX": "13", "CONDA_OVERRIDE_WIN": "10"}


def _packages(target, scratch):
    prefix = scratch / target.conda
    options = ["--quiet", "--yes", "--no-rc", "--no-pyc", "--root-prefix", TOOLS / "conda"]
    where = ["--prefix", prefix, "--channel", "conda-forge", "--platform", target.conda]
    subprocess.run(
        ["micromamba", "create", *options, *where, f"python={PYTHON}"],
        env=os.environ | SYSTEMS, stdout=subprocess.DEVNULL, check=True,
    )  # fmt: skip
    found = (json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json")))
    return [package for package in found if package["name"] not in UNUSED_PACKAGES]


def copy(target, folder, scratch):
    """Fill the folder, and give the parts that went into it."""
    parts = []
    for package in _packages(target, scratch):
        # Not from the installed copy: micromamba writes its own path into that, which would
        # break the signatures that Apple's chips insist on.
        source = Path(package["extracted_package_dir"])
        for name in package["files"]:
            if WANTED.fullmatch(name) and not UNUSED_FILES.search(name):
                copied = folder / name.removeprefix("Library/bin/")  # beside python.exe
                copied.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source / name, copied, follow_symlinks=False)
        texts = [path for path in source.glob("info/licenses/**/*") if path.is_file()]
        texts = {path.relative_to(source / "info/licenses"): path for path in texts}
        parts.append(Part(package["name"], package["version"], package["license"], texts))
    if target.windows:  # this also keeps out any other Python's variables and libraries
        paths = folder / f"python{PYTHON.replace('.', '')}._pth"
        paths.write_text("Lib\nDLLs\nLib\\site-packages\n", encoding="utf-8")
    return parts
