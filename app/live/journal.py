"""The Journal's pages as each seat may see them, with search and links: `see.journal`."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from app.live.audience import Audience
from app.rules.common.game import Game
from app.rules.common.recap import Recap
from app.rules.core.words import counted, some_of
from app.rules.journal.graves import Grave
from app.rules.journal.pages import Page, links, matching
from app.rules.people import views as people
from app.rules.people.model import Person
from app.rules.posse.money import dollars
from app.rules.posse.views import fund
from app.rules.scenery import handout_views
from app.table.nights import read_so_far
from app.table.table import Table


def _game(table: Table) -> Game:
    return table.game


def nights(see: Audience) -> dict[str, tuple[str, Recap]]:
    """Each night that has been read, by the id of its page, with its date."""
    found: dict[str, tuple[str, Recap]] = {}
    read = see.query(read_so_far)
    played = [*read[:1], *(n for n in read[1:] if n.all_scenes or n.recap.story or n.recap.luck)]
    dates = Counter(datetime.fromtimestamp(night.began).date() for night in played)
    for night in played:
        day = datetime.fromtimestamp(night.began)
        hour = f", {day:%H:%M}" if dates[day.date()] > 1 else ""  # to tell them apart
        told = replace(night.recap, scenes=list(night.all_scenes)) if see.judge else night.recap
        found[f"night-{night.first}"] = f"{day:%A} {day.day} {day:%B %Y}{hour}", told
    return found


def unread(see: Audience) -> int | None:
    """How many of the log's entries lie before the nights that have been read. None at first."""
    read = see.query(read_so_far)
    return read[-1].first - 1 if read else None


def graves(see: Audience) -> list[Grave]:
    found: list[Grave] = see(see.query(_game).views_by_name["boot_hill"])
    return found


def _night_pages(see: Audience) -> list[Page]:
    found = []
    for key, (title, told) in see(nights).items():
        dead = [name for name, _ in told.deaths]
        line = some_of(told.scenes, 3) or counted(len(dead), "death") * bool(dead)
        text = [*told.scenes, *told.people, *told.loot, *map(": ".join, told.deaths), *told.story]
        met = [words.partition(", ")[0] for words in told.people]  # a name, and then a trade
        found.append(Page(key, "nights", title, line, "\n".join(text), (*met, *dead)))
    return found


def _note_pages(see: Audience, seat: str) -> list[Page]:
    return [
        Page(
            note.id, "notes", note.title,
            f"Shared by {note.author_name}" if note.shared else "Private", note.text,
        )
        for note in reversed(see(handout_views.notes, seat))
    ]  # fmt: skip


def _handout_pages(see: Audience, seat: str) -> list[Page]:
    return [
        Page(one.id, "handouts", one.name, "Not shown yet" * (see.judge and not one.shown_to))
        for one in see(handout_views.pictures, seat)
    ]


def _people_pages(see: Audience) -> list[Page]:
    found = []
    for face in filter(None, (see(people.face, key) for key in reversed(see.ids(Person)))):
        card = see(people.card, face.id)
        line = ", ".join(filter(None, (face.trade, "dead" * face.dead, "hired" * face.hired)))
        text = "\n".join((card.want, card.voice, card.notes)) if card else ""
        found.append(Page(face.id, "people", face.name, line, text))
    return found


def _grave_pages(see: Audience) -> list[Page]:
    return [
        Page(grave.id, "boot-hill", grave.name, grave.fate, f"{grave.trade}\n{grave.epitaph}")
        for grave in reversed(see(graves))
    ]


def _ledger_pages(see: Audience) -> list[Page]:
    lines = [
        f"{line.text}: {dollars(line.cents)}" if line.cents else line.text
        for line in reversed(see(fund).ledger)
    ]
    page = Page("ledger", "fund", "The ledger", "The fund and the wagon", "\n".join(lines))
    return [page] if lines else []


def pages(see: Audience, seat: str) -> list[Page]:
    return [
        *see(_night_pages), *see(_note_pages, seat), *see(_handout_pages, seat),
        *see(_people_pages), *see(_grave_pages), *see(_ledger_pages),
    ]  # fmt: skip


def search(see: Audience, seat: str, words: str) -> list[Page]:
    return matching(see(pages, seat), words)


def _links(see: Audience, seat: str) -> dict[str, dict[str, Page]]:
    return links(see(pages, seat))


def links_from(see: Audience, seat: str, page_id: str) -> dict[str, Page]:
    return see(_links, seat).get(page_id, {})


def links_to(see: Audience, seat: str, page_id: str) -> list[Page]:
    leads = see(_links, seat)
    others = (page for page in see(pages, seat) if page.id != page_id)
    return [page for page in others if any(to.id == page_id for to in leads[page.id].values())]


VIEWS = (nights, unread, graves, pages, search, links_from, links_to)
