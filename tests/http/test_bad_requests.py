import json
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.client import refusal

JSON = {"Content-Type": "application/json"}
CHUNKED = (
    b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n"
)


def register(client, data, headers=JSON):
    return client.send("POST", "/v1/players", data=data, headers=headers)


@pytest.mark.parametrize(
    "data",
    [b'{"name": "a"', b"{'name': 'a'}", b'{"name": NaN}', b'{"name": "\\ud800"}', b'{"name": "\xe9"}', b"[" * 60_000],
    ids=lambda data: str(data[:20]),
)
def test_broken_json(stranger, data):
    assert refusal(register(stranger, data)) == (400, "malformed_json")


@pytest.mark.parametrize("data", [b"", b"[]", b"null", b'"ada"', b'{"name": 7}', b'{"name": null}'])
def test_json_of_the_wrong_shape(stranger, data):
    assert refusal(register(stranger, data)) == (422, "invalid_request")


def test_a_body_as_windows_saves_it_reads_like_a_clean_one(stranger):
    data = '\ufeff{\r\n\t"name": "Zoé from a file"\r\n}\r\n'.encode()
    response = register(stranger, data, {"Content-Type": "Application/JSON; charset=UTF-8"})
    assert response.json()["name"] == "Zoé from a file"


@pytest.mark.parametrize("sent", ["text/plain", "application/x-www-form-urlencoded", None])
def test_a_wrong_content_type(stranger, sent):
    response = register(stranger, b'{"name": "a"}', {"Content-Type": sent})
    assert refusal(response) == (415, "unsupported_media_type")
    assert (sent or "none") in response.json()["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_64_kb_and_no_more(stranger, chunked):
    def send(size):
        data = f'{{"name": "padded {chunked}"}}'.encode().ljust(size)
        return register(stranger, iter([data]) if chunked else data)

    assert refusal(send(64 * 1024 + 1)) == (413, "body_too_large")
    assert refusal(send(100 * 1024)) == (413, "body_too_large")
    assert send(64 * 1024).status_code == 201


def test_unknown_fields_are_refused_by_name(stranger):
    response = stranger.send("POST", "/v1/players", {"name": "a", "nmae": "a"})
    assert response.json()["errors"] == [{"field": "nmae", "detail": "Unknown field."}]


@pytest.mark.parametrize(
    "query", ["wait=61", "wait=-1", "wait=nan", "wait=soon", "after=1.5", "after=" + "9" * 30, "view=all", "wiat=5"]
)
def test_a_bad_query_is_refused_by_name(stranger, duel, query):
    response = stranger.send("GET", f"/v1/games/{duel['id']}?{query}")
    assert refusal(response) == (422, "invalid_request")
    assert response.json()["errors"][0]["field"] == query.partition("=")[0]


def test_a_repeated_query_parameter_is_refused_and_not_half_obeyed(stranger):
    response = stranger.send("GET", "/v1/replays?seats=2&seats=3")
    assert response.json()["errors"] == [{"field": "seats", "detail": "Given more than once."}]


def test_head_gives_the_headers_of_a_get_and_no_body(stranger, duel):
    got, head = (requests.request(method, f"{stranger.url}/v1/games/{duel['id']}") for method in ("GET", "HEAD"))
    assert (head.status_code, head.content, int(head.headers["Content-Length"])) == (200, b"", len(got.content))
    assert head.headers.keys() == got.headers.keys()


@pytest.mark.parametrize("id", ["0" * 12, "nonsense", "%00", "%ff", "ゲーム", "a:b*"])
def test_a_missing_game(stranger, id):
    assert refusal(stranger.send("GET", f"/v1/games/{id}")) == (404, "game_not_found")


def test_a_missing_route_and_a_wrong_method(stranger):
    assert refusal(stranger.send("GET", "/v1/planets")) == (404, "not_found")
    response = stranger.send("PUT", "/v1/cards")
    assert refusal(response) == (405, "method_not_allowed")
    assert "GET" in response.headers["Allow"]


def test_a_deeply_nested_value(ada):
    data = b'{"seats": [{"kind": %b}, {"kind": "me"}]}' % (b"[" * 1000 + b"]" * 1000)
    assert refusal(ada.send("POST", "/v1/games", data=data, headers=JSON)) == (422, "invalid_request")


@pytest.mark.parametrize(
    ("request_bytes", "status", "code"),
    [
        (b"GET /v1/games/a b HTTP/1.1\r\n\r\n", 400, "bad_request"),
        (b"GET /v1/games/\xff HTTP/1.1\r\n\r\n", 400, "bad_request"),
        (b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: x\r\n\r\n", 400, "bad_request"),
        (CHUNKED + b"zz\r\n{}\r\n0\r\n\r\n", 400, "bad_request"),
        (CHUNKED + b"2\r\n{}\r\n0\r\nno colon\r\n\r\n", 400, "bad_request"),
        (b"GET /%b HTTP/1.1\r\n\r\n" % (b"a" * 5000), 414, "url_too_long"),
        (b"GET /healthz HTTP/1.1\r\nAuthorization: %b\r\n\r\n" % (b"a" * 9000), 431, "headers_too_large"),
    ],
    ids=["space", "raw byte", "length", "chunk size", "trailer", "long URL", "long header"],
)
def test_what_is_not_http_gets_a_problem_document_too(server, request_bytes, status, code):
    with socket.create_connection(("127.0.0.1", urlsplit(server).port)) as connection:
        connection.sendall(request_bytes)
        response = HTTPResponse(connection)
        response.begin()
        assert (response.status, response.headers["Content-Type"]) == (status, "application/problem+json")
        assert json.load(response)["code"] == code
