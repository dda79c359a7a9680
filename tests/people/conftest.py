from contextlib import closing

import pytest

from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def either(request, campaigns):
    """A campaign in each game."""
    with closing(request.param(campaigns, 1)) as game:
        yield game
