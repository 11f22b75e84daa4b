"""One account's hooks and their waiting notices are bounded."""

from dataclasses import replace

import pytest

from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Occupant
from service import keys
from service.notices import backlog
from service.notices.announcing import HOOKS_PER_GAME, NOTICE_TYPES
from service.operations.reindexing import reindex
from service.service import Service
from tests.service.test_deliveries import deliver_all, pending, store_hooks
from tests.support.progress import quietly


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


@pytest.fixture
def add(service, receiver):
    def add(owner, game=None, events=("turn",)):
        url = f"{receiver.url}/{len(service.hooks.all_of(owner))}"
        return service.hooks.add(owner, url, events, "json", game, "en")

    return add


def start(service, players):
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), seconds_per_move=86400)
    return service.hosting.create(players[0], setup).id


def waiting(service, owner):
    return service.store.sizes([keys.backlog(owner)])[0]


def test_a_player_has_ten_hooks_for_all_games_and_ten_for_each_of_many(service, players, add, receiver):
    games = [start(service, players) for _ in range(25)]
    for game in games:
        add(players[0], game)
    deliver_all(service)
    assert len(receiver.received) == 2 * len(games)
    for game, room in ((games[0], HOOKS_PER_GAME - 1), (None, HOOKS_PER_GAME)):
        for _ in range(room):
            add(players[0], game, ["game_over"])
        with pytest.raises(Refusal, match="The limit is 10 hooks for") as refused:
            add(players[0], game)
        assert refused.value.code == "too_many_hooks"


def test_of_the_many_hooks_that_the_first_release_allowed_the_oldest_get_a_notice(service, players, receiver):
    hooks = store_hooks(service, players[0], [f"{receiver.url}/{number}" for number in range(600)])
    service.hooks.remove(players[0], hooks[0]["id"])
    start(service, players)
    assert len(service.hooks.all_of(players[0])) == 599
    assert {service.store.get(keys.delivery(id))["hook"] for id in pending(service)} == {h["id"] for h in hooks[1:21]}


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


def test_warnings_go_with_their_game_or_their_hook_and_a_reindex_counts_the_rest(service, redis, players, add):
    hook = add(players[0], events=NOTICE_TYPES)
    ended, _ = start(service, players), start(service, players)
    service.playing.resign(players[1], ended)
    kinds = sorted(service.store.get(keys.delivery(id))["notice"][0] for id in pending(service))
    assert kinds == ["deadline_near", "game_over", "turn", "turn"]
    redis.client.zadd(f"rftg:{keys.backlog(players[0])}", {"stale:member": 0})
    reindex(service, quietly)
    assert waiting(service, players[0]) == 4
    service.hooks.remove(players[0], hook["id"])
    assert (pending(service), waiting(service, players[0])) == ([], 0)
    assert not [work for work in service.store.due.everything() if work.kind == "delivery"]
