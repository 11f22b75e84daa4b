"""An organiser's rulings."""

from typing import Any

from api.problems import TOURNAMENT_ERRORS
from api.resource import Call, Resource
from api.routes.tournaments import shown
from api.schemas.tournament_requests import (
    NewAward,
    NewRemoval,
    NewRuling,
    NewTournamentExtension,
    NewTournamentExtensionHeaders,
)
from api.schemas.tournaments import Tournament

resource = Resource("rulings", "What a tournament's organiser can decide. Each ruling shows in its history.")
_ERRORS = (*TOURNAMENT_ERRORS, "not_organiser", "not_playing", "invalid_ruling")


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/removals",
    "removeEntrant",
    Tournament,
    token="required",
    body=NewRemoval,
    errors=(*_ERRORS, "too_many_rulings", "entrant_not_found"),
    examples={"by name": {"entrant": "ada", "reason": "Did not turn up"}, "a level": {"entrant": "bot:easy"}},
)
def remove_entrant(call: Call, id: str) -> dict[str, Any]:
    """Remove an entrant, who cannot join again.

    After the start, the entrant stays in the standings, scores nothing at their table and is not paired again.
    """
    return shown(call, call.service.organising.remove(call.me, id, call.body["entrant"], call.body["reason"]))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/awards",
    "awardGame",
    Tournament,
    token="required",
    body=NewAward,
    errors=(*_ERRORS, "too_many_rulings", "round_closed"),
    examples={
        "a walkover": {"game": "k3v8d0q5n2ra", "winners": ["ada"], "walkover": True},
        "an agreed draw": {"game": "k3v8d0q5n2ra", "winners": ["ada", "grace"], "reason": "Agreed by both"},
    },
)
def award_game(call: Call, id: str) -> dict[str, Any]:
    """Name the winners of a table, whatever its game's result.

    Ratings do not change. A running game is cancelled, unless it is rated and all its players have moved or left.
    In a knockout, only the latest round can be awarded.
    """
    game, winners, reason, walkover = (call.body[name] for name in ("game", "winners", "reason", "walkover"))
    return shown(call, call.service.organising.award(call.me, id, game, winners, reason, walkover=walkover))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/extensions",
    "extendClock",
    Tournament,
    token="required",
    headers=NewTournamentExtensionHeaders,
    body=NewTournamentExtension,
    errors=(
        *_ERRORS,
        *("too_many_rulings", "game_not_found", "no_clock", "too_many_clock_changes", "idempotency_key_reused"),
    ),
    examples={"a day": {"game": "k3v8d0q5n2ra", "entrant": "ada", "seconds": 86400}},
)
def extend_clock(call: Call, id: str) -> dict[str, Any]:
    """Give an entrant more time for the move that they owe."""
    game, entrant, seconds, reason = (call.body[name] for name in ("game", "entrant", "seconds", "reason"))
    key = call.headers.get("idempotency_key")
    return shown(call, call.service.organising.extend(call.me, id, game, entrant, seconds, reason, key))


@resource.operation(
    "POST",
    "/v1/tournaments/{id}/cancel",
    "cancelTournament",
    Tournament,
    token="required",
    body=NewRuling,
    errors=_ERRORS,
    examples={"with a reason": {"reason": "Too few of us can make it"}},
)
def cancel_tournament(call: Call, id: str) -> dict[str, Any]:
    """Cancel a tournament, before or after its start.

    Each running game is cancelled too, unless it is rated and all its players have moved or left.
    """
    return shown(call, call.service.organising.cancel(call.me, id, call.body["reason"]))
