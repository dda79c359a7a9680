"""A game's pages to read or print: each is the macro `page` of a template in its `pages` folder."""

from functools import cache

from markupsafe import Markup

from app.live.audience import Audience, TableReader
from app.live.table_views import Views, views_for
from app.live.templates import ENVIRONMENT, macro, page
from app.rules.core.lens import Look
from app.rules.core.refusal import Missing
from app.rules.core.state import Seat
from app.table.table import Table


@cache
def printable_pages(templates: str) -> dict[str, str]:
    """Each page's template, by the name in its address."""
    folder = f"{templates}/pages/"
    found = (name for name in ENVIRONMENT.list_templates() if name.startswith(folder))
    own = {name.removeprefix(folder).removesuffix(".html"): name for name in found}
    return {"boot-hill": "journal/boot-hill.html"} | own


def printable(table: Table, seat: Seat, name: str, look: Look) -> str:
    template = printable_pages(table.game.templates).get(name)
    if template is None:
        raise Missing("This game has no such page.")
    audience = Audience(TableReader(table), seat.judge)  # its cache is dropped with the page
    see: Views = views_for(table, audience, lambda part, *args: Markup(part(see, *args)))
    return page(
        "pages/paper.html",
        title=name.replace("-", " ").capitalize(),
        campaign=table.campaign,
        stylesheets=tuple(table.game.stylesheets),
        content=Markup(macro(template, "page")(see, seat.id, look)),
    )
