"""Requests on their way in. Those that are unfinished or in a queue hold memory, so some are cut off when many do."""

import errno
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import gevent
from gevent import socket
from gunicorn.http.errors import LimitRequestHeaders

from engine.refusal import Refusal

MOST_HELD_BYTES = 32 << 20
# Room is made for many requests at a time, since choosing whom to cut off looks at them all.
FREED_BYTES = 4 << 20
# About what a request holds besides its data.
OVERHEAD_BYTES = 32 << 10
# gunicorn limits each header and their number, but not their sum, which can reach 800 KB.
MOST_HEAD_BYTES = 32 << 10
# gunicorn would read a body a megabyte at a time, and copy the rest of that for every piece that it hands on.
PIECE_BYTES = 4 << 10
# A connection waits for a request's head, or the request waits for its body or its turn, or it is being served.
Stage = Literal["head", "body", "served"]


class Intake:
    """Count the memory that connections hold for requests that are not yet being served."""

    def __init__(self) -> None:
        self._held: dict[Connection, int] = {}  # the oldest first
        self._bytes = 0
        self._cut = deque[Connection]()  # those whose memory is about to be freed

    def hold(self, connection: "Connection", size: int) -> None:
        if not connection.is_cut:
            self._bytes += size - self._held.get(connection, 0)
            self._held[connection] = size
        if self._bytes > MOST_HELD_BYTES:
            self._make_room()
        if self._cut:
            gevent.sleep(0)  # Or thousands of connections could read their fill before any was interrupted.

    def release(self, connection: "Connection") -> None:
        self._bytes -= self._held.pop(connection, 0)

    def _make_room(self) -> None:
        """Cut off the largest requests of the address that holds most. Of two that are alike, the older goes."""
        sizes = Counter[str]()
        for connection, size in self._held.items():
            sizes[connection.address] += size
        for connection in sorted(self._held, key=lambda it: (-sizes[it.address], -(self._held[it] // PIECE_BYTES))):
            if self._bytes <= MOST_HELD_BYTES - FREED_BYTES:
                break
            self.release(connection)
            connection.is_cut = True
            self._cut.append(connection)
            # Only gevent's hub may switch to another greenlet.
            gevent.get_hub().loop.run_callback(lambda: self._cut.popleft().interrupt())


class Connection(socket.socket):  # type: ignore[misc]
    """A client's socket, which tells the intake what it has received. Only the greenlet that made it may use it."""

    __slots__ = ("_greenlet", "_intake", "_last_head", "_received", "_stage", "address", "is_broken", "is_cut")

    def __init__(self, accepted: Any, address: str, intake: Intake) -> None:
        super().__init__(accepted.family, accepted.type, fileno=accepted.detach())
        self.address, self._intake, self._greenlet = address, intake, gevent.getcurrent()
        self._stage: Stage = "head"
        self._received, self._last_head, self.is_cut = 0, 0, False
        self.is_broken = False  # A request was given up, so it is not known where the next one begins.

    def recv(self, size: int) -> bytes:
        if self._stage == "head" and self._received >= MOST_HEAD_BYTES:
            raise LimitRequestHeaders("Together they are over the limit.")
        self._hold()
        try:
            data: bytes = super().recv(min(size, PIECE_BYTES))
        except BaseException:
            self.is_broken = True
            raise
        self._received += len(data)
        return data

    def stop_counting(self) -> None:
        """Call this when a head is whole, or the connection has ended."""
        self._last_head = self._received
        self._begin("served")

    def await_head(self) -> None:
        self._begin("head")

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Count the request, and any body that is read, until the block ends. A cut raises a refusal in the block."""
        self._begin("body")
        try:
            self._hold()
            yield
        finally:
            self._begin("served")

    def interrupt(self) -> None:
        """End the wait of a connection that was cut off, unless it has got past that wait meanwhile."""
        if not self.is_cut:
            return
        self.is_broken = True
        if self._stage == "body":
            detail = "The server holds too many unfinished requests, and gave this one up. Send it again shortly."
            self._greenlet.throw(Refusal("unavailable", detail))
        else:
            self._greenlet.throw(ConnectionResetError(errno.ECONNRESET, "Cut off"))

    def _begin(self, stage: Stage) -> None:
        self._intake.release(self)
        self._stage, self._received, self.is_cut = stage, 0, False

    def _hold(self) -> None:
        if self._stage == "body":
            size = OVERHEAD_BYTES + self._received
        else:
            # gunicorn copies a head as it reads. An idle connection costs little more than its last head.
            size = self._received and OVERHEAD_BYTES + 3 * self._received
        self._intake.hold(self, size + self._last_head)
