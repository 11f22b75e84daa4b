"""Reading a request's token, query and body."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import orjson
from flask import request
from marshmallow import Schema, ValidationError

from engine.refusal import Refusal
from service.accounts import Accounts

MAX_BODY_BYTES = 64 * 1024
MAX_ERRORS = 10


def read_player(accounts: Accounts, *, required: bool) -> str | None:
    """A bad token is refused even where none is needed, lest a player be taken for a spectator."""
    if "Authorization" not in request.headers and not required:
        return None
    credentials = request.authorization
    if credentials is None or credentials.type != "bearer" or not credentials.token:
        raise Refusal("unauthenticated", "Send `Authorization: Bearer <token>`. POST /v1/players gives a token.")
    player = accounts.authenticate(credentials.token)
    if player is None:
        raise Refusal("unauthenticated", "The token is not known to this server.")
    return player


def read_query(schema: Schema) -> Any:
    return _load(schema, request.args.to_dict(), "query")


def read_body(schema: Schema) -> Any:
    # One byte past the limit, because a chunked body has no length to check beforehand.
    request.max_content_length = MAX_BODY_BYTES + 1
    if (request.content_length or 0) > MAX_BODY_BYTES or len(data := request.get_data()) > MAX_BODY_BYTES:
        raise Refusal("body_too_large", f"The body is over the limit of {MAX_BODY_BYTES // 1024} KB.")
    if not data:
        return _load(schema, {}, "body")
    if not request.is_json:
        sent = repr(request.mimetype) if request.mimetype else "none"
        raise Refusal("unsupported_media_type", f"Send the body with Content-Type: application/json, not {sent}.")
    try:
        body = orjson.loads(data.decode("utf-8-sig"))
    except ValueError as error:
        raise Refusal("malformed_json", f"The body is not JSON in UTF-8: {error}.") from error
    return _load(schema, body, "body")


def _load(schema: Schema, data: Any, place: str) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        faults = islice(_faults(error.messages, ()), MAX_ERRORS)
        errors = [{"field": field or place, "detail": detail} for field, detail in faults]
        detail = " ".join(f"{fault['field']}: {fault['detail']}" for fault in errors)
        raise Refusal("invalid_request", f"The {place} is not valid. {detail}", errors=errors) from error


def _faults(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" else (*path, str(name)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, path)
    else:
        yield ".".join(path), str(messages)
