import os

import pytest

from service.service import Service
from service.settings import Settings
from tests.support.client import ME, OPEN, Client
from tests.support.processes import redis_server, serve
from tests.support.receiver import hook_receiver

# As the rftg command does, before NumPy loads. Training's results depend on the number of threads.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# The tests' receivers are on loopback, and should not be kept waiting.
FOR_TESTS = {"RFTG_HOOKS_ALLOW_PRIVATE": "true", "RFTG_HOOK_RETRY_MS": 10}


@pytest.fixture(scope="session")
def data_dir(tmp_path_factory):
    """Return the data folder of `server`."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def server(data_dir):
    """Run `rftg serve`, with gunicorn, the workers, the sweeper and a private Redis, and yield its URL."""
    with serve(data_dir, **FOR_TESTS) as server:
        yield server.url
        assert "Traceback" not in server.output


@pytest.fixture
def stranger(server):
    return Client(server)


@pytest.fixture
def ada(server):
    return Client(server).register()


@pytest.fixture
def bob(server):
    return Client(server).register()


@pytest.fixture
def duel(ada, bob):
    """Return a game of ada and bob at its first prompt, as ada sees it."""
    game = ada.create(ME, OPEN, seed="01" * 32)
    bob.join(game)
    return ada.read(game)


@pytest.fixture
def redis():
    """Run a Redis with no API and no workers."""
    with redis_server() as server:
        yield server


@pytest.fixture
def service(redis):
    service = Service(Settings(redis.url))
    yield service
    service.store.hints.close()


@pytest.fixture
def players(service):
    return [service.accounts.register(name)["id"] for name in ("ada", "bob")]


@pytest.fixture
def receiver():
    with hook_receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def short_search():
    """Make `hard` search only two actions on one deal, for tests of many games."""
    from bots.hard.search import EFFORTS

    with pytest.MonkeyPatch.context() as patch:
        for kind, effort in EFFORTS.items():
            patch.setitem(EFFORTS, kind, effort._replace(moves=2 if kind == "action" else 1, deals=1, heats=1))
        yield
