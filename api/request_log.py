"""What surrounds every request: its id, its line in the log, its metrics, and leave for other sites to call."""

import logging
import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.operations.json_log import about
from service.operations.metrics import Metrics

_EXPOSED = "Content-Disposition, Content-Language, ETag, Location, Retry-After, X-Request-Id"
# Any origin is safe, because a request carries its token and never a cookie.
ANY_ORIGIN = [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", _EXPOSED)]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "DELETE, GET, HEAD, PATCH, POST, PUT"),
    ("Access-Control-Max-Age", "86400"),
    ("Content-Length", "0"),
]
_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
log = logging.getLogger(__name__)


def note(**facts: Any) -> None:
    """For the log lines of the request in hand. One that `waited` is not timed."""
    if (known := about.get()) is not None:
        known.update(facts)


def enveloped(app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, method, given = time.perf_counter(), environ["REQUEST_METHOD"], environ.get("HTTP_X_REQUEST_ID")
        if method == "OPTIONS" and "HTTP_ORIGIN" in environ:
            # Every preflight passes, or a page would get a network error in place of an unknown route's 404.
            asked = environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS", "").replace(" ", "").replace(",", ", ")
            start_response("200 OK", [*ANY_ORIGIN, *_PREFLIGHT, ("Access-Control-Allow-Headers", asked)])
            return []
        request_id = given if given and _REQUEST_ID.fullmatch(given) else random.randbytes(8).hex()
        facts: dict[str, Any] = {"request_id": request_id, "operation": "other"}
        about.set(facts)

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            seconds, code = time.perf_counter() - started, status[:3]
            metrics.count("requests", facts["operation"], code)
            if "waited" not in facts:
                metrics.time("request_seconds", facts["operation"], seconds)
            level = logging.WARNING if code >= "500" else logging.DEBUG if method in ("GET", "HEAD") else logging.INFO
            log.log(level, "Answered", extra={"facts": {"status": int(code), "ms": round(1000 * seconds, 1)}})
            return start_response(status, [*headers, *ANY_ORIGIN, ("X-Request-Id", request_id)], *failure)

        return app(environ, start)

    return answer
