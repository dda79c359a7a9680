"""The developers' pages are followed on a copy of the app, and the result is played there."""

import re
import shutil
import subprocess
import sys

from tests.running import ROOT

PAGES = "".join(
    (ROOT / "docs" / name).read_text(encoding="utf-8")
    for name in ("architecture.md", "extending.md")
)
PLAY = """
import pathlib, random, sqlite3
from app.campaigns.registry import Campaigns
from app.settings import Settings
from app.store import folder
from app.store.database import DATABASE
from scripts import stored_shapes
from tests.driver import Driver, terms
from tests.examples import example

stored_shapes.main()
data = pathlib.Path("data")
data.mkdir()
folder.prepare(data)
campaigns = Campaigns(Settings(data=data), "host key", random.Random(1))
game = Driver(campaigns, 1)
mara = game.join()
ada, foe = game.character("Ada", mara), game.foe()

assert "holler" in game.screen(mara)
SCRIPTED
assert game.conditions(foe) == {"browbeaten"}
assert terms(game.attack(foe, ada, attack=[5]).rolls[0])["Browbeaten"] == -2
game.do("undo")
game.do("undo")
game.do("holler", by=mara, **example(game, "holler", mara, ada, foe) | {"check": [10]})
assert game.conditions(foe) == set()
game.do("clear_foes", all=True)
assert "Try something" in game.screen(mara) and "Holler<" not in game.screen(mara)

assert game.do("stampede", subject=ada, effect=[3]).charts[0].text == "Only dust."
game.do("stampede", subject=ada, effect=[4, 2, 3])
assert (game[ada].hp, game.conditions(ada)) == (5, {"prone"})

veteran = game.character("Cy", mara, level=2, **{"class": "gunslinger"})
game.close()
campaigns.store.close()
with sqlite3.connect(data / DATABASE) as database:  # as it was stored before the field was added
    database.execute("UPDATE piece SET body = json_remove(body, '$.renown')")
    database.execute("UPDATE campaign SET version = version - 1")
database.close()
folder.prepare(data)
campaigns = Campaigns(Settings(data=data), "host key", random.Random(1))
assert campaigns.table(game.table.campaign.id).state[veteran].renown == 2
"""


def section(heading):
    return PAGES.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def blocks(heading):
    return re.findall(r"```\w+\n(.*?)```", section(heading), re.DOTALL)


def insert(path, pattern, text):
    """After the first match."""
    edited, found = re.subn(pattern, lambda m: m[0] + text, path.read_text("utf-8"), count=1)
    assert found, (path, pattern)
    path.write_text(edited, "utf-8")


def test_adding_a_condition_a_command_a_field_and_a_chart(tmp_path):
    for name in ("app", "benchmarks", "migrations", "scripts", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("inputs"))
    rules = tmp_path / "app/rules/dark_trails"

    def add_command(name, source):
        (rules / f"commands/combat/{name}.py").write_text(source, "utf-8")
        imported = f"from app.rules.dark_trails.commands.combat import {name}\n"
        insert(rules / "game.py", r"\n(?=from app)", imported)
        insert(rules / "game.py", r"\nCOMMANDS\b.* = \(", f"{name}.{name.title()},")

    insert(rules / "content/conditions/wounds.yaml", r"\Z", *blocks("Adding a condition"))

    command, button, example = blocks("Adding a command")
    add_command("holler", command)
    insert(tmp_path / "app/templates/dark_trails/act.html", '<div id="act"[^>]*>', button)
    insert(tmp_path / "tests/examples/basics.py", r"\Z", example)
    [scripted] = re.findall(r"`(game\.do.*?)`", section("Adding a command"))

    [field] = re.findall(r"Add `(.*?)` to `Character`", section("Adding a field"))
    insert(rules / "model/pieces/fighters.py", 'KIND = "Character"\n', f"    {field}\n")
    steps = tmp_path / "app/upgrades/steps.py"
    insert(steps, r"\n(?=STEPS)", *blocks("Adding a field"))
    insert(steps, r"(?s)\nSTEPS.*?(?=\n\])", "\nrenown_from_level,")

    chart, command = blocks("Adding a chart")
    (rules / "content/charts/stampede.yaml").write_text(chart, "utf-8")
    add_command("stampede", command)

    script = [sys.executable, "-c", PLAY.replace("SCRIPTED", scripted)]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_files_that_the_pages_name_exist():
    files = [path.as_posix() for top in ("app", "tests") for path in (ROOT / top).rglob("*.*")]
    named = set(re.findall(r"`([\w/]+\.(?:py|js|html|yaml))`", PAGES))
    missing = {name for name in named if not any(file.endswith(f"/{name}") for file in files)}
    assert missing == {"app/rules/dark_trails/commands/combat/holler.py"}  # the reader writes it
