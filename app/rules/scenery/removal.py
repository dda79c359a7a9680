"""Taking a character out of the campaign, in any game."""

from collections.abc import Collection

from app.rules.core.play import Play
from app.rules.scenery.pieces import Map, portrait_id, token_id


def take_away(play: Play, subjects: Collection[str]) -> None:
    """They go, with their portraits and their tokens on every map."""
    maps = play.all(Map)
    for subject in subjects:
        play.put(subject, None)
        play.put(portrait_id(subject), None)
        for ground in maps:
            play.put(token_id(ground.id, subject), None)
