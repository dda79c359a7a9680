from random import Random

import pytest
from hypothesis import settings

from app.campaigns.registry import Campaigns
from app.reach import adapters
from app.settings import Settings
from app.store import folder
from tests.driver import Driver
from tests.running import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def every_part_is_drawn(request, caplog):
    """A part that fails to draw only leaves a notice on the page, but it must fail the test."""
    server = request.getfixturevalue("server") if "server" in request.fixturenames else None
    known = len(server.log) if server else 0
    yield
    logged = (server.log[known:] if server else "") + "".join(
        map(caplog.handler.format, caplog.get_records("call"))
    )
    assert "Could not draw" not in logged, logged


@pytest.fixture(scope="session", autouse=True)
def no_default_route():
    """The real look-up names an address outside this machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(adapters, "default_route", lambda: None)
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(autouse=True)
def same_dice_in_any_order(request):
    """The shared server's dice do not depend on which tests ran before."""
    if "server" in request.fixturenames:
        server = request.getfixturevalue("server")
        server.rig("")
        (server.data / "reseed").touch()


@pytest.fixture
def judge(server):
    return server.campaign()


@pytest.fixture(scope="session")
def campaigns(tmp_path_factory):
    data = tmp_path_factory.mktemp("campaigns")
    folder.prepare(data)
    opened = Campaigns(Settings(data=data), "host key", Random())
    yield opened
    opened.store.close()


@pytest.fixture
def new_game(campaigns):
    """Makes campaigns in this process, with table dice on so that a test can script faces."""
    drivers = []

    def new(seed=1):
        drivers.append(Driver(campaigns, seed))
        return drivers[-1]

    yield new
    for driver in drivers:
        driver.close()


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture
def mara(game):
    """A player's seat."""
    return game.join("Mara")


@pytest.fixture
def ada(game, mara):
    """Mara's character: every score 10, 10 hit points, and a loaded Colt Navy."""
    return game.character("Ada", mara)


@pytest.fixture
def foe(game):
    """A bandit with AC 10, 50 hit points and a d4 blow."""
    return game.foe()


@pytest.fixture
def hero(game, mara):
    """Makes one of Mara's characters in a class."""
    return lambda class_id, name="Cy", **more: game.character(
        name, mara, **{"class": class_id}, **more
    )
