"""What the `hard` bot makes of a finished game."""

from functools import partial
from typing import Any

from flask import Response

from api.answers import json_response
from api.long_polls import long_poll
from api.problems import GAME_ERRORS
from api.resource import Call, Resource
from api.schemas.analysis import Analysis, AnalysisQuery
from api.schemas.queries import KeyQuery
from engine.refusal import Refusal
from service import keys

resource = Resource("analysis", "What the `hard` bot makes of a finished game.")


@resource.operation(
    "POST",
    "/v1/games/{id}/analysis",
    "requestAnalysis",
    Analysis,
    status=202,
    token="required",
    query=KeyQuery,
    errors=(*GAME_ERRORS, "not_over", "analysis_unsupported", "store_full"),
    also={200: "It is done already."},
)
def request_analysis(call: Call, id: str) -> Response:
    """Queue a finished base game for analysis.

    Asking again costs nothing of your daily quota, unless it has failed.
    """
    analysis = call.service.analyses.request(call.load(id), call.me)
    return json_response(analysis, 200 if analysis["status"] == "done" else 202)


@resource.operation(
    "GET",
    "/v1/games/{id}/analysis",
    "getAnalysis",
    Analysis,
    token="optional",
    query=AnalysisQuery,
    errors=(*GAME_ERRORS, "analysis_not_found"),
    also={204: "With `optional`: nobody has asked for one."},
)
def get_analysis(call: Call, id: str) -> Response | dict[str, Any]:
    """Read each seat's chance of winning through the game, and what each decision cost."""
    game = call.load(id).id
    if call.query["optional"] and not call.service.analyses.find(game):
        return Response(status=204, headers={"Cache-Control": "no-store"})
    read = partial(_read, call, game)
    return long_poll(call, keys.analysis(id), read(), read, lambda analysis: analysis["status"] != "queued")


def _read(call: Call, game: str) -> dict[str, Any]:
    if analysis := call.service.analyses.find(game):
        return analysis
    raise Refusal("analysis_not_found", f"Nobody has asked for an analysis of game {game}. POST here to do so.")
