"""A client with long lists or many connections holds nobody up, and gets no new errors for it."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from marshmallow import fields, validate

from api.routes.all import RESOURCES
from api.sharing.pacing import EXPORTS_AT_ONCE, REQUESTS_AT_ONCE
from tests.support.client import ME, OPEN, Client, bot
from tests.support.processes import PATIENCE, eventually

# Enough to fill a caller's places in both API processes, most likely.
MANY = 6 * REQUESTS_AT_ONCE


def fields_in(schema):
    for variant in getattr(schema, "type_schemas", {}).values():
        yield from fields_in(variant())
    for field in schema.fields.values():
        yield field
        if isinstance(inner := getattr(field, "inner", field), fields.Nested):
            yield from fields_in(inner.schema)


def test_every_collection_in_a_request_has_a_longest_length():
    bodies = [each.body() for resource in RESOURCES for each, _ in resource.operations if not each.file_limit]
    found = [field for body in bodies for field in fields_in(body) if isinstance(field, (fields.List, fields.Mapping))]
    assert {"seats", "pick", "pay", "events"} <= {field.name for field in found}
    for field in found:
        assert any(isinstance(check, validate.Length) and check.max for check in field.validators), field.name


@pytest.mark.parametrize(
    ("method", "path", "name", "rest"),
    [
        ("POST", "/v1/games", "seats", {}),
        ("POST", "/v1/games/any/forks", "seats", {"at": 1}),
        ("POST", "/v1/games/any/moves", "pick", {"prompt": "any", "option": "any"}),
        ("PUT", "/v1/games/any/plans", "plans", {"round": 1}),
        ("POST", "/v1/hooks", "events", {"url": "https://hook.invalid/"}),
    ],
)
def test_a_lists_length_is_checked_before_its_items(ada, method, path, name, rest):
    errors = ada.send(method, path, rest | {name: [{}] * 15_000}).json()["errors"]
    assert [error["field"] for error in errors] == [name]


def test_waits_and_unfinished_bodies_do_not_hold_up_their_callers_other_requests(server, ada):
    game, address = ada.create(ME, OPEN), urlsplit(server)
    head = f"HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {ada.token}\r\n"
    unfinished = "Content-Type: application/json\r\nContent-Length: 100\r\n\r\n{"
    with ExitStack() as stack:

        def send_many(request):
            for _ in range(MANY):
                connection = socket.create_connection((address.hostname, address.port), PATIENCE)
                stack.enter_context(connection).sendall(request.encode())
                yield connection

        waits = [
            *send_many(f"GET /v1/games/{game['id']}?wait=60 {head}\r\n"),
            *send_many(f"GET /v1/games/{game['id']}/events {head}Accept: text/event-stream\r\n\r\n"),
        ]
        for path in ("/v1/games", "/v1/replays"):
            list(send_many(f"POST {path} {head}{unfinished}"))
        assert ada.act(game, "cancel")["status"] == "cancelled"
        for connection in waits:
            heard = b""
            while b'"cancelled"' not in heard:
                more = connection.recv(65536)
                assert more
                heard += more


def test_more_exports_than_a_caller_has_places_all_arrive_whole(server, ada):
    ada.act(ada.create(ME, bot()), "resign")
    eventually(lambda: ada.get("/v1/replays", player=ada.name)["items"])

    def export(_):
        session = Client(server).with_token(ada.token).session
        url = f"{server}/v1/replays?player={ada.name}"
        return session.get(url, headers={"Accept": "application/x-ndjson"}, timeout=PATIENCE).json()["format"]

    with ThreadPoolExecutor(MANY) as pool:
        assert set(pool.map(export, range(2 * EXPORTS_AT_ONCE + 1))) == {"rftg-replay"}
