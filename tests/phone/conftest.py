from contextlib import closing

import pytest

from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def either(request, campaigns):
    """A table of each game, with Mara's seat, her Ada, and a foe."""
    with closing(request.param(campaigns, 1)) as game:
        mara = game.join("Mara")
        yield game, mara, game.character("Ada", mara), game.foe()


@pytest.fixture
def brp(campaigns):
    with closing(Party(campaigns, 1)) as game:
        yield game
