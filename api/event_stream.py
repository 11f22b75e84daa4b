"""A game's log as readers get it: in words, and as server-sent events."""

from collections.abc import Generator, Iterator

import orjson
from flask import Response

from api import views
from api.long_polls import hears
from api.resource import Call
from api.sharing.pacing import turn
from engine.refusal import Refusal
from engine.table.table import Entry, Table
from engine.table.view import entries_seen_by, named_in, narrator_for
from engine.text.log import narrated
from service.games.waiting import Waiter
from service.store.connection import StoreError

MEDIA_TYPE = "text/event-stream"
# Often enough for proxies to keep the connection, and to notice a reader who has gone.
PING_SECONDS = 15
RECONNECT_MS = 1000


def entries_for(call: Call, table: Table, after: int, last: int | None = None) -> list[Entry]:
    if table.seq <= after:
        return []
    entries = call.service.games.entries(table, after + 1, last)
    entries = entries_seen_by(table, entries, views.seat(call, table), as_seen=views.as_seen(call, table))
    narrator = narrator_for(table, call.service.accounts.names(named_in(table, entries)), call.words)
    return [narrated(entry, narrator) for entry in entries]


def event_stream(call: Call, table: Table, after: int) -> Response:
    if table.is_over and after >= table.seq:
        return Response(status=204)  # This is what stops an EventSource from reconnecting.
    waiter = call.service.waiter(call.caller, table.id)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(_events(call, table.id, after, waiter), headers=headers, mimetype=MEDIA_TYPE)
    response.call_on_close(waiter.close)
    return response


def _events(call: Call, game: str, after: int, waiter: Waiter) -> Iterator[bytes]:
    yield b"retry: %d\n\n" % RECONNECT_MS
    has_news = True
    while not call.service.store.hints.closed:
        turn().work()
        try:
            waiter.keep_place()
            # A ping reads nothing, or thousands of idle streams would keep the process busy.
            after, is_over = (yield from _news(call, game, after)) if has_news else (after, False)
            has_news = False
            if is_over:
                return
        except Refusal:
            return  # The reader may no longer see it, and learns why on reconnecting.
        except StoreError:
            pass  # Any news is still to be read.
        if hears(waiter, PING_SECONDS):
            has_news = True
        else:
            yield b": ping\n\n"


def _news(call: Call, game: str, after: int) -> Generator[bytes, None, tuple[int, bool]]:
    """Yield the new entries. This is apart from the loop, so that a waiting stream holds on to no entries."""
    if call.credential:
        call.service.tokens.check(call.credential.token_hash)
    table = call.load(game)
    # As one piece of text, which is all that a reader who stalls then holds.
    yield b"".join(
        b"id: %d\ndata: %b\n\n" % (entry["seq"], orjson.dumps(entry)) for entry in entries_for(call, table, after)
    )
    yield b""  # Or the web server would hold on to that text during the wait.
    return max(after, table.seq), table.is_over
