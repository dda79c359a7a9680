"""The Jinja environment, and the few helpers that every template has."""

import hashlib
import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup
from pydantic_core import to_json

from app.live import manual, markdown
from app.pictures.portraits import LARGEST_PORTRAIT
from app.pictures.uploads import LARGEST_UPLOAD
from app.rules.core import odds, words
from app.rules.games import GAMES
from app.rules.posse.money import dollars
from app.rules.scenery.grounds.plans import plans
from app.rules.scenery.handouts import QUOTA
from app.rules.scenery.pieces import FEET

STATIC = Path(__file__).parent.parent / "static"


@cache
def static(name: str) -> str:
    """A URL that changes with the file, so that browsers can keep it for good."""
    return f"/static/{name}?v={hashlib.blake2s((STATIC / name).read_bytes()).hexdigest()[:8]}"


@cache
def static_names() -> list[str]:
    return sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*"))


def joined(folder: str, *names: str) -> str:
    """One URL for several scripts or stylesheets, in this order."""
    return f"/static/{folder}/joined?files={','.join(names)}&v={build()}"


@cache
def build() -> str:
    """Changes with any script or style, so that open pages can reload after an upgrade."""
    return hashlib.blake2s("".join(map(static, static_names())).encode()).hexdigest()[:8]


def _attribute(name: str, values: dict[str, Any]) -> Markup:
    # Single quotes spare the JSON's own, which would otherwise be most of a push.
    text = to_json(values).decode()
    safe = text.replace("&", r"\u0026").replace("'", r"\u0027").replace("<", r"\u003c")
    return Markup(f"{name}='{safe}'")


def does(kind: str | None = None, /, **fields: Any) -> Markup:
    """Attributes that make a button or a form send this command."""
    return _attribute("data-do", {"type": kind, **fields} if kind else fields)


def looks(**choices: Any) -> Markup:
    """Attributes that make a button change what this browser looks at. "" clears a choice."""
    return _attribute("data-look", choices)


def then(**choices: Any) -> Markup:
    """The same, once the command beside it has been accepted."""
    return _attribute("data-then", choices)


def qr(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(border=3, omitsize=True, dark="#21160d", light="#faf2dd"))


def once(macro: Callable[[Any], str]) -> Callable[[Any], str]:
    """For a macro of one roll or result, which the judge's log, the players' and a phone all draw.

    Those never change and cannot be hashed, so it remembers the last few by their identity.
    """
    latest: dict[int, tuple[object, str]] = {}

    def drawn(thing: object) -> str:
        if id(thing) not in latest:
            if len(latest) > 50:
                latest.clear()
            latest[id(thing)] = thing, macro(thing)  # kept alive, so that its id is not reused
        return latest[id(thing)][1]

    return drawn


class _Unindented(FileSystemLoader):
    """Indentation is for whoever reads a template, and would be a fifth of every push."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        source, path, fresh = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), path, fresh


class _PlainCalls(Context):
    """Jinja asks all that a template calls whether it wants the context. None of ours does."""

    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        return super().call(function, *args, **kwargs) if kwargs else function(*args)


ENVIRONMENT = Environment(
    loader=_Unindented(Path(__file__).parent.parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=FileSystemBytecodeCache(),  # compiling them all takes seconds
)
ENVIRONMENT.context_class = _PlainCalls
# For a macro that draws the same thing whenever it is given the same: a card, a die.
ENVIRONMENT.globals["remembered"] = lru_cache(2000, typed=True)
ENVIRONMENT.globals["once"] = once
ENVIRONMENT.globals |= {"static": static, "build": build, "qr": qr, "GAMES": GAMES}
ENVIRONMENT.globals |= {"QUOTA": QUOTA, "LARGEST_UPLOAD": LARGEST_UPLOAD}
ENVIRONMENT.globals |= {"LARGEST_PORTRAIT": LARGEST_PORTRAIT, "FEET": FEET, "READY_GROUNDS": plans}
ENVIRONMENT.globals |= {"joined": joined, "manual_contents": manual.contents}
ENVIRONMENT.globals |= {"does": does, "looks": looks, "then": then}
ENVIRONMENT.filters |= {"signed": words.signed, "counted": words.counted, "listed": words.listed}
ENVIRONMENT.filters |= {"an": words.an, "label": words.label, "plural": words.plural}
ENVIRONMENT.filters |= {"percent": odds.percent, "markdown": markdown.rendered}
ENVIRONMENT.filters["around_chips"] = markdown.around_chips
ENVIRONMENT.filters |= {"singular": words.singular, "minus": words.minus, "dollars": dollars}


@cache
def macro(template: str, name: str) -> Any:
    return getattr(ENVIRONMENT.get_template(template).module, name)


def page(template: str, **context: Any) -> str:
    return ENVIRONMENT.get_template(template).render(context)
