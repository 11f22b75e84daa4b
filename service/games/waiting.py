"""Clients that wait for news, by a long poll or an event stream."""

import secrets
from contextlib import suppress

from engine.refusal import Refusal
from service.store.connection import StoreError
from service.store.store import Store

# A little over the longest wait.
LEASE_SECONDS = 70
# By then a stream whose reader has gone has been noticed.
RETRY_SECONDS = 15


class Waiter:
    """One of a caller's waiting connections. Make it before reading, or a change between the two would be missed.

    A process holds thousands, so it has slots and is no generator.
    """

    __slots__ = ("_caller", "_hint", "_id", "_limit", "_store")

    def __init__(self, store: Store, caller: str, limit: int, topic: str) -> None:
        self._store, self._caller, self._limit, self._id = store, caller, limit, secrets.token_hex(6)
        if not self.keep_place():
            detail = f"The limit is {limit} waiting connections at once."
            raise Refusal("too_many_waits", detail, retry_after=RETRY_SECONDS)
        self._hint = store.hints.listen(topic)

    def keep_place(self) -> bool:
        """Take or renew this connection's place among the caller's waits, and return whether there was one."""
        return self._store.leases.hold(f"waits:{self._caller}", self._id, LEASE_SECONDS, self._limit)

    def hears(self, seconds: float) -> bool:
        """Wait for a hint, and return whether one came. A process that is stopping does not wait."""
        return not self._store.hints.closed and self._hint.take(seconds)

    def close(self) -> None:
        self._store.hints.forget(self._hint)
        with suppress(StoreError):
            self._store.leases.release(f"waits:{self._caller}", self._id)
