import pytest


@pytest.fixture
def ground(game):
    """Blank ground of 30 by 20 five-foot squares."""
    return game.do("add_map").subject
