"""What a channel is spared, and what it is still told, on the whole stack."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from cli.private_redis import running_private_redis
from service import keys
from service.service import Service
from service.settings import Settings
from tests.support.client import ME, OPEN, Client, any_move
from tests.support.processes import PATIENCE, eventually
from tests.support.receiver import hook_receiver


def end_holds(service, owner, count):
    """Wait until only so many notices are held. Then leave them to the sweeper, as if their minute were over."""
    eventually(lambda: service.store.sizes([keys.backlog(owner)]) == [count])

    def hasten(transaction):
        for id in transaction.lowest(keys.backlog(owner), count):
            transaction.put(keys.delivery(id), transaction.get(keys.delivery(id)) | {"not_before": 0})
            transaction.schedule("delivery", id, time.time())

    service.store.transact(hasten)


def test_a_burst_of_turns_is_one_line_while_a_program_hears_of_each_prompt(ada, bob, receiver):
    game = bob.join(ada.create(ME, OPEN, title="Friday final", seed="01" * 32))
    with hook_receiver() as program:
        ada.post("/v1/hooks", {"url": receiver.url, "format": "discord", "game": game["id"]})
        ada.post("/v1/hooks", {"url": program.url, "game": game["id"], "events": ["turn"]})
        first = {receiver.take().body["content"].partition(",")[0] for _ in range(2)}
        assert len(first) == 2
        for _ in range(8):
            player = (ada, bob)[program.take().body["data"]["seat"]]
            player.move(player.read(game))
    bob.act(game, "resign")
    assert "Game “Friday final” with " in receiver.take().body["content"]
    assert len(receiver.received) == 3


def test_only_those_whose_answer_did_not_bring_them_the_prompt_are_told_of_it(server, data_dir, receiver):
    players = waits, repeats, hangs_up, leaves = [Client(server).register() for _ in range(4)]
    game = waits.create(ME, OPEN, OPEN, OPEN)
    for player in players[1:]:
        player.join(game)
    waits.post("/v1/hooks", {"url": receiver.url, "format": "slack", "game": game["id"], "events": ["turn"]})
    moves = {player: any_move(player.read(game)["you"]["prompt"]) for player in players}

    def told(count):
        return {receiver.take().body["text"].partition(",")[0] for _ in range(count)}

    assert told(4) == {player.name for player in players}
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(waits.move, game, moves[waits], wait=PATIENCE)
        repeats.move(game, moves[repeats])
        with closing(HTTPConnection(server.removeprefix("http://").rstrip("/"))) as connection:
            headers = {"Authorization": f"Bearer {hangs_up.token}", "Content-Type": "application/json"}
            path = f"/v1/games/{game['id']}/moves?wait={PATIENCE}"
            connection.request("POST", path, json.dumps(moves[hangs_up]), headers)
            eventually(lambda: sum(seat["waiting"] for seat in leaves.read(game)["seats"]) == 1)
        assert leaves.move(game, moves[leaves])["you"]["prompt"] is None
        assert answer.result()["you"]["prompt"]
    assert repeats.move(game, moves[repeats])["you"]["prompt"]
    service = Service(Settings(running_private_redis(data_dir)))
    end_holds(service, waits.id, count=2)
    assert told(2) == {hangs_up.name, leaves.name}
    eventually(lambda: service.store.sizes([keys.backlog(waits.id)]) == [0])
    assert len(receiver.received) == 6
    for player in players:
        player.act(game, "resign")
