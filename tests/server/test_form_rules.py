"""Every form in the templates keeps to the rules that stop it acting on what was not chosen."""

import re
from pathlib import Path

import pytest

import app

TEMPLATES = Path(app.__file__).parent / "templates"
SOURCES = {str(path.relative_to(TEMPLATES)): path.read_text() for path in TEMPLATES.rglob("*.html")}
FORMS = [
    (name, form)
    for name, source in SOURCES.items()
    for form in re.findall(r"<form.*?</form>", source, re.S)
]
PEOPLE = ("subject", "subjects", "target", "targets", "to", "ally", "rival", "source")


def test_enter_can_press_only_a_forms_own_button():
    """enter.js spares a named button, so each of a choice of buttons must have a name."""
    assert len(FORMS) > 100
    for name, form in FORMS:
        for match in re.finditer(r"<button[^>]*", form):
            tag, before = match[0], form[: match.start()]
            if re.search(r'type="(button|reset)"', tag) or ' name="' in tag:
                continue
            assert not re.search(r"(does|looks)\(", tag), (name, tag)
            assert len(re.findall(r"{%-? for ", before)) == before.count("endfor"), (name, tag)


@pytest.mark.parametrize("field", PEOPLE)
def test_no_list_of_people_starts_on_somebody(field):
    for name, source in SOURCES.items():
        for first in re.findall(rf'<select[^>]* name="{field}".*?(<option[^>]*>)', source, re.S):
            assert first == '<option value="">', name
        assert not re.search(rf'choose\([^,]*, "{field}"', source), name
        assert not re.search(rf'select\([^,]*, "{field}", [^,]*\) }}}}', source), name
