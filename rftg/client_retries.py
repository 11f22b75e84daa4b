"""When a failed request is sent again. urllib3's own retries count tries, not time, and miss an answer cut short."""

import logging
import random
import socket
import ssl
from http.client import HTTPException
from time import monotonic, sleep

import requests

from rftg.client_errors import ApiError, Unreachable

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0
log = logging.getLogger("rftg")


class Retries:
    """The retries of one request. They last for `seconds` from its first failure."""

    def __init__(self, seconds: float) -> None:
        self.may_have_taken_effect = False
        self._seconds, self._pause = seconds, FIRST_PAUSE
        self._failed_at: float | None = None

    def wait_or_raise(self, error: ApiError | Unreachable) -> None:
        is_first, now = self._failed_at is None, monotonic()
        if self._failed_at is None:
            self._failed_at = now
        left = self._seconds - (now - self._failed_at)
        asked = (error.retry_after or 0) if isinstance(error, ApiError) else 0
        if not _may_pass(error) or left <= 0 or asked > left:
            raise error
        if is_first:
            log.warning("%s Trying again.", error)
        self.may_have_taken_effect |= not _was_turned_away(error)
        # At random, so that clients do not all come back together.
        sleep(max(asked, min(left, random.uniform(self._pause / 2, self._pause))))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def note_success(self, url: str) -> None:
        if self._failed_at is not None:
            log.info("%s answers again.", url)


def first_cause(error: BaseException) -> BaseException:
    """Return the first error that the system gave, which requests and urllib3 wrap several times."""
    while cause := error.__cause__ or error.__context__:
        error = cause
        if isinstance(error, OSError | HTTPException) and not isinstance(error, requests.RequestException):
            break
    return error


def _may_pass(error: ApiError | Unreachable) -> bool:
    if isinstance(error, ApiError):
        return error.status in (429, 502, 503, 504) and error.code != "unsupported_log"
    cause = first_cause(error)
    return isinstance(cause, ssl.SSLEOFError) or not isinstance(cause, ssl.SSLError)


def _was_turned_away(error: ApiError | Unreachable) -> bool:
    if isinstance(error, ApiError):
        return error.status == 429
    never_sent = isinstance(first_cause(error), ConnectionRefusedError | socket.gaierror)
    return never_sent or isinstance(error.__cause__, requests.ConnectTimeout)
