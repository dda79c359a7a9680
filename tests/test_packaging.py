"""The wheel, installed outside the checkout with the locked runtime libraries and no others."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.running import ROOT, Server

UV = os.environ.get("UV") or shutil.which("uv")
pytestmark = pytest.mark.skipif(not UV, reason="needs uv, which scripts/test provides")


def uv(*arguments):
    done = subprocess.run([UV, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def install_wheel(folder):
    venv, locked = folder / "venv", folder / "requirements.txt"
    uv("build", "--wheel", "--out-dir", folder)
    uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "-o", locked)
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", locked, *folder.glob("*.whl"))
    return venv / ("Scripts" if os.name == "nt" else "bin") / "trailhand"


class Installed(Server):
    def start(self):
        folder = self.data.parent
        command = [install_wheel(folder), "serve"]
        self.env.pop("PYTHONPATH", None)
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=self.env, stdout=log, stderr=log
            )
        return self.ready()


def test_the_installed_wheel_migrates_serves_and_plays(tmp_path):
    with Installed(tmp_path) as server:
        assert f"{server.url}/host/" in server.log

        judge = server.campaign("From a wheel")
        hattie, bandit = judge.character("Hattie Crane"), judge.foe()
        before = len(judge.log())
        judge.do("attack", subject=hattie, target=bandit, weapon="colt-navy")
        assert len(judge.log()) > before

        page = judge.get(judge.page).raise_for_status().text
        assert "Hattie Crane" in page
        linked = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        assert linked
        for address in linked:
            server.http.get(address).raise_for_status()
        for font in (ROOT / "app" / "static" / "fonts").iterdir():
            assert server.http.get(f"/static/fonts/{font.name}").content == font.read_bytes()
        assert "The command bar" in server.http.get("/manual/judges.md").text
        server.http.get("/manual/screenshots/judge.png").raise_for_status()
