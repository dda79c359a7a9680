"""A screen is a tree of parts, each one a macro. Only the parts that changed are sent."""

import hashlib
import logging
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from app.live.audience import Audience
from app.live.memo import Call, Container, Memo
from app.live.table_views import views_for
from app.table.table import Table

Macro = Callable[..., str]
HOLE = Markup("<!--part-->")
FIRST_ID = re.compile(r'\s*<[^>]*?\sid="([^"]+)"')

log = logging.getLogger(__name__)


def undrawn(place: str, macro: Macro) -> str:
    """Log the exception being handled, and give the notice that stands in for the macro's HTML."""
    log.exception("Could not draw %s", getattr(macro, "name", macro))
    # Unlike a <p>, an <output> does not end the paragraph or the SVG that it is put in.
    return f'<output id="{place}" class="undrawn">This could not be shown.</output>'


@lru_cache(512)
def _shared(html: str) -> str:
    """Many parts come out the same at every seat and table, and one copy serves them all."""
    return html


@dataclass(slots=True)
class Part(Container):
    html: str  # its own, with a hole for each part inside it
    inner: tuple["Part", ...]
    # The part that last replaced it, and the swaps for that, which every page showing it needs.
    successor: "Part | None" = field(default=None, compare=False)
    swaps: str = field(default="", compare=False)

    @property
    def id(self) -> str:
        found = FIRST_ID.match(self.html)
        assert found, f"a part must begin with an element that has an id: {self.html:.80}"
        return found[1]

    def around(self, inner: tuple["Part", ...]) -> "Part":
        return Part(self.html, inner)

    def whole(self) -> str:
        if not self.inner:
            return self.html
        first, *rest = self.html.split(HOLE)
        return first + "".join(
            part.whole() + after for part, after in zip(self.inner, rest, strict=True)
        )


class Renderer:
    """Draws parts for one audience. A template nests one with `see.part(macro, *args)`."""

    def __init__(self, table: Table, audience: Audience, memo: Memo, strict: bool) -> None:
        self._see, self._memo, self._strict = views_for(table, audience, self._hole), memo, strict
        self._inner: list[Call] = []

    def part(self, place: str, macro: Macro, *args: Hashable) -> Part:
        """An outermost part. `place` is its id, by which a page finds it even if it fails."""
        part: Part = self._memo.read(Renderer._draw, self, place, macro, *args)
        return part

    def _draw(self, place: str, macro: Macro, *args: Hashable) -> Part:
        inner = self._inner = []
        try:
            html = _shared(str(macro(self._see, *args)))
        except Exception:  # the rest of the page, and its socket, carry on
            if self._strict:
                raise
            return Part(undrawn(place or f"undrawn-{hash((macro, args))}", macro), ())
        read = self._memo.read
        return Part(html, tuple([read(Renderer._draw, self, "", *call) for call in inner]))

    def _hole(self, *call: Hashable) -> Markup:
        self._inner.append(call)
        return HOLE


def fingerprint(html: str) -> str:
    return hashlib.blake2s(html.encode(), digest_size=12).hexdigest()


def swap(target: str, how: str, html: str) -> str:
    return f'<hx-partial hx-target="#{target}" hx-swap="{how}">{html}</hx-partial>'


def swaps(old: Part | None, new: Part) -> str:
    """What a browser that shows `old` needs in order to show `new`."""
    if old is new:
        return ""
    if old is None:
        return swap(new.id, "outerMorph", new.whole())
    if old.successor is not new:
        same, inner_swaps = old.html == new.html, ""
        for place, was in enumerate(old.inner if same else ()):
            if was is not (now := new.inner[place]):
                same = same and (was.html is now.html or was.id == now.id)
                inner_swaps += swaps(was, now)
        old.successor, old.swaps = new, inner_swaps if same else swaps(None, new)
    return old.swaps
