"""Holding a request for `?wait=`, until there is news."""

import time
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from api.request_log import note
from api.resource import Call
from api.sharing.pacing import turn
from engine.refusal import Refusal
from service.games.waiting import Waiter
from service.store.connection import StoreError

T = TypeVar("T")


def long_poll(
    call: Call,
    topic: str,
    first: T,
    read: Callable[[], T],
    until: Callable[[T], object],
    *,
    after_a_write: bool = False,
) -> T:
    """Read again at each hint on the topic, until `until` holds or the time is up.

    If the store fails, the answer is the last reading. After a write whose wait is refused, it is `first`, since the
    write stands.
    """
    if not call.query["wait"] or until(first):
        return first
    note(waited=True)
    last, deadline = first, time.monotonic() + call.query["wait"]
    hints = call.service.store.hints
    revocations = hints.revocations
    try:
        with closing(call.service.waiter(call.caller, topic)) as waiter:
            while not until(last := read()) and hears(waiter, deadline - time.monotonic()):
                if call.credential and hints.revocations != revocations:
                    call.service.tokens.check(call.credential.token_hash)
    except StoreError:
        pass
    except Refusal:
        if after_a_write:
            return first
        raise
    return last


def hears(waiter: Waiter, seconds: float) -> bool:
    """Wait for a hint, and meanwhile let the caller's other requests have this one's place."""
    turn().rest()
    heard = waiter.hears(seconds)
    turn().work()
    return heard
