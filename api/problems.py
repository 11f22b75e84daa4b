"""Errors, as the problem documents of RFC 9457."""

import logging
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.http import HTTP_STATUS_CODES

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
    "not_seated": (403, "You hold no seat in this game."),
    "not_found": (404, "There is no such route."),
    "game_not_found": (404, "There is no such game, or it is private."),
    "method_not_allowed": (405, "The route does not take this method."),
    "name_taken": (409, "Another player has this name."),
    "no_open_seat": (409, "The game has no seat left for you."),
    "not_playing": (409, "The game has not started, or is over."),
    "already_answered": (409, "Another move answered this prompt; see `standing`."),
    "too_many_replacements": (409, "A sealed move can be replaced 10 times; see `standing`."),
    "body_too_large": (413, "The body is over 64 KB."),
    "unsupported_media_type": (415, "The body must be sent as `application/json`."),
    "invalid_request": (422, "A field is missing, unknown or of the wrong form; see `errors`."),
    "invalid_name": (422, "The name is empty, too long, or holds a character that is not allowed."),
    "invalid_setup": (422, "These seats and options make no game."),
    "unknown_prompt": (422, "Your seat has not been given this prompt."),
    "unknown_option": (422, "The prompt has no such option."),
    "illegal_pick": (422, "The pick has too many cards, too few, or one that is not on offer."),
    "nothing_to_replace": (422, "`replaces` was sent for a prompt that has no answer yet."),
    "internal_error": (500, "A fault in the server."),
    "unavailable": (503, "The store cannot be used just now. Retry after `Retry-After` seconds."),
    "unsupported_log": (503, "A later version of the server wrote this game."),
}


def problem(code: str, detail: str, **facts: Any) -> Response:
    status = CODES[code][0]
    document = {"type": "about:blank", "title": HTTP_STATUS_CODES[status], "status": status, "code": code}
    response = Response(orjson.dumps({**document, "detail": detail, **facts}), status, mimetype=PROBLEM_TYPE)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status == 503:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StoreError, _store_failed)
    app.register_error_handler(HTTPException, _http_error)


def _refused(refusal: Refusal) -> Response:
    return problem(refusal.code, str(refusal), **refusal.facts)


def _store_failed(error: Exception) -> Response:
    log.warning("Redis failed: %s", type(error).__name__)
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
