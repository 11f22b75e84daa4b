"""What one account's hooks cost a commit is bounded, and so are its waiting notices."""

from dataclasses import replace
from itertools import count

import pytest

from engine.game.options import Options
from engine.table import lobby
from engine.table.table import Occupant
from service import keys
from service.notices import backlog
from service.notices.announcing import MOST_UNBUNDLED, NOTICE_TYPES
from service.operations.reindexing import reindex
from service.service import Service
from tests.support.deliveries import deliver_all, pending
from tests.support.progress import quietly


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


@pytest.fixture
def add(service, receiver):
    numbers = count()

    def add(owner, game=None, events=("turn",)):
        return service.hooks.add(owner, f"{receiver.url}/{next(numbers)}", events, "json", game, "en")

    return add


def start(service, players):
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), seconds_per_move=86400)
    return service.hosting.create(players[0], setup).id


def waiting(service, owner):
    return service.store.sizes([keys.backlog(owner)])[0]


def kinds(service):
    return sorted(service.store.get(keys.delivery(id))["notice"][0] for id in pending(service))


def test_a_hook_for_each_of_many_games_hears_of_its_own(service, players, add, receiver):
    games = [start(service, players) for _ in range(25)]
    for game in games:
        add(players[0], game)
    deliver_all(service)
    assert sorted(request.body["data"]["game"] for request in receiver.received) == sorted(2 * games)


def test_a_commit_writes_one_record_for_many_hooks_and_each_is_told_once(service, players, add, receiver):
    hooks = [add(players[0], events=NOTICE_TYPES) for _ in range(30)]
    start(service, players)
    assert kinds(service) == ["deadline_near", "turn"]
    service.hooks.remove(players[0], hooks[0]["id"])
    hooks.append(add(players[0], events=NOTICE_TYPES))
    assert kinds(service) == ["deadline_near", "turn", "turn"]
    for _ in range(2):
        deliver_all(service)
    for hook in hooks[1:]:
        told = sorted((each["type"], each["delivered"]) for each in service.hooks.attempts(players[0], hook["id"]))
        assert told == [("deadline_near", True), ("turn", True)]
    assert (len(receiver.received), pending(service), waiting(service, players[0])) == (60, [], 0)


def test_bundles_wait_for_room_and_none_is_lost(service, players, add, receiver, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_WAITING", 20)
    monkeypatch.setattr(backlog, "KEPT_FREE", 10)
    for _ in range(MOST_UNBUNDLED + 1):
        add(players[0])
    for _ in range(6):
        start(service, players)
    for _ in range(7):
        deliver_all(service)
        assert waiting(service, players[0]) == len(pending(service)) < 20
    assert (len(receiver.received), pending(service)) == (6 * (MOST_UNBUNDLED + 1), [])


def test_a_full_backlog_takes_no_more_and_tells_its_owner_alone(service, players, add, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_WAITING", 3)
    _, second, _ = add(players[0]), add(players[0]), add(players[1])
    *_, last = [start(service, players) for _ in range(3)]
    assert (len(pending(service)), [waiting(service, player) for player in players]) == (6, [3, 3])
    newest, _ = service.hooks.attempts(players[0], second["id"])
    assert (newest["game"], newest["delivered"], "waiting already" in newest["error"]) == (last, False, True)
    deliver_all(service)
    start(service, players)
    assert [waiting(service, player) for player in players] == [2, 1]


def test_warnings_go_with_their_game_and_a_reindex_counts_the_rest(service, redis, players, add):
    add(players[0], events=NOTICE_TYPES)
    ended, _ = start(service, players), start(service, players)
    service.playing.resign(players[1], ended)
    assert kinds(service) == ["deadline_near", "game_over", "turn", "turn"]
    redis.client.zadd(f"rftg:{keys.backlog(players[0])}", {"stale": 0})
    reindex(service, quietly)
    assert waiting(service, players[0]) == 4
