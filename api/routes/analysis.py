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
from engine.table.table import Table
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
    errors=(*GAME_ERRORS, "not_over", "store_full"),
    also={200: "It is done already."},
)
def request_analysis(call: Call, id: str) -> Response:
    """Queue a finished game for analysis.

    Asking again costs nothing of your daily quota, unless it has failed.
    """
    table = call.load(id)
    analysis = _without_inherited(call.service.analyses.request(table, call.me), table)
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
    table = call.load(id)
    if call.query["optional"] and not call.service.analyses.find(table.id):
        return Response(status=204, headers={"Cache-Control": "no-store"})
    read = partial(_read, call, table)
    return long_poll(call, keys.analysis(id), read(), read, lambda analysis: analysis["status"] != "queued")


def _read(call: Call, table: Table) -> dict[str, Any]:
    if analysis := call.service.analyses.find(table.id):
        return _without_inherited(analysis, table)
    raise Refusal("analysis_not_found", f"Nobody has asked for an analysis of game {table.id}. POST here to do so.")


def _without_inherited(analysis: dict[str, Any], table: Table) -> dict[str, Any]:
    """Leave out the moves from before a fork, which an analysis by an earlier release holds."""
    if not (analysis["decisions"] and table.branched_at):
        return analysis
    return analysis | {"decisions": [one for one in analysis["decisions"] if one["seq"] > table.branched_at]}
