"""Deliveries, tallies and clocks, run by hand on a real Redis."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import orjson
import pytest

from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant
from service.ratings import ratings_of
from service.service import Service
from service.tally import tally_finished_games
from service.uptime import Availability
from tests.support.proxy import lossy_relay
from workers import jobs
from workers.deliveries import deliver


@pytest.fixture
def players(service):
    return [service.accounts.register(name)["id"] for name in ("ada", "bob")]


def start(service, players, **terms):
    return service.hosting.create(
        players[0], lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), **terms)
    )


def finish(service, players, **terms):
    service.games.change(start(service, players, **terms).id, lambda draft: resigning.resign(draft.table, 1, draft.now))


def test_each_rated_game_is_counted_once_whatever_happens_to_the_job(service, redis, players):
    for terms in [{}] * 20 + [{"seed_chosen": True}, {"visibility": "private"}]:
        finish(service, players, **terms)
    with lossy_relay(redis) as relay, ThreadPoolExecutor(4) as pool:
        relay.replies_to_lose = 10
        workers = [Service(replace(service.settings, redis_url=relay.url)) for _ in range(4)]
        list(pool.map(lambda worker: tally_finished_games(worker.store, worker.games), workers))
        assert relay.replies_to_lose == 0
    tally_finished_games(service.store, service.games)
    assert [(rating["games"], rating["wins"]) for rating in ratings_of(service.store, players)] == [(20, 20), (20, 0)]
    assert redis.client.zcard("rftg:due") == 0


@pytest.fixture
def allowing(service):
    return Service(replace(service.settings, hooks_allow_private=True))


@pytest.fixture
def delivery(allowing, redis, players, receiver):
    allowing.hooks.add(players[0], receiver.url, ["turn"], "json", None, "en")
    start(allowing, players)
    (key,) = redis.client.keys("rftg:delivery:*")
    return key.rpartition(":")[2]


def rewrite(redis, delivery, **changes):
    key = f"rftg:delivery:{delivery}"
    redis.client.set(key, orjson.dumps(orjson.loads(redis.client.get(key)) | changes))


def last_attempt(service, player):
    return service.hooks.attempts(player, service.hooks.all_of(player)[0]["id"])[0]


def test_a_hook_reaches_no_loopback_address_unless_the_operator_allows_it(service, delivery, players, receiver):
    deliver(service, delivery)
    assert receiver.received == []
    assert "private or loopback" in last_attempt(service, players[0])["error"]


def test_a_delivery_is_sent_once_by_jobs_that_run_side_by_side(allowing, redis, delivery, receiver):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: deliver(allowing, delivery), range(4)))
    assert len(receiver.received) == 1
    assert not redis.client.keys("rftg:delivery:*")
    assert redis.client.zscore("rftg:due", f"delivery:{delivery}") is None


def test_retries_back_off_to_an_hour_and_stop_after_a_day(allowing, redis, delivery, players, receiver):
    receiver.answer, pauses = lambda: 503, []
    for _ in range(14):
        deliver(allowing, delivery)
        attempt = last_attempt(allowing, players[0])
        pause = datetime.fromisoformat(attempt["retry_at"]) - datetime.fromisoformat(attempt["at"])
        pauses.append(round(pause.total_seconds()))
        rewrite(redis, delivery, not_before=0)
    assert pauses == [2**n for n in range(12)] + [3600, 3600]
    rewrite(redis, delivery, first_due=time.time() - 86400)
    deliver(allowing, delivery)
    assert last_attempt(allowing, players[0])["retry_at"] is None
    assert not redis.client.keys("rftg:delivery:*")


def test_overlapping_outages_count_once():
    availability = Availability(datetime.now(UTC), [(50, 60), (90, 130), (95, 120), (125, 140), (200, 201)])
    assert availability.downtime(datetime.fromtimestamp(100, UTC)) == timedelta(seconds=41)


def test_the_clock_job_cancels_a_table_that_has_not_filled(service, redis, players):
    setup = lobby.Setup([Occupant(players[0]), Occupant(invited=players[1])], Options(), bytes(32))
    long_ago = datetime.now(UTC) - timedelta(days=14, seconds=5)
    game = service.games.create(
        "0" * 12, lambda now, transaction: lobby.create("0" * 12, players[0], setup, long_ago)
    ).id
    assert service.store.due.claim(time.time()) == [("clock", game)]
    for part in ("api", "sweeper"):
        service.store.heartbeats.beat(part)
    jobs.current_service.set(service)
    jobs.check_clock(game)
    assert service.games.load(game).cancelled_because == "unfilled"
    assert not redis.client.keys("rftg:due*") + redis.client.keys("rftg:inbox:*") + redis.client.keys("rftg:open:*")
