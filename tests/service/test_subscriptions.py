"""Push subscriptions and the server's keys, with deliveries run by hand on a real Redis."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest

from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Occupant
from service import keys
from service.accounts.tokens import Credential
from service.games.unreadable import Unreadable
from service.notices import subscriptions, vapid
from service.notices.subscriptions import subscriptions_of
from service.notices.vapid import key_pair
from service.operations import backups, bans, reindexing
from service.service import Service
from service.store.connection import StoreError
from tests.support.deliveries import deliver_all, deliver_due, pending
from tests.support.processes import ROOT
from tests.support.progress import quietly
from tests.support.push_service import push_device


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True, public_url="https://race.example:8443/"))


@pytest.fixture
def device(service):
    with push_device(key_pair(service.store)["public_key"]) as device:
        yield device


def subscribe(service, player, device, endpoint=None):
    credential = Credential(player, service.tokens.all_of(player)[-1]["hash"])
    return subscriptions.subscribe(service.hooks, credential, endpoint or device.service.url, device.keys, "en")


def start(service, players, **setup):
    seats = [Occupant(id) for id in players]
    return service.hosting.create(players[0], lobby.Setup(seats, Options(), bytes(32), **setup)).id


def traces(service):
    """Return the keys that subscriptions leave."""
    return [key for kind in ("hooks:", "attempts:", "subscriber:", "delivery:") for key in service.store.scan(kind)]


def test_no_process_loads_the_libraries_of_web_push_before_it_needs_them():
    script = """
import sys, api.app, cli.main, workers.couriers, workers.roles
assert not {"pywebpush", "py_vapid", "requests", "cryptography.hazmat"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_processes_that_start_together_agree_on_one_key(service, monkeypatch):
    together, new_pair = Barrier(3), vapid._new_pair  # noqa: SLF001
    monkeypatch.setattr(vapid, "_new_pair", lambda: (together.wait(), new_pair())[1])
    with ThreadPoolExecutor(3) as pool:
        pairs = list(pool.map(key_pair, [service.store] * 3))
    assert pairs == [service.store.get(keys.VAPID)] * 3


def test_an_import_replaces_the_key_of_an_empty_server_and_pushes_what_was_waiting(service, redis, players, device):
    subscribe(service, players[0], device)
    game = start(service, players, title="Friday *final*")
    lines = list(backups.export_lines(service, quietly, Unreadable()))
    other = Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))
    assert key_pair(other.store) != key_pair(service.store)
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    reindexing.reindex(other, quietly)
    backups.finish_import(other.store)
    deliver_all(other)
    pushed = device.take()
    assert pushed.message == {
        "title": "Friday *final*",
        "body": "ada, it is your move in game “Friday *final*” against bob.",
        "url": f"https://race.example:8443/#/games/{game}",
        "tag": game,
    }
    assert (pushed.claims["sub"], pushed.headers["TTL"]) == ("https://race.example:8443", str(28 * 86400))
    subscribe(other, players[1], device)
    assert subscriptions_of(other.hooks, players[0]) == []


def test_a_new_subscription_hears_once_of_what_waits_even_if_its_first_request_failed(
    service, players, device, monkeypatch
):
    def fail(hook):
        raise StoreError

    start(service, players)
    with monkeypatch.context() as patch:
        patch.setattr(service.hooks, "catch_up", fail)
        with pytest.raises(StoreError):
            subscribe(service, players[0], device)
    for _ in range(2):
        subscribe(service, players[0], device)
        deliver_all(service)
        assert (len(device.service.received), len(subscriptions_of(service.hooks, players[0]))) == (1, 1)


def test_an_endpoint_that_another_account_takes_gets_none_of_the_firsts_notices(service, players, device):
    subscribe(service, players[0], device)
    start(service, players)
    subscribe(service, players[1], device, device.service.url.replace("/hook", "/%68ook"))
    deliver_all(service)
    assert device.take().message["body"].startswith("bob, ")
    assert (len(device.service.received), subscriptions_of(service.hooks, players[0])) == (1, [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_the_push_service_has_ended_leaves_nothing(service, players, device, status):
    device.service.answer = lambda: status
    subscribe(service, players[0], device)
    for _ in range(2):
        start(service, players)
    deliver_all(service)
    assert (len(device.service.received), traces(service)) == (1, [])


@pytest.mark.parametrize("ending", ["token", "ban", "account"])
def test_a_notice_that_was_waiting_is_not_pushed_once_its_token_has_ended(service, players, device, ending):
    _, token = service.tokens.issue(players[0], "phone")
    subscribe(service, players[0], device)
    start(service, players)
    if ending == "token":
        service.tokens.revoke(players[0], token["id"])
    elif ending == "ban":
        bans.ban(service, players[0])
    else:
        service.closing.close_account(players[0])
    deliver_all(service)
    assert (device.service.received, traces(service)) == ([], [])
    with pytest.raises(Refusal, match="revoked"):
        subscriptions.subscribe(
            service.hooks, Credential(players[0], token["hash"]), device.service.url, device.keys, "en"
        )


def test_retry_after_holds_back_every_message_to_that_browser(service, players, device):
    device.service.answer, device.service.answer_headers = lambda: 429, {"Retry-After": "120"}
    subscribe(service, players[0], device)
    for _ in range(2):
        start(service, players)
    deliver_due(service)
    deliver_all(service)
    assert (len(device.service.received), len(pending(service))) == (1, 2)


def test_a_warning_is_urgent_and_lasts_until_the_deadline(service, players, device):
    subscribe(service, players[0], device)
    start(service, players, seconds_per_move=86400)
    deliver_due(service)
    assert device.take().headers["Urgency"] == "normal"
    for _ in range(2):
        deliver_all(service)
    warning = device.take()
    assert ("time is running out" in warning.message["body"], warning.headers["Urgency"]) == (True, "high")
    assert 86000 < int(warning.headers["TTL"]) <= 86400


def test_a_private_address_is_refused_and_is_never_connected_to(service, players, device):
    guarded = Service(replace(service.settings, hooks_allow_private=False))
    with pytest.raises(Refusal, match="private or loopback"):
        subscribe(guarded, players[0], device)
    # A name is looked up only as a delivery connects.
    made = subscribe(service, players[0], device, device.service.url.replace("127.0.0.1", "localhost"))
    start(guarded, players)
    deliver_all(guarded)
    (attempt,) = service.store.items(keys.attempts(made["id"]))
    assert ("private or loopback" in attempt["error"], device.service.received) == (True, [])


def test_subscriptions_have_a_limit_of_their_own_which_ended_ones_do_not_use(service, players, device, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST_SUBSCRIPTIONS", 1)
    service = Service(replace(service.settings, max_hooks=1))
    _, token = service.tokens.issue(players[0], "phone")
    for _ in range(2):
        subscribe(service, players[0], device)
    service.hooks.add(players[0], device.service.url, ["turn"], "json", None, "en")
    with pytest.raises(Refusal, match="limit is 1 push"):
        subscribe(service, players[0], device, f"{device.service.url}/2")
    service.tokens.revoke(players[0], token["id"])
    made = subscribe(service, players[0], device, f"{device.service.url}/2")
    assert [each["id"] for each in subscriptions_of(service.hooks, players[0])] == [made["id"]]
