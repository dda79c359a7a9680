"""The downloads, built and then used as a judge would. The Mac's can only be looked at."""

import os
import platform
import re
import shutil
import socket
import struct
import subprocess
import sys
import tarfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import httpx2 as httpx
import pytest
from PIL import Image

from tests.desktop import wine
from tests.running import ROOT, Server, eventually

AWKWARD = "Jeux de rôle (café) ñ"
PRIORITY = (
    "from app.forecast.worker import ctypes, lower_priority; lower_priority(); "
    "print(hex(ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))))"
)
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        (sys.platform, platform.machine()) != ("linux", "x86_64") or not shutil.which("micromamba"),
        reason="Building a download needs Linux on x86-64, and micromamba.",
    ),
]


def built(system, folder):
    """The archive, and its files by name, after the checks that hold for every one."""
    command = ["nice", sys.executable, ROOT / "scripts/bundle", system, "--out", folder / "out"]
    subprocess.run(command, check=True, env=os.environ | {"TMPDIR": str(folder)})
    (archive,) = (folder / "out").iterdir()
    assert archive.stat().st_size < 70 * 10**6
    if system == "linux":
        with tarfile.open(archive) as tar:
            files = {it.name: tar.extractfile(it).read() for it in tar if it.isfile()}
    else:
        with ZipFile(archive) as zipped:
            files = {name: zipped.read(name) for name in zipped.namelist()}
    ours = [os.fsencode(path) for path in (ROOT, folder)]
    assert [name for name, body in files.items() if any(path in body for path in ours)] == []
    libraries = set(re.findall(r"site-packages/([^/]+)\.dist-info/", " ".join(files)))
    licensed = {name.split("/")[1] for name in files if name.startswith("licences/")}
    plain = {re.sub(r"[-_]", "", name).lower() for name in licensed}
    unlicensed = [it for it in libraries if re.sub(r"[-_]", "", it).lower() not in plain]
    assert len(libraries) > 30 and [it.split("-")[0] for it in unlicensed] == ["trailhand"]
    assert {"python", "openssl", "trailhand"} <= {name.split("-")[0] for name in licensed}
    assert not [name for name in files if re.search(r"bcryptprimitives|/readline\.", name)]
    return archive, files


class Download(Server):
    """An unpacked download, which is not told where to keep its data."""

    def __init__(self, folder, program, runner=(), **variables):
        super().__init__(folder)
        self.program, self.runner = program, runner
        del self.env["TRAILHAND_DATA"]
        self.env |= {"PYTHONHOME": "/another/python", **variables}
        self.http.timeout = 600  # Wine on a busy machine is very slow

    def run(self, *words):
        done = subprocess.run(
            [*self.runner, self.program, *words], env=self.env, cwd=self.log_file.parent,
            input="", capture_output=True, encoding="utf-8", timeout=300,
        )  # fmt: skip
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def start(self):
        # Through a pipe, since Python under Wine cannot print to a file of Linux's.
        with (
            self.log_file.open("ab") as log,
            subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=log).stdin as pipe,
        ):
            self.process = subprocess.Popen(
                [*self.runner, self.program], env=self.env, cwd=self.log_file.parent,
                stdin=subprocess.PIPE, stdout=pipe, stderr=pipe,
            )  # fmt: skip

        def answers():
            assert self.process.poll() is None, self.log
            with suppress(httpx.TransportError):
                return self.http.get("/healthz").is_success

        eventually(answers, 300)
        return self

    def double_click_and_quit(self):
        link = re.search(r"http://\S+", self.run())[0]
        with self.browser() as host:
            assert "Try a gunfight" in host.get(link, follow_redirects=True).text
            assert "has stopped" in host.post("/quit", data={"anyway": "true"}).text
        assert self.process.wait(120) == 0, self.log


def play_a_night(download, backup):
    judge = download.demo("dark-trails")
    with judge.join("Zoë").screen() as phone:
        hattie, bandit = judge.character("Hattie Crane"), judge.foe()
        phone.frames()
        shot = judge.do("attack", subject=hattie, target=bandit, weapon="colt-navy")
        assert shot["rolls"][0]["purpose"] == "attack"
        assert "Hattie Crane" in "".join(phone.frames())

    picture = BytesIO()
    Image.new("RGB", (600, 400), "brown").save(picture, "PNG")
    uploaded = judge.post(f"{judge.api}/images", content=picture.getvalue()).raise_for_status()
    assert Image.open(BytesIO(judge.get(uploaded.json()["url"]).content)).size == (600, 400)

    judge.post(f"{judge.api}/forecast", json={"fights": 5, "seed": 7}).raise_for_status()
    eventually(lambda: not judge.get(f"{judge.api}/forecast").json()["running"], 300)
    report = judge.get(f"{judge.api}/forecast").json()
    assert report["fights"] == 5 and not report["problem"]

    assert "The command bar" in download.http.get("/manual/judges.md").text
    for name, kind in (("styles/base.css", "text/css"), ("icon.svg", "image/svg+xml")):
        assert download.http.get(f"/static/{name}").headers["content-type"].startswith(kind)

    log = judge.log()
    download.run("backup", backup)
    judge.do("say", text="After the backup")
    download.double_click_and_quit()

    # In another folder it is as good as a newer download.
    newer = download.program.parent.rename(download.program.parent.with_name(f"{AWKWARD} 2"))
    download.program = newer / download.program.name
    assert judge.campaign in download.run("campaigns")
    assert "Restored" in download.run("restore", backup)
    download.start()
    assert judge.log() == log

    book = (ROOT / "tests/inputs/adventures/last-wire.pdf").read_bytes()
    read = judge.post(f"{judge.api}/previews/adventures", content=book).raise_for_status()
    assert "The Leaning Poles" in read.text


def test_the_linux_download(tmp_path):
    archive, _ = built("linux", tmp_path)
    shutil.unpack_archive(archive, tmp_path / AWKWARD)
    program, home = tmp_path / AWKWARD / "trailhand", tmp_path / "Renée"
    with Download(tmp_path, program, XDG_DATA_HOME=str(home)) as download:
        play_a_night(download, tmp_path / "été 100%.sqlite")
        download.double_click_and_quit()
    assert list(home.glob("trailhand/backups/*-auto.sqlite"))


@pytest.mark.skipif(
    not all(map(shutil.which, wine.TOOLS)), reason=f"It needs {', '.join(wine.TOOLS)}."
)
def test_the_windows_download_under_wine(tmp_path):
    archive, files = built("windows", tmp_path)
    assert "python/DLLs/_wmi.pyd" in files
    shutil.unpack_archive(archive, tmp_path / AWKWARD)
    wine.adapt(tmp_path / AWKWARD)
    (tmp_path / "share").mkdir()
    with (
        wine.prefix_in(tmp_path, tmp_path / "share") as variables,
        Download(tmp_path, tmp_path / AWKWARD / "Trailhand.exe", ["wine"], **variables) as download,
    ):
        for _ in range(100):  # phones that drop off the Wi-Fi as they connect
            with socket.create_connection(("127.0.0.1", download.port)) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        python = ["wine", tmp_path / AWKWARD / "python/python.exe", "-c", PRIORITY]
        said = subprocess.run(python, env=download.env, input=b"", capture_output=True, timeout=300)
        assert said.stdout.strip() == b"0x40", said.stderr  # IDLE_PRIORITY_CLASS
        play_a_night(download, r"\\nas\games\été 100%.sqlite")
        download.double_click_and_quit()
    assert (tmp_path / "share/été 100%.sqlite").exists()
    assert list(Path(variables["WINEPREFIX"]).glob("drive_c/users/*/Trailhand data/*.sqlite"))


def test_the_mac_download_has_a_python_for_each_chip(tmp_path):
    archive, files = built("macos", tmp_path)
    site = "lib/python3.12/site-packages"
    shared = files[f"python-x86_64/{site}/shared.pth"].decode().strip()
    assert os.path.normpath(f"python-x86_64/{site}/{shared}/app/_docs/judges.md") in files
    for chip, number in (("arm64", 0x0100000C), ("x86_64", 0x01000007)):
        program = f"python-{chip}/bin/python3.12"
        assert struct.unpack("<II", files[program][:8]) == (0xFEEDFACF, number)
        assert f"python-{chip}/{site}/pydantic_core/__init__.py" in files
        own = [body for name, body in files.items() if name.startswith(f"python-{chip}/")]
        needed = {lib for body in own for lib in re.findall(rb"@rpath/(lib[\w.]+\.dylib)", body)}
        assert b"libssl.3.dylib" in needed
        assert [it for it in needed if f"python-{chip}/lib/{it.decode()}" not in files] == []
        with ZipFile(archive) as zipped:
            for name in (program, "Trailhand.command"):
                assert zipped.getinfo(name).external_attr >> 16 & 0o111 == 0o111
