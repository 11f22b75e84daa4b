"""The workers as RQ and its tools see them."""

import signal
import subprocess
import sys
import zlib

import orjson
import pytest

from engine.game.options import Options
from engine.table import lobby
from engine.table.table import Occupant
from tests.support.processes import PATIENCE, Rftg, environment, eventually


def start_bots(service, creator):
    setup = lobby.Setup([Occupant(creator), Occupant(bot="easy")], Options(), bytes(32))
    return service.hosting.create(creator, setup)


def rq_info(redis):
    command = [sys.executable, "-m", "rq.cli", "info", "--raw", "--url", redis.url, "bots", "hooks"]
    settings = environment(RQ_KEY_PREFIX="rftg:rq")
    return subprocess.run(command, env=settings, capture_output=True, text=True, check=True, timeout=PATIENCE).stdout


def test_a_job_that_the_first_release_queued_still_runs(service, redis, players):
    game = start_bots(service, players[0])
    redis.client.delete(*redis.client.keys("rftg:rq:*"))
    as_released = {
        "created_at": "2026-12-26T19:46:08.808128Z",
        "data": zlib.compress(orjson.dumps(["workers.jobs.play_bots", None, [game.id], {}])),
        "origin": "bots",
        "description": f"workers.jobs.play_bots('{game.id}')",
        "timeout": 20,
        "result_ttl": 0,
        "status": "queued",
    }
    redis.client.hset(f"rftg:rq:job:bot-{game.id}", mapping=as_released)
    redis.client.rpush("rftg:rq:queue:bots", f"bot-{game.id}")
    # No sweeper runs, so only that job can move the game.
    with Rftg("worker", "bots", REDIS_URL=redis.url):
        assert eventually(lambda: service.games.load(game.id).seq > game.seq)


def test_rq_info_shows_the_waiting_jobs_and_the_workers(service, redis, players):
    for _ in range(3):
        start_bots(service, players[0])
    with Rftg("worker", "hooks", REDIS_URL=redis.url) as worker:
        eventually(lambda: redis.client.scard("rftg:rq:workers"))
        lines = rq_info(redis).splitlines()
    assert any(line.startswith("queue bots 3") for line in lines), lines
    assert [line for line in lines if line.startswith("worker") and "hooks" in line], lines
    assert worker.process.returncode == 0
    assert "worker" not in rq_info(redis)


@pytest.mark.parametrize("redis_is_back", [True, False])
def test_a_worker_outlasts_an_outage_and_stops_when_told_to(service, redis, players, redis_is_back):
    with Rftg("worker", "bots", REDIS_URL=redis.url) as worker:
        eventually(lambda: redis.client.scard("rftg:rq:workers"))
        redis.stop()
        eventually(lambda: "keeps trying" in worker.output)
        if redis_is_back:
            redis.start()
            game = start_bots(service, players[0])
            assert eventually(lambda: service.games.load(game.id).seq > game.seq)
        assert worker.stop(signal.SIGTERM) == 0
        assert "Traceback" not in worker.output


def test_a_worker_whose_loop_keeps_ending_says_why_and_does_not_beat(redis, tmp_path):
    redis.client.set("rftg:rq:queue:hooks", "no list")
    with Rftg("worker", "hooks", "--heartbeat-file", tmp_path / "beat", REDIS_URL=redis.url) as worker:
        eventually(lambda: worker.output.count("WRONGTYPE") > 5)
        assert not (tmp_path / "beat").exists()
        redis.client.delete("rftg:rq:queue:hooks")
        assert eventually((tmp_path / "beat").exists)
