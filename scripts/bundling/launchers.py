"""The file that the judge double-clicks. Each runs `python -m app` with the Python beside it."""

from pathlib import Path
from zipfile import ZipFile

from bundling import libraries
from bundling.targets import PYTHON, TARGETS


def shell_script(path):
    script = Path(__file__).with_name("launcher.sh").read_text("utf-8")
    path.write_text(script.replace("@PYTHON@", PYTHON), encoding="utf-8")
    path.chmod(0o755)


def for_windows(uv, top, scratch):
    """The same kind of program that pip makes: distlib's launcher, a `#!` line and a zip."""
    (target,), site, program = TARGETS["windows"], scratch / "distlib", top / "Trailhand.exe"
    parts = libraries.install_locked(uv, target, site, scratch, "--only-group", "bundle")
    line = b"#!<launcher_dir>\\python\\python.exe -X utf8\n"
    with ZipFile(scratch / "main.zip", "w") as main:
        main.writestr("__main__.py", 'import runpy\nrunpy.run_module("app", run_name="__main__")\n')
    pieces = (site / "distlib/t64.exe").read_bytes(), line, (scratch / "main.zip").read_bytes()
    program.write_bytes(b"".join(pieces))
    return parts
