"""Notices to people who are at the table, with their deliveries run by hand on a real Redis."""

import random
import socket
from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from api.seen_prompts import note_prompt_in_answer
from engine.game import flow
from engine.game.options import Options
from engine.table import lobby, turns
from engine.table.table import Occupant
from service import keys
from service.notices import news
from service.notices.announcing import MOST_UNBUNDLED
from service.service import Service
from tests.support.deliveries import deliver_all, deliver_due, pending
from tests.support.tables import random_move


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


def start(service, players, **setup):
    seats = [Occupant(id) for id in players]
    return service.hosting.create(players[0], lobby.Setup(seats, Options(), bytes(32), **setup)).id


def move(service, game, seat, rng):
    table = service.games.load(game)
    chosen = random_move(flow.prompt_for(table.state, seat), rng)
    return service.playing.send_move(table.occupants[seat].player, game, chosen)


def resolve(service, game):
    return service.games.change(game, lambda draft: turns.resolve(draft.table, draft.now))


def next_step(service, game):
    """Have both players answer, and return the game with their next prompts."""
    for seat in (0, 1):
        move(service, game, seat, random.Random(0))
    return resolve(service, game)


def add(service, owner, url, format="slack", game=None):
    return service.hooks.add(owner, url, ["turn"], format, game, "en")


def see(service, table, player):
    service.hooks.seen_prompts.note(table, player)
    service.hooks.seen_prompts.drop_notices()


def later(service):
    """Send what is held, which takes one round to unpack and one to send."""
    for _ in range(2):
        deliver_all(service)


@pytest.mark.parametrize(("clock", "hold"), [(None, 60), (86400, 60), (40, 10)])
def test_a_turn_is_held_from_people_alone_and_for_less_under_a_short_clock(
    service, redis, players, receiver, clock, hold
):
    game = start(service, players, seconds_per_move=clock)
    for number in range(MOST_UNBUNDLED + 1):
        add(service, players[0], f"{receiver.url}/{number}", "json")
    add(service, players[0], receiver.url)
    deliver_due(service)
    receiver.received.clear()
    asked_at = datetime.fromisoformat(next_step(service, game).updated_at).timestamp()
    deliver_due(service)
    assert [request.body["type"] for request in receiver.received] == ["turn"] * (MOST_UNBUNDLED + 1)
    (held,) = pending(service)
    assert service.store.get(keys.delivery(held))["not_before"] == pytest.approx(asked_at + hold, abs=0.01)
    assert redis.client.zscore("rftg:due", f"delivery:{held}") == pytest.approx(asked_at + hold, abs=0.01)
    later(service)
    assert [request.path for request in receiver.received[MOST_UNBUNDLED + 1 :]] == ["/hook"]


def test_a_player_who_moved_long_ago_is_told_at_once(service, players, receiver, monkeypatch):
    monkeypatch.setattr(news, "AT_THE_TABLE", timedelta(seconds=-1))
    add(service, players[0], receiver.url)
    next_step(service, start(service, players))
    deliver_due(service)
    assert (len(receiver.received), pending(service)) == (1, [])


def test_seeing_a_prompt_drops_its_own_notice_and_no_other(service, players, receiver):
    game = start(service, players)
    add(service, players[0], receiver.url, game=game)
    add(service, players[1], f"{receiver.url}/own")
    earlier = next_step(service, game)
    table = next_step(service, game)
    assert len(table.awaited_people()) == 2
    see(service, earlier, players[0])
    see(service, table, players[1])
    later(service)
    assert [request.body["text"].partition(",")[0] for request in receiver.received] == ["ada"]
    assert service.store.sizes([keys.backlog(player) for player in players]) == [0, 0]


def test_in_a_slow_game_each_prompt_is_either_in_an_answer_or_in_a_notice(service, players, receiver):
    game, rng = start(service, players), random.Random(0)
    add(service, players[0], receiver.url, game=game)
    prompts = in_answers = 0
    while (table := resolve(service, game)).state.round <= 4 or not in_answers:
        later(service)
        seat, player = table.awaited_people()[0]
        answer = move(service, game, seat, rng)
        see(service, answer, player)
        prompts, in_answers = prompts + 1, in_answers + answer.state.seats[seat].waiting
    later(service)
    assert len(receiver.received) == prompts + len(table.awaited_people()) - in_answers


@pytest.mark.parametrize("hangs_up", [False, True])
def test_an_answer_without_a_wait_is_seen_only_if_its_client_is_there(
    service, players, receiver, monkeypatch, hangs_up
):
    game = start(service, players)
    add(service, players[0], receiver.url)
    table = next_step(service, game)
    ours, clients = socket.socketpair()
    with ours, clients:
        if hangs_up:
            clients.close()
        monkeypatch.setattr("api.seen_prompts.turn", lambda: SimpleNamespace(connection=ours))
        note_prompt_in_answer(SimpleNamespace(service=service, me=players[0], query={"wait": 0}), table)
    service.hooks.seen_prompts.drop_notices()
    later(service)
    assert len(receiver.received) == hangs_up


def test_noting_a_prompt_asks_redis_nothing(service, players, monkeypatch):
    table = next_step(service, start(service, players))
    reads = []
    monkeypatch.setattr("service.notices.seen.BATCH_SECONDS", 3600)
    monkeypatch.setattr(service.store, "get_all", lambda names: reads.append(names) or [None] * len(names))
    for player in players:
        service.hooks.seen_prompts.note(table, player)
    assert reads == []
    service.hooks.seen_prompts.drop_notices()
    assert len(reads) == 1


def test_deliveries_that_an_earlier_version_queued_go_out(service, players, receiver):
    game = start(service, players, seconds_per_move=86400)
    hook = service.hooks.add(players[0], receiver.url, ["turn", "deadline_near"], "discord", None, "en")
    later(service)
    receiver.received.clear()
    prompt = service.games.load(game).state.seats[0].prompts
    common = {"owner": players[0], "game": game, "seq": 2, "first_due": 2e9, "not_before": 0, "attempts": 0}
    single = common | {"hook": hook["id"], "notice": ["turn", 0, players[0], prompt, None]}
    bundle = common | {"hook": None, "notice": ["deadline_near", 0, players[0], prompt, None], "made_at": "9999"}
    for id, delivery in {"single": single, "bundle": bundle}.items():
        service.store.transact(lambda transaction, id=id, it=delivery: transaction.put(keys.delivery(id), it))
    later(service)
    assert ["against bob" in request.body["content"] for request in receiver.received] == [True, True]
