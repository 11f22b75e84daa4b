"""A game's log, in pages or whole."""

from typing import Any

from flask import Response

from api import access
from api.access import GAME_ERRORS
from api.resource import Call, Resource, json_response
from api.schemas.games import ViewQuery
from api.schemas.logs import EntryList, EventsQuery, Replay
from engine.table.replay import replay
from engine.table.view import entries_seen_by
from service.store.connection import StoreError

resource = Resource("logs", "What happened in a game.")


@resource.operation(
    "GET", "/v1/games/{id}/events", "listEvents", EntryList, token="optional", query=EventsQuery, errors=GAME_ERRORS
)
def list_events(call: Call, id: str) -> dict[str, Any]:
    """List a game's log entries as you may see them.

    Until the game is over, whatever is secret from you is null.
    """
    games, after = call.service.games, call.query["after"]
    first = access.load(call, id)
    table = games.wait(first, lambda table: table.is_over or table.seq > after, call.query["wait"])
    last = after + call.query["limit"]
    try:
        entries = games.entries(table, after + 1, last) if table.seq > after else []
    except StoreError:
        if table is first:
            raise
        return {"items": [], "next": None}  # A wait that fails is still answered.
    return {
        "items": entries_seen_by(table, entries, access.seat(call, table)),
        "next": last if last < table.seq else None,
    }


@resource.operation(
    "GET", "/v1/games/{id}/replay", "getReplay", Replay, token="optional", query=ViewQuery, errors=GAME_ERRORS
)
def get_replay(call: Call, id: str) -> Response:
    """Download a game's replay.

    A finished game shows everything, its seed included. An unfinished one shows what you may see.
    """
    table = access.load(call, id)
    document = replay(table, call.service.games.entries(table), access.seat(call, table), access.names(call, table))
    response = json_response(document)
    response.headers.set("Content-Disposition", "attachment", filename=f"rftg-{table.id}.json")
    return response
