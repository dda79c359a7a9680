import pytest

from tests.brp.party import Party


@pytest.fixture
def new_game(campaigns):
    tables = []

    def new(seed=1):
        tables.append(Party(campaigns, seed))
        return tables[-1]

    yield new
    for table in tables:
        table.close()


@pytest.fixture
def ada(game, mara):
    """Mara's character: Maximum Stress 25, 12 hit points, 20 Qi points, a short sword at 60%."""
    return game.character("Ada", mara)


@pytest.fixture
def foe(game):
    """A ghoul with 50 hit points, d6 claws at 40%, and no defence."""
    return game.foe()
