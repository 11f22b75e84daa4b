"""Giving every request a turn, and sending every answer through the outbox."""

import time
from collections.abc import Iterable, Iterator
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent

from api.reading import caller_at
from api.sharing.outbox import Outbox
from api.sharing.pacing import Shares, Stopwatch, Turn

TIDY_SECONDS = 1


class Sharing:
    """WSGI middleware for the worker in worker.py."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app, self._shares, self._stopwatch, self._outbox = app, Shares(), Stopwatch(), Outbox()
        gevent.spawn(self._keep_tidy)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        turn = Turn(self._shares, self._stopwatch, environ["gunicorn.socket"])
        # Behind a proxy, only the head tells who the client is.
        turn.connection.address = caller_at(environ.get("REMOTE_ADDR"))
        try:
            # A route of the API names its caller itself, once it has checked the token.
            if not environ["PATH_INFO"].startswith("/v1/"):
                _pace_by_address(turn)
            answer = self._app(environ, start_response)
            if not turn.name:  # It was refused before that.
                _pace_by_address(turn)
        except BaseException:
            turn.end()
            raise
        return self._sent(answer, turn)

    def _sent(self, answer: Iterable[bytes], turn: Turn) -> Iterator[bytes]:
        try:
            for data in answer:
                turn.rest()
                yield from self._outbox.pieces(data, turn.connection, turn.name)
        finally:
            turn.end()
            if hasattr(answer, "close"):
                answer.close()

    def _keep_tidy(self) -> None:
        while True:
            gevent.sleep(TIDY_SECONDS)
            self._outbox.cut_stalled(time.monotonic(), self._shares.with_exports_queued())
            self._shares.forget_idle(time.perf_counter())


def _pace_by_address(turn: Turn) -> None:
    turn.name = turn.connection.address
    turn.work()
