"""JSON answers. They skip marshmallow's `dump`, which is slow; tests hold them to their schemas instead."""

from typing import Any

import orjson
from flask import Response

_VARY = "Accept, Accept-Encoding, Accept-Language, Authorization"


def json_response(document: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(document), status, {"Cache-Control": "no-store"}, content_type="application/json")


def response_to(answer: Response | dict[str, Any] | None, status: int, language: str) -> Response:
    """Make a handler's answer into a response."""
    if answer is None:
        return Response(status=status)
    response = answer if isinstance(answer, Response) else json_response(answer, status)
    response.headers.extend({"Content-Language": language, "Vary": _VARY})
    return response
