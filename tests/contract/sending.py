"""Sending the access matrix's requests, and checking what comes back."""

from api.problems import CODES
from tests.support.contract import check_answer
from tests.support.processes import PATIENCE

MISSING = "0" * 12


def send(reader, method, path, query, body, accept, last_seq):
    headers = {"Accept": accept or "*/*"}
    url = f"{reader.url}{path}?{query}"
    with reader.session.request(method, url, json=body, headers=headers, stream=True, timeout=PATIENCE) as response:
        if response.headers.get("Content-Type", "").startswith("text/event-stream"):
            return response, stream_until(response, last_seq)
        check_answer(method, path, response)
        return response, response.content.decode()


def stream_until(response, seq):
    """Read an event stream up to entry `seq`. A running game's stream has no end."""
    data = b""
    for chunk in response.iter_content(None):
        data += chunk
        if b"id: %d\n" % seq in data and data.endswith(b"\n\n"):
            return data.decode()
    raise AssertionError(f"The stream ended before entry {seq}.")


def check_outcome(response, text, expected):
    if isinstance(expected, int):
        assert response.status_code == expected, text
    else:
        assert (response.status_code, response.json().get("code")) == (CODES[expected][0], expected)


def check_as_if_missing(id, response, text, reader, method, path, query, body, accept):
    """Check that the answer is the one that an id of nothing gets."""
    body = body and {field: MISSING if value == id else value for field, value in body.items()}
    twin, twin_text = send(reader, method, path.replace(id, MISSING), query.replace(id, MISSING), body, accept, 0)
    assert (response.status_code, text.replace(id, MISSING)) == (twin.status_code, twin_text)
    each_its_own = {"Date": "", "X-Request-Id": ""}
    assert dict(response.headers) | each_its_own == dict(twin.headers) | each_its_own
