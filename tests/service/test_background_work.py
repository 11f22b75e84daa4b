"""Deliveries, tallies and clocks, run by hand on a real Redis."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import orjson
import pytest

from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.refusal import Refusal
from engine.table import clocks, lobby, resigning, turns
from engine.table.table import Occupant
from service.accounts.admission import admit
from service.archive.ratings import ratings_of
from service.archive.tally import tally_finished_games
from service.operations.uptime import Availability
from service.service import Service
from tests.support.proxy import lossy_relay
from tests.support.tables import random_move
from workers import jobs
from workers.deliveries import deliver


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
    assert not [work for work in redis.client.zrange("rftg:due", 0, -1) if work.startswith("tally")]


def test_a_game_that_everybody_abandons_moves_no_rating(service, players):
    game = start(service, players).id
    service.games.change(game, lambda draft: resigning.give_up(draft.table, [0, 1], "timeout", draft.now))
    tally_finished_games(service.store, service.games)
    assert [(rating["games"], rating["rating"]) for rating in ratings_of(service.store, players)] == [(0, 0), (0, 0)]


def test_an_account_that_is_being_deleted_takes_no_new_seat(service, players, monkeypatch):
    setup = lobby.Setup([Occupant(players[0]), Occupant()], Options(), bytes(32))
    game, join = service.hosting.create(players[0], setup).id, lobby.join

    def join_while_it_closes(table, player, now, **kind):
        join(table, player, now, **kind)
        service.closing.close_account(player)

    monkeypatch.setattr(lobby, "join", join_while_it_closes)
    with pytest.raises(Refusal, match="being deleted"):
        service.seating.join(players[1], game)
    assert service.games.load(game).status == "waiting"


@pytest.mark.parametrize("first", ["player", "timeout"])
def test_of_a_move_and_its_timeout_that_commit_at_once_only_the_first_counts(service, players, first):
    table = start(service, players, seconds_per_move=5)
    prompt, late = flow.prompt_for(table.state, 0), clocks.deadline(table, 0)
    mine, bots = (Move(prompt.id, "discard", prompt.options[0].pick.cards[n : n + 2]) for n in (0, 4))
    service.games.change(
        table.id,
        lambda draft: turns.play(
            draft.table, 1, random_move(flow.prompt_for(table.state, 1), Random(0)), "player", draft.now
        ),
    )
    decisions = {
        "player": lambda draft: turns.play(draft.table, 0, mine, "player", draft.now),
        "timeout": lambda draft: clocks.enforce(draft.table, late, late, lambda since: timedelta(), lambda seat: bots),
    }
    winner = decisions.pop(first)
    (loser,) = decisions.values()

    def overtaken(draft):
        loser(draft)
        service.games.change(table.id, winner)

    with pytest.raises(Refusal, match="was answered") if first == "timeout" else nullcontext():
        service.games.change(table.id, overtaken)
    assert [entry["by"] for entry in service.games.entries(service.games.load(table.id)) if entry.get("seat") == 0] == [
        first
    ]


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


def test_a_warning_that_comes_too_late_is_dropped_and_an_extended_deadline_gets_a_new_one(
    allowing, redis, players, receiver
):
    allowing.hooks.add(players[0], receiver.url, ["deadline_near"], "json", None, "en")
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), seconds_per_move=3600)
    two_hours_ago = datetime.now(UTC) - timedelta(hours=2)
    game = allowing.games.create("0" * 12, lambda *_: lobby.create("0" * 12, players[0], setup, two_hours_ago)).id
    (delivery,) = (key.rpartition(":")[2] for key in redis.client.keys("rftg:delivery:*"))
    deliver(allowing, delivery)
    assert receiver.received == []
    down = timedelta(minutes=70)
    table = allowing.games.change(
        game, lambda draft: clocks.enforce(draft.table, draft.now, draft.now, lambda since: down, None)
    )
    deliver(allowing, delivery)
    assert (
        datetime.fromisoformat(receiver.take().body["data"]["deadline"])
        == clocks.deadline(table, 0)
        > datetime.now(UTC)
    )


def test_a_ticket_expires(service):
    credential = admit(service.limits, service.accounts.register("grace")["token"]).credential
    fresh, stale = (service.tokens.issue_ticket(credential, "game", int(time.time()) + left) for left in (600, -1))
    assert service.tokens.redeem(fresh, "game") == credential
    for ticket in (stale, stale.replace(stale.split(".")[1], fresh.split(".")[1])):
        with pytest.raises(Refusal, match="expired"):
            service.tokens.redeem(ticket, "game")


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
    jobs.pack(game)
    assert not redis.client.keys("rftg:due*") + redis.client.keys("rftg:inbox:*") + redis.client.keys("rftg:open:*")
