"""A full Redis, a dangerous one, a game that breaks its job, and what the operator sees of them."""

import logging
import sys
import time
from datetime import UTC, datetime
from unittest.mock import Mock

import orjson
import pytest
from prometheus_client.parser import text_string_to_metric_families

from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant
from service import keys
from service.archive import statistics, tally
from service.archive.ratings import ratings_of
from service.operations.json_log import JsonLines
from service.service import Service
from service.settings import Settings
from service.store.connection import POOL_SIZE, Connection, StoreError
from service.store.due import MOST_TRIES, Work
from service.store.worker import Overran
from tests.support.client import ME, OPEN, Client, any_move, bot, refusal
from tests.support.processes import PATIENCE, Rftg, eventually, free_port, redis_server
from workers import jobs
from workers.running import JobFailed, run_job


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with redis_server() as redis:
        settings = {"REDIS_URL": redis.url, "RFTG_METRICS_TOKEN": "sesame", "RFTG_LOG_LEVEL": "debug"}
        with Rftg("serve", "--port", 0, **settings) as server:
            server.redis = redis.client
            yield server


@pytest.fixture
def ada(server):
    return Client(server.url).register()


@pytest.fixture
def limit_memory(server):
    def limit(share_used):
        server.redis.config_set("maxmemory", int(server.redis.info("memory")["used_memory"] / share_used))

    # So that what Redis allocates for itself meanwhile is a small share.
    server.redis.set("ballast", bytes(40_000_000))
    yield limit
    server.redis.config_set("maxmemory", 0)
    server.redis.delete("ballast")


def scrape(server, token="sesame"):
    return Client(server.url).with_token(token).session.get(f"{server.url}/metrics")


def metric(server, name, **labels):
    samples = [sample for family in text_string_to_metric_families(scrape(server).text) for sample in family.samples]
    return sum(sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items())


def test_as_memory_runs_low_new_things_are_refused_and_running_games_finish(ada, limit_memory):
    replay, game = ada.replay(ada.play(ada.create(ME, bot()))), ada.create(ME, bot())
    replay = orjson.loads(orjson.dumps(replay).replace(replay["game"]["id"].encode(), b"0" * 12))
    limit_memory(0.94)
    for path, body in (("games", {"seats": [ME, bot()]}), ("replays", replay), ("players", {"name": "late"})):
        response = ada.send("POST", f"/v1/{path}", body)
        assert (refusal(response), response.headers["Retry-After"]) == ((503, "store_full"), "60")
    assert ada.play(game)["status"] == "finished"


def test_out_of_memory_a_move_is_refused_whole_and_games_can_still_be_read(ada, limit_memory, server):
    game = ada.create(ME, bot())
    game, move = ada.read(game, after=game["seq"], wait=PATIENCE), any_move(game["you"]["prompt"])
    limit_memory(1.5)
    response = ada.try_move(game, move)
    assert (refusal(response), response.headers["Retry-After"]) == ((503, "unavailable"), "1")
    assert ada.read(game) == game
    server.redis.config_set("maxmemory", 0)
    assert ada.move(game, move, wait=PATIENCE)["round"] == 1


def test_a_game_whose_job_always_fails_is_set_aside_reported_and_holds_up_no_other(ada, server):
    broken = ada.create(ME, OPEN)["id"]
    now = datetime.now(UTC).isoformat()
    events = [{"type": "discarded", "seat": 0, "zone": "hand", "count": 1, "cards": ["secret-card"]}]
    entry = {"seq": 2, "at": now, "type": "resolved", "by": "rules", "events": events}
    server.redis.xadd(f"rftg:log:{broken}", {"commit": "x", "entry": orjson.dumps(entry)}, "2-0")

    def failures():
        return [line for line in server.lines if line.get("game") == broken and line["level"] == "error"]

    for tries in range(1, MOST_TRIES + 2):
        server.redis.zadd("rftg:due", {f"resolve:{broken}": 0})  # In place of waiting for the sweeper.
        eventually(lambda tries=tries: len(failures()) >= tries)
    assert [line["message"] for line in failures()] == ["Failed"] * (MOST_TRIES - 1) + ["Failed, and set aside"] * 2
    assert server.redis.zscore("rftg:due", f"resolve:{broken}") > time.time() + 3000
    assert ada.play(ada.create(ME, bot()))["status"] == "finished"
    assert metric(server, "rftg_set_aside", work=f"resolve:{broken}") == 1
    assert eventually(lambda: metric(server, "rftg_job_failures_total", kind="resolve", cause="fault") > MOST_TRIES)

    server.redis.xdel(f"rftg:log:{broken}", "2-0")
    server.redis.zadd("rftg:due", {f"resolve:{broken}": 0})
    assert eventually(lambda: metric(server, "rftg_set_aside") == 0)
    assert server.redis.zscore("rftg:due", f"resolve:{broken}") is None


def test_work_that_was_set_aside_and_gets_to_its_end_is_soon_due_again(service):
    store, work = service.store, Work("clock", "0" * 12)
    store.transact(lambda transaction: transaction.schedule(*work, 0))
    for _ in range(MOST_TRIES):
        store.due.count_try(work)
    assert [store.due.claim(time.time() + later) for later in (0, 60)] == [[work], []]
    store.due.forgive_tries(work)
    assert store.due.claim(time.time() + 60) == [work]


def test_work_that_is_set_aside_stays_so_when_redis_restarts():
    with redis_server("--appendfsync", "always") as redis:
        store = Service(Settings(redis.url)).store
        store.transact(lambda transaction: transaction.schedule("resolve", "0" * 12))
        tries = [store.due.count_try(Work("resolve", "0" * 12)) for _ in range(MOST_TRIES)]
        assert tries == list(range(1, MOST_TRIES + 1))
        redis.stop()
        redis.start()
        assert Service(Settings(redis.url)).store.due.backlog(time.time()).set_aside == [("resolve", "0" * 12)]


def finish(service, players):
    game = service.hosting.create(players[0], lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))).id
    service.games.change(game, lambda draft: resigning.resign(draft.table, 1, draft.now))
    jobs.current_service.set(service)
    return game


def counted(service, players):
    return ratings_of(service.store, players)[0]["games"]


def test_a_game_that_cannot_be_counted_is_noted_and_holds_up_no_rating(service, players, monkeypatch):
    bad, good = finish(service, players), finish(service, players)
    monkeypatch.setattr(statistics, "count_cards", lambda _, stored: 1 / (stored.head["game"]["id"] != bad))
    jobs.tally(good)
    assert (counted(service, players), [game for game, _ in service.store.ranked(keys.UNCOUNTED)]) == (1, [bad])


def test_a_job_whose_time_is_up_passes_over_no_game(service, players, monkeypatch):
    game = finish(service, players)
    with monkeypatch.context() as patch:
        patch.setattr(statistics, "count_cards", Mock(side_effect=Overran))
        with pytest.raises(JobFailed, match="fault"):
            run_job(service, Work("tally", game), lambda: jobs.tally(game))
    jobs.tally(game)
    assert counted(service, players) == 1


def test_a_long_count_is_made_in_short_jobs(service, players, redis):
    *_, last = (finish(service, players) for _ in range(tally.BATCH + 3))
    jobs.tally(last)
    assert counted(service, players) == tally.BATCH
    assert ("tally", tally.BACKLOG) in service.store.due.claim(time.time())
    jobs.tally(tally.BACKLOG)
    assert counted(service, players) == tally.BATCH + 3
    assert not [work for work in redis.client.zrange("rftg:due", 0, -1) if work.startswith("tally")]


def test_a_delivery_that_cannot_be_made_is_put_off_for_an_hour(service, players, redis, receiver):
    Service(Settings(redis.url, hooks_allow_private=True)).hooks.add(
        players[0], receiver.url, ["game_over"], "json", None, "en"
    )
    redis.client.delete(f"rftg:log:{finish(service, players)}")
    (id,) = (key.rpartition(":")[2] for key in redis.client.keys("rftg:delivery:*"))
    jobs.deliver(id)
    assert eventually(lambda: redis.client.zscore("rftg:due", f"delivery:{id}") > time.time() + 3000)


def test_connections_do_not_pile_up_while_sentinel_knows_no_master():
    connection = Connection(Settings("redis://games", sentinels=f"127.0.0.1:{free_port()}"))
    for _ in range(POOL_SIZE + 5):
        with pytest.raises(StoreError, match="No master"):
            connection.ping()
    assert sum(count for count, _ in connection.redis.connection_pool.get_connection_count()) == 1


def test_metrics_add_up_over_processes_and_need_their_token(server):
    for _ in range(30):
        Client(server.url).get("/v1/bots")  # A new connection each, so that both processes get some.
    assert eventually(lambda: metric(server, "rftg_requests_total", operation="listBots", status="200") == 30)
    assert metric(server, "rftg_request_seconds_bucket", operation="listBots", le="+Inf") == 30
    assert [scrape(server, token).status_code for token in (None, "wrong")] == [401, 401]


def test_metrics_show_work_that_nobody_does(redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1, RFTG_METRICS_TOKEN="sesame") as api:
        game = Client(api.url).register().create(ME, bot())
        redis.client.zadd("rftg:due", {f"bot:{game['id']}": time.time() - 500})
        assert metric(api, "rftg_queue_depth", queue="bots") == 1
        assert metric(api, "rftg_oldest_overdue_seconds", kind="bot") >= 500
        with Rftg("worker", "sweeper", REDIS_URL=redis.url):
            eventually(lambda: redis.client.exists("rftg:due:claims"))
            assert metric(api, "rftg_oldest_overdue_seconds", kind="bot") >= 500
            assert metric(api, "rftg_queue_depth", queue="bots") == 1


def test_the_log_has_request_and_game_ids_and_no_secret(ada, server):
    game = ada.create(ME, bot(), visibility="private")
    key = game["links"]["watch"].partition("=")[2]
    ada.session.headers["X-Request-Id"] = "mine-1"
    assert ada.try_move(game, any_move(game["you"]["prompt"])).headers["X-Request-Id"] == "mine-1"
    ada.session.headers["X-Request-Id"] = 'not "an" id'
    assert ada.send("GET", f"/v1/games/{game['id']}?key={key}").headers["X-Request-Id"].isalnum()
    seed = ada.replay(ada.play(game))["seed"]
    (line,) = [line for line in server.lines if line.get("request_id") == "mine-1"]
    assert (line["game"], line["operation"], line["status"]) == (game["id"], "sendMove", 200)
    assert {line["job"] for line in server.lines if line.get("game") == game["id"] and "job" in line} >= {
        "resolve",
        "bot",
    }
    assert [secret for secret in (ada.token, seed, key, *game["you"]["hand"]) if secret in server.output] == []


def test_an_error_is_logged_without_its_message_or_a_query():
    hand = "old" + "-earth"
    try:
        raise KeyError(hand)
    except KeyError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "On %s", ("/v1/games/1?key=sesame",), sys.exc_info())
    line = JsonLines().format(record)
    assert (orjson.loads(line)["message"], orjson.loads(line)["error"]) == ("On /v1/games/1", "KeyError")
    assert hand not in line


def test_a_redis_that_would_lose_games_is_warned_of_at_the_start(server):
    assert [line for line in server.lines if "Set `" in line["message"]] == []
    with (
        redis_server("--appendonly", "no", "--maxmemory-policy", "allkeys-lru") as redis,
        Rftg("worker", "sweeper", REDIS_URL=redis.url) as worker,
    ):
        eventually(lambda: len(worker.lines) == 2)
        assert [line["level"] for line in worker.lines] == ["warning", "warning"]
        assert "allkeys-lru" in worker.lines[0]["message"]
        assert "appendonly yes" in worker.lines[1]["message"]
