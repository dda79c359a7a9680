import pytest

from tests.reach.outside import Outside


@pytest.fixture
def outside(tmp_path):
    made = Outside(tmp_path)
    yield made
    made.close()
