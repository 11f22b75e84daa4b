"""What one client can do to slow or exhaust a server, within the default limits.

Each function prepares the server and returns one step, which `fairness.py` repeats as fast as it is answered.
"""

import socket
import time
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from random import Random
from typing import Any

import orjson

from benchmarks.load.client import Client, Json
from engine.game.options import Options
from service.settings import Settings

# These are imported by name so that mypy does not check them, since the tests are not typed.
tables: Any = import_module("tests.support.tables")
dragging: Any = import_module("tests.support.dragging")
Step = Callable[[], object]
NDJSON = {"Accept": "application/x-ndjson"}


def hard_bots(client: Client) -> Step:
    bodies = [{"seats": [{"kind": "bot", "level": "hard"}] * 4}] * 100
    return lambda: client.post("/v1/games", bodies.pop()) if bodies else time.sleep(1)


def stalled_exports(client: Client) -> Step:
    _import_long_games(client, 8)
    connections: list[socket.socket] = []

    def stall() -> None:
        if len(connections) == 250:
            time.sleep(1)
            return
        connections.append(socket.create_connection(("127.0.0.1", client.connection.port)))
        connections[-1].sendall(b"GET /v1/replays HTTP/1.1\r\nHost: bench\r\nAccept: application/x-ndjson\r\n\r\n")

    return stall


def many_seats(client: Client) -> Step:
    return partial(_expect, {422}, client, "/v1/games", orjson.dumps({"seats": [{}] * 15_000}))


def duplicate_uploads(client: Client) -> Step:
    return partial(_expect, {200, 201, 429}, client, "/v1/replays", orjson.dumps(_long_game()))


def invalid_uploads(client: Client) -> Step:
    # The result is checked last, after every entry.
    return partial(_expect, {422, 429}, client, "/v1/replays", orjson.dumps(_long_game() | {"result": None}))


def uploads_over_the_quota(client: Client) -> Step:
    for _ in range(Settings().max_imports_per_day):
        client.send("/v1/replays", b"{}")
    return partial(_expect, {429}, client, "/v1/replays", orjson.dumps(_long_game()))


def exports_with_prompts(client: Client) -> Step:
    _import_long_games(client, 2)
    client.headers = NDJSON
    return partial(client.fetch, "/v1/replays?include=prompts")


def earlier_positions(client: Client) -> Step:
    game = _import_long_games(client, 1)
    return partial(client.fetch, f"/v1/games/{game['id']}?at={game['seq'] - 1}")


def joining_and_leaving(client: Client) -> Step:
    host = Client(client.connection.port).registered()
    game = host.post("/v1/games", {"seats": [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]})

    def come_and_go() -> None:
        for action in ("join", "leave"):
            _expect({200, 409, 429}, client, f"/v1/games/{game['id']}/{action}", b"{}")

    return come_and_go


NUISANCES = {
    "hard-bots": ("100 games of four hard bots", hard_bots),
    "stalled-exports": ("250 exports that are not read", stalled_exports),
    "many-seats": ("creating games of 15,000 seats", many_seats),
    "duplicate-uploads": ("uploading a duplicate replay", duplicate_uploads),
    "invalid-uploads": ("uploading an invalid replay", invalid_uploads),
    "uploads-over-quota": ("uploading replays over the quota", uploads_over_the_quota),
    "prompts": ("exports with include=prompts", exports_with_prompts),
    "positions": ("?at= on a game of 60 rounds", earlier_positions),
    "joining": ("joining and leaving a table", joining_and_leaving),
}


def _expect(statuses: set[int], client: Client, path: str, body: bytes) -> None:
    status, answer = client.send(path, body)
    assert status in statuses, answer


@cache
def _long_game() -> Json:
    """Return the replay of five players who pass for 60 rounds."""
    *_, table = tables.steps(tables.new_table(5, Options(expansion="gathering-storm")), Random(0), _dawdle)
    assert table.state.round == 60
    return tables.replay_of(table)


def _dawdle(prompt: Any, rng: Random) -> Any:
    return tables.random_move(prompt, rng) if prompt.kind == "action" else dragging.any_answer(prompt)


def _import_long_games(client: Client, count: int) -> Json:
    """Import copies that differ in a name, and return the last one."""
    for number in range(count):
        game = client.fetch("/v1/replays", orjson.dumps(_long_game()).replace(b'"Ada"', b'"Ada %d"' % number))
    return orjson.loads(game)
