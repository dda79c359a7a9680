"""BRP as the table sees it: its pieces, commands, views and templates."""

from collections.abc import Iterable

from app.rules.brp import book, checks, clock, d100, demo, foes, qi
from app.rules.brp.pieces import Character, Draft, Foe, Options, Question, Scene
from app.rules.brp.views import act, api, drafts, field, people
from app.rules.core import amending
from app.rules.core import views as shared_views
from app.rules.core.game import Game, commands_in, modules_of, views_in
from app.rules.core.play import Play


def begin(play: Play) -> None:
    play.add(Options())
    play.add(Scene())


def content_ids() -> dict[str, Iterable[str | int]]:
    return {
        "armour": book.ARMOURS,
        "charts": (book.REACTIONS.id, book.DISORDERS.id),
        "conquerors": book.CONQUERORS,
        "creatures": book.CREATURES,
        "eyes": book.EYES,
        "professions": book.PROFESSIONS,
        "skills": book.SKILLS,
        "spells": book.SPELLS,
        "weapons": book.WEAPONS,
    }


COMMANDS = commands_in(amending, *modules_of("app.rules.brp"))
VIEWS = views_in(shared_views, act, drafts, field, people)
del VIEWS["known"]  # it gives whole pieces

BRP = Game(
    id="brp",
    name="BRP: Uncounted Worlds",
    templates="brp",
    pieces=(Options, Scene, Character, Foe, Draft, Question),
    commands=[kind for kind in COMMANDS if kind not in (checks.Rolled, foes.Muster)],
    views=VIEWS,
    helpers={"bands": d100.bands, "can_reroll": qi.can_reroll},
    api_view=api.api_view,
    begin=begin,
    seated=lambda play, seat: None,
    welcome=None,
    demo=demo.set_up_tomb,
    demo_name="The Astrologers’ Tomb",
    pay=qi.pay,
    content_ids=content_ids,
    follow_up=clock.follow_up,
    stylesheets=("brp.css",),
)
