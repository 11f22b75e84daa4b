"""`rftg api` and `rftg worker`, run apart on one Redis."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from cli.startup import listen
from tests.support.client import ME, OPEN, Client, bot, refusal
from tests.support.processes import PATIENCE, Rftg, eventually
from tests.support.streams import entries_of, open_stream


@pytest.fixture
def api(redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        yield api.url


def test_the_sweeper_recovers_work_whose_job_was_lost(api, redis):
    ada = Client(api).register()
    game = ada.move(ada.create(ME, bot()), wait=0.2)
    assert (game["phase"], game["seats"][1]["waiting"]) == ("setup", True)
    assert redis.client.delete("rftg:rq:queue:bots") == 1
    with Rftg("worker", REDIS_URL=redis.url):
        assert ada.play(game)["status"] == "finished"
        assert eventually(lambda: not redis.client.exists("rftg:due", "rftg:due:claims"))


def test_phases_resolve_while_no_bot_is_being_played(api, redis, tmp_path):
    ada, bob = Client(api).register(), Client(api).register()
    stuck = ada.create(bot(), bot())
    game = bob.join(ada.create(ME, OPEN))
    with Rftg("worker", "resolve", "--heartbeat-file", tmp_path / "beat", REDIS_URL=redis.url):
        bob.move(game)
        assert ada.move(ada.read(game), wait=PATIENCE)["phase"] == "action"
        assert eventually((tmp_path / "beat").exists)
    assert ada.read(stuck)["seq"] == stuck["seq"]


def test_a_wait_on_one_api_is_ended_by_a_move_on_another_after_redis_restarts(api, redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as other, ThreadPoolExecutor() as pool:
        ada, bob = Client(api).register(), Client(other.url).register()
        game = ada.create(ME, OPEN)
        waiting = pool.submit(ada.read, game, wait=PATIENCE)
        stream = entries_of(open_stream(Client(api), f"/v1/games/{game['id']}/events"))
        assert next(stream)["seq"] == 1
        eventually(lambda: redis.client.pubsub_channels())
        bob.read(game, wait=0.2)
        redis.stop()
        for response in (bob.send("GET", "/readyz"), bob.send("POST", f"/v1/games/{game['id']}/join")):
            assert refusal(response) == (503, "unavailable")
            assert response.headers["Retry-After"]
        assert bob.get("/healthz")
        redis.start()
        bob.join(game)
        assert waiting.result()["status"] == "playing"
        assert next(stream)["type"] == "joined"


def test_a_redis_that_hangs_gives_a_503_too(api, redis):
    ada = Client(api).register()
    redis.process.send_signal(signal.SIGSTOP)
    try:
        assert refusal(ada.send("GET", "/v1/me")) == (503, "unavailable")
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert ada.get("/v1/me")["id"] == ada.id


def test_a_connection_made_before_the_api_is_ready_does_not_wait_for_acknowledgements():
    with listen("127.0.0.1", 0) as port, socket.create_connection(port.getsockname()), port.accept()[0] as accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_name_deleted_through_one_api_is_gone_at_once_from_another(api, redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as other:
        ada, bob = Client(api).register(), Client(other.url).register()
        game = bob.join(ada.create(ME, OPEN))
        assert ada.read(game)["seats"][1]["player"] == bob.name
        assert bob.send("DELETE", "/v1/me").status_code == 204
        assert ada.read(game)["seats"][1]["player"] is None
