"""JSON answers. They skip marshmallow's `dump`, which is slow; tests hold them to their schemas instead."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response

_JSON = (("Content-Type", "application/json"), ("Cache-Control", "no-store"))
_VARY = ("Vary", "Accept, Accept-Encoding, Accept-Language, Authorization")
_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}


def json_response(document: Any, status: int = 200) -> Response:
    """For a handler that has a status or a header of its own to give."""
    return Response(orjson.dumps(document), status, _JSON)


def finished(answer: Response | dict[str, Any] | None, status: int, language: str) -> Response:
    if answer is None:
        return Response(status=status)
    headers = ("Content-Language", language), _VARY
    if isinstance(answer, Response):
        answer.headers.extend(headers)
        return answer
    return _Plain(orjson.dumps(answer), status, headers)


class _Plain(Response):
    """It can only be sent. Werkzeug's own checks and copies each header, and gunicorn checks them again anyway."""

    def __init__(self, body: bytes, status: int, headers: Iterable[tuple[str, str]]) -> None:
        self._parts = body, _STATUS_LINES[status], [*_JSON, ("Content-Length", str(len(body))), *headers]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body, status, headers = self._parts
        start_response(status, headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]
