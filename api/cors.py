"""Letting pages of other sites call the API. Any origin is safe, since a request carries a token and never a cookie."""

from flask import Flask, Response, request

_EXPOSED = "Content-Disposition, Content-Language, ETag, Location, Retry-After, X-Request-Id"
ANY_ORIGIN = [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", _EXPOSED)]


def allow_any_origin(app: Flask) -> None:
    app.before_request(_answer_preflight)
    app.after_request(_add_headers)


def _answer_preflight() -> Response | None:
    """Pass every preflight. Otherwise a page would get a network error in place of an unknown route's 404."""
    if request.method != "OPTIONS" or "Origin" not in request.headers:
        return None
    response = Response()
    response.access_control_allow_methods = ["DELETE", "GET", "HEAD", "PATCH", "POST", "PUT"]  # type: ignore[assignment]
    response.access_control_allow_headers = request.access_control_request_headers
    response.access_control_max_age = 86400
    return response


def _add_headers(response: Response) -> Response:
    response.headers.extend(ANY_ORIGIN)
    return response
