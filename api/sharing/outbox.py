"""Answers on their way out. A client that stops reading is cut off, since its answer holds memory."""

import socket
import struct
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from engine.pauses import pause

STALL_SECONDS = 60
# The limit for a caller who has more exports waiting for a place.
CROWDED_STALL_SECONDS = 2
MOST_HELD_BYTES = 32 << 20
# About what a stream holds besides its data. Most of that is its compressor.
OVERHEAD_BYTES = 256 << 10
# A client that takes one piece in `STALL_SECONDS` is still reading.
PIECE_BYTES = 64 << 10
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class _Held(NamedTuple):
    caller: str
    size: int
    since: float


class Outbox:
    """Watch the writes in progress. A write is in progress for long only if its client does not read."""

    def __init__(self) -> None:
        self._held: dict[socket.socket, _Held] = {}  # the oldest first
        self._bytes = 0

    def pieces(self, data: bytes, connection: socket.socket, caller: str) -> Iterator[bytes]:
        """Yield the data for the web server to write."""
        for start in range(0, len(data), PIECE_BYTES):
            self._hold(connection, _Held(caller, len(data) + OVERHEAD_BYTES, monotonic()))
            try:
                if start:
                    pause()
                yield data[start : start + PIECE_BYTES]
            finally:
                self._release(connection)

    def cut_stalled(self, now: float, crowded: Container[str]) -> None:
        for connection, held in list(self._held.items()):
            if now - held.since > (CROWDED_STALL_SECONDS if held.caller in crowded else STALL_SECONDS):
                self._cut(connection)

    def _hold(self, connection: socket.socket, held: _Held) -> None:
        while self._held and self._bytes + held.size > MOST_HELD_BYTES:
            self._cut(self._oldest_of_the_greediest())
        self._held[connection] = held
        self._bytes += held.size

    def _oldest_of_the_greediest(self) -> socket.socket:
        sizes = Counter[str]()
        for held in self._held.values():
            sizes[held.caller] += held.size
        return max(self._held, key=lambda connection: sizes[self._held[connection].caller])

    def _release(self, connection: socket.socket) -> None:
        if held := self._held.pop(connection, None):
            self._bytes -= held.size

    def _cut(self, connection: socket.socket) -> None:
        """Make the write fail. The reset frees the system's buffer too, and tells the client that data is missing."""
        self._release(connection)
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
            connection.shutdown(socket.SHUT_RDWR)
