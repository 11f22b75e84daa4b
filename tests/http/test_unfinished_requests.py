"""Requests that are never finished lose their connections once they hold too much, and nobody else does."""

import json
import select
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest

from api.sharing.intake import MOST_HELD_BYTES
from tests.support.client import ME, OPEN, Client
from tests.support.processes import PATIENCE, Rftg, eventually, redis_server
from tests.support.tables import finished_table, replay_of

FILLER = b"X-Filler: %b\r\n" % (b"a" * 8000)


@pytest.fixture(scope="module")
def server():
    """Run one API process behind a proxy, so that all requests meet and a test can give them addresses."""
    settings = {"RFTG_API_PROCESSES": 1, "RFTG_PROXIES": 1}
    with redis_server() as redis, Rftg("api", "--port", 0, REDIS_URL=redis.url, **settings) as api:
        yield api.url
        assert "Traceback" not in api.output


@pytest.fixture
def send(server):
    with ExitStack() as stack:

        def send(data):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(server).port), PATIENCE))
            with suppress(ConnectionError):
                connection.sendall(data)
            return connection

        yield send


def post(path, length, token="", address="192.0.2.1"):
    fields = f"Authorization: Bearer {token}\r\nX-Forwarded-For: {address}\r\nContent-Type: application/json\r\n"
    return f"POST {path} HTTP/1.1\r\nHost: test\r\n{fields}Content-Length: {length}\r\n\r\n".encode()


def answer(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.load(response)


def ended(connections):
    """Return the connections that the server has answered or closed."""
    poll = select.poll()
    for connection in connections:
        poll.register(connection, select.POLLIN)
    ready = dict(poll.poll(0))
    return [connection for connection in connections if connection.fileno() in ready]


def test_long_cookies_pass_again_and_again_but_headers_have_a_limit_together(send):
    head = b"GET /healthz HTTP/1.1\r\nHost: test\r\nCookie: %b\r\n%b" % (b"a" * 8000, FILLER * 2)
    connection = send(b"")
    for _ in range(3):
        connection.sendall(head + b"\r\n")
        assert answer(connection)[0] == 200
    assert answer(send(head + FILLER * 2))[1]["code"] == "headers_too_large"


def test_a_body_that_is_refused_unread_is_not_taken_for_headers(send):
    connection = send(post("/v1/games", 200_000) + b" " * 200_000)
    assert answer(connection)[0] == 401
    connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n")
    assert answer(connection)[0] == 200


@pytest.mark.parametrize(
    "unfinished",
    [b"GET /healthz HTTP/1.1\r\n" + FILLER * 4, post("/v1/players", 65_000) + b" " * 64_000],
    ids=["heads", "bodies"],
)
def test_many_large_ones_are_cut_off_and_waits_and_small_ones_stay(ada, send, unfinished):
    game, body = ada.create(ME, OPEN), json.dumps({"seats": [ME, OPEN]}).encode()
    idle, slow = send(b""), send(post("/v1/games", len(body), ada.token) + body[:1])
    wait = send(f"GET /v1/games/{game['id']}?wait=60 HTTP/1.1\r\nHost: test\r\n\r\n".encode())
    large = [send(unfinished) for _ in range(400)]
    eventually(lambda: len(ended(large)) >= 40)
    assert not ended([idle, slow, wait])
    slow.sendall(body[1:])
    ada.act(game, "cancel")
    assert (answer(slow)[0], answer(wait)[1]["status"]) == (201, "cancelled")


def test_the_address_with_most_unfinished_uploads_loses_some_and_others_can_upload(server, ada, send):
    replay = json.dumps(replay_of(finished_table())).encode().ljust(6_000_000)
    slow = send(post("/v1/replays", len(replay), ada.token, "192.0.2.2") + replay[:-1])
    accounts = [Client(server).register() for _ in range(10)]
    stalled = [send(post("/v1/replays", 16_000_000, each.token) + b" " * 4_000_000) for each in accounts]
    eventually(lambda: len(ended(stalled)) >= len(stalled) - (MOST_HELD_BYTES - len(replay)) // 4_000_000)
    cut = ended(stalled)[0]
    status, problem = answer(cut)
    assert (status, "unfinished requests" in problem["detail"]) == (503, True)
    assert accounts[stalled.index(cut)].post("/v1/replays", replay_of(finished_table(seed=1)))["imported"]
    slow.sendall(replay[-1:])
    assert answer(slow)[0] == 201
