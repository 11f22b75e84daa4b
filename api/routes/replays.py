"""Finished games: downloading, searching, exporting, importing, forking and counting them."""

from dataclasses import fields
from functools import partial
from itertools import islice
from typing import Any

import orjson
from flask import Response, request

from api import views
from api.answers import json_response
from api.downloads import download, stream
from api.problems import GAME_ERRORS, TOURNAMENT_ERRORS
from api.resource import Call, Resource
from api.routes.lobby import INVITATION_ERRORS, created, setup_from
from api.routes.players import find_player
from api.schemas.games import Game
from api.schemas.lobby import NewFork, NewGameHeaders
from api.schemas.queries import KeyQuery
from api.schemas.replays import (
    LAST_POSITION,
    CardStatistics,
    Replay,
    ReplayList,
    ReplayQuery,
    ReplaysQuery,
    StatisticsQuery,
)
from engine.game.options import Options
from engine.proof.reading import MAX_REPLAY_BYTES
from engine.table.replay import document, replay, with_prompts
from engine.table.view import named_in, narrator_for, player_ids
from engine.text.transcript import transcript
from service.archive import importing, search, statistics
from service.archive.filing import facet, position_at

resource = Resource("replays", "Finished games: downloading, searching, importing and forking them.")
NDJSON = "application/x-ndjson"
PAGE, LONGEST_PAGE = 20, 100


@resource.operation(
    "GET",
    "/v1/games/{id}/replay",
    "getReplay",
    Replay,
    token="optional",
    query=ReplayQuery,
    errors=(*GAME_ERRORS, "invalid_position", "not_over"),
    media_types=("text/plain",),
    also={304: "It is the one that `If-None-Match` names."},
)
def get_replay(call: Call, id: str) -> Response:
    """Download a game's replay.

    A game that is over shows everything, its seed included, unless you ask for one `seat`. Any other shows what you
    may see. /replay.schema.json is its JSON Schema.
    """
    table = call.load(id)
    entries = call.service.games.entries(table)
    names = call.service.accounts.names(named_in(table, entries))
    if "include" in call.query:
        entries = with_prompts(entries, call.words)
    shown = replay(table, entries, views.seat(call, table), names, as_seen=views.as_seen(call, table))
    if call.query["format"] == "text":
        return download(
            transcript(shown, narrator_for(table, names, call.words)).encode(), "text/plain", f"rftg-{id}.txt"
        )
    return download(orjson.dumps(shown), "application/json", f"rftg-{id}.json")


@resource.operation(
    "GET",
    "/v1/replays",
    "listReplays",
    ReplayList,
    token="optional",
    query=ReplaysQuery,
    errors=("player_not_found", *TOURNAMENT_ERRORS),
    media_types=(NDJSON,),
)
def list_replays(call: Call) -> Response | dict[str, Any]:
    """Search the finished games, or export them in bulk.

    They are the public ones and your own private ones. A page lists them newest first. With
    `Accept: application/x-ndjson`, each line is a whole `Replay`, in the order in which the games were finished or
    imported, and any line's `cursor` resumes after it.
    """
    store, games = call.service.store, call.service.games
    if request.accept_mimetypes.best_match(["application/json", NDJSON]) == NDJSON:
        wanted = _search(call, newest_first=False)
        lines = filter(None, map(partial(_line, call, wanted), search.candidates(store, wanted)))
        return stream(islice(lines, call.query.get("limit")), NDJSON)
    size = min(call.query.get("limit", PAGE), LONGEST_PAGE)
    found = search.find(store, games, _search(call, newest_first=True), size + 1)
    page = [(position, stored.head["game"]) for position, stored in islice(found, size + 1)]
    items = views.named(call, [game for _, game in page[:size]])
    return {"items": items, "next": str(page[size - 1][0]) if len(page) > size else None}


@resource.operation(
    "POST",
    "/v1/replays",
    "importReplay",
    Game,
    status=201,
    token="required",
    body=Replay,
    file_limit=MAX_REPLAY_BYTES,
    errors=("invalid_replay", "unsupported_replay", "store_full", "unsupported_log", "unknown_player"),
    also={200: "The server has this game already, and keeps one copy."},
)
def import_replay(call: Call) -> Response:
    """Verify and store a finished game from another server.

    It is marked as imported, is unrated and outside the statistics, and is credited to no player here.
    """
    table, is_new = importing.import_replay(call.service.games, call.service.limits, call.me, call.body)
    return created(call, table) if is_new else json_response(views.game_view(call, table))


@resource.operation(
    "POST",
    "/v1/games/{id}/forks",
    "forkGame",
    Game,
    status=201,
    token="required",
    query=KeyQuery,
    headers=NewGameHeaders,
    body=NewFork,
    errors=(
        "store_full",
        *GAME_ERRORS,
        *INVITATION_ERRORS,
        *(
            "not_over",
            "invalid_position",
            "invalid_setup",
            "unknown_player",
            "idempotency_key_reused",
            "too_many_games",
        ),
    ),
    examples={"another try": {"at": 41, "seats": [{"kind": "me"}, {"kind": "bot"}], "reshuffle": True}},
)
def fork_game(call: Call, id: str) -> Response:
    """Start an unrated game from a position of a finished one.

    It has the parent's options and visibility. Moves that were sealed at that position stand, and can be replaced.
    """
    parent = call.load(id)
    body, key = call.body, call.headers.get("idempotency_key")
    fork = call.service.hosting.fork(call.me, parent, body["at"], setup_from(call), key, reshuffle=body["reshuffle"])
    return created(call, fork)


@resource.operation(
    "GET", "/v1/stats/cards", "getCardStatistics", CardStatistics, token="optional", query=StatisticsQuery
)
def get_card_statistics(call: Call) -> dict[str, Any]:
    """Read each card's play rate and win rate.

    They count the public games that finished here, bots' too, but not forks or games with help. Each expansion
    is counted apart.
    """
    return statistics.card_statistics(call.service.store, call.query.get("expansion"), call.query.get("played_by"))


def search_from(call: Call, *, newest_first: bool) -> search.Search:
    """Return the search that the query's filters ask for."""
    query = call.query
    wanted = {
        name: query[name]
        for name in ("bot", "origin", "seats", "start_world", "tournament", *(o.name for o in fields(Options)))
        if name in query
    }
    if "player" in query:
        wanted["player"] = find_player(call, query["player"])["id"]
    if "tournament" in query:
        call.service.tournaments.load_for(query["tournament"], call.player, query.get("key"))
    first = position_at(query["since"]) if "since" in query else 0
    last = position_at(query["until"]) - 1 if "until" in query else LAST_POSITION
    facets = frozenset(facet(*item) for item in wanted.items())
    return search.Search(call.player, facets, first, last, newest_first, tournament=query.get("tournament"))


def _search(call: Call, *, newest_first: bool) -> search.Search:
    wanted = search_from(call, newest_first=newest_first)
    return wanted.after(int(call.query["cursor"])) if "cursor" in call.query else wanted


def _line(call: Call, wanted: search.Search, candidate: tuple[int, str]) -> bytes:
    """Return a game's line of an export, or nothing if it does not match. Between lines, an export holds no game."""
    for position, stored in search.matching(call.service.games, wanted, [candidate]):
        names = call.service.accounts.names(player_ids(stored.head["game"]))
        entries: object = orjson.Fragment(stored.replay_entries())
        if "include" in call.query:
            entries = with_prompts(orjson.loads(stored.replay_entries()), call.words)
        return orjson.dumps(document(stored.head, entries, names) | {"cursor": str(position)}) + b"\n"
    return b""
