"""Finding, creating and joining games, and withdrawing before they start."""

from dataclasses import replace
from typing import Any

from flask import Response

from api import views
from api.answers import json_response
from api.problems import GAME_ERRORS
from api.request_log import note
from api.resource import Call, Resource
from api.routes.players import find_player
from api.schemas.games import Game
from api.schemas.lobby import GameList, GamesQuery, NewGame, NewGameHeaders
from api.schemas.queries import KeyQuery
from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import clocks, lobby
from engine.table.bot_accounts import MOST_RATED_SECONDS
from engine.table.table import Occupant, Table
from engine.table.terms import RatingRange, clean_title
from service.games.hosting import new_seed

resource = Resource("lobby", "Finding, creating and joining games.")
INVITATION_ERRORS = ("blocked", "too_many_invitations")


@resource.operation(
    "GET", "/v1/games", "listGames", GameList, token="optional", query=GamesQuery, errors=("player_not_found",)
)
def list_games(call: Call) -> dict[str, Any]:
    """List games, newest first.

    They are the public ones and your own private ones.
    """
    query = call.query
    player = find_player(call, query["player"])["id"] if "player" in query else None
    games, next = call.service.listing.page(
        call.player, query.get("status"), player, query.get("open_seats"), query.get("cursor"), query["limit"]
    )
    return {"items": views.named(call, games), "next": next}


@resource.operation(
    "POST",
    "/v1/games",
    "createGame",
    Game,
    status=201,
    token="required",
    headers=NewGameHeaders,
    body=NewGame,
    errors=(
        "invalid_setup",
        "unknown_player",
        "idempotency_key_reused",
        "too_many_games",
        "store_full",
        "unsupported_log",
        *INVITATION_ERRORS,
    ),
    examples={
        "against a bot": {"seats": [{"kind": "me"}, {"kind": "bot", "level": "normal"}]},
        "advanced, with an open seat": {"seats": [{"kind": "me"}, {"kind": "open"}], "options": {"advanced": True}},
        "an expansion, with takeovers": {
            "seats": [{"kind": "me"}, {"kind": "bot"}, {"kind": "bot", "level": "easy"}],
            "options": {"expansion": "brink-of-war", "takeovers": True},
        },
        "for strong players, with a title": {
            "seats": [{"kind": "me"}, {"kind": "open"}],
            "title": "Friday night",
            "rating_range": {"min": 15},
        },
        "private, a day a move": {
            "seats": [{"kind": "me"}, {"kind": "invite", "player": "grace"}],
            "visibility": "private",
            "clock": {"seconds_per_move": 86400},
        },
    },
)
def create_game(call: Call) -> Response:
    """Create a game.

    It starts as soon as every seat is filled, and is cancelled if that has not happened by `expires_at`.
    A game of bots plays itself.
    """
    table = call.service.hosting.create(call.me, setup_from(call), call.headers.get("idempotency_key"))
    return created(call, table)


@resource.operation(
    "POST",
    "/v1/games/{id}/join",
    "joinGame",
    Game,
    token="required",
    query=KeyQuery,
    errors=(
        *GAME_ERRORS,
        *("no_open_seat", "not_invited", "too_many_games", "too_many_seat_changes", "unknown_player", "parent_deleted"),
        *("rating_out_of_range", "blocked"),
    ),
)
def join_game(call: Call, id: str) -> dict[str, Any]:
    """Accept an invitation, or take the first open seat.

    Joining again gives the seat that you already hold. A bot account needs an invitation to a public table of people.
    """
    return views.game_view(call, call.service.seating.join(call.me, id, call.query.get("key")))


@resource.operation(
    "POST",
    "/v1/games/{id}/decline",
    "declineGame",
    Game,
    token="required",
    errors=(*GAME_ERRORS, "not_invited", "already_started"),
)
def decline_game(call: Call, id: str) -> dict[str, Any]:
    """Refuse an invitation, which cancels the game."""
    return views.game_view(call, call.service.seating.decline(call.me, id))


@resource.operation(
    "POST",
    "/v1/games/{id}/leave",
    "leaveGame",
    Game,
    token="required",
    errors=(*GAME_ERRORS, "already_started", "too_many_seat_changes"),
)
def leave_game(call: Call, id: str) -> dict[str, Any]:
    """Give your seat back before the start.

    It opens again. Leaving a seat that you were invited to is declining it, which cancels the game for everybody.
    """
    return views.game_view(call, call.service.seating.leave(call.me, id))


@resource.operation(
    "POST",
    "/v1/games/{id}/cancel",
    "cancelGame",
    Game,
    token="required",
    errors=(*GAME_ERRORS, "not_creator", "already_started"),
)
def cancel_game(call: Call, id: str) -> dict[str, Any]:
    """Cancel a game that you created, before it starts."""
    return views.game_view(call, call.service.seating.cancel(call.me, id))


@resource.operation(
    "POST",
    "/v1/games/{id}/rematch",
    "rematchGame",
    Game,
    status=201,
    token="required",
    errors=(
        *GAME_ERRORS,
        *INVITATION_ERRORS,
        *("not_seated", "not_over", "invalid_setup", "too_many_games", "unknown_player", "store_full", "no_open_seat"),
    ),
)
def rematch_game(call: Call, id: str) -> Response:
    """Play again, on the same terms and with a fresh seed.

    The other players are invited. A game has one rematch, unless that is cancelled: asking again gives it, and if
    another player asked first, you join theirs.
    """
    return created(call, call.service.hosting.rematch(call.load(id), call.me))


def setup_from(call: Call) -> lobby.Setup:
    body, key = call.body, call.headers.get("idempotency_key")
    names = {number: seat["player"] for number, seat in enumerate(body["seats"]) if seat["kind"] == "invite"}
    former = call.service.hosting.former_guests(call.me, key, names) if key else {}
    seats = [_occupant(call, seat, former.get(number)) for number, seat in enumerate(body["seats"])]
    clock = body.get("clock")
    setup = lobby.Setup(
        seats=seats,
        options=Options(**body.get("options", {})),
        seed=bytes.fromhex(body["seed"]) if body.get("seed") else new_seed(),
        seed_chosen=bool(body.get("seed")),
        visibility=body.get("visibility", "public"),
        seconds_per_move=clock and clock["seconds_per_move"],
        title=clean_title(body["title"]),
        wants_rating=body.get("rated"),
        rating_range=None if body.get("rating_range") is None else RatingRange(**body["rating_range"]),
        bot_accounts=call.service.hosting.bot_accounts(call.me, seats, key),
    )
    # A fork's body has an `at`.
    return setup if "clock" in body else replace(setup, seconds_per_move=_usual_seconds(setup, is_fork="at" in body))


def _usual_seconds(setup: lobby.Setup, *, is_fork: bool) -> int | None:
    if not is_fork and replace(setup, seconds_per_move=MOST_RATED_SECONDS).is_rated_for_bots:
        return MOST_RATED_SECONDS
    return clocks.DEFAULT_SECONDS if sum(not seat.bot for seat in setup.seats) > 1 else None


def created(call: Call, table: Table) -> Response:
    note(game=table.id)
    response = json_response(views.game_view(call, table), 201)
    response.headers["Location"] = f"/v1/games/{table.id}"
    return response


def _occupant(call: Call, seat: dict[str, str], former_guest: str | None) -> Occupant:
    if seat["kind"] != "invite":
        return Occupant(call.me if seat["kind"] == "me" else None, seat.get("level"))
    if former_guest:
        return Occupant(invited=former_guest)
    guest = call.service.accounts.find(seat["player"], by_id=False)
    if guest is None:
        name = seat["player"]
        raise Refusal("unknown_player", f"There is no player “{name}” to invite.", reason="no_such_name", name=name)
    return Occupant(invited=guest["id"])
