"""Reading server-sent events."""

import json

from tests.support.contract import check_shape
from tests.support.processes import PATIENCE


def open_stream(client, path, last_id=None):
    headers = {"Accept": "text/event-stream"} | ({} if last_id is None else {"Last-Event-ID": str(last_id)})
    return client.session.get(client.url + path, headers=headers, stream=True, timeout=PATIENCE)


def entries_of(response):
    assert response.headers["Content-Type"].startswith("text/event-stream"), response.text
    message = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.decode().partition(": ")
            message[name] = value
        elif "data" in message:
            entry = json.loads(message.pop("data"))
            check_shape("Entry", entry)
            assert int(message["id"]) == entry["seq"]
            yield entry
