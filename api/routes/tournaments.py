"""Creating, finding, entering and following tournaments."""

from collections.abc import Callable
from typing import Any

from flask import Response

from api.answers import json_response
from api.downloads import download
from api.long_polls import long_poll
from api.problems import TOURNAMENT_ERRORS
from api.resource import Call, Resource
from api.routes.players import find_player
from api.schemas import tournaments as shapes
from api.schemas.tournament_requests import (
    HistoryQuery,
    NewEntrant,
    NewTournament,
    NewTournamentHeaders,
    StartQuery,
    TournamentKeyQuery,
    TournamentQuery,
    TournamentsQuery,
)
from engine.game.options import Options
from engine.table.clocks import DEFAULT_SECONDS
from engine.table.terms import clean_title
from service import keys
from service.tournaments import history, listing
from service.tournaments.standings_file import standings_csv
from service.tournaments.terms import Terms
from service.tournaments.tournament import Tournament
from service.tournaments.view import view

resource = Resource("tournaments", "Creating, entering and following tournaments.")


@resource.operation(
    "GET",
    "/v1/tournaments",
    "listTournaments",
    shapes.TournamentList,
    token="optional",
    query=TournamentsQuery,
    errors=("player_not_found",),
)
def list_tournaments(call: Call) -> dict[str, Any]:
    """List tournaments, newest first.

    They are the public ones, and the private ones that you organise or have entered.
    """
    query = call.query
    people = {role: find_player(call, query[role])["id"] for role in ("player", "organiser") if role in query}
    wanted = listing.Wanted(query.get("status"), **people)
    items, next = listing.page(call.service.accounts, call.player, wanted, query.get("cursor"), query["limit"])
    return {"items": items, "next": next}


@resource.operation(
    "POST",
    "/v1/tournaments",
    "createTournament",
    shapes.Tournament,
    status=201,
    token="required",
    headers=NewTournamentHeaders,
    body=NewTournament,
    errors=(
        *("invalid_setup", "idempotency_key_reused", "too_many_tournaments"),
        *("unknown_player", "store_full", "unsupported_log"),
    ),
    examples={
        "a league": {"name": "Autumn league", "format": "round_robin"},
        "an evening at tables of four": {
            "name": "Friday Swiss",
            "format": "swiss",
            "table_size": 4,
            "rounds": 3,
            "clock": {"seconds_per_move": 120},
        },
        "a private cup, with bots": {"name": "Cup", "format": "knockout", "visibility": "private", "allow_bots": True},
    },
)
def create_tournament(call: Call) -> Response:
    """Create a tournament.

    You are its organiser. To play in it, join it too. It is cancelled if you have not started it by `expires_at`.
    """
    body = call.body
    terms = Terms(
        name=clean_title(body["name"]) or "",
        format=body["format"],
        table_size=body["table_size"],
        rounds=body["rounds"],
        options=Options(**body.get("options", {})),
        seconds_per_move=body["clock"]["seconds_per_move"] if "clock" in body else DEFAULT_SECONDS,
        visibility=body["visibility"],
        wants_rating=body.get("rated"),
        allow_bots=body["allow_bots"],
    )
    tournament = call.service.organising.create(call.me, terms, call.headers.get("idempotency_key"))
    response = json_response(shown(call, tournament), 201)
    response.headers["Location"] = f"/v1/tournaments/{tournament.id}"
    return response


@resource.operation(
    "GET",
    "/v1/tournaments/{id}",
    "getTournament",
    shapes.Tournament,
    token="optional",
    query=TournamentQuery,
    errors=TOURNAMENT_ERRORS,
)
def get_tournament(call: Call, id: str) -> dict[str, Any]:
    """Read a tournament, with its standings and its rounds."""
    after = call.query.get("after")
    return _awaited(call, _load(call, id), lambda found: found.is_over or (after is not None and found.seq > after))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/join",
    "joinTournament",
    shapes.Tournament,
    token="required",
    query=TournamentKeyQuery,
    body=NewEntrant,
    errors=(
        *TOURNAMENT_ERRORS,
        *("already_started", "not_playing", "tournament_full", "bots_not_allowed", "removed_from_tournament"),
        *("blocked", "not_organiser", "too_many_tournaments", "too_many_seat_changes", "unknown_player"),
    ),
    examples={"yourself": {}, "a built-in level": {"level": "normal"}},
)
def join_tournament(call: Call, id: str) -> dict[str, Any]:
    """Enter a tournament, before it starts.

    Joining again changes nothing. With `level`, the organiser enters a built-in level instead.
    """
    if level := call.body.get("level"):
        return shown(call, call.service.organising.enter_level(call.me, id, level, call.query.get("key")))
    return shown(call, call.service.joining.join(call.me, id, call.query.get("key")))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/leave",
    "leaveTournament",
    shapes.Tournament,
    token="required",
    errors=TOURNAMENT_ERRORS,
)
def leave_tournament(call: Call, id: str) -> dict[str, Any]:
    """Leave a tournament.

    After the start, this is a withdrawal, and cannot be undone. You resign your running game and are not paired again.
    """
    return shown(call, call.service.joining.leave(call.me, id))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/start",
    "startTournament",
    shapes.Tournament,
    token="required",
    query=StartQuery,
    errors=(*TOURNAMENT_ERRORS, "not_organiser", "too_few_entrants", "not_playing", "store_full"),
)
def start_tournament(call: Call, id: str) -> dict[str, Any]:
    """Start a tournament that you organise.

    The first round is paired a moment later, and each further round when the one before it is decided.
    """
    started = call.service.organising.start(call.me, id)
    return _awaited(call, started, lambda found: found.is_over or found.rounds, after_a_write=True)


@resource.operation(
    "GET",
    "/v1/tournaments/{id}/history",
    "getTournamentHistory",
    shapes.History,
    token="optional",
    query=HistoryQuery,
    errors=TOURNAMENT_ERRORS,
)
def get_history(call: Call, id: str) -> dict[str, Any]:
    """Read what has happened in a tournament, oldest first."""
    query, accounts = call.query, call.service.accounts
    after = int(query.get("cursor", 0))
    items, next = history.page(accounts, _load(call, id), after, query["limit"], only_rulings=query["rulings"])
    return {"items": items, "next": next}


@resource.operation(
    "GET",
    "/v1/tournaments/{id}/standings.csv",
    "getStandingsCsv",
    None,
    token="optional",
    query=TournamentKeyQuery,
    errors=TOURNAMENT_ERRORS,
    media_types=("text/csv",),
    also={304: "The standings still have the `ETag` that `If-None-Match` gave."},
)
def get_standings_csv(call: Call, id: str) -> Response:
    """Download a tournament's standings for a spreadsheet.

    A name that a spreadsheet would take for a formula or a number has an apostrophe in front.
    """
    tournament = _load(call, id)
    data = standings_csv(tournament, call.service.accounts.names(tournament.insiders))
    return download(data, "text/csv", f"standings-{tournament.id}.csv")


def shown(call: Call, tournament: Tournament) -> dict[str, Any]:
    return view(tournament, call.player, call.service.accounts.names(tournament.insiders))


def _load(call: Call, id: str) -> Tournament:
    return call.service.tournaments.load_for(id, call.player, call.query.get("key"))


def _awaited(
    call: Call, first: Tournament, until: Callable[[Tournament], object], *, after_a_write: bool = False
) -> dict[str, Any]:
    topic = keys.tournament(first.id)
    return shown(call, long_poll(call, topic, first, lambda: _load(call, first.id), until, after_a_write=after_a_write))
