"""Hooks that are disabled, held back, doubled or many, with their deliveries run by hand on a real Redis."""

import time
from dataclasses import replace
from datetime import datetime
from threading import Event

import pytest
from standardwebhooks import Webhook

from engine.game.options import Options
from engine.table import lobby
from engine.table.table import Occupant
from service import keys
from service.service import Service
from tests.support.deliveries import deliver_all, pending
from tests.support.processes import PATIENCE, eventually
from tests.support.receiver import hook_receiver
from workers import couriers
from workers.deliveries import deliver


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


def add(service, owner, url, format="json", game=None, language="en"):
    return service.hooks.add(owner, url, ["turn"], format, game, language)


def start(service, players):
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))
    return service.hosting.create(players[0], setup).id


@pytest.mark.parametrize(
    ("format", "status", "reason"),
    [
        ("json", 410, "gone"),
        ("slack", 410, "gone"),
        ("slack", 404, "not_found"),
        ("discord", 404, "not_found"),
        ("json", 404, None),
        ("discord", 500, None),
    ],
)
def test_a_receiver_that_is_gone_is_sent_nothing_more(service, players, receiver, format, status, reason):
    receiver.answer = lambda: status
    for _ in range(2):
        add(service, players[0], receiver.url, format)
        start(service, players)
    deliver_all(service)
    assert [hook.get("disabled_reason") for hook in service.hooks.all_of(players[0])] == [reason] * 2
    start(service, players)
    deliver_all(service)
    assert (len(receiver.received), len(pending(service))) == ((1, 0) if reason else (5, 6))


@pytest.mark.parametrize(("header", "pause"), [("120", 120), ("9" * 400, 3600)], ids=["as asked", "bounded"])
def test_retry_after_holds_back_every_notice_to_that_receiver(service, redis, players, receiver, header, pause):
    receiver.answer, receiver.answer_headers = lambda: 429, {"Retry-After": header}
    hook = add(service, players[0], receiver.url)
    start(service, players)
    start(service, players)
    deliver_all(service)
    (attempt,) = service.hooks.attempts(players[0], hook["id"])
    retry_at = datetime.fromisoformat(attempt["retry_at"]).timestamp()
    assert round(retry_at - datetime.fromisoformat(attempt["at"]).timestamp()) == pause
    due = [redis.client.zscore("rftg:due", f"delivery:{id}") for id in pending(service)]
    assert due == [pytest.approx(retry_at, abs=1)] * 2
    redis.client.delete(*redis.client.keys("rftg:quiet:*"))
    receiver.answer = lambda: 200
    deliver_all(service)
    assert sorted(each["attempt"] for each in service.hooks.attempts(players[0], hook["id"])[:2]) == [1, 2]


def test_twin_hooks_send_one_message_that_each_secret_verifies(service, players, receiver):
    urls = [receiver.url, receiver.url, receiver.url.replace("/hook", "/./%68ook#again")]
    hooks = [add(service, players[0], url) for url in urls]
    start(service, players)
    deliver_all(service)
    add(service, players[0], receiver.url, language="ja")
    deliver_all(service)
    (request,) = receiver.received
    for hook in hooks:
        assert Webhook(hook["secret"]).verify(request.raw, request.headers)["type"] == "turn"
        assert [attempt["delivered"] for attempt in service.hooks.attempts(players[0], hook["id"])] == [True]
    assert pending(service) == []


@pytest.mark.parametrize("owner", [0, 1], ids=["the creator's", "a guest's"])
@pytest.mark.parametrize(
    ("format", "language", "messages"), [("slack", "en", 2), ("slack", "ja", 3), ("json", "en", 3)]
)
def test_a_players_hook_and_a_games_share_only_equal_messages(
    service, players, receiver, owner, format, language, messages
):
    add(service, players[0], receiver.url, "slack", start(service, players))
    add(service, players[owner], receiver.url, format, language=language)
    deliver_all(service)
    assert len(receiver.received) == len({request.raw for request in receiver.received}) == messages


def test_a_twin_takes_over_from_a_hook_that_is_deleted(service, players, receiver):
    receiver.answer = lambda: 503
    first, _ = (add(service, players[0], receiver.url) for _ in range(2))
    start(service, players)
    deliver_all(service)
    service.hooks.remove(players[0], first["id"])
    receiver.answer = lambda: 200
    deliver_all(service)
    assert [request.status for request in receiver.received] == [503, 200]


def test_many_slow_hooks_cost_one_job_and_a_free_courier_goes_to_another_player(
    service, redis, players, receiver, monkeypatch
):
    monkeypatch.setattr(couriers, "COURIERS", 2)
    worker, released, order = couriers.Couriers(), Event(), []
    receiver.answer = lambda: order.append("bob") or 200
    with hook_receiver() as slow:
        slow.answer = lambda: order.append("ada") or (released.wait(PATIENCE) and 200)
        for number in range(24):
            add(service, players[0], f"{slow.url}/{number}")
        add(service, players[1], receiver.url)
        start(service, players)
        assert service.store.queues.depths()["hooks"] == 2
        deliver(service, next(id for id in pending(service) if not service.store.get(keys.delivery(id))["hook"]))
        began, stored = time.time(), {id: service.store.get(keys.delivery(id)) for id in pending(service)}
        worker.dispatch(service, next(id for id in stored if "along" in stored[id]))
        worker.dispatch(service, next(id for id in stored if stored[id]["owner"] == players[1]))
        assert sum(redis.client.zscore("rftg:due", f"delivery:{id}") >= began + 13 for id in stored) >= 8
        released.set()
        eventually(lambda: not pending(service))
    assert len(order) == 25
    assert order.index("bob") < 12
