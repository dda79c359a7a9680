"""The manual's examples are run, and its lists are held against the app's own."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from app.cli import cli
from app.live import manual
from app.rules.core.command import Sender
from app.rules.games import GAMES
from app.settings import Settings
from app.table.codec import codec_for
from tests.running import HOST_KEY, ROOT
from tests.server.helpers import everything, routes_of

API, COMMANDS, SERVER = (
    (ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in ("api", "commands", "server")
)
shell = pytest.mark.skipif(not (shutil.which("sh") and shutil.which("curl")), reason="No curl.")


def examples(page):
    return "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))


def run(script, folder, env):
    env = env | {"PATH": os.pathsep.join([sys.prefix + "/bin", env["PATH"]]), "no_proxy": "*"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@shell
def test_the_api_examples_print_what_they_say(server, tmp_path):
    script = examples(API)
    said = run(script, tmp_path, server.env | {"URL": server.url, "KEY": HOST_KEY})
    assert "".join(said.splitlines()) == "".join(re.findall(r"(?m)^# (.*)", script))


def test_one_campaign_comes_back_from_a_backup_as_the_manual_says(trailhand, server, tmp_path):
    judge = server.campaign("The road to Perdition")
    judge.foe()
    lines = re.findall(r"(?m)^trailhand ([^#\n]*)", examples(SERVER))
    places = {"/media/stick/trail.sqlite": "trail", "scratch": "scratch", "road.zip": "road.zip"}
    for line in lines:
        words = [word.strip('"') for word in re.findall(r'".*?"|\S+', line)]
        words = [tmp_path / places[word] if word in places else word for word in words]
        data = tmp_path / "stopped" if words[0] == "restore" else server.data
        said = trailhand(*words, *([] if "--data" in words else ["--data", data]))
    assert everything(server.judge_of(said.split()[0])) == everything(judge)


def test_every_setting_command_and_route_is_in_the_manual(campaigns):
    wanted = [f"`TRAILHAND_{name.upper()}`" for name in Settings.model_fields]
    wanted += [f"`trailhand {it.name or it.callback.__name__}" for it in cli.registered_commands]
    for method, path in routes_of(campaigns):
        if path.startswith("/api/"):
            wanted.append(f"`{method} {path.replace('/api/campaigns/{campaign}', 'C')}`")
    assert [words for words in wanted if words not in API] == []


def test_the_manuals_commands_and_fields_exist():
    kinds = [pair for system in GAMES for pair in codec_for(system).kinds.items()]
    rows = re.findall(r"(?m)^\| (`.*?) \| (anyone|owner|judge) \|([^|]*)\|$", API + COMMANDS)
    assert len(rows) > 10
    for names, sender, fields in rows:
        named = re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", fields))
        for name in re.findall(r"`(\w+)`", names):
            models = [kind.model_fields for other, kind in kinds if other == name]
            known = {field.alias or key for model in models for key, field in model.items()}
            assert models and known >= set(named), name
            judges = {kind.sender is Sender.JUDGE for other, kind in kinds if other == name}
            assert (sender == "judge") in judges, name


def test_the_readme_and_the_app_list_every_page_in_one_order():
    listed = [address for pages in manual.contents().values() for address, _ in pages]
    assert sorted(listed) == sorted(name for name in manual.files() if name.endswith(".md"))
    table = (ROOT / "README.md").read_text("utf-8").partition("## The manual")[2]
    assert re.findall(r"\(docs/([\w-]+\.md)\)", table) == listed
