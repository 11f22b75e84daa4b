"""Errors, as the problem documents of RFC 9457."""

import logging
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.http import HTTP_STATUS_CODES

from api.cors import ANY_ORIGIN
from engine.refusal import Refusal
from service.store.connection import StoreError

PROBLEM_TYPE = "application/problem+json"
RETRY_SECONDS = 1
log = logging.getLogger(__name__)

# Every code, with its status and its meaning. A released code is never changed or removed.
CODES = {
    "bad_request": (400, "The request is not well-formed HTTP."),
    "malformed_json": (400, "The body is not JSON in UTF-8."),
    "unauthenticated": (401, "The token is missing or unknown."),
    "registration_closed": (403, "The server takes new players only with its `registration_key`."),
    "not_creator": (403, "Only the game's creator may do this."),
    "not_organiser": (403, "Only the tournament's organiser may do this."),
    "bots_not_allowed": (403, "The tournament takes no bot account and no built-in level."),
    "removed_from_tournament": (403, "The organiser has removed you from this tournament."),
    "not_invited": (403, "You have no invitation to this game, or your link is only for watching."),
    "not_seated": (403, "You hold no seat in this game."),
    "blocked": (403, "One player of this game has blocked another, or a block parts you from the organiser."),
    "rating_out_of_range": (403, "Your rating is outside the table's `rating_range`."),
    "not_found": (404, "There is no such route."),
    "game_not_found": (404, "There is no such game, or it is private."),
    "tournament_not_found": (404, "There is no such tournament, or it is private."),
    "entrant_not_found": (404, "The tournament has no such entrant."),
    "player_not_found": (404, "There is no such player."),
    "token_not_found": (404, "You have no such token."),
    "hook_not_found": (404, "You have no such hook."),
    "import_not_found": (404, "You have no such import."),
    "analysis_not_found": (404, "Nobody has asked for an analysis of this game."),
    "method_not_allowed": (405, "The route does not take this method."),
    "name_taken": (409, "Another player has this name, or one that looks like it."),
    "no_open_seat": (409, "The game has no seat left for you."),
    "parent_deleted": (409, "The game is a fork of an import that has been deleted, so it cannot start."),
    "not_playing": (409, "The game or tournament has not started, or is over."),
    "already_started": (409, "The game or tournament has started."),
    "not_over": (409, "The game is not over yet or, for a fork or an analysis, did not finish."),
    "seat_given_up": (409, "You have resigned or forfeited this game."),
    "not_practice": (409, "Hints and take-backs are for an unrated game whose other seats are all bots."),
    "nothing_to_claim": (409, "An opponent is still playing, so you cannot claim the win."),
    "no_clock": (409, "The game has no clock, or that seat's clock is not running."),
    "too_many_clock_changes": (409, "You have paused this game or given time in it as often as a seat can."),
    "nothing_to_take_back": (409, "You have made no decision in this game yet."),
    "too_many_take_backs": (409, "The game has had 50 take-backs, or is 50 forks deep."),
    "wrong_round": (409, "Plans are for the current round alone."),
    "last_token": (409, "An account's only token cannot be revoked."),
    "already_answered": (409, "Another move answered this prompt; see `standing`."),
    "too_many_replacements": (409, "A seat can replace a move 10 times, and 100 in a game; see `standing`."),
    "too_many_seat_changes": (409, "You have left this table 10 times, or all players together 1,000 times."),
    "tournament_full": (409, "The tournament has 256 entrants."),
    "too_few_entrants": (409, "A tournament starts with at least 3 entrants."),
    "round_closed": (409, "A knockout has paired a later round, so this game's result stands."),
    "tournament_game": (409, "A tournament's game does not allow this."),
    "too_many_rulings": (409, "The organiser has made as many rulings as a tournament can hold."),
    "body_too_large": (413, "The body is over 64 KB, or a replay is over 16 MB."),
    "url_too_long": (414, "The request line is over 4 KB."),
    "unsupported_media_type": (415, "The body must be sent as `application/json`."),
    "invalid_request": (422, "A field is missing, unknown or of the wrong form; see `errors`."),
    "invalid_name": (422, "The name is empty, too long, or holds a character that is not allowed."),
    "invalid_setup": (422, "These seats and options make no game, or these terms no tournament."),
    "unknown_prompt": (422, "Your seat has not been given this prompt."),
    "unknown_option": (422, "The prompt has no such option."),
    "illegal_pick": (422, "The pick has too many cards, too few, or one that is not on offer."),
    "nothing_to_replace": (422, "`replaces` was sent for a prompt that has no answer yet."),
    "unknown_player": (422, "A player of the new game does not exist, or no longer does."),
    "idempotency_key_reused": (422, "The `Idempotency-Key` was used for a different request."),
    "invalid_plan": (422, "The plan could never be played."),
    "invalid_position": (422, "The game has no such `at` or `seat`, or by then was over or too long to fork."),
    "invalid_replay": (422, "The replay is cut short, edited or unfinished; see `seq`."),
    "unsupported_replay": (422, "The replay is of a later format, or of other rules."),
    "analysis_unsupported": (422, "The server cannot analyse the game. This version never sends it."),
    "invalid_hook": (
        422,
        "The hook has an unreadable or private URL, an event of another kind of hook, or both a game and a tournament.",
    ),
    "invalid_message": (422, "The message is empty, too long, or holds a control character."),
    "invalid_ruling": (422, "The ruling does not fit the tournament, or its reason is not one line."),
    "too_many_tournaments": (422, "You have as many unfinished tournaments as the server allows."),
    "too_many_games": (422, "You have as many open games as the server allows."),
    "too_many_tokens": (422, "You have as many tokens as the server allows."),
    "too_many_hooks": (422, "You have as many hooks as the server allows."),
    "too_many_invitations": (422, "That player has as many of your invitations pending as the server allows."),
    "too_many_blocks": (422, "You have blocked as many players as the server allows."),
    "too_few_holiday_days": (422, "You have fewer days of holiday left this year than you asked for."),
    "chat_full": (422, "The game's chat holds as many messages as the server allows."),
    "rate_limited": (429, "You are over one of the server's rates. Retry after `Retry-After` seconds."),
    "too_many_waits": (429, "You have as many waiting connections as the server allows."),
    "headers_too_large": (431, "A header is over 8 KB, all are over 32 KB, or there are too many."),
    "internal_error": (500, "A fault in the server."),
    "unavailable": (
        503,
        "The store cannot be used just now, or the server is overloaded. Retry after `Retry-After` seconds.",
    ),
    "store_full": (503, "The store is nearly full, and takes nothing new. Running games go on."),
    "unsupported_log": (503, "A later version of the server wrote this game or tournament."),
}
# Any route that names a game can give these.
GAME_ERRORS = ("game_not_found", "unsupported_log")
TOURNAMENT_ERRORS = ("tournament_not_found", "unsupported_log")


def problem(code: str, detail: str, retry_after: int = RETRY_SECONDS, **facts: Any) -> Response:
    status = CODES[code][0]
    document = {"type": "about:blank", "title": HTTP_STATUS_CODES[status], "status": status, "code": code}
    response = Response(orjson.dumps({**document, "detail": detail, **facts}), status, mimetype=PROBLEM_TYPE)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["Retry-After"] = str(retry_after)
    return response


def unreadable_request(status: int, cause: str) -> bytes:
    """Return the whole HTTP answer to a request that gunicorn turns away before Flask sees it."""
    code = {414: "url_too_long", 431: "headers_too_large", 500: "internal_error"}.get(status, "bad_request")
    response = problem(code, f"{CODES[code][1]} {cause.encode(errors='replace').decode()}".strip())
    headers = "".join(f"{name}: {value}\r\n" for name, value in (*response.headers, *ANY_ORIGIN))
    return f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{headers}\r\n".encode() + response.get_data()


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StoreError, _store_failed)
    app.register_error_handler(HTTPException, _http_error)


def _refused(refusal: Refusal) -> Response:
    return problem(refusal.code, str(refusal), **refusal.facts)


def _store_failed(error: Exception) -> Response:
    log.warning("Redis failed: %s", error)
    return problem("unavailable", "The server cannot use its store just now. Send the request again shortly.")


def _http_error(error: HTTPException) -> Response:
    if error.code == 404:
        return problem("not_found", f"There is no route {request.path!r}. /docs lists them.")
    if error.code == 405:
        allowed = dict(error.get_headers())["Allow"]
        response = problem("method_not_allowed", f"{request.path!r} takes {allowed}, not {request.method}.")
        response.headers["Allow"] = allowed
        return response
    if error.code == 500:
        return problem("internal_error", "The server failed, and has logged why.")
    return problem("bad_request", error.description or error.name)
