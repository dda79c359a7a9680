import pytest
from jinja2 import StrictUndefined, UndefinedError
from jinja2.compiler import CodeGenerator
from markupsafe import Markup

from app.live.quick_jinja import Compiler
from app.live.templates import ENVIRONMENT

SOURCE = """
{% macro plain(a, b="<b>") %}<p title="{{ a }}">{{ b }}{{ a if not a }}</p>{% endmacro %}
{% macro around(a) %}{{ a }}{{ caller(a) }}{% endmacro %}
{% macro rest(a) %}{{ varargs }}{{ kwargs }}{% endmacro %}
{% set kept %}<i>{{ value }}</i>{% endset %}{{ kept }}{{ kept ~ value }}
{% for one in [value, [value]] %}{{ plain(one, one) ~ one }}{{ plain(b=one, a=1) }}{% endfor %}
{{ {"a": {"b": value}}.a.b }}{{ value.nonesuch is defined }}{{ value.__class__.__name__.upper() }}
{% call(a) around(value) %}{{ plain(a) }}{% endcall %}{{ rest(1) }}{{ rest(1, value, c=value) }}
"""


def render(compiler, source, **context):
    environment = ENVIRONMENT.overlay(undefined=StrictUndefined)
    environment.code_generator_class = compiler
    return environment.from_string(source).render(context)


@pytest.mark.parametrize("value", ["<a href='\"&'>", Markup("<a href='\"&'>"), "", 0, 7, 0.5, None])
def test_it_draws_what_jinja_draws(value):
    assert render(Compiler, SOURCE, value=value) == render(CodeGenerator, SOURCE, value=value)


def test_a_misspelt_name_still_fails():
    with pytest.raises(UndefinedError):
        render(Compiler, "{{ nonesuch }}")
