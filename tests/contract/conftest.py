from dataclasses import fields

import pytest

from service.service import Service
from service.settings import Settings, variable
from tests.support.client import Client
from tests.support.processes import Rftg, redis_server

# Thousands of requests come from one address and a few players.
ROOMY = {variable(setting.name): 1_000_000 for setting in fields(Settings) if setting.name.startswith("max_")}


@pytest.fixture(scope="package")
def store():
    with redis_server() as redis:
        redis.client.config_set("notify-keyspace-events", "KA")
        yield redis


@pytest.fixture(scope="package")
def server(store):
    """Run the API and the worker that resolves phases.

    Only the hooks worker looks up or calls a hook's address, so without it no fuzzed URL is ever reached. Without the
    other roles, nothing is written but what a request has caused.
    """
    settings = {"REDIS_URL": store.url, "RFTG_API_PROCESSES": 1, **ROOMY}
    with Rftg("api", "--port", 0, **settings) as api, Rftg("worker", "resolve", **settings) as worker:
        # The sweeper would make the push keys.
        Client(api.url).get("/v1/push")
        yield api.url
        assert "Traceback" not in api.output + worker.output


@pytest.fixture(scope="package")
def backstage(store):
    """Return a service on the server's Redis, with which a test does the tournaments' work when it chooses."""
    service = Service(Settings(store.url))
    yield service
    service.store.hints.close()
