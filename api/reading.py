"""Reading a request's token, query and body."""

import time
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from ipaddress import IPv6Address, IPv6Network, ip_address
from itertools import islice
from typing import Any

import gevent
import orjson
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError

from engine.pauses import pause
from engine.refusal import Refusal
from service.languages import LANGUAGES

MAX_BODY_BYTES = 64 * 1024
MAX_ERRORS = 10
# A body may stop for so many seconds, or fall that far behind this rate.
BODY_SECONDS, BODY_BYTES_A_SECOND = 30, 4 * 1024
# Small, because a body can come in chunks of one byte, which are slow to read.
PIECE_BYTES = 2048


def read_token(request: Request, *, required: bool) -> str | None:
    header = request.headers.get("Authorization")
    if header is None and not required:
        return None
    scheme, _, token = (header or "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("unauthenticated", "Send `Authorization: Bearer <token>`. POST /v1/players gives a token.")
    return token.strip()


def read_address(request: Request) -> str:
    return caller_at(request.remote_addr)


def caller_at(remote_address: str | None) -> str:
    """Return the caller's address. An IPv6 host has a whole /64 to itself, so that counts as one address."""
    try:
        address = ip_address(remote_address or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def read_language(request: Request) -> str:
    # By primary tag, so that "ja-JP, en;q=0.5" is Japanese.
    wanted = (tag.partition("-")[0].lower() for tag, quality in request.accept_languages if quality > 0)
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])


def read_headers(request: Request, schema: Schema) -> Any:
    names = [field.data_key or name for name, field in schema.fields.items()]
    return _load(schema, {name: request.headers[name] for name in names if name in request.headers}, "header")


def read_query(request: Request, schema: Schema) -> Any:
    if not request.query_string:
        return dict(_defaults(schema))
    given = request.args
    if repeated := {name: "Given more than once." for name, values in given.lists() if len(values) > 1}:
        raise _invalid(repeated, "query")
    return _load(schema, given.to_dict(), "query")


@cache
def _defaults(schema: Schema) -> Any:
    """Load an empty query once. Loading it each time would put reading a game over its CPU target."""
    return _load(schema, {}, "query")


def read_file(request: Request, limit: int) -> bytes:
    data = _read_bytes(request, limit)
    if data and not request.is_json:
        sent = repr(request.mimetype) if request.mimetype else "none"
        raise Refusal("unsupported_media_type", f"Send the body with Content-Type: application/json, not {sent}.")
    return data


def parse_body(data: bytes, schema: Schema) -> Any:
    if not data:
        return _load(schema, {}, "body")
    try:
        body = orjson.loads(data.decode("utf-8-sig"))
    except ValueError as error:
        raise Refusal("malformed_json", f"The body is not JSON in UTF-8: {error}.") from error
    return _load(schema, body, "body")


def _read_bytes(request: Request, limit: int) -> bytes:
    try:
        if (request.content_length or 0) <= limit and len(data := _receive(request, limit)) <= limit:
            return data
    except (OSError, ParseException) as error:
        raise Refusal("bad_request", f"The body's chunks cannot be read: {type(error).__name__}.") from error
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    raise Refusal("body_too_large", f"The body is over the limit of {size}.")


def _receive(request: Request, limit: int) -> bytes:
    """Read the body, and stop once it is over the limit, because a chunked body has no length to check beforehand."""
    data, started = BytesIO(), time.monotonic()
    while data.tell() <= limit:
        ahead = data.tell() / BODY_BYTES_A_SECOND - (time.monotonic() - started)
        seconds = max(BODY_SECONDS + min(ahead, 0), 0)
        piece = gevent.with_timeout(seconds, request.stream.read, PIECE_BYTES, timeout_value=None)
        if piece is None:
            raise Refusal("bad_request", f"The body came too slowly, or stopped for {BODY_SECONDS} seconds.")
        if not data.write(piece):
            break
        pause()
    return data.getvalue()


def _load(schema: Schema, data: Any, place: str) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        raise _invalid(error.messages, place) from error


def _invalid(messages: Any, place: str) -> Refusal:
    faults = islice(_faults(messages, ()), MAX_ERRORS)
    errors = [{"field": field or place, "detail": detail} for field, detail in faults]
    detail = " ".join(f"{fault['field']}: {fault['detail']}" for fault in errors)
    return Refusal("invalid_request", f"The {place} is not valid. {detail}", errors=errors)


def _faults(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" else (*path, str(name)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, path)
    else:
        yield ".".join(path), str(messages)
