"""Every flag, fact and condition is read by some rule, or says that it is only story."""

import ast
from typing import get_args

from app.rules.core.content import load
from app.rules.dark_trails.calc.harms import Kind
from app.rules.dark_trails.engine.effects.interpreter import ONE_OFFS
from app.rules.dark_trails.engine.magic.charms import BLANK
from app.rules.dark_trails.model.book import CONDITIONS, CONTENT
from app.rules.dark_trails.model.effects import OneOff
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import Flag, Immunity, OneOffFlag

DECLARATIONS = ("flags.py", "facts.py")
CODE = [
    node
    for path in CONTENT.parent.rglob("*.py")
    if path.name not in DECLARATIONS
    for node in ast.walk(ast.parse(path.read_text()))
]
# The fields by which a condition does something with no code of its own.
WORKING = ("modifiers", "flags", "immune_to", "each_round", "each_day", "at_end", "triggers")
# The fields of a `gain` that only name it and time it.
LABEL = {"gain", "name", "text", "to", "stacks", "ailment", "story"}
LABEL |= {"until", "begun", "rounds", "turns", "hours", "days"}
FILLED_IN = {"modifiers", "holds_off"}
# The calls that look for a flag or a condition on somebody.
READERS = ("flagged", "all_flagged", "sharing", "borne", "bears")


def strings(nodes):
    inside = (node for top in nodes for node in ast.walk(top))
    return {node.value for node in inside if isinstance(node, ast.Constant)}


def members(enum):
    return {
        enum[node.attr]
        for node in CODE
        if isinstance(node, ast.Attribute)
        and getattr(node.value, "id", "") == enum.__name__
        and node.attr in enum.__members__
    }


def mappings(written):
    if isinstance(written, dict):
        yield written
        written = list(written.values())
    for part in written if isinstance(written, list) else ():
        yield from mappings(part)


# forms.yaml only gives words to the fields.
RULE_FILES = [path for path in CONTENT.rglob("*.yaml") if path.name != "forms.yaml"]
WRITTEN = [one for path in RULE_FILES for one in mappings(load(path, object))]


def looked_for():
    """The ids that code compares with, asks about or looks up, and that content tests for."""
    tests = [node for node in CODE if isinstance(node, ast.Compare)]
    tests += [n for n in CODE if isinstance(n, ast.Call) and getattr(n.func, "attr", "") in READERS]
    tests += [key for node in CODE if isinstance(node, ast.Dict) for key in node.keys if key]
    named = {one[key] for one in WRITTEN for key in ("among", "condition") if key in one}
    # Code that builds a condition itself fills in what it does.
    built = [
        n for n in CODE if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "Condition"
    ]
    tests += [call.args[0] for call in built if {k.arg for k in call.keywords} & FILLED_IN]
    return (strings(tests) | named) - {None}


def does_something(key):
    """By its own fields, by a rule that looks for it, or by what each effect that gives it adds."""
    gains = [one for one in WRITTEN if one.get("gain") == key or one.get("held_by") == key]
    filled_in = gains and all(one.keys() & {"bleed", "held_by", *WORKING} for one in gains)
    return any(getattr(CONDITIONS[key], field) for field in WORKING) or filled_in


def test_every_flag_is_read():
    assert set(Flag) - members(Flag) == set()
    assert set(get_args(OneOffFlag)) - strings(n for n in CODE if isinstance(n, ast.stmt)) == set()


def test_every_fact_that_a_modifier_waits_for_can_arise():
    wanted = {fact for one in WRITTEN if isinstance(one.get("when"), list) for fact in one["when"]}
    topics = strings(node for node in CODE if isinstance(node, ast.Subscript))  # in a Literal
    topics |= {one.get("topic") for one in WRITTEN}
    assert wanted - members(Fact) - topics == set()


def test_a_condition_is_marked_as_story_exactly_when_no_rule_reads_it():
    read = looked_for()
    unread = {key for key in CONDITIONS if key not in read and not does_something(key)}
    assert unread == {key for key, kind in CONDITIONS.items() if kind.story}


def test_a_variant_of_a_blank_condition_is_marked_likewise():
    read = looked_for()
    for gain in (one for one in WRITTEN if one.get("gain") in BLANK):
        unread = gain.keys() <= LABEL and gain.get("name") not in read
        assert unread == gain.get("story", False), gain


def test_every_immunity_is_read():
    asked = strings(node for node in CODE if isinstance(node, ast.stmt)) | set(Kind)
    assert set(get_args(Immunity)) - asked == set()


def test_every_one_off_is_used_and_has_its_function():
    declared = set(get_args(OneOff.model_fields["one_off"].annotation))
    in_content = {one["one_off"] for one in WRITTEN if "one_off" in one}
    in_code = strings(n for n in CODE if isinstance(n, ast.keyword) and n.arg == "one_off")
    assert in_content | in_code == set(ONE_OFFS) == declared
