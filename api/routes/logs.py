"""A game's log: in pages or as a stream."""

from datetime import UTC, datetime, timedelta
from typing import Any

from flask import Response, request

from api import views
from api.event_stream import MEDIA_TYPE, entries_for, event_stream
from api.long_polls import long_poll
from api.problems import GAME_ERRORS
from api.resource import Call, Resource
from api.schemas.logs import EntryList, EventsHeaders, EventsQuery, Ticket
from engine.table.table import Entry, Table
from engine.table.times import stamp
from service.accounts.tokens import TICKET_SECONDS

resource = Resource("logs", "What happened in a game.")


@resource.operation(
    "GET",
    "/v1/games/{id}/events",
    "listEvents",
    EntryList,
    token="optional",
    query=EventsQuery,
    headers=EventsHeaders,
    errors=(*GAME_ERRORS, "invalid_position", "not_over"),
    media_types=(MEDIA_TYPE,),
    also={204: "For a stream: the game is over, and you have every entry."},
)
def list_events(call: Call, id: str) -> Response | dict[str, Any]:
    """List or follow a game's log entries as you may see them.

    Until the game is over, whatever is secret from you is null. After it everything shows, unless you ask for one
    `seat`. With `Accept: text/event-stream`, each entry is one message whose id is its `seq`, and the stream closes
    after the game's last.
    """
    if "ticket" in call.query:
        call.credential = call.service.tokens.redeem(call.query["ticket"], id)
        call.caller = call.me
    after, table = call.query["after"], call.load(id)
    views.seat(call, table)  # A stream could not refuse it later.
    if request.accept_mimetypes.best_match(["application/json", MEDIA_TYPE]) == MEDIA_TYPE:
        return event_stream(call, table, call.headers.get("last_event_id", after))
    last = after + call.query["limit"]

    def read() -> tuple[Table, list[Entry]]:
        table = call.load(id)
        return table, entries_for(call, table, after, last)

    first = table, entries_for(call, table, after, last)
    table, entries = long_poll(call, id, first, read, lambda page: page[0].is_over or page[1])
    return {"items": entries, "next": last if last < table.seq else None}


@resource.operation("POST", "/v1/games/{id}/tickets", "createTicket", Ticket, 201, token="required", errors=GAME_ERRORS)
def create_ticket(call: Call, id: str) -> dict[str, Any]:
    """Get a URL for this game's event stream that holds no token.

    A browser's `EventSource` cannot send headers. For a day, the ticket reads this game's log as you see it, and does
    nothing else.
    """
    assert call.credential
    expires = (datetime.now(UTC) + timedelta(seconds=TICKET_SECONDS)).replace(microsecond=0)
    ticket = call.service.tokens.issue_ticket(call.credential, call.load(id).id, int(expires.timestamp()))
    return {"ticket": ticket, "url": f"/v1/games/{id}/events?ticket={ticket}", "expires_at": stamp(expires)}
