"""Holding a request for `?wait=`, until there is news."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from api.request_log import note
from api.resource import Call
from engine.refusal import Refusal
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

    If the store fails, the answer is `first`. So it is after a write whose wait is refused, since the write stands.
    """
    if not call.query["wait"] or until(first):
        return first
    note(waited=True)
    try:
        with closing(call.service.waiter(call.caller, topic)) as waiter:
            return waiter.wait(read, until, call.query["wait"], first)
    except StoreError:
        return first
    except Refusal:
        if after_a_write:
            return first
        raise
