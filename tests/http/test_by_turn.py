"""Whole games among clients that are told of their turns in different ways, or that never move."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import islice
from time import sleep

from standardwebhooks import Webhook

from tests.support.client import ME, OPEN, Client, any_move, invite
from tests.support.contract import check_shape
from tests.support.processes import PATIENCE
from tests.support.streams import entries_of, open_stream


def by_inbox(client, game):
    rng = random.Random(1)
    for _ in range(5 * PATIENCE):
        for turn in client.get("/v1/me/turns", wait=1)["items"]:
            if turn["type"] == "invitation":
                client.join(turn["game"])
            else:
                client.move(turn["game"], any_move(turn["game"]["you"]["prompt"], rng))
            break
        else:
            if client.get("/v1/games", player=client.name, status="finished")["items"]:
                return
    raise AssertionError("the game never ended")


def by_stream(client, game):
    """Play by the event stream as a browser would, with a ticket and no token. Hang up after every few entries."""
    rng, seen, browser = random.Random(2), [], Client(client.url)
    seat = client.join(game)["you"]["seat"]
    url = client.act(game, "tickets")["url"]
    for connections in range(1, 1000):
        with open_stream(browser, url, seen[-1] if seen else None) as response:
            if response.status_code == 204:
                return seen, connections
            for entry in islice(entries_of(response), rng.randint(1, 6)):
                seen.append(entry["seq"])
                asked = any(event["type"] == "prompted" and seat in event["seats"] for event in entry["events"])
                if asked and (view := client.read(game))["you"]["prompt"]:
                    client.move(view, any_move(view["you"]["prompt"], rng))
    raise AssertionError("the stream never ended")


def by_hooks(client, receiver, secret):
    rng = random.Random(3)
    while True:
        request = receiver.take()
        notice = Webhook(secret).verify(request.raw, request.headers)
        check_shape("Notice", notice)
        game = {"id": notice["data"]["game"]}
        if request.status != 200:
            continue
        if notice["type"] == "game_over":
            return
        if notice["type"] == "invited":
            client.join(game)
        elif (view := client.read(game))["you"]["prompt"]:
            client.move(view, any_move(view["you"]["prompt"], rng))


def test_a_game_is_finished_by_an_inbox_a_stream_that_is_cut_and_hooks_that_fail_half_the_time(server, ada, receiver):
    inbox, stream, hooks = (Client(server).register() for _ in range(3))
    coin = random.Random(0)
    receiver.answer = lambda: coin.choice((200, 500))
    secret = hooks.post("/v1/hooks", {"url": receiver.url})["secret"]
    game = ada.create(invite(inbox), invite(stream), invite(hooks), seed="cd" * 32)
    with ThreadPoolExecutor(3) as pool:
        playing = [
            pool.submit(by_inbox, inbox, game),
            pool.submit(by_stream, stream, game),
            pool.submit(by_hooks, hooks, receiver, secret),
        ]
        _, (seen, connections), _ = (future.result() for future in playing)
    end = ada.read(game)
    assert end["result"]["reason"] in ("tableau", "pool")
    assert seen == list(range(1, end["seq"] + 1))
    assert connections > 20
    assert sum(request.status == 500 for request in receiver.received) > 10


def test_a_game_in_which_nobody_moves_ends_by_itself(ada, bob):
    game = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 5}))
    end = ada.read(game, wait=PATIENCE, after=10_000)
    assert (end["result"]["reason"], end["result"]["winners"], end["result"]["ranks"]) == ("abandoned", [], [1, 1])
    assert [seat["left"] for seat in end["seats"]] == ["forfeited"] * 2
    missed = [entry["seat"] for entry in ada.entries(game) if (entry["type"], entry["by"]) == ("move", "timeout")]
    assert sorted(missed) == [0, 0, 0, 1, 1, 1]


def test_a_move_that_races_its_own_deadline_counts_once(server):
    players = [Client(server).register() for _ in range(16)]

    def race(number):
        player = players[number]
        game = player.create(ME, {"kind": "bot"}, clock={"seconds_per_move": 5})
        move = any_move(game["you"]["prompt"], random.Random(number))
        # From just before the deadline until after it has surely been enforced.
        until_deadline = datetime.fromisoformat(game["seats"][0]["deadline"]) - datetime.now(UTC)
        sleep(max(0, until_deadline.total_seconds() + 0.12 * number - 0.1))
        response = player.try_move(game, move)
        (answer,) = (
            entry for entry in player.entries(game) if (entry.get("move") or {}).get("prompt") == move["prompt"]
        )
        if response.ok:
            assert answer["move"] == move
        else:
            assert (answer["by"], response.json()["standing"]) == (
                "timeout",
                {"seq": answer["seq"], "move": answer["move"]},
            )
        player.act(game, "resign")

    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(race, range(len(players))))
