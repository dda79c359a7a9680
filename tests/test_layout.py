"""What keeps the code easy to find one's way in, beyond the layers that import-linter holds."""

import ast
import re
from collections import Counter

import grimp
import pytest

from app.rules.core.command import Command
from app.rules.games import GAMES
from app.table.codec import codec_for
from tests.running import ROOT

LARGEST_CIRCLE, LARGEST_FOLDER, LONGEST_TEMPLATE_LINE = 4, 20, 200


def test_no_more_than_four_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("app", cache_dir=None)
    uses = {module: graph.find_upstream_modules(module) for module in graph.modules}
    for module, used in uses.items():
        circle = {module} | {other for other in used if module in uses[other]}
        assert len(circle) <= LARGEST_CIRCLE, sorted(circle)


def test_no_folder_holds_more_than_twenty_files_of_code():
    files = (path for top in ("app", "tests", "benchmarks") for path in (ROOT / top).rglob("*"))
    code = (path for path in files if path.suffix in (".py", ".html", ".js", ".css"))
    sizes = Counter(path.parent for path in code if path.name != "__init__.py")
    assert {folder: size for folder, size in sizes.items() if size > LARGEST_FOLDER} == {}


def test_no_line_of_a_template_is_too_long_to_read_in_a_diff():
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in (ROOT / "app/templates").rglob("*.html")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > LONGEST_TEMPLATE_LINE
    ]
    assert too_long == []


def test_the_rules_import_nothing_late():
    for path in (ROOT / "app/rules").rglob("*.py"):
        module = ast.parse(path.read_bytes())
        imports = (node for node in ast.walk(module) if isinstance(node, ast.ImportFrom))
        late = [n.module for n in imports if n.module.startswith("app.") and n not in module.body]
        assert late == [], path


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


@pytest.mark.parametrize("system", GAMES)
def test_every_command_of_a_game_is_listed(system):
    package = f"app.rules.{GAMES[system].templates}."
    written = {kind for kind in descendants(Command) if kind.__module__.startswith(package)}
    typed = {kind for kind in written if not kind.model_fields["type"].is_required()}
    assert typed - set(codec_for(system).kinds.values()) == set()


def in_templates(pattern):
    texts = (path.read_text("utf-8") for path in (ROOT / "app/templates").rglob("*.html"))
    return {found for text in texts for found in re.findall(pattern, text)}


def test_no_element_has_the_id_of_a_drawing():
    """A push would land on the drawing, which comes first in the page."""
    drawings = in_templates(r'<symbol id="([\w-]+)"')
    assert "dice" in drawings
    assert drawings & in_templates(r'<(?!symbol)\w+ id="([\w-]+)"') == set()


def test_no_field_hides_a_method_that_its_form_needs():
    needed = {"remove", "before", "matches", "closest", "contains", "elements", "dataset"}
    assert needed & in_templates(r' name="(\w+)"') == set()
