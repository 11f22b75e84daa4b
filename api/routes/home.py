"""The caller's own games and imports, and any player's career."""

from typing import Any

from api import views
from api.problems import TOURNAMENT_ERRORS
from api.resource import Call, Resource
from api.routes.players import find_player, profile
from api.routes.replays import search_from
from api.schemas.home import Career, ImportsQuery, OwnGameList, OwnGamesQuery
from api.schemas.replays import ReplayList
from service.archive import careers, importers
from service.games.home import Home

resource = Resource("history", "Your games and imports, and each player's career.")


@resource.operation(
    "GET",
    "/v1/me/games",
    "listMyGames",
    OwnGameList,
    token="required",
    query=OwnGamesQuery,
    errors=("player_not_found", *TOURNAMENT_ERRORS),
)
def list_my_games(call: Call) -> dict[str, Any]:
    """List your games, however old.

    They are those in which you have a seat or an invitation, and those that you created without a seat. Unfinished
    games come first, newest first. Finished games follow, the last to end first. For a game that has not finished,
    `since` and `until` look at its last change.
    """
    query, home = call.query, Home(call.service.games, call.me, search_from(call, newest_first=True))
    games, next = home.page(query.get("status"), query.get("waiting_for"), query.get("cursor"), query["limit"])
    return {"items": views.named(call, games), "next": next}


@resource.operation("GET", "/v1/me/imports", "listImports", ReplayList, token="required", query=ImportsQuery)
def list_imports(call: Call) -> dict[str, Any]:
    """List the replays that you have imported, the latest first."""
    games, next = importers.page(call.service.games, call.me, call.query.get("cursor"), call.query["limit"])
    return {"items": views.named(call, games), "next": next}


@resource.operation(
    "DELETE",
    "/v1/me/imports/{id}",
    "deleteImport",
    None,
    status=204,
    token="required",
    errors=("import_not_found", "unsupported_log"),
)
def delete_import(call: Call, id: str) -> None:
    """Delete one of your imports, with its analysis.

    If another player has imported the same public file, it only leaves your list. Forks that have started stay whole.
    """
    importers.give_up(call.service.games, call.me, id)


@resource.operation("GET", "/v1/careers/{name}", "getCareer", Career, token="optional", errors=("player_not_found",))
def get_career(call: Call, name: str) -> dict[str, Any]:
    """Read a player's rating over time, results and record against you, by name or by id.

    Results count the finished games that were played here from their deal, without help. They count private games
    only in your own career.
    """
    player = find_player(call, name)
    return profile(call, player) | careers.career(call.service.store, player["id"], call.player)
