"""Dark Trails as the table sees it: its pieces, commands, views and templates."""

from collections.abc import Iterable

from app.rules.core import amending
from app.rules.core import views as shared_views
from app.rules.core.game import Game, Lens, commands_in, modules_of, pieces_in, views_in
from app.rules.core.play import Play
from app.rules.dark_trails import book, demo, gun_deck, pace, second_thoughts, tactics, townsfolk
from app.rules.dark_trails.facts import ability_modifier
from app.rules.dark_trails.kit.shelf import Library
from app.rules.dark_trails.magic import library as magic
from app.rules.dark_trails.pieces import Options, Scene
from app.rules.dark_trails.views import api

# Pieces and commands are found wherever they are written, and views in anything named `views`.
MODULES = modules_of("app.rules.dark_trails")


def begin(play: Play) -> None:
    play.add(Options())
    play.add(Scene())


def tables(see: Lens) -> dict[str, object]:
    """The book's lists, for the choices on forms."""
    return {"weapons": book.WEAPONS, "conditions": book.CONDITIONS}


def content_ids() -> dict[str, Iterable[str | int]]:
    built_in = Library(())
    return {
        "ailments": magic.ailments(),
        "birth signs": book.BIRTH_SIGNS,
        "charts": built_in.charts,
        "classes": built_in.classes,
        "compounds": magic.compounds(),
        "conditions": book.CONDITIONS,
        "foes": built_in.foes,
        "journeys": built_in.journeys,
        "powers": (*magic.powers(), magic.healing().id),
        "scenes": built_in.scenes,
        "weapons": built_in.weapons,
    }


DARK_TRAILS = Game(
    id="dark-trails",
    name="Dark Trails",
    templates="dark_trails",
    pieces=pieces_in(*MODULES),
    commands=commands_in(amending, *MODULES),
    views=views_in(shared_views, *(m for m in MODULES if "views" in m.__name__.split(".")))
    | {"tables": tables},
    helpers={
        "can_burn": second_thoughts.can_burn,
        "can_reroll": second_thoughts.can_reroll,
        "ability_modifier": ability_modifier,
    },
    api_view=api.api_view,
    begin=begin,
    seated=gun_deck.deal_deck,
    welcome=townsfolk.Deal(),
    demo=demo.set_up_gunfight,
    demo_name="Showdown at Coldwater",
    forecaster=tactics.FORECASTER,
    stylesheets=("kit.css", "magic.css"),
    pay=second_thoughts.pay,
    content_ids=content_ids,
    follow_up=pace.follow_up,
)
