"""The reference: every power and chart, and a search through them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.rules.core.charts import Chart, Row, Span, printed
from app.rules.core.lens import Lens
from app.rules.core.words import folded
from app.rules.dark_trails.model import library, magic_tables
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.powers import Band, Compound, Kind, Power, Table
from app.rules.dark_trails.views.belongings import powers_to_read

LUCK = {
    "add": " + Luck",
    "subtract": " − Luck",
    "corruption": " − spell level + good Luck",
    None: "",
}


@dataclass(slots=True)
class Line:
    roll: str
    name: str
    text: str
    span: Span | None = None  # None for a row that is picked by a card


@dataclass(slots=True)
class Section:
    name: str
    dice: str
    lines: list[Line]


@dataclass(slots=True)
class Article:
    id: str
    name: str
    group: str
    page: int
    text: str
    facts: str
    sections: list[Section]


def _line(row: Row[Effect], by_card: bool) -> Line:
    name = row.name if isinstance(row, Band) else ""
    return (
        Line(name, "", row.text) if by_card else Line(printed(row.roll), name, row.text, row.roll)
    )


def _section(chart: Chart[Effect], name: str) -> Section:
    rolled = isinstance(chart, Table) and not isinstance(chart, Power | Compound) and chart.rows[1:]
    dice = f"{chart.die}{LUCK[chart.luck]}" if rolled and isinstance(chart, Table) else ""
    return Section(name, dice, [_line(row, isinstance(chart, Compound)) for row in chart.rows])


def _article(chart: Chart[Effect]) -> Article:
    article = Article(
        chart.id, chart.name, "Charts", chart.rows[0].page, "", "", [_section(chart, "")]
    )
    if isinstance(chart, Power):
        article.group, article.text, article.page = (
            f"{chart.kind.capitalize()}s",
            chart.text,
            chart.page,
        )
        article.facts = f"Level {chart.level} {chart.kind}." + f" Range: {chart.range}." * bool(
            chart.range
        )
        article.sections += [_section(table, table.name) for table in chart.tables.values()]
    elif isinstance(chart, Compound):
        article.group, article.text = "Mundane recipes", chart.text
    return article


def reference_articles(see: Lens) -> list[Article]:
    powers = sorted(
        [*see(powers_to_read).values(), magic_tables.healing()],
        key=lambda p: list(Kind).index(p.kind),
    )
    charts: list[Chart[Effect]] = [
        *powers,
        *magic_tables.compounds().values(),
        *see(library.shelved).charts.values(),
    ]
    return [_article(chart) for chart in charts]


def _plain(text: str) -> str:
    """Text for matching: no case, accents or apostrophes, and a hyphen for a minus sign."""
    return folded(text).replace("−", "-")


def _holds(words: Sequence[str], *texts: str) -> bool:
    found = _plain(" ".join(texts))
    return all(word in found for word in words)


def reference_search(see: Lens, typed: str) -> list[Article]:
    """Whole articles whose name matches, then other articles' rows that hold every word."""
    words, named, quoted = _plain(typed).split(), [], []
    for article in see(reference_articles):
        if _holds(words, article.name, article.group):
            named.append(article)
            continue
        sections = [
            Section(section.name, section.dice, lines)
            for section in article.sections
            if (lines := [line for line in section.lines if _fits(words, article, section, line)])
        ]
        if sections or _holds(words, article.name, article.text):
            quoted.append(replace(article, sections=sections))
    return named + quoted


def _fits(words: Sequence[str], article: Article, section: Section, line: Line) -> bool:
    """A last word that is a number may also be a roll, as in "fear 12"."""
    *title, last = words
    if title and last.isdecimal() and line.span and _holds(title, article.name, section.name):
        low, high = line.span
        return (low or 0) <= int(last) and (high is None or int(last) <= high)
    return _holds(words, article.name, section.name, line.name, line.text)
