"""Clients that wait for news, by a long poll or an event stream."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from engine.refusal import Refusal
from service.store.connection import StoreError
from service.store.store import Store

# A little over the longest wait.
LEASE_SECONDS = 70
# By then a stream whose reader has gone has been noticed.
RETRY_SECONDS = 15
T = TypeVar("T")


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
        return self._hint.take(seconds)

    def wait(self, read: Callable[[], T], until: Callable[[T], object], seconds: float, last: T) -> T:
        """Read at each hint until `until` holds. If the time is up or the store fails, return the last reading."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                last = read()
            except StoreError:
                return last
            if until(last) or self._store.hints.closed or not self._hint.take(deadline - time.monotonic()):
                return last

    def close(self) -> None:
        self._store.hints.forget(self._hint)
        with suppress(StoreError):
            self._store.leases.release(f"waits:{self._caller}", self._id)
