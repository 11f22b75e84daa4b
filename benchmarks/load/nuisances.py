"""What one client can do to slow or exhaust a server, within the default limits.

Each function prepares the server and returns one step, which `fairness.py` repeats as fast as it is answered.
"""

import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import cycle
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
    return _left_open(
        client, [b"GET /v1/replays HTTP/1.1\r\nHost: bench\r\nAccept: application/x-ndjson\r\n\r\n"] * 250
    )


def unfinished_headers(client: Client) -> Step:
    # The first are over the limit of one request's headers, and the others are just within it.
    heads = [b"GET /healthz HTTP/1.1\r\n" + b"X-Filler: %b\r\n" % (b"a" * 8000) * count for count in (90, 4)]
    return _left_open(client, heads[:1] * 200 + heads[1:] * 3000)


def unfinished_bodies(client: Client) -> Step:
    return _left_open(client, [_post_head("/v1/players", {}, 65_000) + b" " * 64_000] * 1500)


def unfinished_uploads(client: Client) -> Step:
    accounts = [Client(client.connection.port).registered() for _ in range(10)]
    heads = [_post_head("/v1/replays", account.headers, 16_000_000) for account in accounts]
    return _left_open(client, [head + b" " * 15_000_000 for head in heads])


def many_hooks(client: Client) -> Step:
    # The receiver is a socket of the benchmark's own, which never answers.
    receiver = socket.create_server(("127.0.0.1", 0))
    for number in range(Settings().max_hooks):
        url = f"http://127.0.0.1:{receiver.getsockname()[1]}/{number}"
        _expect({201}, client, "/v1/hooks", orjson.dumps({"url": url}))
    games = iter(range(Settings().max_open_games))

    def create(keeping_open: socket.socket) -> None:
        if next(games, None) is None:
            time.sleep(1)
        else:
            client.create()

    return partial(create, receiver)


def moves_in_many_games(client: Client) -> Step:
    games = cycle([client.create() for _ in range(Settings().max_open_games)])

    def move() -> None:
        if (game := client.read(next(games)))["you"]["prompt"]:
            client.move(game)

    return move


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
    "unfinished-headers": ("3,200 unfinished heads", unfinished_headers),
    "unfinished-bodies": ("1,500 unfinished bodies", unfinished_bodies),
    "unfinished-uploads": ("10 accounts' unfinished uploads", unfinished_uploads),
    "many-hooks": ("600 hooks and 500 games", many_hooks),
    "many-moves": ("moves in 500 games", moves_in_many_games),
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


def _left_open(client: Client, requests: Sequence[bytes]) -> Step:
    """Send each request on a connection of its own, which is then neither read nor closed."""
    connections: list[socket.socket] = []

    def send() -> None:
        if len(connections) == len(requests):
            time.sleep(1)
            return
        connections.append(socket.create_connection(("127.0.0.1", client.connection.port)))
        with suppress(ConnectionError):  # The server may turn it away.
            connections[-1].sendall(requests[len(connections) - 1])

    return send


def _post_head(path: str, headers: dict[str, str], length: int) -> bytes:
    fields = headers | {"Host": "bench", "Content-Type": "application/json", "Content-Length": str(length)}
    return "\r\n".join([f"POST {path} HTTP/1.1", *map(": ".join, fields.items()), "\r\n"]).encode()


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
