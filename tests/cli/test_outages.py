"""What a crash or an outage must not cost."""

import signal
import threading
import time
from datetime import datetime, timedelta

from tests.support.client import ME, OPEN, Client, bot
from tests.support.processes import PATIENCE, Rftg, serve


def test_time_during_which_the_server_was_down_costs_nobody_a_move(tmp_path):
    with serve(tmp_path) as server:
        ada, bob = Client(server.url).register(), Client(server.url).register()
        game = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 5}))
        server.stop(signal.SIGKILL)
    time.sleep(6)
    with serve(tmp_path) as server:
        ada.url = server.url
        first = ada.entries(game, after=game["seq"], wait=PATIENCE)[0]
        assert first["type"] == "clock_extended"
        extension = datetime.fromisoformat(first["deadline"]) - datetime.fromisoformat(game["seats"][0]["deadline"])
        assert extension >= timedelta(seconds=6)


def test_a_delivery_survives_the_death_of_its_worker_and_a_restart_of_redis(redis, receiver):
    settings = {"REDIS_URL": redis.url, "RFTG_HOOKS_ALLOW_PRIVATE": "true", "RFTG_API_PROCESSES": 1}
    reached, released = threading.Event(), threading.Event()
    receiver.answer = lambda: reached.set() or (released.wait(PATIENCE) and 200)
    with Rftg("api", "--port", 0, **settings) as api, Rftg("worker", "hooks", **settings) as worker:
        ada = Client(api.url).register()
        ada.post("/v1/hooks", {"url": receiver.url})
        game = ada.create(ME, bot())
        assert reached.wait(PATIENCE)
        worker.stop(signal.SIGKILL)
    released.set()
    lost = receiver.take()
    redis.stop()
    redis.start()
    with Rftg("worker", "hooks", **settings), Rftg("worker", "sweeper", **settings):
        again = receiver.take()
    assert again.headers["webhook-id"] == lost.headers["webhook-id"]
    assert again.body["data"]["game"] == game["id"]
