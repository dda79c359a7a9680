"""The examples in docs/architecture.md are put into a copy of the app, and played there."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.running import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
TABLE = """
import pathlib, random
from app.settings import Settings
from app.store import folder
from app.campaigns.registry import Hall
from tests.driver import Driver

data = pathlib.Path("data")
data.mkdir()
folder.prepare(data)
hall = Hall(Settings(data=data), "host key", random.Random(1))
game = Driver(hall, 1)
mara = game.join()
ada, foe = game.character("Ada", mara), game.foe()
try:
    STEPS
finally:
    game.close()
    hall.store.close()
"""


def section(heading):
    return PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def block(heading, language):
    [code] = re.findall(rf"```{language}\n(.*?)```", section(heading), re.DOTALL)
    return code


@pytest.fixture
def copy(tmp_path):
    """A new command would be found by every other test, so it gets an app of its own."""
    for name in ("app", "migrations"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "tests").mkdir()
    for name in ("__init__.py", "driver.py", "running.py"):
        shutil.copy(ROOT / "tests" / name, tmp_path / "tests")
    return tmp_path


def play(copy, *lines):
    script = TABLE.replace("STEPS", "\n    ".join(lines))
    done = subprocess.run([sys.executable, "-c", script], cwd=copy, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_adding_a_rule(copy):
    module = copy / "app" / "rules" / "dark_trails" / "holler.py"
    module.write_text(block("Adding a rule", "python"), encoding="utf-8")
    button = block("Adding a rule", "jinja")
    [scripted] = re.findall(r"`(game\.do.*?)`", section("Adding a rule"))
    panel = copy / "app" / "templates" / "dark_trails" / "act.html"
    opening = '<div id="act" class="act">'
    html = panel.read_text(encoding="utf-8").replace(opening, opening + button)
    panel.write_text(html, encoding="utf-8")
    play(
        copy,
        "assert 'holler' in game.screen(mara)",
        scripted,
        "assert game.conditions(foe) == {'stunned'}",
        "game.do('undo')",
        "game.do('holler', by=mara, subject=ada, target=foe, check=[10])",
        "assert game.conditions(foe) == set()",
        "game.do('clear_foes', all=True)",
        "assert 'Nobody to attack' in game.screen(mara)",
    )


def test_adding_a_chart(copy):
    chart = copy / "app" / "rules" / "dark_trails" / "content" / "charts" / "stampede.yaml"
    chart.write_text(block("Adding a chart", "yaml"), encoding="utf-8")
    module = copy / "app" / "rules" / "dark_trails" / "stampede.py"
    module.write_text(block("Adding a chart", "python"), encoding="utf-8")
    play(
        copy,
        "assert game.do('stampede', subject=ada, effect=[3]).charts[0].text == 'Only dust.'",
        "game.do('stampede', subject=ada, effect=[4, 2, 3])",
        "assert (game[ada].hp, game.conditions(ada)) == (5, {'prone'})",
    )
