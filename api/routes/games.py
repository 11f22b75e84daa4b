"""Creating, joining, reading and playing games."""

import secrets
from datetime import datetime
from typing import Any

from flask import Response

from api import access
from api.access import GAME_ERRORS
from api.resource import Call, Resource, json_response
from api.schemas.games import Game, GameQuery, NewGame, WaitQuery
from api.schemas.moves import NewMove
from engine.game.deck import SEED_BYTES
from engine.game.options import Options
from engine.game.prompts import Move
from engine.table import lobby, turns
from engine.table.table import Occupant, Table
from engine.table.view import view
from service.store.connection import StoreError

resource = Resource("games", "Creating, joining and playing games.")


@resource.operation(
    "POST",
    "/v1/games",
    "createGame",
    Game,
    status=201,
    token="required",
    body=NewGame,
    errors=("invalid_setup",),
    examples={
        "against a bot": {"seats": [{"kind": "me"}, {"kind": "bot", "level": "normal"}]},
        "advanced, with an open seat": {"seats": [{"kind": "me"}, {"kind": "open"}], "options": {"advanced": True}},
    },
)
def create_game(call: Call) -> Response:
    """Create a game.

    It starts as soon as every seat is filled. A game of bots alone plays itself.
    """
    body = call.body
    setup = lobby.Setup(
        seats=[Occupant(call.me if seat["kind"] == "me" else None, seat.get("level")) for seat in body["seats"]],
        options=Options(**body.get("options", {})),
        seed=bytes.fromhex(body["seed"]) if body["seed"] else secrets.token_bytes(SEED_BYTES),
        seed_chosen=body["seed"] is not None,
        visibility=body["visibility"],
    )
    table = call.service.games.create(call.me, setup)
    response = json_response(access.game_view(call, table), 201)
    response.headers["Location"] = f"/v1/games/{table.id}"
    return response


@resource.operation("GET", "/v1/games/{id}", "getGame", Game, token="optional", query=GameQuery, errors=GAME_ERRORS)
def get_game(call: Call, id: str) -> dict[str, Any]:
    """Read a game as you may see it."""
    return _view_after_wait(call, access.load(call, id))


@resource.operation(
    "POST", "/v1/games/{id}/join", "joinGame", Game, token="required", errors=(*GAME_ERRORS, "no_open_seat")
)
def join_game(call: Call, id: str) -> dict[str, Any]:
    """Take the first open seat.

    Joining again gives the seat that you already hold.
    """
    return access.game_view(call, access.change(call, id, lambda table, now: lobby.join(table, call.me, now)))


@resource.operation(
    "POST",
    "/v1/games/{id}/moves",
    "sendMove",
    Game,
    token="required",
    query=WaitQuery,
    body=NewMove,
    errors=(
        *GAME_ERRORS,
        *("not_seated", "not_playing", "already_answered", "too_many_replacements"),
        *("unknown_prompt", "unknown_option", "illegal_pick", "nothing_to_replace"),
    ),
    examples={
        "an action": {"prompt": "r1-action-2", "option": "settle"},
        "a world and its payment": {
            "prompt": "r3-settle-9",
            "option": "gem-world",
            "pick": ["drop-ships", "rebel-base"],
        },
        "a change of mind": {"prompt": "r3-settle-9", "option": "pass", "replaces": 41},
    },
)
def send_move(call: Call, id: str) -> dict[str, Any]:
    """Answer a prompt.

    The move is stored before any wait begins. Sending the move that stands again changes nothing, so it is always
    safe to retry. A refused move changes nothing either.
    """
    move = Move(call.body["prompt"], call.body["option"], call.body["pick"] or ())

    def play(table: Table, now: datetime) -> None:
        turns.play(table, turns.seat_held_by(table, call.me), move, "player", now, call.body["replaces"])

    return _view_after_wait(call, access.change(call, id, play))


def _view_after_wait(call: Call, table: Table) -> dict[str, Any]:
    after = call.query.get("after")

    def ready(table: Table) -> bool:
        if after is not None:
            return table.is_over or table.seq > after
        seat = access.seat(call, table)
        return table.is_over or (seat is not None and table.state.seats[seat].waiting)

    # The names are read first, so that there is an answer to give even if the store fails during the wait.
    names = access.names(call, table)
    later = call.service.games.wait(table, ready, call.query["wait"])
    if later.occupants != table.occupants:
        try:
            names = access.names(call, later)
        except StoreError:
            later = table
    return view(later, access.seat(call, later), names, call.words)
