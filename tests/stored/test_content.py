"""A mistake in any content file stops the server before it starts."""

import os
import shutil
import subprocess
import sys
from collections import Counter

import yaml

from tests.running import PATIENCE, ROOT, free_port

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


def repeated(keys):
    return [key for key, count in Counter(key.value for key in keys).items() if count > 1]


def mappings(node):
    if isinstance(node, yaml.MappingNode):
        yield node
        for _, value in node.value:
            yield from mappings(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from mappings(item)


def test_no_key_or_condition_is_written_twice():
    """The later one would silently replace the earlier."""
    conditions = []
    for path in (ROOT / "app" / "rules").rglob("*.yaml"):
        top = yaml.compose(path.read_bytes(), yaml.CSafeLoader)
        for mapping in mappings(top):
            twice = repeated(key for key, _ in mapping.value)
            assert not twice, (
                f"{path.name}, from line {mapping.start_mark.line + 1}, repeats {twice}"
            )
        if path.parent.name == "conditions":
            conditions += [key for key, _ in top.value]
    assert conditions and repeated(conditions) == []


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
        timeout=PATIENCE,
    )
    assert done.returncode == 1 and done.stderr.startswith("tongues.yaml, rows > #2 > efects: ")
