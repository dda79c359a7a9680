from contextlib import closing

import pytest

from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def either(request, campaigns):
    """A table of each game in turn."""
    with closing(request.param(campaigns, 1)) as game:
        yield game


@pytest.fixture
def party(campaigns):
    with closing(Party(campaigns, 1)) as game:
        yield game
