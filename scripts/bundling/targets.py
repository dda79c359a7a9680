"""The kinds of computer that each download runs on."""

from dataclasses import dataclass

PYTHON = "3.12"


@dataclass(frozen=True)
class Target:
    conda: str  # conda-forge's name for it
    wheels: str  # and uv's
    folder: str = "python"

    @property
    def windows(self):
        return self.conda.startswith("win")

    @property
    def site(self):
        return "Lib/site-packages" if self.windows else f"lib/python{PYTHON}/site-packages"


TARGETS = {
    "linux": [Target("linux-64", "x86_64-manylinux_2_28")],
    "windows": [Target("win-64", "x86_64-pc-windows-msvc")],
    # Both in one, so that nobody has to know which chip their Mac has. `uname -m` names the folder.
    "macos": [
        Target("osx-arm64", "aarch64-apple-darwin", "python-arm64"),
        Target("osx-64", "x86_64-apple-darwin", "python-x86_64"),
    ],
}
