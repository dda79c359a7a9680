"""A mistake in any content file stops the server before it starts."""

import os
import shutil
import subprocess
import sys

from tests.running import ROOT, free_port

EVERY_FILE_READ = """
import sys
read = []
sys.addaudithook(lambda event, args: event == "open" and read.append(str(args[0])))
from app.rules.games import GAMES
for game in GAMES.values():
    game.content_ids()
print(*(path for path in read if path.endswith(".yaml")), sep="\\n")
"""


def test_what_start_up_checks_is_every_content_file():
    done = subprocess.run(
        [sys.executable, "-c", EVERY_FILE_READ], cwd=ROOT, capture_output=True, text=True
    )
    files = {str(path) for path in (ROOT / "app" / "rules").rglob("*.yaml")}
    assert files and set(done.stdout.splitlines()) == files, done.stderr


def test_a_corrupt_power_stops_start_up_with_its_file_and_row(tmp_path):
    for name in ("app", "migrations"):
        shutil.copytree(ROOT / name, tmp_path / name)
    power = tmp_path / "app/rules/dark_trails/content/powers/tongues.yaml"
    power.write_text(
        "{id: tongues, name: Tongues, kind: miracle, rows: [Fine., {text: Bad., efects: []}]}"
    )
    words = ["serve", "--host", "127.0.0.1", "--port", str(free_port()), "--no-browser"]
    done = subprocess.run(
        [sys.executable, "-c", "from app.cli import cli; cli()", *words],
        cwd=tmp_path,
        env=os.environ | {"TRAILHAND_DATA": str(tmp_path / "data")},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1 and done.stderr.startswith("tongues.yaml, rows > #2 > efects: ")
