import pytest

from tests.support.processes import Rftg, redis_server

# Thousands of requests come from one address and a few players.
ROOMY = {
    f"RFTG_MAX_{limit}": 1_000_000
    for limit in ("REQUESTS_PER_MINUTE", "REGISTRATIONS_PER_DAY", "CHAT_PER_MINUTE", "FORKS_PER_DAY")
}


@pytest.fixture(scope="package")
def store():
    with redis_server() as redis:
        redis.client.config_set("notify-keyspace-events", "KA")
        yield redis


@pytest.fixture(scope="package")
def server(store):
    """The API and the worker that resolves phases.

    Only the hooks worker looks up or calls a hook's address, so without it no fuzzed URL is ever reached. Without bots,
    analyses and the sweeper, nothing is played or written but what a request has caused.
    """
    settings = {"REDIS_URL": store.url, "RFTG_API_PROCESSES": 1, **ROOMY}
    with Rftg("api", "--port", 0, **settings) as api, Rftg("worker", "resolve", **settings) as worker:
        yield api.url
        assert "Traceback" not in api.output + worker.output
