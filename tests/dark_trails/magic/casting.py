"""Short ways to make casters and cast."""

from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.magic import Elixir, caster_id
from app.rules.dark_trails.model.pieces.questions import Question

CLASSES = {
    "spell": "occultist",
    "miracle": "revelator",
    "recipe": "mountebank",
    "contraption": "bedlamite",
}
CORDIAL = "campbells-clever-cushioning-cordial"


def caster(game, *powers, name="Cy", mercurial=50, hp=30, **more):
    """Level 1, with every score 10 unless given, of the class that the first power belongs to."""
    first = magic_tables.powers().get(powers[0])
    kind = first.kind if first else "recipe"
    who = game.character(name, powers=powers, hp=hp, **{"class": CLASSES[kind]} | more)
    for power in powers if kind == "spell" else ():
        game.do("learn", subject=who, power=power, mercurial=mercurial)
    return who


def cast(game, who, power, face, *saves, **more):
    return game.do("cast", subject=who, power=power, check=[face, *saves], **more)


def cast_at(game, who, power, total, **more):
    """Reach a total, with a ruling that makes up what a face of 10 lacks."""
    bonus = total - 10 - game[who].level
    game.do("add_condition", subject=who, name="Test", bonus=bonus, on="casting", until="used")
    return cast(game, who, power, 10, **more)


def held(game, who):
    return game[caster_id(who)]


def asked(game):
    pieces = game.table.state.values()
    return [piece for piece in pieces if isinstance(piece, Question) and not piece.closed]


def aim(game, *targets, **more):
    return game.do("answer", question=asked(game)[0].id, subjects=targets, **more)


def elixirs(game):
    return [piece for piece in game.table.state.values() if isinstance(piece, Elixir)]


def labels(game, who):
    return {condition.label for condition in game[who].conditions}


def charts(entry):
    return [(reading.chart, reading.total) for reading in entry.charts]
