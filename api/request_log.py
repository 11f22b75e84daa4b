"""Giving each request an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from functools import partial
from typing import Any

from flask import Flask, Response, g, request

from service.operations.json_log import about
from service.operations.metrics import Metrics

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
log = logging.getLogger(__name__)


def log_requests(app: Flask, metrics: Metrics) -> None:
    app.before_request(_begin)
    app.after_request(partial(_end, metrics))


def note(**facts: Any) -> None:
    """Add facts to the log lines of the request in hand. A request that `waited` is not timed."""
    if (known := about.get()) is not None:
        known.update(facts)


def _begin() -> None:
    g.started, given = time.perf_counter(), request.headers.get("X-Request-Id", "")
    about.set({"request_id": given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8), "operation": "other"})


def _end(metrics: Metrics, response: Response) -> Response:
    facts, status, seconds = about.get(), response.status_code, time.perf_counter() - g.started
    assert facts
    metrics.count("requests", facts["operation"], str(status))
    if "waited" not in facts:
        metrics.time("request_seconds", facts["operation"], seconds)
    is_read = request.method in ("GET", "HEAD", "OPTIONS")
    level = logging.WARNING if status >= 500 else logging.DEBUG if is_read else logging.INFO
    log.log(level, "Answered", extra={"facts": {"status": status, "ms": round(1000 * seconds, 1)}})
    response.headers["X-Request-Id"] = facts["request_id"]
    return response
